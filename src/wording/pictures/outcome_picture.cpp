// Who wins where: the strip of a short line, and maps.

#include <algorithm>
#include <cmath>
#include <map>

#include "base/unicode.hpp"
#include "wording/phrases/words.hpp"
#include "wording/pictures/pictures.hpp"

namespace lastmove {
namespace {

using Anchor = Label::Anchor;

std::string cycle_note(const Game& game, Cycle cycle) {
  if (cycle.period > 1) return repetition_words(game, cycle);
  if (cycle.preperiod == 0) return tr("The results never change.");
  return tr("From {stones} on, the results never change.", bound_words(game, cycle.preperiod));
}

class OutcomePicture {
 public:
  explicit OutcomePicture(const Chart& chart) : chart_(chart), figure_(figure_for(title_of(chart), chart.request)) {
    std::array<i64, limits::kPlayers + 6> counts{};
    for (const i64 cell : chart.cells) ++counts[cell - Chart::kAbsent];
    for (i64 fate = Chart::kUnknown; fate - Chart::kAbsent < count(counts); ++fate) {
      if (counts[fate - Chart::kAbsent] > 0) keys_[fate] = key_for(fate);
    }
    losses_ = counts[Chart::kStarterLoses - Chart::kAbsent];
  }

  Drawing draw() && {
    if (chart_.movers > 0) {
      for (i64 first = 0; first < chart_.across.length; first += kBand) band(first);
    } else if (chart_.up) {
      map(scale_of(chart_.across), scale_of(*chart_.up), chart_.cells);
    } else {
      wrapped_line();
    }
    std::vector<Key> keys;
    for (const auto& [fate, key] : keys_) keys.push_back(key);
    if (two_players() && keys_.contains(Chart::kSeatLoses) && keys_.contains(Chart::kSeatLoses + 1))
      std::swap(keys.back(), keys[keys.size() - 2]);  // the first player first
    if (settles_) keys.push_back({tr("where the game settles"), kInk, "", 0});
    figure_.legend(keys);
    if (chart_.cycle)
      figure_.note(sentences({cycle_note(*chart_.request.game, *chart_.cycle), tr("Proved for every pile size.")}));
    if (!chart_.cycle || !chart_.complete) figure_.note(exactness(chart_));
    return std::move(figure_).finish();
  }

 private:
  static constexpr i64 kBand = 30;

  [[nodiscard]] const Game& game() const { return *chart_.request.game; }
  [[nodiscard]] bool two_players() const { return is_for_two(chart_.request); }

  [[nodiscard]] Key key_for(i64 fate) const {
    const bool one_starter = chart_.movers > 0 || chart_.request.mover;
    if (fate == Chart::kUnknown) return {tr("unknown"), 0x8A8F98, "?"};
    if (fate == Chart::kStarterWins) return {tr("the starter wins"), 0xCFE3F5, "+"};
    if (fate == Chart::kStarterLoses) return {tr("the starter loses"), 0xB84A00, "−"};
    if (fate == Chart::kDraw)
      return {game().has_scores() ? tr("a draw (equal points)") : tr("a draw (endless play)"), 0x009E73, "="};
    if (fate == Chart::kDepends)
      return {one_starter ? tr("several can be made to lose") : tr("it depends on who starts"), 0xE4E4E0, "~"};
    const auto seat = static_cast<int>(fate - Chart::kSeatLoses);
    const std::string name = game().player_name(two_players() ? 1 - seat : seat);
    const Colour colour = two_players() ? (seat == 1 ? kPalette[0] : 0xF5C242) : kPalette[seat % kPalette.size()];
    const std::string defeat = game().teams.empty() ? tr("{player} loses", name) : tr("{player}'s side loses", name);
    const std::string result = two_players() ? tr("{player} wins", name) : defeat;
    return {one_starter ? result : tr("{result}, whoever starts", result), colour,
            display_width(name) <= 2 ? name : std::to_string(two_players() ? 2 - seat : seat + 1)};
  }

  [[nodiscard]] std::string row_label(int seat, double room) const {
    if (chart_.movers == 1) return tr("starter");
    const std::string name = game().player_name(seat);
    const std::string label = tr("{player} starts", name);
    return shortened(label, 12, room) == label ? label : shortened(name, 12, room);
  }

  void band(i64 first) {
    constexpr double kLeft = 102;
    constexpr double kCell = 22;
    const i64 end = std::min(first + kBand, chart_.across.length);
    const auto x_of = [&](i64 size) { return kLeft + kCell * static_cast<double>(size - chart_.across.first - first); };
    const i64 least = chart_.across.first + first;
    const i64 beyond = chart_.across.first + end;
    const double top = figure_.take(18);
    figure_.add(Label{{kLeft - 8, top + 9}, chart_.across.name, 12, Anchor::End, kSoftInk});
    for (i64 size = least; size < beyond; ++size) {
      if (beyond <= 1000 || size % (beyond < 10'000'000'000 ? 5 : 10) == 0)
        figure_.add(Label{{x_of(size) + kCell / 2, top + 9},
                          std::to_string(size),
                          beyond <= 100 ? 11.0 : 9.0,
                          Anchor::Middle,
                          kSoftInk});
    }
    for (int row = 0; row < chart_.movers; ++row) {
      const double y = figure_.take(kCell + 2);
      figure_.add(Label{{kLeft - 8, y + kCell / 2}, row_label(row, kLeft - 12), 12, Anchor::End});
      for (i64 size = least; size < beyond; ++size) {
        const auto key = keys_.find(chart_.cells[row * chart_.across.length + size - chart_.across.first]);
        if (key == keys_.end()) continue;
        figure_.add(Rectangle{{x_of(size) + 1, y}, kCell - 2, kCell, key->second.colour});
        figure_.add(Label{
            {x_of(size) + kCell / 2, y + kCell / 2}, key->second.sign, 13, Anchor::Middle, ink_on(key->second.colour)});
      }
    }
    const bool marked = chart_.cycle && chart_.cycle->preperiod < beyond;
    const double y = figure_.take(marked ? 32 : 10) + 7;
    if (!marked) return;
    const auto [preperiod, period] = *chart_.cycle;
    if (preperiod >= least && preperiod > 0) figure_.add(Path{{{x_of(preperiod), top}, {x_of(preperiod), y - 7}}, 2});
    for (i64 from = std::max(preperiod, least), to = 0; from < beyond; from = to) {
      const i64 start = from - (from - preperiod) % period;
      to = period == 1 ? beyond : std::min(start + period, beyond);
      Path bracket{{{x_of(from) + 2, y}, {x_of(to) - 2, y}}, 1.5};
      if (from == start) bracket.points.insert(bracket.points.begin(), {x_of(from) + 2, y - 5});
      if (to == start + period) bracket.points.push_back({x_of(to) - 2, y - 5});
      figure_.add(std::move(bracket));
      if (from != preperiod) continue;
      const bool late = from - least > kBand - 8;
      figure_.add(Label{{late ? x_of(beyond) : x_of(from) + 2, y + 11},
                        period == 1 ? tr("the same from {preperiod} on", preperiod) : tr("period {period}", period),
                        12,
                        late ? Anchor::End : Anchor::Start});
    }
  }

  /// Rows of a whole number of periods, so that what repeats shows as stripes.
  void wrapped_line() {
    const i64 length = chart_.across.length;
    const double root = std::sqrt(static_cast<double>(length));
    const i64 unit =
        chart_.cycle && chart_.cycle->period < std::min(length / 2, limits::kPlotSide) ? chart_.cycle->period : 10;
    const i64 width = unit * std::max<i64>(1, std::llround(1.4 * root / static_cast<double>(unit)));
    const i64 rows = (length + width - 1) / width;
    std::vector<i64> cells = chart_.cells;
    cells.resize(width * rows, Chart::kAbsent);
    Scale up = scale_of({tr("{name} at the start of the row", chart_.across.name), 0, rows});
    up.offset = chart_.across.first;
    up.step = width;
    map(scale_of({tr("add this to {name}", chart_.across.name), 0, width}), up, cells);
  }

  void map(const Scale& across, const Scale& up, const std::vector<i64>& cells) {
    const double columns = across.most - across.least;
    const Axes axes = figure_.axes(across, up, std::clamp((up.most - up.least) / columns, 0.15, 1.0), false);
    std::array<Colour, limits::kPlayers + 6> colours{kPaper};
    for (const auto& [fate, key] : keys_) colours[fate - Chart::kAbsent] = key.colour;
    paint_cells(
        figure_, axes, cells, [&](i64 fate) { return colours[fate - Chart::kAbsent]; },
        [&](i64 fate) { return keys_[fate].sign; });
    // A few losses among millions of cells would vanish when the picture is shrunk.
    if (columns > 300 && losses_ < 4 * std::llround(columns)) {
      for (i64 i = 0, width = std::llround(columns); i < std::ssize(cells); ++i) {
        const i64 row = i / width;
        if (cells[i] == Chart::kStarterLoses)
          figure_.add(Marker{axes.at(static_cast<double>(i % width), static_cast<double>(row)), 1.2, 0,
                             keys_[cells[i]].colour});
      }
    }
    const bool all_start_settled =
        std::ranges::all_of(chart_.settling, [](const auto& each) { return each.second == 0; });
    for (const auto& [value, size] : chart_.settling) {
      const auto y = static_cast<double>(size - up.offset);
      if (all_start_settled || y < 0 || y > up.most) continue;
      const Point centre = axes.at(static_cast<double>(value - across.offset), y);
      const double radius = std::clamp(axes.area.width / columns / 3, 1.0, 4.0);
      figure_.add(Marker{centre, radius * 1.4, 0, kPaper});
      figure_.add(Marker{centre, radius, 0, kInk});
      settles_ = true;
    }
  }

  const Chart& chart_;
  Figure figure_;
  std::map<i64, Key> keys_;  // of the fates that occur
  i64 losses_ = 0;
  bool settles_ = false;
};

}  // namespace

Drawing draw_outcomes(const Chart& chart) { return OutcomePicture(chart).draw(); }

}  // namespace lastmove
