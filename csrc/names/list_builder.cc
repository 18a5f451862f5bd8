#include "names/list_builder.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "chart/list_matcher.h"

namespace pyslu {
namespace {

// The first of the two neighbouring lists that hold the fewest values.
size_t smallest_pair(const std::vector<WordList>& lists) {
  const auto pair_size = [&](size_t i) { return lists[i].size() + lists[i + 1].size(); };
  size_t first = 0;
  for (size_t i = 1; i + 1 < lists.size(); ++i) {
    if (pair_size(i) <= pair_size(first)) first = i;
  }
  return first;
}

// Adds what one of the lexicon's lists replaces, and those of its values that still count.
void copy_list(const Lexicon& lexicon, size_t number, WordListBuilder& builder) {
  const WordList& list = lexicon.lists()[number];
  for (uint16_t symbol : std::set(list.replaces().begin(), list.replaces().end()))
    builder.replace(symbol);
  std::vector<std::string_view> spellings;
  for (size_t i = 0; i < list.size(); ++i) {
    spellings.push_back(list.text(i));
    const Spelling& about = list.spelling(i);
    const bool has_more = i + 1 < list.size() && list.spelling(i + 1).canonical == about.canonical;
    if (has_more) continue;
    if (lexicon.is_live(number, about.symbol))
      builder.add(about.symbol, {spellings, about.flags, list.context(i)});
    spellings.clear();
  }
}

}  // namespace

void WordListBuilder::add(int symbol, const NewValue& value) {
  if (spellings_.size() + value.spellings.size() > kMaxValues) {
    throw InputError("more list values than the limit of " + std::to_string(kMaxValues));
  }
  const uint32_t canonical = spellings_.size();
  for (std::string_view text : value.spellings) {
    if (spellings_.size() > canonical || !(value.flags & SpellingFlag::kUnspoken))
      index(symbol, text, value.flags);
    if (!value.context.empty()) {
      contexts_.resize(texts_.size());
      contexts_.push_back(value.context);
    }
    texts_.push_back(text);
    spellings_.push_back({canonical, static_cast<uint16_t>(symbol), value.flags});
  }
}

void WordListBuilder::index(int symbol, std::string_view text, uint16_t flags) {
  Utterance& utterance = analysis_.utterance;
  parser_.tokenizer().tokenize(text, utterance);
  const std::vector<Token>& tokens = utterance.tokens;
  if (tokens.empty()) throw InputError("the value " + quote(text) + " has no word in it");
  if (tokens.size() > kMaxValueTokens) {
    throw InputError("the value " + quote(text) + " is longer than the limit of " +
                     std::to_string(kMaxValueTokens) + " tokens");
  }
  insert(Form::kPlain);
  if (std::ranges::any_of(tokens, &Token::joined_count)) insert(Form::kJoined);
  if (!(flags & SpellingFlag::kDeclared)) return;

  if (has_number()) insert(Form::kInDigits);
  if (flags & SpellingFlag::kUnspoken) return;  // a near match gives a spelling
  name_.read(parser_.sounds(), utterance);
  near_.emplace_back(sound_key(symbol, name_.sounds), texts_.size());
  for (Key key : near_keys(symbol, name_.letters, name_.letters.size()))
    near_.emplace_back(key, texts_.size());
}

// Whether the value holds a number. If so, its chart is left in the analysis.
bool WordListBuilder::has_number() {
  const Grammar& grammar = parser_.grammar();
  const auto opens_builtin = [&](const Token& token) {
    const int32_t word = grammar.word(token.key);
    return word >= 0 && !grammar.arcs(Root::kBuiltins, word).empty();
  };
  if (parser_.numerals().is_empty() &&
      std::ranges::none_of(analysis_.utterance.tokens, opens_builtin))
    return false;
  parser_.parse({}, analysis_);
  const Chart& chart = analysis_.chart;
  const auto is_number = [&](uint32_t i) {
    return chart.edges[i].symbol == grammar.landmarks().number;
  };
  return std::ranges::any_of(chart.found, is_number);
}

void WordListBuilder::insert(Form form) {
  const std::vector<Token>& tokens = analysis_.utterance.tokens;
  const Chart& chart = analysis_.chart;
  Key key = 0;
  for (size_t at = 0; at < tokens.size();) {
    Key word = tokens[at].key;
    size_t end = at + 1;
    if (form == Form::kJoined && tokens[at].joined_count) {
      word = tokens[at].joined;
      end = at + tokens[at].joined_count;
    }
    if (form == Form::kInDigits && tokens[at].kind != CharClass::kDigit) {
      for (const Edge& edge : chart.starting_at(at)) {
        if (edge.symbol != parser_.grammar().landmarks().number) continue;
        const Record* record = chart.record_of(edge);
        if (!record || edge.span.end < end) continue;
        if (const Key digits = digits_key((*record)[kN])) {
          word = digits;
          end = edge.span.end;
        }
      }
    }
    key = combine(key, word);
    at = end;
    prefixes_.push_back({key, at == tokens.size() ? static_cast<int32_t>(texts_.size()) : -1});
  }
}

// For two spellings of one concept that have the same tokens: whether the later gives another
// value.
bool WordListBuilder::adds_to(uint32_t later, uint32_t earlier) const {
  const Spelling &mine = spellings_[later], &theirs = spellings_[earlier];
  const auto context = [&](uint32_t i) { return i < contexts_.size() ? contexts_[i] : ""; };
  return mine.flags & SpellingFlag::kDeclared &&
         (texts_[mine.canonical] != texts_[theirs.canonical] || context(later) != context(earlier));
}

void WordListBuilder::write_trie(std::string_view section, Tensors& out) const {
  struct Node {
    Key key;
    int32_t last_link = -1;
    bool continues = false;
  };
  struct Link {
    int32_t spelling, previous;
  };
  std::vector<Node> nodes;
  std::vector<Link> links;
  TableBuilder numbering(prefixes_.size(), 0.4);
  for (const auto& [key, spelling] : prefixes_) {
    uint32_t index = numbering.find(key);
    if (index == Table::kAbsent) {
      numbering.add(key, index = nodes.size());
      nodes.push_back({key});
    }
    Node& node = nodes[index];
    if (spelling < 0) {
      node.continues = true;
      continue;
    }
    size_t rivals = 0;
    bool is_new = true;
    for (int32_t link = node.last_link; link >= 0; link = links[link].previous) {
      if (spellings_[links[link].spelling].symbol != spellings_[spelling].symbol) continue;
      is_new &= adds_to(spelling, links[link].spelling);
      ++rivals;
    }
    if (!is_new || rivals == kMaxNamesakes) continue;
    links.push_back({spelling, node.last_link});
    node.last_link = links.size() - 1;
  }

  TableBuilder trie(nodes.size(), 0.7);
  std::vector<uint32_t> postings;
  for (const Node& node : nodes) {
    const size_t first_posting = node.last_link < 0 ? 0 : postings.size() + 1;
    trie.add(node.key, first_posting * 2 + node.continues);
    for (int32_t link = node.last_link; link >= 0; link = links[link].previous) {
      postings.push_back(links[link].spelling * 2 + (links[link].previous >= 0));
    }
  }
  put(tensor::lists::trie.under(section), trie.cells(), out);
  put(tensor::lists::postings.under(section), postings, out);
}

void WordListBuilder::write_near_index(std::string_view section, Tensors& out) const {
  const size_t buckets = near_.size() / 4 + 1;
  std::vector<uint32_t> offsets(buckets + 1), entries(near_.size());
  for (const auto& [key, spelling] : near_) ++offsets[WordList::near_bucket(key, buckets)];
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  for (const auto& [key, spelling] : near_) {
    entries[--offsets[WordList::near_bucket(key, buckets)]] = WordList::near_entry(key, spelling);
  }
  put(tensor::lists::near_offsets.under(section), offsets, out);
  put(tensor::lists::near_entries.under(section), entries, out);
}

Tensors WordListBuilder::tensors() const {
  const std::string section = WordList::section(0);
  Tensors out;
  Strings::write(tensor::lists::texts.under(section), texts_, out);
  std::vector<std::string_view> contexts = contexts_;
  if (!contexts.empty()) contexts.resize(texts_.size());
  Strings::write(tensor::lists::contexts.under(section), contexts, out);
  put(tensor::lists::spellings.under(section), spellings_, out);
  put(tensor::lists::replaces.under(section), replaces_, out);
  write_trie(section, out);
  write_near_index(section, out);
  return out;
}

WordList WordListBuilder::build() const {
  return {ModelFile::from_bytes(write_model(tensors())), 0, parser_.grammar().visible_count()};
}

[[gnu::cold]] Lexicon without_replaced(const ChartParser& parser, const Lexicon& lexicon,
                                       std::vector<std::string_view>& replaced) {
  std::vector<WordList> lists = lexicon.lists();
  for (size_t number = 0; number < lists.size(); ++number) {
    const WordList& list = lexicon.lists()[number];
    const size_t before = replaced.size();
    for (size_t i = 0; i < list.size(); ++i) {
      if (!lexicon.is_live(number, list.spelling(i).symbol)) replaced.push_back(list.text(i));
    }
    if (replaced.size() == before) continue;
    WordListBuilder rest(parser);
    copy_list(lexicon, number, rest);
    lists[number] = rest.build();
  }
  return {std::move(lists), parser.grammar().visible_count()};
}

[[gnu::cold]] Lexicon with_list(const ChartParser& parser, const Lexicon& lexicon, WordList list) {
  const size_t concept_count = parser.grammar().visible_count();
  std::vector<WordList> lists = lexicon.lists();
  lists.push_back(std::move(list));
  if (lists.size() > kMaxWordLists) {
    const Lexicon all(lists, concept_count);
    const size_t first = smallest_pair(lists);
    WordListBuilder merged(parser);
    copy_list(all, first, merged);
    copy_list(all, first + 1, merged);
    lists[first] = merged.build();
    lists.erase(lists.begin() + first + 1);
  }
  return {std::move(lists), concept_count};
}

}  // namespace pyslu
