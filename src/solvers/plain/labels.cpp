#include "solvers/plain/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "game/ties.hpp"

namespace lastmove {
namespace {

using Id = Graph::Id;

class Labeller {
 public:
  Labeller(const Graph& graph, Budget& budget) : graph_(graph), budget_(budget), labels_(graph.size()) {
    starts_.assign(graph.size() + 2, 0);
    for_each_edge([&](Id, Id to) { ++starts_[to + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sources_.resize(starts_.back());
    for_each_edge([&](Id from, Id to) { sources_[starts_[to + 1]++] = from; });
  }

  /// Two passes bracket the truth. The sure one gives an open position no result. The hopeful one lets it be both a
  /// win and a loss, as quickly as could be. What not even the hopeful pass decides is a draw.
  void two_sides() {
    const Depths sure = backwards(false);
    bool any_open = false;
    for (Id id = 0; id < graph_.size() && !any_open; ++id) any_open = graph_.node(id).is_open();
    const Depths hopeful = any_open ? backwards(true) : Depths();
    const Depths& least = any_open ? hopeful : sure;
    for (Id id = 0; id < graph_.size(); ++id) {
      NodeLabel& label = labels_[id];
      label.known = least[id][0] < 0 && least[id][1] < 0;
      for (const int wins : {0, 1}) {
        if (sure[id][wins] < 0) continue;
        label = {.losers = Verdict::for_mover(graph_.instance(), graph_.mover(id), wins == 1).losers,
                 .depth = sure[id][wins],
                 .known = true,
                 .depth_is_exact = sure[id][wins] == least[id][wins]};
      }
    }
  }

  void grundy_values() {
    std::vector<Id> seen;
    in_order([&](Id id) {
      if (graph_.node(id).is_open()) return;
      const auto successors = graph_.successors(id);
      if (seen.size() <= successors.size()) seen.resize(successors.size() + 1, Graph::kAbsent);
      for (const Id next : successors) {
        if (labels_[next].grundy < 0) return;
        if (labels_[next].grundy < std::ssize(seen)) seen[labels_[next].grundy] = id;
      }
      labels_[id].grundy = 0;
      while (seen[labels_[id].grundy] == id) ++labels_[id].grundy;
    });
  }

  void many_players() {
    in_order([&](Id id) {
      const Graph::Node& node = graph_.node(id);
      const auto known = [&](Id next) { return labels_[next].known; };
      if (node.is_open() || !std::ranges::all_of(graph_.successors(id), known)) return;
      labels_[id].known = true;
      if (node.kind == Graph::Kind::Ended) {
        labels_[id].losers = only(node.loser);
      } else {
        labels_[id].losers = graph_.instance().ties == Ties::Hostile ? possible_losers(id) : chosen_loser(id);
      }
    });
    const auto looping = std::ranges::find(labels_, true, &NodeLabel::endless);
    if (looping == labels_.end()) return;
    throw Error(tr("Play from {position} can go on for ever, and only a game for two players can be a draw.",
                   describe(graph_.instance(), graph_.state(static_cast<Id>(looping - labels_.begin())).numbers())),
                tr("Change the moves so that every game ends, or play with two."));
  }

  std::vector<NodeLabel> take() { return std::move(labels_); }

 private:
  /// For each node, the depth at which it is a loss [0] and a win [1], or -1.
  using Depths = std::vector<std::array<std::int32_t, 2>>;

  template <class Visit>
  void for_each_edge(Visit visit) {
    for (Id id = 0; id < graph_.size(); ++id) {
      budget_.spend(1 + graph_.node(id).edges / 2);
      for (const Id next : graph_.successors(id)) visit(id, next);
    }
  }

  std::span<const Id> predecessors(Id id) {
    budget_.spend(1 + static_cast<i64>(starts_[id + 1] - starts_[id]));
    return {sources_.data() + starts_[id], sources_.data() + starts_[id + 1]};
  }

  /// Results spread in order of depth: a win takes its first losing successor, a loss its last winning one.
  Depths backwards(bool hopeful) {
    const Instance& instance = graph_.instance();
    Depths depths(graph_.size(), {-1, -1});
    std::vector<std::uint32_t> waiting(graph_.size());
    std::vector<std::pair<Id, int>> queue;
    const auto settle = [&](Id id, int wins, int depth) {
      if (depths[id][wins] >= 0) return;
      depths[id][wins] = depth;
      queue.emplace_back(id, wins);
    };
    for (Id id = 0; id < graph_.size(); ++id) {
      const Graph::Node& node = graph_.node(id);
      waiting[id] = node.edges + (node.is_open() && !hopeful ? 1 : 0);
      if (node.kind == Graph::Kind::Ended) settle(id, instance.are_allies(node.loser, graph_.mover(id)) ? 0 : 1, 0);
      if (hopeful && node.is_open() && node.edges == 0) {
        settle(id, 0, 0);
        if (instance.misere) settle(id, 1, 0);
      }
    }
    for (Id id = 0; id < graph_.size() && hopeful; ++id) {
      if (graph_.node(id).is_open()) settle(id, 1, 1);
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const auto [id, wins] = queue[head];
      const int mover = graph_.mover(id);
      const int won_before =
          instance.has_teams() && instance.are_allies(mover, instance.before(mover)) ? wins : 1 - wins;
      for (const Id before : predecessors(id)) {
        if (won_before == 1 || --waiting[before] == 0) settle(before, won_before, depths[id][wins] + 1);
      }
    }
    return depths;
  }

  /// Visits each node after all its successors, and marks those that can reach a loop, which it never gets to.
  template <class Visit>
  void in_order(Visit visit) {
    std::vector<std::uint32_t> waiting(graph_.size());
    std::vector<Id> ready;
    for (Id id = 0; id < graph_.size(); ++id) {
      waiting[id] = graph_.node(id).edges;
      if (waiting[id] == 0) ready.push_back(id);
    }
    while (!ready.empty()) {
      const Id id = ready.back();
      ready.pop_back();
      visit(id);
      for (const Id before : predecessors(id)) {
        if (--waiting[before] == 0) ready.push_back(before);
      }
    }
    for (Id id = 0; id < graph_.size(); ++id) labels_[id].endless = waiting[id] > 0;
  }

  [[nodiscard]] Players possible_losers(Id id) const {
    const Players mover = only(graph_.mover(id));
    Players after_some = 0;
    Players after_every = mover;
    for (const Id next : graph_.successors(id)) {
      after_some |= labels_[next].losers;
      after_every &= labels_[next].losers;
    }
    return (after_some & ~mover) | after_every;
  }

  Players chosen_loser(Id id) {
    const Instance& instance = graph_.instance();
    const auto successors = graph_.successors(id);
    std::optional<std::pair<std::tuple<int, Number, int>, State>> best;
    Players losers = 0;
    for (std::size_t i = 0; i < successors.size(); ++i) {
      budget_.spend(5);
      State next = graph_.state(successors[i]);
      const Players after = labels_[successors[i]].losers;
      auto key = tie_key(instance, graph_.mover(id), after, stones(instance, next), graph_.order(id, i));
      std::pair candidate(std::move(key), std::move(next));
      if (best && !(candidate < *best)) continue;
      best = std::move(candidate);
      losers = after;
    }
    return losers;
  }

  const Graph& graph_;
  Budget& budget_;
  std::vector<NodeLabel> labels_;
  std::vector<std::size_t> starts_;  // the predecessors of node i are sources_[starts_[i]..starts_[i + 1])
  std::vector<Id> sources_;
};

}  // namespace

std::vector<NodeLabel> label_graph(const Graph& graph, bool grundy, Budget& budget) {
  Labeller labeller(graph, budget);
  if (graph.instance().two_sides()) {
    labeller.two_sides();
    if (grundy) labeller.grundy_values();
  } else {
    labeller.many_players();
  }
  return labeller.take();
}

}  // namespace lastmove
