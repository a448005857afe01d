// A condition that may ask about results: win, loss, depth, some(...) and the rest.
#pragma once

#include "queries/advice.hpp"

namespace lastmove {

/// Where the results come from.
struct Sources {
  Oracle& here;       ///< of the position asked about, and those that its moves lead to
  Oracle& elsewhere;  ///< of other starts, as in `loss(n - 1)`
  Adviser& adviser;
};

/// A depth, a Grundy value or a score.
struct Measure {
  enum class Kind : std::uint8_t { Known, Absent, Unknown };
  Kind kind = Kind::Unknown;
  Number number;
};

/// What `wins(A)` or `loses(A)` says of that player.
inline Outcome outcome_of_player(const Expr& e) { return e->op == Op::Wins ? Outcome::Win : Outcome::Loss; }

class Question {
 public:
  /// `condition` is as read from the user's text.
  Question(const Instance& instance, const Expr& condition);

  /// In it, slot `width + i` stands for values()[i], which is a Depth, a Grundy or a Score.
  [[nodiscard]] const Expr& condition() const { return condition_; }
  [[nodiscard]] const std::vector<Expr>& values() const { return values_; }
  [[nodiscard]] const Expr& word_in(int slot) const { return values_[slot - instance_.width]; }
  /// The slots of the values that stand in `e` itself.
  [[nodiscard]] std::vector<int> values_in(const Expr& e) const;
  /// True if a field or a free parameter stands in `e`.
  [[nodiscard]] bool reads_position(const Expr& e) const;
  [[nodiscard]] bool asks_about(Op op) const;

  /// What `here` must know to answer it, if it asks about results at all.
  [[nodiscard]] std::optional<Demand> demand(Region region, int mover) const;
  /// What `elsewhere` must know. A pile has no values listed where they could not be bounded.
  [[nodiscard]] Demand demand_elsewhere(const Region& region) const;

  /// Nothing if the answer hangs on something unknown.
  [[nodiscard]] std::optional<bool> ask(const Fields& state, int mover, const Sources& sources) const;
  /// The same for a part of condition().
  [[nodiscard]] std::optional<bool> ask(const Expr& part, const Fields& state, int mover, const Sources& sources) const;
  [[nodiscard]] Measure value(int slot, const Fields& state, int mover, const Sources& sources) const;

  /// The answer at every position that the mover wins, or loses, if that alone settles it.
  [[nodiscard]] std::optional<bool> answer_given(bool mover_wins) const;
  /// The parts that are about the position alone. Nothing if a comparison mixes it with a result, or if it asks about
  /// other starts.
  [[nodiscard]] std::optional<std::vector<Expr>> plain_parts() const;

 private:
  struct Context;
  struct Reading;
  Expr with_slot_for_value(const Expr& node);
  [[nodiscard]] std::optional<bool> ask(const Expr& e, const Context& context) const;
  [[nodiscard]] std::optional<bool> whoever_starts(const Expr& e, const Context& context) const;
  [[nodiscard]] std::optional<bool> after_moves(const Expr& e, const Context& context) const;
  [[nodiscard]] Reading look_up(const Expr& e, const Context& context) const;
  [[nodiscard]] Measure value(int slot, const Context& context) const;
  Measure::Kind fill_values(const Expr& e, const Context& context, Fields& slots) const;
  [[nodiscard]] bool asks(const Expr& e) const;
  [[nodiscard]] std::vector<Expr> other_starts() const;

  const Instance& instance_;
  std::vector<Expr> values_;
  Expr condition_;
};

/// Fails at `A wins`, which means "whoever starts", where that can never be true.
void refuse_owner_of_alike_players(const Instance& instance, const Expr& condition);

/// Kleene's three-valued logic, for a Connective.
std::optional<bool> connect(const Expr& e, FunctionRef<std::optional<bool>(const Expr&)> part);
/// The outcome that Win, Loss or Draw asks for.
constexpr std::optional<Outcome> outcome_asked(Op op) {
  if (op == Op::Win) return Outcome::Win;
  if (op == Op::Loss) return Outcome::Loss;
  return op == Op::Draw ? std::optional(Outcome::Draw) : std::nullopt;
}

}  // namespace lastmove
