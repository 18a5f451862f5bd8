#include "templates/form_options.h"

#include "templates/names.h"

namespace pyslu {
namespace {

// One has one more letter at its end, as a plural has.
bool differ_in_number(std::u32string_view said, std::u32string_view listed) {
  constexpr size_t kShortest = 3;
  if (said.size() < listed.size()) std::swap(said, listed);
  return listed.size() >= kShortest && said.size() == listed.size() + 1 && said.starts_with(listed);
}

}  // namespace

const std::vector<Capture>& FormOptions::for_blank(uint32_t index, Naming naming) {
  const Blank& blank = judge_.templates.blank(index);
  if (!blank.is_preferred) naming = Naming::kWhole;
  const auto [place, is_new] = known_.try_emplace(4 * index + static_cast<uint32_t>(naming));
  std::vector<Capture>& options = place->second;
  if (!is_new) return options;
  if (naming == Naming::kWhole) {
    add_edges(blank, options);
    add_learned(blank, options);
  } else {
    add_loosely_named(blank, naming, options);
  }
  return options;
}

Capture FormOptions::capture(const Blank& blank, Span words, Capture::Kind kind) const {
  const Utterance& utterance = command_.analysis.utterance;
  return {.kind = kind,
          .begin = start_of(utterance, words.begin),
          .end = start_of(utterance, words.end),
          .symbol = blank.symbol,
          .slot = blank.slot};
}

bool FormOptions::is_part_of_a_number(Span words) const {
  return std::ranges::any_of(command_.analysis.chart.edges, [&](const Edge& edge) {
    return edge.symbol == command_.grammar.landmarks().number && edge.span.contains(words) &&
           edge.span != words;
  });
}

// Only the learner can tell where free text is, and which words are a misheard name.
void FormOptions::add_learned(const Blank& blank, std::vector<Capture>& out) const {
  const Utterance& utterance = command_.analysis.utterance;
  const Lexicon& lexicon = judge_.lexicon;
  for (const Filling& filling : command_.fillings) {
    if (filling.slot != blank.slot) continue;
    if (command_.grammar.is_free_text(blank.symbol)) {
      out.push_back(capture(blank, filling.span, Capture::Kind::kWords));
    } else if (lexicon.may_list(blank.symbol) && lexicon.has_declared(blank.symbol) &&
               !command_.analysis.chart.find(blank.symbol, filling.span)) {
      const std::string_view words = utterance.phrase(filling.span.begin, filling.span.end);
      const NearMatch near = near_.find(parser_, lexicon, blank.symbol, words);
      if (!near.is_certain) continue;
      for (ListValue value : values_called(parser_, lexicon, blank.symbol, near.values[0])) {
        Capture& corrected = out.emplace_back(capture(blank, filling.span, Capture::Kind::kListed));
        corrected.listed = value;
        corrected.is_corrected = true;
      }
    }
  }
}

// A name tells its slot by itself. A number or a time does not, and keeps the learner's.
void FormOptions::add_edges(const Blank& blank, std::vector<Capture>& out) const {
  const Chart& chart = command_.analysis.chart;
  for (const Edge& edge : chart.edges) {
    if (edge.symbol != blank.symbol || is_part_of_a_number(edge.span)) continue;
    if (const ListValue* listed = edge.from<ListValue>()) {
      const auto add = [&](ListValue value) {
        out.emplace_back(capture(blank, edge.span, Capture::Kind::kListed)).listed = value;
      };
      add(*listed);
      chart.for_each_rival(edge, add);
      continue;
    }
    const Filling* filling = command_.filling_at(edge.span.begin);
    if (!filling || (filling->slot == blank.slot && edge.span.contains(filling->span)))
      out.push_back(capture(blank, edge.span, Capture::Kind::kEdge));
  }
}

// Some of a value's words are a run of tokens that its spelling has.
void FormOptions::add_loosely_named(const Blank& blank, Naming naming,
                                    std::vector<Capture>& out) const {
  const Utterance& utterance = command_.analysis.utterance;
  const auto add = [&](ListValue value, Span words) {
    const auto says_it_in_full = [&](const Edge& edge) {
      return edge.symbol == blank.symbol && edge.span.overlaps(words);
    };
    if (std::ranges::any_of(command_.analysis.chart.edges, says_it_in_full)) return;
    Capture& named = out.emplace_back(capture(blank, words, Capture::Kind::kListed));
    named.listed = value;
    named.is_corrected = naming == Naming::kPartial;
  };
  for_each_spelling(parser_, judge_.lexicon, blank.symbol,
                    [&](ListValue value, const Utterance& name) {
                      if (naming == Naming::kImplied) return add(value, {});
                      const auto is_in_name = [&](int at) {
                        for (size_t i = 0; i < name.tokens.size() && !command_.is_slight(at); ++i) {
                          // "The lights" are no way to name the reading light.
                          const bool may_differ = !command_.is_own(at);
                          if (utterance.word(at) == name.word(i) ||
                              (may_differ && differ_in_number(utterance.word(at), name.word(i))))
                            return true;
                        }
                        return false;
                      };
                      for (int begin = 0; begin < command_.size(); ++begin) {
                        const int last = std::min<int>(command_.size(), begin + name.tokens.size());
                        for (int end = begin; end < last && is_in_name(end); ++end)
                          add(value, span_of(begin, end + 1));
                      }
                    });
}

}  // namespace pyslu
