// Builds a LetterAutomaton from expressions, for training.
//
// The automaton is deterministic and minimal. Equal states are made only once, and since a match's
// number is a sum along its path, different templates share their endings as well as their starts.
#pragma once

#include <unordered_map>
#include <vector>

#include "model/file.h"

namespace pyslu {

class LetterBuilder {
 public:
  using Node = uint32_t;
  enum class Kind { kSymbols, kSequence, kChoice, kAnyOrder };

  LetterBuilder();

  // `parts` are earlier nodes, or for kSymbols those of Step. A choice of none matches nothing.
  Node node(Kind kind, std::vector<uint32_t> parts);
  // Numbers must not descend. Throws InputError where the automaton would grow too large.
  void add(Node node, uint32_t number);
  bool needs_a_word(Node node);  // whether it matches anything but the empty text
  Tensors tensors(const std::string& section) const;

 private:
  using State = uint32_t;
  struct Expression {
    Kind kind;
    std::vector<uint32_t> parts;
  };
  struct Move {
    uint32_t symbol, offset;
    State target;

    bool operator==(const Move&) const = default;
  };
  using Moves = std::vector<Move>;  // by symbol. Only ends come twice, and the least offset is 0.

  State state(Moves moves);
  State before(uint32_t symbol, State next);
  State compile(Node node, State next);
  State compile_any_order(const std::vector<Node>& parts, State next);
  State unite(State first, State second, uint32_t shift = 0);

  std::vector<Expression> nodes_;
  std::vector<Moves> states_;
  std::unordered_multimap<Key, State> by_moves_;
  std::unordered_map<Key, State> compiled_, united_;
  State accepting_, root_;
  size_t move_count_ = 0;
  int depth_ = 0;
};

}  // namespace pyslu
