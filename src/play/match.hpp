// A game between people and the solver.
#pragma once

#include "queries/position.hpp"
#include "queries/request.hpp"
#include "queries/theorem_source.hpp"

namespace lastmove {

class Match {
 public:
  struct Turn {
    State state;
    int mover = 0;
    std::array<Number, 2> points;  ///< so far, of the first player's side and of the other
  };

  /// `people` names the players that the solver leaves to them; by default the one who starts. Without `at` or a start
  /// in the rules, the start is one that they can win in a short game, if there is one nearby. Each position gets the
  /// budget of `options` anew.
  Match(std::string_view rules, Options options, const std::optional<std::string>& at, std::string_view people);

  [[nodiscard]] const Instance& instance() const { return instance_; }
  /// Every position so far, the present one last.
  [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
  [[nodiscard]] bool is_person(int seat) const { return (people_ & only(seat)) != 0; }
  [[nodiscard]] bool is_over() const { return !some_move(turns_.back()); }
  /// The result of one of turns(), and its moves, counting the points so far. It lasts until the next call.
  const PositionWorking& judge(std::size_t turn);
  const PositionWorking& now() { return judge(turns_.size() - 1); }

  /// Throws Error, with the reason, unless the move is legal.
  void play(std::string_view typed);
  /// Plays the solver's moves, until it is a person's turn or the game is over.
  void reply();
  /// The turn at which a person last moved, if any.
  [[nodiscard]] std::optional<std::size_t> last_choice() const;
  void go_back_to(std::size_t turn);
  /// The last turn at which this player's move made their result worse.
  std::optional<std::size_t> slip_of(int seat);

 private:
  [[nodiscard]] std::optional<State> some_move(const Turn& turn) const;
  [[nodiscard]] std::optional<State> playable_start(i64 size, int mover) const;
  [[nodiscard]] std::vector<i64> sizes_to_try(int mover) const;
  State choose_start(int mover);
  void advance(State next);
  PositionWorking solve(const Turn& turn);

  Options options_;
  Instance instance_;
  TheoremSource theorem_;
  /// The start decides this for the whole game: a theorem and a search measure progress differently, and changing
  /// between them could go round in a loop.
  bool by_theorem_ = false;
  Players people_ = 0;
  std::vector<Turn> turns_;
  std::optional<PositionWorking> judged_;
  std::array<Number, 2> judged_points_;
};

}  // namespace lastmove
