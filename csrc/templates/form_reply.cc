#include "templates/form_reply.h"

#include "templates/names.h"

namespace pyslu {
namespace {

// What tells "lock it" from "turn it on": the fixed slots, and what the values are required to be.
std::vector<std::string_view> purpose_of(const Templates& templates, int provisions) {
  std::vector<std::string_view> texts;
  for (const Provision& provision : templates.provisions(provisions)) {
    if (provision.kind == ProvisionKind::kFromContext) continue;
    for (int i = 0; i < provision.count; ++i)
      texts.push_back(templates.texts()[provision.first + i]);
  }
  return texts;
}

bool has_blanks_for(const Templates& templates, const Form& form, std::span<const Capture> said) {
  const auto is_said = [&](uint32_t index) {
    const Blank& blank = templates.blank(index);
    return std::ranges::any_of(said, [&](const Capture& capture) {
      return capture.slot == blank.slot && capture.symbol == blank.symbol;
    });
  };
  return std::ssize(said) == form.count && std::ranges::all_of(templates.blanks_of(form), is_said);
}

// Tries each namesake of one value at a time.
bool may_hold(const ProvisionJudge& judge, const Form& form, std::vector<Capture>& said,
              const std::vector<std::vector<ListValue>>& namesakes) {
  for (size_t i = 0; i < said.size(); ++i) {
    for (ListValue value : namesakes[i]) {
      said[i].listed = value;
      if (judge.hold(form.provisions, said)) return true;
    }
  }
  return judge.hold(form.provisions, said);
}

}  // namespace

bool refit_reply(const ChartParser& parser, const ProvisionJudge& judge, int intent, int earlier,
                 Frame& frame) {
  const Templates& templates = judge.templates;
  const bool is_known = static_cast<size_t>(earlier) < templates.rows().size();
  const auto purpose = is_known ? purpose_of(templates, templates.rows()[earlier].provisions)
                                : std::vector<std::string_view>();
  std::erase_if(frame.slots, is_provided);
  std::vector<Capture> said;
  std::vector<std::vector<ListValue>> namesakes;
  for (const Slot& slot : frame.slots) {
    said.push_back({Capture::Kind::kListed, false, {}, {}, slot.symbol, slot.slot});
    namesakes.push_back(values_called(parser, judge.lexicon, slot.symbol, slot.value.text));
    if (!namesakes.back().empty()) said.back().listed = namesakes.back()[0];
  }

  const Form* best = nullptr;
  for (const Form& form : templates.forms(intent)) {
    if (!has_blanks_for(templates, form, said) || purpose_of(templates, form.provisions) != purpose)
      continue;
    const bool is_same = is_known && form.provisions == templates.rows()[earlier].provisions;
    if ((!best || is_same) && may_hold(judge, form, said, namesakes)) best = &form;
  }
  if (!best) return false;
  judge.add_slots(best->provisions, said, frame.slots);
  frame.template_number = best->source;
  return true;
}

}  // namespace pyslu
