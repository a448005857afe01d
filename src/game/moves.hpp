// The exact meaning of the rules: which positions exist, where the game ends, and which moves are legal.
#pragma once

#include "game/ruleset.hpp"

namespace lastmove {

/// Gets a position one move ahead, and returns false to stop.
using VisitMove = FunctionRef<bool(const Fields& next, const Move& move)>;

/// The same, with the points that the move scores.
using VisitPlay = FunctionRef<bool(const Fields& next, const Move& move, const Number& points)>;

/// The starting value of a memory. One that would be below zero, as `n - 1` is on an empty pile, is zero.
Number memory_start(const Instance& instance, const Fields& state, int field);
/// `state`, which may stop after its piles, with each memory at its starting value; nothing if it does not exist.
std::optional<Fields> start_state(const Instance& instance, Fields state);
/// True if `require` holds of these fields, or of this one heap.
bool is_allowed(const Instance& instance, const Fields& state);
/// The same of each heap.
bool are_allowed(const Instance& instance, const std::vector<Number>& heaps);
/// The same; but where the rules have a `start`, of each heap of the start that this size stands for.
bool exists(const Instance& instance, const Fields& state);

/// The end condition, if any, that stops the game before `mover` can play.
const End* ending(const Instance& instance, const Fields& state, int mover);
inline const End* ending_of(const Instance& instance, const State& state, int mover) {
  return state.ruleset().ending(instance, state, mover);
}
/// The first that holds of these slots. `position` is for a message.
const End* first_end_that_holds(const Instance& instance, const Fields& position, const Fields& slots, int mover);
/// Who loses, with their side, where `end` applies; or, if it is null, where `mover` has no move.
int loser_at_end(const Instance& instance, const End* end, int mover);

/// Visits the legal results of one move, and returns false if `visit` did. A split gives its heaps, sorted.
bool for_each_result(const Instance& instance, const Move& move, const Fields& state, Budget& budget, VisitMove visit);
/// The same with the values of the given slots. For a move that picks several heaps, `state` is those, sorted.
bool for_each_way(const Instance& instance, const Move& move, const Fields& state, std::span<const Number> given,
                  Budget& budget, VisitPlay visit);
/// Visits every legal move of a game of piles.
bool for_each_move(const Instance& instance, const Fields& state, int mover, Budget& budget, VisitMove visit);
/// The same from any position; there are none where the game has ended. A position may be visited more than once.
bool for_each_turn(const Instance& instance, const State& state, int mover, Budget& budget, VisitTurn visit);
bool for_each_option(const Instance& instance, const State& state, int mover, Budget& budget,
                     FunctionRef<bool(const State& next)> visit);

/// The position that a table means by these fields, which must exist. Throws OutOfBudget if it has too many heaps.
State as_state(const Instance& instance, const Fields& fields);
/// The number of copies and the size of each part of a `start` line.
std::vector<std::pair<Number, Number>> start_values(const Instance& instance, const Fields& state);

/// An empty heap vanishes, unless the rules can make something of it.
bool keeps_empty_heaps(const Instance& instance, Budget& budget);
State with_heap_replaced(const Instance& instance, std::vector<Number> heaps, int index, const Fields& parts,
                         bool keep_empty);

/// The piles without the memories, or all the heaps.
Position piles_of(const Instance& instance, const State& state);

/// "n = 5", or "a = 2, b = 3". Given the sizes of heaps, it names each after the pile.
std::string describe(const Instance& instance, const Fields& state);

[[noreturn]] void fail_at(const Instance& instance, const Fields& state, const Error& error);

/// Runs `job`, adding the position to any error in its arithmetic.
template <class Job>
auto at_position(const Instance& instance, const Fields& state, Job job) {
  try {
    return job();
  } catch (const Error& error) {
    fail_at(instance, state, error);
  }
}

}  // namespace lastmove
