#include "wording/pictures/pictures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "sweep/working.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {

namespace {

std::string with_fixed_piles(const std::string& title, const Request& request) {
  return request.fixed.empty() ? title : tr("{title}, with {values}", title, fixed_words(request));
}

std::string subject_of(const Chart& chart) {
  if (chart.shows == Chart::Shows::Grundy) return tr("Grundy values");
  const auto& mover = chart.request.mover;
  if (chart.shows == Chart::Shows::Scores)
    return tr("The lead when {player} starts", mover ? mover->text : chart.request.game->player_name(0));
  if (!mover) return is_for_two(chart.request) ? tr("Who wins") : tr("Who loses");
  return is_for_two(chart.request) ? tr("Who wins when {player} starts", mover->text)
                                   : tr("Who loses when {player} starts", mover->text);
}

}  // namespace

std::string title_of(const Chart& chart) { return with_fixed_piles(subject_of(chart), chart.request); }

std::string title_of(const Sweep& sweep, bool periods) {
  const SweepPlan& plan = sweep.working->plan;
  const std::string& name = plan.axes[0].name;
  return with_fixed_piles(
      periods ? tr("The period, for each {name}", name) : tr("Where the game settles, for each {name}", name),
      plan.request);
}

bool is_for_two(const Request& request) {
  const Expr players = tidy(with_parameters(request.game->player_count, request.bindings));
  return players->op == Op::Constant && players->value == 2;
}

Figure figure_for(const std::string& title, const Game& game, const Bindings& bindings) {
  return {title, fmt::to_string(fmt::join(rule_sentences(game, bindings), " "))};
}

Figure figure_for(const std::string& title, const Request& request) {
  Bindings shown = request.bindings;
  for (const Axis& axis : request.over) shown[axis.name.text] = nullptr;
  return figure_for(title, *request.game, shown);
}

Scale scale_of(const Chart::Side& side) {
  return {side.name, -0.5, static_cast<double>(side.length) - 0.5, side.first};
}

void paint_cells(Figure& figure, const Axes& axes, std::span<const i64> cells, FunctionRef<Colour(i64)> colour_of,
                 FunctionRef<std::string(i64)> sign_of) {
  const auto columns = static_cast<int>(std::lround(axes.across.most - axes.across.least));
  const int rows = count(cells) / columns;
  if (cells.size() > 20'000) {
    Bitmap bitmap{axes.area, columns, rows};
    bitmap.cells.reserve(cells.size());
    for (std::size_t row = rows; row-- > 0;)
      std::ranges::transform(cells.subspan(row * columns, columns), std::back_inserter(bitmap.cells), colour_of);
    return figure.add(std::move(bitmap));
  }
  const double width = axes.area.width / columns;
  const double height = axes.area.height / rows;
  const double side = std::min(width, height);
  const bool large = side >= 12;
  for (int x = 0; x < columns; ++x) {
    for (int y = 0, end = 0; y < rows; y = end) {
      const i64 cell = cells[y * columns + x];
      for (end = y + 1; !large && end < rows && cells[end * columns + x] == cell;) ++end;
      if (cell == Chart::kAbsent) continue;
      const Point corner = axes.at(x - 0.5, end - 0.5);
      const Colour colour = colour_of(cell);
      figure.add(Rectangle{corner, width - (width >= 12 ? 1 : 0), height * (end - y) - (large ? 1 : 0), colour});
      if (!large) continue;
      const std::string sign = sign_of(cell);
      const double size = std::min(std::min(side * 0.65, 16.0), 1.3 * width / display_width(sign));
      if (size >= 7)
        figure.add(Label{{corner.x + width / 2 - 0.5, corner.y + height / 2 - 0.5},
                         sign,
                         size,
                         Label::Anchor::Middle,
                         ink_on(colour)});
    }
  }
}

std::string exactness(const Chart& chart) {
  return chart.complete ? tr("Every position shown was solved exactly. The picture proves nothing beyond its edges.")
                        : tr("Some positions were not decided within the limits. All the others are certain.");
}

}  // namespace lastmove
