#include "proof/reasoning/labels.hpp"

#include <algorithm>

#include "expr/linear.hpp"
#include "game/moves.hpp"
#include "proof/kernel/conditions.hpp"

namespace lastmove {
namespace {

using Play = std::vector<Expr>;

/// For a test such as (a - b) mod 4 = 1: on each pile, the change that would just make it true.
void add_remainder_plays(const Node& test, const Instance& instance, std::vector<Play>& plays) {
  if (test.op != Op::Equal || test.args[0]->op != Op::Mod || !always_whole(test.args[0])) return;
  const Expr& modulus = test.args[0]->args[1];
  const Linear gap = difference(test.args[0]->args[0], test.args[1]);
  for (int pile = 0; pile < instance.piles && modulus->op == Op::Constant && modulus->value > 2; ++pile) {
    const Number factor = gap.factor_of(pile).value_or(0);
    for (const int direction : abs(factor) == 1 ? std::vector{-1, 1} : std::vector<int>()) {
      Play& play = plays.emplace_back(first_slots(instance, instance.fields));
      const Expr amount = make(Op::Mod, {gap.times(-direction * factor).to_expr(), modulus});
      play[pile] = make(direction > 0 ? Op::Add : Op::Subtract, {play[pile], amount});
    }
  }
}

/// The plainest first.
std::vector<Play> plays_of(const Theorem& theorem, const CaseSteps& steps, int mover) {
  constexpr int kFewMoves = 4;
  const Instance& instance = *theorem.instance;
  const std::vector<Move>& moves = instance.seats[mover].simple_moves;
  std::vector<Play> plays;
  const auto add = [&](int move, const std::vector<Expr>& choices) {
    Play play = steps.obligations().after(mover, move);
    play.resize(instance.fields);
    for (Expr& field : play) field = plainer(substitute(field, choices, instance.width));
    plays.push_back(std::move(play));
  };
  for (int move = 0; move < count(moves); ++move) {
    if (moves[move].loops.empty()) add(move, {});
  }
  const bool has_many_moves = count(moves) > kFewMoves * instance.piles || count(plays) < count(moves);
  for (const Reply& reply : theorem.replies[mover]) add(reply.move, reply.choices);
  for_each_node(tidy(theorem.formulas[steps.rival(mover)][kLosing]), [&](const Node& node) {
    if (has_many_moves && plays.size() < kMostLabels / 4) add_remainder_plays(node, instance, plays);
  });
  std::vector<Play> distinct;
  for (Play& play : plays) {
    const auto is_it = [&](const Play& old) { return std::ranges::equal(old, play, same); };
    if (std::ranges::none_of(distinct, is_it)) distinct.push_back(std::move(play));
  }
  return distinct;
}

}  // namespace

std::size_t commonest(const std::vector<Labels>& labels) {
  Labels seen;
  for (const Labels& each : labels) seen |= each;
  std::size_t best = 0;
  for (std::ptrdiff_t bit = 0, most = 0; bit < std::ptrdiff_t{kMostLabels}; ++bit) {
    const auto having = seen[bit] ? std::ranges::count_if(labels, [&](const Labels& each) { return each[bit]; }) : 0;
    if (having > most) std::tie(best, most) = std::pair(bit, having);
  }
  return best;
}

Labeller::Labeller(const Theorem& theorem, const CaseSteps& steps, Budget& budget)
    : theorem_(theorem),
      steps_(steps),
      budget_(budget),
      exists_(steps.obligations().expand(steps.obligations().position_exists())) {
  using enum Case::Kind;
  for (int mover = 0; mover < theorem.instance->movers(); ++mover) {
    std::vector<Meaning>& meanings = meanings_.emplace_back();
    const auto add = [&](Case::Kind kind, const Play& play) {
      const Expr condition = tidy(steps.obligations().expand(steps.fits(mover, kind, play)));
      if (condition->op != Op::False && meanings.size() < kMostLabels) meanings.push_back({kind, play, condition});
    };
    for (const Case::Kind kind : {Lost, LostAlready, WonAlready, WonWithNoMove}) add(kind, {});
    for (const Play& play : plays_of(theorem, steps, mover)) {
      for (const Case::Kind kind : {Won, Drawn}) add(kind, play);
    }
  }
}

std::optional<Labels> Labeller::at(int mover, const Fields& position) {
  if (!holds(exists_, position)) return std::nullopt;
  const auto is_stuck = [&] {
    return for_each_move(*theorem_.instance, position, mover, budget_,
                         [](const Fields&, const Move&) { return false; });
  };
  Labels labels;
  for (std::size_t bit = 0; bit < meanings_[mover].size(); ++bit) {
    const Meaning& meaning = meanings_[mover][bit];
    budget_.spend(meaning.condition->size / 2);
    labels[bit] = holds(meaning.condition, position) && (meaning.kind != Case::Kind::WonWithNoMove || is_stuck());
    if (labels[bit] && meaning.play.empty()) break;
  }
  if (labels.none()) throw Unsupported();
  return labels;
}

const Labeller::Meaning& Labeller::first_meaning(int mover, const Labels& labels) const {
  std::size_t bit = 0;
  while (!labels[bit]) ++bit;
  return meanings_[mover][bit];
}

Case Labeller::row(int mover, const Labels& labels) const {
  const Meaning& meaning = first_meaning(mover, labels);
  return {.mover = mover, .kind = meaning.kind, .play = meaning.play};
}

std::vector<Expr> Labeller::conditions(int mover) const {
  const Obligations& obligations = steps_.obligations();
  std::vector<Expr> results = theorem_.formulas[mover];
  results.push_back(obligations.expand(obligations.over(mover)));
  std::vector<Expr> moves;
  std::vector<Expr> rest;
  for (const Meaning& meaning : meanings_[mover]) {
    if (!meaning.play.empty()) moves.push_back(obligations.expand(obligations.reaches(mover, meaning.play)));
    rest.push_back(meaning.condition);
  }
  const auto together = [](const std::vector<Expr>& parts) { return make(Op::Or, mapped(parts, tidy)); };
  return {together(results), together(moves), together(rest)};
}

Expr plainer(const Expr& number) {
  return tidy(rewrite(tidy(number), [](const Expr& node) {
    if ((node->op != Op::Min && node->op != Op::Max) || node->args.size() != 2) return node;
    const Linear gap = difference(node->args[0], node->args[1]);
    return gap.terms.empty() ? node->args[(gap.constant < 0) == (node->op == Op::Min) ? 0 : 1] : node;
  }));
}

Expr has_remainder_among(const Expr& x, i64 modulus, const std::vector<i64>& remainders) {
  constexpr i64 kLargestListedModulus = 3;
  const Expr remainder = make(Op::Mod, {x, constant(modulus)});
  if (std::ssize(remainders) == modulus) return truth(true);
  if (modulus == 2) return make(remainders[0] == 0 ? Op::Even : Op::Odd, {x});
  if (std::ssize(remainders) == modulus - 1 && modulus > kLargestListedModulus) {
    i64 missing = 0;
    while (std::ranges::count(remainders, missing) > 0) ++missing;
    return compare_to(remainder, Op::NotEqual, missing);
  }
  return equals_one_of(remainder, remainders);
}

}  // namespace lastmove
