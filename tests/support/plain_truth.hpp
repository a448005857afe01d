// The results of a game or a family by the plain solver, to hold whatever was published against.
#pragma once

#include <set>

#include "expr/evaluate.hpp"
#include "language/checks/resolve.hpp"
#include "proof/samples.hpp"
#include "queries/request.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/splitting/splitting.hpp"
#include "support.hpp"

namespace lastmove {

/// A position here is all its slots, with the free parameters after the fields.
class PlainTruth {
 public:
  /// It knows the starts with no pile above `last`, and all that play reaches from them. With `all_memories`, it knows
  /// those piles with each small value of the memories too.
  PlainTruth(const Instance& instance, i64 last, bool all_memories = false)
      : instance(instance), box_(Region::cube(instance, last)) {
    for (int slot = instance.piles; slot < instance.width; ++slot) {
      if (slot >= instance.fields) box_.axes[slot] = {{1, 7}};
      if (slot < instance.fields && all_memories) box_.axes[slot] = {{0, 5}};
    }
  }

  const Instance& instance;
  Budget budget{patient()};

  void for_each(FunctionRef<void(const Fields&)> visit) { box_.for_each(instance, budget, visit); }
  Verdict at(const Fields& state, int mover) { return oracle(state).at(fields_of(state), mover); }
  Outcome outcome(const Fields& state, int mover) { return at(state, mover).outcome(mover); }
  [[nodiscard]] bool is_live(const Fields& state, int mover) const { return ending(instance, state, mover) == nullptr; }

  std::set<Fields> moves(const Fields& state, int mover) {
    std::set<Fields> found;
    for_each_move(instance, state, mover, budget,
                  [&](const Fields& next, const Move&) { return found.insert(next), true; });
    return found;
  }

  [[nodiscard]] Expr condition(const std::string& text) const {
    return instance.bind(
        resolve_question(*instance.game, read_condition(*instance.game, "test", text), instance.players()));
  }

  /// Of the member that this position belongs to.
  Oracle& oracle(const Fields& state) {
    auto& [member, results] = members_[Fields(state.begin() + instance.fields, state.end())];
    if (results) return *results;
    member = member_at(instance, state, budget).value();
    Demand demand{.region = box_, .ahead = 1, .depth = member.two_sides(), .grundy = !grundy_obstacle(member)};
    demand.region.axes.resize(instance.fields);
    if (member.kind.splits && adds_by_xor(member) && !member.kind.many_heaps) {
      HeapValues heap;
      split_values(member, box_.most(0).small(), heap, budget);
      results = std::make_unique<HeapValueOracle>(std::move(heap));
    } else {
      results = reference(member, demand, budget);
    }
    return *results;
  }

 private:
  [[nodiscard]] Fields fields_of(const Fields& state) const {
    return instance.kind.splits ? state : Fields(state.begin(), state.begin() + instance.fields);
  }

  Region box_;
  std::map<Fields, std::pair<Instance, std::unique_ptr<Oracle>>> members_;
};

}  // namespace lastmove
