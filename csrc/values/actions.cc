#include "values/actions.h"

#include <cmath>
#include <utility>

namespace pyslu {
namespace {

struct StackEffect {
  int popped, pushed;
};

StackEffect stack_effect(Operation operation) {
  using enum Operation;
  switch (operation) {
    case kConstant:
    case kLoad:
    case kHas:
    case kRefer: return {0, 1};
    case kMerge: return {0, 0};
    case kRequire:
    case kStore: return {1, 0};
    default: return {2, 1};
  }
}

}  // namespace

[[gnu::cold]] Actions::Actions(const ModelFile& file)
    : code_(file.array(tensor::actions::code)),
      offsets_(file.offsets(tensor::actions::offsets, code_.size())),
      constants_(file.array(tensor::actions::constants)) {
  constexpr size_t kMaxLength = 256;
  for (size_t action = 0; action < size(); ++action) {
    require(offsets_[action + 1] - offsets_[action] <= kMaxLength, "action length");
    int depth = 0;
    for (size_t i = offsets_[action]; i < offsets_[action + 1]; ++i) {
      const Instruction& step = code_[i];
      const size_t operands =
          step.operation == Operation::kConstant ? constants_.size() : kRegisters;
      require(is_known(step.operation) && is_known(step.field) &&
                  static_cast<size_t>(step.operand) < operands,
              "action");
      const auto [popped, pushed] = stack_effect(step.operation);
      require(depth >= popped, "action");
      depth += pushed - popped;
      require(depth <= kMaxDepth, "action depth");
    }
  }
}

bool Actions::run(size_t action, const Registers& registers, const std::vector<Record>& records,
                  Record& out) const {
  using enum Operation;
  // The top two values are `a` and `b`, and `b` is kept out of memory.
  double stack[kMaxDepth + 1], b = 0;
  double* a = stack;
  const auto push = [&](double value) { *++a = b, b = value; };
  const auto pop = [&] { return std::exchange(b, *a--); };
  for (const Instruction& step :
       code_.subspan(offsets_[action], offsets_[action + 1] - offsets_[action])) {
    const Field field = step.field;
    const auto source = [&] { return registers[step.operand]; };
    switch (step.operation) {
      case kConstant: push(constants_[step.operand]); break;
      case kLoad: push(source() < 0 ? 0 : records[source()][field]); break;
      case kHas: push(source() >= 0 && records[source()].has(field)); break;
      case kRefer: push(source()); break;
      case kMerge:
        if (source() >= 0 && !out.merge(records[source()])) return false;
        break;
      case kRequire:
        if (pop() == 0) return false;
        break;
      case kStore:
        if (!std::isfinite(b)) return false;
        out.set(field, pop());
        break;
      case kAdd: b = *a-- + b; break;
      case kSubtract: b = *a-- - b; break;
      case kMultiply: b = *a-- * b; break;
      case kDivide: b = b != 0 ? *a / b : NAN, --a; break;
      case kModulo: b = b != 0 ? *a - b * std::floor(*a / b) : NAN, --a; break;
      case kPower: b = std::pow(*a--, b); break;
      case kLess: b = *a-- < b; break;
      case kAtMost: b = *a-- <= b; break;
      case kEqual: b = *a-- == b; break;
      case kAnd: b = *a-- != 0 && b != 0; break;
      case kOr: b = *a-- != 0 || b != 0; break;
    }
  }
  return true;
}

}  // namespace pyslu
