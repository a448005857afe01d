// Bags of heaps between two sides, by a search in depth. A bag is kept sorted, so equal positions are solved once.
//
// Where only the result is wanted, one winning move ends the search of a position. What the rules make of some picked
// heaps is worked out once, exactly, and then looked up. Memory is about 100 bytes for each position.
#pragma once

#include <deque>

#include "automata/interner.hpp"
#include "game/heap_moves.hpp"
#include "solvers/on_demand.hpp"

namespace lastmove {

class HeapSearch {
 public:
  /// With `in_full`, it tries every move, and so finds depths too, and Grundy values where the game has them.
  HeapSearch(const Instance& instance, bool in_full, Budget& budget);

  /// Throws MayNotEnd or OutOfBudget. After the second it may be called again, and keeps what it has found.
  Verdict solve(const std::vector<Number>& heaps, int mover);
  /// Unknown unless an earlier search has settled it.
  Verdict recall(const std::vector<Number>& heaps, int mover);

 private:
  using Sizes = std::vector<int>;
  enum class Mark : std::uint8_t { New, Open, Won, Lost };
  struct Way {
    Sizes parts;
    const Move* move;
  };
  /// A position on the line of play. Its options are options_[first..], and those before `next` are settled.
  struct Frame {
    int node;
    int mover;
    std::size_t first;
    std::size_t next;
  };

  [[nodiscard]] std::optional<Sizes> sizes_of(const std::vector<Number>& heaps) const;
  Interner::Key key_of(const Sizes& heaps, int mover);
  int node_of(const Sizes& heaps, int mover);
  [[nodiscard]] Verdict verdict_at(int node, int mover) const;
  /// The mark of the options that win for this mover.
  [[nodiscard]] Mark good_for(int mover) const;
  const std::vector<Way>& ways(const Sizes& picked, const Measures<i64>& position, int mover);
  void enter(int node, int mover);
  void advance();
  void leave(bool wins);
  void measure(const Frame& frame, bool wins);

  const Instance& instance_;
  Budget& budget_;
  Budget::Charge charge_;
  bool in_full_;
  bool has_grundy_;
  HeapTurns<int> turns_;
  std::vector<int> words_read_;  // of kPositionWords, by some move

  Interner nodes_;
  std::vector<Mark> marks_;
  std::vector<int> depths_;
  std::vector<int> grundy_;
  Interner picks_;
  std::deque<std::vector<Way>> ways_;  // by the numbers of picks_

  std::vector<Frame> line_;
  std::vector<int> options_;
  Budget::Charge line_charge_;
  Sizes key_;
  Sizes heaps_;
};

}  // namespace lastmove
