#include "templates/forms.h"

#include "templates/form_wording.h"

namespace pyslu {
namespace {

// What a word in a blank adds to a fit, and what it adds that a thing is named.
constexpr int kValueScore = 8, kFreeWordScore = 3, kThingScore = 4;
constexpr int kMostTries = 20'000, kWordsInATry = 32;  // a try is about so many looks at a word

class FormFitter {
 public:
  FormFitter(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
             std::span<const Span> settled, NearMatcher& near, Match& best)
      : command_(command),
        judge_(judge),
        templates_(judge.templates),
        forms_(templates_.forms(command.intent)),
        options_(command, parser, judge, near),
        wording_(command, judge),
        is_taken_(command.size()),
        best_(best) {
    for (Span span : settled) take(span, true);
  }

  // Unless it `is_lenient`, a form must know every word.
  Reason fit(bool is_lenient) {
    is_lenient_ = is_lenient;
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

  int score_of_captures() const {
    int score = 0;
    for (const Capture& capture : captures_) {
      const int size = capture.end.token - capture.begin.token;
      score += size * (capture.kind == Capture::Kind::kWords ? kFreeWordScore : kValueScore);
      score += judge_.context_of(capture).empty() ? 0 : kThingScore;
    }
    return score;
  }

  void consider(const Form& form) {
    if (!judge_.hold(form.provisions, captures_)) return;
    tries_ += forms_.size() * command_.size() / kWordsInATry;
    const std::optional<int> rest =
        wording_.weigh({form, captures_, is_taken_, naming_, is_lenient_});
    const int score = rest.value_or(0) + score_of_captures();
    if (!rest || score < best_score_) return;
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
  const FormWording wording_;
  std::vector<uint8_t> is_taken_;  // for each token
  std::vector<Capture> captures_;
  Naming naming_ = Naming::kWhole;
  Match& best_;
  int best_score_ = -1, tries_ = 0;
  bool is_lenient_ = false, is_tied_ = false;
};

}  // namespace

Reason fit_form(const Command& command, const ChartParser& parser, const ProvisionJudge& judge,
                std::span<const Span> settled, bool is_sure, NearMatcher& near, Match& out) {
  if (command.size() > kMaxFittedTokens) return Reason::kUnsure;
  FormFitter fitter(command, parser, judge, settled, near, out);
  const Reason reason = fitter.fit(false);
  return reason == Reason::kUnsure && is_sure ? fitter.fit(true) : reason;
}

}  // namespace pyslu
