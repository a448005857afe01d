#include "expr/expr.hpp"

#include <algorithm>

#include "automata/automaton.hpp"

namespace lastmove {
namespace {

Expr join(Op op, bool neutral, const std::vector<Expr>& conditions) {
  std::vector<Expr> parts;
  for (const Expr& condition : conditions) {
    if (condition->op == (neutral ? Op::False : Op::True)) return condition;
    if (condition->op == op) {
      parts.insert(parts.end(), condition->args.begin(), condition->args.end());
    } else if (condition->op != (neutral ? Op::True : Op::False)) {
      parts.push_back(condition);
    }
  }
  if (parts.empty()) return truth(neutral);
  return parts.size() == 1 ? parts[0] : make(op, std::move(parts));
}

bool all_whole(const Expr& e) { return std::ranges::all_of(e->args, always_whole); }

bool gives_whole(Unary op, const Expr& e) {
  switch (op) {
    case Unary::Floor:
    case Unary::Ceil:
    case Unary::Isqrt: return true;
    case Unary::Negate:
    case Unary::Abs: return all_whole(e);
  }
  unreachable();
}

bool gives_whole(Binary op, const Expr& e) {
  using enum Binary;
  switch (op) {
    case Divide: return false;
    case Power: return always_whole(e->args[0]) && e->args[1]->op == Op::Constant && e->args[1]->value >= 0;
    case Add:
    case Subtract:
    case Multiply:
    case Mod:
    case Xor:
    case Min:
    case Max:
    case Gcd: return all_whole(e);
  }
  unreachable();
}

bool gives_whole(SetForm form, const Expr& e) {
  switch (form) {
    case SetForm::Union: return all_whole(e);
    case SetForm::Except: return always_whole(e->args[0]);
    case SetForm::Range: return true;
    case SetForm::Run: return always_whole(e->args[0]) && always_whole(e->args[1]);
  }
  unreachable();
}

Expr finish(Node node) {
  constexpr i64 kCountless = i64{1} << 50;
  for (const Expr& arg : node.args) {
    node.height = std::max(node.height, arg->height + 1);
    node.size = std::min(node.size + arg->size, kCountless);
  }
  return std::make_shared<const Node>(std::move(node));
}

}  // namespace

Expr make(Op op, std::vector<Expr> args, Span span) {
  return finish({.op = op, .args = std::move(args), .span = std::move(span)});
}

Expr constant(Number value, Span span) { return finish({.value = std::move(value), .span = std::move(span)}); }

Expr variable(Op op, int index, std::string name, Span span) {
  return finish({.op = op, .index = index, .name = std::move(name), .span = std::move(span)});
}

Expr loop_variable(int slot, const Expr& set, std::string name, Span span) {
  return finish({.op = Op::Slot,
                 .index = slot,
                 .name = std::move(name),
                 .span = std::move(span),
                 .fractional = !always_whole(set)});
}

Expr truth(bool value) { return make(value ? Op::True : Op::False); }

Expr accepted_by(Automaton automaton, std::vector<Expr> numbers) {
  if (automaton.is_empty()) return truth(false);
  return finish(
      {.op = Op::Accepts, .args = std::move(numbers), .automaton = std::make_shared<Automaton>(std::move(automaton))});
}

Expr for_some(std::vector<Expr> slots, Expr condition) {
  if (slots.empty() || condition->args.empty()) return condition;
  slots.push_back(std::move(condition));
  return make(Op::Exists, std::move(slots));
}

Expr with_args(const Expr& e, std::vector<Expr> args) {
  return finish({.op = e->op,
                 .args = std::move(args),
                 .index = e->index,
                 .name = e->name,
                 .span = e->span,
                 .automaton = e->automaton});
}

Expr all_of(const std::vector<Expr>& conditions) { return join(Op::And, true, conditions); }
Expr any_of(const std::vector<Expr>& conditions) { return join(Op::Or, false, conditions); }

Expr negation(const Expr& condition) {
  const Op op = condition->op;
  if (op == Op::True || op == Op::False) return truth(op == Op::False);
  if (op == Op::Not) return condition->args[0];
  if (const auto sign = as<Comparison>(op)) return make(opposite(*sign), condition->args, condition->span);
  return make(Op::Not, {condition}, condition->span);
}

std::vector<Expr> conjuncts(const Expr& condition) {
  if (condition->op == Op::True) return {};
  if (condition->op != Op::And) return {condition};
  std::vector<Expr> parts;
  for (const Expr& arg : condition->args) std::ranges::copy(conjuncts(arg), std::back_inserter(parts));
  return parts;
}

bool same(const Expr& a, const Expr& b) {
  if (a == b) return true;
  return a && b && a->op == b->op && a->value == b->value && a->index == b->index &&
         (a->op != Op::Name || a->name == b->name) &&
         (a->automaton == b->automaton || *a->automaton == *b->automaton) && std::ranges::equal(a->args, b->args, same);
}

Expr find_node(const Expr& e, FunctionRef<bool(const Node&)> test) {
  if (test(*e)) return e;
  for (const Expr& arg : e->args) {
    if (Expr found = find_node(arg, test)) return found;
  }
  return nullptr;
}

Expr find_node(const Expr& e, Op op) {
  return find_node(e, [op](const Node& node) { return node.op == op; });
}

bool uses_slot(const Expr& e, int slot) {
  return find_node(e, [slot](const Node& node) { return node.op == Op::Slot && node.index == slot; }) != nullptr;
}

int first_unused_slot(const Expr& e) {
  int slot = e->op == Op::Slot ? e->index + 1 : 0;
  for (const Expr& arg : e->args) slot = std::max(slot, first_unused_slot(arg));
  return slot;
}

bool asks_for_a_result(const Expr& e) {
  return find_node(e, [](const Node& node) { return is_question(node.op); }) != nullptr;
}

bool is_closed(const Expr& e) {
  return !find_node(
      e, [](const Node& node) { return (as<Leaf>(node.op) && node.op != Op::Constant) || is_question(node.op); });
}

bool always_whole(const Expr& e) {
  if (e->op == Op::Constant) return is_whole(e->value);
  if (e->op == Op::Slot) return !e->fractional;
  if (is_measure(e->op)) return true;
  if (const auto op = as<Unary>(e->op)) return gives_whole(*op, e);
  if (const auto op = as<Binary>(e->op)) return gives_whole(*op, e);
  if (const auto form = as<SetForm>(e->op)) return gives_whole(*form, e);
  return all_whole(e);
}

Number largest_number(const Expr& e) {
  Number largest = abs(e->value);
  for (const Expr& arg : e->args) largest = std::max(largest, largest_number(arg));
  return largest;
}

void afford_nodes(Budget& budget, const Number& nodes) {
  constexpr i64 kBytesEach = 250;
  constexpr i64 kWorkEach = 2;
  if (nodes * kBytesEach > budget.free_memory()) throw OutOfBudget(Stop::Memory);
  budget.spend(nodes.small() * kWorkEach);
}

Expr substitute(const Expr& e, const std::vector<Expr>& values, int first) {
  return rewrite(e, [&](const Expr& node) {
    const int i = node->index - first;
    return node->op == Op::Slot && i >= 0 && i < count(values) ? values[i] : node;
  });
}

Expr rewrite(const Expr& e, FunctionRef<Expr(const Expr&)> change) {
  std::vector<Expr> args;
  args.reserve(e->args.size());
  for (const Expr& arg : e->args) args.push_back(rewrite(arg, change));
  return change(args == e->args ? e : with_args(e, std::move(args)));
}

}  // namespace lastmove
