// What every solver is asked, and what it gives back.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "expr/sets.hpp"
#include "game/moves.hpp"

namespace lastmove {

struct Verdict {
  bool known = false;
  Players losers = 0;    ///< none at a draw; several only for a team, or under `ties hostile`
  bool endless = false;  ///< play from here was seen to be able to go round in a loop
  std::optional<i64> depth;
  std::optional<Number> grundy;
  std::optional<Number> score;  ///< the lead of the mover's side, from here on
  /// Where play can loop: a winner who always moves to the least rank ends the game.
  std::optional<Number> rank;

  static Verdict lost_by(int seat) { return {.known = true, .losers = only(seat)}; }
  static Verdict lost_by(const Instance& instance, int seat) { return {.known = true, .losers = instance.side(seat)}; }
  /// For two sides.
  static Verdict for_mover(const Instance& instance, int mover, bool wins) {
    return lost_by(instance, wins ? instance.rival(mover) : mover);
  }
  static Verdict with_score(const Instance& instance, const Number& lead, int mover) {
    Verdict verdict = lead == 0 ? Verdict{.known = true} : for_mover(instance, mover, lead > 0);
    verdict.score = lead;
    return verdict;
  }
  /// For two players.
  static Verdict for_mover(int mover, bool wins) { return lost_by(wins ? 1 - mover : mover); }

  static Verdict with_value(const Number& value, int mover) {
    Verdict verdict = for_mover(mover, value != 0);
    verdict.grundy = value;
    return verdict;
  }

  /// Fills what is missing here from another solver's verdict. Depths and ranks come only with the result, since those
  /// of two solvers cannot be compared.
  void fill_from(const Verdict& other) {
    if (!known) std::tie(known, losers, depth, rank) = std::tie(other.known, other.losers, other.depth, other.rank);
    if (!grundy) grundy = other.grundy;
    if (!score) score = other.score;
    endless = endless || other.endless;
  }

  [[nodiscard]] Outcome outcome(int seat) const {
    if (!known) return Outcome::Unknown;
    if (losers == 0) return Outcome::Draw;
    return (losers & only(seat)) != 0 ? Outcome::Loss : Outcome::Win;
  }
};

/// A box of positions: the values of each slot. A memory with no values listed is at its start.
struct Region {
  std::vector<Runs> axes;

  static Region point(const Fields& state);
  /// Every pile from 0 to `last`.
  static Region cube(const Instance& instance, i64 last);
  [[nodiscard]] Number volume() const;
  /// Of the box that reaches from its far corner down to zero.
  [[nodiscard]] Number volume_below() const;
  [[nodiscard]] const Number& least(int slot) const { return axes[slot].front().first; }
  [[nodiscard]] const Number& most(int slot) const { return axes[slot].back().last; }
  /// Sets the memories that have no values listed, and says whether the position exists.
  bool complete(const Instance& instance, Fields& state) const;
  /// Visits the positions that exist, in order.
  void for_each(const Instance& instance, Budget& budget, FunctionRef<void(const Fields&)> visit) const;
};

/// Visits every combination of one value from each list, in order, while `visit` returns true. Empty lists give 0.
bool for_each_combination(const std::vector<Runs>& axes, FunctionRef<bool(const Fields&)> visit);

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
  std::optional<Heaps> sum;  ///< this position is wanted; the region then holds the sizes of its heaps
};

/// From `preperiod` on, a sequence repeats every `period` terms.
struct Cycle {
  i64 preperiod = 0;
  i64 period = 1;
  bool operator==(const Cycle&) const = default;
};

/// From `first` on, and below `end`, results repeat every `period` sizes.
struct Stretch {
  i64 first = 0;
  i64 end = 0;
  i64 period = 1;
};

/// Along `cycle`, Grundy values, or the lead of the first player's side, rise by `saltus` with each turn.
struct Growth {
  Cycle cycle;
  i64 saltus = 0;
};

/// The results of a solver. Whatever a limit kept it from finding is unknown.
class Oracle {
 public:
  Oracle() = default;
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  /// `state` must exist.
  virtual Verdict at(const Fields& state, int mover) = 0;

  /// Known only to an oracle that adds up heaps, as one must that meets a demand for them.
  virtual Verdict of_heaps(const Heaps& /*heaps*/, int /*mover*/) { return {}; }
  [[nodiscard]] virtual bool adds_heaps() const { return false; }
  Verdict judge(const State& state, int mover) {
    return state.is_heaps() ? of_heaps(state.heaps(), mover) : at(state.fields(), mover);
  }

  /// The pile that lines run along, if not the last.
  [[nodiscard]] virtual std::optional<int> line_pile() const { return std::nullopt; }
  /// For `length` positions along a line, from `first` on, sets a bit where the mover loses. Returns false
  /// unless all of them exist and are wins or losses. `losses` starts as zeros.
  virtual bool read_line(const Fields& /*first*/, int /*mover*/, i64 /*length*/, u64* /*losses*/) { return false; }

  /// The same for any results: kNoPosition, or else twice the depth or Grundy value that was demanded, plus 1 at a
  /// loss. Returns false unless all of them are known, and none is a draw.
  virtual bool read_codes(const Fields& /*first*/, int /*mover*/, std::span<i64> /*codes*/) { return false; }
  static constexpr i64 kNoPosition = -1;

  /// For one pile: a proved cycle, perhaps not the least, of all that was demanded about the positions and about
  /// those up to `ahead` moves on.
  [[nodiscard]] virtual std::optional<Cycle> cycle(int /*ahead*/) const { return std::nullopt; }

  /// Long stretches before that cycle in which the results are proved to repeat, in order.
  [[nodiscard]] virtual std::vector<Stretch> stretches() const { return {}; }

  /// The proved pattern of values that grow, and so do not keep to cycle(). That of Grundy values is the least.
  [[nodiscard]] virtual std::optional<Growth> growth() const { return std::nullopt; }

  /// Legal moves that are worth judging first, where there may be too many to judge them all.
  virtual std::vector<State> good_moves(const State& /*state*/, int /*mover*/) { return {}; }

  /// Where there are not two players: a few moves, each with its Move::order, among which is the one that the tie rule
  /// picks. Nothing unless they are known without trying every move.
  virtual std::optional<std::vector<std::pair<State, int>>> contenders(const State& /*state*/, int /*mover*/) {
    return std::nullopt;
  }
  /// All the winning moves, if they are known without trying every move.
  virtual std::optional<std::vector<State>> winning_moves(const State& /*state*/, int /*mover*/) {
    return std::nullopt;
  }
};

/// An oracle that knows nothing.
std::unique_ptr<Oracle> no_results();

/// The size at or after `from` that stands at the same place in the period as `size`.
inline i64 reduce(const Number& size, i64 from, i64 period) { return from + mod(size - from, period).small(); }

}  // namespace lastmove
