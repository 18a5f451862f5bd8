// A read-only hash table from keys to small integers, used in place in the model file.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/file.h"
#include "model/hash.h"

namespace pyslu {

// A cell holds the top 40 bits of a key and a 24-bit payload; the low bits choose the cell. Keys
// are not stored whole, so an absent key is mistaken for a present one about once in 10^11 lookups.
class Table {
 public:
  static constexpr uint32_t kAbsent = (1 << 24) - 1;

  // Every payload is checked to be below `limit`.
  Table(const ModelFile& file, const std::string& name, size_t limit);

  uint32_t find(Key key) const { return cells_[locate(cells_, key)] & kAbsent; }

 private:
  friend class TableBuilder;
  static constexpr uint64_t kEmpty = kAbsent;

  // The last cell is always empty, which ends every probe without a bounds check.
  static size_t locate(std::span<const uint64_t> cells, Key key) {
    const uint64_t spread = std::rotl(static_cast<uint32_t>(key), 8);
    size_t at = spread * (cells.size() - kSpare) >> 32;
    while ((cells[at] ^ key) > kAbsent && cells[at] != kEmpty) ++at;
    return at;
  }
  static constexpr size_t kSpare = 64;

  std::span<const uint64_t> cells_;
};

class TableBuilder {
 public:
  // `capacity` is the most keys that will be set.
  explicit TableBuilder(size_t capacity);

  uint32_t find(Key key) const { return cells_[Table::locate(cells_, key)] & Table::kAbsent; }
  void set(Key key, uint32_t payload);
  Tensor tensor() const { return tensor_of(cells_); }

 private:
  std::vector<uint64_t> cells_;
};

}  // namespace pyslu
