#include "solvers/rows/jump.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "solvers/rows/row_moves.hpp"

namespace lastmove {

std::unique_ptr<Jump> Jump::of(const Instance& instance, const Move& move, const Layout& layout) {
  const int along = instance.fields - 1;
  const auto reads_last_field = [&](const Expr& e) { return uses_slot(e, along); };
  if (move.loops.size() != 1 || along == 0 || std::ranges::any_of(move.next, reads_last_field)) return nullptr;
  std::vector<Interval> box;
  for (const Layout::Side& side : layout.sides) box.push_back({side.least, side.most()});
  Move anywhere = move;
  std::vector<Expr> tests = conjuncts(move.possible);
  if (reads_last_field(move.loops[0])) {
    const auto [least, most] = bounds(move.loops[0], box);
    if (move.loops[0]->op != Op::Range || !least || !most) return nullptr;
    anywhere.loops[0] = make(Op::Range, {constant(*least), constant(*most)});
    tests = conditions_of(instance, move);
  }
  const auto others = std::ranges::stable_partition(tests, reads_last_field);
  anywhere.guard = anywhere.possible = all_of({others.begin(), others.end()});
  auto jump = std::make_unique<Jump>(Jump{std::move(anywhere), {}, {all_of({tests.begin(), others.begin()}), along}});
  jump->fast = compile_move(instance, jump->anywhere);
  return jump->fast.compiled ? std::move(jump) : nullptr;
}

}  // namespace lastmove
