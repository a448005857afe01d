// Why there is no answer.
#include "wording/phrases/words.hpp"

namespace lastmove {
namespace {

struct StopWords {
  std::string_view name;
  std::string_view cause;
  std::string_view advice;
};

StopWords words_for(Stop stop) {
  switch (stop) {
    case Stop::Work:
      return {"work",
              tr_later("The search did not settle it within its fixed amount of work, and more time would not help.")};
    case Stop::Size:
      return {"size", tr_later("A number passed its limit: 100,000 digits; 3,000 for an automaton; 2^64 for primes; "
                               "and for a period, 2^31 "
                               "sizes in its table or 2^62 for a size at which the rules change. A start may have "
                               "10,000 heaps, and a canonical value 10,000 bytes and 500 levels.")};
    case Stop::Memory:
      return {"memory", tr_later("The memory limit was reached."),
              tr_later("Raise it with --memory, as in --memory 8G.")};
    case Stop::Time: return {"time", tr_later("Time ran out."), tr_later("Allow more with --time, as in --time 120.")};
    case Stop::Interrupted: return {"interrupted", tr_later("The work was interrupted.")};
  }
  unreachable();
}

StopWords words_for(Obstacle obstacle) {
  switch (obstacle) {
    case Obstacle::Splitting:
      return {"splitting", tr_later("This game splits heaps. For such games lastmove can prove the period of an octal "
                                    "game, or a Grundy formula of sums and remainders, and it found neither.")};
    case Obstacle::NotLinear:
      return {"not_linear", tr_later("The prover needs rules made of sums, constant multiples, remainders, xor and "
                                     "named sets, and these rules have more.")};
    case Obstacle::ManyPlayerRanges:
      return {"many_player_ranges", tr_later("With other than two players, the prover needs every move to have a short "
                                             "list of choices, and these rules have a long or varying one.")};
    case Obstacle::ZeroModulus:
      return {"zero_modulus",
              tr_later("At some position these rules take a remainder by zero, so they are not defined everywhere.")};
    case Obstacle::TooManyNames:
      return {
          "too_many_names",
          tr_later(
              "The prover can guess a formula in at most 7 piles, memories and parameters, and this game has more.")};
    case Obstacle::NoFormula:
      return {"no_formula", tr_later("The prover tried all its kinds of formula, made of sums, remainders and digits, "
                                     "and could prove none for this game.")};
    case Obstacle::NoProgress:
      return {"no_progress", tr_later("A formula agrees with every move, but the prover found no reason why the game "
                                      "must end, so it is not proved.")};
    case Obstacle::ManyHeaps:
      return {"many_heaps",
              tr_later("With any number of heaps, lastmove can refute a claim, but cannot prove one. It has a theorem "
                       "only for some games on two or three heaps, where no move makes more of them.")};
    case Obstacle::SumsWithoutGrundy:
      return {"sums_without_grundy",
              tr_later("This game splits heaps, and has no Grundy values. Each position can be solved exactly, but "
                       "lastmove has no proof for all sizes of such a game.")};
    case Obstacle::Scores:
      return {
          "scores",
          tr_later(
              "With scores, lastmove proves only a period of one pile, or a finite game, and neither settles this.")};
    case Obstacle::Claim:
      return {"claim",
              tr_later("No proof that lastmove has of this game can decide this claim. It can decide sums, constant "
                       "multiples, remainders and the digits of one number system; `some` and `every` over moves that "
                       "do not split; `grundy` where the values have a period or a formula; and `grundy` and `depth` "
                       "in a finite game, unless the claim looks back into it from far outside.")};
  }
  unreachable();
}

}  // namespace

std::string_view name_of(Stop stop) { return words_for(stop).name; }
std::string_view name_of(Obstacle obstacle) { return words_for(obstacle).name; }
std::string obstacle_words(Obstacle obstacle) { return translated(words_for(obstacle).cause); }

void write_stop(Document& document, Stop stop) {
  const auto [name, cause, advice] = words_for(stop);
  document.say(translated(cause));
  if (!advice.empty()) document.tip(translated(advice));
}

std::string stop_words(Stop stop) {
  const auto [name, cause, advice] = words_for(stop);
  return sentences({translated(cause), Reader::current().is_on_page ? "" : translated(advice)});
}

}  // namespace lastmove
