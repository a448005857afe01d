// The list of rulesets. Piles and heaps are not named in the rules: they are what written moves are made in.
#include "game/ruleset.hpp"

namespace lastmove {

std::vector<const NamedRuleset*> named_rulesets() { return {}; }

const Ruleset& Instance::ruleset() const {
  if (!has_written_moves()) return *game->ruleset->ruleset;
  return kind.splits ? heap_rules() : pile_rules();
}

State::State(const Instance& instance, Fields fields)
    : State(instance.kind.splits ? heap_rules() : pile_rules(), std::move(fields)) {}

State State::of_heaps(const Instance& instance, std::vector<Number> sorted) {
  const Ruleset& ruleset = !instance.kind.splits && sorted.size() == 1 ? pile_rules() : heap_rules();
  return {ruleset, std::move(sorted)};
}

}  // namespace lastmove
