#include "wording/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lastmove {
namespace {

/// The cause and the advice for each Stop.
constexpr auto kStops = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"The search did not settle it within its fixed amount of work, and more time would not help.", ""},
    {"A number passed its limit: 100,000 digits; 2^64 for primes; and for a period, 2^31 sizes in its table or 2^62 "
     "for a size at which the rules change.",
     ""},
    {"The memory limit was reached.", "Raise it with --memory, as in --memory 8G."},
    {"Time ran out.", "Allow more with --time, as in --time 120."},
    {"The work was interrupted.", ""},
});

/// The name and the words for each Obstacle.
constexpr auto kObstacles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"splitting",
     "This game splits heaps, and the only proof that lastmove has for such games is the period of an octal game."},
    {"not_linear",
     "The prover needs rules made of sums, constant multiples and remainders, and these rules have more."},
    {"many_player_ranges",
     "With other than two players, the prover needs every move to have a short list of choices, and these rules have a "
     "long or varying one."},
    {"zero_modulus", "At some position these rules take a remainder by zero, so they are not defined everywhere."},
    {"too_many_names",
     "The prover can guess a formula in at most 7 piles, memories and parameters, and this game has more."},
    {"no_formula",
     "The prover tried all its kinds of formula, made of sums and remainders, and could prove none for this game."},
    {"no_progress",
     "A formula agrees with every move, but the prover found no reason why the game must end, so it is not proved."},
    {"claim",
     "No proof that lastmove has of this game can decide this claim. It can decide sums, constant multiples and "
     "remainders; `some` and `every` over a short list of moves that do not split; `grundy` in a game of one pile with "
     "a "
     "period; and `grundy` and `depth` in a finite game, unless the claim looks back into it from far outside."},
});

bool one_pile_move(const Instance& instance, const Fields& from, const Fields& to) {
  return instance.piles == 1 && count(from) == instance.width && count(to) == instance.width;
}

bool only_takes_and_adds(const Game& game) {
  const auto is_plain = [](const Assignment& change) {
    return change.target->index > 0 || change.operation == Op::Add || change.operation == Op::Subtract;
  };
  return std::ranges::all_of(game.moves,
                             [&](const MoveRule& rule) { return std::ranges::all_of(rule.assignments, is_plain); });
}

std::string why_it_is_over(const Instance& instance, const Fields& state, int mover) {
  const std::string& name = instance.seats[mover].name;
  const std::string& previous = instance.seats[instance.before(mover)].name;
  const End* end = is_heaps(instance, state) ? nullptr : ending(instance, state, mover);
  if (end != nullptr) {
    return fmt::format("The game is over, since {}: {}, who moved last, {}.",
                       to_string(instance.game->ends[end->rule].condition), previous, end->wins ? "wins" : "loses");
  }
  return instance.misere ? fmt::format("{} cannot move, so {} made the last move and loses.", name, previous)
                         : fmt::format("{} cannot move, and loses.", name);
}

}  // namespace

std::string grouped(const Number& x) {
  if (x < 0) return "-" + grouped(-x);
  std::string digits = x.to_string();
  if (digits.size() > 40)
    return fmt::format("{}…{} ({} digits)", digits.substr(0, 6), digits.substr(digits.size() - 6), digits.size());
  if (digits.size() < 5) return digits;
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, ",");
  return digits;
}

std::string counted(const Number& x, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(x), noun, x == 1 ? "" : "s");
}

std::string joined(const std::vector<std::string>& items, std::string_view last_word) {
  if (items.size() < 2) return items.empty() ? "" : items[0];
  return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), last_word, items.back());
}

std::string number_list(const std::vector<i64>& numbers, std::string_view last_word, std::size_t most) {
  std::vector<std::string> items;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (items.size() == most) return fmt::format("{}, …", fmt::join(items, ", "));
    std::size_t last = i;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    items.push_back(last >= i + 3 ? fmt::format("{} to {}", numbers[i], numbers[last]) : std::to_string(numbers[i]));
    if (last >= i + 3) i = last;
  }
  return last_word.empty() ? fmt::to_string(fmt::join(items, ", ")) : joined(items, last_word);
}

std::string_view name_of(Outcome outcome) {
  return std::array{"win", "loss", "draw", "unknown"}[static_cast<int>(outcome)];
}
std::string_view name_of(Status status) {
  return std::array{"proved", "checked", "unknown", "refuted"}[static_cast<int>(status)];
}
std::string_view name_of(Stop stop) {
  return std::array{"work", "size", "memory", "time", "interrupted"}[static_cast<int>(stop)];
}
std::string_view name_of(Class game_class) {
  return std::array{"strongly_dominant", "weakly_dominant", "fair",
                    "ultimately_impartial"}[static_cast<int>(game_class)];
}

std::string_view name_of(Obstacle obstacle) { return kObstacles[static_cast<int>(obstacle)].first; }
std::string_view obstacle_words(Obstacle obstacle) { return kObstacles[static_cast<int>(obstacle)].second; }

void write_stop(Document& document, Stop stop) {
  const auto& [cause, advice] = kStops[static_cast<int>(stop)];
  document.say(std::string(cause));
  if (!advice.empty()) document.tip(std::string(advice));
}

std::string stop_words(Stop stop) {
  const auto& [cause, advice] = kStops[static_cast<int>(stop)];
  return fmt::format("{}{}{}", cause, advice.empty() ? "" : " ", advice);
}

std::string fixed_words(const Request& request) {
  std::vector<std::string> parts;
  for (const auto& [name, values] : request.fixed)
    parts.push_back(fmt::format("{} = {}", name.text, grouped(values[0].first)));
  return joined(parts, "and");
}

std::vector<std::string> request_sentences(const Request& request) {
  std::vector<std::string> sentences = rule_sentences(*request.game, request.bindings);
  if (!request.fixed.empty()) sentences.push_back(fmt::format("Throughout, {} at the start.", fixed_words(request)));
  return sentences;
}

std::vector<std::string> names_of(const Instance& instance, Players players) {
  std::vector<std::string> names;
  for (int seat = 0; seat < instance.players(); ++seat) {
    if ((players & only(seat)) != 0) names.push_back(instance.seats[seat].name);
  }
  return names;
}

std::string outcome_word(const Instance& instance, const Verdict& verdict, int mover) {
  if (instance.players() == 2 || !verdict.known) return std::string(name_of(verdict.outcome(mover)));
  return fmt::to_string(fmt::join(names_of(instance, verdict.losers), "+"));
}

Entry outcome_sign(const Instance& instance, const Verdict& verdict, int mover) {
  const Outcome outcome = verdict.outcome(mover);
  std::string sign = instance.players() == 2 || !verdict.known
                         ? std::array{"+", "−", "=", "?"}[static_cast<int>(outcome)]
                         : outcome_word(instance, verdict, mover);
  return {std::move(sign), std::array{Tone::Good, Tone::Bad, Tone::Plain, Tone::Plain}[static_cast<int>(outcome)]};
}

std::string legend(const std::vector<Row>& rows) {
  const auto any_cell = [&](const auto& test) {
    return std::ranges::any_of(rows,
                               [&](const Row& row) { return std::ranges::any_of(row.cells, test, &Cell::verdict); });
  };
  const auto of_two = [](const Row& row) { return row.cells.size() == 2; };
  std::string text = std::ranges::any_of(rows, of_two) ? "+ the starter wins, − the starter loses" : "";
  if (!std::ranges::all_of(rows, of_two)) text += text.empty() ? "Each cell names the loser" : ", a name is the loser";
  if (any_cell([](const Verdict& v) { return v.known && v.losers == 0; })) text += ", = a draw (endless play)";
  if (any_cell([](const Verdict& v) { return !v.known; })) text += ", ? unknown";
  return text + ".";
}

std::string position_words(const Instance& instance, const Fields& state) {
  std::vector<std::string> sizes;
  const bool heaps = is_heaps(instance, state);
  for (int i = 0; i < (heaps ? count(state) : instance.piles); ++i) {
    sizes.push_back(state[i] < 1'000'000'000 && state.size() > 1 ? state[i].to_string() : grouped(state[i]));
  }
  if (heaps) return sizes.size() > 1 ? "heaps of " + joined(sizes, "and") : (sizes.empty() ? "nothing" : sizes[0]);
  std::string text = sizes.size() == 1 ? sizes[0] : fmt::format("({})", fmt::join(sizes, ", "));
  for (int field = instance.piles; field < instance.fields; ++field) {
    text += fmt::format("{} {} = {}", field == instance.piles ? " with" : " and", instance.names[field],
                        grouped(state[field]));
  }
  return text;
}

std::string move_words(const Instance& instance, const Fields& from, const Fields& to) {
  const std::string place = position_words(instance, to);
  if (from == to) return "pass";
  if (!one_pile_move(instance, from, to) || from[0] == to[0] || !only_takes_and_adds(*instance.game))
    return (is_heaps(instance, from) ? "leave " : "move to ") + place;
  return from[0] > to[0] ? fmt::format("take {}, leaving {}", grouped(from[0] - to[0]), place)
                         : fmt::format("add {}, making {}", grouped(to[0] - from[0]), place);
}

std::string move_sign(const Instance& instance, const Fields& from, const Fields& to) {
  if (from == to) return "pass";
  if (one_pile_move(instance, from, to) && !instance.splits)
    return to[0] > from[0] ? "→" + to[0].to_string() : (from[0] - to[0]).to_string();
  std::vector<std::string> sizes;
  for (int i = 0; i < (instance.splits ? count(to) : instance.piles); ++i) sizes.push_back(to[i].to_string());
  return fmt::format("({})", fmt::join(sizes, ","));
}

std::string move_sign(const Row& row, int mover) {
  const Cell& cell = row.cells[mover];
  if (!cell.advice || !cell.advice->best || (row.cells.size() == 2 && cell.verdict.outcome(mover) == Outcome::Loss))
    return "";
  return move_sign(*row.instance, row.state, cell.advice->best->next);
}

std::string result_words(const Instance& instance, const Verdict& verdict) {
  if (!verdict.known) return "the result is unknown";
  if (verdict.losers == 0) return "it is a draw";
  const std::vector<std::string> losers = names_of(instance, verdict.losers);
  return joined(losers, "or") + (losers.size() == 1 ? " loses" : " can be made to lose");
}

std::string reason_words(const Instance& instance, const Fields& state, int mover, const Verdict& verdict,
                         const Advice& advice) {
  const std::string& name = instance.seats[mover].name;
  const std::string& next = instance.seats[instance.after(mover)].name;
  if (!verdict.known) return "Not decided.";
  if (advice.options.empty() && advice.all_listed) return why_it_is_over(instance, state, mover);
  if (verdict.outcome(mover) == Outcome::Loss) {
    std::vector<std::string> places;
    for (const Option& option : advice.options) places.push_back(position_words(instance, option.next));
    const std::string ends =
        instance.players() == 2
            ? fmt::format("{} wins", next)
            : fmt::format("{} {}", name, instance.ties == Ties::Hostile ? "can be made to lose" : "loses");
    if (!advice.all_listed || places.size() > 6)
      return fmt::format("Every move of {}'s leads to a position where {}.", name, ends);
    return fmt::format("{} can only leave {}, and {} {}.", name, fmt::join(places, " or "),
                       places.size() == 1 ? "from there" : "from each of these", ends);
  }
  if (!advice.best) return fmt::format("{} has a move that keeps this result, but it was not found in time.", name);
  const std::string move = move_words(instance, state, advice.best->next);
  if (verdict.losers == 0)
    return fmt::format("No move wins, but {} can {}, and keep the game going for ever.", name, move);
  return fmt::format("{} can {}. There, with {} to move, {}.", name, move, next,
                     result_words(instance, advice.best->verdict));
}

}  // namespace lastmove
