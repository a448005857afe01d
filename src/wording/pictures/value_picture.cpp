// Pictures of numbers: Grundy values, scores, and the periods and settling points of a family.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "wording/phrases/words.hpp"
#include "wording/pictures/pictures.hpp"
#include "wording/ranges/sweep_text.hpp"

namespace lastmove {
namespace {

/// From dark blue through green to yellow, ever lighter, so that it also reads in grey.
Colour heat(double share) {
  constexpr std::array<Colour, 5> kStops{0x30205E, 0x33608D, 0x23928B, 0x6CC75E, 0xF8E542};
  const double place = share * (kStops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    const double part =
        std::lerp(kStops[below] >> shift & 255, kStops[below + 1] >> shift & 255, place - static_cast<double>(below));
    colour |= static_cast<Colour>(part) << shift;
  }
  return colour;
}

void heat_map(Figure& figure, const Chart& chart, i64 most) {
  const bool is_grundy = chart.shows == Chart::Shows::Grundy;
  const auto colour_of = [&](i64 cell) -> Colour {
    if (cell < 0) return cell == Chart::kAbsent ? kPaper : 0x8A8F98;
    return cell == 0 && is_grundy ? 0xB84A00
                                  : heat(static_cast<double>(cell) / static_cast<double>(std::max<i64>(most, 1)));
  };
  const double shape = static_cast<double>(chart.up->length) / static_cast<double>(chart.across.length);
  const Axes axes = figure.axes(scale_of(chart.across), scale_of(*chart.up), std::clamp(shape, 0.15, 1.0), false);
  paint_cells(figure, axes, chart.cells, colour_of,
              [&](i64 cell) { return cell < 0 ? "?" : std::to_string(cell + chart.least_score); });
  std::vector<Key> keys{{is_grundy ? tr("0: the starter loses") : grouped(chart.least_score), colour_of(0)}};
  for (i64 i = 1, steps = std::min<i64>(most, 5); i <= steps; ++i) {
    const i64 cell =
        steps == 1 ? 1 : 1 + (most - 1) / (steps - 1) * (i - 1) + (most - 1) % (steps - 1) * (i - 1) / (steps - 1);
    keys.push_back({grouped(cell + chart.least_score), colour_of(cell)});
  }
  if (!chart.complete) keys.push_back({tr("unknown"), colour_of(Chart::kUnknown), "?"});
  figure.legend(keys);
}

Scale from_zero(std::string name, i64 most) {
  const double top = std::max(static_cast<double>(most), 1.0);
  return {std::move(name), -0.04 * top, 1.04 * top};
}

void value_dots(Figure& figure, const Chart& chart, i64 most) {
  const bool is_grundy = chart.shows == Chart::Shows::Grundy;
  Scale up = from_zero(is_grundy ? tr("Grundy value") : tr("lead"), most);
  up.offset = chart.least_score;
  const Axes axes = figure.axes(scale_of(chart.across), up, most <= 3 ? 0.25 : 0.55, true);
  const i64 length = chart.across.length;
  const double radius = length <= 100 ? 3.5 : (length <= 600 ? 2.4 : 1.2);
  // Of the dots that fall on one spot, one is drawn.
  const auto columns = static_cast<i64>(Figure::kWidth);
  std::vector<bool> covered(columns * 2 * columns);
  for (i64 i = 0; i < length; ++i) {
    const i64 value = chart.cells[i];
    if (value < 0) continue;
    const Point centre = axes.at(static_cast<double>(i), static_cast<double>(value));
    auto spot = covered[std::llround(centre.y / 1.5) * columns + std::llround(centre.x / 1.5)];
    if (!spot)
      figure.add(value + chart.least_score <= 0 ? Marker{centre, 1.4 * radius, 4, kPalette[4]}
                                                : Marker{centre, radius, 0, kPalette[0]});
    spot = true;
  }
  figure.legend({{is_grundy ? tr("0: the starter loses") : tr("the starter does not win"), kPalette[4], "", 4},
                 {tr("the starter wins"), kPalette[0], "", 0}});
}

}  // namespace

Drawing draw_values(const Chart& chart) {
  Figure figure = figure_for(title_of(chart), chart.request);
  const i64 most = std::max<i64>(std::ranges::max(chart.cells), 0);
  chart.up ? heat_map(figure, chart, most) : value_dots(figure, chart, most);
  figure.note(exactness(chart));
  return std::move(figure).finish();
}

Drawing draw_sweep(const Sweep& sweep, bool periods) {
  const SweepWorking& work = *sweep.working;
  const SweepAxis& axis = work.plan.axes[0];
  Figure figure = figure_for(title_of(sweep, periods), work.plan.request);
  const auto& record = periods ? sweep.max_period : sweep.max_preperiod;
  const i64 first = axis.values[0];
  const Axes axes =
      figure.axes(scale_of({axis.name, first, axis.values.back() - first + 1}),
                  from_zero(periods ? tr("period") : tr("settles at"), record ? record->value : 0), 0.6, true);
  const auto at = [&](i64 value, double height) { return axes.at(static_cast<double>(value - first), height); };
  const auto formula_of = [&](const Law::Case& each) { return periods ? each.period : each.preperiod; };
  const bool has_law = work.law && std::ranges::all_of(work.law->cases, [&](const Law::Case& each) {
                         return formula_of(each) != nullptr;
                       });

  // Each case of the law has a colour and a shape of its own.
  std::vector<Key> keys;
  std::vector<Path> lines(has_law ? work.law->cases.size() : 0);
  for (int i = 0; i < count(lines); ++i) {
    const std::string& when = sweep.law->cases[i].when;
    const std::string formula = to_string(formula_of(work.law->cases[i]));
    keys.push_back({work.law->modulus == 1 ? formula : fmt::format("{}:  {}", when, formula), kPalette[i % 6], "",
                    std::array{0, 3, 4, 5}[i % 4]});
    lines[i] = {{}, 1.2, keys[i].colour};
  }
  const Key other{has_law ? tr("outside the law") : tr("one game"), has_law ? kSoftInk : kPalette[0], "", 0};
  std::vector<Marker> dots;
  bool others = false;
  for (const Sweep::Row& row : sweep.rows) {
    if (row.status != Status::Proved) continue;
    const i64 value = row.game[0].numbers[0];
    const Point centre = at(value, static_cast<double>(periods ? row.period : row.preperiod));
    const Key* key = &other;
    if (has_law && std::ranges::find(work.law->exceptions, value) == work.law->exceptions.end()) {
      const auto found = std::ranges::find(work.law->cases, floor_mod(value, work.law->modulus), &Law::Case::remainder);
      key = &keys[found - work.law->cases.begin()];
      lines[key - keys.data()].points.push_back(at(value, to_double(evaluate(formula_of(*found), Fields{value}))));
    }
    others = others || key == &other;
    dots.push_back(
        {centre, (sweep.rows.size() <= 150 ? 3.6 : 1.8) * (key->sides > 0 ? 1.3 : 1), *key->sides, key->colour});
  }
  for (Path& line : lines) figure.add(std::move(line));
  for (const Marker& dot : dots) figure.add(dot);
  if (others) keys.push_back(other);
  figure.legend(keys);
  std::string remark = sweep.stopped_by ? tr("Games that were not finished have no dot.") : tr("No law fits them.");
  if (has_law)
    remark = tr("The lines are a law that was checked for {range}, and is not proved beyond.", checked_range(sweep));
  figure.note(sentences({tr("Each dot is proved."), remark}));
  return std::move(figure).finish();
}

}  // namespace lastmove
