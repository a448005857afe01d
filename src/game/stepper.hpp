// The rules compiled once for machine integers: the fast twin of moves.hpp, which it falls back on.
#pragma once

#include <array>
#include <list>
#include <map>

#include "expr/compiled.hpp"
#include "game/moves.hpp"

namespace lastmove {

/// A position in machine words, with room for loop variables after it. Fields are never negative, so a negative
/// word stands for a big number that the Stepper keeps.
using MachineFields = std::array<i64, kMostSlots>;

struct FastMove {
  struct Loop {
    std::vector<CompiledExpr> negated_lower;  ///< the loop starts at the greatest -value
    std::vector<CompiledExpr> upper;          ///< and ends at the least value
    Expr only;                                ///< if not null, a constant set that the value must be in
    mutable std::vector<i64> listed;          ///< its members, up to listed_to
    mutable i64 listed_to = -1;
    /// If there is one, the loop takes only `origin` and the values that many apart from it.
    std::optional<CompiledExpr> step;
    CompiledExpr origin;
    std::optional<CompiledExpr> divides;  ///< a number that the value must divide
  };
  struct Change {
    int field = 0;
    CompiledExpr value;
    i64 scale = 1;
  };
  const Move* source = nullptr;
  bool compiled = true;
  std::vector<Loop> loops;
  CompiledExpr guard;  ///< what the loops' bounds do not already ensure
  std::vector<Change> changes;
  /// Not empty if the innermost loop walks along a straight line with nothing skipped: its step in each field.
  std::vector<i64> line;
};

/// Some of its parts may be left to exact arithmetic; `move` must outlive it.
FastMove compile_move(const Instance& instance, const Move& move);
/// If the condition is a linear bound on the slot, and reads no later one, adds it to the loop's and returns true.
bool add_bound(const Expr& condition, int slot, FastMove::Loop& loop);
/// The first member and the step of a set such as `multiples(b)`, if both are whole.
std::optional<std::pair<Expr, Expr>> as_progression(const Expr& set);

class Stepper {
 public:
  enum class Step : std::uint8_t { Done, Stopped, Failed };

  /// With `plain`, every step uses exact arithmetic on the moves as written.
  Stepper(const Instance& instance, Budget& budget, bool plain = false);

  void encode(const Fields& state, i64* words);
  [[nodiscard]] Fields decode(const i64* words) const;
  [[nodiscard]] const std::vector<FastMove>& moves(int mover) const { return moves_[mover]; }

  [[nodiscard, gnu::always_inline]] bool exists(const i64* words) const {
    return require_.is_true() || meets_require(words);
  }

  [[nodiscard, gnu::always_inline]] const End* ending(const i64* words, int mover) const {
    for (const auto& [condition, end] : ends_[mover]) {
      bool failed = needs_exact(words);
      const bool result = condition(words, failed) != 0;
      if (failed) return exact_ending(words, mover);
      if (result) return end;
    }
    return nullptr;
  }

  /// Calls visit(next) for the legal results of a move, perhaps more than once; returns false if a call did.
  /// Not for splits, whose heaps apply() gives.
  template <class Visit>
  bool for_each_result(const FastMove& move, MachineFields& words, Visit&& visit) {
    Step step = Step::Failed;
    if (move.compiled && !needs_exact(words.data())) {
      const auto play = [&] {
        MachineFields next;
        bool failed = false;
        const bool legal = apply(move, words, next, failed);
        if (failed) return Step::Failed;
        const bool changed =
            move.source->passes || !std::equal(words.data(), words.data() + width_, next.data(), std::equal_to<>());
        return !legal || !changed || !exists(next.data()) || visit(next) ? Step::Done : Step::Stopped;
      };
      step = move.loops.empty() ? play() : run_loops(move, 0, count(move.loops), words, play);
    }
    return step == Step::Failed ? exact_results(move, words, visit) : step == Step::Done;
  }

  /// Sets `next` to the result of the move with its loop variables as they stand in `words`. Returns false if the
  /// guard fails or a field would not be a whole number >= 0.
  [[gnu::always_inline]] bool apply(const FastMove& move, const MachineFields& words, MachineFields& next,
                                    bool& failed) const {
    if (!move.guard.is_true() && move.guard(words.data(), failed) == 0) return false;
    next[0] = words[0];  // written out, since the loop below becomes a call
    next[1] = words[1];
    for (int slot = 2; slot < width_; ++slot) next[slot] = words[slot];
    for (const auto& [field, value, scale] : move.changes) {
      i64 x = value(words.data(), failed);
      if (x < 0 || (scale != 1 && x % scale != 0)) return false;
      if (scale != 1) x /= scale;
      next[field] = x;
    }
    return true;
  }

  /// The first and last value of a loop. Bounds beyond 2^62 fail, so that stepping past them cannot overflow.
  static std::pair<i64, i64> loop_bounds(const FastMove::Loop& loop, const MachineFields& words, bool& failed) {
    constexpr i64 kFar = i64{1} << 62;
    i64 negated_first = kFar;
    i64 last = kFar;
    for (const CompiledExpr& bound : loop.negated_lower)
      negated_first = std::min(negated_first, bound(words.data(), failed));
    for (const CompiledExpr& bound : loop.upper) last = std::min(last, bound(words.data(), failed));
    failed |= negated_first == kFar || negated_first < -kFar || last == kFar;
    return {failed ? 0 : -negated_first, last};
  }

  /// Runs the loops from `level` up to, but without, `end`, and calls `body` inside them.
  Step run_loops(const FastMove& move, int level, int end, MachineFields& words, FunctionRef<Step()> body);

 private:
  [[nodiscard, gnu::always_inline]] bool needs_exact(const i64* words) const {
    return plain_ || (!bigs_.empty() && has_big(words));
  }
  [[nodiscard]] bool has_big(const i64* words) const;
  [[nodiscard]] bool meets_require(const i64* words) const;
  [[nodiscard]] const End* exact_ending(const i64* words, int mover) const;
  bool exact_results(const FastMove& move, const MachineFields& words, FunctionRef<bool(const MachineFields&)> visit);
  void list_members(const FastMove::Loop& loop, i64 last);
  Step run_divisors(i64 number, FunctionRef<Step(i64)> inside);

  const Instance& instance_;
  Budget& budget_;
  Budget::Charge charge_;
  bool plain_;
  int fields_;
  int width_;
  CompiledExpr require_;
  std::list<Move> rewritten_;  // the sources of those moves that the instance does not hold
  std::vector<std::vector<FastMove>> moves_;
  std::vector<std::vector<std::pair<CompiledExpr, const End*>>> ends_;  // by the mover whom they stop
  std::vector<Number> bigs_;                                            // word -1 - i stands for bigs_[i]
  std::map<Number, i64> word_of_big_;
  std::vector<std::uint16_t> least_factors_;  // of each number; 0 for a prime
};

}  // namespace lastmove
