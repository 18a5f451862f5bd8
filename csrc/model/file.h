// The model file: named tensors in the safetensors layout, with a version and a checksum.
//
// A ModelFile owns a private copy of the bytes and has checked the container: every tensor lies
// inside the file, is aligned, and holds no infinite or absurd float. What the numbers mean is
// checked by the part that uses them. Its tensors are in the current format, whatever version was
// read. Spans stay valid as long as the ModelFile lives.
#pragma once

#include <bit>
#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "model/error.h"
#include "model/format.h"

namespace pyslu {

static_assert(std::endian::native == std::endian::little, "tensors are used in place");

inline constexpr size_t kMaxModelBytes = size_t{1} << 30;

// A struct is stored as a row of the scalars that its `Element` names.
template <class T>
constexpr std::string_view dtype_of() {
  if constexpr (std::is_class_v<T>) {
    return dtype_of<typename T::Element>();
  } else if constexpr (std::is_enum_v<T>) {
    return dtype_of<std::underlying_type_t<T>>();
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == 4 ? "F32" : "F64";
  } else if constexpr (std::is_signed_v<T>) {
    return sizeof(T) == 1 ? "I8" : sizeof(T) == 2 ? "I16" : sizeof(T) == 4 ? "I32" : "I64";
  } else {
    return sizeof(T) == 1 ? "U8" : sizeof(T) == 2 ? "U16" : sizeof(T) == 4 ? "U32" : "U64";
  }
}

struct Tensor {
  std::string dtype;
  std::vector<size_t> shape;
  std::string bytes;
};
using Tensors = std::map<std::string, Tensor>;

size_t element_size(std::string_view dtype);

template <class T>
Tensor tensor_of(const std::vector<T>& items) {
  const size_t size = items.size() * sizeof(T);
  std::string bytes = size ? std::string(reinterpret_cast<const char*>(items.data()), size) : "";
  return {std::string(dtype_of<T>()), {size / element_size(dtype_of<T>())}, std::move(bytes)};
}

template <class T>
[[gnu::noinline]] void put(TensorName<T> name, const std::vector<T>& items, Tensors& out) {
  out[name.full()] = tensor_of(items);
}

// The bytes of a model file. Equal tensors give equal bytes.
std::string write_model(const Tensors& tensors);

// Rewrites the checksum of a file in place, so that tests can reach the checks behind it.
void seal(std::span<char> bytes);

class ModelFile {
 public:
  static std::shared_ptr<const ModelFile> open(const std::string& path);
  static std::shared_ptr<const ModelFile> from_bytes(std::string_view bytes);

  int written_version() const { return written_version_; }

  template <class T>
  [[gnu::noinline]] bool has(TensorName<T> name) const {
    return entries_.contains(name.full());
  }

  template <class T>
  [[gnu::noinline]] std::span<const T> array(TensorName<T> name) const {
    const std::string_view bytes = find(name.full(), dtype_of<T>(), sizeof(T));
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

  template <class T>
  [[gnu::noinline]] std::span<const T> array(TensorName<T> name, size_t size) const {
    const auto items = array(name);
    if (items.size() != size) invalid_model(name.full());
    return items;
  }

  template <class T>
  const T& scalar(TensorName<T> name) const {
    return array(name, 1)[0];
  }

  // Boundaries of consecutive runs in an array of `total` items: one more than there are runs.
  std::span<const uint32_t> offsets(TensorName<uint32_t> name, size_t total) const;

  // Copies the tensors whose names start with `prefix`, putting `renamed` in its place.
  void copy(const std::string& prefix, const std::string& renamed, Tensors& out) const;

  // For the upgrade, the only code that sees a file before it is const.
  template <class T>
  void put(TensorName<T> name, const T& value) {
    put(name, std::vector{value});
  }
  template <class T>
  void put(TensorName<T> name, const std::vector<T>& items) {
    add(name.full(), tensor_of(items));
  }
  void erase(const std::string& name) { entries_.erase(name); }
  bool rename(const std::string& from, const std::string& to);  // false if there is no `from`

 private:
  struct Entry {
    std::string dtype;
    std::vector<size_t> shape;
    std::string_view bytes;
  };
  struct alignas(64) Block {
    char bytes[64];
  };

  explicit ModelFile(size_t size);
  char* data() const { return reinterpret_cast<char*>(blocks_.get()); }
  void index();
  void add(const std::string& name, Tensor tensor);
  std::string_view find(const std::string& name, std::string_view dtype, size_t item_size) const;

  std::unique_ptr<Block[]> blocks_;
  size_t size_;
  int written_version_ = 0;
  std::map<std::string, Entry> entries_;
  std::list<std::string> added_;  // the bytes of tensors that the upgrade made
};

}  // namespace pyslu
