#include "expr/expr.hpp"

#include <algorithm>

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

Expr finish(Node node) {
  constexpr i64 kCountless = i64{1} << 50;
  for (const Expr& arg : node.args) {
    node.height = std::max(node.height, arg->height + 1);
    node.size = std::min(node.size + arg->size, kCountless);
  }
  return std::make_shared<const Node>(std::move(node));
}

}  // namespace

Type type_of(const Expr& e) {
  if (e->op >= Op::Union) return Type::Set;
  return e->op >= Op::True ? Type::Condition : Type::Number;
}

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

Expr with_args(const Expr& e, std::vector<Expr> args) {
  return finish({.op = e->op, .args = std::move(args), .index = e->index, .name = e->name, .span = e->span});
}

Expr all_of(const std::vector<Expr>& conditions) { return join(Op::And, true, conditions); }
Expr any_of(const std::vector<Expr>& conditions) { return join(Op::Or, false, conditions); }

Expr negation(const Expr& condition) {
  const auto opposite = [&](Op op) { return make(op, condition->args, condition->span); };
  switch (condition->op) {
    case Op::True: return truth(false);
    case Op::False: return truth(true);
    case Op::Not: return condition->args[0];
    case Op::Equal: return opposite(Op::NotEqual);
    case Op::NotEqual: return opposite(Op::Equal);
    case Op::Less: return opposite(Op::GreaterEqual);
    case Op::LessEqual: return opposite(Op::Greater);
    case Op::Greater: return opposite(Op::LessEqual);
    case Op::GreaterEqual: return opposite(Op::Less);
    default: return make(Op::Not, {condition}, condition->span);
  }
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
         (a->op != Op::Name || a->name == b->name) && std::ranges::equal(a->args, b->args, same);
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

bool is_question(Op op) { return (op >= Op::Depth && op <= Op::Period) || (op >= Op::Win && op <= Op::Every); }

bool is_closed(const Expr& e) {
  return !find_node(
      e, [](const Node& node) { return (node.op >= Op::Name && node.op <= Op::Slot) || is_question(node.op); });
}

bool always_whole(const Expr& e) {
  switch (e->op) {
    case Op::Constant: return is_whole(e->value);
    case Op::Slot: return !e->fractional;
    case Op::Except: return always_whole(e->args[0]);
    case Op::Run: return always_whole(e->args[0]) && always_whole(e->args[1]);
    case Op::Divide: return false;
    case Op::Power: return always_whole(e->args[0]) && e->args[1]->op == Op::Constant && e->args[1]->value >= 0;
    case Op::Depth:
    case Op::Grundy:
    case Op::Floor:
    case Op::Ceil:
    case Op::Isqrt:
    case Op::Range: return true;
    default: return std::ranges::all_of(e->args, always_whole);
  }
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
