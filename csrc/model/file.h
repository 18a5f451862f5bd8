// The model file: named tensors in the safetensors layout, with a version and a checksum.
//
// A ModelFile owns a private copy of the bytes and has checked the container: every tensor lies
// inside the file, is aligned, and holds no infinite or absurd float. What the numbers mean is
// checked by the part that uses them. Spans stay valid as long as the ModelFile lives.
#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "model/error.h"

namespace pyslu {

static_assert(std::endian::native == std::endian::little, "tensors are used in place");

inline constexpr int kFormatVersion = 1;
inline constexpr size_t kMaxModelBytes = size_t{1} << 30;

// A struct is stored as a row of the scalars that its `Element` names.
template <class T>
constexpr std::string_view dtype_of() {
  if constexpr (std::is_class_v<T>) {
    return dtype_of<typename T::Element>();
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

// The bytes of a model file. Equal tensors give equal bytes.
std::string write_model(const Tensors& tensors);

// Rewrites the checksum of a file in place, so that tests can reach the checks behind it.
void seal(std::span<char> bytes);

class ModelFile {
 public:
  static std::shared_ptr<const ModelFile> open(const std::string& path);
  static std::shared_ptr<const ModelFile> from_bytes(std::string_view bytes);

  bool has(const std::string& name) const { return entries_.contains(name); }

  template <class T>
  std::span<const T> array(const std::string& name) const {
    const std::string_view bytes = find(name, dtype_of<T>());
    require(bytes.size() % sizeof(T) == 0, name);
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

  template <class T>
  std::span<const T> array(const std::string& name, size_t size) const {
    const auto items = array<T>(name);
    require(items.size() == size, name);
    return items;
  }

  template <class T>
  const T& scalar(const std::string& name) const {
    return array<T>(name, 1)[0];
  }

  // Boundaries of consecutive runs in an array of `total` items: one more than there are runs.
  std::span<const uint32_t> offsets(const std::string& name, size_t total) const;

  // Copies the tensors whose names start with `prefix`, putting `renamed` in its place.
  void copy(const std::string& prefix, const std::string& renamed, Tensors& out) const;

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
  std::string_view find(const std::string& name, std::string_view dtype) const;

  std::unique_ptr<Block[]> blocks_;
  size_t size_;
  std::map<std::string, Entry> entries_;
};

}  // namespace pyslu
