// One immutable tree type for numbers, conditions and sets.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/arithmetic.hpp"
#include "base/budget.hpp"
#include "base/function_ref.hpp"
#include "base/source.hpp"
#include "expr/op.hpp"

namespace lastmove {

struct Automaton;
struct Node;
using Expr = std::shared_ptr<const Node>;

struct Node {
  Op op = Op::Constant;
  std::vector<Expr> args;
  Number value;      ///< of a Constant
  int index = 0;     ///< of a variable, or the seat in Loses and Wins
  std::string name;  ///< of a variable or a player
  Span span;
  bool fractional = false;  ///< a loop variable whose set may hold fractions; every other variable is whole
  int height = 0;           ///< limited, so that every walk over a tree may recurse
  i64 size = 1;             ///< the nodes that a walk meets, which may be far more than are stored
  std::shared_ptr<const Automaton> automaton;  ///< of Accepts
};

inline Type type_of(const Expr& e) { return type_of(e->op); }

Expr make(Op op, std::vector<Expr> args = {}, Span span = {});
Expr constant(Number value, Span span = {});
Expr variable(Op op, int index, std::string name, Span span = {});
/// The Slot that runs through `set`.
Expr loop_variable(int slot, const Expr& set, std::string name = "t", Span span = {});
Expr truth(bool value);
Expr accepted_by(Automaton automaton, std::vector<Expr> numbers);
/// Just the condition, if there are no slots.
Expr for_some(std::vector<Expr> slots, Expr condition);
/// A copy of `e` with other arguments.
Expr with_args(const Expr& e, std::vector<Expr> args);

/// These three drop what is plainly true or false.
Expr all_of(const std::vector<Expr>& conditions);
Expr any_of(const std::vector<Expr>& conditions);
Expr negation(const Expr& condition);
/// The parts of a condition that are joined by `and`.
std::vector<Expr> conjuncts(const Expr& condition);

bool same(const Expr& a, const Expr& b);
/// The first node, parents before children, that passes `test`; or null.
Expr find_node(const Expr& e, FunctionRef<bool(const Node&)> test);
Expr find_node(const Expr& e, Op op);
bool uses_slot(const Expr& e, int slot);
/// The first slot after all those that stand in `e`.
int first_unused_slot(const Expr& e);
/// True if a word such as `win` or `depth` stands anywhere in it.
bool asks_for_a_result(const Expr& e);
/// True if the value depends on nothing outside the expression.
bool is_closed(const Expr& e);
/// True if the number, or every member of the set, is whole. False means "perhaps not".
bool always_whole(const Expr& e);

/// The largest number written in `e`, without its sign.
Number largest_number(const Expr& e);
/// Throws OutOfBudget unless there is room to build this many nodes, and spends the work that it takes.
void afford_nodes(Budget& budget, const Number& nodes);

/// Rebuilds `e` from the leaves up, passing each node through `change`.
Expr rewrite(const Expr& e, FunctionRef<Expr(const Expr&)> change);

/// `e` with slot `first + i` replaced by values[i].
Expr substitute(const Expr& e, const std::vector<Expr>& values, int first = 0);

/// True of `a = b mod 2`, and false of `a mod 2 = b mod 2` and `grundy = n mod 3`, where both sides are such values.
inline bool could_be_a_congruence(Op sign, const Expr& left, const Expr& right) {
  return (sign == Op::Equal || sign == Op::NotEqual) && right->op == Op::Mod && left->op != Op::Mod &&
         !is_measure(left->op);
}
/// The expression in the rule language, with `*` and enough brackets that it can be pasted back.
std::string to_string(const Expr& e);

}  // namespace lastmove
