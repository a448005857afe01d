#include "solvers/rows/row_moves.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "expr/linear.hpp"
#include "game/moves.hpp"

namespace lastmove {
namespace {

constexpr i64 kLargestFactor = 1 << 20;

/// Null unless a remainder tells.
Expr is_whole_where(const Expr& number) {
  if (always_whole(number)) return truth(true);
  const Number scale = Linear::of(number).common_denominator();
  const Expr scaled = Linear::of(number).times(scale).to_expr();
  return always_whole(scaled) ? make(Op::Equal, {make(Op::Mod, {scaled, constant(scale)}), constant(0)}) : nullptr;
}

/// What is rounded down to give the number, if that is how it is written.
Expr before_rounding(const Expr& number) {
  Linear form = Linear::of(number);
  const auto rounded = std::ranges::find(form.terms, Op::Floor, [](const Linear::Term& term) { return term.atom->op; });
  if (rounded == form.terms.end() || rounded->factor != 1) return number;
  const Expr inner = rounded->atom->args[0];
  form.terms.erase(rounded);
  return always_whole(form.to_expr()) ? make(Op::Add, {form.to_expr(), inner}) : number;
}

std::optional<i64> as_small_constant(const Expr& e) {
  const Expr value = tidy(e);
  const bool is_small = value->op == Op::Constant && value->value.is_small() && abs(value->value) <= kLargestFactor;
  return is_small ? std::optional(value->value.small()) : std::nullopt;
}

/// The first value of the choice and its step, if they are constant and only the edge of the box stops it.
std::optional<std::pair<i64, i64>> endless_choices(const Instance& instance, const Move& move, const Slide& slide) {
  const Expr& set = move.loops[0];
  const auto progression = set->op == Op::Range ? std::pair(set->args[0], constant(1)) : as_progression(set);
  const auto first = progression ? as_small_constant(progression->first) : std::nullopt;
  const auto step = progression ? as_small_constant(progression->second) : std::nullopt;
  if (!first || !step || *step < 1) return std::nullopt;
  // In terms of the position reached, whose fields are not below zero, no condition on the choice may be left.
  const Expr t = instance.slot(instance.width);
  std::vector<Expr> before;
  for (int field = 0; field < instance.fields; ++field) {
    const Expr change =
        make(Op::Add, {constant(slide.start[field]), make(Op::Multiply, {constant(slide.step[field]), t})});
    before.push_back(make(Op::Subtract, {instance.slot(field), change}));
  }
  std::vector<Expr> tests = conjuncts(move.guard);
  if (set->args.size() == (set->op == Op::Range ? 2U : 3U)) tests.push_back(make(Op::LessEqual, {t, set->args.back()}));
  std::vector<Interval> box(instance.fields, {0, {}});
  box.push_back({*first, {}});
  const auto always_holds = [&](const Expr& test) {
    return !uses_slot(test, instance.width) || decide(tidy(substitute(test, before)), box) == true;
  };
  return std::ranges::all_of(tests, always_holds) ? std::optional(std::pair(*first, *step)) : std::nullopt;
}

}  // namespace

Expr ends_before(const Instance& instance, int mover, bool lost) {
  std::vector<Expr> earlier;
  std::vector<Expr> ways;
  for (const End& end : instance.seats[instance.before(mover)].ends) {
    if (instance.are_allies(mover, loser_at_end(instance, &end, mover)))
      ways.push_back(all_of({negation(any_of(earlier)), end.condition}));
    earlier.push_back(end.condition);
  }
  return any_of(lost ? ways : earlier);
}

std::vector<Expr> conditions_of(const Instance& instance, const Move& move) {
  std::vector<Expr> tests;
  for (int level = 0; level < count(move.loops); ++level)
    tests.push_back(make(Op::In, {instance.slot(instance.width + level), move.loops[level]}));
  tests.push_back(move.possible);
  return conjuncts(tidy(all_of(tests)));
}

std::optional<RowStep> RowStep::of(const Instance& instance, const Move& move, int mover, bool reads_ends) {
  if (!move.loops.empty()) return std::nullopt;
  const int along = instance.fields - 1;
  const Expr last = before_rounding(move.next[along]);
  std::vector<Expr> legal{move.possible};
  std::vector<Expr> changes;
  for (int field = 0; field <= along; ++field) {
    const Expr& next = move.next[field];
    legal.push_back(is_whole_where(next));
    if (!legal.back() || (field < along ? uses_slot(next, along) : !is_straight_in(last, along))) return std::nullopt;
    changes.push_back(make(Op::NotEqual, {next, instance.slot(field)}));
  }
  legal.push_back(any_of(changes));
  const int later = instance.after(mover);
  const Expr ends = reads_ends ? instance.after_move(ends_before(instance, later, false), move) : truth(false);
  const Expr lost = reads_ends ? instance.after_move(ends_before(instance, later, true), move) : truth(false);
  const Expr wins = instance.are_allies(mover, later) ? all_of({ends, negation(lost)}) : lost;
  const Expr is_legal = all_of(legal);
  RowStep step(all_of({is_legal, negation(ends)}), all_of({is_legal, wins}), all_of({is_legal, ends, negation(wins)}),
               along);
  step.order = move.order;
  for (int field = 0; field < along; ++field) step.next_.push_back(CompiledExpr::floor_of(move.next[field]));
  step.next_.push_back(CompiledExpr::scaled(last, step.scale_));
  return step.scale_ <= kLargestFactor ? std::optional(std::move(step)) : std::nullopt;
}

void RowStep::aim(const Places& live, Segment& segment, const Layout& layout, i64 last_place) {
  winning_.among(live, segment);
  losing_.among(live, segment);
  if (open_.among(live, segment).empty()) return;
  MachineFields next;
  for (int field = 0; field < segment.along; ++field) next[field] = value_of(next_[field], segment.fields);
  const Slope top = slope_of(next_.back(), segment);
  const Layout::Side& side = layout.sides.back();
  for (const i64 k : {open().first, open().end - 1}) {
    next[segment.along] = floor_div(top.at(k), scale_);
    const i64 index = layout.index(next.data());
    if (index < 0) throw Misfit(next);
    if (index >= segment.row * side.length + segment.first + k || index % side.length > last_place) throw Misfit();
    reach.row = index / side.length;
  }
  if (side.most() > std::numeric_limits<i64>::max() / 4 / scale_) throw Misfit();
  reach.scale = scale_;
  reach.top = side.rising ? Slope{side.most() * scale_ + scale_ - 1 - top.offset, -top.slope}
                          : Slope{top.offset - side.least * scale_, top.slope};
}

std::optional<Slide> Slide::of(const Instance& instance, const Move& move) {
  if (move.loops.size() != 1 || !always_whole(move.loops[0])) return std::nullopt;
  Slide slide;
  for (int field = 0; field < instance.fields; ++field) {
    const Linear change = difference(move.next[field], instance.slot(field));
    const auto start = as_small_constant(change.without(instance.width).to_expr());
    const auto step = start ? as_small_constant(constant(change.factor_of(instance.width).value_or(0))) : std::nullopt;
    if (!step) return std::nullopt;
    slide.start.push_back(*start);
    slide.step.push_back(*step);
  }
  return std::ranges::count(slide.step, 0) < instance.fields ? std::optional(slide) : std::nullopt;
}

std::optional<Back> Back::of(const std::vector<i64>& change, const Layout& layout) {
  Back back{.places = -change.back()};
  for (int field = 0; field < count(change); ++field) {
    const Layout::Side& side = layout.sides[field];
    if (change[field] > 0 || -change[field] >= side.length || (change[field] < 0 && (side.rising || side.least > 0)))
      return std::nullopt;
    if (field + 1 < count(change)) back.rows -= change[field] * (side.stride / layout.sides.back().length);
  }
  return back;
}

std::optional<RowRay> RowRay::of(const Instance& instance, const Move& move, int mover, const Layout& layout) {
  const auto slide = Slide::of(instance, move);
  const auto choices = slide ? endless_choices(instance, move, *slide) : std::nullopt;
  if (!choices) return std::nullopt;
  std::vector<i64> first;
  std::vector<i64> step;
  std::vector<Expr> tests = conjuncts(move.guard);
  std::erase_if(tests, [&](const Expr& test) { return uses_slot(test, instance.width); });
  Move entry{.order = move.order};
  for (int field = 0; field < instance.fields; ++field) {
    first.push_back(slide->start[field] + choices->first * slide->step[field]);
    step.push_back(choices->second * slide->step[field]);
    entry.next.push_back(make(Op::Add, {instance.slot(field), constant(first.back())}));
    tests.push_back(make(Op::GreaterEqual, {entry.next.back(), constant(0)}));
  }
  entry.possible = all_of(tests);
  const auto back = Back::of(step, layout);
  const auto to_first = Back::of(first, layout);
  if (!back || !to_first || *to_first == Back()) return std::nullopt;
  return RowRay{step, *back, *to_first, RowStep::of(instance, entry, mover, false).value()};
}

bool continues_lines(const std::vector<i64>& step, const Segment& segment) {
  for (int field = 0; field < segment.along; ++field) {
    if (segment.fields[field] + step[field] < 0) return false;
  }
  return true;
}

}  // namespace lastmove
