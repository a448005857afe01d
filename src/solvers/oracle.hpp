// What every solver is asked, and what it gives back.
#pragma once

#include <memory>

#include "game/cycles.hpp"
#include "game/region.hpp"

namespace lastmove {

struct Demand {
  Region region;
  std::optional<int> mover;  ///< none for every player
  int ahead = 0;             ///< positions up to this many moves on are wanted too
  bool ahead_is_optional = false;
  bool depth = false;
  bool grundy = false;
  bool lines_only = false;   ///< the results will be read only by read_line, in order
  bool period_only = false;  ///< of a Repetition: the results themselves will not be read
  bool score = false;
  /// One that no region can name. If it is of heaps, the region holds their sizes.
  std::optional<State> position;
};

/// Legal moves that are worth judging first, where there may be too many to judge them all.
struct Shortlist {
  std::vector<std::pair<State, int>> moves;  ///< each with its Move::order, where there are not two players
  /// With two players, they are all the winning moves. Otherwise one of them is the move that the tie rule picks.
  bool is_enough = false;
};

/// The results of a solver. Whatever a limit kept it from finding is unknown.
class Oracle {
 public:
  Oracle() = default;
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  /// Of the start with these fields, which must exist.
  virtual Verdict at(const Fields& state, int mover) = 0;
  /// Of any position. Unless a solver knows better, several heaps are judged by the xor of their Grundy values.
  virtual Verdict judge(const State& state, int mover);
  virtual Shortlist shortlist(const State& /*state*/, int /*mover*/) { return {}; }

  /// The pile that lines run along, if not the last.
  [[nodiscard]] virtual std::optional<int> line_pile() const { return std::nullopt; }
  /// For `length` positions along a line, from `first` on, sets a bit where the mover loses. Returns false
  /// unless all of them exist and are wins or losses. `losses` starts as zeros.
  virtual bool read_line(const Fields& /*first*/, int /*mover*/, i64 /*length*/, u64* /*losses*/) { return false; }

  /// The same for any results: kNoPosition, or else twice the depth or Grundy value that was demanded, plus 1 at a
  /// loss. Returns false unless all of them are known, and none is a draw.
  virtual bool read_codes(const Fields& /*first*/, int /*mover*/, std::span<i64> /*codes*/) { return false; }
  static constexpr i64 kNoPosition = -1;

  /// For one pile, if the solver has proved that.
  [[nodiscard]] virtual std::optional<Repeats> repeats() const { return std::nullopt; }
};

/// An oracle as Results. Where a size stands for a start of several heaps, it is read as that size.
struct ByStart {
  Oracle& oracle;
  Verdict operator()(const State& state, int mover) const {
    return state.is_heaps() && state.size() != 1 ? oracle.judge(state, mover) : oracle.at(state.numbers(), mover);
  }
};

/// An oracle that knows nothing.
std::unique_ptr<Oracle> no_results();

}  // namespace lastmove
