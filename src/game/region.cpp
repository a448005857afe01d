#include "game/region.hpp"

namespace lastmove {
namespace {

bool combine_from(const std::vector<Runs>& axes, std::size_t level, Fields& values,
                  FunctionRef<bool(const Fields&)> visit) {
  if (level == axes.size()) return visit(values);
  if (axes[level].empty()) return combine_from(axes, level + 1, values, visit);
  for (const Run& run : axes[level]) {
    for (values[level] = run.first; values[level] <= run.last; values[level] = values[level] + 1) {
      if (!combine_from(axes, level + 1, values, visit)) return false;
    }
  }
  return true;
}

}  // namespace

bool for_each_combination(const std::vector<Runs>& axes, FunctionRef<bool(const Fields&)> visit) {
  Fields values(axes.size());
  return combine_from(axes, 0, values, visit);
}

Region Region::point(const Fields& state) {
  Region region;
  for (const Number& value : state) region.axes.push_back({{value, value}});
  return region;
}

Region Region::cube(const Instance& instance, i64 last) {
  Region region{std::vector<Runs>(instance.piles, {{0, last}})};
  region.axes.resize(instance.width);
  return region;
}

Number Region::volume() const {
  Number volume = 1;
  for (const Runs& axis : axes) {
    if (!axis.empty()) volume = volume * size_of(axis);
  }
  return volume;
}

Number Region::volume_below() const {
  Number volume = 1;
  for (const Runs& axis : axes) {
    if (!axis.empty()) volume = volume * (axis.back().last + 1);
  }
  return volume;
}

bool Region::complete(const Instance& instance, Fields& state) const {
  for (int field = instance.piles; field < instance.fields; ++field) {
    if (axes[field].empty()) state[field] = memory_start(instance, state, field);
  }
  return exists(instance, state);
}

void Region::for_each(const Instance& instance, Budget& budget, FunctionRef<void(const Fields&)> visit) const {
  Fields state;
  for_each_combination(axes, [&](const Fields& values) {
    budget.spend(4);
    state = values;
    if (complete(instance, state)) visit(state);
    return true;
  });
}

}  // namespace lastmove
