#include "model/file.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "model/hash.h"
#include "model/upgrade.h"

namespace pyslu {
namespace {

using nlohmann::json;

constexpr size_t kWord = sizeof(uint64_t);
constexpr size_t kAlignment = 64;
constexpr size_t kMaxHeaderBytes = 1 << 18;
constexpr const char* kChecksum = "checksum";

uint64_t read_word(const char* bytes) {
  uint64_t word;
  std::memcpy(&word, bytes, kWord);
  return word;
}

// Finds accidents, not forgeries. Each step is a bijection, so one changed word always shows.
uint64_t checksum(std::string_view bytes) {
  uint64_t lanes[4] = {1, 2, 3, 4};
  size_t at = 0;
  for (; at + sizeof lanes <= bytes.size(); at += sizeof lanes) {
    for (size_t i = 0; i < 4; ++i) lanes[i] = mix(lanes[i] + read_word(&bytes[at + i * kWord]));
  }
  uint64_t sum = bytes.size();
  for (uint64_t lane : lanes) sum = combine(sum, lane);
  for (; at < bytes.size(); ++at) sum = combine(sum, static_cast<uint8_t>(bytes[at]));
  return sum;
}

template <class T>
bool all_within(std::string_view bytes, T limit) {
  const std::span items(reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T));
  return std::all_of(items.begin(), items.end(), [&](T item) { return std::abs(item) <= limit; });
}

int read_version(const json& header) {
  const auto metadata = header.find("__metadata__");
  if (metadata == header.end() || metadata->value("format", "") != "pyslu") {
    throw ModelError("not a pyslu model");
  }
  const std::string version = metadata->value("version", "");
  for (int known = 1; known <= kFormatVersion; ++known) {
    if (version == std::to_string(known)) return known;
  }
  throw ModelError("the model has format version " + version.substr(0, 20) +
                   " and this pyslu reads up to version " + std::to_string(kFormatVersion) +
                   ": upgrade pyslu");
}

}  // namespace

size_t element_size(std::string_view dtype) {
  if (dtype == "U8" || dtype == "I8") return 1;
  if (dtype == "U16" || dtype == "I16") return 2;
  if (dtype == "U32" || dtype == "I32" || dtype == "F32") return 4;
  if (dtype == "U64" || dtype == "I64" || dtype == "F64") return 8;
  invalid_model("tensor type");
}

void seal(std::span<char> bytes) {
  if (bytes.size() < kWord) return;
  const uint64_t sum = checksum({bytes.data(), bytes.size() - kWord});
  std::memcpy(bytes.data() + bytes.size() - kWord, &sum, kWord);
}

std::string write_model(const Tensors& tensors) {
  // The layout allows no padding, so tensors go in order of the alignment that their size keeps.
  std::vector<const Tensors::value_type*> order;
  for (const auto& named : tensors) order.push_back(&named);
  std::stable_sort(order.begin(), order.end(), [](const auto* a, const auto* b) {
    return std::countr_zero(a->second.bytes.size() | kAlignment) >
           std::countr_zero(b->second.bytes.size() | kAlignment);
  });

  json header;
  header["__metadata__"] = {{"format", "pyslu"}, {"version", std::to_string(kFormatVersion)}};
  size_t size = 0;
  const auto describe = [&](const std::string& name, const Tensor& tensor) {
    header[name] = {{"dtype", tensor.dtype},
                    {"shape", tensor.shape},
                    {"data_offsets", {size, size + tensor.bytes.size()}}};
    size += tensor.bytes.size();
  };
  for (const auto* named : order) describe(named->first, named->second);
  describe(kChecksum, {"U8", {kWord}, std::string(kWord, 0)});

  std::string text = header.dump();
  text.append(-(kWord + text.size()) % kAlignment, ' ');
  const uint64_t length = text.size();
  std::string bytes(reinterpret_cast<const char*>(&length), kWord);
  bytes.reserve(kWord + length + size);
  bytes += text;
  for (const auto* named : order) bytes += named->second.bytes;
  bytes.append(kWord, 0);
  seal(bytes);
  return bytes;
}

ModelFile::ModelFile(size_t size) : size_(size) {
  if (size > kMaxModelBytes) throw ModelError("the model is larger than the limit of 1 GiB");
  blocks_.reset(new Block[size / sizeof(Block) + 1]);
}

std::shared_ptr<const ModelFile> ModelFile::open(const std::string& path) {
  std::error_code error;
  const size_t size = std::filesystem::file_size(path, error);
  if (error) throw ModelError("cannot read the model: " + error.message());
  std::shared_ptr<ModelFile> file(new ModelFile(size));
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (!stream) throw ModelError("cannot read the model: " + std::generic_category().message(errno));
  file->size_ = std::fread(file->data(), 1, size, stream);
  std::fclose(stream);
  file->index();
  return file;
}

std::shared_ptr<const ModelFile> ModelFile::from_bytes(std::string_view bytes) {
  std::shared_ptr<ModelFile> file(new ModelFile(bytes.size()));
  std::copy(bytes.begin(), bytes.end(), file->data());
  file->index();
  return file;
}

void ModelFile::index() try {
  const std::string_view bytes(data(), size_);
  if (size_ < 2 * kWord || read_word(data()) > kMaxHeaderBytes || bytes[kWord] != '{') {
    throw ModelError("not a pyslu model");
  }
  const size_t start = kWord + read_word(data());
  if (start + kWord > size_) throw ModelError("the model is cut short");
  const json header = json::parse(bytes.substr(kWord, start - kWord));
  written_version_ = read_version(header);

  const std::string_view body = bytes.substr(start);
  if (header.at(kChecksum).at("data_offsets").at(1).get<size_t>() > body.size()) {
    throw ModelError("the model is cut short");
  }
  if (checksum(bytes.substr(0, size_ - kWord)) != read_word(data() + size_ - kWord)) {
    throw ModelError("the model is damaged: its checksum does not match");
  }

  const auto natural = [](const json& number) {
    require(number.is_number_unsigned() && number.get<uint64_t>() <= kMaxModelBytes, "header");
    return number.get<size_t>();
  };
  size_t claimed = 0;
  for (const auto& [name, fields] : header.items()) {
    if (name == "__metadata__" || name == kChecksum) continue;
    Entry entry{fields.at("dtype").get<std::string>(), {}, {}};
    const size_t begin = natural(fields.at("data_offsets").at(0));
    uint64_t size = element_size(entry.dtype);
    require((start + begin) % size == 0, "tensor alignment");
    for (const json& extent : fields.at("shape")) {
      size *= entry.shape.emplace_back(natural(extent));
      require(size <= body.size(), "tensor shape");
    }
    claimed += size;
    require(natural(fields.at("data_offsets").at(1)) == begin + size &&
                begin + size <= body.size() && claimed <= body.size(),
            "tensor offsets");
    entry.bytes = body.substr(begin, size);
    // Bounded weights keep every score finite, so that no later stage has to test for NaN.
    if (entry.dtype == "F32") require(all_within(entry.bytes, 1e5f), "weights");
    if (entry.dtype == "F64") require(all_within(entry.bytes, 1e30), "constants");
    entries_.emplace(name, std::move(entry));
  }
  upgrade(*this);
} catch (const json::exception&) {
  invalid_model("header");
}

std::string_view ModelFile::find(const std::string& name, std::string_view dtype,
                                 size_t item_size) const {
  const auto entry = entries_.find(name);
  require(entry != entries_.end() && entry->second.dtype == dtype, name);
  require(entry->second.bytes.size() % item_size == 0, name);
  return entry->second.bytes;
}

std::span<const uint32_t> ModelFile::offsets(TensorName<uint32_t> name, size_t total) const {
  const auto bounds = array(name);
  require(!bounds.empty() && bounds.back() == total && std::is_sorted(bounds.begin(), bounds.end()),
          name.full());
  return bounds;
}

void ModelFile::add(const std::string& name, Tensor tensor) {
  entries_[name] = {tensor.dtype, tensor.shape, added_.emplace_back(std::move(tensor.bytes))};
}

bool ModelFile::rename(const std::string& from, const std::string& to) {
  const auto entry = entries_.extract(from);
  if (entry) entries_[to] = entry.mapped();
  return !entry.empty();
}

void ModelFile::copy(const std::string& prefix, const std::string& renamed, Tensors& out) const {
  for (const auto& [name, entry] : entries_) {
    if (!name.starts_with(prefix)) continue;
    out[renamed + name.substr(prefix.size())] = {entry.dtype, entry.shape,
                                                 std::string(entry.bytes)};
  }
}

}  // namespace pyslu
