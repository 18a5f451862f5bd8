#include "turn/terms.h"

#include <algorithm>

#include "frame/leftovers.h"
#include "seams/word_classes.h"

namespace pyslu {
namespace {

class TermReader {
 public:
  TermReader(const Speech& speech, const Words& words, std::span<const Gist::Use> uses)
      : speech_(speech), words_(words), uses_(uses) {}

  std::vector<Term> read() const {
    std::vector<Term> terms;
    for (int place = 0; place < std::ssize(words_); place = terms.back().places.end) {
      const Term term = term_at(place);
      if (!terms.empty() && goes_on(terms.back(), term)) {
        terms.back().places.end = term.places.end;
      } else {
        terms.push_back(term);
      }
    }
    for (Term& term : terms) describe(term);
    return terms;
  }

 private:
  Gist::Use use_at(int place) const { return uses_.empty() ? Gist::Use{} : uses_[place]; }
  ValueKind kind_of(const Edge& edge) const { return speech_.grammar.about(edge.symbol).kind; }

  bool is_among_words(const Edge& edge, int place) const {
    const int last = place + edge.span.size() - 1;
    return last < std::ssize(words_) && words_[last] == edge.span.end - 1;
  }

  // "Tomorrow at 7" is two terms, since either can be corrected alone.
  bool holds_a_date(const Edge& edge) const {
    return find_builtin(speech_.analysis.chart, edge.span,
                        [&](const Edge& part) { return kind_of(part) == ValueKind::kDate; });
  }

  // The longest; and of those a list's, or else the plainest.
  const Edge* value_at(int place) const {
    const auto rank = [&](const Edge& edge) {
      return std::pair(edge.span.size(), -static_cast<int>(kind_of(edge)));
    };
    const Edge* best = nullptr;
    for (const Edge& edge : speech_.analysis.chart.starting_at(words_[place])) {
      if (edge.symbol >= speech_.grammar.visible_count() || !is_among_words(edge, place)) continue;
      const ValueKind kind = kind_of(edge);
      if (kind == ValueKind::kText && !speech_.grammar.about(edge.symbol).fills_slots) continue;
      if (kind == ValueKind::kBoolean || (kind == ValueKind::kDatetime && holds_a_date(edge)))
        continue;
      if (edge.span.size() == 1 && speech_.is_plain_word(words_[place])) continue;
      if (!best || rank(edge) > rank(*best)) best = &edge;
    }
    return best;
  }

  Term::Kind term_kind(const Edge& edge) const {
    switch (kind_of(edge)) {
      case ValueKind::kText: return Term::kName;
      case ValueKind::kNumber: return Term::kNumber;
      case ValueKind::kDate:
      case ValueKind::kInterval: return Term::kDate;
      case ValueKind::kTime:
      case ValueKind::kDatetime: return Term::kClock;
      default: return Term::kAmount;
    }
  }

  Term term_at(int place) const {
    const int at = words_[place];
    const Gist::Use use = use_at(place);
    const Edge* edge = value_at(place);
    if (use.slot && !use.binding->text && !speech_.takes_builtin(*use.binding)) {
      int end = place + 1;
      while (end < std::ssize(words_) && uses_[end].slot == use.slot) ++end;
      if (end > place + 1 || !speech_.is_plain_word(at))
        return {.kind = Term::kName, .places = span_of(place, end), .symbol = use.slot->symbol};
    }
    // "一" in "一下" is no number.
    const Cue* cue = speech_.cues.at(at);
    if (edge && !(cue && cue->span.size() > edge->span.size())) {
      return {.kind = term_kind(*edge),
              .places = span_of(place, place + edge->span.size()),
              .symbol = edge->symbol};
    }
    return {.kind = word_kind(at), .places = span_of(place, place + 1)};
  }

  Term::Kind word_kind(int at) const {
    using enum CueRole;
    if (is_verb(speech_, at)) return Term::kVerb;
    if (speech_.has_role(at, roles_of(kDirection))) return Term::kDirection;
    const bool is_slight =
        speech_.is_slight(at) ||
        speech_.has_role(
            at, kJoining | kCorrecting | roles_of(kProhibition, kAlso, kPronoun, kInstead, kOnset));
    return is_slight ? Term::kSlight : Term::kWord;
  }

  // "Six thirty" is one number; and so are the characters of one word.
  bool goes_on(const Term& last, const Term& next) const {
    if (last.kind != next.kind) return false;
    const Token& token = speech_.token(words_[next.places.begin]);
    if (last.kind == Term::kNumber) return token.gap != Gap::kPause;
    const bool touches = token.gap == Gap::kNone || token.gap == Gap::kMark;
    return touches && (last.kind == Term::kWord || last.kind == Term::kVerb);
  }

  bool is_numeral(int at) const {
    const int number = speech_.grammar.landmarks().number;
    const auto edges = speech_.analysis.chart.starting_at(at);
    return speech_.token(at).in_numeral || std::ranges::count(edges, number, &Edge::symbol);
  }

  void describe(Term& term) const {
    for (int place = term.places.begin; place < term.places.end; ++place) {
      term.key = combine(term.key, speech_.key(words_[place]));
      if (use_at(place).binding) term.binding = use_at(place).binding;
      if (term.kind <= Term::kName || !is_numeral(words_[place])) continue;
      if (term.numeral.end != place || term.numeral.size() == 0) term.numeral.begin = place;
      term.numeral.end = place + 1;
    }
    if (term.kind == Term::kNumber) term.numeral = term.places;
    for (int intent = 0; term.kind == Term::kWord && intent < speech_.schema.null_class();
         ++intent) {
      const auto is_own = [&](int at) {
        return speech_.shows(Fact::kWord, intent, speech_.key(at));
      };
      term.is_known |= std::ranges::all_of(
          std::span(words_).subspan(term.places.begin, term.places.size()), is_own);
    }
  }

  const Speech& speech_;
  const Words& words_;
  const std::span<const Gist::Use> uses_;
};

}  // namespace

std::vector<Term> terms_of(const Speech& speech, const Words& words) {
  return TermReader(speech, words, {}).read();
}

std::vector<Term> terms_of(const Speech& speech, const Gist& gist) {
  return TermReader(speech, gist.words, gist.uses).read();
}

bool has_verb(const Speech& speech, const Words& words) {
  return std::ranges::count(terms_of(speech, words), Term::kVerb, &Term::kind);
}

bool has_object(const Speech& speech, const Words& words) {
  const auto is_object = [](const Term& term) { return term.is_thing() || term.is_value(); };
  return std::ranges::any_of(terms_of(speech, words), is_object);
}

}  // namespace pyslu
