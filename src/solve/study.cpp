#include "solve/study.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "rules/evaluate.hpp"
#include "rules/interval.hpp"
#include "solve/finite_state.hpp"
#include "solve/heap_sums.hpp"
#include "solve/pick.hpp"
#include "solve/sequences.hpp"
#include "solve/subtraction.hpp"

namespace lastmove {
namespace {

constexpr i64 kSideWork = 4'000'000;    // for each step that is not the main one: some tens of milliseconds
constexpr i64 kCheckWork = 40'000'000;  // for a table that can only check
constexpr i64 kShownSizes = 260;
constexpr i64 kListedSizes = 2'000;
constexpr i64 kListedCycle = 250'000;  // up to here, the whole first period is listed

class Student {
 public:
  Student(Instance instance, Budget& budget)
      : work_{.instance = std::make_shared<const Instance>(std::move(instance))},
        instance_(*work_.instance),
        budget_(budget) {}

  SolutionWorking run(bool period_only) {
    bool has_method = false;
    const bool finished = budget_.attempt([&] {
      has_method = instance_.piles == 1 && (by_splitting() || by_subtraction() || by_all_but() || by_finite_state());
    });
    if (!finished) work_.status = Status::Unknown;
    if (period_only) return std::move(work_);
    if (finished && !has_method) by_table();
    if (work_.cycle && !work_.grundy && !grundy_obstacle(instance_)) add_grundy_pattern();
    budget_.gather([&] { instance_.piles == 1 ? show_strip() : show_grid(); });
    return std::move(work_);
  }

 private:
  bool by_subtraction() {
    const auto game = finite_subtraction(instance_, budget_);
    if (!game) return false;
    i64 solved = 0;
    std::optional<SubtractionPeriod> found;
    budget_.attempt({.share_of_time = 1}, [&] { found = find_period(*game, budget_, solved); });
    if (!found) {
      if (solved > 0) work_.solved_to = solved - 1;
      return true;
    }
    prove(Reason::EqualWindows, found->cycle, found->block);
    work_.windows = found->cycle;
    work_.reach = game->reach();
    return true;
  }

  bool by_finite_state() {
    std::optional<FiniteState> rules;
    budget_.attempt({.work = 5 * kSideWork}, [&] { rules = as_finite_state(instance_, {}, budget_); });
    if (!rules) return false;
    auto table = find_repeating_table(instance_, std::move(*rules), false, i64{1} << 31, budget_);
    if (!table) return false;
    work_.windows = table->windows;
    work_.reach = table->rules.reach;
    work_.threshold = table->rules.phase.threshold;
    work_.modulus = table->rules.phase.modulus;
    oracle_ = std::move(table->oracle);
    prove_from_oracle(Reason::EqualWindows);
    if (work_.reach == 0 && work_.modulus == 1 && is_over_from(work_.threshold)) {
      work_.reason = Reason::Finite;
      work_.solved_to = work_.threshold - 1;
      if (work_.block.losers == 0) work_.cycle.reset();  // no large size exists
    }
    return true;
  }

  bool by_all_but() {
    const auto excluded = as_all_but(instance_, budget_);
    if (!excluded) return false;
    HeapValues heap;
    all_but_values(*excluded, heap, budget_);
    work_.reach = excluded->empty() ? 0 : excluded->back();
    adopt(std::move(heap), Reason::AllBut);
    return true;
  }

  bool by_splitting() {
    if (!instance_.splits) return false;
    const auto code = as_octal(instance_);
    if (!code || std::ranges::max(code->digits) >= OctalCode::kUnequalHeaps) return false;
    HeapValues heap = splitting_values(instance_, i64{1} << 31, budget_);
    work_.reach = std::ssize(code->digits) - 1;
    if (!heap.cycle && !heap.values.empty()) work_.solved_to = std::ssize(heap.values) - 1;
    adopt(std::move(heap), Reason::GuySmith);
    return true;
  }

  void adopt(HeapValues heap, Reason reason) {
    if (heap.cycle) work_.grundy = {*heap.cycle, heap.saltus};
    oracle_ = sum_of_heaps(std::move(heap));
    if (work_.grundy) budget_.gather([&] { prove_from_oracle(reason); });
  }

  void prove(Reason reason, Cycle cycle, RepeatingBlock block) {
    work_.status = Status::Proved;
    work_.reason = reason;
    work_.cycle = cycle;
    work_.block = block;
  }

  void prove_from_oracle(Reason reason) {
    const Cycle known = oracle_->cycle(0).value_or(Cycle());
    const std::vector<std::uint32_t> table = columns(*oracle_, known.preperiod + known.period);
    if (std::ssize(table) < known.preperiod + known.period) throw OutOfBudget(Stop::Work);
    const Cycle least = least_cycle(table, known);
    prove(reason, least, block_of(least));
  }

  /// Who loses at this size for each mover; empty if it does not exist, and nothing if some result is unknown.
  std::optional<std::vector<Players>> column(Oracle& oracle, i64 size) {
    budget_.spend(5);
    std::vector<Players> losers;
    const auto state = start_state(instance_, {size});
    for (int mover = 0; mover < instance_.players() && state; ++mover) {
      const Verdict verdict = oracle.at(*state, mover);
      if (!verdict.known) return std::nullopt;
      losers.push_back(verdict.losers);
    }
    return losers;
  }

  /// A number for each column, up to the first that is unknown.
  std::vector<std::uint32_t> columns(Oracle& oracle, i64 size) {
    std::map<std::vector<Players>, std::uint32_t> numbers;
    std::vector<std::uint32_t> result;
    for (i64 n = 0; n < size; ++n) {
      const auto losers = column(oracle, n);
      if (!losers) break;
      result.push_back(numbers.try_emplace(*losers, numbers.size()).first->second);
    }
    return result;
  }

  RepeatingBlock block_of(Cycle cycle) {
    RepeatingBlock block;
    for (i64 n = cycle.preperiod; n < cycle.preperiod + cycle.period; ++n)
      block.add(column(*oracle_, n).value_or(std::vector<Players>()));
    return block;
  }

  /// True if every position with some pile of at least `size` is forbidden or ended.
  [[nodiscard]] bool is_over_from(i64 size) const {
    for (int pile = 0; pile < instance_.piles; ++pile) {
      std::vector<Interval> box(instance_.width, {0, {}});
      box[pile].least = size;
      for (const Seat& seat : instance_.seats) {
        std::vector<Expr> over{negation(instance_.require)};
        for (const End& end : seat.ends) over.push_back(end.condition);
        if (decide(tidy(any_of(over)), box) != true) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool has_positions(i64 last) const {
    return !for_each_combination(Region::cube(instance_, last).axes,
                                 [&](const State& state) { return !start_state(instance_, state); });
  }

  bool is_solved(Oracle& oracle, i64 last) {
    bool known = true;
    Region::cube(instance_, last).for_each(instance_, budget_, [&](const State& state) {
      for (int mover = 0; mover < instance_.players(); ++mover) known = known && oracle.at(state, mover).known;
    });
    return known;
  }

  /// Solves ever larger boxes for a fixed amount of work; a finite game gets the whole budget.
  void by_table() {
    const double root = 1.0 / instance_.piles;
    i64 end = 1;
    const auto largest = static_cast<i64>(std::pow(4e6, root));
    while (end <= largest && !is_over_from(end)) end += 1 + end / 16;
    const bool finite = end <= largest;
    while (finite && end > 1 && is_over_from(end - 1)) --end;
    const auto solve_box = [&](i64 last) {
      auto oracle = solve_region(instance_, {.region = Region::cube(instance_, last)}, budget_);
      if (!oracle_) oracle_.swap(oracle);
      if (!is_solved(oracle ? *oracle : *oracle_, last)) throw OutOfBudget(Stop::Work);
      if (oracle) oracle_.swap(oracle);
      work_.solved_to = last;
    };
    if (finite && budget_.attempt([&] { solve_box(end - 1); })) {
      work_.status = Status::Proved;
      work_.reason = Reason::Finite;
      return;
    }
    const std::vector<i64> sides = instance_.piles == 1 ? std::vector<i64>{40, 100, 1000, 10'000, 100'000}
                                   : instance_.piles == 2
                                       ? std::vector<i64>{15, 50, 100}
                                       : std::vector{std::max<i64>(1, std::llround(std::pow(100, root)) - 1),
                                                     static_cast<i64>(std::pow(9000, root))};
    budget_.attempt({.work = kCheckWork}, [&] { std::ranges::for_each(sides, solve_box); });
    if (work_.solved_to && !has_positions(*work_.solved_to)) work_.solved_to.reset();
    if (!work_.solved_to) return;
    work_.status = Status::Checked;
    budget_.attempt([&] {
      const auto guess =
          instance_.piles == 1 ? guess_cycle(columns(*oracle_, *work_.solved_to + 1), budget_) : std::nullopt;
      if (guess) work_.block = block_of(*guess);
      work_.cycle = guess;
    });
    if (instance_.piles == 1 && !grundy_obstacle(instance_)) guess_grundy_pattern();
  }

  /// The Grundy values of the starts below `size`, up to the first that is unknown; 0 where there is no position.
  std::vector<std::uint32_t> grundy_values(Oracle& oracle, i64 size) {
    std::vector<std::uint32_t> values;
    for (i64 n = 0; n < size; ++n) {
      budget_.spend(2);
      const auto state = start_state(instance_, {n});
      const auto value = state ? oracle.at(*state, 0).grundy : Number(-1);
      if (!value) break;
      values.push_back(static_cast<std::uint32_t>(value->small() + 1));
    }
    return values;
  }

  void add_grundy_pattern() {
    if (work_.reason != Reason::EqualWindows || work_.windows.preperiod + work_.windows.period > kSideWork / 8) return;
    budget_.attempt({.work = kSideWork}, [&] {
      auto rules = as_finite_state(instance_, {}, budget_);
      const auto table =
          rules ? find_repeating_table(instance_, std::move(*rules), true, i64{1} << 31, budget_) : std::nullopt;
      if (!table) return;
      const Cycle known = table->windows;
      const std::vector<std::uint32_t> values = grundy_values(*table->oracle, known.preperiod + known.period);
      if (std::ssize(values) == known.preperiod + known.period) work_.grundy = {least_cycle(values, known)};
    });
  }

  /// Values repeat with a steady rise exactly where their differences repeat.
  void guess_grundy_pattern() {
    budget_.attempt({.work = 2 * kSideWork}, [&] {
      constexpr i64 kLast = 1000;
      const auto oracle = solve_region(instance_, {.region = Region::cube(instance_, kLast), .grundy = true}, budget_);
      const std::vector<std::uint32_t> values = grundy_values(*oracle, kLast + 1);
      if (std::ssize(values) <= kLast) return;
      std::vector<std::uint32_t> steps;
      steps.reserve(kLast);
      for (i64 n = 0; n < kLast; ++n) steps.push_back(values[n + 1] - values[n]);
      if (const auto cycle = guess_cycle(steps, budget_)) {
        work_.grundy = {*cycle, i64{values[cycle->preperiod + cycle->period]} - i64{values[cycle->preperiod]}, kLast};
      }
    });
  }

  void add_rows(Oracle& oracle, const Region& region, std::optional<std::size_t> options) {
    Adviser adviser(instance_, oracle, budget_);
    region.for_each(instance_, budget_, [&](const State& state) {
      work_.rows.push_back(make_row(work_.instance, state, oracle, adviser, options));
    });
  }

  /// Shows everything up to the end of the proof if that is short, and otherwise its start and the settling point.
  void show_strip() {
    const Cycle cycle = work_.cycle.value_or(Cycle());
    i64 end = work_.cycle ? cycle.preperiod + 2 * cycle.period : kShownSizes + 1;
    if (work_.reason == Reason::EqualWindows) {
      end = std::max(work_.windows.preperiod + work_.windows.period + std::max<i64>(work_.reach, 1),
                     std::min<i64>(end, 24));
    }
    if (work_.reason == Reason::Finite) end = work_.threshold + 1;
    if (work_.reason == Reason::GuySmith && work_.grundy)
      end = work_.grundy->cycle.preperiod + work_.grundy->cycle.period;
    end = std::max<i64>(end, work_.reason == Reason::Finite ? 0 : 12);
    const i64 listed =
        std::min({work_.cycle ? std::max(end, cycle.preperiod + cycle.period) : kListedSizes,
                  work_.cycle && cycle.preperiod + cycle.period <= kListedCycle ? kListedCycle : kListedSizes,
                  work_.solved_to && work_.reason != Reason::Finite ? *work_.solved_to + 1 : kListedSizes});
    const auto look_at = [&](i64 first, i64 last, const auto& job) {
      std::unique_ptr<Oracle> own;
      budget_.attempt({.work = Budget::Allowance().work, .share_of_time = Budget::kWithGrace}, [&] {
        if (!oracle_) own = subtraction_window(first, last);
        if (oracle_ || own) job(own ? *own : *oracle_);
      });
    };
    const auto rows = [&](Oracle& oracle, i64 first, i64 last) {
      Region region = Region::cube(instance_, last);
      region.axes[0] = {{first, last}};
      add_rows(oracle, region, 0);
    };
    look_at(0, std::max(listed, kShownSizes), [&](Oracle& oracle) {
      rows(oracle, 0, end <= kShownSizes ? end - 1 : 40);
      list_losses(oracle, listed);
    });
    if (end <= kShownSizes || cycle.preperiod <= 35 || work_.reach > 2'000'000) return;
    const i64 first = std::max<i64>(cycle.preperiod - 6, 41);
    look_at(first, cycle.preperiod + 9, [&](Oracle& oracle) { rows(oracle, first, cycle.preperiod + 9); });
  }

  std::unique_ptr<Oracle> subtraction_window(i64 first, i64 last) {
    if (!is_subtraction(instance_)) return nullptr;
    const Subtraction game = subtraction_up_to(instance_, last, budget_);
    return subtraction_table(game, std::nullopt, std::max<i64>(first - game.reach(), 0), last, budget_, last);
  }

  void list_losses(Oracle& oracle, i64 end) {
    work_.losing.resize(instance_.players());
    work_.drawn.resize(instance_.players());
    for (; work_.listed_to < end; ++work_.listed_to) {
      const auto losers = column(oracle, work_.listed_to);
      if (!losers) return;
      for (int mover = 0; mover < count(*losers); ++mover) {
        if ((*losers)[mover] == 0) work_.drawn[mover].push_back(work_.listed_to);
        if (((*losers)[mover] & only(mover)) != 0) work_.losing[mover].push_back(work_.listed_to);
      }
    }
  }

  void show_grid() {
    if (!oracle_) return;
    const i64 last = instance_.piles == 2 ? 15 : (instance_.piles == 3 ? 7 : 3);
    if (instance_.piles <= 6)
      add_rows(*oracle_, Region::cube(instance_, std::min(last, work_.solved_to.value_or(last))), std::nullopt);
  }

  SolutionWorking work_;
  const Instance& instance_;
  Budget& budget_;
  std::unique_ptr<Oracle> oracle_;
};

}  // namespace

SolutionWorking study_game(Instance instance, Budget& budget) {
  return Student(std::move(instance), budget).run(false);
}

SolutionWorking study_period(Instance instance, Budget& budget) {
  return Student(std::move(instance), budget).run(true);
}

}  // namespace lastmove
