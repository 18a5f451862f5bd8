#include "frame/whole_names.h"

#include <algorithm>

namespace pyslu {
namespace {

class WholeName {
 public:
  WholeName(const Command& command, const SlotBuilder& builder, const Filling& filling)
      : command_(command),
        builder_(builder),
        binding_(command.binding(filling)),
        filling_(filling) {}

  Span mended() const {
    const Span span = with_rest_of_code(with_longer_match(filling_.span));
    if (!builder_.may_correct(binding_) || is_value(span)) return span;
    return with_near_match(with_next_piece(span));
  }

 private:
  // Another piece of the same slot is free to be joined.
  bool is_free(Span span) const {
    for (int at = span.begin; at < span.end; ++at) {
      const Filling* owner = command_.filling_at(at);
      if (owner && (owner->slot != filling_.slot || !span.contains(owner->span))) return false;
    }
    return true;
  }

  Span with_longer_match(Span span) const {
    const Edge* edge = command_.cover(span.begin);
    if (!edge || edge->span == span || !edge->span.contains(span)) return span;
    // A model that shows nothing of its examples may have been taught to give a rule's parts.
    if (edge->from<RuleParts>() && !command_.usage.is_known()) return span;
    const bool counts = binding_.takes(edge->symbol) && builder_.is_declared(*edge);
    return counts && is_free(edge->span) ? edge->span : span;
  }

  // Whether this token and the one before it are letters and digits of one code.
  bool continues_a_code(int at) const {
    if (at <= 0 || at >= command_.size()) return false;
    const Token &left = command_.token(at - 1), &right = command_.token(at);
    if (right.gap != Gap::kNone && right.gap != Gap::kHyphen) return false;
    const auto is_part = [](const Token& token) {
      return token.kind == CharClass::kDigit || token.kind == CharClass::kSeparator ||
             token.kind == CharClass::kLetter;
    };
    const bool is_words = left.kind == CharClass::kLetter && right.kind == CharClass::kLetter;
    return is_part(left) && is_part(right) && !is_words;
  }

  Span with_rest_of_code(Span span) const {
    Span code = span;
    while (continues_a_code(code.begin)) --code.begin;
    while (continues_a_code(code.end)) ++code.end;
    return code == span || is_free(code) ? code : span;
  }

  // A learner may tear an unknown name in two, even around words that the intent has no use for.
  Span with_next_piece(Span span) const {
    constexpr int kLongestTear = 8;
    for (int at = span.end; at < std::min(command_.size(), span.end + kLongestTear); ++at) {
      if (const Filling* next = command_.filling_at(at)) {
        const bool may_be_a_list = at == span.end && (command_.schema.repeats(filling_.slot) ||
                                                      command_.token(at).gap == Gap::kPause);
        const bool is_piece =
            !may_be_a_list && next->slot == filling_.slot && !is_value(next->span);
        return is_piece ? Span{span.begin, next->span.end} : span;
      }
      const bool parts_them = command_.is_slight(at) || command_.is_own(at) ||
                              command_.has_role(at, ~Roles{0}) ||
                              command_.token(at).gap == Gap::kPause;
      if (parts_them) break;
    }
    return span;
  }

  bool is_value(Span span) const {
    Slot slot;
    builder_.build({span, filling_.slot, 1}, binding_, slot);
    return slot.resolved;
  }

  // The command's own words may be cut off, but no others: "New Boston" is not Boston.
  bool may_cut(int begin, int end) const {
    for (int at = begin; at < end; ++at) {
      if (!command_.is_slight(at) && !command_.is_own(at)) return false;
    }
    return true;
  }

  // Nor may the command's own words be taken in, except in a script where they may be half a name.
  bool may_take(int begin, int end) const {
    for (int at = begin; at < end; ++at) {
      const bool is_word = command_.token(at).kind == CharClass::kLetter;
      if (is_word && !command_.is_slight(at) && command_.is_own(at)) return false;
    }
    return true;
  }

  Span with_near_match(Span span) const {
    const bool by_character = command_.token(span.begin).kind == CharClass::kSolo;
    const int reach = by_character ? 2 : 1;
    const int last = std::min(command_.size(), span.end + reach);
    for (int begin = std::max(0, span.begin - reach); begin <= span.begin + reach; ++begin) {
      for (int end = last; end >= span.end - reach && end > begin; --end) {
        const Span other = span_of(begin, end);
        if (other == span || !other.overlaps(span)) continue;
        if (!may_cut(span.begin, begin) || !may_cut(end, span.end)) continue;
        if (!may_take(begin, span.begin) || !may_take(span.end, end)) continue;
        if (is_free(hull(span, other)) && is_value(other)) return other;
      }
    }
    return span;
  }

  const Command& command_;
  const SlotBuilder& builder_;
  const Binding& binding_;
  const Filling filling_;
};

// Whether the examples have the slot after, or before, just these words. A function word alone,
// such as "the", says too little.
bool is_place_of(const Command& command, int slot, Span words) {
  const auto shows = [&](Fact fact, int near, int far) {
    if (near < 0 || near >= command.size()) return false;
    if (!command.is_slight(near)) return command.shows(fact, slot, command.key(near));
    return command.key(far) != kEdge &&
           command.shows(fact, slot, command.key(near), command.key(far));
  };
  return shows(Fact::kLeft, words.begin - 1, words.begin - 2) ||
         shows(Fact::kRight, words.end, words.end + 1);
}

// The closed slot whose list the words go on, as in "the hall and the attic"; or -1.
int list_before(const Command& command, Span words) {
  int at = words.begin - 1;
  const bool has_article = at >= 0 && command.flags(at) & WordFlag::kNoise;
  at -= has_article;
  const bool is_item =
      has_article || words.size() == 1 || command.token(words.begin).kind == CharClass::kSolo;
  if (!is_item || !command.has_role(at, roles_of(CueRole::kConjunction))) return -1;
  const Filling* last = command.filling_at(command.cues.at(at)->span.begin - 1);
  return last && command.binding(*last).closed ? last->slot : -1;
}

bool add_unknown_value(const Command& command, Span words) {
  constexpr float kConfidence = 0.5f;
  if (const int slot = list_before(command, words); slot >= 0) {
    command.put({words, slot, kConfidence});
    return true;
  }
  if (const Filling* next = command.filling_at(words.end)) {
    const bool qualifies = command.binding(*next).closed &&
                           command.token(words.end).gap != Gap::kPause &&
                           command.shows(Fact::kLeft, next->slot, command.key(words.begin - 1));
    if (qualifies && words.begin > 0) {
      command.put({{words.begin, next->span.end}, next->slot, kConfidence});
      return true;
    }
  }
  const bool is_half_a_word =
      words.size() == 1 && command.token(words.begin).kind == CharClass::kSolo;
  for (int slot = 0; slot < std::ssize(command.schema.slots()) && !is_half_a_word; ++slot) {
    const Binding* binding = command.schema.binding(command.intent, slot);
    if (!binding || !binding->closed || !binding->usual || command.is_filled(slot)) continue;
    if (!is_place_of(command, slot, words)) continue;
    command.put({words, slot, kConfidence});
    return true;
  }
  return false;
}

}  // namespace

void complete_names(const Command& command, const SlotBuilder& builder) {
  std::vector<Filling>& fillings = command.fillings;
  for (size_t i = 0; i < fillings.size(); ++i) {
    const Binding& binding = command.binding(fillings[i]);
    if (command.takes_builtin(binding) || binding.free) continue;
    Filling mended = fillings[i];
    mended.span = WholeName(command, builder, mended).mended();
    if (mended.span == fillings[i].span) continue;
    command.put(mended);
    i = command.filling_at(mended.span.begin) - fillings.data();
  }
}

bool add_unknown_values(const Command& command, std::span<const Span> unused) {
  bool changed = false;
  for (Span words : unused) changed |= add_unknown_value(command, words);
  return changed;
}

}  // namespace pyslu
