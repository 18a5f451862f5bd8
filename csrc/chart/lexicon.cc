#include "chart/lexicon.h"

namespace pyslu {

Layer::Layer(std::shared_ptr<const ModelFile> file, std::string prefix, size_t concept_count)
    : file_(std::move(file)),
      prefix_(std::move(prefix)),
      texts_(*file_, prefix_ + "texts"),
      spellings_(file_->array<Spelling>(prefix_ + "spellings", texts_.size())),
      postings_(file_->array<uint32_t>(prefix_ + "postings")),
      trie_(*file_, prefix_ + "trie", 2 * (postings_.size() + 1)),
      near_entries_(file_->array<uint32_t>(prefix_ + "near_entries")),
      near_offsets_(file_->offsets(prefix_ + "near_offsets", near_entries_.size())),
      replaces_(file_->array<uint16_t>(prefix_ + "replaces")) {
  bool valid = near_offsets_.size() >= 2 && (postings_.empty() || !(postings_.back() & 1));
  for (const Spelling& item : spellings_) {
    valid &= item.canonical < size() && item.symbol < concept_count;
  }
  size_t chain = 0;
  for (uint32_t posting : postings_) {
    chain = posting & 1 ? chain + 1 : 0;
    valid &= posting / 2 < size() && chain < concept_count;
  }
  for (uint32_t entry : near_entries_) valid &= (entry & 0xFFFFFF) < size();
  for (uint16_t symbol : replaces_) valid &= symbol < concept_count;
  require(valid, "list values");
}

Lexicon::Lexicon(std::vector<Layer> layers, size_t concept_count)
    : layers_(std::move(layers)), first_layer_(concept_count) {
  for (size_t layer = 0; layer < layers_.size(); ++layer) {
    for (uint16_t symbol : layers_[layer].replaces()) first_layer_[symbol] = layer;
  }
}

Lexicon Lexicon::load(const std::shared_ptr<const ModelFile>& file, size_t concept_count) {
  std::vector<Layer> layers;
  while (layers.size() < kMaxLayers && file->has(prefix(layers.size()) + "trie")) {
    layers.emplace_back(file, prefix(layers.size()), concept_count);
  }
  return {std::move(layers), concept_count};
}

void Lexicon::save(Tensors& out) const {
  std::erase_if(out, [](const auto& named) { return named.first.starts_with("lists."); });
  for (size_t layer = 0; layer < layers_.size(); ++layer) layers_[layer].copy(prefix(layer), out);
}

}  // namespace pyslu
