// The positions that play can reach, explored a part at a time. Memory is about 100 bytes for each position and
// 12 for each move.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "game/moves.hpp"
#include "game/stepper.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

class Graph {
 public:
  using Id = std::uint32_t;
  static constexpr Id kAbsent = ~Id{0};

  enum class Kind : std::uint8_t {
    Open,      ///< it may have moves besides those listed
    TooLarge,  ///< open for good, since a move passes the limit on numbers
    Closed,    ///< every move is listed
    Won,       ///< a move wins at once, and only that one is listed
    Ended,     ///< an end condition applies, or there is no move
  };

  struct Node {
    std::size_t first_edge = 0;
    std::uint32_t edges = 0;
    Kind kind = Kind::Open;
    std::uint8_t loser = 0;  ///< of an Ended node
    [[nodiscard]] bool is_open() const { return kind <= Kind::TooLarge; }
  };

  /// With `by_ruleset`, positions may be of any ruleset, and their moves are always exact. Otherwise they are of piles.
  Graph(const Instance& instance, Budget& budget, bool plain, bool by_ruleset);

  Id add(const State& state, int mover);
  Id find(const State& state, int mover);
  /// Lists up to `most` moves of a node. Unless `all` is set, it stops at a move that wins at once.
  void expand(Id id, i64 most, bool all);

  [[nodiscard]] const Instance& instance() const { return instance_; }
  [[nodiscard]] Id size() const { return static_cast<Id>(nodes_.size()); }
  [[nodiscard]] const Node& node(Id id) const { return nodes_[id]; }
  [[nodiscard]] std::span<const Id> successors(Id id) const {
    return {edges_.data() + nodes_[id].first_edge, nodes_[id].edges};
  }
  /// Move::order of a node's i-th move. Kept only where ties matter.
  [[nodiscard]] int order(Id id, std::size_t i) const { return orders_[nodes_[id].first_edge + i]; }
  /// Where two players have the same moves, every node has mover 0.
  [[nodiscard]] int mover(Id id) const { return static_cast<int>(key(id)[stride_ - 1]); }
  [[nodiscard]] State state(Id id) const { return decode(key(id)); }
  /// A rough count of the stones, to explore small positions first.
  [[nodiscard]] float weight(Id id) const;

 private:
  [[nodiscard]] const i64* key(Id id) const { return keys_.data() + static_cast<std::size_t>(id) * stride_; }
  MachineFields make_key(const State& state, int mover);
  [[nodiscard]] State decode(const i64* words) const;
  [[nodiscard]] const End* ending(const i64* words, int mover) const {
    return by_ruleset_ ? ending_of(instance_, decode(words), mover) : stepper_.ending(words, mover);
  }
  template <class Visit>
  void for_each_next(MachineFields& words, int mover, Visit visit);
  /// The entry of the hash table that holds the key, or the free one where it belongs.
  Id& entry(const i64* wanted);
  Id intern(const i64* wanted);

  const Instance& instance_;
  Budget& budget_;
  Budget::Charge charge_;
  Stepper stepper_;
  bool shared_turns_;
  bool by_ruleset_;
  std::map<State, i64> numbers_;  // of the ruleset's keys. They stand in our keys for the pile.
  std::vector<const State*> numbered_;
  int stride_;             // the slots of a position, then the mover
  std::vector<i64> keys_;  // of all nodes
  std::vector<Id> table_;
  std::vector<Node> nodes_;
  std::vector<Id> edges_;
  std::vector<int> orders_;
  std::vector<i64> found_;  // keys and orders of the node being expanded
};

}  // namespace lastmove
