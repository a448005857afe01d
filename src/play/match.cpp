#include "play/match.hpp"

#include <algorithm>

#include "game/ties.hpp"
#include "language/lexer.hpp"
#include "play/typed_move.hpp"

namespace lastmove {
namespace {

constexpr double kSecondsToThink = 5;

Players read_people(const Instance& instance, std::string_view text) {
  Players people = 0;
  Tokens tokens(make_source("--as", text));
  while (tokens.peek().kind != Token::Kind::End) {
    const Token& name = tokens.next();
    people |= only(instance.game->seat_of({name.text, name.span}, instance.players()));
    tokens.accept(",");
  }
  return people;
}

}  // namespace

Match::Match(std::string_view rules, Options options, const std::optional<std::string>& at, std::string_view people)
    : options_(std::move(options)) {
  if (!options_.time) options_.time = kSecondsToThink;
  Budget budget(options_);
  Request request = read_request(rules, options_, budget);
  refuse_ranges(request);
  const auto start = at ? std::optional(read_position(request, *at)) : std::nullopt;
  if (!start) refuse_fixed_piles(request);
  require_values(*request.game, request.bindings);
  instance_ = checked_instance(request, budget);
  warnings_ = request.warnings;
  const int mover = request.mover_in(instance_);
  people_ = read_people(instance_, people);
  if (people_ == 0) people_ = only(mover);
  turns_ = {{start ? to_state(instance_, *start) : choose_start(mover), mover}};
  by_theorem_ = now().by_theorem;
}

State Match::choose_start(int mover) {
  const auto start_of = [&](i64 size) {
    Fields piles;
    for (int pile = 0; pile < instance_.piles; ++pile)
      piles.emplace_back(instance_.kind.one_pile ? size : std::max<i64>(size / 3 - (size % 3 + 1) * pile, 1));
    const auto start = start_state(instance_, piles);
    return start ? std::optional(State(instance_.kind, *start)) : std::nullopt;
  };
  const auto sample = start_of(21);
  const auto next = sample ? some_move({*sample, mover}) : std::nullopt;
  const bool grows = next && !instance_.kind.splits && stones(instance_, *next) > stones(instance_, *sample);
  std::optional<State> playable;
  Options brief = options_;
  brief.time = *options_.time / 4;  // the start that is chosen gets the whole time
  Budget budget(brief);
  for (i64 i = 0; i < 40; ++i) {
    const auto state = start_of(grows ? i + 1 : (i < 20 ? 21 + i : 40 - i));
    if (!state || !some_move({*state, mover})) continue;
    if (!playable) playable = state;
    Verdict verdict;
    budget.attempt({.work = 2'000'000},
                   [&] { verdict = solve_position(instance_, *state, mover, {.extras = false}, budget).verdict; });
    if (verdict.losers != 0 && (verdict.losers & people_) == 0) return *state;
  }
  if (!playable) throw Error(tr("I found no small position with a move to play."), tr("Give the start with --at."));
  return *playable;
}

std::optional<State> Match::some_move(const Turn& turn) const {
  std::optional<State> found;
  Budget budget(options_);
  const auto take = [&](const State& next, const Move&) { return (found = next, false); };
  if (!budget.attempt([&] { for_each_option(instance_, turn.state, turn.mover, budget, take); }))
    throw Error(tr("I could not tell within the limits whether there is a move here."),
                tr("Play from a smaller position."));
  return found;
}

const PositionWorking& Match::judge(std::size_t turn) {
  const auto& [state, mover] = turns_[turn];
  if (judged_ && judged_->state == state && judged_->mover == mover) return *judged_;
  if (!some_move(turns_[turn])) {
    const End* end = ending_of(instance_, state, mover);
    return judged_.emplace(
        PositionWorking{instance_, state, mover, Verdict::lost_by(loser_at_end(instance_, end, mover))});
  }
  Budget budget(options_);
  const PositionPlan plan{
      !by_theorem_, [&](bool with_values) { return theorem_.oracle(instance_, with_values, budget); }, by_theorem_};
  return judged_.emplace(solve_position(instance_, state, mover, plan, budget));
}

void Match::advance(State next) { turns_.push_back({std::move(next), instance_.after(turns_.back().mover)}); }

void Match::play(std::string_view typed) {
  if (is_over()) throw Error(tr("The game is over."));
  Budget budget(options_);
  advance(read_move(instance_, turns_.back().state, turns_.back().mover, typed, budget));
}

void Match::reply() {
  while (!is_person(turns_.back().mover) && !is_over()) {
    const Advice& advice = now().advice;
    // Where the result is unknown, a move that is not known to lose is the best to be had.
    const auto hopeful = std::ranges::find_if(advice.options, [&](const Option& option) {
      return option.verdict.outcome(turns_.back().mover) != Outcome::Loss;
    });
    advance(advice.best ? advice.best->next
                        : (hopeful != advice.options.end() ? hopeful->next : *some_move(turns_.back())));
  }
}

std::optional<std::size_t> Match::last_choice() const {
  for (std::size_t turn = turns_.size() - 1; turn-- > 0;) {
    if (is_person(turns_[turn].mover)) return turn;
  }
  return std::nullopt;
}

void Match::go_back_to(std::size_t turn) { turns_.resize(turn + 1); }

std::optional<std::size_t> Match::slip_of(int seat) {
  std::optional<std::size_t> slip;
  for (std::size_t turn = turns_.size() - 1; turn-- > 0;) {
    if (turns_[turn].mover != seat) continue;
    const Outcome after = judge(turn + 1).verdict.outcome(seat);
    const Outcome before = judge(turn).verdict.outcome(seat);
    if (before == Outcome::Win && (after == Outcome::Loss || after == Outcome::Draw)) return turn;
    if (before == Outcome::Draw && after == Outcome::Loss && !slip) slip = turn;
  }
  return slip;
}

}  // namespace lastmove
