#include "letters/automaton.h"

namespace pyslu {

LetterAutomaton::LetterAutomaton(const ModelFile& file, GroupName name, size_t mark_count) {
  const std::string section = name.full();
  steps_ = file.array(tensor::letters::steps.under(section));
  offsets_ = file.offsets(tensor::letters::offsets.under(section), steps_.size());
  tails_ = file.array(tensor::letters::tails.under(section));
  bool is_valid = offsets_.size() >= 2 && !tails_.empty() && tails_.back() == 0;
  for (const Step& step : steps_) {
    is_valid &= step.symbol < StepCode::kFirstMark + mark_count && step.tail < tails_.size() &&
                step.target < offsets_.size() - 1;
  }
  require(is_valid, section);
}

}  // namespace pyslu
