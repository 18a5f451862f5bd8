#include "model/table.h"

namespace pyslu {

Table::Table(const ModelFile& file, const std::string& name, size_t limit)
    : cells_(file.array<uint64_t>(name)) {
  // Honest tables are half empty; a long run of full cells would make every lookup slow.
  constexpr size_t kMaxRun = 1024;
  bool valid = cells_.size() > kSpare && cells_.back() == kEmpty;
  size_t run = 0;
  for (uint64_t cell : cells_) {
    const bool empty = cell == kEmpty;
    run = empty ? 0 : run + 1;
    valid &= (run <= kMaxRun) & (empty | ((cell & kAbsent) < limit));
  }
  require(valid, name);
}

TableBuilder::TableBuilder(size_t capacity)
    : cells_(capacity * 7 / 4 + 1 + Table::kSpare, Table::kEmpty) {}

void TableBuilder::set(Key key, uint32_t payload) {
  const size_t at = Table::locate(cells_, key);
  if (payload >= Table::kAbsent || at + 1 == cells_.size()) {
    throw InputError("too many entries for one table");
  }
  cells_[at] = (key & ~Key{Table::kAbsent}) | payload;
}

}  // namespace pyslu
