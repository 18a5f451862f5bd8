#include "chart/layer_builder.h"

#include <algorithm>
#include <numeric>

#include "chart/near.h"

namespace pyslu {

void LayerBuilder::add(int symbol, std::span<const std::string_view> spellings, bool declared) {
  if (spellings_.size() + spellings.size() > kMaxValues) {
    throw InputError("more list values than the limit of " + std::to_string(kMaxValues));
  }
  const uint32_t canonical = spellings_.size();
  for (std::string_view text : spellings) {
    index(symbol, text, declared);
    texts_.push_back(text);
    spellings_.push_back({canonical, static_cast<uint16_t>(symbol), declared});
  }
}

void LayerBuilder::index(int symbol, std::string_view text, bool declared) {
  Utterance& utterance = analysis_.utterance;
  parser_.tokenizer().tokenize(text, utterance);
  const std::vector<Token>& tokens = utterance.tokens;
  if (tokens.empty()) throw InputError("the value " + quote(text) + " has no word in it");
  if (tokens.size() > kMaxValueTokens) {
    throw InputError("the value " + quote(text) + " is longer than the limit of " +
                     std::to_string(kMaxValueTokens) + " tokens");
  }
  insert(false, false);
  if (std::any_of(tokens.begin(), tokens.end(), [](const Token& t) { return t.joined_count; })) {
    insert(true, false);
  }
  if (!declared) return;

  const Grammar& grammar = parser_.grammar();
  if (std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
        const int32_t word = grammar.word(token.key);
        return word >= 0 && !grammar.arcs(Grammar::kBuiltins, word).empty();
      })) {
    parser_.parse({}, analysis_);
    const Chart& chart = analysis_.chart;
    if (std::any_of(chart.found.begin(), chart.found.end(), [&](uint32_t i) {
          return chart.edges[i].symbol == grammar.landmarks().number;
        })) {
      insert(false, true);
    }
  }
  parser_.tokenizer().sounds(utterance, sounds_);
  for (Key key : near_keys(symbol, sounds_, sounds_.size())) near_.emplace_back(key, texts_.size());
}

// Besides its plain tokens, a value is entered as "captains cabin" and as "valve 3".
void LayerBuilder::insert(bool joined, bool in_digits) {
  const std::vector<Token>& tokens = analysis_.utterance.tokens;
  const Chart& chart = analysis_.chart;
  Key key = 0;
  for (size_t at = 0; at < tokens.size();) {
    Key word = tokens[at].key;
    size_t end = at + 1;
    if (joined && tokens[at].joined_count) {
      word = tokens[at].joined;
      end = at + tokens[at].joined_count;
    }
    if (in_digits && tokens[at].kind != CharClass::kDigit) {
      for (const Edge& edge : chart.starting_at(at)) {
        if (edge.symbol != parser_.grammar().landmarks().number) continue;
        if (edge.source != Edge::kBuiltin || edge.span.end < end) continue;
        if (const Key digits = digits_key(chart.records[edge.payload][kN])) {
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

void LayerBuilder::write_trie(const std::string& prefix, Tensors& out) const {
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
    int32_t rival = node.last_link;
    while (rival >= 0 && spellings_[links[rival].spelling].symbol != spellings_[spelling].symbol) {
      rival = links[rival].previous;
    }
    if (rival >= 0) continue;
    links.push_back({spelling, node.last_link});
    node.last_link = links.size() - 1;
  }

  TableBuilder trie(nodes.size(), 0.7);
  std::vector<uint32_t> postings;
  for (const Node& node : nodes) {
    trie.add(node.key, (node.last_link < 0 ? 0 : postings.size() + 1) * 2 + node.continues);
    for (int32_t link = node.last_link; link >= 0; link = links[link].previous) {
      postings.push_back(links[link].spelling * 2 + (links[link].previous >= 0));
    }
  }
  out[prefix + "trie"] = trie.tensor();
  out[prefix + "postings"] = tensor_of(postings);
}

void LayerBuilder::write_near_index(const std::string& prefix, Tensors& out) const {
  const size_t buckets = near_.size() / 4 + 1;
  std::vector<uint32_t> offsets(buckets + 1), entries(near_.size());
  for (const auto& [key, spelling] : near_) ++offsets[Layer::near_bucket(key, buckets)];
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  for (const auto& [key, spelling] : near_) {
    entries[--offsets[Layer::near_bucket(key, buckets)]] = key >> 56 << 24 | spelling;
  }
  out[prefix + "near_offsets"] = tensor_of(offsets);
  out[prefix + "near_entries"] = tensor_of(entries);
}

Tensors LayerBuilder::tensors(const std::string& prefix) const {
  Tensors out;
  Strings::write(prefix + "texts", texts_, out);
  out[prefix + "spellings"] = tensor_of(spellings_);
  out[prefix + "replaces"] = tensor_of(replaces_);
  write_trie(prefix, out);
  write_near_index(prefix, out);
  return out;
}

Layer LayerBuilder::layer() const {
  return {ModelFile::from_bytes(write_model(tensors(""))), "", parser_.grammar().visible_count()};
}

Lexicon with_layer(const ChartParser& parser, const Lexicon& lexicon, Layer layer) {
  const size_t concept_count = parser.grammar().visible_count();
  std::vector<Layer> layers = lexicon.layers();
  layers.push_back(std::move(layer));
  if (layers.size() <= kMaxLayers) return {std::move(layers), concept_count};

  const Lexicon all(layers, concept_count);
  const auto pair_size = [&](size_t i) { return layers[i].size() + layers[i + 1].size(); };
  size_t first = 0;
  for (size_t i = 1; i + 1 < layers.size(); ++i) {
    if (pair_size(i) <= pair_size(first)) first = i;
  }
  LayerBuilder builder(parser);
  std::vector<std::string_view> spellings;
  for (size_t i : {first, first + 1}) {
    const Layer& old = layers[i];
    for (size_t symbol = 0; symbol < concept_count; ++symbol) {
      if (std::ranges::count(old.replaces(), symbol)) builder.replace(symbol);
    }
    for (size_t k = 0; k < old.size(); ++k) {
      spellings.push_back(old.text(k));
      const Spelling& about = old.spelling(k);
      if (k + 1 < old.size() && old.spelling(k + 1).canonical == about.canonical) continue;
      if (all.is_live(i, about.symbol)) builder.add(about.symbol, spellings, about.declared);
      spellings.clear();
    }
  }
  layers[first] = builder.layer();
  layers.erase(layers.begin() + first + 1);
  return {std::move(layers), concept_count};
}

}  // namespace pyslu
