// A condition that may ask about results: win, loss, depth, some(...) and the rest.
#pragma once

#include "solve/advice.hpp"

namespace lastmove {

class Question {
 public:
  /// `condition` is as read from the user's text.
  Question(const Instance& instance, const Expr& condition);

  /// What an oracle must know to answer it, if it asks about results at all.
  [[nodiscard]] std::optional<Demand> demand(Region region, int mover) const;
  /// Nothing if the answer hangs on something unknown.
  std::optional<bool> ask(const State& state, int mover, Oracle& oracle, Adviser& adviser) const;
  /// The answer at every position that the mover wins, or loses, if that alone settles it.
  [[nodiscard]] std::optional<bool> answer_given(bool mover_wins) const;
  /// The parts that are about the position alone. Nothing if a comparison mixes it with a result.
  [[nodiscard]] std::optional<std::vector<Expr>> plain_parts() const;

 private:
  struct Context;
  std::optional<bool> ask(const Expr& e, const Context& context) const;
  std::optional<bool> compare(const Expr& e, const Context& context) const;
  [[nodiscard]] bool asks(const Expr& e) const;

  const Instance& instance_;
  Expr condition_;  // depth and grundy are the two slots after the position's
};

}  // namespace lastmove
