#include "language/few_heaps.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace lastmove {
namespace {

/// The piles that a move picks, in order.
using PickedPiles = std::vector<int>;

std::set<PickedPiles> ways_to_pick(int picks, int piles) {
  std::set<PickedPiles> ways;
  PickedPiles order(piles);
  std::iota(order.begin(), order.end(), 0);
  do {
    if (picks <= piles) ways.emplace(order.begin(), order.begin() + picks);
  } while (std::ranges::next_permutation(order).found);
  return ways;
}

class PileNamer {
 public:
  PileNamer(const Game& game, int piles) {
    for (char letter = 'a'; count(piles_) < piles; ++letter) {
      const std::string name(1, letter);
      if (!game.find_parameter(name)) piles_.push_back(variable(Op::Field, count(piles_), name));
    }
  }

  bool reads_smallest = false;  ///< which no sum of named piles gives, since some may be empty

  [[nodiscard]] const std::vector<Expr>& piles() const { return piles_; }

  Expr named(const Expr& e, const PickedPiles& picked) {
    return rewrite(e, [&](const Expr& node) {
      if (node->op == Op::Field || node->op == Op::Any) return piles_[picked[0]];
      if (node->op != Op::Given || node->index == kTaken) return node;
      return node->index >= kFirstPick ? piles_[picked[node->index - kFirstPick]] : of_the_position(node->index);
    });
  }

  MoveRule named(MoveRule rule, const PickedPiles& picked) {
    std::vector<Expr*> parts{&rule.amounts, &rule.pile, &rule.guard};
    for (Loop& loop : rule.loops) parts.push_back(&loop.set);
    for (Expr& heap : rule.heaps) parts.push_back(&heap);
    for (Assignment& change : rule.assignments) parts.insert(parts.end(), {&change.target, &change.value});
    for (Expr* part : parts) *part = *part ? named(*part, picked) : nullptr;
    std::vector<Expr> conditions;
    for (const int pile : picked) conditions.push_back(make(Op::GreaterEqual, {piles_[pile], constant(1)}));
    conditions.push_back(rule.guard);
    if (rule.heaps.size() == picked.size() && picked.size() > 1) conditions.push_back(is_no_swap(rule.heaps, picked));
    rule.guard = all_of(conditions);
    if (!rule.splits()) return rule;
    rule.heaps.resize(picked.size(), constant(0));
    for (int i = 0; i < count(picked); ++i) rule.assignments.push_back({piles_[picked[i]], {}, rule.heaps[i]});
    rule.kind = MoveRule::Kind::Move;
    rule.heaps.clear();
    rule.picks.clear();
    return rule;
  }

 private:
  Expr of_the_position(int word) {
    reads_smallest = reads_smallest || word == kSmallest;
    Expr whole;
    for (const Expr& pile : piles_) {
      const Expr part = word == kHeapCount ? make(Op::Min, {pile, constant(1)}) : pile;
      whole = whole ? make(word == kLargest ? Op::Max : Op::Add, {whole, part}) : part;
    }
    return whole;
  }

  /// Heaps have no order, so a move that only reorders them changes nothing.
  [[nodiscard]] Expr is_no_swap(const std::vector<Expr>& heaps, const PickedPiles& picked) const {
    std::vector<Expr> swaps;
    for (const PickedPiles& order : ways_to_pick(count(picked), count(picked))) {
      std::vector<Expr> equal;
      for (int i = 0; i < count(picked); ++i) equal.push_back(make(Op::Equal, {heaps[i], piles_[picked[order[i]]]}));
      swaps.push_back(all_of(equal));
    }
    return negation(any_of(swaps));
  }

  std::vector<Expr> piles_;
};

}  // namespace

std::shared_ptr<const Game> on_few_heaps(const std::shared_ptr<const Game>& game, int piles) {
  const auto limits_heaps = [](const Expr& condition) { return find_node(condition, Op::Field) != nullptr; };
  if (game->has_scores() || std::ranges::any_of(game->requirements, limits_heaps)) return nullptr;
  PileNamer namer(*game, piles);
  Game named = *game;
  named.piles.clear();
  named.moves.clear();
  named.start.clear();
  named.reads_position = false;
  named.of_heaps = game;
  for (const Expr& pile : namer.piles()) named.piles.push_back({pile->name});
  for (const MoveRule& rule : game->moves) {
    const int picks = std::max(count(rule.picks), 1);
    if (rule.kind == MoveRule::Kind::Octal || count(rule.heaps) > picks) return nullptr;
    for (const PickedPiles& picked : ways_to_pick(picks, piles)) named.moves.push_back(namer.named(rule, picked));
  }
  for (EndRule& end : named.ends) end.condition = namer.named(end.condition, {});
  return namer.reads_smallest ? nullptr : std::make_shared<const Game>(std::move(named));
}

}  // namespace lastmove
