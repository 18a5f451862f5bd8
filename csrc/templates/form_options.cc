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

// Values with the same context and the same words in the utterance fit a form alike. A few of them
// are enough to show that it is ambiguous, and to offer as candidates.
class Likes {
 public:
  bool admit(const Lexicon& lexicon, ListValue value, uint64_t echoes) {
    constexpr size_t kEnough = 3;
    const WordList& list = lexicon.lists()[value.list];
    std::vector<std::string_view>& known = known_[{list.context(value.spelling), echoes}];
    const std::string_view text = list.canonical_text(value.spelling);
    if (known.size() == kEnough) return false;
    if (!std::ranges::count(known, text)) known.push_back(text);
    return true;
  }

 private:
  std::map<std::pair<std::string_view, uint64_t>, std::vector<std::string_view>> known_;
};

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
  } else if (naming == Naming::kPartial) {
    add_partly_named(blank, options);
  } else {
    add_implied(blank, options);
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

// A bit for each token that the name has.
uint64_t FormOptions::echoes_of(const Utterance& name) const {
  const Utterance& utterance = command_.analysis.utterance;
  uint64_t echoes = 0;
  for (int at = 0; at < command_.size(); ++at) {
    for (size_t i = 0; i < name.tokens.size(); ++i) {
      // "The lights" are no way to name the reading light.
      const bool is_same =
          command_.key(at) == name.tokens[i].key ||
          (differ_in_number(utterance.word(at), name.word(i)) && !command_.is_own(at));
      if (is_same && !command_.is_slight(at)) echoes |= uint64_t{1} << at;
    }
  }
  return echoes;
}

// Whether a form has a blank for the concept beside this one, as it may for an area and a name.
bool FormOptions::goes_with(const Blank& blank, int32_t symbol) const {
  const Templates& templates = judge_.templates;
  return std::ranges::any_of(templates.forms(command_.intent), [&](const Form& form) {
    const auto has = [&](int32_t wanted) {
      return std::ranges::any_of(templates.blanks_of(form), [&](uint32_t index) {
        return templates.blank(index).symbol == wanted;
      });
    };
    return has(blank.symbol) && has(symbol);
  });
}

// Some of a value's words are a run of tokens that its spelling has, and that are no whole value:
// "the kitchen" does not name the kitchen light.
void FormOptions::add_partly_named(const Blank& blank, std::vector<Capture>& out) const {
  const auto is_said_in_full = [&](Span words) {
    return std::ranges::any_of(command_.analysis.chart.edges, [&](const Edge& edge) {
      return edge.symbol == blank.symbol
                 ? edge.span.overlaps(words)
                 : edge.span.contains(words) && goes_with(blank, edge.symbol);
    });
  };
  // The "back" of "turn it back on" names no back door.
  const auto has_its_own_meaning = [&](int at) {
    using enum CueRole;
    return command_.has_role(at, roles_of(kAlso, kDirection, kUniversal, kPronoun)) ||
           (at == 0 && command_.has_role(at, roles_of(kVerb)));
  };
  Likes likes;
  const auto add_runs = [&](ListValue value, const Utterance& name) {
    const uint64_t echoes = echoes_of(name);
    if (!echoes || !likes.admit(judge_.lexicon, value, echoes)) return;
    for (int begin = 0; begin < command_.size(); ++begin) {
      const int last = std::min<int>(command_.size(), begin + name.tokens.size());
      for (int end = begin; end < last && echoes >> end & 1; ++end) {
        if (is_said_in_full(span_of(begin, end + 1))) break;
        if (end == begin && has_its_own_meaning(begin)) continue;
        Capture& named =
            out.emplace_back(capture(blank, span_of(begin, end + 1), Capture::Kind::kListed));
        named.listed = value;
        named.is_corrected = true;
        named.echoes = echoes;
      }
    }
  };
  Utterance name;
  for (ListValue value : all_spellings(judge_.lexicon, blank.symbol)) {
    parser_.tokenizer().tokenize(judge_.lexicon.lists()[value.list].text(value.spelling), name);
    add_runs(value, name);
  }
}

// Nothing is implied where a name is said.
void FormOptions::add_implied(const Blank& blank, std::vector<Capture>& out) const {
  if (std::ranges::count(command_.analysis.chart.edges, blank.symbol, &Edge::symbol)) return;
  Likes likes;
  for (ListValue value : all_spellings(judge_.lexicon, blank.symbol)) {
    if (likes.admit(judge_.lexicon, value, 0))
      out.emplace_back(capture(blank, {}, Capture::Kind::kListed)).listed = value;
  }
}

}  // namespace pyslu
