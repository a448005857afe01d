#include "automata/pattern.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lastmove {
namespace {

using PatternKind = DigitPattern::Kind;

DigitPattern joined_as(PatternKind kind, const std::vector<DigitPattern>& parts) {
  DigitPattern all{kind};
  for (const DigitPattern& part : parts) {
    if (part.kind != kind) all.parts.push_back(part);
    if (part.kind == kind) all.parts.insert(all.parts.end(), part.parts.begin(), part.parts.end());
  }
  return all.parts.size() == 1 ? DigitPattern(all.parts[0]) : all;
}

class PatternGraph {
 public:
  PatternGraph(const Automaton& automaton, bool with_leading_zeros) : first_(automaton.states()), last_(first_ + 1) {
    if (with_leading_zeros) add(first_, 0, {});
    if (!with_leading_zeros && automaton.accepting[0]) add(first_, last_, {});
    for (int state = 0; state < automaton.states(); ++state) {
      states_.insert(state);
      if (automaton.accepting[state]) add(state, last_, {});
    }
    for (const auto& [from, to, columns] : arrows_of(automaton)) {
      for (const Word& column : columns) {
        add(from, to, {PatternKind::Column, column});
        if (!with_leading_zeros && from == 0 && std::ranges::max(column) > 0)
          add(first_, to, {PatternKind::Column, column});
      }
    }
  }

  std::optional<DigitPattern> reduced(int most) {
    while (!states_.empty()) {
      remove(std::ranges::min(states_, {}, [&](int state) { return paths_through(state); }));
      if (std::ranges::any_of(edges_, [&](const auto& edge) { return edge.second.size() > most; })) return std::nullopt;
    }
    return edges_.at({first_, last_});
  }

 private:
  void add(int from, int to, const DigitPattern& pattern) {
    const auto [edge, is_new] = edges_.try_emplace({from, to}, pattern);
    if (!is_new) edge->second = joined_as(PatternKind::Choice, {edge->second, pattern});
  }

  [[nodiscard]] int paths_through(int state) const {
    int in = 0;
    int out = 0;
    for (const auto& [ends, pattern] : edges_) {
      in += ends.first != state && ends.second == state ? 1 : 0;
      out += ends.first == state && ends.second != state ? 1 : 0;
    }
    return in * out;
  }

  void remove(int state) {
    const auto loop = edges_.extract({state, state});
    const DigitPattern staying = loop ? DigitPattern{PatternKind::Repeat, {}, {loop.mapped()}} : DigitPattern();
    const auto before = edges_;
    std::erase_if(edges_, [&](const auto& edge) { return edge.first.first == state || edge.first.second == state; });
    for (const auto& [in, arriving] : before) {
      for (const auto& [out, leaving] : before) {
        if (in.second == state && out.first == state)
          add(in.first, out.second, joined_as(PatternKind::Sequence, {arriving, staying, leaving}));
      }
    }
    states_.erase(state);
  }

  int first_;
  int last_;
  std::set<int> states_;
  std::map<std::pair<int, int>, DigitPattern> edges_;
};

}  // namespace

int DigitPattern::size() const {
  int columns = kind == Kind::Column ? 1 : 0;
  for (const DigitPattern& part : parts) columns += part.size();
  return columns;
}

std::optional<DigitPattern> pattern_of(const Automaton& automaton, int most) {
  if (automaton.is_empty() || automaton.states() > most) return std::nullopt;
  auto padded = PatternGraph(automaton, true).reduced(most);
  auto bare = PatternGraph(automaton, false).reduced(most);
  return bare && (!padded || bare->size() <= padded->size()) ? bare : padded;
}

}  // namespace lastmove
