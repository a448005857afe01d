// A set of tuples of whole numbers >= 0, as a finite automaton that reads their digits from the left.
//
// Each number has a track, and leading zeros are free. The digits of one column are read one track after another, each
// by a layer of states of its own, so that a table has `radix` entries for a state and not `radix` to some power:
//
//   layer 0 --digit of track 0--> layer 1 --digit of track 1--> ... --> layer 0, where a word may end
//
// Every Automaton is minimal, with its states numbered in one fixed way, and accepts only numbers that are written
// rightly. So two of them are equal just if they have the same tracks and accept the same tuples.
#pragma once

#include <optional>

#include "automata/number_system.hpp"
#include "base/budget.hpp"
#include "base/function_ref.hpp"

namespace lastmove {

/// The names of variables, in rising order.
using Tracks = std::vector<int>;
/// One number for each track.
using Tuple = std::vector<Number>;

struct Automaton {
  const NumberSystem* system = nullptr;
  Tracks tracks;
  std::vector<std::vector<int>> layers;  ///< for each track, the next state at [state * radix + digit]
  std::vector<bool> accepting;           ///< for the states of layer 0; none if it accepts nothing

  bool operator==(const Automaton&) const = default;
  [[nodiscard]] int width() const { return count(tracks); }
  [[nodiscard]] int states() const { return count(accepting); }
  [[nodiscard]] bool is_empty() const { return accepting.empty(); }
  [[nodiscard]] int start() const { return is_empty() ? kDead : 0; }
  [[nodiscard]] int after(int layer, int state, int digit) const {
    return state == kDead ? kDead : layers[layer][state * system->radix() + digit];
  }
  [[nodiscard]] bool is_accepting(int state) const { return state != kDead && accepting[state]; }
  /// From a state of layer 0, by whole columns.
  [[nodiscard]] int after(int state, const Word& columns) const;
  /// False for a fraction, or a number below zero.
  [[nodiscard]] bool accepts(const Tuple& tuple) const;
  [[nodiscard]] i64 bytes() const;
};

/// The digits of the numbers in the order in which they are read, padded to at least `columns` columns.
Word interleaved(const NumberSystem& system, const Tuple& tuple, int columns = 0);
Tuple tuple_of(const NumberSystem& system, const Word& word, int width);
/// Every column of digits, in dictionary order.
std::vector<Word> all_columns(const NumberSystem& system, int width);

/// The columns that lead from one state of layer 0 to another.
struct Arrow {
  int from = 0;
  int to = 0;
  std::vector<Word> columns;
};
/// In order of their states.
std::vector<Arrow> arrows_of(const Automaton& automaton);

/// An automaton that is given by rule. A state is a list of integers.
struct Blueprint {
  using Key = std::vector<int>;
  Key start;
  /// Changes the key into the next state's, or returns false if nothing can be accepted any more.
  FunctionRef<bool(int layer, Key& key, int digit)> step;
  FunctionRef<bool(const Key& key)> accepts;
  /// Bit i is set if the rule itself refuses wrongly written numbers in layer i.
  u64 guarded = 0;
};
inline constexpr u64 kAllGuarded = ~u64{0};

/// The blueprint must not let leading zeros matter.
Automaton build(const NumberSystem& system, Tracks tracks, const Blueprint& blueprint, Budget& budget);

}  // namespace lastmove
