#include "letters/builder.h"

#include <algorithm>
#include <map>

namespace pyslu {
namespace {

constexpr uint32_t kDead = 0;  // the state without moves
constexpr size_t kMostMoves = 20'000'000, kMostStates = 4'000'000, kMostInAnyOrder = 6;
constexpr int kDeepest = 5000;

}  // namespace

LetterBuilder::LetterBuilder() {
  root_ = state({});
  accepting_ = state({{StepCode::kEnd, 0, kDead}});
}

LetterBuilder::Node LetterBuilder::node(Kind kind, std::vector<uint32_t> parts) {
  const auto is_valid = [&](uint32_t part) {
    return kind == Kind::kSymbols ? part >= StepCode::kBreak : part < nodes_.size();
  };
  if (!std::ranges::all_of(parts, is_valid) ||
      (kind == Kind::kAnyOrder && parts.size() > kMostInAnyOrder))
    throw InputError("this is no expression");
  nodes_.push_back({kind, std::move(parts)});
  return nodes_.size() - 1;
}

void LetterBuilder::add(Node node, uint32_t number) {
  depth_ = 0;
  const State start = before(StepCode::kBreak, compile(node, accepting_));
  root_ = unite(root_, start, number);
}

bool LetterBuilder::needs_a_word(Node node) {
  return before(StepCode::kBreak, compile(node, accepting_)) != accepting_;
}

LetterBuilder::State LetterBuilder::state(Moves moves) {
  Key key = 0;
  for (const Move& move : moves)
    key = combine(combine(key, Key{move.symbol} << 32 | move.target), move.offset);
  for (auto [known, end] = by_moves_.equal_range(key); known != end; ++known) {
    if (states_[known->second] == moves) return known->second;
  }
  move_count_ += moves.size();
  if (move_count_ > kMostMoves || states_.size() + united_.size() > kMostStates)
    throw InputError("the templates up to this one can be read in too many ways; split it up");
  by_moves_.emplace(key, states_.size());
  states_.push_back(std::move(moves));
  return states_.size() - 1;
}

// Two breaks are one, and an end needs none. `next` is part of one expression, so has no offsets.
LetterBuilder::State LetterBuilder::before(uint32_t symbol, State next) {
  if (next == kDead) return kDead;
  if (symbol != StepCode::kBreak) return state({{symbol, 0, next}});
  Moves own, rest;
  State broken = kDead;
  for (const Move& move : states_[next]) {
    if (move.symbol == StepCode::kBreak) {
      broken = move.target;
    } else {
      (move.symbol == StepCode::kEnd ? own : rest).push_back(move);
    }
  }
  broken = unite(broken, state(std::move(rest)));
  if (broken != kDead) own.push_back({StepCode::kBreak, 0, broken});
  return state(std::move(own));
}

// The state that matches the node, and then whatever `next` matches.
LetterBuilder::State LetterBuilder::compile(Node node, State next) {
  const Key key = Key{node} << 32 | next;
  if (const auto known = compiled_.find(key); known != compiled_.end()) return known->second;
  const auto& [kind, parts] = nodes_.at(node);
  State result = next;
  if (kind == Kind::kChoice) {
    result = kDead;
    for (Node part : parts) result = unite(result, compile(part, next));
  } else if (kind == Kind::kAnyOrder) {
    result = compile_any_order(parts, next);
  } else {
    for (auto part = parts.rbegin(); part != parts.rend(); ++part)
      result = kind == Kind::kSymbols ? before(*part, result) : compile(*part, result);
  }
  return compiled_[key] = result;
}

LetterBuilder::State LetterBuilder::compile_any_order(const std::vector<Node>& parts, State next) {
  std::vector<State> with_left(size_t{1} << parts.size(), kDead);  // by the set of parts to come
  with_left[0] = before(StepCode::kBreak, next);
  for (size_t left = 1; left < with_left.size(); ++left) {
    for (size_t i = 0; i < parts.size(); ++i) {
      if (!(left >> i & 1)) continue;
      const State one = compile(parts[i], with_left[left & ~(size_t{1} << i)]);
      with_left[left] = unite(with_left[left], before(StepCode::kBreak, one));
    }
  }
  return with_left.back();
}

// The state that matches what either does, with `shift` added to the second's numbers.
LetterBuilder::State LetterBuilder::unite(State first, State second, uint32_t shift) {
  if (second == kDead || (first == second && shift == 0)) return first;
  if (first == kDead && shift == 0) return second;
  const Key key = combine(Key{first} << 32 | second, shift);
  if (const auto known = united_.find(key); known != united_.end()) return known->second;
  if (++depth_ > kDeepest) throw InputError("this is too long");

  Moves all = states_[first];
  const size_t middle = all.size();
  for (const Move& move : states_[second])
    all.push_back({move.symbol, move.offset + shift, move.target});
  std::ranges::inplace_merge(all, all.begin() + middle, {},
                             [](const Move& move) { return std::pair(move.symbol, move.offset); });
  Moves merged;
  for (const Move& move : all) {
    Move* last = merged.empty() || merged.back().symbol != move.symbol ? nullptr : &merged.back();
    if (last && move.symbol != StepCode::kEnd) {
      last->target = unite(last->target, move.target, move.offset - last->offset);
    } else if (!last || *last != move) {
      merged.push_back(move);
    }
  }
  --depth_;
  const State united = state(std::move(merged));
  return united_[key] = united;
}

// A run of states with one letter each becomes the tail of the step that leads into it.
Tensors LetterBuilder::tensors(const std::string& section) const {
  std::vector<Step> steps;
  std::vector<uint32_t> offsets{0}, tails{0};
  std::map<std::vector<uint32_t>, uint32_t> tail_places{{{}, 0}};
  std::vector<State> order{root_};
  std::unordered_map<State, uint32_t> numbers{{root_, 0}};
  const auto is_plain = [&](State state) {
    const Moves& moves = states_[state];
    return moves.size() == 1 && moves[0].symbol != StepCode::kEnd &&
           moves[0].symbol < StepCode::kFirstMark;
  };
  for (size_t i = 0; i < order.size(); ++i) {
    for (const Move& move : states_[order[i]]) {
      State target = move.target;
      std::vector<uint32_t> tail;
      for (; move.symbol < StepCode::kFirstMark && is_plain(target);
           target = states_[target][0].target)
        tail.push_back(states_[target][0].symbol);
      const auto [place, is_new_tail] = tail_places.emplace(tail, tails.size());
      if (is_new_tail) {
        tails.insert(tails.end(), tail.begin(), tail.end());
        tails.push_back(0);
      }
      const auto [number, is_new_state] = numbers.emplace(target, order.size());
      if (is_new_state) order.push_back(target);
      steps.push_back({move.symbol, place->second, number->second, move.offset});
    }
    offsets.push_back(steps.size());
  }
  Tensors out;
  put(tensor::letters::steps.under(section), steps, out);
  put(tensor::letters::offsets.under(section), offsets, out);
  put(tensor::letters::tails.under(section), tails, out);
  return out;
}

}  // namespace pyslu
