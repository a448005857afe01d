#include "automata/lattice.hpp"

#include <algorithm>
#include <array>

#include "automata/interner.hpp"

namespace lastmove {

/// A node is a state, with the tracks that still have the digits of their lower bound, and those of their upper.
Lattice::Lattice(const Automaton& automaton, Tuple least, Tuple most, Budget& budget)
    : automaton_(automaton), least_(std::move(least)), most_(std::move(most)), budget_(budget), charge_(budget) {
  const int width = automaton.width();
  const Word high = interleaved(*automaton.system, most_, 1);
  const Word low = interleaved(*automaton.system, least_, count(high) / width);
  Interner nodes;
  nodes.number_of(std::array{low.size() > high.size() ? kDead : automaton.start(), ~0, ~0});
  for (int at = 0; at < count(high); ++at) {
    const int bit = 1 << at % width;
    Interner later;
    std::vector<Edge>& edges = levels_.emplace_back();
    for (int node = 0; node < nodes.size(); ++node) {
      const auto [state, at_low, at_high] = std::array{nodes[node][0], nodes[node][1], nodes[node][2]};
      const int last = (at_high & bit) != 0 ? high[at] : automaton.system->radix() - 1;
      for (int digit = (at_low & bit) != 0 ? low[at] : 0; digit <= last; ++digit) {
        const std::array next{automaton.after(at % width, state, digit), digit == low[at] ? at_low : at_low & ~bit,
                              digit == high[at] ? at_high : at_high & ~bit};
        if (next[0] != kDead) edges.push_back({node, digit, later.number_of(next)});
      }
    }
    budget.spend(10 + 5 * std::ssize(edges));
    charge_.add(static_cast<i64>(edges.capacity() * sizeof(Edge)));
    nodes_.push_back(nodes.size());
    nodes = std::move(later);
  }
  nodes_.push_back(nodes.size());
  std::vector<bool> is_live(nodes.size());
  for (int node = 0; node < nodes.size(); ++node) is_live[node] = automaton.is_accepting(nodes[node][0]);
  drop_dead_ends(std::move(is_live));
}

void Lattice::drop_dead_ends(std::vector<bool> is_live) {
  for (int at = count(levels_) - 1; at >= 0; --at) {
    std::erase_if(levels_[at], [&](const Edge& edge) { return !is_live[edge.to]; });
    is_live.assign(nodes_[at], false);
    for (const Edge& edge : levels_[at]) is_live[edge.from] = true;
  }
}

Lattice::Totals Lattice::totals() const {
  const int width = automaton_.width();
  const Totals none{0, Tuple(width)};
  std::vector<Totals> later(nodes_.back(), {1, Tuple(width)});
  for (int at = count(levels_) - 1; at >= 0; --at) {
    const Number place = automaton_.system->place_value((count(levels_) - 1 - at) / width);
    std::vector<Totals> own(nodes_[at], none);
    for (const auto& [from, digit, to] : levels_[at]) {
      budget_.spend((width + 2) * (10 + bit_length(place) / 64));
      own[from].count = own[from].count + later[to].count;
      Tuple& sums = own[from].sums;
      for (int track = 0; track < width; ++track) sums[track] = sums[track] + later[to].sums[track];
      if (digit != 0) sums[at % width] = sums[at % width] + later[to].count * place * digit;
    }
    later = std::move(own);
  }
  return later[0];
}

Number Lattice::extreme_of(int track, bool greatest) const {
  Word word;
  std::vector<bool> reached{true};
  for (int at = 0; at < count(levels_); ++at) {
    std::vector<Edge> edges = levels_[at];
    std::erase_if(edges, [&](const Edge& edge) { return !reached[edge.from]; });
    if (at % automaton_.width() == track) {
      const auto [low, high] = std::ranges::minmax(edges, {}, &Edge::digit);
      word.push_back((greatest ? high : low).digit);
      std::erase_if(edges, [&](const Edge& edge) { return edge.digit != word.back(); });
    }
    reached.assign(nodes_[at + 1], false);
    for (const Edge& edge : edges) reached[edge.to] = true;
  }
  return automaton_.system->value_of(word);
}

std::optional<Tuple> Lattice::extreme(bool greatest) const {
  if (levels_[0].empty()) return std::nullopt;
  Tuple least = least_;
  Tuple most = most_;
  for (int track = 0; track < automaton_.width(); ++track) {
    if (least[track] != most[track])
      least[track] = most[track] = Lattice(automaton_, least, most, budget_).extreme_of(track, greatest);
  }
  return least;
}

bool Lattice::for_each(FunctionRef<bool(const Tuple&)> visit) const {
  if (levels_[0].empty()) return true;
  std::vector<std::vector<Edge>::const_iterator> path{levels_[0].begin()};
  Word word(levels_.size());
  while (!path.empty()) {
    while (path.size() < levels_.size())
      path.push_back(std::ranges::lower_bound(levels_[path.size()], path.back()->to, {}, &Edge::from));
    std::ranges::transform(path, word.begin(), [](const auto& edge) { return edge->digit; });
    budget_.spend(5 * std::ssize(word));
    if (!visit(tuple_of(*automaton_.system, word, automaton_.width()))) return false;
    for (; !path.empty(); path.pop_back()) {
      const int from = path.back()++->from;
      if (path.back() != levels_[path.size() - 1].end() && path.back()->from == from) break;
    }
  }
  return true;
}

}  // namespace lastmove
