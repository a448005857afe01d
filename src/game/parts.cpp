#include "game/parts.hpp"

#include <numeric>

#include "expr/evaluate.hpp"
#include "game/unroll.hpp"

namespace lastmove {
namespace {

/// One bit for each field.
using FieldSet = std::uint32_t;

FieldSet read_by(const Instance& instance, const Expr& e) {
  FieldSet fields = 0;
  for (int field = 0; field < instance.fields; ++field) fields |= uses_slot(e, field) ? 1U << field : 0;
  return fields;
}

FieldSet touched_by(const Instance& instance, const Move& move) {
  FieldSet fields = read_by(instance, move.guard);
  for (const Expr& set : move.loops) fields |= read_by(instance, set);
  for (int field = 0; field < instance.fields; ++field)
    fields |= changes(move, field) ? 1U << field | read_by(instance, move.next[field]) : 0;
  return fields;
}

}  // namespace

Instance instance_of(const Instance& whole, const Part& part) {
  const int size = count(part.fields);
  const auto renumbered = [&](const Expr& e) {
    return rewrite(e, [&](const Expr& node) -> Expr {
      if (node->op != Op::Slot) return node;
      Node slot = *node;
      slot.index = node->index >= whole.width
                       ? node->index - whole.width + size
                       : static_cast<int>(std::ranges::find(part.fields, node->index) - part.fields.begin());
      return std::make_shared<const Node>(std::move(slot));
    });
  };
  Instance alone{whole.game, whole.bindings, size, size, size};
  alone.kind = whole.kind;
  alone.constant_bits = whole.constant_bits;
  FieldSet own = 0;
  for (const int field : part.fields) {
    own |= 1U << field;
    alone.names.push_back(whole.names[field]);
  }
  std::vector<Expr> requirements = conjuncts(tidy(whole.require));
  std::erase_if(requirements, [&](const Expr& condition) { return (read_by(whole, condition) & ~own) != 0; });
  alone.require = renumbered(all_of(requirements));
  std::vector<Move> moves;
  for (const int index : part.moves) {
    const Move& original = whole.seats[0].simple_moves[index];
    Move& move =
        moves.emplace_back(Move{.guard = renumbered(original.guard), .order = original.order, .span = original.span});
    std::ranges::transform(original.loops, std::back_inserter(move.loops), renumbered);
    for (const int field : part.fields) move.next.push_back(renumbered(original.next[field]));
    move.possible = possible_condition(alone, move);
  }
  for (const Seat& seat : whole.seats) alone.seats.push_back({seat.name, moves, moves});
  return alone;
}

Part whole_game(const Instance& instance) {
  Part whole{std::vector<int>(instance.fields), std::vector<int>(instance.seats[0].simple_moves.size())};
  std::iota(whole.fields.begin(), whole.fields.end(), 0);
  std::iota(whole.moves.begin(), whole.moves.end(), 0);
  return whole;
}

std::vector<Part> independent_parts(const Instance& instance) {
  if (instance.has_ends() || instance.kind.splits) return {whole_game(instance)};
  const std::vector<Move>& moves = instance.seats[0].simple_moves;
  std::vector<FieldSet> ties;
  for (const Move& move : moves) ties.push_back(touched_by(instance, move));
  for (const Expr& condition : conjuncts(tidy(instance.require))) ties.push_back(read_by(instance, condition));
  std::vector<Part> parts;
  FieldSet placed = 0;
  for (int first = 0; first < instance.fields; ++first) {
    if ((placed >> first & 1) != 0) continue;
    FieldSet group = 1U << first;
    for (FieldSet before = 0; std::exchange(before, group) != group;) {
      for (const FieldSet tie : ties) group |= (tie & group) != 0 ? tie : 0;
    }
    placed |= group;
    Part& part = parts.emplace_back(whole_game(instance));
    std::erase_if(part.fields, [&](int field) { return (group >> field & 1) == 0; });
    std::erase_if(part.moves, [&](int move) { return (ties[move] & group) == 0; });
  }
  return parts;
}

}  // namespace lastmove
