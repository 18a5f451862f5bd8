// The stage at which an utterance is taken as a reply: to the slot that the caller expects, or to
// the previous frame.
#include <algorithm>

#include "dialogue/amendment.h"
#include "dialogue/answer.h"
#include "engine/engine.h"
#include "frame/clashes.h"
#include "frame/unused.h"
#include "templates/form_reply.h"

namespace pyslu {

class Engine::Replier {
 public:
  Replier(const Engine& engine, Work& work, Scratch& scratch, Frame& frame, int intent)
      : engine_(engine),
        model_(*engine.model_),
        schema_(model_.schema),
        work_(work),
        scratch_(scratch),
        frame_(frame),
        previous_(previous_with(*work.options, intent)),
        command_(engine.among_seams(work, intent)),
        guarded_(engine.command_of(work, intent)),
        builder_(engine.slot_builder(work, scratch)),
        asked_(asked_slots()),
        said_(words_said(work)) {}

  // Each way of reading it is tried in turn. If none fits, the frame stays as it was.
  void read() {
    if (take_answer() || take_option() || take_amendment() || take_text()) return;
    if (is_own_command()) {
      const bool goes_on = work_.amends || !asked_.empty();
      if (previous_.intent && frame_.intent == command_.intent && goes_on && !is_strict())
        carry_over();
      return;
    }
    if (!take_phrase()) take_guess();
  }

 private:
  static const Previous& previous_with(const Options& options, int intent) {
    static const Previous none;
    return options.previous && options.previous->intent == intent ? *options.previous : none;
  }

  std::vector<int> asked_slots() const {
    const int expect = work_.options->expect;
    return expect >= 0 ? std::vector{expect} : previous_.open_slots(schema_);
  }

  // The work's tokens have lost most courtesies by now, but not those that the learner reads.
  static Span words_said(const Work& work) {
    const Span core = work.courtesies.core;
    return span_of(core.begin - work.trimmed, core.end - work.trimmed);
  }

  const Binding& binding(int slot) const { return *schema_.binding(command_.intent, slot); }
  bool is_strict() const { return model_.templates.is_strict(command_.intent); }
  bool awaits_text() const { return !asked_.empty() && binding(asked_[0]).text; }

  // The slots that are usual for the intent and pass the test.
  template <class Test>
  std::vector<int> slots_that(Test test) const {
    std::vector<int> slots;
    for (int slot = 0; slot < std::ssize(schema_.slots()); ++slot) {
      const Binding* one = schema_.binding(command_.intent, slot);
      if (one && one->usual && test(slot)) slots.push_back(slot);
    }
    return slots;
  }

  // A slot that has a value also takes a bare number, in that value's unit.
  std::optional<Span> value_for(int slot, bool among_slight) const {
    if (binding(slot).text) return std::nullopt;
    if (const auto words = find_known_value(command_, builder_, said_, binding(slot), among_slight))
      return words;
    const int32_t number[] = {model_.parser.grammar().landmarks().number};
    if (number[0] < 0) return std::nullopt;
    Binding numeric = binding(slot);
    numeric.concepts = number;
    const auto words = find_known_value(command_, builder_, said_, numeric, among_slight);
    return words && completed(slot, *words, nullptr) ? words : std::nullopt;
  }

  // "To Denver" answers no question about the origin: only the learner can tell such slots apart.
  bool take_answer() {
    if (awaits_text()) return false;
    const size_t takers =
        slots_that([&](int slot) { return value_for(slot, true).has_value(); }).size();
    for (int slot : asked_) {
      if (const auto words = value_for(slot, takers == 1)) return fill({{*words, slot, 1}});
    }
    return false;
  }

  bool take_option() {
    if (asked_.empty()) return false;
    auto option =
        pick_option(command_, model_.parser.tokenizer(), said_, previous_.slots, asked_[0]);
    if (!option) return false;
    start_reply({{said_, asked_[0], 1}});
    option->location = frame_.slots[0].location;
    option->clash = -1;
    frame_.slots[0] = std::move(*option);
    return finish_reply();
  }

  // A value goes in the place of a like one: of several, the one that was said last.
  bool take_amendment() {
    if (!previous_.intent || (awaits_text() && !work_.amends)) return false;
    std::vector<int> slots =
        slots_that([&](int slot) { return value_for(slot, true).has_value(); });
    if (slots.size() > 1) std::erase_if(slots, [&](int slot) { return !value_for(slot, false); });
    if (slots.empty()) return false;
    narrow(slots);
    if (slots.size() == 1) return fill({{*value_for(slots[0], true), slots[0], 1}});
    find_content(command_, work_.unused);
    frame_.slots.clear();
    engine_.conclude(Reason::kAmbiguous, work_, frame_);
    return true;
  }

  void narrow(std::vector<int>& slots) const {
    const auto recency = [&](int slot) {
      const auto old = std::ranges::find(previous_.slots, slot, &Slot::slot);
      if (old == previous_.slots.end()) return 0;
      return previous_.slot_words[old - previous_.slots.begin()].empty() ? 1 : 2;
    };
    const int most = recency(std::ranges::max(slots, {}, recency));
    std::erase_if(slots, [&](int slot) { return recency(slot) < most; });
  }

  // Asked for a message, a person says the message, though it may read like a command. Only the
  // whole command over again is not.
  bool take_text() {
    if (!awaits_text()) return false;
    const int slot = asked_[0];
    const bool has_its_slots =
        work_.fillings.size() > 1 || (previous_.slots.empty() && command_.is_filled(slot));
    if (frame_.intent == command_.intent && has_its_slots && command_.is_filled(slot) &&
        names_its_intent(command_.intent))
      return false;
    Span words = span_of(0, command_.size());
    while (words.size() > 1 && command_.flags(words.begin) & WordFlag::kFiller) ++words.begin;
    return fill({{words, slot, 1}});
  }

  bool names_its_intent(int intent) const {
    const Command own = engine_.among_seams(work_, intent);
    for (int at = 0; at < own.size(); ++at) {
      if (own.filling_at(at)) continue;
      if ((!own.is_slight(at) && own.is_own(at)) || own.has_role(at, roles_of(CueRole::kVerb)))
        return true;
    }
    return false;
  }

  bool is_own_command() const {
    if (frame_.intent < 0) return false;
    if (work_.match.intent >= 0 && work_.fillings.size() != 1) return true;
    return previous_.intent && (work_.fillings.empty() || names_its_intent(frame_.intent));
  }

  // "From Boston, on Friday": the learner finds the slots, and every other word must be at home in
  // the intent.
  bool take_phrase() {
    if (!previous_.intent || work_.verdict.reason != Reason::kNone) return false;
    const std::vector<Filling> own = work_.fillings;
    // In other memory, since an explanation may yet ask the learner about its own fillings.
    std::swap(scratch_.learner, scratch_.spare_learner);
    engine_.take_learned_slots(guarded_, work_, scratch_);
    std::swap(scratch_.learner, scratch_.spare_learner);
    const auto is_stray = [&](int at) {
      using enum CueRole;
      const Filling* filling = command_.filling_at(at);
      if (filling && (command_.is_matched(*filling) || command_.binding(*filling).free))
        return false;
      if (guarded_.has_role(
              at, kQuestions | roles_of(kProhibition, kDenial, kAbsence, kExclusion, kBut)))
        return true;
      if (filling || command_.is_own(at)) return false;
      const bool is_direction =
          command_.has_role(at, roles_of(kDirection)) && !command_.filling_at(at + 1);
      return is_direction ||
             !(command_.is_slight(at) || command_.has_role(at, roles_of(kAlso, kInstead)));
    };
    for (Filling& filling : work_.fillings) follow_lead_in(filling);
    const auto is_sound = [&](const Filling& one) {
      return command_.is_matched(one) || one.span.size() < said_.size();
    };
    const bool fits = !work_.fillings.empty() && std::ranges::all_of(work_.fillings, is_sound) &&
                      !command_.any_token(is_stray);
    if (fits) return fill(work_.fillings);
    work_.fillings = own;
    return false;
  }

  // The learner has seen whole commands only. In a fragment, "from" tells the slot better.
  void follow_lead_in(Filling& filling) const {
    const Key word = command_.key(filling.span.begin - 1);
    if (word != kEdge && command_.shows(Fact::kLeft, filling.slot, word)) return;
    const std::vector<int> slots = slots_that([&](int slot) {
      const bool is_led_to = word == kEdge ? std::ranges::count(asked_, slot)
                                           : command_.shows(Fact::kLeft, slot, word);
      return is_led_to && !command_.is_filled(slot) && command_.is_matched({filling.span, slot, 1});
    });
    if (slots.size() == 1) filling.slot = slots[0];
  }

  // For the slot that was asked for; or, after "no", for the only name that there is to amend.
  bool take_guess() {
    std::vector<int> slots = asked_;
    if (slots.empty() && work_.amends) {
      slots = slots_that([&](int slot) {
        return std::ranges::count(previous_.slots, slot, &Slot::slot) &&
               !command_.takes_builtin(binding(slot)) && !binding(slot).text;
      });
      if (slots.size() > 1) return false;
    }
    if (slots.empty()) return false;
    const bool is_unsure = frame_.intent < 0 || frame_.confidence < model_.threshold();
    const bool is_bare =
        previous_.intent && !names_its_intent(frame_.likeliest().value_or(command_.intent));
    const FirstReading first{.fillings = work_.fillings,
                             .refused = (is_unsure && frame_.slots.empty()) || is_bare,
                             .objected = work_.verdict.reason != Reason::kNone,
                             .all_words_new = !work_.allowed.empty() && work_.scores.novelty == 1};
    const auto answer = guess_answer(command_, builder_, said_, slots[0], first);
    return answer && fill({*answer});
  }

  std::optional<Value> completed(int slot, Span words, const Value* said) const {
    const auto old = std::ranges::find(previous_.slots, slot, &Slot::slot);
    if (old == previous_.slots.end() || old->value.kind == ValueKind::kText) return std::nullopt;
    const std::string& old_words = previous_.slot_words[old - previous_.slots.begin()];
    model_.parser.analyze(old_words, engine_.lexicon_, scratch_.old_words);
    return complete_from({old->value, scratch_.old_words}, command_, words, said);
  }

  bool fill(std::vector<Filling> fillings) {
    start_reply(std::move(fillings));
    for (size_t i = 0; i < frame_.slots.size(); ++i) {
      Slot& slot = frame_.slots[i];
      if (const auto value = completed(slot.slot, work_.fillings[i].span, &slot.value)) {
        slot.value = *value;
        slot.resolved = true;
        slot.symbol = std::ranges::find(previous_.slots, slot.slot, &Slot::slot)->symbol;
      }
    }
    return finish_reply();
  }

  void start_reply(std::vector<Filling> fillings) {
    work_.fillings = std::move(fillings);
    work_.courtesies.closing = {};
    work_.verdict.clear();
    work_.unused.clear();
    frame_.excluded.clear();
    frame_.is_reply = true;
    work_.match.clear();
    work_.is_fitted = false;
    engine_.build_slots(command_, work_, scratch_, frame_);
  }

  bool finish_reply() {
    const int intent = command_.intent;
    if (!work_.allowed.empty()) {
      work_.choice = model_.intent.choose(work_.scores, work_.allowed, intent, frame_.ranking);
      const float confidence =
          std::ranges::min(work_.fillings, {}, &Filling::confidence).confidence;
      frame_.confidence =
          previous_.intent ? std::min(confidence, previous_.confidence) : confidence;
      frame_.ranking.entries()[0].confidence = frame_.confidence;
    }
    engine_.conclude(judge_values(schema_, intent, frame_.slots), work_, frame_);
    if (!frame_.slots.empty()) carry_over();
    if (frame_.intent >= 0 && is_strict() && !has_a_form()) frame_.refuse(Reason::kUnsure);
    return true;
  }

  // A number stays in its range, of which one may count up and another down.
  bool has_a_form() {
    for (const Slot& old : previous_.slots) {
      const auto is_elsewhere = [&](const Slot& now) {
        const Ranges& ranges = model_.parser.ranges();
        return now.slot == old.slot && now.symbol != old.symbol && ranges.of(now.symbol) &&
               ranges.of(old.symbol);
      };
      if (std::ranges::any_of(frame_.slots, is_elsewhere)) return false;
    }
    return refit_reply(model_.parser, engine_.judge_of(work_), command_.intent,
                       previous_.template_number, frame_);
  }

  // The previous frame's slots stay, unless they have new values.
  void carry_over() {
    const auto is_replaced = [&](const Slot& old) {
      const bool adds = work_.adds && schema_.repeats(old.slot);
      return !adds && std::ranges::count(frame_.slots, old.slot, &Slot::slot);
    };
    std::vector<Slot> slots = previous_.slots;
    // A "yes" was to the old values.
    if (std::erase_if(slots, is_replaced) > 0)
      std::erase_if(slots, [](const Slot& old) {
        return old.value.kind == ValueKind::kBoolean && old.value.number != 0;
      });
    slots.insert(slots.end(), frame_.slots.begin(), frame_.slots.end());
    for (Slot& slot : slots) slot.clash = -1;
    if (frame_.excluded.empty()) frame_.excluded = previous_.excluded;
    frame_.slots = std::move(slots);
    frame_.clash_count = mark_clashes(schema_, frame_.slots);
    frame_.is_reply = frame_.is_reply || !previous_.slots.empty();

    if (frame_.reason == Reason::kNone)
      frame_.reason = judge_values(schema_, command_.intent, frame_.slots);
    frame_.missing.clear();
    if (frame_.reason == Reason::kNone) return note_missing(schema_, command_.intent, frame_);
    frame_.intent = -1;
  }

  const Engine& engine_;
  const Model& model_;
  const Schema& schema_;
  Work& work_;
  Scratch& scratch_;
  Frame& frame_;
  const Previous& previous_;         // an empty one, unless it has the reply's intent
  const Command command_, guarded_;  // the second has the guard's cues
  const SlotBuilder builder_;
  const std::vector<int> asked_;
  const Span said_;
};

// The previous frame's, if the caller still allows it; or else one that has the expected slot.
std::optional<int> Engine::intent_replied_to(const Work& work) const {
  const Options& options = *work.options;
  const Schema& schema = model_->schema;
  if (const auto intent = options.previous ? options.previous->intent : std::nullopt) {
    const bool is_allowed = work.allowed.empty() || work.allowed[*intent];
    if (is_allowed && (options.expect < 0 || schema.binding(*intent, options.expect)))
      return intent;
  }
  if (options.expect < 0) return std::nullopt;
  return answered_intent(schema, options.expect, work.allowed, work.scores.mixed);
}

// A message or a "no, thanks" needs all of its words. Any other reply loses its "no" or "and".
void Engine::prepare_reply(Work& work) const {
  const Options& options = *work.options;
  const Schema& schema = model_->schema;
  std::vector<int> asked{options.expect};
  if (options.expect < 0) asked = options.previous->open_slots(schema);
  const auto needs_all_words = [&](int intent) {
    const Binding* binding = asked.empty() ? nullptr : schema.binding(intent, asked[0]);
    if (!binding) return false;
    const Grammar& grammar = model_->parser.grammar();
    return binding->text || grammar.about(binding->concepts[0]).kind == ValueKind::kBoolean;
  };
  for (int intent = 0; intent <= schema.null_class(); ++intent)
    work.keeps_whole |= needs_all_words(intent);
  model_->seam_cues.find(work.analysis.utterance, work.seam_cues);
  const Roles roles = take_lead_in(work.analysis, work.seam_cues, work.courtesies);
  work.amends = roles & (kCorrecting | roles_of(CueRole::kRestating));
  work.adds = roles & kJoining;
}

void Engine::read_as_reply(Work& work, Scratch& scratch, Frame& frame) const {
  if (const auto intent = intent_replied_to(work))
    Replier(*this, work, scratch, frame, *intent).read();
}

// "Cancel it" may be what one of the intents is for; and "no" may be the answer.
void Engine::check_for_cancellation(Work& work, Frame& frame) const {
  const Command command =
      among_seams(work, frame.likeliest().value_or(model_->schema.null_class()));
  const Options& options = *work.options;
  const bool is_in_dialogue = options.expect >= 0 || (options.previous && options.previous->intent);
  if (!is_cancellation(command, is_in_dialogue)) return;
  const auto is_its_own = [&](int at) { return command.is_slight(at) || command.is_own(at); };
  if (frame.is_reply) {
    const bool is_value = std::ranges::all_of(
        work.fillings, [&](const Filling& one) { return command.is_matched(one); });
    const bool is_message =
        work.keeps_whole && !work.seam_cues.has(roles_of(CueRole::kCancel, CueRole::kHalt));
    if (is_value || is_message) return;
  } else if (frame.intent >= 0 && command.all_tokens(is_its_own)) {
    return;
  }
  frame.refuse(Reason::kCancelled);
  frame.is_reply = false;
  work.fillings.clear();
  work.unused.clear();
}

}  // namespace pyslu
