#include "solvers/layout.hpp"

#include <algorithm>

#include "expr/interval.hpp"

namespace lastmove {
namespace {

constexpr i64 kMostCells = i64{1} << 60;

struct Trend {
  bool rises = false;
  bool falls = false;
  bool leads_up = false;  // it rises in a move that changes no earlier field
  bool leads_down = false;
};

class Sampler {
 public:
  Sampler(const Instance& instance, Budget& budget)
      : trends(instance.width), instance_(instance), stepper_(instance, budget) {}

  std::vector<Trend> trends;

  void sample(const Fields& state) {
    MachineFields words{};
    stepper_.encode(state, words.data());

    for (int mover = 0; mover < instance_.players(); ++mover) {
      if (stepper_.ending(words.data(), mover) != nullptr) continue;
      for (const FastMove& move : stepper_.moves(mover)) {
        int left = 16;
        stepper_.for_each_result(move, words, [&](const MachineFields& next) {
          note(words, next);
          return --left > 0;
        });
      }
    }
  }

  [[nodiscard]] bool is_live(const MachineFields& words) const {
    if (!stepper_.exists(words.data())) return false;
    return stepper_.ending(words.data(), 0) == nullptr || stepper_.ending(words.data(), 1) == nullptr;
  }

  /// The last size of a rising pile at which play goes on, found by doubling and halving from `words`.
  [[nodiscard]] std::optional<i64> last_live(MachineFields words, int pile) const {
    i64 live = words[pile];
    i64 dead = 2 * live + 1;
    for (words[pile] = dead; is_live(words); words[pile] = dead) {
      if (dead > kMostCells) return std::nullopt;
      live = std::exchange(dead, 2 * dead);
    }
    while (dead - live > 1) {
      words[pile] = live + (dead - live) / 2;
      (is_live(words) ? live : dead) = words[pile];
    }
    return live;
  }

 private:
  void note(const MachineFields& from, const MachineFields& to) {
    bool leads = true;
    for (int slot = 0; slot < instance_.width; ++slot) {
      if (from[slot] == to[slot]) continue;
      Trend& trend = trends[slot];
      const bool up = to[slot] > from[slot] || to[slot] < 0;
      (up ? trend.rises : trend.falls) = true;
      if (leads) (up ? trend.leads_up : trend.leads_down) = true;
      leads = false;
    }
  }

  const Instance& instance_;
  Stepper stepper_;
};

/// The solver stops at a position's first winning move, so it would not find out that the others leave the box.
void make_room_for_moves(const Instance& instance, Layout& layout) {
  std::vector<Interval> box;
  for (const Layout::Side& side : layout.sides) box.push_back({side.least, side.most()});
  for (const Seat& seat : instance.seats) {
    for (const Move& move : seat.simple_moves) {
      const std::vector<Interval> with_choices = with_loops(box, move.loops);
      for (int field = instance.piles; field < instance.fields; ++field) {
        const auto most = bounds(move.next[field], with_choices).most;
        if (most && *most < kMostCells)
          layout.sides[field].length = std::max<Number>(layout.sides[field].length, floor(*most) + 1).small();
      }
    }
  }
}

}  // namespace

bool Layout::arrange() {
  cells = 1;
  origin = 0;
  for (std::size_t i = sides.size(); i-- > 0;) {
    Side& side = sides[i];
    if (side.length > kMostCells / cells) return false;
    side.stride = side.rising ? -cells : cells;
    if (side.rising) origin += (side.length - 1) * cells;
    cells *= side.length;
  }
  return true;
}

std::optional<Layout> plan_layout(const Instance& instance, const Region& region, Budget& budget, int ahead) {
  std::vector<Runs> corners(instance.width);
  MachineFields low{};
  for (int slot = 0; slot < instance.width; ++slot) {
    if (region.axes[slot].empty()) continue;
    const Number& least = region.least(slot);
    const Number& most = region.most(slot);
    if (least < -kMostCells || most > kMostCells) return std::nullopt;
    low[slot] = least.small();
    const Number near = std::min(most, least + 1);
    const Number middle = floor((least + most) / 2);
    corners[slot] = slot < 4 ? merged({{least, near}, {middle, middle}, {most, most}}) : Runs{{most, most}};
  }
  Sampler sampler(instance, budget);
  Region{corners}.for_each(instance, budget, [&](const Fields& state) { sampler.sample(state); });

  std::vector<Interval> starts;
  Layout layout;
  for (int slot = 0; slot < instance.width; ++slot) {
    const Trend& trend = sampler.trends[slot];
    const bool pile = slot < instance.piles;
    if ((trend.leads_up && trend.leads_down) || (pile && trend.rises && trend.falls)) return std::nullopt;
    starts.push_back({0, region.axes[slot].empty() ? bounds(instance.memory_starts[slot - instance.piles], starts).most
                                                   : region.most(slot)});
    if (starts.back().most.value_or(kMostCells) >= kMostCells) return std::nullopt;
    i64 most = std::max<Number>(floor(starts.back().most.value_or(0)), 0).small();
    starts.back().most = most;
    if (pile && trend.rises) {
      const auto last = sampler.last_live(low, slot);
      if (!last) return std::nullopt;
      most = std::max(most, *last);
    }
    const i64 least = slot >= instance.fields || (pile && trend.rises) ? low[slot] : 0;
    layout.sides.push_back({.least = least, .length = most - least + 1, .rising = pile ? trend.rises : trend.leads_up});
  }
  for (int move = 0; move < ahead; ++move) make_room_for_moves(instance, layout);
  return layout.arrange() ? std::optional(layout) : std::nullopt;
}

}  // namespace lastmove
