#include "templates/handicaps.h"

namespace pyslu {
namespace {

// A name may also be part of a message, so an intent with free text keeps a better chance.
constexpr float kHandicap = 10, kFreeTextHandicap = 7;

// The listed values with a context whose words are nothing else, nor part of a longer value.
std::vector<Capture> named_things(const Command& command, const ProvisionJudge& judge) {
  const Chart& chart = command.analysis.chart;
  const Utterance& utterance = command.analysis.utterance;
  std::vector<Capture> things;
  for (const Edge& edge : chart.edges) {
    const ListValue* listed = edge.from<ListValue>();
    const auto is_rival = [&](const Edge& other) {
      return &other != &edge && other.span.contains(edge.span) && other.from<ListValue>();
    };
    if (!listed || std::ranges::any_of(chart.edges, is_rival)) continue;
    const auto add = [&](ListValue value) {
      const Capture thing{.kind = Capture::Kind::kListed,
                          .begin = start_of(utterance, edge.span.begin),
                          .end = start_of(utterance, edge.span.end),
                          .symbol = edge.symbol,
                          .slot = -1,
                          .listed = value};
      if (!judge.context_of(thing).empty()) things.push_back(thing);
    };
    add(*listed);
    chart.for_each_rival(edge, add);
  }
  return things;
}

// "Music" may be the name of a speaker, and still a word of any intent about music.
bool is_own_wording(const Command& command, const Capture& thing) {
  for (int at = thing.begin.token; at < thing.end.token; ++at) {
    if (!command.is_own(at)) return false;
  }
  return true;
}

float handicap_of(const Command& command, const ProvisionJudge& judge,
                  std::span<const Capture> things) {
  const Templates& templates = judge.templates;
  const auto is_own = [&](const Capture& thing) { return is_own_wording(command, thing); };
  if (!templates.is_strict(command.intent) || std::ranges::all_of(things, is_own)) return 0;
  float handicap = kHandicap;
  for (const Form& form : templates.forms(command.intent)) {
    for (uint32_t index : templates.blanks_of(form)) {
      const int32_t symbol = templates.blank(index).symbol;
      if (command.grammar.is_free_text(symbol)) handicap = kFreeTextHandicap;
      for (const Capture& thing : things) {
        if (thing.symbol == symbol && judge.may_allow(form.provisions, thing)) return 0;
      }
    }
  }
  return handicap;
}

}  // namespace

void find_handicaps(Command command, const ProvisionJudge& judge, std::vector<float>& out) {
  const std::vector<Capture> things = named_things(command, judge);
  out.clear();
  if (things.empty()) return;
  for (command.intent = 0; command.intent < command.schema.null_class(); ++command.intent)
    out.push_back(handicap_of(command, judge, things));
}

}  // namespace pyslu
