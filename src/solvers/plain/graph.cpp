#include "solvers/plain/graph.hpp"

#include <algorithm>

#include "game/ties.hpp"

namespace lastmove {

Graph::Graph(const Instance& instance, Budget& budget, bool plain, bool by_ruleset)
    : instance_(instance),
      budget_(budget),
      charge_(budget),
      stepper_(instance, budget, plain),
      shared_turns_(instance.two_alike() && !plain),
      by_ruleset_(by_ruleset),
      stride_(instance.width + 1),
      table_(64, kAbsent) {}

MachineFields Graph::make_key(const State& state, int mover) {
  MachineFields words{};
  if (by_ruleset_) {
    const auto [entry, is_new] = numbers_.try_emplace(state.ruleset().key(state), std::ssize(numbered_));
    if (is_new) numbered_.push_back(&entry->first);
    if (is_new) charge_.add(static_cast<i64>(100 + sizeof(Number) * state.size()));
    words[0] = entry->second;
  } else {
    stepper_.encode(state.numbers(), words.data());
  }
  words[stride_ - 1] = shared_turns_ ? 0 : mover;
  return words;
}

State Graph::decode(const i64* words) const {
  return by_ruleset_ ? *numbered_[words[0]] : State(instance_, stepper_.decode(words));
}

Graph::Id Graph::add(const State& state, int mover) { return intern(make_key(state, mover).data()); }

Graph::Id Graph::find(const State& state, int mover) {
  if (by_ruleset_ && !numbers_.contains(state.ruleset().key(state))) return kAbsent;
  return entry(make_key(state, mover).data());
}

template <class Visit>
void Graph::for_each_next(MachineFields& words, int mover, Visit visit) {
  if (by_ruleset_) {
    for_each_turn(instance_, decode(words.data()), mover, budget_, [&](const State& next, int order, const Number&) {
      budget_.spend(100);
      return visit(make_key(next, 0), order);
    });
    return;
  }
  for (const FastMove& move : stepper_.moves(mover)) {
    if (!stepper_.for_each_result(move, words,
                                  [&](const MachineFields& next) { return visit(next, move.source->order); }))
      return;
  }
}

Graph::Id& Graph::entry(const i64* wanted) {
  u64 hash = 0;
  for (int i = 0; i < stride_; ++i) {
    hash = (hash ^ static_cast<u64>(wanted[i])) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  for (;; ++hash) {
    Id& id = table_[hash & (table_.size() - 1)];
    if (id == kAbsent || std::equal(wanted, wanted + stride_, key(id), std::equal_to<>())) return id;
  }
}

Graph::Id Graph::intern(const i64* wanted) {
  budget_.spend(8);
  if (const Id known = entry(wanted); known != kAbsent) return known;
  if (size() == kAbsent - 1) throw OutOfBudget(Stop::Memory);
  charge_.add(12 * stride_ + 120);  // with what labelling the node will need
  if (2 * nodes_.size() >= table_.size()) {
    std::vector<Id> smaller = std::exchange(table_, std::vector<Id>(4 * table_.size(), kAbsent));
    try {
      for (Id id = 0; id < size(); ++id) {
        budget_.spend(2);
        entry(key(id)) = id;
      }
    } catch (const OutOfBudget&) {
      table_ = std::move(smaller);
      throw;
    }
  }
  Node node;
  const int mover = static_cast<int>(wanted[stride_ - 1]);
  if (const End* end = ending(wanted, mover)) {
    node = {.kind = Kind::Ended, .loser = static_cast<std::uint8_t>(loser_at_end(instance_, end, mover))};
  }
  keys_.resize(nodes_.size() * stride_);
  keys_.insert(keys_.end(), wanted, wanted + stride_);
  nodes_.push_back(node);
  return entry(wanted) = size() - 1;
}

float Graph::weight(Id id) const {
  if (by_ruleset_) return static_cast<float>(std::min(to_double(stones(instance_, state(id))), 1e20));
  float sum = 0;
  for (int pile = 0; pile < instance_.piles; ++pile)
    sum += key(id)[pile] < 0 ? 1e20F : static_cast<float>(key(id)[pile]);
  return sum;
}

void Graph::expand(Id id, i64 most, bool all) {
  MachineFields words{};
  std::copy_n(key(id), stride_ - 1, words.begin());
  const int turn = mover(id);
  const int next_turn = instance_.after(turn);
  const bool two_sides = instance_.two_sides();
  Kind kind = Kind::Closed;
  found_.clear();
  try {
    for_each_next(words, turn, [&](const MachineFields& next, int order) {
      const End* end = two_sides && !all ? ending(next.data(), next_turn) : nullptr;
      if (end != nullptr && end->wins) {
        found_.clear();
        kind = Kind::Won;
      } else if (std::ssize(found_) >= most * (stride_ + 1)) {
        kind = Kind::Open;
      }
      if (std::ssize(found_) * 16 > budget_.free_memory()) throw OutOfBudget(Stop::Memory);
      found_.insert(found_.end(), next.begin(), next.begin() + stride_ - 1);
      found_.insert(found_.end(), {shared_turns_ ? 0 : next_turn, order});
      return kind == Kind::Closed;
    });
    const std::size_t first_edge = edges_.size();
    charge_.add(std::ssize(found_) / (stride_ + 1) * (two_sides ? 12 : 20));
    orders_.resize(two_sides ? 0 : first_edge);
    for (std::size_t at = 0; at < found_.size(); at += stride_ + 1) {
      edges_.push_back(intern(&found_[at]));
      if (!two_sides) orders_.push_back(static_cast<int>(found_[at + stride_]));
    }
    nodes_[id] = {first_edge, static_cast<std::uint32_t>(edges_.size() - first_edge),
                  found_.empty() ? Kind::Ended : kind,
                  static_cast<std::uint8_t>(loser_at_end(instance_, nullptr, turn))};
  } catch (const std::overflow_error&) {
    budget_.note(Stop::Size);
    nodes_[id].kind = Kind::TooLarge;
  }
}

}  // namespace lastmove
