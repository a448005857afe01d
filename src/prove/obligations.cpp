#include "prove/obligations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/evaluate.hpp"

namespace lastmove {
namespace {

using Aim = Reply::Aim;

Expr compare(const Expr& a, Op op, const Expr& b) { return make(op, {a, b}); }
Expr differ(const Expr& a, const Expr& b) { return negation(make(Op::Iff, {a, b})); }

Expr zero_modulus(const Expr& e) {
  std::vector<Expr> cases;
  find_node(e, [&](const Node& node) {
    if (node.op == Op::Mod && !is_closed(node.args[1])) cases.push_back(compare(node.args[1], Op::Equal, constant(0)));
    return false;
  });
  return any_of(cases);
}

}  // namespace

Obligations::Obligations(const Theorem& theorem) : theorem_(theorem), instance_(*theorem.instance) {
  if (instance_.splits) throw Unsupported();
  std::vector<Expr> allowed{tidy(instance_.require)};
  for (int slot = 0; slot < instance_.width; ++slot) {
    here_.push_back(instance_.slot(slot));
    if (slot < instance_.fields) allowed.push_back(compare(here_[slot], Op::GreaterEqual, constant(0)));
  }
  exists_ = define("position", "The position exists.", instance_.width, all_of(allowed));
  rank_ = define("rank", "The rank.", instance_.width, theorem.rank.value ? theorem.rank.value : constant(0));
  for (int mover = 0; mover < distinct_movers(instance_); ++mover) define_turn(mover);
}

int Obligations::define(std::string name, std::string comment, int arity, Expr body) {
  definitions_.push_back({std::move(name), std::move(comment), arity, std::move(body)});
  return count(definitions_) - 1;
}

void Obligations::define_turn(int mover) {
  const int width = instance_.width;
  const std::string& name = instance_.seats[mover].name;
  const auto named = [&](std::string_view what, int i = -1) {
    return fmt::format("{}_{}{}", what, mover + 1, i < 0 ? "" : fmt::format("_{}", i + 1));
  };
  std::vector<Expr> ends;
  std::vector<Expr> lost;
  for (const End& end : instance_.seats[instance_.before(mover)].ends) {
    if (end.wins) lost.push_back(all_of({negation(any_of(ends)), tidy(end.condition)}));
    ends.push_back(tidy(end.condition));
  }
  Turn turn{
      define(named("over"), fmt::format("An end condition stops the game before {} moves.", name), width, any_of(ends)),
      define(named("beaten"), fmt::format("The first that applies is a `win if`, so {} has lost.", name), width,
             any_of(lost))};
  for (int i = 0; i < count(moves(mover)); ++i) {
    const Move& move = moves(mover)[i];
    std::vector<Expr> parts;
    std::vector<Expr> changes{truth(move.passes)};
    for (int level = 0; level < count(move.loops); ++level) {
      if (!always_whole(move.loops[level]) || instance_.players() != 2) throw Unsupported();
      parts.push_back(make(Op::In, {instance_.slot(width + level), move.loops[level]}));
    }
    parts.push_back(move.possible);
    for (int field = 0; field < instance_.fields; ++field) {
      const Expr& next = move.next[field];
      if (!always_whole(next)) parts.push_back(compare(make(Op::Mod, {next, constant(1)}), Op::Equal, constant(0)));
      changes.push_back(compare(next, Op::NotEqual, here_[field]));
    }
    parts.push_back(any_of(changes));
    turn.legal.push_back(define(named("legal", i),
                                fmt::format("{} may make this case of `{}`.", name, move.span.text()),
                                width + count(move.loops), tidy(all_of(parts))));
  }
  for (int i = 0; i < count(theorem_.formulas[mover]); ++i) {
    const bool draws = instance_.players() == 2 && i == kDrawn;
    const std::string result =
        draws ? "it is a draw" : instance_.seats[instance_.players() == 2 ? mover : i].name + " loses";
    turn.formulas.push_back(define(instance_.players() == 2 ? named(draws ? "drawn" : "losing") : named("loser", i),
                                   fmt::format("THE THEOREM: with {} to move, {} exactly here.", name, result), width,
                                   theorem_.formulas[mover][i]));
  }
  turns_.push_back(std::move(turn));
}

Expr Obligations::call(int definition, Place place) const {
  const Expr& body = definitions_[definition].body;
  if (body->op == Op::True || body->op == Op::False) return body;
  return with_args(variable(Op::Call, definition, definitions_[definition].name), std::move(place));
}

Expr Obligations::expand(const Expr& e) const {
  return rewrite(e, [&](const Expr& node) {
    return node->op == Op::Call ? substitute(definitions_[node->index].body, node->args) : node;
  });
}

/// A legal move gives whole numbers, so rounding them changes nothing.
Obligations::Place Obligations::after(int mover, int move) const {
  Place place = here_;
  for (int field = 0; field < instance_.fields; ++field) {
    const Expr& next = moves(mover)[move].next[field];
    place[field] = always_whole(next) ? next : make(Op::Floor, {next});
  }
  return place;
}

Expr Obligations::live(int mover) const {
  return all_of({call(exists_, here_), negation(call(turns_[mover].over, here_))});
}

Expr Obligations::legal(int mover, int move) const {
  Place place = here_;
  while (count(place) < definitions_[turns_[mover].legal[move]].arity) place.push_back(instance_.slot(count(place)));
  return call(turns_[mover].legal[move], std::move(place));
}

Expr Obligations::can_move(int mover) const {
  std::vector<Expr> options;
  for (int move = 0; move < count(moves(mover)); ++move) options.push_back(legal(mover, move));
  return any_of(options);
}

Expr Obligations::drawn(int mover, const Place& place) const {
  return instance_.players() == 2 ? call(turns_[mover % count(turns_)].formulas[kDrawn], place) : truth(false);
}

Expr Obligations::loses(int player, int mover, const Place& place) const {
  const Turn& turn = turns_[mover % count(turns_)];
  if (instance_.players() != 2) return call(turn.formulas[player], place);
  const Expr losing = call(turn.formulas[kLosing], place);
  return player == mover ? losing : all_of({negation(losing), negation(drawn(mover, place))});
}

Expr Obligations::has_result(int mover, Aim aim) const {
  return aim == Aim::Draw ? drawn(mover, here_) : loses(aim == Aim::Win ? 1 - mover : mover, mover, here_);
}

Expr Obligations::rank_falls(int mover, int move, int at_least) const {
  const Expr later = make(Op::Add, {call(rank_, after(mover, move)), constant(at_least)});
  return any_of(
      {call(turns_[turn_after(mover)].over, after(mover, move)), compare(later, Op::LessEqual, call(rank_, here_))});
}

Expr Obligations::works(int mover, const Reply& reply, bool with_progress) const {
  const Rank& rank = theorem_.rank;
  std::vector<Expr> parts{legal(mover, reply.move)};
  if (reply.aim == Aim::Draw) parts.push_back(drawn(1 - mover, after(mover, reply.move)));
  if (reply.aim == Aim::Win) parts.push_back(loses(1 - mover, 1 - mover, after(mover, reply.move)));
  if (reply.aim == Aim::Win && with_progress && !rank.every_move_lowers) {
    parts.push_back(rank_falls(mover, reply.move, 1 + rank.loser_bonus - rank.winner_bonus));
  }
  if (!std::ranges::all_of(reply.choices, always_whole)) throw Unsupported();
  return substitute(all_of(parts), reply.choices, instance_.width);
}

Obligation Obligations::cover(int mover, Aim aim, const std::vector<Reply>& replies) const {
  std::vector<Expr> parts{live(mover), has_result(mover, aim)};
  if (aim == Aim::Win && instance_.misere) parts.push_back(can_move(mover));
  for (const Reply& reply : replies) {
    if (reply.aim == aim)
      parts.push_back(negation(
          all_of({reply.when ? reply.when : truth(true), works(mover, reply, theorem_.rank.value != nullptr)})));
  }
  constexpr std::array kNeeds{"every win has a reply that leaves a loss and makes progress",
                              "every draw has a move to a draw", "every loss has a move"};
  return {fmt::format("With {} to move, {}.", instance_.seats[mover].name, kNeeds[static_cast<int>(aim)]),
          all_of(parts)};
}

/// Under the tie rule, move a is played rather than move b, if both lead to the same kind of result.
Expr Obligations::preferred(int mover, int a, int b) const {
  const Place first = after(mover, a);
  const Place second = after(mover, b);
  Expr earlier = truth(a < b);
  for (int field = instance_.fields - 1; field >= 0 && moves(mover)[a].order == moves(mover)[b].order; --field) {
    earlier = any_of({compare(first[field], Op::Less, second[field]),
                      all_of({compare(first[field], Op::Equal, second[field]), earlier})});
  }
  Expr gap = constant(0);
  for (int pile = 0; pile < instance_.piles; ++pile)
    gap = make(Op::Add, {gap, make(Op::Subtract, {first[pile], second[pile]})});
  return tidy(any_of({compare(gap, instance_.ties == Ties::Largest ? Op::Less : Op::Greater, constant(0)),
                      all_of({compare(gap, Op::Equal, constant(0)), earlier})}));
}

/// Where the tie rule makes `player` a loser, going by the formulas one move on.
Expr Obligations::chosen_loser(int player, int mover) const {
  const int players = instance_.players();
  const int size = count(moves(mover));
  const auto leads_to = [&](int move, int loser) {
    return all_of({legal(mover, move), loses(loser, instance_.after(mover), after(mover, move))});
  };
  const auto saves = [&](int move) {
    return all_of({legal(mover, move), negation(loses(mover, instance_.after(mover), after(mover, move)))});
  };
  std::vector<Expr> ways;
  for (int move = 0; move < size; ++move) {
    std::vector<Expr> parts{player == mover ? saves(move) : leads_to(move, player)};
    for (int rival = 0; rival < size && player != mover; ++rival) {
      if (instance_.ties <= Ties::Smallest && rival != move)
        parts.push_back(negation(all_of({saves(rival), preferred(mover, rival, move)})));
      const int step = instance_.ties == Ties::Next ? 1 : players - 1;
      for (int x = (mover + step) % players;
           x != player && (instance_.ties == Ties::Next || instance_.ties == Ties::Previous);
           x = (x + step) % players) {
        parts.push_back(negation(leads_to(rival, x)));
      }
    }
    ways.push_back(all_of(parts));
  }
  const Expr by_choice = all_of({can_move(mover), player == mover ? negation(any_of(ways)) : any_of(ways)});
  const int stuck_loser = instance_.misere ? instance_.before(mover) : mover;
  const Expr playing = any_of({by_choice, all_of({truth(player == stuck_loser), negation(can_move(mover))})});
  const Expr over = call(turns_[mover].over, here_);
  return any_of({all_of({over, truth(player == instance_.before(mover))}), all_of({negation(over), playing})});
}

std::vector<Obligation> Obligations::consistency() const {
  std::vector<Obligation> list;
  const Expr exists = call(exists_, here_);
  for (int mover = 0; mover < count(turns_); ++mover) {
    const std::string turn = fmt::format("With {} to move, ", instance_.seats[mover].name);
    for (int player = 0; player < instance_.players() && instance_.players() != 2; ++player) {
      list.push_back({turn + fmt::format("{} loses exactly where the rules and the formulas one move on say so.",
                                         instance_.seats[player].name),
                      all_of({exists, differ(loses(player, mover, here_), chosen_loser(player, mover))})});
    }
    if (instance_.players() != 2) continue;
    const Expr losing = loses(mover, mover, here_);
    const Expr misjudged = any_of({drawn(mover, here_), differ(losing, call(turns_[mover].ends_lost, here_))});
    list.push_back({turn + "no position is both a loss and a draw.", all_of({exists, losing, drawn(mover, here_)})});
    list.push_back({turn + "the formulas agree with the end conditions.",
                    all_of({exists, call(turns_[mover].over, here_), misjudged})});
    for (int move = 0; move < count(moves(mover)); ++move) {
      const Place next = after(mover, move);
      list.push_back({turn + fmt::format("move {} turns a loss into a win for the rival.", move + 1),
                      all_of({live(mover), losing, legal(mover, move), negation(loses(mover, 1 - mover, next))})});
      list.push_back(
          {turn + fmt::format("move {} does not win from a draw.", move + 1),
           all_of({live(mover), drawn(mover, here_), legal(mover, move), loses(1 - mover, 1 - mover, next)})});
    }
  }
  return list;
}

std::vector<Obligation> Obligations::termination() const {
  const Rank& rank = theorem_.rank;
  if (!rank.value || !always_whole(rank.value) || (instance_.players() != 2 && !rank.every_move_lowers))
    throw Unsupported();
  std::vector<Obligation> list;
  for (int mover = 0; mover < count(turns_); ++mover) {
    const std::string turn = fmt::format("With {} to move, ", instance_.seats[mover].name);
    list.push_back({turn + "the rank is not below zero.",
                    all_of({live(mover), compare(call(rank_, here_), Op::Less, constant(0))})});
    std::vector<Expr> bad;
    for (int move = 0; move < count(moves(mover)); ++move) {
      bad.push_back(all_of(
          {legal(mover, move),
           negation(rank_falls(mover, move, rank.every_move_lowers ? 1 : rank.winner_bonus - rank.loser_bonus))}));
    }
    list.push_back(
        {turn + (rank.every_move_lowers ? "every move ends the game or lowers the rank."
                                        : "no move from a loss undoes the winner's progress."),
         all_of({live(mover), rank.every_move_lowers ? truth(true) : loses(mover, mover, here_), any_of(bad)})});
  }
  return list;
}

Obligation Obligations::defined() const {
  std::vector<Expr> cases;
  for (const Definition& definition : definitions_) cases.push_back(zero_modulus(definition.body));
  return {"No modulus is zero.", all_of({call(exists_, here_), any_of(cases)})};
}

Obligation Obligations::exit(const Exit& exit) const {
  return {fmt::format("With {} to move, move {} from a loss breaks `{}`.", instance_.seats[exit.mover].name,
                      exit.move + 1, to_string(exit.broken)),
          all_of({live(exit.mover), loses(exit.mover, exit.mover, here_), legal(exit.mover, exit.move),
                  substitute(exit.broken, after(exit.mover, exit.move))})};
}

std::vector<Obligation> Obligations::settling(const Settling& row) const {
  const Expr owned = meaning(variable(Op::Loses, row.loser, ""), 0);
  const Expr context = all_of({call(exists_, here_), row.when});
  const std::string where =
      fmt::format("Where {}, {} loses whoever starts ", to_string(row.when), instance_.seats[row.loser].name);
  return {{where + "from " + to_string(row.from) + " on.",
           all_of({context, compare(here_[0], Op::GreaterEqual, row.from), negation(owned)})},
          {where + "not at the size before.",
           all_of({context, compare(make(Op::Add, {here_[0], constant(1)}), Op::Equal, row.from), owned})}};
}

Expr Obligations::meaning(const Expr& claim, int mover) const {
  std::vector<Expr> parts;
  switch (claim->op) {
    case Op::Depth:
    case Op::Grundy: throw Unsupported();
    case Op::Loss: return loses(mover, mover, here_);
    case Op::Draw: return drawn(mover, here_);
    case Op::Win: return all_of({negation(loses(mover, mover, here_)), negation(drawn(mover, here_))});
    case Op::Loses:
      for (int starter = 0; starter < instance_.players(); ++starter)
        parts.push_back(loses(claim->index, starter, here_));
      return all_of(parts);
    case Op::Some:
    case Op::Every: {
      const int turn = mover % count(turns_);
      const Expr inner = meaning(claim->args[0], instance_.after(mover));
      for (int move = 0; move < count(moves(turn)); ++move) {
        if (!moves(turn)[move].loops.empty()) throw Unsupported();
        parts.push_back(all_of({live(turn), legal(turn, move),
                                substitute(claim->op == Op::Some ? inner : negation(inner), after(turn, move))}));
      }
      return claim->op == Op::Some ? any_of(parts) : negation(any_of(parts));
    }
    default:
      if (!find_node(claim, [](const Node& node) { return is_question(node.op); })) return tidy(claim);
      for (const Expr& arg : claim->args) parts.push_back(meaning(arg, mover));
      return with_args(claim, std::move(parts));
  }
}

Obligation Obligations::claim(const Expr& claim, int mover) const {
  std::vector<Expr> parts{call(exists_, here_), any_of({zero_modulus(claim), negation(meaning(claim, mover))})};
  for (int field = instance_.piles; field < instance_.fields; ++field) {
    const Expr start = make(Op::Max, {instance_.memory_starts[field - instance_.piles], constant(0)});
    if (!always_whole(start)) throw Unsupported();
    if (!uses_slot(claim, field)) parts.push_back(tidy(compare(here_[field], Op::Equal, start)));
  }
  return {fmt::format("THE CLAIM holds: {}.", to_string(claim)), all_of(parts)};
}

std::vector<Obligation> Obligations::all() const {
  std::vector<Obligation> list = consistency();
  list.push_back(defined());
  for (int mover = 0; mover < count(turns_) && instance_.players() == 2; ++mover) {
    const std::vector<Reply>& replies = theorem_.replies[mover];
    for (const Aim aim : {Aim::Win, Aim::Draw, Aim::AnyMove}) {
      if (aim != Aim::AnyMove || instance_.misere) list.push_back(cover(mover, aim, replies));
    }
    for (const Reply& reply : replies) {
      if (!reply.when) continue;
      list.push_back(
          {fmt::format("With {} to move, the reply listed for `{}` works there.", instance_.seats[mover].name,
                       to_string(reply.when)),
           all_of({live(mover), has_result(mover, reply.aim), reply.when, negation(works(mover, reply, true))})});
    }
  }
  std::ranges::copy(termination(), std::back_inserter(list));
  for (const Exit& each : theorem_.exits) list.push_back(exit(each));
  for (const Settling& row : theorem_.law) std::ranges::copy(settling(row), std::back_inserter(list));
  std::erase_if(list, [](const Obligation& obligation) { return obligation.violation->op == Op::False; });
  return list;
}

}  // namespace lastmove
