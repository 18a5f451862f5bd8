#include "templates/forms.h"

#include "lexicon/fields.h"

namespace pyslu {
namespace {

// What a word adds to a fit.
constexpr int kValueScore = 8, kFreeWordScore = 3, kOwnWordScore = 4, kKinWordScore = 3;
constexpr int kSlightWordScore = 1, kPreferredScore = 4;
constexpr int kMostTries = 20'000;

class FormFitter {
 public:
  FormFitter(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
             std::span<const Span> settled, bool is_sure, NearMatcher& near, Match& best)
      : command_(command),
        judge_(judge),
        templates_(judge.templates),
        forms_(templates_.forms(command.intent)),
        options_(command, parser, judge, near),
        is_taken_(command.size()),
        is_known_(command.size()),
        is_sure_(is_sure),
        best_(best) {
    for (Span span : settled) take(span, true);
    for (const Form& form : forms_) {
      for (int at = 0; at < command.size(); ++at) {
        const auto has = [&](Key key) {
          return command.shows(Fact::kFormWord, templates_.number_of(form), key);
        };
        has_word_.push_back(has(command.key(at)) || has(command.stem(at)));
        is_known_[at] |= has_word_.back();
      }
    }
  }

  Reason fit() {
    for (Naming naming : {Naming::kWhole, Naming::kPartial, Naming::kImplied}) {
      naming_ = naming;
      for (const Form& form : forms_) {
        if (naming == Naming::kWhole || has_preferred_blank(form)) fill(form, 0);
      }
      if (tries_ > kMostTries) return Reason::kUnsure;
      if (best_score_ >= 0) return is_tied_ ? Reason::kAmbiguous : Reason::kNone;
    }
    return Reason::kUnsure;
  }

 private:
  void take(Span span, bool is_taken) {
    std::fill(is_taken_.begin() + span.begin, is_taken_.begin() + span.end, is_taken);
  }

  bool has_word(const Form& form, int at) const {
    return has_word_[(&form - forms_.data()) * command_.size() + at];
  }

  bool has_preferred_blank(const Form& form) const {
    return std::ranges::any_of(templates_.blanks_of(form), [&](uint32_t index) {
      return templates_.blank(index).is_preferred;
    });
  }

  // Tries every way to fill the form's blanks from this one on.
  void fill(const Form& form, int blank) {
    if (++tries_ > kMostTries) return;
    if (blank == form.count) return consider(form);
    for (const Capture& option : options_.for_blank(templates_.blanks_of(form)[blank], naming_)) {
      const Span words = option.tokens(command_.analysis.utterance);
      const auto first = is_taken_.begin();
      if (std::count(first + words.begin, first + words.end, true)) continue;
      captures_.push_back(option);
      take(words, true);
      if (judge_.may_allow(form.provisions, option)) fill(form, blank + 1);
      take(words, false);
      captures_.pop_back();
    }
  }

  // What the fit says of a key: by a fixed slot of that name, or else by a value's context.
  std::optional<std::string_view> fact_about(const Form& form, std::string_view key) const {
    for (const Provision& provision : templates_.provisions(form.provisions)) {
      if (provision.kind == ProvisionKind::kFixed && provision.count > 0 &&
          command_.schema.slots()[provision.slot] == key)
        return templates_.texts()[provision.first];
    }
    for (const Capture& capture : captures_) {
      if (const auto value = find_field(judge_.context_of(capture), key)) return value;
    }
    return std::nullopt;
  }

  // Whether the other form is about the same kind of thing, so that its words are at home here.
  bool is_kin(const Form& form, const Form& other) const {
    return std::ranges::all_of(templates_.provisions(other.provisions), [&](const Provision& one) {
      if (one.count == 0) return true;
      const std::string_view key = one.kind == ProvisionKind::kFixed
                                       ? command_.schema.slots()[one.slot]
                                       : templates_.texts()[one.key];
      const std::optional<std::string_view> fact = fact_about(form, key);
      return (fact && judge_.lists(one, *fact)) != (one.kind == ProvisionKind::kExcluded);
    });
  }

  bool matters(int at) const {
    using enum CueRole;
    if (command_.has_role(at, roles_of(kDirection)) && !command_.has_role(at, roles_of(kAdjunct)))
      return true;
    return !command_.is_slight(at) &&
           !command_.has_role(at, roles_of(kAlso, kUniversal, kPronoun, kDeterminer, kAdjunct));
  }

  // The words outside the blanks.
  struct Rest {
    int score = 0;
    int telling = 0;          // that matter, and that the form or its kin have
    int actions = 0;          // verbs and directions that they lack, which the learner has judged
    int unknown = 0;          // any others that matter
    bool has_a_noun = false;  // among the telling ones
    bool objects = false;     // one of those is a value, or belongs to another kind of thing
    bool has_unknown_tail = false;  // one comes last, as in "open the blind halfway"
  };

  Rest weigh_rest(const Form& form) const {
    std::vector<const Form*> kin;
    for (const Form& other : forms_) {
      if (is_kin(form, other)) kin.push_back(&other);
    }
    Rest rest;
    for (int at = 0; at < command_.size(); ++at) {
      rest.has_unknown_tail &= !is_taken_[at];
      if (is_taken_[at]) continue;
      const bool is_own = has_word(form, at);
      const bool is_at_home =
          is_own || std::ranges::any_of(kin, [&](const Form* one) { return has_word(*one, at); });
      if (!matters(at)) {
        rest.score += is_own * kSlightWordScore;
        rest.telling += is_own && command_.has_role(at, roles_of(CueRole::kDirection) | kQuestions);
      } else if (is_at_home) {
        rest.score += is_own ? kOwnWordScore : kKinWordScore;
        ++rest.telling;
        rest.has_a_noun |= !is_verb(at) && !command_.has_role(at, roles_of(CueRole::kDirection));
        rest.has_unknown_tail = false;
      } else {
        const bool is_direction = command_.has_role(at, roles_of(CueRole::kDirection));
        const bool is_action = is_direction || is_verb(at);
        ++(is_action ? rest.actions : rest.unknown);
        rest.objects |= !is_action && (is_known_[at] || is_value_word(at));
        rest.has_unknown_tail = !is_action;
      }
    }
    return rest;
  }

  // Many verbs are nouns too: after an article, a preposition or another word that matters.
  bool is_verb(int at) const {
    using enum CueRole;
    if (!command_.has_role(at, roles_of(kVerb))) return false;
    return at == 0 ||
           !(matters(at - 1) || command_.has_role(at - 1, roles_of(kDeterminer, kAdjunct)));
  }

  bool is_value_word(int at) const {
    using enum CueRole;
    return command_.value(at) || command_.has_role(at, roles_of(kAmount, kCalendar, kRecurrence));
  }

  // A fixed slot needs a word that no form with another value for it has.
  bool shows_fixed_slots(const Form& form) const {
    const auto is_rival = [&](const Form& other) {
      return std::ranges::any_of(
          templates_.provisions(other.provisions), [&](const Provision& one) {
            if (one.kind != ProvisionKind::kFixed) return false;
            const auto fact = fact_about(form, command_.schema.slots()[one.slot]);
            return fact && !judge_.lists(one, *fact);
          });
    };
    const auto is_fixed = [](const Provision& one) { return one.kind == ProvisionKind::kFixed; };
    if (std::ranges::none_of(templates_.provisions(form.provisions), is_fixed)) return true;
    const auto has_same_blanks = [&](const Form& other) {
      return std::ranges::equal(templates_.blanks_of(form), templates_.blanks_of(other));
    };
    return std::ranges::all_of(forms_, [&](const Form& other) {
      if (!has_same_blanks(other) || !is_rival(other)) return true;
      return command_.any_token([&](int at) {
        return !is_taken_[at] && matters(at) && has_word(form, at) && !has_word(other, at);
      });
    });
  }

  bool names_its_target() const {
    return std::ranges::any_of(captures_, [&](const Capture& one) {
      return !judge_.context_of(one).empty() && !one.is_corrected && one.begin != one.end;
    });
  }

  // The words that show the form: those that it knows, and its values. Free text shows nothing.
  int count_evidence(const Rest& rest) const {
    return rest.telling + std::ranges::count_if(captures_, [](const Capture& one) {
             return one.kind != Capture::Kind::kWords && one.begin != one.end;
           });
  }

  // An unknown word may be the name of what was meant, unless that is named in full.
  bool is_acceptable(const Form& form, const Rest& rest) const {
    constexpr int kMostUnknown = 2;
    if (rest.objects || rest.unknown > (names_its_target() ? kMostUnknown : 0)) return false;
    if (rest.unknown + rest.actions > 0 && !is_sure_) return false;
    if (rest.has_unknown_tail && !command_.cues.has(kQuestions)) return false;
    const bool has_free_text = std::ranges::count(captures_, Capture::Kind::kWords, &Capture::kind);
    const bool needs_more = rest.unknown + rest.actions > 0 || has_free_text || rest.telling == 0;
    if (count_evidence(rest) < (needs_more ? 2 : 1)) return false;
    const auto is_pronoun = [&](int at) {
      return command_.has_role(at, roles_of(CueRole::kPronoun));
    };
    if (naming_ == Naming::kImplied && (!rest.has_a_noun || command_.any_token(is_pronoun)))
      return false;
    return shows_fixed_slots(form);
  }

  int score_of_captures() const {
    int score = 0;
    for (const Capture& capture : captures_) {
      const int size = capture.end.token - capture.begin.token;
      score += size * (capture.kind == Capture::Kind::kWords ? kFreeWordScore : kValueScore);
      score += judge_.context_of(capture).empty() ? 0 : kPreferredScore;
    }
    return score;
  }

  void consider(const Form& form) {
    if (!judge_.hold(form.provisions, captures_)) return;
    tries_ += forms_.size() / 8;
    const Rest rest = weigh_rest(form);
    const int score = rest.score + score_of_captures();
    if (score < best_score_ || !is_acceptable(form, rest)) return;
    std::vector<Capture> captures = captures_;
    std::ranges::sort(captures, {}, [](const Capture& one) { return one.begin.at; });
    if (score == best_score_) return note_tie(form, captures);
    best_score_ = score;
    is_tied_ = false;
    best_.clear();
    best_.row = form.source;
    best_.provisions = form.provisions;
    best_.captures = std::move(captures);
  }

  // Two fits that give the same frame are no tie.
  void note_tie(const Form& form, std::span<const Capture> captures) {
    if (best_.note_namesake(judge_.lexicon, captures)) return;
    const auto is_same = [](const Capture& a, const Capture& b) {
      return a.slot == b.slot && a.symbol == b.symbol &&
             (a.listed || (a.begin == b.begin && a.end == b.end));
    };
    std::vector<Slot> own, kept;
    judge_.add_slots(form.provisions, captures, own);
    judge_.add_slots(best_.provisions, best_.captures, kept);
    const auto has_same_value = [](const Slot& a, const Slot& b) {
      return a.slot == b.slot && a.value.means_the_same(b.value);
    };
    is_tied_ |= !std::ranges::equal(captures, best_.captures, is_same) ||
                !std::ranges::equal(own, kept, has_same_value);
  }

  const Command& command_;
  const ProvisionJudge& judge_;
  const Templates& templates_;
  const std::span<const Form> forms_;
  FormOptions options_;
  std::vector<uint8_t> is_taken_, is_known_;  // for each token
  std::vector<uint8_t> has_word_;             // for each form and token
  std::vector<Capture> captures_;
  const bool is_sure_;
  Naming naming_ = Naming::kWhole;
  Match& best_;
  int best_score_ = -1, tries_ = 0;
  bool is_tied_ = false;
};

}  // namespace

Reason fit_form(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
                std::span<const Span> settled, bool is_sure, NearMatcher& near, Match& out) {
  return FormFitter(command, parser, judge, settled, is_sure, near, out).fit();
}

void note_form_words(const Command& command, int form, std::vector<Key>& facts) {
  for (int at = 0; at < command.size(); ++at) {
    if (command.filling_at(at)) continue;
    facts.push_back(fact_key(Fact::kFormWord, form, command.key(at)));
    facts.push_back(fact_key(Fact::kFormWord, form, command.stem(at)));
  }
}

}  // namespace pyslu
