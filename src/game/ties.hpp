// How a player chooses when there are not exactly two players.
#pragma once

#include <bit>
#include <numeric>
#include <tuple>

#include "game/instance.hpp"

namespace lastmove {

inline Number stones(const Instance& instance, const Fields& fields) {
  return std::accumulate(fields.begin(), fields.begin() + instance.piles, Number());
}

inline Number stones(const Instance& instance, const State& state) {
  if (state.is_piles()) return stones(instance, state.numbers());
  return std::accumulate(state.numbers().begin(), state.numbers().end(), Number());
}

/// How much the mover dislikes that these should lose, from 0 to one more than there are players.
inline int regret_of(const Instance& instance, int mover, Players losers) {
  const int players = instance.players();
  const int seats_on = (std::countr_zero(losers) - mover + players) % players;
  int regret = 0;
  if (instance.ties == Ties::Next) regret = seats_on;
  if (instance.ties == Ties::Previous) regret = players - seats_on;
  if ((losers & only(mover)) != 0) regret = losers == only(mover) ? players + 1 : players;
  return regret;
}

/// Of the moves, the one with the least key is played; among equal keys, the one to the least position.
inline std::tuple<int, Number, int> tie_key(const Instance& instance, int mover, Players losers,
                                            const Number& stones_left, int order) {
  return {regret_of(instance, mover, losers), instance.ties == Ties::Smallest ? -stones_left : stones_left, order};
}

}  // namespace lastmove
