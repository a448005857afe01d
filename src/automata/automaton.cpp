#include "automata/automaton.hpp"

#include <algorithm>
#include <map>

#include "automata/interner.hpp"

namespace lastmove {
namespace {

constexpr int kMostTracks = 60;
constexpr i64 kBytesOfAState = 60;  // beside its key and its row: room for the tables to grow, and to be minimised
constexpr int kStatesBetweenCharges = 256;

/// Finds the states that can be reached. To each key it adds one integer for each track that the rule does not guard.
class Explorer {
 public:
  Explorer(Automaton& automaton, const Blueprint& blueprint, Budget& budget)
      : automaton_(automaton),
        system_(*automaton.system),
        blueprint_(blueprint),
        budget_(budget),
        charge_(budget),
        keys_(automaton.width()) {
    for (int layer = 0; layer < automaton.width(); ++layer)
      guard_of_.push_back(system_.is_base() || (blueprint.guarded >> layer & 1) != 0 ? kDead : guard_count_++);
  }

  void run() {
    key_ = blueprint_.start;
    key_.resize(key_.size() + guard_count_);
    keys_[0].number_of(key_);
    const int radix = system_.radix();
    for (bool grew = true; std::exchange(grew, false);) {
      for (int layer = 0; layer < automaton_.width(); ++layer) {
        std::vector<int>& table = automaton_.layers[layer];
        for (int state = count(table) / radix; state < keys_[layer].size(); ++state, grew = true) {
          if (layer == 0) automaton_.accepting.push_back(blueprint_.accepts(load(0, state)));
          for (int digit = 0; digit < radix; ++digit) table.push_back(follow(layer, state, digit));
          bytes_ += kBytesOfAState + 12 * (std::ssize(key_) + radix);
          if (state % kStatesBetweenCharges == 0) charge_.set(bytes_);
        }
      }
    }
  }

 private:
  Blueprint::Key& load(int layer, int state) {
    const Interner::Key stored = keys_[layer][state];
    key_.assign(stored.begin(), stored.end() - guard_count_);
    guards_.assign(stored.end() - guard_count_, stored.end());
    return key_;
  }

  int follow(int layer, int state, int digit) {
    budget_.spend(4 + std::ssize(load(layer, state)) / 2);
    if (const int guard = guard_of_[layer]; guard != kDead) {
      guards_[guard] = system_.after(guards_[guard], digit);
      if (guards_[guard] == kDead) return kDead;
    }
    if (!blueprint_.step(layer, key_, digit)) return kDead;
    key_.insert(key_.end(), guards_.begin(), guards_.end());
    return keys_[(layer + 1) % automaton_.width()].number_of(key_);
  }

  Automaton& automaton_;
  const NumberSystem& system_;
  const Blueprint& blueprint_;
  Budget& budget_;
  Budget::Charge charge_;
  i64 bytes_ = 0;
  std::vector<Interner> keys_;
  std::vector<int> guard_of_;
  int guard_count_ = 0;
  Blueprint::Key key_;
  std::vector<int> guards_;
};

using Classes = std::vector<std::vector<int>>;

/// Gives states of this layer one class if they agree on accepting, and on the classes that they lead to.
int refine(const Automaton& automaton, int layer, Classes& classes, Budget& budget) {
  const int radix = automaton.system->radix();
  const std::vector<int>& table = automaton.layers[layer];
  const std::vector<int>& later = classes[(layer + 1) % automaton.width()];
  budget.spend(10 + std::ssize(table));
  std::vector<int> own(table.size() / radix);
  Interner rows;
  std::vector<int> row(radix + 1);
  for (int state = 0; state < count(own); ++state) {
    row[radix] = layer == 0 && automaton.accepting[state] ? 0 : kDead;
    for (int digit = 0; digit < radix; ++digit) {
      const int next = table[state * radix + digit];
      row[digit] = next == kDead ? kDead : later[next];
    }
    own[state] = std::ranges::max(row) == kDead ? kDead : rows.number_of(row);
  }
  classes[layer] = std::move(own);
  return rows.size();
}

/// Moore's method: after n rounds, two states share a class if no word of up to n columns tells them apart.
Classes classes_of(const Automaton& automaton, Budget& budget) {
  Classes classes(automaton.width());
  for (const bool accepting : automaton.accepting) classes[0].push_back(accepting ? 0 : kDead);
  for (int before = -1, now = 0; now != before;) {
    before = now;
    for (int layer = automaton.width() - 1; layer >= 0; --layer) now = refine(automaton, layer, classes, budget);
  }
  return classes;
}

/// Explorer meets states in the order of the least words that reach them, and classes are numbered by their first
/// states. So the result depends only on what is accepted.
Automaton minimised(const Automaton& automaton, Budget& budget) {
  const Classes classes = classes_of(automaton, budget);
  const int radix = automaton.system->radix();
  Automaton least{automaton.system, automaton.tracks, Classes(automaton.width())};
  for (int layer = 0; layer < automaton.width(); ++layer) {
    const std::vector<int>& later = classes[(layer + 1) % automaton.width()];
    std::vector<int>& table = least.layers[layer];
    for (int state = 0; state < count(classes[layer]); ++state) {
      if (classes[layer][state] != count(table) / radix) continue;
      if (layer == 0) least.accepting.push_back(automaton.accepting[state]);
      for (int digit = 0; digit < radix; ++digit) {
        const int next = automaton.after(layer, state, digit);
        table.push_back(next == kDead ? kDead : later[next]);
      }
    }
  }
  return least;
}

}  // namespace

int Automaton::after(int state, const Word& columns) const {
  for (int i = 0; i < count(columns); ++i) state = after(i % width(), state, columns[i]);
  return state;
}

bool Automaton::accepts(const Tuple& tuple) const {
  return std::ranges::all_of(tuple, [](const Number& x) { return x >= 0 && is_whole(x); }) &&
         is_accepting(after(start(), interleaved(*system, tuple)));
}

i64 Automaton::bytes() const {
  i64 sum = sizeof(Automaton);
  for (const std::vector<int>& table : layers) sum += static_cast<i64>(table.capacity() * sizeof(int));
  return sum;
}

Word interleaved(const NumberSystem& system, const Tuple& tuple, int columns) {
  std::vector<Word> words;
  for (const Number& x : tuple) columns = std::max(columns, count(words.emplace_back(system.word_of(x))));
  const int width = count(tuple);
  Word all(static_cast<std::size_t>(columns) * width);
  for (int track = 0; track < width; ++track) {
    const int padding = columns - count(words[track]);
    for (int i = padding; i < columns; ++i) all[i * width + track] = words[track][i - padding];
  }
  return all;
}

Tuple tuple_of(const NumberSystem& system, const Word& word, int width) {
  Tuple tuple;
  for (int track = 0; track < width; ++track) {
    Word own;
    for (int i = track; i < count(word); i += width) own.push_back(word[i]);
    tuple.push_back(system.value_of(own));
  }
  return tuple;
}

std::vector<Word> all_columns(const NumberSystem& system, int width) {
  if (width == 0) return {Word()};
  std::vector<Word> columns;
  for (Word column : all_columns(system, width - 1)) {
    for (column.push_back(0); column.back() < system.radix(); ++column.back()) columns.push_back(column);
  }
  return columns;
}

std::vector<Arrow> arrows_of(const Automaton& automaton) {
  const std::vector<Word> columns = all_columns(*automaton.system, automaton.width());
  std::vector<Arrow> arrows;
  for (int from = 0; from < automaton.states(); ++from) {
    std::map<int, std::vector<Word>> by_target;
    for (const Word& column : columns) by_target[automaton.after(from, column)].push_back(column);
    by_target.erase(kDead);
    for (auto& [to, own] : by_target) arrows.push_back({from, to, std::move(own)});
  }
  return arrows;
}

Automaton build(const NumberSystem& system, Tracks tracks, const Blueprint& blueprint, Budget& budget) {
  if (count(tracks) > kMostTracks) throw OutOfBudget(Stop::Work);
  Automaton automaton{&system, std::move(tracks)};
  if (automaton.tracks.empty()) {
    if (blueprint.accepts(blueprint.start)) automaton.accepting = {true};
    return automaton;
  }
  automaton.layers.resize(automaton.width());
  Explorer explorer(automaton, blueprint, budget);
  explorer.run();
  return minimised(automaton, budget);
}

}  // namespace lastmove
