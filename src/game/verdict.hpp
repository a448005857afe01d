// What is known of one position.
#pragma once

#include <optional>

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

/// Results as a solver gives them, for the checker to read.
using Results = FunctionRef<Verdict(const State& state, int mover)>;

}  // namespace lastmove
