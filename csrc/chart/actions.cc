#include "chart/actions.h"

#include <cmath>

namespace pyslu {
namespace {

double apply(int32_t op, double a, double b) {
  switch (op) {
    case Actions::kAdd: return a + b;
    case Actions::kSubtract: return a - b;
    case Actions::kMultiply: return a * b;
    case Actions::kDivide: return b != 0 ? a / b : NAN;
    case Actions::kModulo: return b != 0 ? a - b * std::floor(a / b) : NAN;
    case Actions::kPower: return std::pow(a, b);
    case Actions::kLess: return a < b;
    case Actions::kAtMost: return a <= b;
    case Actions::kEqual: return a == b;
    case Actions::kAnd: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
  }
}

}  // namespace

Actions::Actions(const ModelFile& file)
    : code_(file.array<Instruction>("actions.code")),
      offsets_(file.offsets("actions.offsets", code_.size())),
      constants_(file.array<double>("actions.constants")) {
  constexpr size_t kMaxLength = 256;
  for (size_t action = 0; action < size(); ++action) {
    require(offsets_[action + 1] - offsets_[action] <= kMaxLength, "action length");
    int depth = 0;
    for (size_t i = offsets_[action]; i < offsets_[action + 1]; ++i) {
      const auto [op, operand, field] = code_[i];
      const size_t limit = op == kConstant ? constants_.size() : kRegisters;
      require(op >= 0 && op < kOpCount && static_cast<size_t>(operand) < limit && field >= 0 &&
                  field < kFieldCount && depth >= (op >= kAdd ? 2 : op >= kRequire),
              "action");
      depth += op < kMerge ? 1 : op == kMerge ? 0 : -1;
      require(depth <= kMaxDepth, "action depth");
    }
  }
}

bool Actions::run(size_t action, const Registers& registers, const std::vector<Record>& records,
                  Record& out) const {
  double stack[kMaxDepth];
  double* top = stack;
  for (size_t i = offsets_[action]; i < offsets_[action + 1]; ++i) {
    const Instruction& step = code_[i];
    const auto field = static_cast<Field>(step.field);
    const int32_t source = step.op == kConstant ? -1 : registers[step.operand];
    switch (step.op) {
      case kConstant: *top++ = constants_[step.operand]; break;
      case kLoad: *top++ = source < 0 ? 0 : records[source][field]; break;
      case kHas: *top++ = source >= 0 && records[source].has(field); break;
      case kRefer: *top++ = source; break;
      case kMerge:
        if (source >= 0 && !out.merge(records[source])) return false;
        break;
      case kRequire:
        if (*--top == 0) return false;
        break;
      case kStore:
        if (!std::isfinite(*--top)) return false;
        out.set(field, *top);
        break;
      default: --top; top[-1] = apply(step.op, top[-1], top[0]);
    }
  }
  return true;
}

}  // namespace pyslu
