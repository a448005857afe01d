// Conditions that the files of Obligations share.
#pragma once

#include "expr/expr.hpp"

namespace lastmove {

inline Expr compare(const Expr& a, Op op, const Expr& b) { return make(op, {a, b}); }
/// Where some modulus in `e` is zero.
inline Expr zero_modulus(const Expr& e) {
  std::vector<Expr> cases;
  find_node(e, [&](const Node& node) {
    if (node.op == Op::Mod && !is_closed(node.args[1])) cases.push_back(compare(node.args[1], Op::Equal, constant(0)));
    return false;
  });
  return any_of(cases);
}

}  // namespace lastmove
