#include "proof/digits/learner.hpp"

#include <map>

#include "automata/operations.hpp"
#include "automata/relations.hpp"

namespace lastmove {
namespace {

constexpr int kMostGuessedStates = 400;

class Merger {
 public:
  Merger(const Automaton& known, const Word& last, Budget& budget)
      : known_(known),
        system_(*known.system),
        last_(last),
        budget_(budget),
        columns_(all_columns(system_, known.width())),
        states_{{{}, known.start(), std::vector<int>(known.width())}} {}

  std::optional<Automaton> run() {
    for (int state = 0; state < count(states_); ++state) {
      if (state == kMostGuessedStates) return std::nullopt;
      for (const Word& column : columns_) next_.push_back(next_.empty() ? 0 : target(state, column));
    }
    const auto step = [&](int layer, Blueprint::Key& key, int digit) {
      key[1] = key[1] * system_.radix() + digit;
      if (layer + 1 == known_.width()) key = {next_[key[0] * columns_.size() + key[1]], 0};
      return key[0] != kDead;
    };
    const auto accepts = [&](const Blueprint::Key& key) { return known_.is_accepting(states_[key[0]].known); };
    return build(system_, known_.tracks, {{0, 0}, step, accepts, kAllGuarded}, budget_);
  }

 private:
  struct Prefix {
    Word word;
    int known = kDead;        // the state that it reaches in the known automaton
    std::vector<int> guards;  // and in the number system's, on each track
  };

  int target(int state, const Word& column) {
    budget_.spend(count(column));
    const int reached = known_.after(states_[state].known, column);
    if (reached == kDead) return kDead;
    Prefix prefix{states_[state].word, reached, states_[state].guards};
    prefix.word.insert(prefix.word.end(), column.begin(), column.end());
    for (int track = 0; track < count(column); ++track)
      prefix.guards[track] = system_.after(prefix.guards[track], column[track]);
    if (may_join(prefix, kDead)) return kDead;
    for (int earlier = 0; earlier < count(states_); ++earlier) {
      if (states_[earlier].guards == prefix.guards && may_join(prefix, states_[earlier].known)) return earlier;
    }
    states_.push_back(std::move(prefix));
    return count(states_) - 1;
  }

  bool may_join(const Prefix& prefix, int other) {
    budget_.spend(10);
    const auto [entry, is_new] = differences_.try_emplace({prefix.known, other});
    std::optional<Word>& suffix = entry->second;
    if (is_new) suffix = first_difference(known_, prefix.known, other, budget_);
    if (!suffix) return true;
    Word word = prefix.word;
    word.insert(word.end(), suffix->begin(), suffix->end());
    return comes_before(last_, word);
  }

  const Automaton& known_;
  const NumberSystem& system_;
  const Word& last_;
  Budget& budget_;
  std::vector<Word> columns_;
  std::vector<Prefix> states_;
  std::vector<int> next_;  // for each state and column; the first is the leading zero
  std::map<std::pair<int, int>, std::optional<Word>> differences_;
};

}  // namespace

std::optional<Automaton> generalised(const Automaton& known, const Word& last, Budget& budget) {
  return known.is_empty() ? known : Merger(known, last, budget).run();
}

Automaton listing(const NumberSystem& system, int width, const std::vector<Tuple>& tuples, Budget& budget) {
  const std::size_t radix = system.radix();
  std::vector<int> tree(width * radix, kDead);
  for (int layer = 0; layer < width; ++layer) tree[layer * radix] = (layer + 1) % width;  // a column of leading zeros
  std::vector<bool> is_listed(width);
  Budget::Charge charge(budget);
  for (const Tuple& tuple : tuples) {
    const Word word = interleaved(system, tuple);
    budget.spend(10 + 2 * std::ssize(word));
    charge.set(static_cast<i64>(2 * tree.size() * sizeof(int)));
    int node = 0;
    for (const int digit : word) {
      if (tree[node * radix + digit] == kDead) {
        tree[node * radix + digit] = count(is_listed);
        tree.resize(tree.size() + radix, kDead);
        is_listed.push_back(false);
      }
      node = tree[node * radix + digit];
    }
    is_listed[node] = true;
  }
  const auto step = [&](int, Blueprint::Key& node, int digit) {
    node[0] = tree[node[0] * radix + digit];
    return node[0] != kDead;
  };
  const auto accepts = [&](const Blueprint::Key& node) -> bool { return is_listed[node[0]]; };
  return build(system, first_tracks(width), {{0}, step, accepts, kAllGuarded}, budget);
}

}  // namespace lastmove
