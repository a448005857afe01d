// A claim about every position of a game, with what is needed to prove it. It counts only once all its obligations
// have been decided.
#pragma once

#include <memory>
#include <vector>

#include "expr/evaluate.hpp"
#include "game/verdict.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/theorems/grundy_formula.hpp"
#include "proof/kernel/theorems/statement.hpp"

namespace lastmove {

/// For each of Instance::movers: with two players, where the mover loses and where it is a draw; otherwise where each
/// seat loses.
using Formulas = std::vector<std::vector<Expr>>;
inline constexpr int kLosing = 0;
inline constexpr int kDrawn = 1;

/// Those of one mover after another.
inline std::vector<Expr> all_formulas(const Formulas& formulas) {
  std::vector<Expr> all;
  for (const std::vector<Expr>& list : formulas) all.insert(all.end(), list.begin(), list.end());
  return all;
}

inline int test_count(const Formulas& formulas) { return test_count(make(Op::Or, all_formulas(formulas))); }

inline int formulas_per_mover(const Instance& instance) { return instance.two_players() ? 2 : instance.players(); }

/// Why no theorem can speak of this game, if its kind alone shows it.
inline std::optional<Obstacle> beyond_theorems(const Instance& instance) {
  if (!instance.has_written_moves()) return Obstacle::NotLinear;
  if (instance.kind.scores) return Obstacle::Scores;
  if (instance.kind.many_heaps) return Obstacle::ManyHeaps;
  return instance.kind.splits && grundy_obstacle(instance) ? std::optional(Obstacle::SumsWithoutGrundy) : std::nullopt;
}

/// One line of the strategy.
struct Reply {
  enum class Aim : std::uint8_t {
    Win,
    Draw,
    AnyMove,  ///< under `misere` a loser must have a move, or would have won
  };
  Aim aim = Aim::Win;
  int move = 0;               ///< in Seat::simple_moves
  std::vector<Expr> choices;  ///< the values of its loop variables; none in a theorem that automata decide
};

/// A whole number >= 0 that the winner's reply and any answer to it lower, taken together. With the winner to move it
/// counts `winner_bonus` more, and with the loser to move `loser_bonus` more.
struct Rank {
  Expr value;
  int winner_bonus = 0;
  int loser_bonus = 0;
  bool every_move_lowers = false;
};

/// At `witness`, this move with its choices leaves the rival a loss, but does not make the progress that a reply must.
struct IdleMove {
  int mover = 0;
  int move = 0;
  Fields witness;
};

/// Where the parameters satisfy `when`, `loser` loses whoever starts from size `from` on, and not at the size before.
struct Settling {
  Expr when;
  Expr from;
  int loser = 0;
  Fields witness;  ///< a position that the row speaks of
};

struct Theorem {
  using Checker = class TheoremChecker;
  std::shared_ptr<const Instance> instance;
  Formulas formulas;
  std::vector<std::vector<Reply>> replies;  ///< for each mover
  Rank rank;
  std::vector<Settling> law;  ///< if there is one, it covers every value of the parameter
  std::vector<IdleMove> idle_moves;

  /// Null for a theorem of sums and remainders. Otherwise automata decide it, and write the numbers in this system.
  const NumberSystem* system = nullptr;
  std::vector<Statement> statements;  ///< what some of the formulas say, as people would put it
  /// If there is one, it is what is proved, with no replies. The formulas then only say where it is 0.
  GrundyFormula grundy;

  /// No position has a result yet.
  static Theorem blank(std::shared_ptr<const Instance> game) {
    Formulas none(game->movers(), std::vector(formulas_per_mover(*game), truth(false)));
    return {.instance = std::move(game), .formulas = std::move(none)};
  }
  [[nodiscard]] bool is_about_digits() const { return system != nullptr && grundy.empty(); }
  /// The statement that stands for this formula at every position; or null.
  [[nodiscard]] const Statement* statement_of(int mover, int formula) const {
    const auto found = std::ranges::find_if(statements, [&](const Statement& each) {
      return each.mover == mover && each.formula == formula && !each.starts_only;
    });
    return found != statements.end() ? &*found : nullptr;
  }

  /// True if every automaton has one.
  [[nodiscard]] bool is_all_stated() const {
    for (int mover = 0; mover < count(formulas); ++mover) {
      for (int formula = 0; formula < count(formulas[mover]); ++formula) {
        if (formulas[mover][formula]->automaton && statement_of(mover, formula) == nullptr) return false;
      }
    }
    return true;
  }

  /// With more than two players: true if a later mover's formulas are the first's, with each name moved on as far.
  [[nodiscard]] bool goes_round() const {
    const int movers = count(formulas);
    for (int mover = 1; mover < movers && !instance->two_players(); ++mover) {
      for (int seat = 0; seat < movers; ++seat) {
        if (!same(formulas[0][seat], formulas[mover][(seat + mover) % movers])) return false;
      }
    }
    return movers > 2 && !instance->has_teams();
  }

  /// For two players.
  [[nodiscard]] bool has_draws() const {
    return std::ranges::any_of(formulas, [](const std::vector<Expr>& list) { return list[kDrawn]->op != Op::False; });
  }
};

/// Who loses, by the formulas. `state` has the free parameters too.
inline Verdict verdict_by(const Theorem& theorem, const Fields& state, int mover) {
  const std::vector<Expr>& formulas = theorem.formulas[mover % count(theorem.formulas)];
  Verdict verdict{.known = true};
  if (theorem.instance->two_players())
    return holds(formulas[kDrawn], state) ? verdict : Verdict::for_mover(mover, !holds(formulas[kLosing], state));
  for (int seat = 0; seat < count(formulas); ++seat) verdict.losers |= holds(formulas[seat], state) ? only(seat) : 0;
  return verdict;
}

}  // namespace lastmove
