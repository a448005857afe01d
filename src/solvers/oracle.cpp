#include "solvers/oracle.hpp"

namespace lastmove {
namespace {

struct NoResults final : Oracle {
  Verdict at(const Fields&, int) override { return {}; }
};

}  // namespace

std::unique_ptr<Oracle> no_results() { return std::make_unique<NoResults>(); }

Verdict Oracle::judge(const State& state, int mover) {
  if (!state.is_heaps()) return state.is_piles() ? at(state.numbers(), mover) : Verdict();
  Number total;
  for (const Number& heap : state.numbers()) {
    const Verdict part = at({heap}, 0);
    if (!part.grundy) return {.endless = part.endless};
    total = bit_xor(total, *part.grundy);
  }
  return Verdict::with_value(total, mover);
}

}  // namespace lastmove
