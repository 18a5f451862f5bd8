// Two commands that share words, as in "turn off the oven and the hob".
#include <algorithm>

#include "turn/junction.h"
#include "turn/parallel.h"

namespace pyslu {
namespace {

// "Each" and "both" only tell that there are several commands.
Words without_each(const Speech& speech, Span tokens) {
  Words words = words_in(tokens.begin, tokens.end);
  std::erase_if(words, [&](int at) {
    return speech.is_in_class(at, roles_of(CueRole::kAlso)) &&
           speech.has_role(at, roles_of(CueRole::kUniversal));
  });
  return words;
}

// A comma alone may part two items of a list, or come before an afterthought.
bool is_item(const Junction& junction, const Parallel& parallel) {
  if (parallel.fit == Parallel::kNone) return false;
  if (junction.seam.joins()) return true;
  const auto says_also = [&](int at) {
    return junction.speech().has_role(at, roles_of(CueRole::kAlso, CueRole::kUniversal));
  };
  const bool goes_on = junction.last_item != junction.right;
  return parallel.fit == Parallel::kValue &&
         (goes_on || parallel.settings > 1 ||
          std::ranges::any_of(junction.right_words(), says_also));
}

// "But the hall", "between here and Denver" and "except the hall and the study" add no command.
bool is_bound(const Junction& junction) {
  using enum CueRole;
  return junction.speech().has_role(junction.seam.words.begin, roles_of(kBut)) ||
         junction.speech().has_role(junction.right.begin,
                                    roles_of(kContrast, kExclusion, kAbsence, kDenial, kRemark)) ||
         junction.left_has(roles_of(kPair, kCondition, kExclusion, kBut, kContrast));
}

// Whether one frame holds both sides: in a slot that repeats, in two slots, or as one name.
bool is_held_together(const Junction& junction, const Gist& joint, const Parallel& parallel) {
  if (junction.is_usual(joint)) return true;
  const Gist::Use& use = joint.use_of(junction.right.begin);
  if (use.slot && use.slot == joint.use_of(junction.left.back()).slot) {
    const bool is_listed = !use.binding->free && !use.binding->inferred;
    return use.slot->resolved || !is_listed || parallel.fit != Parallel::kValue;
  }
  // In "text Ann and Bo I'm late", no message starts with "and".
  const bool takes_seam =
      junction.seam.words.size() > 0 && joint.use_of(junction.seam.words.begin).slot;
  if (takes_seam && parallel.fit == Parallel::kValue) return false;
  const auto is_sound = [&](const Slot& slot) {
    return slot.resolved || junction.speech().schema.binding(joint.intent, slot.slot)->inferred;
  };
  return joint.is_accepted() && joint.frame.clash_count == 0 &&
         !joint.has_unused(0, junction.right.end) &&
         std::ranges::all_of(joint.frame.slots, is_sound);
}

constexpr int kMostTermsInItem = 2;

int count_content(const Speech& speech, const Gist& gist) {
  const std::vector<Term> terms = terms_of(speech, gist);
  return terms.size() - std::ranges::count_if(terms, &Term::is_slight);
}

// A command may open in no way that is known, as "humidity in Leeds on Friday" does. It is then
// too long for an item, and has values that are nothing to the first command.
bool stands_alone(const Junction& junction, const Gist& left, const Words& fragment) {
  const Speech& speech = junction.speech();
  if (!has_verb(speech, left.words) && !(left.is_sure() && left.frame.slots.size() > 1))
    return false;
  const Gist& alone = junction.reader.read(fragment, Effort::kQuick);
  if (!alone.is_accepted() || alone.intent == left.intent) return false;
  const auto is_strange = [&](const Slot& slot) {
    const Binding* binding = speech.schema.binding(left.intent, slot.slot);
    return !binding || !binding->usual;
  };
  const bool is_long =
      count_content(speech, alone) > kMostTermsInItem || alone.frame.slots.size() > 1;
  return is_long && std::ranges::any_of(alone.frame.slots, is_strange);
}

// Where a slot has no list, "the monkey and the tiger" is more likely one name than two.
bool is_in_unlisted_name(const Junction& junction, const Gist& left, const Parallel& parallel) {
  const Gist::Use& last = left.uses.back();
  const bool ends_in_name =
      last.slot && last.binding->inferred && !junction.speech().takes_builtin(*last.binding);
  return ends_in_name && !(parallel.fit == Parallel::kValue && last.slot->resolved);
}

// "The lights on and the heating off": the fragment brings its own direction.
bool drop_direction(const Speech& speech, Words& head, const Words& fragment) {
  const auto is_direction = [&](int at) {
    return speech.is_in_class(at, roles_of(CueRole::kDirection));
  };
  const bool ends_in_one = is_direction(fragment.back()) && !has_verb(speech, fragment);
  return ends_in_one && std::erase_if(head, is_direction) > 0;
}

// The words after the last item of the list, which the first may lack.
Words ending_for(const Junction& junction, const Gist& left, const Parallel& parallel) {
  const Speech& speech = junction.speech();
  const Words last = without_each(speech, junction.last_item);
  const Words rest = parallel.rest.empty() ? find_parallel(speech, left, last).rest : parallel.rest;
  const bool is_whole = left.is_clean() && has_verb(speech, left.words);
  if (rest.empty() || (is_whole && parallel.fit != Parallel::kValue)) return {};
  const bool lacks_verb = !has_verb(speech, left.words) && has_verb(speech, rest);
  const bool is_as_good = junction.reader.read(left.words + rest).faults <= left.faults + kLeeway;
  return lacks_verb || is_as_good ? rest : Words();
}

}  // namespace

std::optional<Sides> read_sharing(const Junction& junction) {
  const Speech& speech = junction.speech();
  Reader& reader = junction.reader;
  const Words fragment = without_each(speech, junction.right);
  const bool corrects = junction.seam.has(kCorrecting) && !junction.seam.joins();
  if (junction.seam.opens || corrects || fragment.empty()) return std::nullopt;
  const Gist& quick = reader.read(junction.left, Effort::kQuick);
  if (is_bound(junction) || (quick.open_end() && quick.open_end()->text)) return std::nullopt;
  Parallel parallel = find_parallel(speech, quick, fragment);
  if (!is_item(junction, parallel)) return std::nullopt;
  if (is_held_together(junction, junction.joint(Effort::kQuick), parallel)) return std::nullopt;
  if (is_in_unlisted_name(junction, quick, parallel) || stands_alone(junction, quick, fragment))
    return std::nullopt;

  // In "打开电视，空调调到26度" the second has a verb of its own.
  const Gist& left = reader.read(junction.left);
  const bool have_verbs = has_verb(speech, left.words) && has_verb(speech, fragment);
  if (have_verbs && (parallel.fit == Parallel::kLoose || reader.read(fragment).is_clean()))
    return std::nullopt;

  const bool has_own_direction = drop_direction(speech, parallel.head, fragment);
  const Words ending = has_own_direction ? Words() : ending_for(junction, left, parallel);
  if (parallel.rest.empty() && parallel.tail.empty()) parallel.tail = ending;
  const Gist& first = reader.read(left.words + ending);
  const Gist& second = read_in_place(reader, parallel, fragment);
  if (!junction.seam.joins() && !std::ranges::all_of(first.frame.slots, &Slot::resolved))
    return std::nullopt;

  const bool is_heard = parallel.fit == Parallel::kValue || !second.is_accepted() ||
                        !second.has_unused(junction.right.begin, junction.right.end);
  if (!first.is_command() || !second.is_command() || !is_heard || first.says_all_of(second))
    return std::nullopt;
  // "Call Ann and thermostat 21": the fragment needs none of the first command's words.
  const bool has_spare_words =
      second.is_accepted() && second.has_unused(0, junction.seam.words.begin);
  if (has_spare_words && first.intent != second.intent && reader.read(fragment).is_clean())
    return std::nullopt;
  return Sides{first.words, second.words};
}

}  // namespace pyslu
