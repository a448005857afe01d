#include "queries/question.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "language/checks/resolve.hpp"
#include "queries/position.hpp"
#include "queries/ranges/family.hpp"

namespace lastmove {
namespace {

using Truth = std::optional<bool>;

Truth opposite(Truth x) { return x ? Truth(!*x) : std::nullopt; }

int moves_ahead(const Expr& e) {
  int most = 0;
  for (const Expr& arg : e->args) most = std::max(most, moves_ahead(arg));
  return most + (e->op == Op::Some || e->op == Op::Every ? 1 : 0);
}

}  // namespace

Truth connect(const Expr& e, FunctionRef<Truth(const Expr&)> part) {
  switch (as<Connective>(e->op).value()) {
    case Connective::Not: return opposite(part(e->args[0]));
    case Connective::Iff: {
      const Truth a = part(e->args[0]);
      const Truth b = part(e->args[1]);
      return a && b ? Truth(*a == *b) : std::nullopt;
    }
    case Connective::And:
    case Connective::Or:
    case Connective::Implies: break;
  }
  const bool decisive = e->op != Op::And;
  Truth result = !decisive;
  for (std::size_t i = 0; i < e->args.size(); ++i) {
    const Truth value = e->op == Op::Implies && i == 0 ? opposite(part(e->args[i])) : part(e->args[i]);
    if (value == decisive) return decisive;
    if (!value) result.reset();
  }
  return result;
}

void refuse_owner_of_alike_players(const Instance& instance, const Expr& condition) {
  const Expr named = find_node(condition, [](const Node& node) { return names_a_player(node.op); });
  if (!named || !instance.two_alike()) return;
  fail(named->span, tr("This means \"whoever starts\", and is never true where both players have the same moves."),
       tr("For the player to move, write `win` or `loss`."));
}

struct Question::Context {
  const State& state;
  const Fields& fields;  // what the names stand for: at a start, its size
  int mover;
  const Sources& sources;
};

struct Question::Reading {
  Measure::Kind kind = Measure::Kind::Known;  // Absent if there is no such start
  Verdict verdict;
};

Question::Question(const Instance& instance, const Expr& condition) : instance_(instance) {
  const Expr bound = instance.bind(resolve_question(*instance.game, condition, instance.players()));
  const Expr ahead = find_node(bound, [&](const Node& node) {
    return &instance.ruleset() != &pile_rules() && (node.op == Op::Some || node.op == Op::Every) &&
           reads_position(node.args[0]);
  });
  if (ahead && !instance.has_written_moves())
    fail(ahead->span, tr("The sizes name only the start, so they have no values after a move."));
  if (ahead)
    fail(ahead->span, tr("After a move there may be several heaps, so the pile's name has no one value here."));
  condition_ = rewrite(bound, [&](const Expr& node) { return with_slot_for_value(node); });
}

Expr Question::with_slot_for_value(const Expr& node) {
  if (!is_measure(node->op)) return node;
  if (node->op == Op::Depth) require_depth(instance_, node->span);
  if (node->op == Op::Grundy) require_grundy(instance_, node->span);
  if (node->op == Op::Score) require_scores(instance_, node->span);
  auto at = std::ranges::find_if(values_, [&](const Expr& old) { return same(old, node); });
  if (at == values_.end()) at = values_.insert(at, node);
  return variable(Op::Slot, instance_.width + static_cast<int>(at - values_.begin()), to_string(node), node->span);
}

std::vector<int> Question::values_in(const Expr& e) const {
  std::vector<int> slots;
  find_node(e, [&](const Node& node) {
    if (node.op == Op::Slot && node.index >= instance_.width) slots.push_back(node.index);
    return false;
  });
  return slots;
}

bool Question::reads_position(const Expr& e) const {
  return find_node(e, [&](const Node& node) { return node.op == Op::Slot && node.index < instance_.width; }) != nullptr;
}

bool Question::asks_about(Op op) const {
  return find_node(condition_, op) || std::ranges::any_of(values_, [op](const Expr& value) { return value->op == op; });
}

bool Question::asks(const Expr& e) const { return !values_in(e).empty() || asks_for_a_result(e); }

std::vector<Expr> Question::other_starts() const {
  std::vector<Expr> found;
  std::ranges::copy_if(values_, std::back_inserter(found), [](const Expr& value) { return !value->args.empty(); });
  find_node(condition_, [&](const Node& node) {
    if (outcome_asked(node.op) && !node.args.empty()) found.push_back(make(node.op, node.args));
    return false;
  });
  return found;
}

std::optional<Demand> Question::demand(Region region, int mover) const {
  if (!asks(condition_)) return std::nullopt;
  const auto asks_here = [&](Op op) {
    return std::ranges::any_of(values_, [op](const Expr& value) { return value->op == op && value->args.empty(); });
  };
  return Demand{.region = std::move(region),
                .mover = asks_about(Op::Loses) || asks_about(Op::Wins) ? std::nullopt : std::optional(mover),
                .ahead = moves_ahead(condition_),
                .depth = asks_here(Op::Depth),
                .grundy = asks_here(Op::Grundy),
                .score = asks_here(Op::Score)};
}

Demand Question::demand_elsewhere(const Region& region) const {
  std::vector<Interval> box(instance_.width + values_.size(), {0, {}});
  for (int slot = 0; slot < instance_.width; ++slot) {
    if (!region.axes[slot].empty()) box[slot] = {region.least(slot), region.most(slot)};
  }
  Demand demand{.region = {std::vector<Runs>(instance_.width)}};
  for (const Expr& start : other_starts()) {
    demand.depth = demand.depth || start->op == Op::Depth;
    demand.grundy = demand.grundy || start->op == Op::Grundy;
    for (int pile = 0; pile < instance_.piles; ++pile) {
      const auto [least, most] = bounds(start->args[pile], box);
      if (!most || *most < 0) continue;
      Runs& axis = demand.region.axes[pile];
      const Run sizes{std::clamp(floor(least.value_or(0)), Number(0), floor(*most)), floor(*most)};
      if (axis.empty()) axis = {sizes};
      axis[0] = {std::min(axis[0].first, sizes.first), std::max(axis[0].last, sizes.last)};
    }
  }
  return demand;
}

Truth Question::ask(const Fields& state, int mover, const Sources& sources) const {
  return ask(condition_, state, mover, sources);
}

Truth Question::ask(const Expr& part, const Fields& state, int mover, const Sources& sources) const {
  return ask(part, {as_state(instance_, state), state, mover, sources});
}

Measure Question::value(int slot, const Fields& state, int mover, const Sources& sources) const {
  return value(slot, {as_state(instance_, state), state, mover, sources});
}

Truth Question::ask(const Expr& e, const Context& context) const {
  if (is_connective(e->op)) return connect(e, [&](const Expr& part) { return ask(part, context); });
  if (names_a_player(e->op)) return whoever_starts(e, context);
  if (e->op == Op::Some || e->op == Op::Every) return after_moves(e, context);
  if (const auto wanted = outcome_asked(e->op)) {
    const auto [kind, verdict] = look_up(e, context);
    if (kind == Measure::Kind::Absent) return false;
    return verdict.known ? Truth(verdict.outcome(context.mover) == wanted) : std::nullopt;
  }
  Fields slots = context.fields;
  const Measure::Kind kind = fill_values(e, context, slots);
  if (kind != Measure::Kind::Known) return kind == Measure::Kind::Absent ? Truth(false) : std::nullopt;
  return at_position(instance_, context.fields, [&] { return holds(e, slots); });
}

Truth Question::whoever_starts(const Expr& e, const Context& context) const {
  Truth result = true;
  for (int starter = 0; starter < instance_.players(); ++starter) {
    const Outcome outcome = context.sources.here.judge(context.state, starter).outcome(e->index);
    if (outcome == Outcome::Unknown) result.reset();
    if (outcome != Outcome::Unknown && outcome != outcome_of_player(e)) return false;
  }
  return result;
}

Truth Question::after_moves(const Expr& e, const Context& context) const {
  const bool decisive = e->op == Op::Some;
  bool open = false;
  const bool undecided =
      context.sources.adviser.for_each_next(context.state, context.mover, [&](const State& next, int, const Number&) {
        const Truth answer = ask(e->args[0], {next, next.numbers(), instance_.after(context.mover), context.sources});
        open = open || !answer;
        return answer != decisive;
      });
  if (!undecided) return decisive;
  return open ? std::nullopt : Truth(!decisive);
}

/// `e` is a word about a result, with or without the piles of another start.
Question::Reading Question::look_up(const Expr& e, const Context& context) const {
  std::optional<Fields> start;
  if (!e->args.empty()) {
    Fields slots = context.fields;
    if (const Measure::Kind kind = fill_values(e, context, slots); kind != Measure::Kind::Known) return {kind};
    Fields piles;
    for (const Expr& size : e->args) {
      piles.push_back(at_position(instance_, context.fields, [&] { return evaluate(size, slots); }));
      if (piles.back() < 0 || !is_whole(piles.back())) return {Measure::Kind::Absent};
    }
    start = start_state(instance_, std::move(piles));
    if (!start) return {Measure::Kind::Absent};
  }
  Verdict verdict = start ? context.sources.elsewhere.at(*start, context.mover)
                          : context.sources.here.judge(context.state, context.mover);
  if (e->op == Op::Grundy) refuse_endless(instance_, start ? *start : context.fields, verdict);
  return {Measure::Kind::Known, std::move(verdict)};
}

Measure Question::value(int slot, const Context& context) const {
  const Expr& word = word_in(slot);
  const auto [kind, verdict] = look_up(word, context);
  if (kind != Measure::Kind::Known) return {kind};
  if (word->op == Op::Depth && verdict.known && verdict.losers == 0) return {Measure::Kind::Absent};
  std::optional<Number> number = word->op == Op::Grundy ? verdict.grundy : verdict.score;
  if (word->op == Op::Depth) number = verdict.depth;
  return number ? Measure{Measure::Kind::Known, *number} : Measure();
}

/// Puts the values that stand in `e` into their slots. One that is absent outweighs one that is unknown.
Measure::Kind Question::fill_values(const Expr& e, const Context& context, Fields& slots) const {
  Measure::Kind result = Measure::Kind::Known;
  for (const int slot : values_in(e)) {
    auto [kind, number] = value(slot, context);
    if (kind == Measure::Kind::Absent) return kind;
    if (kind == Measure::Kind::Unknown) result = kind;
    slots.resize(instance_.width + values_.size());
    slots[slot] = std::move(number);
  }
  return result;
}

Truth Question::answer_given(bool mover_wins) const {
  const auto judge = [&](const Expr& e, const auto& self) -> Truth {
    if (is_connective(e->op)) return connect(e, [&](const Expr& part) { return self(part, self); });
    if (!e->args.empty()) return std::nullopt;
    if (e->op == Op::Win || e->op == Op::Loss) return mover_wins == (e->op == Op::Win);
    return e->op == Op::True || e->op == Op::False || e->op == Op::Draw ? Truth(e->op == Op::True) : std::nullopt;
  };
  return judge(condition_, judge);
}

std::optional<std::vector<Expr>> Question::plain_parts() const {
  if (!other_starts().empty() || asks_about(Op::Depth)) return std::nullopt;
  std::vector<Expr> parts;
  std::vector<Expr> open{condition_};
  while (!open.empty()) {
    const Expr e = open.back();
    open.pop_back();
    if (is_connective(e->op) || is_question(e->op)) {
      open.insert(open.end(), e->args.begin(), e->args.end());
    } else if (!asks(e)) {
      parts.push_back(e);
    } else if (reads_position(e)) {
      return std::nullopt;
    }
  }
  return parts;
}

}  // namespace lastmove
