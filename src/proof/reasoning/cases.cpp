#include "proof/reasoning/cases.hpp"

#include <algorithm>
#include <map>

#include "expr/linear.hpp"
#include "proof/reasoning/labels.hpp"

namespace lastmove {
namespace {

constexpr int kMostDrafts = 60;
constexpr int kMostAlikePiles = 3;
constexpr int kMostMovesListed = 6;

/// Rows seldom change between drafts, and the last draft is checked again. Every question must be about one theorem.
class RememberingDecider final : public Decider {
 public:
  explicit RememberingDecider(Budget& budget) : Decider(budget), inner_(make_decider(budget)) {}

  std::optional<Fields> example(const Obligations& obligations, Expr condition) override {
    std::vector<Expr>& known = impossible_[condition->size];
    const auto is_it = [&](const Expr& old) { return same(old, condition); };
    if (condition->op == Op::False || std::ranges::any_of(known, is_it)) return std::nullopt;
    auto found = inner_->example(obligations, condition);
    if (!found) known.push_back(std::move(condition));
    return found;
  }

 private:
  std::unique_ptr<Decider> inner_;
  std::map<i64, std::vector<Expr>> impossible_;  // by size
};

/// Lets `row` go on to the end of `next`, if that starts where it ends and has the same pattern.
bool join_bands(Case& row, const Case& next) {
  std::vector<Expr> tests = conjuncts(row.band);
  const std::vector<Expr> later = conjuncts(next.band);
  if (row.group != next.group || row.mover != next.mover || !same(row.pattern, next.pattern) || tests.empty() ||
      later.empty() || tests.back()->op != Op::LessEqual || later[0]->op != Op::GreaterEqual)
    return false;
  const Linear gap = difference(later[0]->args[1], tests.back()->args[1]);
  if (!same(later[0]->args[0], tests.back()->args[0]) || !gap.terms.empty() || gap.constant != 1) return false;
  tests.pop_back();
  tests.insert(tests.end(), later.begin() + 1, later.end());
  row.band = all_of(tests);
  return true;
}

class CaseFinder {
 public:
  CaseFinder(const Proved<Theorem>& theorem, int most_rows, Budget& budget)
      : theorem_(theorem),
        instance_(*theorem->instance),
        most_rows_(most_rows),
        budget_(budget),
        decider_(budget),
        steps_(*theorem, budget),
        labeller_(*theorem, steps_, budget) {}

  std::optional<Proved<Reasoning>> find() {
    const std::unique_ptr<CaseGuesser> bands = guess_cases_by_bands(*theorem_, labeller_);
    if (auto found = bands ? follow(*bands) : std::nullopt) return found;
    return follow(*guess_cases_by_tests(*theorem_, steps_, labeller_, alike_piles(), budget_));
  }

 private:
  std::optional<Fields> example(const Expr& condition) {
    return decider_.violation(steps_.obligations(), {{"", condition}});
  }

  std::optional<Proved<Reasoning>> follow(CaseGuesser& guesser) {
    for (int drafts = 0; drafts < std::max(kMostDrafts, most_rows_); ++drafts) {
      std::optional<Cases> cases = guesser.draft(most_rows_);
      if (!cases) break;
      if (const auto fault = decider_.violation(steps_.obligations(), steps_.rows(*cases))) {
        if (guesser.learn(*fault)) continue;
        break;
      }
      if (!std::ranges::all_of(cases->rows, [&](Case& row) { return add_arrows(*cases, row); })) break;
      cases->answers = answers();
      if (cases->groups.size() > 1) add_losses(*cases);
      return ReasoningChecker::accept(theorem_, std::move(*cases), decider_);
    }
    return std::nullopt;
  }

  std::vector<int> alike_piles() {
    for (int first = 0; first < instance_.piles; ++first) {
      std::vector<int> piles{first};
      for (int other = first + 1; other < instance_.piles && count(piles) < kMostAlikePiles; ++other) {
        if (!decider_.example(steps_.obligations(), steps_.tells_apart(first, other))) piles.push_back(other);
      }
      if (piles.size() > 1) return piles;
    }
    return {};
  }

  /// Where there are many moves, those that come from one written move share a branch.
  [[nodiscard]] std::vector<Case::Branch> branches_of(int mover) const {
    const std::vector<Move>& moves = instance_.seats[mover].simple_moves;
    std::vector<Case::Branch> branches;
    for (int move = 0; move < count(moves); ++move) {
      if (move == 0 || count(moves) <= kMostMovesListed || moves[move].order != moves[move - 1].order)
        branches.emplace_back();
      branches.back().moves.push_back(move);
    }
    return branches;
  }

  /// Adds to `rows` until `leaves_them` is impossible. Returns false if an example shows no new row.
  bool gather_rows(const Cases& cases, const Case& from, const CaseSteps::Place& next, std::vector<int>& rows,
                   FunctionRef<Expr()> leaves_them) {
    while (const auto point = example(leaves_them())) {
      const auto found = std::ranges::find_if(cases.rows, [&](const Case& row) {
        return row.mover == steps_.rival(from.mover) && holds(steps_.is_in(cases, row, next), *point);
      });
      const int index = static_cast<int>(found - cases.rows.begin());
      if (found == cases.rows.end() || std::ranges::binary_search(rows, index)) return false;
      rows.insert(std::ranges::lower_bound(rows, index), index);
    }
    return true;
  }

  bool add_arrows(const Cases& cases, Case& row) {
    if (row.has_branches()) row.branches = branches_of(row.mover);
    for (Case::Branch& branch : row.branches) {
      for (const int move : branch.moves) {
        const auto leaves_them = [&] { return steps_.move_leaves_its_rows(cases, row, move, branch.rows); };
        if (!gather_rows(cases, row, steps_.obligations().after(row.mover, move), branch.rows, leaves_them))
          return false;
      }
    }
    return !row.has_play() || gather_rows(cases, row, steps_.with_parameters(row.play), row.play_rows,
                                          [&] { return steps_.play_leaves_its_rows(cases, row); });
  }

  /// Bands that are empty for a small parameter may not join rightly, and then stay apart.
  void add_losses(Cases& cases) {
    for (const bool joins : {true, false}) {
      cases.losses.clear();
      for (const Case& row : cases.rows) {
        if (row.is_lost() && !(joins && !cases.losses.empty() && join_bands(cases.losses.back(), row)))
          cases.losses.push_back(row);
      }
      if (!example(steps_.misstates_losses(cases))) return;
    }
    cases.losses.clear();
  }

  /// Each move is tried against itself first.
  std::vector<int> answers() {
    const std::vector<Move>& moves = instance_.seats[0].simple_moves;
    const auto has_choices = [](const Move& move) { return !move.loops.empty(); };
    if (!instance_.two_alike() || count(moves) > kMostMovesListed || std::ranges::any_of(moves, has_choices) ||
        !theorem_->rank.every_move_lowers)
      return {};
    std::vector<int> found;
    for (int move = 0; move < count(moves) && count(found) == move; ++move) {
      for (int turn = 0; turn < count(moves) && count(found) == move; ++turn) {
        const int answer = (move + turn) % count(moves);
        if (!decider_.example(steps_.obligations(), steps_.fails_to_meet(move, answer))) found.push_back(answer);
      }
    }
    return found.size() == moves.size() ? found : std::vector<int>();
  }

  const Proved<Theorem>& theorem_;
  const Instance& instance_;
  int most_rows_;
  Budget& budget_;
  RememberingDecider decider_;
  CaseSteps steps_;
  Labeller labeller_;
};

}  // namespace

std::optional<Proved<Reasoning>> argue_by_cases(const Proved<Theorem>& theorem, int most_rows, Budget& budget) try {
  return CaseFinder(theorem, most_rows, budget).find();
} catch (const Unsupported&) {
  return std::nullopt;
} catch (const Undecided&) {
  return std::nullopt;
} catch (const Error&) {
  return std::nullopt;  // a remainder that the rules guard is no way to tell cases apart
}

}  // namespace lastmove
