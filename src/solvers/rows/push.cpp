#include "solvers/rows/push.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "expr/linear.hpp"
#include "expr/sets.hpp"

namespace lastmove {
namespace {

constexpr i64 kUnbounded = i64{1} << 61;

Expr change_by(const Slide& slide, int field, const Expr& t) {
  return make(Op::Add, {constant(slide.start[field]), make(Op::Multiply, {constant(slide.step[field]), t})});
}

/// Bounds on the choice, in terms of the position moved from. The second is null if there is none.
std::array<Expr, 2> extreme_choices(const Expr& set) {
  const std::size_t with_last = set->op == Op::Range ? 2 : 3;
  if (set->op == Op::Range || as_progression(set))
    return {set->args[0], set->args.size() == with_last ? set->args.back() : nullptr};
  const Interval range = is_closed(set) ? bounds(set, {}) : Interval();
  return {range.least ? constant(*range.least) : nullptr, range.most ? constant(*range.most) : nullptr};
}

/// Below zero there is no position, so only the other edges can be crossed.
Expr where_it_escapes(const Instance& instance, const Slide& slide, const std::array<Expr, 2>& choices,
                      const Layout& layout) {
  std::vector<Expr> ways;
  for (int field = 0; field < instance.fields; ++field) {
    const Layout::Side& side = layout.sides[field];
    const i64 step = slide.step[field];
    for (const bool is_upwards : {false, true}) {
      if ((!is_upwards && side.least == 0) || (step == 0 && slide.start[field] == 0)) continue;
      const Expr& t = choices.at(step != 0 && (step > 0) == is_upwards ? 1 : 0);
      if (!t) return truth(true);
      const Expr next = make(Op::Add, {instance.slot(field), change_by(slide, field, t)});
      ways.push_back(
          make(is_upwards ? Op::Greater : Op::Less, {next, constant(is_upwards ? side.most() : side.least)}));
    }
  }
  std::vector<Interval> box;
  for (const Layout::Side& side : layout.sides) box.push_back({side.least, side.most()});
  const Expr escape = tidy(any_of(ways));
  return decide(escape, box) == false ? truth(false) : escape;
}

std::optional<std::vector<i64>> members_within(const Expr& set, const Slide& slide, const Layout& layout,
                                               Budget& budget) {
  i64 most = kUnbounded;
  for (int field = 0; field < count(slide.step); ++field) {
    if (slide.step[field] != 0) most = std::min(most, layout.sides[field].length + std::abs(slide.start[field]));
  }
  std::vector<i64> listed;
  for (const Run& run : members(set, {}, Number(most), budget)) {
    if (run.first < -most) return std::nullopt;
    if ((run.last - run.first + std::ssize(listed)) * 32 > budget.free_memory()) throw OutOfBudget(Stop::Memory);
    for (i64 t = run.first.small(); t <= run.last; ++t) listed.push_back(t);
  }
  return listed;
}

void tighten(const FastMove::Loop& loop, const MachineFields& fields, i64& least, i64& most) {
  for (const CompiledExpr& bound : loop.negated_lower) least = std::max(least, -value_of(bound, fields));
  for (const CompiledExpr& bound : loop.upper) most = std::min(most, value_of(bound, fields));
}

void set_bits(u64* row, i64 first, i64 end) {
  for (i64 word = first >> 6; word <= (end - 1) >> 6; ++word)
    row[word] |= low_bits(end - 64 * word) & ~low_bits(first - 64 * word);
}

}  // namespace

std::optional<Push> Push::of(const Instance& instance, const Move& move, const Layout& layout, Budget& budget) {
  const auto slide = Slide::of(instance, move);
  if (!slide) return std::nullopt;
  const Expr& set = move.loops[0];
  const int choice = instance.width;
  const int along = instance.fields - 1;
  const Expr t = instance.slot(choice);
  Push push;
  push.slide_ = *slide;
  push.length_ = layout.sides.back().length;
  std::vector<Expr> source;
  std::vector<Expr> in_the_box;
  for (int field = 0; field <= along; ++field) {
    const Layout::Side& side = layout.sides[field];
    Slope& onwards = field == along ? push.places_on_ : push.rows_on_;
    const i64 stride = field == along ? side.stride : side.stride / push.length_;
    onwards.offset -= slide->start[field] * stride;
    onwards.slope -= slide->step[field] * stride;
    source.push_back(make(Op::Subtract, {instance.slot(field), change_by(*slide, field, t)}));
    if (slide->start[field] == 0 && slide->step[field] == 0) continue;
    in_the_box.push_back(make(Op::GreaterEqual, {source.back(), constant(side.least)}));
    in_the_box.push_back(make(Op::LessEqual, {source.back(), constant(side.most())}));
  }
  const auto extremes = extreme_choices(set);
  std::vector<Expr> tests{move.guard};
  if (const auto progression = as_progression(set)) {
    const Expr origin = tidy(substitute(progression->first, source));
    const Expr step = tidy(substitute(progression->second, source));
    for (const Expr& part : {origin, step}) {
      if (uses_slot(part, choice) || !is_straight_in(part, along) || Linear::of(part).common_denominator() != 1)
        return std::nullopt;
    }
    push.progression_.emplace(CompiledExpr::floor_of(origin), CompiledExpr::floor_of(step));
    if (extremes[1]) tests.push_back(make(Op::LessEqual, {t, extremes[1]}));
  } else if (set->op == Op::Range) {
    tests.push_back(make(Op::In, {t, set}));
  } else {
    push.listed_ = is_closed(set) ? members_within(set, *slide, layout, budget) : std::nullopt;
    if (!push.listed_) return std::nullopt;
  }
  push.escape_ = where_it_escapes(instance, *slide, extremes, layout);
  const auto is_zero = [](i64 change) { return change == 0; };
  push.marks_own_row_ = std::ranges::all_of(std::span(slide->step).first(along), is_zero) &&
                        std::ranges::all_of(std::span(slide->start).first(along), is_zero);
  const bool leads_back = (push.marks_own_row_ ? push.places_on_ : push.rows_on_).slope > 0;
  if (!leads_back || push.escape_->op == Op::True) return std::nullopt;
  const Slope& onwards = push.marks_own_row_ ? push.places_on_ : push.rows_on_;
  if (const i64 idle = -onwards.offset / onwards.slope; push.rows_on_.at(idle) == 0 && push.places_on_.at(idle) == 0)
    push.idle_choice_ = idle;
  // A row's own end is checked as each mark is made.
  if (push.marks_own_row_) in_the_box.clear();
  std::vector<Expr> others;
  in_the_box.push_back(substitute(all_of(tests), source));
  for (const Expr& test : conjuncts(tidy(all_of(in_the_box)))) push.add_test(test, choice, along, others);
  const auto of_the_loss = std::ranges::partition(others, [&](const Expr& test) { return uses_slot(test, choice); });
  push.guard_ = CompiledExpr::condition(all_of({others.begin(), of_the_loss.begin()}));
  const auto of_the_row = std::ranges::partition(of_the_loss, [&](const Expr& test) { return uses_slot(test, along); });
  push.guard_of_a_loss_ = CompiledExpr::condition(all_of({of_the_loss.begin(), of_the_row.begin()}));
  push.guard_of_a_row_ = CompiledExpr::condition(all_of({of_the_row.begin(), of_the_row.end()}));
  return push;
}

void Push::add_test(const Expr& test, int choice, int along, std::vector<Expr>& others) {
  if (!add_bound(test, choice, uses_slot(test, along) ? moving_bounds_ : fixed_bounds_)) others.push_back(test);
}

void Push::aim(Segment& segment, u64* row, i64 pitch) {
  row_ = row;
  fields_ = segment.fields;
  start_ = rows_on_.offset * pitch + places_on_.offset;
  stride_ = rows_on_.slope * pitch + places_on_.slope;
  least_ = -kUnbounded;
  most_ = kUnbounded;
  is_allowed_ = value_of(guard_of_a_row_, fields_) != 0;
  if (!is_allowed_) return;
  tighten(fixed_bounds_, fields_, least_, most_);
  if (progression_)
    std::tie(origin_, step_) =
        std::pair(slope_of(progression_->first, segment), slope_of(progression_->second, segment));
  const bool has_moving_bounds = !moving_bounds_.upper.empty() || !moving_bounds_.negated_lower.empty();
  is_bare_ = progression_ && !has_moving_bounds && guard_.is_true() && guard_of_a_loss_.is_true();
  is_even_ = is_bare_ && marks_own_row_ && origin_.slope == 0 && step_.slope == 0 && step_.offset > 1 &&
             step_.offset < length_;
  if (is_even_) least_ = first_choice(0, least_).first;
  is_even_ = is_even_ && std::abs(least_) < length_;
}

std::pair<i64, i64> Push::first_choice(i64 k, i64 least) const {
  if (listed_) {
    const auto listed = std::ranges::lower_bound(*listed_, least);
    return {listed == listed_->end() ? kUnbounded + 1 : *listed, 1};
  }
  if (!progression_) return {least, 1};
  const i64 origin = origin_.at(k);
  const i64 step = step_.at(k);
  if (step <= 0) return {kUnbounded + 1, 1};
  return {origin >= least ? origin : least + floor_mod(origin - least, step), step};
}

i64 Push::from_all_at_once(u64 losses, i64 place) {
  i64 work = 1;
  for (i64 t = least_, to = place + start_ + t * stride_; t <= most_ && to < length_;
       t += step_.offset, to += step_.offset * stride_, ++work) {
    const u64 marks = losses & low_bits(length_ - to);
    row_[to >> 6] |= marks << (to & 63);
    row_[(to >> 6) + 1] |= marks >> 1 >> (63 - (to & 63));
  }
  return work;
}

/// Marks for later rows are made once the loss's own row is settled, so none of them may fall in that.
bool Push::marks_ahead(i64 choice) const {
  if (stride_ <= 0 || std::abs(choice) > kUnbounded / 4 / stride_) return false;
  return (marks_own_row_ ? places_on_ : rows_on_).at(choice) > 0;
}

/// The first choice and the step are straight in the place, so what holds at two losses holds between them.
bool Push::starts_in_bounds(i64 k) const {
  const i64 first = origin_.at(k);
  return first >= std::max<i64>(least_, 1) && step_.at(k) > 0 && marks_ahead(first);
}

i64 Push::from_bare_progressions(u64 losses, i64 k, i64 first_place) const {
  u64* const row = row_;
  const i64 most = most_;
  const i64 stride = stride_;
  const i64 base = first_place + start_;
  i64 work = 1;
  for (; losses != 0; losses &= losses - 1) {
    const i64 own = k + std::countr_zero(losses);
    const i64 step = step_.at(own);
    for (i64 t = origin_.at(own); t <= most; t += step, ++work) set_bit(row, base + own + t * stride);
  }
  return work;
}

[[gnu::always_inline]] inline i64 Push::from_one(i64 k, const Segment& segment) {
  const i64 own = segment.first + k;
  i64 least = least_;
  i64 most = most_;
  fields_[segment.along] = segment.fields[segment.along] + k * segment.direction;
  if (!guard_of_a_loss_.is_true() && value_of(guard_of_a_loss_, fields_) == 0) return 1;
  tighten(moving_bounds_, fields_, least, most);
  auto [first, step] = first_choice(k, least);
  if (first == idle_choice_) first = first_choice(k, first + 1).first;
  if (marks_own_row_) most = std::min(most, floor_div(length_ - 1 - own - start_, stride_));
  if (first > most) return 1;
  if (!marks_ahead(first)) throw Misfit();
  const i64 base = own + start_;
  if (!listed_ && guard_.is_true()) {
    if (stride_ == 1 && step == 1) return set_bits(row_, base + first, base + most + 1), 1 + (most - first) / 64;
    i64 work = 1;
    for (i64 t = first; t <= most; t += step, ++work) set_bit(row_, base + t * stride_);
    return work;
  }
  auto listed = listed_ ? std::ranges::lower_bound(*listed_, first) : std::vector<i64>::iterator();
  i64 work = 1;
  for (i64 t = first; t <= most; ++work) {
    fields_[segment.along + 1] = t;
    if (guard_.is_true() || value_of(guard_, fields_) != 0) set_bit(row_, base + t * stride_);
    t = !listed_ ? t + step : (++listed == listed_->end() ? most + 1 : *listed);
  }
  return work;
}

i64 Push::from(u64 losses, i64 word, const Segment& segment) {
  if (!is_allowed_) return 1;
  if (is_even_ && leaps_a_word()) return from_all_at_once(losses, segment.first + 64 * word);
  // Where the first choice only grows along the row, no later loss has any once this one has none.
  if (progression_ && origin_.slope >= 0 && origin_.at(64 * word) > most_) return 1;
  if (is_bare_ && !marks_own_row_ && starts_in_bounds(64 * word + std::countr_zero(losses)) &&
      starts_in_bounds(64 * word + 63 - std::countl_zero(losses)))
    return from_bare_progressions(losses, 64 * word, segment.first);
  i64 work = 0;
  for (; losses != 0; losses &= losses - 1) work += from_one(64 * word + std::countr_zero(losses), segment);
  return work;
}

}  // namespace lastmove
