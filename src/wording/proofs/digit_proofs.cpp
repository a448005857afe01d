// The textbook arguments about digits. Each says what a move is, and ReasoningChecker has decided that it is just that.
#include <fmt/format.h>

#include "wording/phrases/condition_words.hpp"
#include "wording/proofs/reasoning_text.hpp"

namespace lastmove {
namespace {

void write_last_large_pile(Document& document) {
  document.say(
      tr("Call a pile large if it is above 1. Call a position cold if it has a large pile and the xor of the piles is "
         "0, or if it has no large pile and an odd number of 1s. A move lowers any one pile, by any amount."));
  document.step(
      tr("From a cold position with no large pile, every move leaves an even number of 1s. Any other cold position "
         "has at least two large piles, since the xor is 0. A move leaves one of them, and changes the xor. So no "
         "move leads from one cold position to another, and there is always a move."));
  document.step(sentences(
      {tr("Now take a position that is not cold. With no large pile, take a 1; if there is none, the rival has made "
          "the last move. With one large pile, lower it to 0 or 1, so as to leave an odd number of 1s. With two or "
          "more, the xor is not 0."),
       highest_digit_words(), tr("A large pile is still left, so the position is cold.")}));
}

void write_column_by_column(Document& document, int most) {
  document.say(
      tr("Write the piles in binary, one above another. Call a position cold if the number of 1s in every column is a "
         "multiple of {modulus}. A move lowers any 1 to {most} piles, each by any amount.",
         most + 1, most));
  document.step(
      tr("Look at the highest column that a move changes. There, 1 to {most} digits go from 1 to 0, and none the other "
         "way. So no move leads from one cold position to another.",
         most));
  document.step(
      tr("From any other position, mend the columns from the left. Once a pile has been lowered, its later digits are "
         "free to choose. In each column, count the 1s of the other piles, and let r be the remainder by {modulus}. "
         "If r is 0, make the free digits 0. If at least {modulus} - r piles are free, make that many of their digits "
         "1, and the rest 0. Otherwise make them all 0, and turn r of the other 1s into 0s: at most {most} piles have "
         "then been lowered.",
         most + 1, most));
}

void write_partners(Document& document, int slant) {
  const std::string difference = slant == 1 ? "k" : fmt::format("{}k", slant);
  document.say(sentences(
      {tr("Call the pairs of the theorem cold. The k-th pair has the difference {difference}, and both of its "
          "numbers "
          "grow with k. They are the whole parts of k times two irrational numbers whose reciprocals add up to 1. "
          "So, "
          "by Beatty's theorem, each size is in exactly one pair: call the other number its partner.",
          difference),
       slant == 1
           ? tr("A move lowers one pile by any amount, or both by the same amount.")
           : tr("A move lowers one pile by any amount, or both by amounts that differ by less than {slant}.", slant)}));
  document.step(sentences(
      {tr("A move on one pile leaves the other without its partner."),
       slant == 1 ? tr("A move on both keeps their difference, and no two pairs have the same difference.")
                  : tr("A move on both changes their difference by less than {slant}, and the differences of two "
                       "pairs are at least that far apart.",
                       slant),
       tr("So no move leads from one cold position to another.")}));
  document.step(sentences(
      {tr("In any other position, look at the smaller pile. If its partner is below the larger pile, lower that pile "
          "to it. Otherwise the piles are closer together than the smaller one is to its partner."),
       slant == 1 ? tr("So the pair with their difference comes earlier, and a move on both piles reaches it.")
                  : tr("So the last pair whose difference is at most theirs comes earlier. Its difference is less "
                       "than {slant} below theirs, and a move on both piles reaches it.",
                       slant)}));
}

void write_same_power(Document& document) {
  document.say(
      tr("The height of a pile is the number of times that 2 divides it. Call a position cold if all three piles have "
         "the same height. A move throws one pile away, and cuts another in two."));
  document.step(
      tr("Two piles of one height add up to a greater height. So from a cold position, the two new piles cannot both "
         "have the height of the pile that stays, and the new position is not cold."));
  document.step(
      tr("From any other position, keep a pile of the least height h. Cut a higher pile into 2^h and the rest, which "
         "both have height h, and throw the third away."));
}

void write_lowest_power(Document& document, const Instance& instance) {
  const std::string memory = formula(instance.slot(1));
  document.say(
      tr("Let p be the largest power of 2 that divides the pile. Call a position cold if the pile is empty, or if "
         "{memory} is below p. A move takes 1 to {memory}, and what it takes becomes the new {memory}.",
         memory));
  document.step(
      tr("From a cold position, a move takes some t below p. The new p is the largest power of 2 that divides t, so it "
         "is at most t. The new position is not cold."));
  document.step(tr("From any other position, take p. What is left is a multiple of 2p, so it is cold."));
}

void write_lowest_term(Document& document, const Instance& instance) {
  document.say(
      tr("Every pile is in just one way a sum of different Fibonacci numbers 1, 2, 3, 5, … with no two neighbours "
         "(Zeckendorf's theorem). Let p be its smallest term. Call a position cold if the pile is empty, or if "
         "{memory} is below p. A move takes 1 to {memory}, and twice what it takes becomes the new {memory}.",
         formula(instance.slot(1))));
  document.step(
      tr("From a cold position, a move takes some t below p. The new sum ends with the terms of p - t: let q be the "
         "smallest. Terms from q up with no two neighbours, all below p, fall short of p by at least the Fibonacci "
         "number before q, which is at least half of q. So 2t "
         "is at least q, and the new position is not cold."));
  document.step(
      tr("From any other position, take p. The next term is not its neighbour, so it is above 2p; or there is none. "
         "Either way the new position is cold."));
}

}  // namespace

std::string highest_digit_words() {
  return tr(
      "Find the highest place at which the xor has a 1. An odd number of them have a 1 there, so pick one that has. "
      "Change its digit in every place where the xor has a 1. That makes it smaller, since the highest digit to change "
      "goes from 1 to 0, and it makes the xor 0.");
}

void write_digit_argument(Document& document, const Instance& instance, const DigitArgument& argument) {
  switch (argument.kind) {
    case DigitArgument::Kind::LastLargePile: write_last_large_pile(document); break;
    case DigitArgument::Kind::ColumnByColumn: write_column_by_column(document, argument.number); break;
    case DigitArgument::Kind::Partners: write_partners(document, argument.number); break;
    case DigitArgument::Kind::SamePower: write_same_power(document); break;
    case DigitArgument::Kind::LowestPlace:
      argument.number == 1 ? write_lowest_power(document, instance) : write_lowest_term(document, instance);
      break;
  }
}

}  // namespace lastmove
