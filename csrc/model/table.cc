#include "model/table.h"

#include <utility>

namespace pyslu {
namespace {

constexpr uint64_t kEmpty = Table::kAbsent;

}  // namespace

Table::Table(const ModelFile& file, TensorName<Key> name, size_t limit) : cells_(file.array(name)) {
  bool valid = cells_.size() >= 2;
  for (uint64_t cell : cells_) valid &= (cell == kEmpty) | ((cell & kAbsent) < limit);
  require(valid, name.full());
}

TableBuilder::TableBuilder(size_t expected, double load)
    : cells_(2 * static_cast<size_t>(expected / load / 2 + 1), kEmpty), keys_(cells_.size()) {}

void TableBuilder::add(Key key, uint32_t payload) {
  if (payload >= Table::kAbsent) throw InputError("too many entries for one table");
  if (find(key) == Table::kAbsent) place(key, (key & ~Key{Table::kAbsent}) | payload);
}

void TableBuilder::place(Key key, uint64_t cell) {
  constexpr int kMaxEvictions = 500;
  for (int eviction = 0; eviction < kMaxEvictions; ++eviction) {
    const auto [a, b] = Table::homes(cells_.size(), key);
    const size_t choices[] = {a, a + 1, b, b + 1};
    size_t at = choices[mix(++walk_) >> 62];
    for (size_t choice : choices) at = cells_[choice] == kEmpty ? choice : at;
    std::swap(cell, cells_[at]);
    std::swap(key, keys_[at]);
    if (cell == kEmpty) return;
  }
  TableBuilder larger(cells_.size());
  for (size_t i = 0; i < cells_.size(); ++i) {
    if (cells_[i] != kEmpty) larger.place(keys_[i], cells_[i]);
  }
  larger.place(key, cell);
  *this = std::move(larger);
}

}  // namespace pyslu
