#include "automata/operations.hpp"

#include <algorithm>
#include <array>

#include "automata/interner.hpp"

namespace lastmove {
namespace {

using Key = Blueprint::Key;
constexpr int kAbsent = -1;

constexpr bool passes(Gate gate, bool a, bool b) { return (static_cast<int>(gate) >> (2 * int{a} + int{b}) & 1) != 0; }

int layer_of(const Tracks& tracks, int track) {
  const auto at = std::ranges::find(tracks, track);
  return at == tracks.end() ? kAbsent : static_cast<int>(at - tracks.begin());
}

Tracks sorted_without_repeats(std::vector<int> items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

/// Sets of states, for an automaton of which one layer guesses its digit.
class Guessing {
 public:
  Guessing(const Automaton& automaton, int hidden) : automaton_(automaton), hidden_(hidden) {}

  /// `layer` counts only the layers that are left.
  void step(int layer, Key& states, int digit) {
    if (layer == 0 && hidden_ == 0) follow(hidden_, states, 0, automaton_.system->radix());
    const int own = layer < hidden_ ? layer : layer + 1;
    follow(own, states, digit, digit + 1);
    if (own + 1 == hidden_) follow(hidden_, states, 0, automaton_.system->radix());
    states = sorted_without_repeats(std::move(states));
  }

  /// The hidden number may be longer than the others, and so begin while they still have zeros.
  Key start(Budget& budget) {
    Key states{0};
    for (std::size_t before = 0; std::exchange(before, states.size()) != states.size();) {
      budget.spend(std::ssize(states) * automaton_.width());
      for (int layer = 0; layer + 1 < automaton_.width(); ++layer) step(layer, states, 0);
    }
    return states;
  }

 private:
  void follow(int layer, Key& states, int first_digit, int end) {
    spare_.clear();
    for (const int state : states) {
      for (int digit = first_digit; digit < end; ++digit) {
        if (const int next = automaton_.after(layer, state, digit); next != kDead) spare_.push_back(next);
      }
    }
    states.swap(spare_);
  }

  const Automaton& automaton_;
  int hidden_;
  Key spare_;
};

}  // namespace

Automaton constant_automaton(const NumberSystem& system, bool value, Tracks tracks, Budget& budget) {
  return build(system, std::move(tracks),
               {{}, [&](int, Key&, int) { return value; }, [&](const Key&) { return value; }}, budget);
}

Automaton combine(const Automaton& a, Gate gate, const Automaton& b, Budget& budget) {
  Tracks both = a.tracks;
  both.insert(both.end(), b.tracks.begin(), b.tracks.end());
  const Tracks tracks = sorted_without_repeats(std::move(both));
  const bool needs_one = !passes(gate, false, false);
  const bool needs_a = needs_one && !passes(gate, false, true);
  const bool needs_b = needs_one && !passes(gate, true, false);
  const auto is_refused = [=](bool by_a, bool by_b) {
    return (by_a && needs_a) || (by_b && needs_b) || (by_a && by_b && needs_one);
  };
  std::vector<std::array<int, 2>> layers;
  u64 guarded = 0;
  for (const int track : tracks) {
    const auto [in_a, in_b] = layers.emplace_back(std::array{layer_of(a.tracks, track), layer_of(b.tracks, track)});
    if (is_refused(in_a != kAbsent, in_b != kAbsent)) guarded |= u64{1} << (layers.size() - 1) % 64;
  }
  const auto step = [&](int layer, Key& key, int digit) {
    const auto [in_a, in_b] = layers[layer];
    if (in_a != kAbsent) key[0] = a.after(in_a, key[0], digit);
    if (in_b != kAbsent) key[1] = b.after(in_b, key[1], digit);
    return !is_refused(key[0] == kDead, key[1] == kDead);
  };
  const auto accepts = [&](const Key& key) { return passes(gate, a.is_accepting(key[0]), b.is_accepting(key[1])); };
  return build(*a.system, tracks, {{a.start(), b.start()}, step, accepts, guarded}, budget);
}

Automaton complement(const Automaton& automaton, Budget& budget) {
  return combine(constant_automaton(*automaton.system, true, {}, budget), Gate::AndNot, automaton, budget);
}

Automaton project(const Automaton& automaton, int track, Budget& budget) {
  const int hidden = layer_of(automaton.tracks, track);
  if (hidden == kAbsent) return automaton;
  Tracks rest = automaton.tracks;
  std::erase(rest, track);
  if (rest.empty() || automaton.is_empty())
    return constant_automaton(*automaton.system, !automaton.is_empty(), rest, budget);
  Guessing guessing(automaton, hidden);
  const auto step = [&](int layer, Key& states, int digit) {
    budget.spend(std::ssize(states));
    guessing.step(layer, states, digit);
    return !states.empty();
  };
  const auto accepts = [&](const Key& states) {
    return std::ranges::any_of(states, [&](int state) { return automaton.is_accepting(state); });
  };
  return build(*automaton.system, rest, {guessing.start(budget), step, accepts, kAllGuarded}, budget);
}

/// A key has a state, the layer that it is in, and the digits of this column that wait for their layer's turn.
Automaton renamed(const Automaton& automaton, const std::vector<int>& names, Budget& budget) {
  const Tracks tracks = sorted_without_repeats(names);
  if (tracks == names) return {automaton.system, tracks, automaton.layers, automaton.accepting};
  constexpr int kFirstWaiting = 2;
  Key start(kFirstWaiting + names.size(), kAbsent);
  start[0] = automaton.start();
  start[1] = 0;
  const auto step = [&](int layer, Key& key, int digit) {
    for (int i = 0; i < count(names); ++i) {
      if (names[i] == tracks[layer]) key[kFirstWaiting + i] = digit;
    }
    for (int& turn = key[1]; key[kFirstWaiting + turn] != kAbsent; turn = (turn + 1) % count(names))
      key[0] = automaton.after(turn, key[0], std::exchange(key[kFirstWaiting + turn], kAbsent));
    return key[0] != kDead;
  };
  const auto accepts = [&](const Key& key) { return automaton.is_accepting(key[0]); };
  return build(*automaton.system, tracks, {start, step, accepts, kAllGuarded}, budget);
}

std::optional<Word> first_difference(const Automaton& automaton, int state, int other, Budget& budget) {
  struct Arrival {
    int from = 0;
    int digit = 0;
  };
  Interner seen;
  seen.number_of(std::array{0, state, other});
  std::vector<Arrival> arrivals(1);
  for (int at = 0; at < seen.size(); ++at) {
    const auto [layer, a, b] = std::array{seen[at][0], seen[at][1], seen[at][2]};
    if (layer == 0 && automaton.is_accepting(a) != automaton.is_accepting(b)) {
      Word word;
      for (int back = at; back != 0; back = arrivals[back].from) word.push_back(arrivals[back].digit);
      return Word(word.rbegin(), word.rend());
    }
    for (int digit = 0; a != b && digit < automaton.system->radix(); ++digit) {
      budget.spend(3);
      const std::array next{(layer + 1) % automaton.width(), automaton.after(layer, a, digit),
                            automaton.after(layer, b, digit)};
      if (seen.number_of(next) == count(arrivals)) arrivals.push_back({at, digit});
    }
  }
  return std::nullopt;
}

}  // namespace lastmove
