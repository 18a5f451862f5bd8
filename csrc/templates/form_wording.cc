#include "templates/form_wording.h"

#include "guard/objections.h"
#include "lexicon/fields.h"
#include "model/utf8.h"

namespace pyslu {
namespace {

constexpr int kOwnWordScore = 4, kKinWordScore = 3, kSlightWordScore = 1;

bool is_fixed(const Provision& provision) { return provision.kind == ProvisionKind::kFixed; }

// The "on" of "the lights on the first floor", but not that of "turn on the lights".
bool is_preposition(const Command& command, int at) {
  using enum CueRole;
  if (!command.has_role(at, roles_of(kAdjunct))) return false;
  if (!command.has_role(at, roles_of(kDirection))) return true;
  const bool follows_verb = at > 0 && command.has_role(at - 1, roles_of(kVerb));
  const bool has_object =
      at + 1 < command.size() &&
      !command.has_role(at + 1, roles_of(kAdjunct, kAlso) | kCourtesies | kJoining);
  return has_object && !follows_verb;
}

}  // namespace

// The words outside the blanks that matter, by kind.
struct FormWording::Rest {
  int score = 0;
  int nouns = 0, actions = 0;     // that the form or its kin have
  int judged = 0;                 // that they lack, but which are the learner's to judge
  int unknown = 0;                // any others
  bool has_foreign_verb = false;  // one that is used for another kind of thing: "unlock the blind"
  bool may_name_another = false;  // an unknown word may be the name of what was meant
  bool has_unknown_tail = false;  // one comes last, as in "open the blind halfway"
  bool objects = false;           // one is a value, an opposite, or of another kind of thing
};

FormWording::FormWording(const Command& command, const ProvisionJudge& judge)
    : command_(command),
      judge_(judge),
      templates_(judge.templates),
      forms_(templates_.forms(command.intent)),
      is_known_(command.size()) {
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

std::optional<int> FormWording::weigh(const FormFit& fit) const {
  const Rest rest = sort_words(fit);
  if (!is_acceptable(fit, rest) || !shows_fixed_slots(fit)) return std::nullopt;
  return rest.score;
}

bool FormWording::matters(int at) const {
  using enum CueRole;
  if (command_.has_role(at, roles_of(kDirection))) return !is_preposition(command_, at);
  return !command_.is_slight(at) &&
         !command_.has_role(at, roles_of(kAlso, kUniversal, kPronoun, kDeterminer, kAdjunct));
}

// Many verbs are nouns too: after an article, a preposition or another word that matters.
bool FormWording::is_action(int at) const {
  using enum CueRole;
  if (command_.has_role(at, roles_of(kDirection))) return true;
  if (!command_.has_role(at, roles_of(kVerb))) return false;
  return at == 0 ||
         !(matters(at - 1) || command_.has_role(at - 1, roles_of(kDeterminer, kAdjunct)));
}

// The word is also tried without its last letter, which may mark a plural.
bool FormWording::is_sibling_word(int at) const {
  const std::u32string_view word = command_.analysis.utterance.word(at);
  return command_.shows(Fact::kSiblingWord, command_.intent, command_.key(at)) ||
         command_.shows(Fact::kSiblingWord, command_.intent,
                        key_of(word.substr(0, word.size() - 1)));
}

bool FormWording::is_value_word(int at) const {
  using enum CueRole;
  return command_.cover(at) || command_.has_role(at, roles_of(kAmount, kCalendar, kRecurrence));
}

// Where a thing is named in full, no other word names it. Where it is named by a word that tells it
// from others, only a word beside that one may, or one after an article or a preposition.
bool FormWording::may_name_a_thing(const FormFit& fit, int at) const {
  using enum CueRole;
  return std::ranges::none_of(fit.captures, [&](const Capture& one) {
    if (judge_.context_of(one).empty() || one.begin == one.end) return false;
    if (!one.is_corrected) return true;
    const bool is_telling = !is_known_[one.begin.token] || !is_known_[one.end.token - 1];
    const bool is_beside = at + 1 == one.begin.token || at == one.end.token;
    const bool opens_a_phrase =
        at > 0 && command_.has_role(at - 1, roles_of(kDeterminer, kAdjunct));
    return is_telling && !is_beside && !opens_a_phrase;
  });
}

// It is more of the thing's name, or is in its context: "the valve on the terrace".
bool FormWording::describes_a_thing(const FormFit& fit, int at) const {
  const Edge* edge = command_.value(at);
  const ListValue* listed = edge ? edge->from<ListValue>() : nullptr;
  const std::string word = encode_utf8(command_.analysis.utterance.word(at));
  for (const Capture& thing : fit.captures) {
    if (thing.echoes >> at & 1) return true;
    for (std::string_view fields = judge_.context_of(thing); !fields.empty();) {
      next_field(fields);
      const std::string_view value = next_field(fields);
      if (value == word) return true;
      if (listed && value == judge_.lexicon.lists()[listed->list].canonical_text(listed->spelling))
        return true;
    }
  }
  return false;
}

// What the fit says of a key: by a fixed slot of that name, or else by a value's context.
std::optional<std::string_view> FormWording::fact_about(const FormFit& fit,
                                                        std::string_view key) const {
  for (const Provision& provision : templates_.provisions(fit.form.provisions)) {
    if (is_fixed(provision) && provision.count > 0 &&
        command_.schema.slots()[provision.slot] == key)
      return templates_.texts()[provision.first];
  }
  for (const Capture& capture : fit.captures) {
    if (const auto value = find_field(judge_.context_of(capture), key)) return value;
  }
  return std::nullopt;
}

// Whether the other form is about the same kind of thing, so that its words are at home here.
bool FormWording::is_kin(const FormFit& fit, const Form& other) const {
  return std::ranges::all_of(templates_.provisions(other.provisions), [&](const Provision& one) {
    if (one.count == 0) return true;
    const auto fact = fact_about(
        fit, is_fixed(one) ? command_.schema.slots()[one.slot] : templates_.texts()[one.key]);
    return (fact && judge_.lists(one, *fact)) != (one.kind == ProvisionKind::kExcluded);
  });
}

// A fixed slot needs a word that no form with another value for it has.
bool FormWording::shows_fixed_slots(const FormFit& fit) const {
  const auto contradicts = [&](const Provision& one) {
    if (!is_fixed(one)) return false;
    const auto fact = fact_about(fit, command_.schema.slots()[one.slot]);
    return fact && !judge_.lists(one, *fact);
  };
  const auto is_told_apart = [&](const Form& other) {
    if (!std::ranges::equal(templates_.blanks_of(fit.form), templates_.blanks_of(other)) ||
        std::ranges::none_of(templates_.provisions(other.provisions), contradicts))
      return true;
    return command_.any_token([&](int at) {
      return !fit.is_taken[at] && matters(at) && has_word(fit.form, at) && !has_word(other, at);
    });
  };
  return std::ranges::none_of(templates_.provisions(fit.form.provisions), is_fixed) ||
         std::ranges::all_of(forms_, is_told_apart);
}

FormWording::Rest FormWording::sort_words(const FormFit& fit) const {
  std::vector<const Form*> kin;
  for (const Form& other : forms_) {
    if (is_kin(fit, other)) kin.push_back(&other);
  }
  Rest rest;
  for (int at = 0; at < command_.size(); ++at) {
    rest.has_unknown_tail &= !fit.is_taken[at] && !matters(at);
    if (fit.is_taken[at]) continue;
    const bool is_own = has_word(fit.form, at);
    const auto has_it = [&](const Form* form) { return has_word(*form, at); };
    if (!matters(at)) {
      rest.score += is_own * kSlightWordScore;
      // Slight as they are, "is" and "next" tell what is asked for.
      rest.actions += is_own && command_.has_role(at, kQuestions | roles_of(CueRole::kAlso));
    } else if (!is_action(at) && describes_a_thing(fit, at)) {
      rest.score += kOwnWordScore;
      rest.nouns += fit.naming == Naming::kImplied;  // else its name counts already
    } else if (is_own || std::ranges::any_of(kin, has_it)) {
      rest.score += is_own ? kOwnWordScore : kKinWordScore;
      ++(is_action(at) ? rest.actions : rest.nouns);
    } else {
      note_strange_word(fit, at, rest);
    }
  }
  return rest;
}

// A word that matters, and that neither the form nor its kin have.
void FormWording::note_strange_word(const FormFit& fit, int at, Rest& rest) const {
  const int form = templates_.number_of(fit.form);
  if (command_.shows(Fact::kOpposedWord, form, command_.key(at))) {
    rest.objects = true;
  } else if (is_action(at)) {
    ++rest.judged;
    rest.has_foreign_verb |= is_known_[at] && command_.has_role(at, roles_of(CueRole::kVerb));
  } else if (is_known_[at] || is_value_word(at)) {
    rest.objects = true;
  } else if (is_sibling_word(at)) {
    ++rest.judged;
  } else {
    ++rest.unknown;
    rest.has_unknown_tail = true;
    rest.may_name_another |= may_name_a_thing(fit, at);
  }
}

bool FormWording::has_loose_cue(const FormFit& fit, Roles roles) const {
  return command_.any_token(
      [&](int at) { return command_.has_role(at, roles) && !fit.is_taken[at]; });
}

bool FormWording::is_acceptable(const FormFit& fit, const Rest& rest) const {
  constexpr int kMostUnknown = 2;
  const bool knows_all = rest.judged + rest.unknown == 0;
  if (rest.objects || rest.may_name_another || rest.unknown > kMostUnknown) return false;
  // Nothing would wait for the condition in "turn it off when I leave". And in "the fan and the
  // sauna", the unknown word is a second thing.
  const bool is_query = command_.usage.shows(form_key(command_.intent, CueRole::kAskState));
  if (!is_query && has_loose_cue(fit, roles_of(CueRole::kCondition))) return false;
  if (rest.unknown > 0 && has_loose_cue(fit, kJoining)) return false;
  if ((!knows_all && !fit.is_lenient) || (rest.has_foreign_verb && rest.actions == 0)) return false;
  if (rest.has_unknown_tail && !command_.cues.has(kQuestions)) return false;
  if (fit.naming != Naming::kWhole && has_loose_cue(fit, roles_of(CueRole::kPronoun))) return false;
  if (fit.naming == Naming::kImplied && rest.nouns == 0) return false;

  // Enough words must show the form. Free text shows nothing, and "the hall lights" no command.
  const int values = std::ranges::count_if(fit.captures, [](const Capture& one) {
    return one.kind != Capture::Kind::kWords && one.begin != one.end;
  });
  const bool has_free_text =
      std::ranges::count(fit.captures, Capture::Kind::kWords, &Capture::kind);
  const bool has_fixed = std::ranges::any_of(templates_.provisions(fit.form.provisions), is_fixed);
  int needed = knows_all && !has_free_text && values == 0 ? 1 : 2;
  const bool has_action = rest.actions + rest.judged > 0 || command_.cues.has(kQuestions);
  const bool has_number = std::ranges::count(fit.captures, Capture::Kind::kEdge, &Capture::kind);
  if (!has_action && !has_number && (has_fixed || fit.naming != Naming::kWhole)) needed = 3;
  return rest.nouns + rest.actions + values >= needed;
}

void note_form_words(const Command& command, int form, std::vector<Key>& facts) {
  for (int at = 0; at < command.size(); ++at) {
    const bool is_direction = command.has_role(at, roles_of(CueRole::kDirection));
    if (command.filling_at(at) || (is_direction && is_preposition(command, at))) continue;
    facts.push_back(fact_key(Fact::kFormWord, form, command.key(at)));
    facts.push_back(fact_key(Fact::kFormWord, form, command.stem(at)));
  }
}

}  // namespace pyslu
