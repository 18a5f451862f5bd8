// List values added at run time, and saving a model that has them.
#include <unordered_map>
#include <unordered_set>

#include "engine/engine.h"
#include "model/utf8.h"
#include "names/list_builder.h"

namespace pyslu {
namespace {

// A slot's name stands for its list, since an inferred concept has no name that the user chose.
int find_list(const Model& model, std::string_view name) {
  const Grammar& grammar = model.parser.grammar();
  const auto is_list = [&](size_t symbol) {
    return symbol < grammar.visible_count() && grammar.about(symbol).kind == ValueKind::kText &&
           !grammar.is_free_text(symbol);
  };
  if (const auto symbol = grammar.names().find(name); symbol && is_list(*symbol)) return *symbol;
  if (const auto slot = model.schema.slots().find(name)) {
    for (int intent = 0; intent <= model.schema.null_class(); ++intent) {
      const Binding* binding = model.schema.binding(intent, *slot);
      if (!binding) continue;
      for (int32_t symbol : binding->concepts) {
        if (is_list(symbol)) return symbol;
      }
    }
  }
  size_t lists = 0;
  while (is_list(lists)) ++lists;
  throw InputError(quote(name) +
                   " is not a concept or slot that takes listed values; the model has: " +
                   grammar.names().summary(lists));
}

// A network keeps the commonest words of its examples as text, and those may be replaced names.
void forget_words(const Model& model, std::span<const std::string_view> texts, Tensors& out) {
  if (texts.empty() || !model.file->has(tensor::network::shape)) return;
  const Strings frequent(*model.file, tensor::input::frequent);
  std::vector<std::string_view> words;
  std::unordered_map<std::string_view, size_t> places;
  for (size_t i = 0; i < frequent.size(); ++i) places.emplace(words.emplace_back(frequent[i]), i);
  Utterance utterance;
  for (std::string_view text : texts) {
    model.parser.tokenizer().tokenize(text, utterance);
    for (size_t i = 0; i < utterance.tokens.size(); ++i) {
      const auto place = places.find(encode_utf8(utterance.word(i)));
      if (place != places.end()) words[place->second] = "";
    }
  }
  Strings::write(tensor::input::frequent, words, out);
}

// So may the examples that a cascade keeps.
void forget_examples(const Model& model, std::span<const std::string_view> texts, Tensors& out) {
  if (texts.empty() || !model.cascade) return;
  Utterance utterance;
  std::unordered_set<Key> names;
  size_t longest = 0;
  for (std::string_view text : texts) {
    model.parser.tokenizer().tokenize(text, utterance);
    names.insert(utterance.phrase_key(0, utterance.tokens.size()));
    longest = std::max(longest, utterance.tokens.size());
  }
  const auto has_no_name = [&](std::string_view example) {
    model.parser.tokenizer().tokenize(example, utterance);
    const size_t size = utterance.tokens.size();
    for (size_t begin = 0; begin < size; ++begin) {
      for (size_t end = begin + 1; end <= std::min(size, begin + longest); ++end) {
        if (names.contains(utterance.phrase_key(begin, end))) return false;
      }
    }
    return true;
  };
  model.cascade->examples.save(has_no_name, out);
}

}  // namespace

Engine Engine::with_values(std::span<const ValueList> lists, bool replace) const {
  WordListBuilder builder(model_->parser);
  for (const ValueList& list : lists) {
    const int symbol = find_list(*model_, list.concept_name);
    if (replace) builder.replace(symbol);
    size_t first = 0;
    for (size_t i = 0; i < list.sizes.size(); ++i) {
      const uint32_t size = list.sizes[i];
      NewValue value{std::span(list.spellings).subspan(first, size)};
      if (i < list.flags.size()) value.flags |= list.flags[i];
      if (i < list.contexts.size()) value.context = list.contexts[i];
      if (size <= (value.flags & SpellingFlag::kUnspoken ? 1 : 0))
        throw InputError("a value of " + quote(list.concept_name) + " has no spelling");
      builder.add(symbol, value);
      first += size;
    }
  }
  Engine engine = *this;
  engine.lexicon_ = with_list(model_->parser, lexicon_, builder.build());
  return engine;
}

std::string Engine::serialize() const {
  Tensors tensors;
  model_->file->copy("", "", tensors);
  std::vector<std::string_view> replaced;
  without_replaced(model_->parser, lexicon_, replaced).save(tensors);
  forget_words(*model_, replaced, tensors);
  forget_examples(*model_, replaced, tensors);
  return write_model(tensors);
}

}  // namespace pyslu
