#include "queries/claims/periodic_claim.hpp"

#include <algorithm>
#include <map>

#include "expr/evaluate.hpp"
#include "game/rays.hpp"

namespace lastmove {
namespace {

/// The pile, and then the memories.
using RayFields = std::vector<Ray>;

/// The twin of Question::ask, on rays.
class RayQuestion {
 public:
  RayQuestion(const Instance& instance, const Question& question, Oracle& oracle, Budget& budget)
      : instance_(instance),
        question_(question),
        oracle_(oracle),
        rays_(0, budget),
        cycle_(oracle.repeats().value().cycle),
        growth_(oracle.repeats().value().growth.value_or(Growth{cycle_})),
        stretches_(oracle.repeats().value().stretches) {}

  struct Answer {
    bool holds;
    std::optional<Number> until;  ///< it is the same for every x below this
  };

  Answer at_start(const Ray& size, int mover) {
    rays_.until.reset();
    const auto start = start_at(size);
    const bool holds = !start || ask(question_.condition(), *start, mover);
    return {holds, rays_.until};
  }

 private:
  const Expr& tidied(const Expr& e) {
    Expr& form = tidied_[e.get()];
    if (!form) form = tidy(e);
    return form;
  }
  Ray number(const Expr& e, const std::vector<Ray>& slots) {
    rays_.slots = slots;
    return rays_.number(tidied(e));
  }
  bool test(const Expr& e, const std::vector<Ray>& slots) {
    rays_.slots = slots;
    return rays_.test(tidied(e));
  }

  std::optional<RayFields> start_at(const Ray& size) {
    if (!rays_.not_negative(size) || !RayEvaluator::is_whole(size)) return std::nullopt;
    RayFields fields{size};
    for (const Expr& start : instance_.memory_starts) {
      const Ray value = number(start, fields);
      fields.push_back(rays_.not_negative(value) ? value : Ray());
    }
    return test(instance_.require, fields) ? std::optional(std::move(fields)) : std::nullopt;
  }

  /// Makes sure that the results are the same all along the ray, as far as `until`.
  void keep_to(const Cycle& cycle, const Ray& size) {
    if (size.slope == 0) return;
    const auto is_from = [&](i64 first) { return rays_.not_negative(size - Ray{0, first}); };
    std::optional<i64> period;
    if (is_from(cycle.preperiod)) period = cycle.period;
    for (const Stretch& stretch : stretches_) {
      if (!period && is_from(stretch.first) && !is_from(stretch.end)) period = stretch.period;
    }
    if (!period) rays_.until = 1;
    if (period && mod(size.slope, *period) != 0) throw NeedsFinerClass(denominator(size.slope / *period));
  }

  Verdict verdict_at(const RayFields& fields, int mover, const Cycle& cycle) {
    keep_to(cycle, fields[0]);
    Fields state{fields[0].offset};
    for (int field = 1; field < instance_.fields; ++field) state.push_back(RayEvaluator::fixed(fields[field]));
    Verdict verdict = oracle_.at(state, mover);
    if (!verdict.known) throw NotPeriodic();
    return verdict;
  }

  /// The fields, followed by the Grundy values or scores that stand in `e`; nothing if one of those does not exist.
  std::optional<std::vector<Ray>> with_values(const Expr& e, const RayFields& fields, int mover) {
    std::vector<Ray> slots = fields;
    slots.resize(instance_.width + question_.values().size());
    for (const int slot : question_.values_in(e)) {
      const auto place = place_of(question_.word_in(slot), fields, mover);
      if (!place) return std::nullopt;
      const Verdict verdict = verdict_at(*place, mover, growth_.cycle);
      const auto& value = instance_.kind.scores ? verdict.score : verdict.grundy;
      if (!value) throw NotPeriodic();
      const i64 saltus = growth_.saltus * (instance_.kind.scores ? instance_.sign(0, mover) : 1);
      slots[slot] = {(*place)[0].slope / growth_.cycle.period * saltus, *value};
    }
    return slots;
  }

  /// The position that a word about a result is about.
  std::optional<RayFields> place_of(const Expr& word, const RayFields& fields, int mover) {
    if (word->args.empty()) return fields;
    const auto slots = with_values(word, fields, mover);
    return slots ? start_at(number(word->args[0], *slots)) : std::nullopt;
  }

  std::vector<RayFields> moves_from(const RayFields& fields, int mover) {
    if (instance_.kind.splits) throw NotPeriodic();
    std::vector<RayFields> results;
    const auto applies = [&](const End& end) { return test(end.condition, fields); };
    if (std::ranges::any_of(instance_.seats[instance_.before(mover)].ends, applies)) return results;
    const auto are_equal = [&](const Ray& a, const Ray& b) { return rays_.is_zero(a - b); };
    for (const Move& move : instance_.seats[mover].simple_moves) {
      rays_.slots = fields;
      rays_.for_each_result(move, [&](const RayFields& next) {
        if (move.passes || !std::ranges::equal(next, fields, are_equal)) results.push_back(next);
      });
    }
    return results;
  }

  bool ask(const Expr& e, const RayFields& fields, int mover) {
    if (is_connective(e->op))
      return connect(e, [&](const Expr& part) { return std::optional(ask(part, fields, mover)); }).value();
    if (e->op == Op::Some || e->op == Op::Every) {
      const auto holds_after = [&](const RayFields& next) { return ask(e->args[0], next, instance_.after(mover)); };
      const std::vector<RayFields> moves = moves_from(fields, mover);
      return e->op == Op::Some ? std::ranges::any_of(moves, holds_after) : std::ranges::all_of(moves, holds_after);
    }
    if (names_a_player(e->op)) {
      for (int starter = 0; starter < instance_.players(); ++starter) {
        if (verdict_at(fields, starter, cycle_).outcome(e->index) != outcome_of_player(e)) return false;
      }
      return true;
    }
    if (const auto wanted = outcome_asked(e->op)) {
      const auto place = place_of(e, fields, mover);
      return place && verdict_at(*place, mover, cycle_).outcome(mover) == wanted;
    }
    const auto slots = with_values(e, fields, mover);
    return slots && test(e, *slots);
  }

  const Instance& instance_;
  const Question& question_;
  Oracle& oracle_;
  RayEvaluator rays_;
  Cycle cycle_;
  Growth growth_;
  std::vector<Stretch> stretches_;
  std::map<const Node*, Expr> tidied_;
};

/// Lowers `least` to the first of these sizes at which the claim fails.
void search_class(RayQuestion& question, Ray sizes, int mover, std::optional<Number>& least, Budget& budget) {
  const auto is_below_least = [&](const Number& size) { return !least || size < *least; };
  Number parts;
  try {
    while (is_below_least(sizes.offset)) {
      budget.spend(50);
      const auto [holds, until] = question.at_start(sizes, mover);
      if (!holds) least = sizes.offset;
      if (!until) return;
      sizes.offset = sizes.offset + sizes.slope * *until;
    }
  } catch (const NeedsFinerClass& finer) {
    parts = finer.factor;
  }
  if (parts > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
  for (Number i = 0; i < parts && is_below_least(sizes.offset + sizes.slope * i); i = i + 1)
    search_class(question, {sizes.slope * parts, sizes.offset + sizes.slope * i}, mover, least, budget);
}

}  // namespace

ClaimSearch search_periods(const Instance& instance, const Question& question, int mover, Oracle& oracle,
                           Budget& budget) {
  RayQuestion on_rays(instance, question, oracle, budget);
  std::optional<Number> least;
  bool finished = false;
  try {
    finished = budget.attempt([&] { search_class(on_rays, {1, 0}, mover, least, budget); });
  } catch (const NotPeriodic&) {
    finished = false;
  } catch (const Error&) {  // undefined arithmetic
    finished = false;
  } catch (const std::domain_error&) {
    finished = false;
  }
  if (!least) return {.holds = finished};
  return {.failure = Position{*least}, .is_least = finished};
}

}  // namespace lastmove
