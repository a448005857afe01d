#include "queries/position.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "queries/methods.hpp"

namespace lastmove {
namespace {

constexpr i64 kExtraWork = 30'000'000;  // for the depth, and again for the Grundy value
constexpr i64 kMostOptions = 10'000;
constexpr i64 kMostOptionBits = 4'000'000;  // about a megabyte of digits

/// The result from one oracle, with the depth and the Grundy value from others where they know them.
class WithExtras final : public Oracle {
 public:
  explicit WithExtras(std::unique_ptr<Oracle> results) : results_(std::move(results)) {}

  Verdict at(const Fields& state, int mover) override {
    Verdict verdict = results_->at(state, mover);
    const Verdict deep = depths ? depths->at(state, mover) : Verdict();
    if (deep.known) {
      verdict = {
          .known = true, .losers = deep.losers, .depth = deep.depth, .grundy = verdict.grundy, .rank = deep.rank};
    }
    if (!verdict.grundy && values) verdict.grundy = values->at(state, mover).grundy;
    return verdict;
  }
  std::optional<std::vector<Fields>> winning_moves(const Fields& state) override {
    return results_->winning_moves(state);
  }

  std::vector<Fields> good_moves(const Fields& state, int mover) override { return results_->good_moves(state, mover); }

  std::unique_ptr<Oracle> depths;
  std::unique_ptr<Oracle> values;

 private:
  std::unique_ptr<Oracle> results_;
};

Demand demand_for(const Instance& instance, const Fields& state, int mover) {
  Demand demand{.region = Region::point(state), .mover = mover, .ahead = 1, .ahead_is_optional = true};
  if (count(state) != instance.width) {
    Runs sizes;
    for (const Number& heap : state) sizes.push_back({heap, heap});
    demand = {.region = {{merged(std::move(sizes))}}, .ahead = 1, .heaps = true};
  }
  return demand;
}

}  // namespace

void refuse_endless(const Instance& instance, const Fields& state, const Verdict& verdict) {
  if (!verdict.endless) return;
  throw Error(fmt::format("Grundy values need a game that always ends, but play from {} can go on for ever.",
                          describe(instance, state)),
              "Ask about `win`, `loss` and `draw` instead. For several heaps, declare piles, as in `piles a, b`.");
}

PositionWorking solve_position(Instance instance, Fields state, int mover, const PositionPlan& plan, Budget& budget) {
  PositionWorking work{.instance = std::move(instance), .state = std::move(state), .mover = mover};
  const Demand demand = demand_for(work.instance, work.state, mover);
  std::unique_ptr<Oracle> results;
  if (!plan.theorem_first)
    budget.attempt({.work = kExtraWork}, [&] { results = solve_region(work.instance, demand, budget); });
  if (results) budget.gather([&] { work.verdict = results->at(work.state, mover); });
  if (!work.verdict.known) {
    results = plan.theorem && !is_heaps(work.instance, work.state) ? plan.theorem() : nullptr;
    work.by_theorem = results != nullptr;
    if (!results) results = solve_region(work.instance, demand, budget);
  }
  work.by_period = results->cycle(0).has_value();
  WithExtras oracle(std::move(results));
  budget.gather([&] { work.verdict = oracle.at(work.state, mover); });
  if (demand.heaps) refuse_endless(work.instance, work.state, work.verdict);
  const bool beyond_any_table = (work.by_period || work.by_theorem) && std::ranges::max(work.state) > kExtraWork;

  const auto add_extra = [&](bool Demand::* wanted, std::unique_ptr<Oracle>& place, const auto& succeeded) {
    Demand extra = demand;
    extra.*wanted = true;
    budget.attempt({.work = is_heaps(work.instance, work.state) ? kExtraWork / 6 : kExtraWork, .share_of_time = 0.5},
                   [&] {
                     auto found = solve_region(work.instance, extra, budget);
                     if (succeeded(found->at(work.state, mover))) place = std::move(found);
                   });
  };
  if (plan.extras && work.verdict.losers != 0 && work.instance.players() == 2) {
    if (!work.verdict.depth && !beyond_any_table)
      add_extra(&Demand::depth, oracle.depths, [](const Verdict& v) { return v.depth.has_value(); });
    if (!work.verdict.grundy && !work.by_theorem && !grundy_obstacle(work.instance)) {
      add_extra(&Demand::grundy, oracle.values, [](const Verdict& v) { return v.grundy.has_value(); });
    }
  }

  work.advice = {.all_listed = false, .all_judged = false};
  budget.gather([&] {
    work.verdict = oracle.at(work.state, mover);
    for (const Number& heap : work.state) {
      const auto value = demand.heaps ? oracle.at({heap}, 0).grundy : std::nullopt;
      if (value) work.heap_values.push_back(*value);
    }
    const auto most_options = static_cast<std::size_t>(std::clamp<i64>(
        kMostOptionBits / count(work.state) / (1 + bit_length(std::ranges::max(work.state))), 16, kMostOptions));
    // There may be more moves than can ever be tried; those of a position that fits a table are all judged.
    const bool countless = !work.verdict.known || std::ranges::max(work.state) > 200'000'000;
    budget.attempt(
        {.work = countless ? kExtraWork : Budget::Allowance().work, .share_of_time = Budget::kWithGrace},
        [&] { Adviser(work.instance, oracle, budget).advise(work.state, mover, most_options, work.advice); });
  });
  finish(work.advice);
  const std::optional<Option>& best = work.advice.best;
  if (!work.verdict.known && work.instance.players() == 2 && !work.advice.winning.empty())
    work.verdict = Verdict::for_mover(mover, true);
  const bool sound =
      work.instance.players() == 2 ? best && best->verdict.losers == work.verdict.losers : work.advice.all_judged;
  if (!work.verdict.known || !sound) work.advice.best.reset();
  return work;
}

}  // namespace lastmove
