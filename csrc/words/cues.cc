#include "words/cues.h"

#include <algorithm>

namespace pyslu {

namespace {

bool may_go_on(const CueNode& node, const Token& next) {
  return node.followers >> next.key % 64 & 1;
}

}  // namespace

const Cue* Cues::at(int token) const {
  if (!roles_at(token)) return nullptr;
  return &*std::ranges::upper_bound(found(), token, {},
                                    [](const Cue& one) { return one.span.end; });
}

CueTable::CueTable(const ModelFile& file, GroupName trie)
    : nodes_(file.array(tensor::trie::nodes.under(trie.full()))),
      phrases_(file, tensor::trie::phrases.under(trie.full()), nodes_.size()),
      is_incomplete_(file.scalar(tensor::cues::incomplete)) {
  require(!nodes_.empty(), "cues");
}

Cue CueTable::longest_from(const std::vector<Token>& tokens, int begin) const {
  constexpr int kMaxLength = 32;
  const int limit = std::min<int>(tokens.size(), begin + kMaxLength);
  Cue longest{span_of(begin, begin + 1), 0};
  Key prefix = 0;
  for (int end = begin + 1;; ++end) {
    prefix = combine(prefix, tokens[end - 1].key);
    const CueNode& reached = node(prefix);
    if (reached.roles) longest = {span_of(begin, end), reached.roles};
    if (end == limit || !may_go_on(reached, tokens[end]) || tokens[end].gap == Gap::kPause)
      return longest;
  }
}

// Many words are cues and few pairs start one, so only the pairs are worth a branch.
void CueTable::find(const Utterance& utterance, Cues& out) const {
  const std::vector<Token>& tokens = utterance.tokens;
  const int size = out.size_ = tokens.size();
  if (out.roles_.size() < out.size_) {
    out.found_.resize(size);
    out.roles_.resize(size);
  }
  Cue* const found = out.found_.data();
  Roles* const roles = out.roles_.data();
  Roles present = 0;
  size_t count = 0;
  for (int at = 0; at < size; ++at) {
    const CueNode& first = node(combine(0, tokens[at].key));
    Cue cue{span_of(at, at + 1), first.roles};
    if (may_go_on(first, tokens[std::min(at + 1, size - 1)])) [[unlikely]] {
      cue = longest_from(tokens, at);
      for (; at + 1 < cue.span.end; ++at) roles[at] = cue.roles;
    }
    roles[at] = cue.roles;
    found[count] = cue;
    count += cue.roles != 0;
    present |= cue.roles;
  }
  out.count_ = count;
  out.present_ = present;
  out.is_incomplete_ = is_incomplete_;
}

}  // namespace pyslu
