// The public functions: read the request, run a solver, and copy its findings into the public types.
#include <algorithm>
#include <array>

#include "api/internal.hpp"
#include "present/tables.hpp"
#include "prove/proof.hpp"
#include "rules/lexer.hpp"
#include "solve/find.hpp"
#include "solve/position.hpp"
#include "solve/study.hpp"

namespace lastmove {
namespace {

Position piles_of(const Instance& instance, const State& state) {
  return is_heaps(instance, state) ? state : Position(state.begin(), state.begin() + instance.piles);
}

std::vector<Show> read_show(std::string_view text) {
  constexpr std::array<std::string_view, 5> kNames{"outcome", "move", "depth", "grundy", "why"};
  Tokens tokens(make_source("--show", text));
  std::vector<Show> show;
  do {
    const auto* found = std::ranges::find(kNames, tokens.peek().key);
    if (found == kNames.end())
      tokens.unexpected("something to show", "Choose among outcome, move, depth, grundy and why.");
    const auto what = static_cast<Show>(found - kNames.begin());
    if (std::ranges::find(show, what) == show.end()) show.push_back(what);
    tokens.next();
    tokens.accept(",");
  } while (tokens.peek().kind != Token::Kind::End);
  return show;
}

/// `solve` gives the prover only a short time, since it has a table to fall back on.
Budget::Allowance short_try(const Budget& budget) {
  return {.share_of_time = std::min(0.5, 2.5 / (budget.seconds_left() + 0.001))};
}

Proof publish(ProofWorking work, Answer answer) {
  Proof proof{std::move(answer), work.status};
  const Instance& instance = *work.instance;
  if (const auto& theorem = work.attempt.theorem) {
    const bool two = instance.players() == 2;
    const bool draws =
        two && std::ranges::any_of(theorem->formulas, [](const auto& list) { return list[kDrawn]->op != Op::False; });
    for (int mover = 0; mover < instance.players(); ++mover) {
      const std::vector<Expr>& formulas = theorem->formulas[mover % count(theorem->formulas)];
      proof.losing[instance.seats[mover].name] = to_string(formulas[two ? kLosing : mover]);
      if (draws || (two && !theorem->rank.every_move_lowers))
        proof.drawn[instance.seats[mover].name] = to_string(formulas[kDrawn]);
    }
  }
  proof.density = work.density;
  if (work.counterexample) proof.counterexample = work.counterexample->values;
  proof.certificate = std::move(work.certificate);
  proof.working = std::make_shared<const ProofWorking>(std::move(work));
  return proof;
}

Solution publish(SolutionWorking work, Answer answer) {
  Solution solution{std::move(answer), work.status};
  if (work.status != Status::Proved) solution.checked_to = work.solved_to;
  if (work.cycle) {
    solution.preperiod = work.cycle->preperiod;
    solution.period = work.cycle->period;
    solution.eventual_losers = names_of(*work.instance, work.block.losers);
    if (work.instance->players() == 2) solution.game_class = work.block.game_class();
  }
  if (work.grundy) {
    solution.grundy_status = work.grundy->checked_to ? Status::Checked : Status::Proved;
    solution.grundy_checked_to = work.grundy->checked_to;
    solution.grundy_preperiod = work.grundy->cycle.preperiod;
    solution.grundy_period = work.grundy->cycle.period;
    solution.grundy_saltus = work.grundy->saltus;
  }
  solution.working = std::make_shared<const SolutionWorking>(std::move(work));
  return solution;
}

PositionSolution publish(PositionWorking work, Answer answer) {
  const Instance& instance = work.instance;
  PositionSolution solution{std::move(answer),
                            piles_of(instance, work.state),
                            instance.seats[work.mover].name,
                            work.verdict.outcome(work.mover),
                            names_of(instance, work.verdict.losers),
                            work.verdict.depth,
                            work.verdict.grundy};
  for (const State& next : work.advice.winning) solution.moves.push_back(piles_of(instance, next));
  solution.moves.erase(std::ranges::unique(solution.moves).begin(), solution.moves.end());
  solution.moves_complete = work.advice.all_judged;
  if (work.advice.best) solution.best = piles_of(instance, work.advice.best->next);
  for (const auto& [next, verdict, order] : work.advice.options) {
    solution.options.push_back(
        {piles_of(instance, next), {}, verdict.outcome(work.mover), names_of(instance, verdict.losers)});
    for (int field = instance.piles; field < instance.fields; ++field)
      solution.options.back().memory[instance.names[field]] = next[field];
  }
  solution.options_complete = work.advice.all_listed;
  solution.working = std::make_shared<const PositionWorking>(std::move(work));
  return solution;
}

}  // namespace

Solution solve(std::string_view rules, const Options& options) {
  return guarded([&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    refuse_ranges(request);
    refuse_fixed_piles(request);
    const Instance instance = checked_instance(request);
    static_cast<void>(request.mover_in(instance));
    const bool family = instance.width > instance.fields;
    SolutionWorking work =
        family ? SolutionWorking{std::make_shared<const Instance>(instance)} : study_game(instance, budget);
    std::optional<Proof> proof;
    if (work.reason == Reason::Table && (family || work.status == Status::Checked)) {
      budget.attempt(family ? Budget::Allowance() : short_try(budget),
                     [&] { proof = publish(prove_game(request, instance, nullptr, budget), {}); });
    }
    if (proof && proof->status == Status::Proved) {
      work.status = Status::Proved;
      work.reason = Reason::Theorem;
      if (work.cycle && !period_is_proved(*proof->working->attempt.theorem, *work.cycle, budget)) work.cycle.reset();
    } else if (family && budget.stop() != Stop::Interrupted) {
      require_values(*request.game, request.bindings);
    }
    const bool complete = work.status != Status::Unknown;
    Solution solution = publish(std::move(work), answer_for(request, budget, complete));
    if (solution.status == Status::Proved) solution.proof = std::move(proof);
    return solution;
  });
}

PositionSolution solve_at(std::string_view rules, std::string_view position, const Options& options) {
  return guarded([&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    refuse_ranges(request);
    const PositionText text = read_position(request, position);
    require_values(*request.game, request.bindings);
    Instance instance = checked_instance(request);
    State state = to_state(instance, text);
    const int mover = request.mover_in(instance);
    const auto from_theorem = [&] { return TheoremSource().oracle(instance, budget); };
    PositionWorking work = solve_position(instance, std::move(state), mover, {.theorem = from_theorem}, budget);
    const bool complete = work.verdict.known;
    return publish(std::move(work), answer_for(request, budget, complete));
  });
}

Table table(std::string_view rules, const Options& options, std::string_view show) {
  return guarded([&] {
    Budget budget(options);
    auto work =
        std::make_shared<const TableWorking>(make_table(read_request(rules, options, budget), read_show(show), budget));
    Table result{answer_for(work->request, budget, work->all_rows && work->all_known)};
    fill_cells(*work, result);
    result.working = std::move(work);
    return result;
  });
}

TableCheck check_table(std::string_view rules, std::string_view csv, const Options& options) {
  return guarded([&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    if (!request.over.empty())
      fail(request.over[0].name.span, "A check takes its sizes from your table.", "Leave out --over.");
    TableCheck check;
    check.working = std::make_shared<const CheckWorking>(mark_table(std::move(request), csv, budget));
    fill_mistakes(*check.working, check);
    static_cast<Answer&>(check) = answer_for(check.working->truth.request, budget, check.unknown == 0);
    return check;
  });
}

Found find(std::string_view rules, std::string_view where, const Options& options, bool count) {
  return guarded([&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    FindWorking work = find_positions(std::move(request), read_condition("--where", where), !count, budget);
    Found found{answer_for(work.request, budget, work.unknown == 0)};
    for (const Axis& axis : work.request.over) found.columns.push_back(axis.name.text);
    found.count = work.found.count;
    if (!count) found.positions = std::move(work.found.positions);
    found.least = work.found.least;
    found.greatest = work.found.greatest;
    found.sum = work.found.sum;
    found.unknown = work.unknown;
    found.first_unknown = work.first_unknown;
    found.working = std::make_shared<const FindWorking>(std::move(work));
    return found;
  });
}

Proof prove(std::string_view rules, const Options& options, std::string_view claim) {
  return guarded([&] {
    Budget budget(options);
    Request request = read_request(rules, options, budget);
    refuse_ranges(request);
    refuse_fixed_piles(request);
    Instance instance = checked_instance(request);
    ProofWorking work =
        prove_game(request, std::move(instance), claim.empty() ? nullptr : read_condition("--claim", claim), budget);
    const bool complete = work.status != Status::Unknown;
    return publish(std::move(work), answer_for(request, budget, complete));
  });
}

std::string_view version() { return LASTMOVE_VERSION; }

}  // namespace lastmove
