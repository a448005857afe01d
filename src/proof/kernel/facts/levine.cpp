#include "proof/kernel/facts/levine.hpp"

#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"

namespace lastmove {
namespace {

constexpr int kMostUnfoldings = 3;

/// What the ends of a move's range would take.
std::vector<Expr> window_candidates(const Instance& instance) {
  const Expr n = instance.slot(0);
  std::vector<Expr> candidates;
  for (const Move& move : instance.seats[0].simple_moves) {
    if (move.loops.size() != 1 || move.loops[0]->op != Op::Range) continue;
    for (const Expr& end : move.loops[0]->args) {
      const Expr most = tidy(make(Op::Floor, {tidy_minus(n, substitute(move.next[0], {end}, instance.width))}));
      candidates.insert(candidates.end(), {most, make(Op::Max, {constant(0), make(Op::Min, {n, most})})});
    }
  }
  return candidates;
}

bool is_window(const Expr& most, const Obligations& rules, Decider& decider) {
  const Expr& n = rules.here()[0];
  const Expr left = rules.value_slot(0);
  const Expr is_left = rules.any_of_moves(0, [&](int move) {
    return rules.some_way(0, move, all_of({rules.legal(0, move), compare(rules.after(0, move)[0], Op::Equal, left)}));
  });
  const Expr inside = all_of({compare(left, Op::GreaterEqual, tidy_minus(n, most)), compare(left, Op::Less, n)});
  const Expr growth = tidy_minus(substitute(most, {sum_of({n, constant(1)})}), most);
  const Expr fault = any_of({negation(rules.live(0)), differ(is_left, inside),
                             compare_to(substitute(most, {constant(0)}), Op::NotEqual, 0),
                             compare_to(growth, Op::Less, 0), compare_to(growth, Op::Greater, 1)});
  return !decider.example(rules, fault);
}

/// Takes each Grundy value for an unknown, of which only the recurrence is known, and that equal sizes have equal
/// values.
class Unfolding {
 public:
  Unfolding(Expr most, const Obligations& rules, int depth) : most_(std::move(most)), rules_(rules), depth_(depth) {}

  /// The value of a size that does not exist fails every test.
  Expr with_unknowns(const Expr& claim) {
    if (!asks_for_a_result(claim)) return claim;
    if (is_connective(claim->op))
      return with_args(claim, mapped(claim->args, [&](const Expr& part) { return with_unknowns(part); }));
    std::vector<Expr> parts;
    const Expr test = rewrite(claim, [&](const Expr& node) {
      if (node->op != Op::Grundy) return node;
      const Expr size = node->args.empty() ? rules_.instance().slot(0) : node->args[0];
      if (first_unused_slot(size) > 1 || asks_for_a_result(size)) throw Unsupported();
      parts.push_back(make(Op::In, {size, make(Op::Range, {constant(0)})}));
      return value_of(tidy(make(Op::Floor, {size})), depth_);
    });
    if (asks_for_a_result(test)) throw Unsupported();
    return all_of({all_of(parts), test});
  }

  std::vector<Expr> facts;

 private:
  /// A size below zero counts as having the value 0.
  Expr value_of(const Expr& size, int depth) {
    const Expr value = rules_.value_slot(count(known_));
    facts.push_back(compare_to(value, Op::GreaterEqual, 0));
    for (const auto& [other_size, other] : known_)
      facts.push_back(any_of({compare(size, Op::NotEqual, other_size), compare(value, Op::Equal, other)}));
    known_.emplace_back(size, value);
    const Expr most = substitute(most_, {size});
    const Expr is_first = compare_to(size, Op::LessEqual, 0);
    const Expr has_grown = compare(most, Op::Greater, substitute(most_, {tidy_minus(size, constant(1))}));
    facts.push_back(any_of({negation(is_first), compare_to(value, Op::Equal, 0)}));
    facts.push_back(any_of({is_first, compare(value, Op::LessEqual, most)}));
    facts.push_back(any_of({is_first, negation(has_grown), compare(value, Op::Equal, most)}));
    if (depth > 0) {
      const Expr earlier = value_of(tidy_minus(tidy_minus(size, most), constant(1)), depth - 1);
      facts.push_back(any_of({is_first, has_grown, compare(value, Op::Equal, earlier)}));
    }
    return value;
  }

  Expr most_;
  const Obligations& rules_;
  int depth_;
  std::vector<std::pair<Expr, Expr>> known_;
};

}  // namespace

std::optional<Proved<Window>> WindowChecker::check(const std::shared_ptr<const Instance>& instance, Decider& decider) {
  if (instance->width != 1 || instance->kind.splits || grundy_obstacle(*instance)) return std::nullopt;
  const Theorem blank = Theorem::blank(instance);
  const Obligations rules(blank, decider.budget(), true);
  for (const Expr& most : window_candidates(*instance)) {
    if (is_window(most, rules, decider)) return Proved(Window{most});
  }
  return std::nullopt;
}

bool WindowChecker::implies(const Proved<Window>& window, const std::shared_ptr<const Instance>& instance,
                            const Expr& claim, Decider& decider) {
  const Theorem blank = Theorem::blank(instance);
  const Obligations rules(blank, decider.budget(), true);
  return std::ranges::all_of(conjuncts(claim), [&](const Expr& part) {
    for (int depth = 1; depth <= kMostUnfoldings; ++depth) {
      Unfolding unfolding(window->most, rules, depth);
      const Expr fails = negation(unfolding.with_unknowns(part));
      if (!decider.example(rules, all_of({all_of(unfolding.facts), fails}))) return true;
    }
    return false;
  });
}

}  // namespace lastmove
