// A read-only hash table from keys to small integers, used in place in the model file.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/file.h"
#include "model/hash.h"

namespace pyslu {

// Cuckoo hashing: a key is in one of four cells, so a lookup has no loop and no branch to
// mispredict. A cell holds the top 40 bits of a key and a 24-bit payload. Since keys are not stored
// whole, an absent key is mistaken for a present one about once in 10^11 lookups.
class Table {
 public:
  static constexpr uint32_t kAbsent = (1 << 24) - 1;

  // Every payload is checked to be below `limit`.
  Table(const ModelFile& file, TensorName<Key> name, size_t limit);

  uint32_t find(Key key) const { return find(cells_, key); }
  // The payload of `preferred`, or else that of `fallback`; with no branch either.
  uint32_t find_either(Key preferred, Key fallback) const {
    constexpr Key kSecond = kAbsent + 1;  // ranks any payload of the fallback after the other's
    const Key found = std::min(nearest(cells_, preferred), nearest(cells_, fallback) | kSecond);
    return std::min(found, kSecond | kAbsent) & kAbsent;
  }
  void prefetch(Key key) const {
    for (size_t home : homes(cells_.size(), key)) __builtin_prefetch(&cells_[home]);
  }

 private:
  friend class TableBuilder;

  // The first cells of two pairs. They come mostly from the bits that a cell does not store.
  static std::array<size_t, 2> homes(size_t cell_count, Key key) {
    const uint64_t first = std::rotl(static_cast<uint32_t>(key), 8),
                   second = key * 0x9e3779b97f4a7c15 >> 32;
    return {2 * (first * (cell_count / 2) >> 32), 2 * (second * (cell_count / 2) >> 32)};
  }

  // The key's payload; or, if it is absent, a number above any payload.
  static Key nearest(std::span<const uint64_t> cells, Key key) {
    const auto [a, b] = homes(cells.size(), key);
    key &= ~Key{kAbsent};
    return std::min(std::min(cells[a] ^ key, cells[a + 1] ^ key),
                    std::min(cells[b] ^ key, cells[b + 1] ^ key));
  }

  static uint32_t find(std::span<const uint64_t> cells, Key key) {
    return std::min(nearest(cells, key), Key{kAbsent});
  }

  std::span<const uint64_t> cells_;
};

class TableBuilder {
 public:
  // `expected` is about how many keys there will be, and `load` how full the table should then be.
  explicit TableBuilder(size_t expected, double load = 0.8);

  uint32_t find(Key key) const { return Table::find(cells_, key); }
  // A key that is already there keeps its payload.
  void add(Key key, uint32_t payload);
  const std::vector<Key>& cells() const { return cells_; }

 private:
  void place(Key key, uint64_t cell);

  std::vector<uint64_t> cells_;
  std::vector<Key> keys_;
  uint64_t walk_ = 0;
};

}  // namespace pyslu
