#include "queries/cells/cell_solver.hpp"

#include "proof/cells/arguments.hpp"
#include "queries/effort.hpp"
#include "solvers/cells/search.hpp"
#include "solvers/on_demand.hpp"
#include "solvers/plain/plain_solver.hpp"

namespace lastmove::cells {
namespace {

constexpr std::size_t kMostMovesListed = 600;
constexpr i64 kSearchBesideAnArgument = 10'000'000;
constexpr i64 kArgumentBeforeASearch = 300'000;

Verdict verdict_of(const Instance& instance, const Argument& argument, int mover) {
  Verdict verdict = Verdict::lost_by(instance, argument.loser);
  if (argument.loser == mover && !grundy_obstacle(instance)) verdict.grundy = 0;
  return verdict;
}

class CellOracle final : public OnDemandOracle {
 public:
  CellOracle(const Instance& instance, Budget& budget, bool wants_values)
      : OnDemandOracle(instance, budget), wants_values_(wants_values && !grundy_obstacle(instance)) {}

  /// So that one hard size does not keep the easy ones after it unknown.
  void solve_the_easy_ones(const Demand& demand) {
    demand.region.for_each(instance_, budget_, [&](const Fields& sizes) {
      for (int mover = 0; mover < instance_.players(); ++mover) {
        if (demand.mover.value_or(mover) == mover)
          budget_.attempt(effort::kTurn, [&] { work_out(as_state(instance_, sizes), mover); });
      }
    });
  }

 private:
  Verdict recall(const State& state, int mover) override {
    const auto found = known_.find({cell_rules().key(state), mover});
    return found == known_.end() ? Verdict() : found->second;
  }

  Verdict work_out(const State& state, int mover) override {
    if (Fields sizes = sizes_of(instance_, state); !field_ || field_->sizes != sizes) {
      search_.reset();
      field_.emplace(instance_, std::move(sizes), budget_);
      search_ = search_by_pieces(*field_);
      if (!search_) search_ = search_by_masks(*field_);
    }
    return known_[{cell_rules().key(state), mover}] = solve(Layout(*field_, state), state, mover);
  }

  Verdict solve(const Layout& layout, const State& state, int mover) {
    const End* end = ending_of(instance_, state, mover);
    if (end != nullptr || !layout.has_a_move(mover)) {
      Verdict over = verdict_of(instance_, {Count(), loser_at_end(instance_, end, mover)}, mover);
      over.depth = 0;
      return over;
    }
    std::optional<Proved<Argument>> argument;
    budget_.attempt(search_ ? kArgumentBeforeASearch : effort::kTurn, [&] { argument = find_argument(layout, mover); });
    if (argument && (!wants_values_ || (*argument)->loser == mover)) return verdict_of(instance_, **argument, mover);
    if (search_ && !wants_values_) return Verdict::for_mover(instance_, mover, search_->is_won(layout, mover));
    if (const std::optional<int> value = search_ ? search_->value_of(layout) : std::nullopt)
      return Verdict::with_value(*value, mover);
    const Demand demand{
        .region = Region::point(field_->sizes), .mover = mover, .grundy = wants_values_, .position = state};
    return solve_plainly(instance_, demand, budget_, false)->judge(state, mover);
  }

  bool wants_values_;
  std::optional<Field> field_;
  std::unique_ptr<Search> search_;
  std::map<std::pair<State, int>, Verdict> known_;
};

/// The argument's own move is the one to play. After a count, any is as good.
void advise_by_argument(const Layout& layout, PositionWorking& work) {
  const Argument& argument = **work.cell_argument;
  std::optional<Move> move = argument.opening();
  if (std::holds_alternative<Count>(argument.form))
    layout.for_each_move(work.mover, [&](const Move& any) { return move = any, false; });
  if (!move) return;
  Advice& advice = work.advice;
  advice.best = {layout.after(*move).state(), Verdict::lost_by(work.instance, argument.loser)};
  if (work.verdict.outcome(work.mover) == Outcome::Win) advice.winning.push_back(advice.best->next);
}

/// Those that the search did not reach have no result.
void list_the_other_moves(const Layout& layout, PositionWorking& work, Budget& budget) {
  std::vector<Option>& options = work.advice.options;
  budget.gather(kArgumentBeforeASearch, [&] {
    work.advice.all_listed = for_each_option(work.instance, layout.state(), work.mover, budget, [&](const State& next) {
      if (std::ranges::count(options, next, &Option::next) == 0) options.push_back({next});
      return options.size() < kMostMovesListed;
    });
  });
}

}  // namespace

std::unique_ptr<Oracle> solve_cells(const Instance& instance, const Demand& demand, Budget& budget) {
  if (demand.depth) return solve_plainly(instance, demand, budget, false);
  auto oracle = std::make_unique<CellOracle>(instance, budget, demand.grundy);
  if (!demand.position && demand.region.volume() > 1) budget.attempt([&] { oracle->solve_the_easy_ones(demand); });
  oracle->meet(demand);
  return oracle;
}

Reason reason_of(const Argument& argument) {
  if (std::holds_alternative<Count>(argument.form)) return Reason::Count;
  if (std::holds_alternative<Pairing>(argument.form)) return Reason::Pairing;
  return std::holds_alternative<Stealing>(argument.form) ? Reason::Stealing : Reason::Mirror;
}

PositionWorking solve_cell_position(Instance instance, State state, int mover, i64 most_work, Budget& budget) {
  PositionWorking work{.instance = std::move(instance), .state = std::move(state), .mover = mover};
  work.advice = {.all_listed = false, .all_judged = false};
  std::optional<Field> field;
  if (!budget.gather([&] { field.emplace(work.instance, sizes_of(work.instance, work.state), budget); })) return work;
  const Layout layout(*field, work.state);
  budget.attempt(std::min(most_work, effort::kLongTurn), [&] {
    if (ending_of(work.instance, work.state, mover) == nullptr && layout.has_a_move(mover))
      work.cell_argument = find_argument(layout, mover);
  });
  CellOracle oracle(work.instance, budget, false);
  if (work.cell_argument) {
    work.verdict = verdict_of(work.instance, **work.cell_argument, mover);
  } else {
    budget.attempt(most_work, [&] { work.verdict = oracle.judge(work.state, mover); });
  }
  const i64 allowance =
      work.cell_argument || !work.verdict.known ? kSearchBesideAnArgument : std::max(budget.spent(), effort::kExtra);
  budget.attempt(allowance, [&] {
    Adviser(work.instance, oracle, budget).advise(work.state, mover, kMostMovesListed, work.advice);
  });
  if (work.advice.best && work.advice.best->verdict.losers != work.verdict.losers) work.advice.best.reset();
  if (!work.advice.all_judged) list_the_other_moves(layout, work, budget);
  if (work.cell_argument) budget.gather([&] { advise_by_argument(layout, work); });
  finish(work.advice);
  if (work.verdict.known && !work.verdict.grundy && !grundy_obstacle(work.instance)) {
    CellOracle values(work.instance, budget, true);
    budget.attempt(kSearchBesideAnArgument, [&] { work.verdict.grundy = values.judge(work.state, mover).grundy; });
  }
  return work;
}

}  // namespace lastmove::cells
