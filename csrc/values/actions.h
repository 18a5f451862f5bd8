// The arithmetic of built-in rules: tiny stack programs, compiled from the language files.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/file.h"
#include "values/record.h"

namespace pyslu {

// For each concept that a rule names, the index of its record, or -1 if it was left out.
using Registers = std::array<int32_t, kRegisters>;

class Actions {
 public:
  explicit Actions(const ModelFile& file);

  size_t size() const { return offsets_.size() - 1; }

  // The record that the action would only copy, as in "{weekday}", or -1.
  int32_t passed_on(size_t action, const Registers& registers) const {
    if (offsets_[action + 1] - offsets_[action] != 1) return -1;
    const Instruction& only = code_[offsets_[action]];
    return only.operation == Operation::kMerge ? registers[only.operand] : -1;
  }

  // Fills `out`; false if a condition fails or a result is not a finite number.
  bool run(size_t action, const Registers& registers, const std::vector<Record>& records,
           Record& out) const;

 private:
  static constexpr int kMaxDepth = 16;

  std::span<const Instruction> code_;
  std::span<const uint32_t> offsets_;
  std::span<const double> constants_;
};

}  // namespace pyslu
