#include "encoder/encoder.h"

#include <algorithm>

namespace pyslu {
namespace {

EncoderShape checked(EncoderShape shape) {
  constexpr int kMaxLayers = 48;
  const auto is_within = [](int size, int most) { return size > 0 && size <= most; };
  require(is_within(shape.width, kMaxWidth) && is_within(shape.heads, kMaxWidth / kPanel) &&
              is_within(shape.head_width, kMaxWidth) && shape.head_width % kPanel == 0 &&
              is_within(shape.layers, kMaxLayers),
          "encoder shape");
  return shape;
}

std::string in_layer(GroupName part, size_t index) {
  return part.under(part.numbered(index)).full();
}

}  // namespace

Encoder::Layer::Layer(const ModelFile& file, size_t index, EncoderShape shape,
                      const Kernels& kernels)
    : attend(file, in_layer(tensor::layers::attend, index), padded(shape.width), kernels),
      merge(file, in_layer(tensor::layers::merge, index), shape.heads * shape.head_width, kernels),
      expand(file, in_layer(tensor::layers::expand, index), padded(shape.width), kernels),
      contract(file, in_layer(tensor::layers::contract, index), expand.outputs(), kernels),
      first_norm(
          load_affine(file, in_layer(tensor::layers::first_norm, index), padded(shape.width))),
      second_norm(
          load_affine(file, in_layer(tensor::layers::second_norm, index), padded(shape.width))) {
  require(attend.outputs() == 3 * shape.heads * shape.head_width &&
              merge.outputs() == padded(shape.width) && contract.outputs() == padded(shape.width),
          "encoder layer");
}

[[gnu::cold]] Encoder::Encoder(const ModelFile& file, size_t piece_count, const Kernels& kernels)
    : kernels_(kernels),
      shape_(checked(file.scalar(tensor::encoder::shape))),
      epsilon_(file.scalar(tensor::encoder::epsilon)),
      piece_vectors_(file.array(tensor::encoder::piece_vectors, piece_count * width() / 2)),
      position_vectors_(
          file.array(tensor::encoder::position_vectors, kMaxSentencePieces * width())),
      piece_scales_(file.array(tensor::encoder::piece_scales, piece_count)),
      position_scales_(file.array(tensor::encoder::position_scales, kMaxSentencePieces)),
      end_vectors_(file.array(tensor::encoder::end_vectors, 2 * width())),
      heads_{shape_.heads, shape_.head_width, kMaxSentencePieces,
             file.array(tensor::encoder::distance_biases, shape_.heads * 2 * kMaxSentencePieces)
                 .data()},
      norm_(load_affine(file, tensor::encoder::norm.full(), width())) {
  for (int i = 0; i < shape_.layers; ++i) layers_.emplace_back(file, i, shape_, kernels);
}

const float* Encoder::run(std::span<const Sentence> sentences, Scratch& scratch) const {
  int rows = 0;
  for (const Sentence& sentence : sentences) rows += sentence.pieces.size();
  float* state = scratch.states.take(rows * width());
  scratch.change.take(rows * width());
  for (const Sentence& sentence : sentences) {
    for (size_t at = 0; at < sentence.pieces.size(); ++at, state += width())
      embed(sentence.pieces[at].number, at, state);
  }
  for (const Layer& layer : layers_) {
    attend(layer, sentences, rows, scratch);
    add_change(layer.first_norm, rows, scratch);
    feed_forward(layer, rows, scratch);
    add_change(layer.second_norm, rows, scratch);
  }
  return scratch.states.data();
}

void Encoder::embed(uint32_t piece, size_t position, float* state) const {
  std::fill_n(state, width(), 0.0f);
  float vector[kMaxWidth];
  if (piece <= SpecialPiece::kEnd) {
    std::copy_n(&end_vectors_[piece * width()], width(), vector);
  } else {
    std::fill_n(vector, width(), 0.0f);
    kernels_.add_nibbles(&piece_vectors_[size_t{piece} * width() / 2], width(),
                         piece_scales_[piece], vector);
  }
  kernels_.add_bytes(&position_vectors_[position * width()], width(), position_scales_[position],
                     state);
  std::fill(vector + shape_.width, vector + width(), 0.0f);  // no level of four bits is 0
  kernels_.add_and_normalize(vector, shape_.width, norm_, epsilon_, state);
}

void Encoder::attend(const Layer& layer, std::span<const Sentence> sentences, int rows,
                     Scratch& scratch) const {
  const int inner = heads_.count * heads_.head_width;
  float* projected = scratch.projected.take(rows * 3 * inner);
  float* work = scratch.attention.take((kMaxSentencePieces + heads_.head_width) * kPanel);
  float* context = scratch.context.take(rows * inner);
  layer.attend.apply(scratch.states.data(), rows, scratch.linear, projected);
  int first = 0;
  for (const Sentence& sentence : sentences) {
    const int count = sentence.pieces.size();
    kernels_.self_attention(heads_, projected + first * 3 * inner, count, work,
                            context + first * inner);
    first += count;
  }
  layer.merge.apply(context, rows, scratch.linear, scratch.change.data());
}

void Encoder::feed_forward(const Layer& layer, int rows, Scratch& scratch) const {
  const int size = rows * layer.expand.outputs();
  float* inner = scratch.projected.take(size);
  layer.expand.apply(scratch.states.data(), rows, scratch.linear, inner);
  kernels_.gelu(inner, size);
  layer.contract.apply(inner, rows, scratch.linear, scratch.change.data());
}

void Encoder::add_change(Affine norm, int rows, Scratch& scratch) const {
  for (int at = 0; at < rows * width(); at += width()) {
    kernels_.add_and_normalize(scratch.change.data() + at, shape_.width, norm, epsilon_,
                               scratch.states.data() + at);
  }
}

}  // namespace pyslu
