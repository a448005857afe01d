#include "queries/problems/reading_checks.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <deque>
#include <set>

#include "game/checks.hpp"
#include "game/region.hpp"
#include "game/ties.hpp"
#include "queries/effort.hpp"
#include "queries/ranges/family.hpp"
#include "reading/short_rules.hpp"

namespace lastmove {
namespace {

using reading::Stuck;

constexpr double kSmallStarts = 150;

std::string listed(const std::set<Position>& positions) {
  std::vector<std::string> texts;
  for (const Position& position : positions) {
    std::vector<std::string> sizes;
    for (const Number& size : position) sizes.push_back(size.to_string());
    texts.push_back(sizes.size() == 1 ? sizes[0] : fmt::format("({})", fmt::join(sizes, ", ")));
  }
  return texts.empty() ? "—" : fmt::to_string(fmt::join(texts, ", "));
}

void check_example(const Instance& instance, const reading::Example& example, Budget& budget) {
  const std::optional<Fields> first = start_state(instance, example.line[0]);
  State state(instance, first.value_or(Fields(instance.fields)));
  int mover = 0;
  std::set<Position> options;
  const auto refuse = [&] {
    fail(example.span,
         tr("This example does not fit the rules as I read them: “{sentence}”", reading::quoted(example.span)),
         tr("By those, the moves from {position} lead to: {positions}.", listed({piles_of(instance, state)}),
            listed(options)));
  };
  if (!first) refuse();
  for (std::size_t step = 1;; ++step) {
    std::optional<State> next;
    options.clear();
    const auto note = [&](const Fields& fields, const Move& /*move*/) {
      const State option(instance, fields);
      options.insert(piles_of(instance, option));
      if (step < example.line.size() && piles_of(instance, option) == example.line[step]) next = option;
      return true;
    };
    // An example of the moves may be set where the game would be over.
    for (const Move& move : instance.seats[mover].moves) for_each_result(instance, move, state.numbers(), budget, note);
    if (step == example.line.size()) break;
    if (!next) return refuse();
    state = *next;
    mover = instance.after(mover);
  }
  const End* end = ending_of(instance, state, mover);
  const auto is_allowed = [&](const Position& position) { return options.contains(position); };
  if ((!example.moves.empty() && std::set(example.moves.begin(), example.moves.end()) != options) ||
      std::ranges::any_of(example.banned, is_allowed) ||
      (example.winner && (end == nullptr || loser_at_end(instance, end, mover) == *example.winner)))
    refuse();
}

/// Follows all play from these starts. It fails at once at a position with no move that `stuck` does not allow.
void follow_play(const Instance& instance, const std::vector<State>& starts, Stuck stuck, Budget& budget) {
  std::set<std::pair<State, int>> seen;
  std::deque<std::pair<State, int>> due;
  for (const State& start : starts) due.emplace_back(start, 0);
  for (; !due.empty(); due.pop_front()) {
    const auto [state, mover] = due.front();
    bool has_a_move = false;
    for_each_option(instance, state, mover, budget,
                    [&, rival = instance.after(mover) % instance.movers()](const State& next) {
                      budget.spend(50);
                      if (seen.emplace(next, rival).second) due.emplace_back(next, rival);
                      return has_a_move = true;
                    });
    if (has_a_move || ending_of(instance, state, mover) != nullptr) continue;
    if (stuck == Stuck::Nowhere || stones(instance, state) > 0)
      throw Error(tr("At {position} there is no move, and the text does not say who wins then.",
                     listed({piles_of(instance, state)})),
                  tr("Add a sentence such as “Whoever cannot move loses.”"));
  }
}

/// Where the start is too far from the end to follow, or is not given, the small starts stand for it.
void refuse_unsaid_ending(Request request, const Instance& instance, const reading::Part& part, Budget& budget) {
  const auto is_followed = [&](const std::vector<State>& starts) {
    return budget.attempt(effort::kLengthOfPlay, [&] { follow_play(instance, starts, part.stuck, budget); });
  };
  const auto start = part.has_start ? std::optional(to_state(instance, read_position(request, ""))) : std::nullopt;
  if (start && is_followed({*start})) return;
  const auto side = static_cast<i64>(std::pow(kSmallStarts, 1.0 / instance.piles));
  const i64 least = instance.has_memory() ? 2 : 1;  // the first move may be forbidden to take all
  std::vector<State> starts;
  Region box{std::vector<Runs>(instance.fields)};
  std::fill_n(box.axes.begin(), instance.piles, Runs{{least, least + side}});
  box.for_each(instance, budget, [&](const Fields& fields) {
    if (!start || stones(instance, *start) > side * instance.piles) starts.push_back(as_state(instance, fields));
  });
  is_followed(starts);
}

}  // namespace

std::shared_ptr<const Source> problem_source(std::string_view text, const std::string& encoding) {
  auto source = make_source(kRulesSource, text, encoding);
  if (!reading::is_prose(source)) return nullptr;
  try {
    reading::read_rules(text, encoding, named_rulesets());
    return nullptr;
  } catch (const Error&) {
    return source;
  }
}

std::shared_ptr<const Game> game_of(const reading::Problem& problem, const reading::Part& part, Budget& budget) try {
  if (problem.fault) throw Error(*problem.fault);
  Request request;
  std::optional<Instance> instance;
  try {
    request.game = reading::read_rules(part.rules());
    request.bindings = least_values(*request.game, {});
    instance = checked_instance(request, budget);
  } catch (const Error& error) {
    throw Error(error.message(), error.hint());  // its place is in the rules that were made, and not in the text
  }
  budget.attempt(effort::kFirstLook, [&] {
    for (const reading::Example& example : part.examples) check_example(*instance, example, budget);
  });
  if (part.stuck != Stuck::Anywhere) refuse_unsaid_ending(request, *instance, part, budget);
  if (budget.stop() >= Stop::Time) throw OutOfBudget(*budget.stop());  // the reading has not been checked
  return request.game;
} catch (const Error& error) {
  throw reading::with_rules_so_far(error, part);
}

}  // namespace lastmove
