#include "solvers/independent/independent.hpp"

#include <list>

#include "game/parts.hpp"
#include "game/shapes.hpp"

namespace lastmove {
namespace {

constexpr i64 kSmallBox = 4096;        // positions that are solved together as quickly as apart
constexpr i64 kLinesForEachRead = 64;  // other methods solve a word of positions in the time that one is read here

class SumOfParts final : public Oracle {
 public:
  SumOfParts(const Task& task, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
      Demand demand{.ahead = task.demand.ahead, .ahead_is_optional = task.demand.ahead_is_optional, .grundy = true};
      for (const int field : part.fields) demand.region.axes.push_back(task.demand.region.axes[field]);
      Summand& summand = summands_.emplace_back(Summand{part.fields, instance_of(task.instance, part)});
      summand.values = task.later_methods(summand.instance, demand, task.budget);
    }
  }

  Verdict at(const Fields& state, int mover) override {
    Number total;
    for (const Summand& summand : summands_) {
      own_.clear();
      for (const int field : summand.fields) own_.push_back(state[field]);
      const auto value = summand.values->at(own_, 0).grundy;
      if (!value) return {};
      total = bit_xor(total, *value);
    }
    return Verdict::with_value(total, mover);
  }

 private:
  struct Summand {
    std::vector<int> fields;
    Instance instance;
    std::unique_ptr<Oracle> values;
  };

  std::list<Summand> summands_;  // each oracle refers to its instance
  Fields own_;
};

std::unique_ptr<Oracle> solve_apart(const Task& task) {
  const Instance& instance = task.instance;
  const Demand& demand = task.demand;
  if (instance.one_pile() || instance.has_memory() || demand.depth || grundy_obstacle(instance)) return nullptr;
  const Number box = demand.region.volume_below();
  const bool is_read_in_bulk = demand.lines_only && box <= demand.region.volume() * kLinesForEachRead;
  if (box <= kSmallBox || is_read_in_bulk) return nullptr;
  const std::vector<Part> parts = independent_parts(instance);
  // Grundy values need play to end.
  return parts.size() > 1 && never_raises_a_field(instance) ? std::make_unique<SumOfParts>(task, parts) : nullptr;
}

}  // namespace

const Method kIndependent{solve_apart};

}  // namespace lastmove
