#include "wording/phrases/pile_words.hpp"

#include "base/message.hpp"
#include "base/unreachable.hpp"

namespace lastmove {
namespace {

enum class Target : std::uint8_t { Each, Another, TheOnly, AnyOne, Named, Memory };

Target target_of(const Game& game, const Expr& e) {
  if (!e) return Target::Each;
  if (e->op == Op::Other) return Target::Another;
  if (game.piles.size() == 1 && (e->op == Op::Any || e->index == 0)) return Target::TheOnly;
  if (e->op == Op::Any) return Target::AnyOne;
  return e->index < count(game.piles) ? Target::Named : Target::Memory;
}

}  // namespace

std::string pile_words(const Game& game, const Expr& target) {
  switch (target_of(game, target)) {
    case Target::Each: return tr("each pile");
    case Target::Another: return tr("another pile");
    case Target::TheOnly: return tr("the pile");
    case Target::AnyOne: return tr("any one pile");
    case Target::Named: return tr("pile {name}", target->name);
    case Target::Memory: return target->name;
  }
  unreachable();
}

std::string taking_words(const Game& game, const std::string& amount, const Expr& target) {
  switch (target_of(game, target)) {
    case Target::Each: return tr("take {amount} from each pile", amount);
    case Target::Another: return tr("take {amount} from another pile", amount);
    case Target::TheOnly: return tr("take {amount} from the pile", amount);
    case Target::AnyOne: return tr("take {amount} from any one pile", amount);
    case Target::Named: return tr("take {amount} from pile {name}", amount, target->name);
    case Target::Memory: return tr("take {amount} from {memory}", amount, target->name);
  }
  unreachable();
}

std::string adding_words(const Game& game, const std::string& amount, const Expr& target) {
  switch (target_of(game, target)) {
    case Target::Each: return tr("add {amount} to each pile", amount);
    case Target::Another: return tr("add {amount} to another pile", amount);
    case Target::TheOnly: return tr("add {amount} to the pile", amount);
    case Target::AnyOne: return tr("add {amount} to any one pile", amount);
    case Target::Named: return tr("add {amount} to pile {name}", amount, target->name);
    case Target::Memory: return tr("add {amount} to {memory}", amount, target->name);
  }
  unreachable();
}

}  // namespace lastmove
