// The arguments that take a few lines. What each says of the game is a premise that ReasoningChecker has decided.
#include <fmt/format.h>

#include "proof/kernel/conditions.hpp"
#include "wording/condition_words.hpp"
#include "wording/proofs/reasoning_text.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

Expr value_of_pile(const Instance& instance, const PileValues& values, int pile) {
  const Expr& modulus = values.moduli[pile];
  return modulus ? make(Op::Mod, {instance.slot(pile), modulus}) : instance.slot(pile);
}

void write_count(Document& document, const Instance& instance, const PlayLength& length) {
  const std::string moves = formula(length.moves);
  document.say(instance.kind.splits
                   ? tr("Give each heap of {pile} the count {formula}, or 0 if it is empty, and add up the counts.",
                        formula(instance.slot(0)), moves)
                   : tr("Give each position the count {formula}.", moves));
  document.step(length.is_exact ? tr("Every move lowers the count by exactly 1.")
                                : tr("Every move lowers the count by an odd number."));
  document.step(length.is_exact
                    ? tr("The count is never below 0, and the game can end only when it is 0. So, however the players "
                         "choose, the game takes exactly as many moves as the count that it starts with.")
                    : tr("The count is never below 0, and the game can end only when it is even. So, however the "
                         "players choose, the number of moves is odd just when the count at the start is odd."));
}

std::string highest_digit_words() {
  return tr(
      "Find the highest place at which the xor has a 1. An odd number of them have a 1 there, so pick one that has. "
      "Change its digit in every place where the xor has a 1. That makes it smaller, since the highest digit to change "
      "goes from 1 to 0, and it makes the xor 0.");
}

class ArgumentWriter {
 public:
  ArgumentWriter(Document& document, const Instance& instance) : document_(document), instance_(instance) {}

  void operator()(const PlayLength& length) const {
    write_count(document_, instance_, length);
    document_.step(instance_.misere
                       ? tr("The starter makes the last move, and so loses, exactly when that number is odd.")
                       : tr("The starter makes the last move, and so wins, exactly when that number is odd."));
  }

  void operator()(const RemainderRule& rule) const {
    const std::string modulus = formula(rule.modulus);
    const bool is_zero = same(rule.remainder, constant(0));
    document_.say(is_zero ? tr("Call a size cold if it is a multiple of {modulus}.", modulus)
                          : tr("Call a size cold if it leaves remainder {remainder} when divided by {modulus}.",
                               formula(rule.remainder), modulus));
    document_.step(sentences({why_it_leaves(rule), instance_.has_ends() ? tr("Nor can such a move win at once.") : "",
                              instance_.misere ? tr("There is always such a move.") : ""}));
    document_.step(sentences(
        {way_back(rule, is_zero), instance_.has_ends() ? tr("That never loses at once.") : "",
         instance_.misere ? tr("If there is no such size, there is no move at all, which wins.") : "", pairing(rule)}));
    document_.step(rule.ceiling ? tr("The pile grows with every move, and play stops above {size}, so the game ends.",
                                     grouped(*rule.ceiling))
                                : tr("The pile shrinks with every move, so the game ends."));
    write_outcome();
  }

  void operator()(const PileValues& values) const {
    std::vector<std::string> each;
    for (int pile = 0; pile < instance_.piles; ++pile) each.push_back(formula(value_of_pile(instance_, values, pile)));
    const bool are_sizes = std::ranges::all_of(values.moduli, [](const Expr& modulus) { return !modulus; });
    const bool are_two = instance_.piles == 2;
    const std::string list = joined(each, Joint::And);
    document_.say(are_two ? tr("Compare the numbers {list}. Call a position cold if they are equal.", list)
                          : tr("Write the numbers {list} in binary, one above another. Call a position cold if every "
                               "column has an even number of 1s: that is, if their xor is 0.",
                               list));
    document_.step(sentences(
        {are_sizes ? tr("A move takes from just one pile, so it changes just one of the numbers.")
                   : tr("A move takes from just one pile, and never a multiple of the number that its remainder is "
                        "taken by. So it changes just one of the numbers."),
         are_two
             ? tr("If they were equal, they no longer are.")
             : tr("Some column then gains or loses a single 1. So no move leads from one cold position to another.")}));
    document_.step(are_two ? tr("If they differ, take the difference from the pile whose number is larger. The rules "
                                "always allow that, and it makes them equal.")
                           : sentences({tr("Suppose that the xor is not 0."), highest_digit_words(),
                                        tr("The rules allow the move that takes the difference from that pile.")}));
    write_shrinking();
    if (are_two && are_sizes)
      document_.say(
          tr("This is a copying strategy: once the piles are equal, take from one pile whatever the rival has "
             "just taken from the other."));
    write_outcome();
  }

  void operator()(const Ladder& ladder) const {
    constexpr int kRungsListed = 5;
    std::vector<std::string> rungs;
    for (Number rung = ladder.first; count(rungs) < kRungsListed; rung = rung * ladder.factor + ladder.step)
      rungs.push_back(rung.to_string());
    const Expr rung = variable(Op::Slot, 1, instance_.names[0] == "c" ? "d" : "c");
    const Expr above =
        tidy(make(Op::Add, {make(Op::Multiply, {constant(ladder.factor), rung}), constant(ladder.step)}));
    const std::string early = number_list(ladder.early, Joint::And).text;
    document_.say(sentences({tr("Call the sizes {sizes}, … cold: after each such size {size}, the next is {next}.",
                                joined(rungs, Joint::Commas), formula(rung), formula(above)),
                             early.empty() ? "" : tr("Below those, call {sizes} cold too.", early)}));
    const bool is_bare = ladder.first == 0 && !instance_.misere && !instance_.has_ends();
    document_.step(
        is_bare ? tr("From 0 there is no move.")
                : tr("Up to {first}, work the results out size by size: just the cold ones are lost.", ladder.first));
    document_.step(
        tr("From {next}, no move can take enough to get down to {size}. So no move leads from one cold size "
           "to another.",
           formula(above), formula(rung)));
    document_.step(tr("From any size between {size} and {next}, the rules allow the move to {size}.", formula(rung),
                      formula(above)));
    write_shrinking();
    write_outcome();
  }

  void operator()(const DigitArgument& argument) const {
    switch (argument.kind) {
      case DigitArgument::Kind::LastLargePile: write_last_large_pile(); break;
      case DigitArgument::Kind::ColumnByColumn: write_column_by_column(argument.number); break;
      case DigitArgument::Kind::Partners: write_partners(argument.number); break;
      case DigitArgument::Kind::SamePower: write_same_power(); break;
      case DigitArgument::Kind::LowestPlace: argument.number == 1 ? write_lowest_power() : write_lowest_term(); break;
    }
    write_shrinking();
    write_outcome();
  }

  void operator()(const Cases& /*cases*/) const { unreachable(); }

 private:
  void write_shrinking() const { document_.step(tr("Every move takes something, so the game ends.")); }

  void write_outcome() const {
    document_.say(
        tr("So a starter who is not in a cold position can hand the rival a cold one every time, and wins. A starter "
           "who is in one loses, since the rival can do the same."));
  }

  [[nodiscard]] static std::string why_it_leaves(const RemainderRule& rule) {
    const std::string modulus = formula(rule.modulus);
    const std::string largest = formula(tidy(make(Op::Subtract, {rule.modulus, constant(1)})));
    if (!rule.is_range)
      return tr("No move from a cold size changes it by a multiple of {modulus}, so none leads to another.", modulus);
    return rule.ceiling ? tr("A move adds 1 to {most}, so it cannot lead from one cold size to another.", largest)
                        : tr("A move takes 1 to {most}, so it cannot lead from one cold size to another.", largest);
  }

  [[nodiscard]] static std::string way_back(const RemainderRule& rule, bool is_zero) {
    const std::string largest = formula(tidy(make(Op::Subtract, {rule.modulus, constant(1)})));
    if (rule.ceiling)
      return tr(
          "From any other size, add just enough to reach the next cold size. That is 1 to {most}, which the rules "
          "allow.",
          largest);
    return is_zero
               ? tr("From any other size, take the remainder. That is 1 to {most}, which the rules allow, and it "
                    "leaves a cold size.",
                    largest)
               : tr("From any other size, take just enough to reach the cold size below. That is 1 to {most}, which "
                    "the rules allow.",
                    largest);
  }

  [[nodiscard]] static std::string pairing(const RemainderRule& rule) {
    return rule.is_range ? tr("After the first move this is a pairing strategy: the rival's amount and the answer add "
                              "up to {modulus}.",
                              formula(rule.modulus))
                         : "";
  }

  void write_last_large_pile() const {
    document_.say(tr(
        "Call a pile large if it is above 1. Call a position cold if it has a large pile and the xor of the piles is "
        "0, or if it has no large pile and an odd number of 1s. A move lowers any one pile, by any amount."));
    document_.step(
        tr("From a cold position with no large pile, every move leaves an even number of 1s. Any other cold position "
           "has at least two large piles, since the xor is 0. A move leaves one of them, and changes the xor. So no "
           "move leads from one cold position to another, and there is always a move."));
    document_.step(sentences(
        {tr("Now take a position that is not cold. With no large pile, take a 1; if there is none, the rival has made "
            "the last move. With one large pile, lower it to 0 or 1, so as to leave an odd number of 1s. With two or "
            "more, the xor is not 0."),
         highest_digit_words(), tr("A large pile is still left, so the position is cold.")}));
  }

  void write_column_by_column(int most) const {
    document_.say(tr(
        "Write the piles in binary, one above another. Call a position cold if the number of 1s in every column is a "
        "multiple of {modulus}. A move lowers any 1 to {most} piles, each by any amount.",
        most + 1, most));
    document_.step(tr(
        "Look at the highest column that a move changes. There, 1 to {most} digits go from 1 to 0, and none the other "
        "way. So no move leads from one cold position to another.",
        most));
    document_.step(tr(
        "From any other position, mend the columns from the left. Once a pile has been lowered, its later digits are "
        "free to choose. In each column, count the 1s of the other piles, and let r be the remainder by {modulus}. "
        "If r is 0, make the free digits 0. If at least {modulus} - r piles are free, make that many of their digits "
        "1, and the rest 0. Otherwise make them all 0, and turn r of the other 1s into 0s: at most {most} piles have "
        "then been lowered.",
        most + 1, most));
  }

  void write_partners(int slant) const {
    const std::string difference = slant == 1 ? "k" : fmt::format("{}k", slant);
    document_.say(sentences(
        {tr("Call the pairs of the theorem cold. The k-th pair has the difference {difference}, and both of its "
            "numbers "
            "grow with k. They are the whole parts of k times two irrational numbers whose reciprocals add up to 1. "
            "So, "
            "by Beatty's theorem, each size is in exactly one pair: call the other number its partner.",
            difference),
         slant == 1 ? tr("A move lowers one pile by any amount, or both by the same amount.")
                    : tr("A move lowers one pile by any amount, or both by amounts that differ by less than {slant}.",
                         slant)}));
    document_.step(sentences(
        {tr("A move on one pile leaves the other without its partner."),
         slant == 1 ? tr("A move on both keeps their difference, and no two pairs have the same difference.")
                    : tr("A move on both changes their difference by less than {slant}, and the differences of two "
                         "pairs are at least that far apart.",
                         slant),
         tr("So no move leads from one cold position to another.")}));
    document_.step(sentences(
        {tr("In any other position, look at the smaller pile. If its partner is below the larger pile, lower that pile "
            "to it. Otherwise the piles are closer together than the smaller one is to its partner."),
         slant == 1 ? tr("So the pair with their difference comes earlier, and a move on both piles reaches it.")
                    : tr("So the last pair whose difference is at most theirs comes earlier. Its difference is less "
                         "than {slant} below theirs, and a move on both piles reaches it.",
                         slant)}));
  }

  void write_same_power() const {
    document_.say(tr(
        "The height of a pile is the number of times that 2 divides it. Call a position cold if all three piles have "
        "the same height. A move throws one pile away, and cuts another in two."));
    document_.step(
        tr("Two piles of one height add up to a greater height. So from a cold position, the two new piles cannot both "
           "have the height of the pile that stays, and the new position is not cold."));
    document_.step(
        tr("From any other position, keep a pile of the least height h. Cut a higher pile into 2^h and the rest, which "
           "both have height h, and throw the third away."));
  }

  void write_lowest_power() const {
    const std::string memory = formula(instance_.slot(1));
    document_.say(
        tr("Let p be the largest power of 2 that divides the pile. Call a position cold if the pile is empty, or if "
           "{memory} is below p. A move takes 1 to {memory}, and what it takes becomes the new {memory}.",
           memory));
    document_.step(tr(
        "From a cold position, a move takes some t below p. The new p is the largest power of 2 that divides t, so it "
        "is at most t. The new position is not cold."));
    document_.step(tr("From any other position, take p. What is left is a multiple of 2p, so it is cold."));
  }

  void write_lowest_term() const {
    document_.say(
        tr("Every pile is in just one way a sum of different Fibonacci numbers 1, 2, 3, 5, … with no two neighbours "
           "(Zeckendorf's theorem). Let p be its smallest term. Call a position cold if the pile is empty, or if "
           "{memory} is below p. A move takes 1 to {memory}, and twice what it takes becomes the new {memory}.",
           formula(instance_.slot(1))));
    document_.step(
        tr("From a cold position, a move takes some t below p. The new sum ends with the terms of p - t: let q be the "
           "smallest. Terms from q up with no two neighbours, all below p, fall short of p by at least the Fibonacci "
           "number before q, which is at least half of q. So 2t "
           "is at least q, and the new position is not cold."));
    document_.step(
        tr("From any other position, take p. The next term is not its neighbour, so it is above 2p; or there is none. "
           "Either way the new position is cold."));
  }

  Document& document_;
  const Instance& instance_;
};

}  // namespace

void write_argument(Document& document, const Instance& instance, const Proved<Reasoning>& reasoning) {
  if (instance.has_ends())
    document.say(
        tr("Where the game is over already, its end condition says who has won. All that follows is about the "
           "other starts."));
  std::visit(ArgumentWriter(document, instance), reasoning->form);
}

void write_length_at(Document& document, const Instance& instance, const PlayLength& length, const State& state,
                     int mover) {
  constexpr int kMostHeapsListed = 20;
  const Number moves = moves_from(length, instance, state);
  write_count(document, instance, length);
  std::string sum = grouped(moves);
  if (state.is_heaps() && count(state) > 1 && count(state) <= kMostHeapsListed) {
    std::vector<std::string> counts;
    for (const Number& heap : state.numbers())
      counts.push_back(grouped(moves_from(length, instance, {instance.kind, Fields{heap}})));
    sum = fmt::format("{} = {}", fmt::join(counts, " + "), sum);
  }
  const bool is_odd = mod(moves, 2) == 1;
  const std::string& last = instance.seats[is_odd ? mover : 1 - mover].name;
  document.step(sentences(
      {is_odd ? tr("Here the count is {sum}, which is odd.", sum) : tr("Here the count is {sum}, which is even.", sum),
       instance.misere ? tr("So {player} makes the last move, and loses.", last)
                       : tr("So {player} makes the last move, and wins.", last)}));
}

Expr balance_of(const Instance& instance, const PileValues& values) {
  if (instance.piles == 2)
    return compare(value_of_pile(instance, values, 0), Op::Equal, value_of_pile(instance, values, 1));
  Expr all = value_of_pile(instance, values, 0);
  for (int pile = 1; pile < instance.piles; ++pile) all = make(Op::Xor, {all, value_of_pile(instance, values, pile)});
  return compare(all, Op::Equal, constant(0));
}

}  // namespace lastmove
