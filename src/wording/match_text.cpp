#include "wording/match_text.hpp"

#include <fmt/core.h>

#include <bit>

#include "wording/words.hpp"

namespace lastmove {
namespace {

std::string review(Match& match, int loser) {
  const Instance& instance = match.instance();
  const auto slip = match.slip_of(loser);
  if (!slip) {
    const Outcome start = match.judge(0).verdict.outcome(loser);
    if (start == Outcome::Loss) return "You had no way to win: this start is lost against best play.";
    return start == Outcome::Unknown || instance.players() == 2
               ? "The solver could not find where the game turned."
               : "No move of yours threw the game away: the others' choices decided it.";
  }
  const PositionWorking& then = match.judge(*slip);
  const bool was_won = then.verdict.outcome(loser) == Outcome::Win;
  std::string text = fmt::format("You threw the {} away at move {}: at {}, you chose to {}.", was_won ? "win" : "draw",
                                 *slip + 1, position_words(instance, then.state),
                                 move_words(instance, then.state, match.turns()[*slip + 1].state));
  if (const auto& best = then.advice.best)
    text += fmt::format(" The way to {} was to {}.", was_won ? "win" : "keep it",
                        move_words(instance, then.state, best->next));
  return text;
}

}  // namespace

std::string sides_words(const Match& match) {
  std::array<std::vector<std::string>, 2> names;
  for (int seat = 0; seat < match.instance().players(); ++seat)
    names[match.is_person(seat) ? 0 : 1].push_back(match.instance().seats[seat].name);
  return fmt::format("You play {}.", joined(names[0], "and")) +
         (names[1].empty() ? "" : fmt::format(" The solver plays {}.", joined(names[1], "and")));
}

std::string turn_words(const Match& match, std::size_t turn) {
  const auto& [state, mover] = match.turns()[turn];
  return fmt::format("{}: {}.", match.instance().seats[mover].name,
                     move_words(match.instance(), state, match.turns()[turn + 1].state));
}

std::string hint_words(Match& match) {
  const PositionWorking& now = match.now();
  if (!now.verdict.known) return "The solver could not decide this position within its limits.";
  return (now.verdict.outcome(now.mover) == Outcome::Loss ? "There is no winning move here. " : "") +
         reason_words(now.instance, now.state, now.mover, now.verdict, now.advice);
}

std::vector<std::string> ending_words(Match& match) {
  const Instance& instance = match.instance();
  const PositionWorking& end = match.now();
  const int loser = std::countr_zero(end.verdict.losers);
  std::vector<std::string> sentences{reason_words(instance, end.state, end.mover, end.verdict, end.advice)};
  bool person_wins = false;
  for (int seat = 0; seat < instance.players(); ++seat)
    person_wins = person_wins || (seat != loser && match.is_person(seat));
  if (!match.is_person(loser)) {
    sentences.emplace_back("You win!");
  } else {
    sentences.push_back(person_wins ? instance.seats[loser].name + " loses." : "You lose.");
    sentences.push_back(review(match, loser));
  }
  return sentences;
}

}  // namespace lastmove
