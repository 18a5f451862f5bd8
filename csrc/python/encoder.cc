// The sentence encoder's tokenizer, for training.
#include "encoder/pieces.h"
#include "kernels/kernels.h"
#include "python/bindings.h"
#include "python/convert.h"
#include "python/tensors.h"

namespace pyslu::python {
namespace {

class BoundPieceTokenizer {
 public:
  explicit BoundPieceTokenizer(const RawTensors& raw)
      : file_(file_of(raw)), tokenizer_(*file_), pieces_(*file_) {}

  // An utterance's pieces, and for each token its piece and whether it is inside that.
  py::tuple read(py::handle text) {
    tokenizer_.tokenize(text_of(text), utterance_);
    sentence_.spell(utterance_);
    const std::vector<uint32_t> numbers = split_sentence();
    std::vector<TokenPlace> places;
    place_tokens(sentence_, places);
    std::vector<std::pair<int, bool>> pairs;
    for (const auto& [piece, is_inner] : places) pairs.emplace_back(piece, is_inner);
    return py::make_tuple(numbers, pairs);
  }

  // The pieces of a text as it stands, punctuation and all.
  std::vector<uint32_t> split(py::handle text) {
    tokenizer_.tokenize(text_of(text), utterance_);
    sentence_.text = utterance_.characters;
    return split_sentence();
  }

 private:
  std::vector<uint32_t> split_sentence() {
    pieces_.split(sentence_, scratch_);
    std::vector<uint32_t> numbers;
    for (const Piece& piece : sentence_.pieces) numbers.push_back(piece.number);
    return numbers;
  }

  std::shared_ptr<const ModelFile> file_;
  Tokenizer tokenizer_;
  PieceTokenizer pieces_;
  Utterance utterance_;
  Sentence sentence_;
  PieceTokenizer::Scratch scratch_;
};

}  // namespace

void bind_encoder(py::module_& module) {
  module.attr("NIBBLE_LEVELS") = std::to_array(kNibbleLevels);
  py::class_<BoundPieceTokenizer>(module, "PieceTokenizer")
      .def(py::init<const RawTensors&>())
      .def("read", &BoundPieceTokenizer::read)
      .def("split", &BoundPieceTokenizer::split);
}

}  // namespace pyslu::python
