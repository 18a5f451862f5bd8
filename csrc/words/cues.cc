#include "words/cues.h"

#include <algorithm>

namespace pyslu {

const Cue* Cues::at(int token) const {
  const auto cue =
      std::ranges::upper_bound(found, token, {}, [](const Cue& one) { return one.span.end; });
  return cue != found.end() && cue->span.begin <= token ? &*cue : nullptr;
}

CueTable::CueTable(const ModelFile& file)
    : roles_(file.array(tensor::cues::roles)),
      phrases_(file, tensor::cues::phrases, 2 * roles_.size()),
      digits_only_(file.scalar(tensor::cues::digits_only)) {}

void CueTable::find(const Utterance& utterance, Cues& out) const {
  constexpr int kMaxLength = 32;
  const std::vector<Token>& tokens = utterance.tokens;
  const int size = tokens.size();
  out.found.clear();
  out.present = 0;
  for (int begin = 0; begin < size;) {
    Cue longest{span_of(begin, begin + 1), 0};
    Key prefix = 0;
    for (int at = begin; at < std::min(size, begin + kMaxLength); ++at) {
      if (at > begin && tokens[at].gap == Gap::kPause) break;
      prefix = combine(prefix, tokens[at].key);
      const uint32_t node = phrases_.find(prefix);
      if (node == Table::kAbsent) break;
      if (const Roles roles = roles_[node / 2]) longest = {span_of(begin, at + 1), roles};
      if (node % 2 == 0) break;
    }
    if (longest.roles) out.found.push_back(longest);
    out.present |= longest.roles;
    begin = longest.span.end;
  }
}

}  // namespace pyslu
