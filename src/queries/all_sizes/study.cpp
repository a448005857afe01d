#include "queries/all_sizes/study.hpp"

#include <algorithm>
#include <cmath>

#include "game/shapes.hpp"
#include "queries/all_sizes/seen_patterns.hpp"
#include "queries/effort.hpp"
#include "queries/methods.hpp"
#include "queries/theorem_search.hpp"
#include "solvers/misere/quotient_search.hpp"

namespace lastmove {
namespace {

constexpr i64 kSeenGrundySizes = 1000;

/// A study, with the results that its table is read from.
struct Draft {
  Study study;
  std::unique_ptr<Oracle> oracle;
  bool replays = true;
  bool exhausted = false;  ///< no table can add to what was found
};

void take_repetition(const Instance& instance, Draft& draft, Budget& budget) {
  std::optional<Repetition> found = prove_repetition(instance, {.period_only = true}, budget);
  if (!found) return;
  Study& study = draft.study;
  draft.exhausted = found->is_last_word;
  study.solved_to = found->solved_to;
  Patterns patterns = check_repetition(instance, *found, false, draft.replays, budget);
  draft.oracle = std::move(found->oracle);
  if (!patterns.period) return;
  study.solved_to.reset();
  std::tie(study.period, study.grundy, study.scores, study.is_replayed) =
      std::tie(patterns.period, patterns.grundy, patterns.scores, patterns.is_replayed);
  study.argument = std::move(found->argument);
}

void seek_period(const Instance& instance, Draft& draft, i64 work, Budget& budget) {
  if (!instance.one_pile() || instance.is_family()) return;
  draft.exhausted = is_subtraction(instance) && largest_amount(instance);
  const bool is_only_search = (draft.exhausted || instance.kind.splits) && !has_large_parameter(instance);
  if (is_only_search) work = kAllWork;
  const i64 before = budget.spent();
  const auto limit = budget.limit_met_by(work, [&] { take_repetition(instance, draft, budget); });
  const bool is_unfinished = budget.spent() - before >= work || budget.work_left() <= 0;
  Study& study = draft.study;
  if (!study.period && (limit != Stop::Work || is_unfinished)) study.cut_by = limit;
  if (study.period && (*study.period)->block.losers == 0 && live_region(instance)) {
    study.scores.reset();
    study.period.reset();  // no large size exists, so there is nothing to repeat
    study.argument.reset();
  }
}

void solve_finite_game(const Region& region, Draft& draft, Budget& budget) {
  Study& study = draft.study;
  const auto limit = budget.limit_met_by([&] {
    if (region.volume() / 8 > budget.free_memory()) throw OutOfBudget(Stop::Memory);
    std::unique_ptr<Oracle> own = draft.oracle ? nullptr : solve_region(*study.instance, {.region = region}, budget);
    study.finite = FiniteChecker::check(*study.instance, ByStart{own ? *own : *draft.oracle}, budget);
    if (study.finite) study.is_replayed = (*study.finite)->is_replayed && (!study.period || study.is_replayed);
    if (study.finite && own) draft.oracle = std::move(own);
  });
  study.cut_by = study.is_proved() ? std::nullopt : std::max(study.cut_by, limit);
}

void seek_grundy_pattern(Study& study, Budget& budget) {
  const Instance& instance = *study.instance;
  if (!study.period || study.grundy || study.finite || grundy_obstacle(instance)) return;
  // The values repeat no sooner than the results do, and each costs at least a unit of work.
  if ((*study.period)->cycle.period > effort::kGrundyPattern) return;
  std::optional<Repetition> found;
  budget.attempt(effort::kGrundyPattern, [&] { found = prove_repetition(instance, {.grundy = true}, budget); });
  if (!found) return;
  budget.attempt([&] {
    const Patterns patterns = check_repetition(instance, *found, true, true, budget);
    study.grundy = patterns.grundy;
    study.is_replayed = study.is_replayed && (patterns.is_replayed || !patterns.grundy);
  });
}

/// Where heaps split, it may be the only way to a period. Elsewhere it is an extra.
void seek_quotient(Draft& draft, Budget& budget) {
  Study& study = draft.study;
  const Instance& instance = *study.instance;
  if (!has_misere_quotient(instance) || (!instance.kind.splits && !most_taken_in_octal(instance))) return;
  const i64 for_splits = std::min(budget.whole_work() / 4, budget.is_patient() ? kAllWork : effort::kPromptQuotient);
  study.quotient = find_quotient(instance, limits::kPeriodTable,
                                 instance.kind.splits ? for_splits : effort::kQuotientBesideAPeriod, budget);
  if (study.period || !study.quotient || !study.quotient->quotient->cycle || instance.kind.many_heaps) return;
  budget.gather([&] { study.period = PatternChecker::period_of(instance, study.quotient->quotient, budget); });
  if (!study.period) return;
  study.cut_by.reset();
  draft.oracle = quotient_oracle(instance, *study.quotient->quotient);
}

Draft seek_proof(std::shared_ptr<const Instance> instance, i64 work_for_a_period, Budget& budget) {
  Draft draft{{.instance = std::move(instance)}};
  const Instance& game = *draft.study.instance;
  seek_period(game, draft, work_for_a_period, budget);
  seek_quotient(draft, budget);
  const auto region = live_region(game);
  if (region && region->volume() <= kSmallFiniteGame) solve_finite_game(*region, draft, budget);
  seek_grundy_pattern(draft.study, budget);
  return draft;
}

/// The largest piles of the boxes to check, in turn.
std::vector<i64> checked_sides(const Instance& instance) {
  const int piles = instance.piles;
  if (instance.is_on_cells()) return {};  // those have a study of their own
  if (!instance.has_written_moves()) {
    std::vector<i64> sides;
    for (i64 side = 1; side <= instance.game->ruleset->largest_size; side += 1 + side / 4) sides.push_back(side);
    return sides;
  }
  // The bags of n stones are many, and a split in three has a choice for each pair of sizes.
  if (instance.kind.splits && !adds_by_xor(instance)) return {4, 8, 12, 16, 20, 25, 30, 40, 60, 100, 300, 1000};
  if (instance.kind.splits) return {40, 100, 300, 1000, 10'000, 100'000};
  if (piles == 1) return {40, 100, 1000, 10'000, 100'000};
  if (piles == 2) return {15, 50, 100};
  const auto side_of = [&](double volume) { return std::pow(volume, 1.0 / piles); };
  return {std::max<i64>(1, std::llround(side_of(100)) - 1), static_cast<i64>(side_of(9000))};
}

/// Solves ever larger boxes for a fixed amount of work.
void check_table(Draft& draft, Budget& budget) {
  Study& study = draft.study;
  const Instance& instance = *study.instance;
  draft.oracle.reset();
  budget.attempt(effort::kCheckedTable, [&] {
    for (const i64 last : checked_sides(instance)) {
      const Region box = Region::cube(instance, last);
      std::unique_ptr<Oracle> oracle = solve_region(instance, {.region = box}, budget);
      Oracle& results = *oracle;
      if (!draft.oracle) draft.oracle = std::move(oracle);  // even a part of the first box is worth showing
      bool has_positions = false;
      box.for_each(instance, budget, [&](const Fields& state) {
        has_positions = true;
        for (int mover = 0; mover < instance.players(); ++mover) {
          if (!results.at(state, mover).known) throw OutOfBudget(Stop::Work);
        }
      });
      if (oracle) draft.oracle = std::move(oracle);
      if (has_positions) study.solved_to = last;
    }
  });
  study.has_checked_table = study.solved_to.has_value();
}

/// The quotient of the first heaps may reach further than a search did.
void extend_table_by_quotient(Draft& draft) {
  Study& study = draft.study;
  if (!study.quotient || !study.instance->start.empty() || study.quotient->stages.back().last_heap <= study.solved_to)
    return;
  study.solved_to = study.quotient->stages.back().last_heap;
  study.has_checked_table = true;
  draft.oracle = quotient_oracle(*study.instance, *study.quotient->quotient);
}

void look_for_patterns(Draft& draft, Budget& budget) {
  Study& study = draft.study;
  const Instance& instance = *study.instance;
  if (!instance.one_pile() || !study.has_checked_table) return;
  budget.attempt([&] { study.seen_period = see_period(instance, *draft.oracle, *study.solved_to, budget); });
  if (!adds_by_xor(instance) || !instance.has_written_moves()) return;
  budget.attempt(effort::kSeenGrundyPattern, [&] {
    // The table of a game that splits has its values already.
    const i64 last = instance.kind.splits ? std::min(kSeenGrundySizes, *study.solved_to) : kSeenGrundySizes;
    const auto values = instance.kind.splits
                            ? nullptr
                            : solve_region(instance, {.region = Region::cube(instance, last), .grundy = true}, budget);
    study.seen_grundy = see_grundy_pattern(instance, values ? *values : *draft.oracle, last, budget);
  });
}

Study with_excerpt(Draft draft, Budget& budget) {
  budget.gather([&] { make_excerpt(draft.study, draft.oracle.get(), budget); });
  draft.study.is_saved = !budget.saved_run().empty();
  return std::move(draft.study);
}

bool take_if_proved(Draft draft, Study& study, Budget& budget) {
  if (!draft.study.is_proved()) return false;
  Study proved = with_excerpt(std::move(draft), budget);
  proved.quotient = study.quotient;
  if (budget.work_left() > 0) study = std::move(proved);
  return study.is_proved();
}

void plan_period(Planner& planner, Study& study, Budget& budget) {
  if (study.is_proved() || study.cut_by != Stop::Work) return;
  const auto job = [&] {
    Draft draft{{.instance = study.instance}};
    seek_period(*study.instance, draft, kAllWork, budget);
    study.cut_by = draft.study.cut_by;
    seek_grundy_pattern(draft.study, budget);
    return take_if_proved(std::move(draft), study, budget);
  };
  const bool may_be_none = study.instance->kind.scores && !budget.is_patient();
  may_be_none ? planner.add_once(effort::kPeriodOfLeads, job) : planner.add(effort::kTurn, job);
}

void plan_large_finite_game(Planner& planner, Study& study, Budget& budget) {
  const auto region = study.is_proved() ? std::nullopt : live_region(*study.instance);
  if (!region || region->volume() <= kSmallFiniteGame) return;
  planner.add(effort::kLongTurn, [&study, &budget, region] {
    Draft draft{{.instance = study.instance}};
    solve_finite_game(*region, draft, budget);
    study.cut_by = draft.study.cut_by;
    return take_if_proved(std::move(draft), study, budget);
  });
}

}  // namespace

Patterns check_repetition(const Instance& instance, const Repetition& found, bool has_values, bool replays,
                          Budget& budget) {
  const std::unique_ptr<Oracle> none = no_results();
  Oracle& table = found.oracle ? *found.oracle : *none;
  has_values = has_values || !std::holds_alternative<EqualWindows>(found.argument);
  const PeriodWitness witness{found.argument, has_values, table.repeats(), found.least, found.least_of_values};
  return PatternChecker::check(instance, witness, ByStart{table}, replays, budget);
}

Study study_game(std::shared_ptr<const Instance> instance, Budget& budget) {
  Draft draft = seek_proof(std::move(instance), effort::kFirstLook, budget);
  if (!draft.study.is_proved() && !draft.exhausted) {
    check_table(draft, budget);
    extend_table_by_quotient(draft);
    look_for_patterns(draft, budget);
  }
  return with_excerpt(std::move(draft), budget);
}

Study study_for_proof(std::shared_ptr<const Instance> instance, Budget& budget) {
  Draft draft = seek_proof(std::move(instance), effort::kFirstLook, budget);
  return draft.study.is_proved() ? with_excerpt(std::move(draft), budget) : std::move(draft.study);
}

void plan_proof(Planner& planner, Study& study, Budget& budget, FunctionRef<void()> plan_theorem) {
  const bool is_theorem_first = has_large_parameter(*study.instance);
  if (is_theorem_first) plan_theorem();
  plan_period(planner, study, budget);
  if (!is_theorem_first) plan_theorem();
  plan_large_finite_game(planner, study, budget);
}

std::optional<Proved<GrundyPattern>> prove_grundy_pattern(const Instance& instance, Budget& budget) {
  std::optional<Proved<GrundyPattern>> pattern;
  budget.attempt([&] {
    if (const auto found = prove_repetition(instance, {.grundy = true}, budget))
      pattern = check_repetition(instance, *found, true, false, budget).grundy;
  });
  return pattern;
}

std::optional<Proved<Period>> prove_period(const Instance& instance, Budget& budget) {
  Draft draft{.replays = false};
  seek_period(instance, draft, kAllWork, budget);
  return draft.study.period;
}

}  // namespace lastmove
