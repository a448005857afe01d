#include "solve/question.hpp"

#include <algorithm>

#include "rules/evaluate.hpp"
#include "rules/resolve.hpp"
#include "solve/family.hpp"
#include "solve/position.hpp"

namespace lastmove {
namespace {

using Truth = std::optional<bool>;

Truth opposite(Truth x) { return x ? Truth(!*x) : std::nullopt; }

bool is_connective(Op op) { return op >= Op::Not && op <= Op::Iff; }

/// Kleene's three-valued logic.
Truth connect(const Expr& e, FunctionRef<Truth(const Expr&)> part) {
  if (e->op == Op::Not) return opposite(part(e->args[0]));
  if (e->op == Op::Iff) {
    const Truth a = part(e->args[0]);
    const Truth b = part(e->args[1]);
    return a && b ? Truth(*a == *b) : std::nullopt;
  }
  const bool decisive = e->op != Op::And;
  Truth result = !decisive;
  for (std::size_t i = 0; i < e->args.size(); ++i) {
    const Truth value = e->op == Op::Implies && i == 0 ? opposite(part(e->args[i])) : part(e->args[i]);
    if (value == decisive) return decisive;
    if (!value) result.reset();
  }
  return result;
}

int moves_ahead(const Expr& e) {
  int most = 0;
  for (const Expr& arg : e->args) most = std::max(most, moves_ahead(arg));
  return most + (e->op == Op::Some || e->op == Op::Every ? 1 : 0);
}

}  // namespace

struct Question::Context {
  const State& state;
  int mover;
  Oracle& oracle;
  Adviser& adviser;
};

Question::Question(const Instance& instance, const Expr& condition) : instance_(instance) {
  condition_ =
      rewrite(instance.bind(resolve_question(*instance.game, condition, instance.players())), [&](const Expr& node) {
        if (node->op == Op::Depth) require_depth(instance, node->span);
        if (node->op == Op::Grundy) require_grundy(instance, node->span);
        if (node->op == Op::Some || node->op == Op::Every) {
          const auto is_pile = [&](const Node& inner) { return inner.op == Op::Slot && inner.index < instance.width; };
          if (instance.splits && find_node(node, is_pile)) {
            fail(node->span, "After a split there are several heaps, so the pile's name has no one value here.");
          }
        }
        if (node->op != Op::Depth && node->op != Op::Grundy) return node;
        return variable(Op::Slot, instance.width + (node->op == Op::Depth ? 0 : 1), node->span.text(), node->span);
      });
}

bool Question::asks(const Expr& e) const {
  return find_node(e, [&](const Node& node) {
           return is_question(node.op) || (node.op == Op::Slot && node.index >= instance_.width);
         }) != nullptr;
}

std::optional<Demand> Question::demand(Region region, int mover) const {
  if (!asks(condition_)) return std::nullopt;
  return Demand{.region = std::move(region),
                .mover = find_node(condition_, Op::Loses) ? std::nullopt : std::optional(mover),
                .ahead = moves_ahead(condition_),
                .depth = uses_slot(condition_, instance_.width),
                .grundy = uses_slot(condition_, instance_.width + 1)};
}

Truth Question::ask(const State& state, int mover, Oracle& oracle, Adviser& adviser) const {
  return ask(condition_, {state, mover, oracle, adviser});
}

Truth Question::ask(const Expr& e, const Context& context) const {
  const auto& [state, mover, oracle, adviser] = context;
  if (is_connective(e->op)) return connect(e, [&](const Expr& part) { return ask(part, context); });
  if (e->op >= Op::Win && e->op <= Op::Draw) {
    const Outcome outcome = oracle.at(state, mover).outcome(mover);
    const Outcome wanted = e->op == Op::Win ? Outcome::Win : (e->op == Op::Loss ? Outcome::Loss : Outcome::Draw);
    return outcome == Outcome::Unknown ? std::nullopt : Truth(outcome == wanted);
  }
  if (e->op == Op::Loses) {
    Truth result = true;
    for (int starter = 0; starter < instance_.players(); ++starter) {
      const Outcome outcome = oracle.at(state, starter).outcome(e->index);
      if (outcome == Outcome::Unknown) result.reset();
      if (outcome == Outcome::Win || outcome == Outcome::Draw) return false;
    }
    return result;
  }
  if (e->op != Op::Some && e->op != Op::Every) return compare(e, context);
  const bool decisive = e->op == Op::Some;
  bool open = false;
  const bool undecided = adviser.for_each_next(state, mover, [&](const State& next, int) {
    const Truth value = ask(e->args[0], {next, instance_.after(context.mover), context.oracle, context.adviser});
    open = open || !value;
    return value != decisive;
  });
  if (!undecided) return decisive;
  return open ? std::nullopt : Truth(!decisive);
}

Truth Question::compare(const Expr& e, const Context& context) const {
  const int width = instance_.width;
  const bool depth = uses_slot(e, width);
  const bool grundy = uses_slot(e, width + 1);
  State slots = context.state;
  if (depth || grundy) {
    const Verdict verdict = context.oracle.at(context.state, context.mover);
    if (grundy) refuse_endless(instance_, context.state, verdict);
    if (depth && verdict.known && verdict.losers == 0) return false;
    if ((depth && !verdict.depth) || (grundy && !verdict.grundy)) return std::nullopt;
    slots.resize(width);
    slots.insert(slots.end(), {verdict.depth.value_or(0), verdict.grundy.value_or(0)});
  }
  return at_position(instance_, context.state, [&] { return holds(e, slots); });
}

Truth Question::answer_given(bool mover_wins) const {
  const auto judge = [&](const Expr& e, const auto& self) -> Truth {
    if (is_connective(e->op)) return connect(e, [&](const Expr& part) { return self(part, self); });
    if (e->op == Op::Win || e->op == Op::Loss) return mover_wins == (e->op == Op::Win);
    return e->op == Op::True || e->op == Op::False || e->op == Op::Draw ? Truth(e->op == Op::True) : std::nullopt;
  };
  return judge(condition_, judge);
}

std::optional<std::vector<Expr>> Question::plain_parts() const {
  std::vector<Expr> parts;
  std::vector<Expr> open{condition_};
  while (!open.empty()) {
    const Expr e = open.back();
    open.pop_back();
    if (is_connective(e->op) || is_question(e->op)) {
      open.insert(open.end(), e->args.begin(), e->args.end());
    } else if (!asks(e)) {
      parts.push_back(e);
    } else if (find_node(e, [&](const Node& node) { return node.op == Op::Slot && node.index <= instance_.width; })) {
      return std::nullopt;
    }
  }
  return parts;
}

}  // namespace lastmove
