#include "proof/kernel/facts/replay.hpp"

#include <deque>
#include <map>
#include <set>

#include "game/ties.hpp"

namespace lastmove {
namespace {

constexpr i64 kWorkForAReplay = 10'000'000;
constexpr i64 kWorkForALookUp = 30;
constexpr i64 kBytesOfAPosition = 400;

struct Gap : std::exception {};

class Replay {
 public:
  Replay(const Instance& instance, Results results, bool with_values, Budget& budget)
      : instance_(instance), results_(results), with_values_(with_values), budget_(budget), charge_(budget) {}

  void run(const std::vector<Fields>& starts) {
    for (const Fields& start : starts) {
      for (int mover = 0; mover < instance_.players(); ++mover) add(as_state(instance_, start), mover);
    }
    for (std::size_t id = 0; id < nodes_.size(); ++id) check(nodes_[id]);  // NOLINT(modernize-loop-convert): it grows
    require_endings();
  }

 private:
  struct Node {
    State state;
    int mover;
    std::vector<int> grounds;  // the options that its result rests on
    bool one_will_do = false;
    bool ends = false;
  };
  struct Option {
    State next;
    int order;
    Number points;
    Verdict verdict;  // with the next player to move
  };

  /// Two alike players share a node.
  int add(const State& state, int mover) {
    budget_.spend(kWorkForALookUp);
    const auto [entry, is_new] = ids_.try_emplace({state, mover % instance_.movers()}, count(nodes_));
    if (is_new) charge_.add(kBytesOfAPosition);
    if (is_new) nodes_.push_back({state, entry->first.second});
    return entry->second;
  }

  [[nodiscard]] Verdict at_the_end(const State& state, int mover) const {
    if (instance_.kind.scores) return Verdict::with_score(instance_, 0, mover);
    if (with_values_) return Verdict::with_value(0, mover);
    return Verdict::lost_by(instance_, loser_at_end(instance_, ending_of(instance_, state, mover), mover));
  }

  /// A table need not hold the positions at which the game is over.
  [[nodiscard]] Verdict claimed(const State& state, int mover) const {
    Verdict verdict = results_(state, mover);
    if (verdict.known && (!with_values_ || verdict.grundy)) return verdict;
    return ending_of(instance_, state, mover) != nullptr ? at_the_end(state, mover) : Verdict();
  }

  void check(Node& node) {
    std::vector<Option> options;
    for_each_turn(instance_, node.state, node.mover, budget_, [&](const State& next, int order, const Number& points) {
      options.push_back({next, order, points, with_values_ ? Verdict() : claimed(next, instance_.after(node.mover))});
      return true;
    });
    const Verdict truth = options.empty() ? at_the_end(node.state, node.mover) : after(options, node);
    for (int mover = node.mover; mover < instance_.players(); mover += instance_.movers()) {
      const Verdict given = claimed(node.state, mover);
      if (!given.known) throw Gap();
      const Players losers =
          mover == node.mover || truth.losers == 0 ? truth.losers : truth.losers ^ (only(0) | only(1));
      if (given.losers != losers || given.score != truth.score || (with_values_ && given.grundy != truth.grundy))
        throw Refused();
    }
  }

  Verdict after(std::vector<Option>& options, Node& node) {
    if (with_values_) return by_mex(options, node);
    const auto wins = [&](const Option& option) { return option.verdict.outcome(node.mover) == Outcome::Win; };
    node.one_will_do = instance_.two_sides() && !instance_.kind.scores && std::ranges::any_of(options, wins);
    if (node.one_will_do) std::erase_if(options, std::not_fn(wins));
    for (const Option& option : options) {
      if (!option.verdict.known) throw Gap();
      node.grounds.push_back(add(option.next, instance_.after(node.mover)));
    }
    if (instance_.kind.scores) return by_best_lead(options, node.mover);
    if (!instance_.two_sides()) return {.known = true, .losers = by_tie_rule(options, node.mover)};
    node.ends = std::ranges::any_of(options, [](const Option& option) { return option.verdict.losers == 0; });
    return node.ends ? Verdict{.known = true} : Verdict::for_mover(instance_, node.mover, node.one_will_do);
  }

  /// The value of a sum is the xor of those of its parts (Sprague and Grundy).
  Verdict by_mex(const std::vector<Option>& options, Node& node) {
    std::set<Number> left;
    for (const Option& option : options) {
      Number total;
      for (const State& part : option.next.ruleset().parts(instance_, option.next)) {
        const auto value = claimed(part, 0).grundy;
        if (!value) throw Gap();
        total = bit_xor(total, *value);
        node.grounds.push_back(add(part, 0));
      }
      left.insert(total);
    }
    Number least;
    while (left.contains(least)) least = least + 1;
    return Verdict::with_value(least, node.mover);
  }

  [[nodiscard]] Verdict by_best_lead(const std::vector<Option>& options, int mover) const {
    std::set<Number> leads;
    for (const Option& option : options)
      leads.insert(option.points + option.verdict.score.value() * instance_.sign(mover, instance_.after(mover)));
    return Verdict::with_score(instance_, *leads.rbegin(), mover);
  }

  [[nodiscard]] Players by_tie_rule(const std::vector<Option>& options, int mover) const {
    Players after_some = 0;
    Players after_every = ~Players{0};
    for (const Option& option : options) {
      after_some |= option.verdict.losers;
      after_every &= option.verdict.losers;
    }
    if (instance_.is_hostile()) return (after_some & ~only(mover)) | after_every;
    const auto key = [&](const Option& x) {
      return std::pair(tie_key(instance_, mover, x.verdict.losers, stones(instance_, x.next), x.order), x.next);
    };
    return std::ranges::min_element(options, {}, key)->verdict.losers;
  }

  /// A draw needs no ending. Passes go up and down in turn, so that play in either direction takes few of them.
  void require_endings() {
    const auto ends = [&](int id) { return nodes_[id].ends; };
    std::vector<int> open(nodes_.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
      for (const int id : open) {
        Node& node = nodes_[id];
        budget_.spend(1 + std::ssize(node.grounds) / 4);
        node.ends = node.ends || (node.one_will_do ? std::ranges::any_of(node.grounds, ends)
                                                   : std::ranges::all_of(node.grounds, ends));
      }
      if (std::erase_if(open, ends) == 0) throw Refused();
      std::ranges::reverse(open);
    }
  }

  const Instance& instance_;
  Results results_;
  bool with_values_;
  Budget& budget_;
  Budget::Charge charge_;
  std::map<std::pair<State, int>, int> ids_;
  std::deque<Node> nodes_;
};

}  // namespace

bool replay(const Instance& instance, const std::vector<Fields>& starts, Results results, bool with_values,
            Budget& budget) try {
  return budget.attempt(kWorkForAReplay, [&] { Replay(instance, results, with_values, budget).run(starts); });
} catch (const Gap&) {
  return false;
}

}  // namespace lastmove
