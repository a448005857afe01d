#include "solvers/scores/scores.hpp"

#include "game/eventual.hpp"
#include "game/moves.hpp"
#include "solvers/scores/minimax.hpp"

namespace lastmove {
namespace {

constexpr i64 kShortScoreTable = 2000;

/// The first player's side's leads at one size, for each memory and mover; nothing where there is no such position.
using LeadColumn = std::vector<std::optional<Number>>;

class LeadWindows {
 public:
  LeadWindows(const Instance& instance, const FiniteState& rules, Minimax& table, Budget& budget)
      : instance_(instance),
        rules_(rules),
        table_(table),
        budget_(budget),
        charge_(budget),
        window_(std::max<i64>(rules.reach, 1)),
        earliest_(std::max<i64>(rules.phase.threshold.small() - window_, 0)) {}

  /// By Brent's method: a window is held against ever longer runs of those after it.
  std::optional<Growth> find(const Number& give_up_at) {
    const i64 modulus = rules_.phase.modulus;
    for (i64 first = earliest_, span = modulus; first < give_up_at; first += span, span *= 2) {
      for (i64 period = modulus; period <= span; period += modulus) {
        const auto rise = rise_of(first, period);
        if (!rise || (*rise != 0 && is_ever_stuck(first + window_, period))) continue;
        if (!rise->is_small()) throw OutOfBudget(Stop::Size);
        while (first > earliest_ && rise_of(first - 1, period) == rise) --first;
        return Growth{{first, period}, rise->small()};
      }
    }
    return std::nullopt;
  }

  /// Of the leads along one period.
  Number largest_lead(Cycle cycle) {
    Number largest;
    for (i64 size = cycle.preperiod; size < cycle.preperiod + cycle.period; ++size) {
      for (const auto& lead : column(size)) largest = std::max(largest, abs(lead.value_or(0)));
    }
    return largest;
  }

 private:
  void for_each_cell(i64 size, FunctionRef<void(const std::optional<State>&, int mover)> visit) {
    for (Fields fields : rules_.memories) {
      fields.insert(fields.begin(), size);
      const auto state = exists(instance_, fields) ? std::optional(State(instance_, fields)) : std::nullopt;
      for (int mover = 0; mover < instance_.players(); ++mover) visit(state, mover);
    }
  }

  const LeadColumn& column(i64 size) {
    while (std::ssize(columns_) <= size) {
      LeadColumn leads;
      for_each_cell(std::ssize(columns_), [&](const std::optional<State>& state, int mover) {
        budget_.spend(20);
        leads.emplace_back();
        if (state) leads.back() = *table_.work_out(*state, mover).score * instance_.sign(0, mover);
      });
      charge_.add(static_cast<i64>(sizeof(LeadColumn) + leads.size() * sizeof(leads[0])));
      columns_.push_back(std::move(leads));
    }
    return columns_[size];
  }

  /// The one amount by which the window a period later differs, if there is one.
  std::optional<Number> rise_of(i64 first, i64 period) {
    std::optional<Number> rise;
    for (i64 size = first; size < first + window_; ++size) {
      const LeadColumn& later = column(size + period);
      const LeadColumn& earlier = column(size);
      budget_.spend(4 * std::ssize(later));
      for (std::size_t cell = 0; cell < later.size(); ++cell) {
        if (later[cell].has_value() != earlier[cell].has_value()) return std::nullopt;
        if (!later[cell]) continue;
        const Number step = *later[cell] - *earlier[cell];
        if (std::exchange(rise, step).value_or(step) != step) return std::nullopt;
      }
    }
    return rise.value_or(0);
  }

  bool is_ever_stuck(i64 first, i64 period) {
    bool is_stuck = false;
    for (i64 size = first; size < first + period && !is_stuck; ++size) {
      for_each_cell(size, [&](const std::optional<State>& state, int mover) {
        const auto stop = [](const State&) { return false; };
        is_stuck = is_stuck || (state && for_each_option(instance_, *state, mover, budget_, stop));
      });
    }
    return is_stuck;
  }

  const Instance& instance_;
  const FiniteState& rules_;
  Minimax& table_;
  Budget& budget_;
  Budget::Charge charge_;
  i64 window_;
  i64 earliest_;  // the column after a window from here on is made by the rules that hold for ever
  std::vector<LeadColumn> columns_;
};

class RepeatingLeads final : public Oracle {
 public:
  RepeatingLeads(const Instance& instance, FiniteState rules, Growth growth, const Number& largest_lead,
                 std::unique_ptr<Minimax> table)
      : instance_(instance), rules_(std::move(rules)), growth_(growth), table_(std::move(table)) {
    const auto [first, period] = growth.cycle;
    // A growing lead has one sign for ever once it has outgrown all that it started from.
    const Number turns = growth.saltus == 0 ? 0 : floor(largest_lead / std::abs(growth.saltus)) + 1;
    if (turns * period > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
    settles_at_ = std::max(first + turns.small() * period, rules_.phase.threshold.small());
  }

  Verdict at(const Fields& state, int mover) override {
    const auto [first, period] = growth_.cycle;
    if (state[0] < first || !std::ranges::binary_search(rules_.memories, Fields(state.begin() + 1, state.end())))
      return table_->at(state, mover);
    Fields same = state;
    same[0] = reduce(state[0], first, period);
    const auto lead = table_->at(same, mover).score;
    const Number rise = (state[0] - same[0]) / period * growth_.saltus * instance_.sign(0, mover);
    return lead ? Verdict::with_score(instance_, *lead + rise, mover) : Verdict();
  }

  [[nodiscard]] std::optional<Repeats> repeats() const override {
    const Cycle cycle{std::max(growth_.cycle.preperiod, rules_.phase.threshold.small()), growth_.cycle.period};
    return Repeats{{settles_at_, cycle.period},
                   rules_.reach,
                   growth_.saltus == 0 ? std::nullopt : std::optional(Growth{cycle, growth_.saltus})};
  }

 private:
  const Instance& instance_;
  FiniteState rules_;
  Growth growth_;
  std::unique_ptr<Minimax> table_;
  i64 settles_at_ = 0;
};

std::optional<Repetition> leads_that_repeat(const Task& task, const Number& give_up_at) {
  const auto rules = as_finite_state(task.instance, {}, task.budget);
  if (!rules || rules->phase.threshold >= give_up_at) return std::nullopt;
  auto table = std::make_unique<Minimax>(task.instance, task.budget);
  LeadWindows windows(task.instance, *rules, *table, task.budget);
  const auto growth = windows.find(give_up_at);
  if (!growth) return std::nullopt;
  const Number largest = windows.largest_lead(growth->cycle);
  return Repetition{EqualWindows{growth->cycle, rules->reach, rules->phase.threshold.small(), rules->phase.modulus},
                    std::make_unique<RepeatingLeads>(task.instance, *rules, *growth, largest, std::move(table))};
}

std::unique_ptr<Oracle> solve_scores(const Task& task) {
  const Demand& demand = task.demand;
  std::optional<Repetition> found;
  if (task.instance.one_pile() && !demand.position && demand.region.most(0) > kShortScoreTable) {
    const Number give_up_at = std::min<Number>(demand.region.most(0) / 4, limits::kPeriodTable);
    task.budget.attempt([&] { found = leads_that_repeat(task, give_up_at); });
  }
  if (found) return std::move(found->oracle);
  auto table = std::make_unique<Minimax>(task.instance, task.budget);
  table->meet(demand);
  return table;
}

}  // namespace

const Method kScores{solve_scores, [](const Task& task) { return leads_that_repeat(task, limits::kPeriodTable); }};

}  // namespace lastmove
