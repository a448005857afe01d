#include "game/instance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "expr/evaluate.hpp"
#include "game/unroll.hpp"

namespace lastmove {
namespace {

using Kind = MoveRule::Kind;

constexpr i64 kBytesForEachNode = 300;  // of a move: as written, and again in its tidy forms

bool rule_uses(const MoveRule& rule, Op op) {
  std::vector<Expr> parts = rule.heaps;
  parts.insert(parts.end(), {rule.amounts, rule.pile, rule.guard});
  for (const Loop& loop : rule.loops) parts.push_back(loop.set);
  for (const Assignment& change : rule.assignments) parts.insert(parts.end(), {change.target, change.value});
  return std::ranges::any_of(parts, [op](const Expr& part) { return part && find_node(part, op); });
}

int count_players(const Game& game, const Bindings& bindings) {
  const Span& span = game.player_count->span;
  const Expr bound = with_parameters(game.player_count, bindings);
  if (const Expr free = find_node(bound, Op::Parameter)) {
    fail(free->span, tr("The number of players needs a value."), tr_shell("Give one with --set {name}=3.", free->name));
  }
  const Number players = constant_value(bound);
  if (!is_whole(players) || players < 1 || players > limits::kPlayers) {
    fail(span, tr("The number of players must be a whole number from 1 to {limit}.", limits::kPlayers));
  }
  if (game.vs_parts != 0 && players != game.vs_parts) {
    fail(span, tr("There are {players} players, but `vs` gives moves for {sets}.", players.to_string(), game.vs_parts),
         tr("Give one set for each player, or a line with NAME: for each, as in `A: take 1`."));
  }
  return static_cast<int>(players.small());
}

/// Builds the moves of one seat.
class MoveBuilder {
 public:
  MoveBuilder(const Instance& instance, int seat, bool splits, FunctionRef<void(const Move&)> pay_for)
      : instance_(instance), seat_(seat), splits_(splits), pay_for_(pay_for) {}

  std::vector<Move> build() {
    for (const MoveRule& rule : instance_.game->moves) {
      if (rule.seat.value_or(seat_) != seat_) continue;
      const bool has_other = rule_uses(rule, Op::Other);
      const bool has_any = rule_uses(rule, Op::Any);
      if (has_other && (!has_any || instance_.kind.one_pile)) {
        fail(rule.span, tr("`other` means a second pile, besides the one that `any` chooses."),
             has_any ? tr("Declare two or more, as in `piles a, b`.") : tr("Write `any` for the first pile."));
      }
      for (any_ = 0; any_ < (has_any ? instance_.piles : 1); ++any_) {
        for (other_ = 0; other_ < (has_other ? instance_.piles : 1); ++other_) {
          if (!has_other || any_ != other_) add(rule);
        }
      }
    }
    return std::move(moves_);
  }

 private:
  [[nodiscard]] Expr bind(const Expr& e) const {
    return rewrite(instance_.bind(e, seat_, any_, other_), [&](const Expr& node) {
      return node->op == Op::Loop
                 ? loop_variable(instance_.width + node->index, loops_[node->index], node->name, node->span)
                 : node;
    });
  }

  void add(const MoveRule& rule) {
    loops_.clear();
    for (const Loop& loop : rule.loops) loops_.push_back(bind(loop.set));
    Move move{.loops = loops_, .guard = bind(rule.guard), .passes = rule.kind == Kind::Pass, .span = rule.span};
    for (int field = 0; field < instance_.fields; ++field) move.next.push_back(instance_.slot(field));
    for (const auto& [target, operation, value, rounds_down] : rule.assignments) {
      const Expr field = bind(target);
      move.next[field->index] =
          operation ? make(*operation, {field, bind(value)}, target->span.through(value->span)) : bind(value);
      if (rounds_down) move.next[field->index] = make(Op::Floor, {move.next[field->index]}, value->span);
    }
    if (rule.amounts) change_by_amount(rule, move);
    if (rule.kind == Kind::Split) {
      move.splits = true;
      move.next.clear();
      for (const Expr& heap : rule.heaps) move.next.push_back(bind(heap));
    }
    if (rule.kind != Kind::Octal) return finish(std::move(move));
    for (int taken = 0; taken < count(rule.octal); ++taken) add_octal_digit(move, taken, rule.octal[taken]);
  }

  void change_by_amount(const MoveRule& rule, Move& move) const {
    const Expr amount = loop_variable(instance_.width + count(move.loops), bind(rule.amounts));
    move.loops.push_back(bind(rule.amounts));
    move.guard = all_of({make(Op::GreaterEqual, {amount, constant(1)}), move.guard});
    for (int pile = 0; pile < instance_.piles; ++pile) {
      if (rule.pile && bind(rule.pile)->index != pile) continue;
      move.next[pile] = make(rule.kind == Kind::Take ? Op::Subtract : Op::Add, {move.next[pile], amount});
    }
  }

  /// The bits 1, 2 and 4 of a digit allow leaving no heap, one heap and two heaps.
  void add_octal_digit(const Move& base, int taken, int digit) {
    const Expr rest = make(Op::Subtract, {instance_.slot(0), constant(taken)});
    for (int heaps = 0; heaps <= 2; ++heaps) {
      if ((digit >> heaps & 1) == 0) continue;
      Move move = base;
      move.splits = true;
      move.next = {rest};
      move.guard = all_of({make(heaps == 0 ? Op::Equal : Op::Greater, {rest, constant(0)}), move.guard});
      if (heaps == 2) {
        const Expr left = instance_.slot(instance_.width + count(move.loops));
        move.loops.push_back(make(Op::Range, {constant(1), make(Op::Divide, {rest, constant(2)})}));
        move.next = {left, make(Op::Subtract, {rest, left})};
      }
      finish(std::move(move));
    }
  }

  void finish(Move move) {
    if (move.splits && !splits_) {
      move.splits = false;
      while (count(move.next) < instance_.fields) move.next.push_back(instance_.slot(count(move.next)));
    }
    move.order = count(moves_);
    pay_for_(move);
    move.possible = possible_condition(instance_, move);
    moves_.push_back(std::move(move));
  }

  const Instance& instance_;
  int seat_;
  bool splits_;  // otherwise the one heap that a split leaves is simply the pile
  FunctionRef<void(const Move&)> pay_for_;
  int any_ = 0;
  int other_ = 0;
  std::vector<Expr> loops_;  // of the rule in hand
  std::vector<Move> moves_;
};

bool same_move(const Move& a, const Move& b) {
  return a.splits == b.splits && a.passes == b.passes && std::ranges::equal(a.next, b.next, same) &&
         same(a.guard, b.guard) && std::ranges::equal(a.loops, b.loops, same);
}

bool same_rules(const Seat& a, const Seat& b, Budget& budget) {
  const auto covers = [&](const Seat& one, const Seat& other) {
    return std::ranges::all_of(other.simple_moves, [&](const Move& move) {
      budget.spend(std::ssize(one.simple_moves));
      return std::ranges::any_of(one.simple_moves, [&](const Move& own) { return same_move(own, move); });
    });
  };
  const auto same_end = [](const End& x, const End& y) {
    return x.wins == y.wins && same(tidy(x.condition), tidy(y.condition));
  };
  return std::ranges::equal(a.ends, b.ends, same_end) &&
         (std::ranges::equal(a.simple_moves, b.simple_moves, same_move) || (covers(a, b) && covers(b, a)));
}

bool can_leave_several_heaps(const MoveRule& rule) {
  constexpr int kTwoHeaps = 4;
  return rule.heaps.size() > 1 || std::ranges::any_of(rule.octal, [](int digit) { return digit >= kTwoHeaps; });
}

std::optional<std::string> splitting_obstacle(const Instance& instance) {
  if (instance.has_ends()) return tr("they cannot have `win if` or `lose if`");
  if (instance.fields > 1) return tr("they need one pile and no memory");
  const auto obstacle = grundy_obstacle(instance);
  return obstacle ? std::optional(obstacle_words(*obstacle)) : std::nullopt;
}

/// About how many nodes a move is made of, with `require` as it reads after the move.
Number nodes_of(const Instance& instance, const Move& move) {
  Number nodes = move.guard->size;
  i64 longest = 1;
  for (const Expr& value : move.next) {
    nodes = nodes + value->size;
    longest = std::max(longest, value->size);
  }
  nodes = nodes + Number(longest) * (instance.require->size / 2 + 1);
  for (const Expr& set : move.loops) nodes = nodes + set->size;
  return nodes;
}

GameKind kind_of(const Instance& instance, Budget& budget) {
  const bool two = instance.players() == 2;
  const bool impartial = std::ranges::all_of(
      instance.seats, [&](const Seat& seat) { return same_rules(instance.seats[0], seat, budget); });
  const auto can_split = [](const Seat& seat) { return std::ranges::any_of(seat.moves, &Move::splits); };
  return {.two_players = two,
          .two_alike = two && impartial,
          .impartial = impartial,
          .hostile = !two && instance.ties == Ties::Hostile,
          .one_pile = count(instance.game->piles) == 1,
          .has_memory = !instance.game->memories.empty(),
          .is_family = count(instance.names) > instance.fields,
          .splits = std::ranges::any_of(instance.seats, can_split),
          .movers = two && impartial ? 1 : instance.players()};
}

void fill_seats(Instance& instance, bool splits, Budget& budget) {
  const Game& rules = *instance.game;
  Number nodes;
  const auto pay_for = [&](const Move& move) {
    const Number more = nodes_of(instance, move);
    afford_nodes(budget, more);
    budget.spend(30 * more.small());
    nodes = nodes + more;
    if (nodes > budget.free_memory() / kBytesForEachNode) throw OutOfBudget(Stop::Memory);
  };
  for (int index = 0; index < instance.players(); ++index) {
    Seat& seat = instance.seats[index] = {.name = rules.player_name(index)};
    seat.moves = MoveBuilder(instance, index, splits, pay_for).build();
    seat.simple_moves = unroll(instance, seat.moves, pay_for);
    for (int rule = 0; rule < count(rules.ends); ++rule) {
      const EndRule& end = rules.ends[rule];
      if (end.seat.value_or(index) == index) seat.ends.push_back({end.wins, instance.bind(end.condition, index), rule});
    }
    for (const Move& move : seat.moves) {
      find_node(move.possible, [&](const Node& node) {
        instance.constant_bits = std::max(instance.constant_bits, bit_length(node.value));
        return false;
      });
    }
  }
  instance.kind = kind_of(instance, budget);
}

void refuse_impossible_mixtures(const Instance& instance) {
  const Game& game = *instance.game;
  const auto refuse_absent = [&](const auto& rule) {
    if (rule.label) static_cast<void>(game.seat_of(*rule.label, instance.players()));
  };
  std::ranges::for_each(game.moves, refuse_absent);
  std::ranges::for_each(game.ends, refuse_absent);
  for (const EndRule& rule : game.ends) {
    if (rule.wins && !instance.kind.two_players) {
      fail(rule.span,
           tr("`win if` needs two players: otherwise the game must end with one loser, and this names none."),
           tr("Say who loses, with `lose if`."));
    }
  }
  const auto obstacle = instance.kind.splits ? splitting_obstacle(instance) : std::nullopt;
  if (obstacle) {
    fail(std::ranges::find_if(game.moves, &MoveRule::splits)->span,
         tr("Games that split a pile are solved by Grundy values, and {reason}.", *obstacle));
  }
}

}  // namespace

Expr with_parameters(const Expr& e, const Bindings& bindings) {
  return rewrite(e, [&](const Expr& node) {
    const auto found = node->op == Op::Parameter ? bindings.find(node->name) : bindings.end();
    if (found == bindings.end() || !found->second) return node;
    return found->second->op == Op::Constant ? constant(found->second->value, node->span) : found->second;
  });
}

Expr Instance::bind(const Expr& e, int seat, int any, int other) const {
  return rewrite(with_parameters(e, bindings), [&](const Expr& node) {
    const auto at = [&](i64 index) { return variable(Op::Slot, static_cast<int>(index), names[index], node->span); };
    if (node->op == Op::Field) return at(node->index);
    if (node->op == Op::Parameter) return at(std::ranges::find(names, node->name) - names.begin());
    if (node->op == Op::Any) return at(any);
    if (node->op == Op::Other) return at(other);
    if (node->op == Op::Seat) return constant(seat + 1, node->span);
    return node->op == Op::Players ? constant(players(), node->span) : node;
  });
}

Expr Instance::after_move(const Expr& e, const Move& move) const {
  return rewrite(e, [&](const Expr& node) {
    return node->op == Op::Slot && node->index < fields ? move.next[node->index] : node;
  });
}

Instance instantiate(std::shared_ptr<const Game> game, Bindings bindings, Budget& budget) {
  Instance instance{.game = std::move(game), .bindings = std::move(bindings)};
  const Game& rules = *instance.game;
  instance.piles = count(rules.piles);
  instance.fields = rules.fields();
  instance.misere = rules.misere.has_value();
  instance.ties = rules.ties;
  instance.seats.resize(count_players(rules, instance.bindings));
  for (int field = 0; field < instance.fields; ++field) instance.names.push_back(rules.field(field).text);
  std::vector<Expr> requirements;
  for (const Parameter& parameter : rules.parameters) {
    if (instance.bindings.contains(parameter.name.text)) continue;
    const Expr slot = variable(Op::Slot, count(instance.names), parameter.name.text);
    requirements.push_back(make(Op::GreaterEqual, {slot, constant(parameter.least)}));
    instance.names.push_back(parameter.name.text);
  }
  instance.width = count(instance.names);
  for (const Expr& condition : rules.requirements) requirements.push_back(instance.bind(condition));
  instance.require = all_of(requirements);
  for (const Memory& memory : rules.memories) instance.memory_starts.push_back(instance.bind(memory.start));

  fill_seats(instance, true, budget);
  // Rules that never leave two heaps do not need Grundy values after all.
  if (instance.kind.splits && splitting_obstacle(instance) && instance.kind.one_pile &&
      std::ranges::none_of(rules.moves, can_leave_several_heaps))
    fill_seats(instance, false, budget);
  refuse_impossible_mixtures(instance);
  return instance;
}

Instance set_up(std::shared_ptr<const Game> game, Bindings bindings, Budget& budget) {
  std::optional<Instance> instance;
  const auto limit = budget.limit_met_by({.share_of_time = Budget::kWithGrace},
                                         [&] { instance = instantiate(std::move(game), std::move(bindings), budget); });
  if (instance) return std::move(*instance);
  if (limit == Stop::Interrupted) throw Error(tr("The work was interrupted while the rules were being read."));
  throw Error(tr("These rules make too many moves, or too long ones, to set up within the limits."),
              limit == Stop::Time ? tr_shell("Allow more with --time, or shorten the rules.")
                                  : tr_shell("Allow more with --memory, or shorten the rules."));
}

void require_values(const Game& game, const Bindings& bindings) {
  for (const auto& [name, least, declared] : game.parameters) {
    if (bindings.contains(name.text)) continue;
    fail(name.span, tr("`{name}` is a parameter, and it has no value.", name.text),
         tr_shell("Give it one with --set {name}=5. If it is the mover's choice, add `for {name} in ...` to the move.",
                  name.text));
  }
}

std::optional<Error> parameter_fault(const Game& game, const Bindings& bindings) {
  for (const auto& [name, least, declared] : game.parameters) {
    const auto found = bindings.find(name.text);
    if (found == bindings.end() || found->second->op != Op::Constant || found->second->value >= least) continue;
    return error_at(
        name.span, tr("`{name}` must be at least {least}.", name.text, least.to_string()),
        tr("To allow less, start the rules with `param {name} >= {value}`.", name.text, to_string(found->second)));
  }
  for (const Expr& requirement : game.requirements) {
    for (const Expr& part : conjuncts(requirement)) {
      if (find_node(part, Op::Parameter) && tidy(with_parameters(part, bindings))->op == Op::False) {
        return error_at(part->span, tr("The parameter values do not satisfy this requirement."),
                        tr("The rules require {condition}.", to_string(part)));
      }
    }
  }
  return std::nullopt;
}

std::optional<GrundyObstacle> grundy_obstacle(const Instance& instance) {
  if (!instance.kind.two_players) return GrundyObstacle::NotTwoPlayers;
  if (!instance.kind.impartial) return GrundyObstacle::DifferentMoves;
  if (instance.misere) return GrundyObstacle::Misere;
  if (!std::ranges::all_of(instance.seats[0].ends, &End::wins)) return GrundyObstacle::LoseIf;
  if (std::ranges::any_of(instance.seats[0].simple_moves, &Move::passes)) return GrundyObstacle::Passing;
  return std::nullopt;
}

std::string obstacle_words(GrundyObstacle obstacle) {
  switch (obstacle) {
    case GrundyObstacle::NotTwoPlayers: return tr("they need two players");
    case GrundyObstacle::DifferentMoves: return tr("they need both players to have the same moves");
    case GrundyObstacle::Misere: return tr("they do not work with `misere`");
    case GrundyObstacle::LoseIf: return tr("they do not work with `lose if`");
    case GrundyObstacle::Passing: return tr("`pass` lets play go on for ever");
  }
  unreachable();
}

}  // namespace lastmove
