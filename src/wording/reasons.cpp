#include "wording/reasons.hpp"

#include <fmt/core.h>

#include "wording/words.hpp"

namespace lastmove {
namespace {

using Steps = std::vector<std::string>;

std::string how_cells_are_filled(const Instance& instance) {
  if (instance.players() != 2)
    return "Each cell follows from the cells that its moves lead to, in the next player's row, by the rules above.";
  std::string text = instance.has_ends() ? "Where an end condition applies, it says who has won. Elsewhere, a position "
                                           "is a win if some move leaves the rival a loss."
                                         : "A position is a win if some move leaves the rival a loss.";
  text += instance.misere ? " It is also a win if there is no move. It is a loss if there are moves, and every one "
                            "leaves the rival a win."
                          : " It is a loss if every move leaves the rival a win.";
  const bool always_ends = instance.fields == 1 && only_moves_one_way(instance, false);
  return always_ends ? text : text + " If this never decides it, it is a draw.";
}

std::string columns(i64 first, i64 length) {
  return length == 1 ? "column " + grouped(first)
                     : fmt::format("columns {} to {}", grouped(first), grouped(first + length - 1));
}

Steps steps_of(const EqualWindows& work, const Study& study) {
  const Instance& instance = *study.instance;
  const i64 window = std::max<i64>(work.reach, 1);
  const auto [first, shift] = work.windows;
  Steps steps{how_cells_are_filled(instance)};
  if (instance.fields > 1)
    steps.emplace_back("Think of each column as holding the result for every value that the memory can take.");
  for (const auto& [from, end, period] : work.skipped) {
    steps.push_back(
        fmt::format("From {} to {} the rules keep to one pattern. By the argument below, the results there repeat "
                    "every {}, so that part of the table need not be written out.",
                    grouped(from), grouped(end - 1), counted(period, "stone")));
  }
  const bool plain_rules = !work.threshold || (work.modulus == 1 && work.threshold == 0);
  if (!plain_rules) {
    steps.push_back(fmt::format(
        "From {} on, the same moves are allowed at {}.", counted(*work.threshold, "stone"),
        work.modulus == 1 ? "every size" : fmt::format("any two sizes that differ by a multiple of {}", work.modulus)));
  }
  const std::string before = window == 1 ? "column" : grouped(window) + " columns";
  steps.push_back(fmt::format(
      "A move {}takes at most {}. So a column of the table depends only on the {} before it{}.",
      plain_rules ? "" : "there ", counted(work.reach, "stone"), before,
      work.modulus == 1 ? "" : fmt::format(", and on its size's remainder when divided by {}", work.modulus)));
  steps.push_back(fmt::format("In the table, the results in {} are the same as in {}.", columns(first + shift, window),
                              columns(first, window)));
  steps.push_back(fmt::format(
      "So column {} is the same as column {}, since each is worked out from the same results. Then column {} is "
      "the same as column {}, and so on for ever.",
      grouped(first + shift + window), grouped(first + window), grouped(first + shift + window + 1),
      grouped(first + window + 1)));
  if ((*study.period)->cycle != work.windows)
    steps.emplace_back("The answer is the shortest way to describe the results that repeat like this.");
  return steps;
}

Steps steps_of(const GuySmith& work, const Study& study) {
  const Cycle& cycle = (*study.grundy)->growth.cycle;
  const i64 start = std::max<i64>(cycle.preperiod, 1);
  const i64 end = 2 * start + cycle.period + work.most_taken;
  return {
      "The Grundy value of a heap is the least number that is not the value of a position one move ahead. Several "
      "heaps have the xor of their values, and the starter loses exactly when that is 0 (Sprague and Grundy).",
      fmt::format(
          "Working them out shows that a heap of n + {} has the same value as a heap of n, for every n from {} to {}.",
          grouped(cycle.period), grouped(start), grouped(end - 1)),
      fmt::format("Take any larger n. A move takes at most {} and leaves at most two heaps, so the bigger heap left "
                  "from n + {} "
                  "has at least {} stones. Making it {} smaller keeps its value and gives a move from n. This works "
                  "the other way too.",
                  counted(work.most_taken, "stone"), grouped(cycle.period), grouped(start + cycle.period),
                  grouped(cycle.period)),
      "So both heaps have moves to the same values, and have the same value themselves. Size by size, this goes on for "
      "ever (the theorem of Guy and Smith)."};
}

Steps steps_of(const AllBut& work, const Study& study) {
  const Growth& grundy = (*study.grundy)->growth;
  if (work.last_excluded == 0) {
    return {"From any pile that is not empty, take every stone. Your rival cannot move.",
            "A pile of n can move to each smaller pile, so its Grundy value, the least value that it cannot move to, "
            "is n."};
  }
  return {fmt::format("Any amount above {0} may be taken. So from a pile of more than {0}, take every stone, and your "
                      "rival cannot move.",
                      work.last_excluded),
          "The table settles the smaller piles. " + how_cells_are_filled(*study.instance),
          fmt::format("The next Grundy value depends only on the last {} values, and on which values came before "
                      "those. Measured from the "
                      "least value that is missing among the earlier ones, these come back, so the values go on "
                      "growing by {} every {}.",
                      work.last_excluded, grundy.saltus, counted(grundy.cycle.period, "stone"))};
}

Steps steps_of(const FiniteGame& game, const Study& study) {
  return {fmt::format("No game goes on with more than {} in a pile, so there are only finitely many starts to look at.",
                      counted(std::ranges::max(game.largest_piles), "stone")),
          "All of them were worked out backwards from the end. " + how_cells_are_filled(*study.instance)};
}

}  // namespace

void write_reason(Document& document, const Study& study) {
  if (!study.finite && !study.argument) return;
  Steps steps = study.finite
                    ? steps_of(**study.finite, study)
                    : std::visit([&](const auto& argument) { return steps_of(argument, study); }, *study.argument);
  document.section(study.finite ? "Why" : "Why it goes on for ever");
  for (std::string& step : steps) document.step(std::move(step));
}

}  // namespace lastmove
