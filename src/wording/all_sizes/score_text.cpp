#include "wording/all_sizes/score_text.hpp"

namespace lastmove {
namespace {

constexpr i64 kLongestListOfLeads = 24;

/// The leads along one period, for each mover, if the table shows them all.
void write_period_of_leads(Document& document, const Study& study, Cycle cycle) {
  const Instance& instance = *study.instance;
  const Number last = cycle.preperiod + cycle.period - 1;
  for (int mover = 0; mover < instance.movers() && cycle.period <= kLongestListOfLeads; ++mover) {
    std::vector<std::string> leads;
    for (const Row& row : study.excerpt.rows) {
      const auto& lead = row.cells[mover].verdict.score;
      if (lead && row.state[0] >= cycle.preperiod && row.state[0] <= last) leads.push_back(lead->to_string());
    }
    if (std::ssize(leads) != cycle.period) return;
    const std::string sizes =
        cycle.period == 1 ? grouped(last) : tr("{first} to {last}", grouped(cycle.preperiod), grouped(last));
    document.say(instance.two_alike()
                     ? tr("At {sizes}, the starter's lead is {leads}.", sizes, joined(leads, Joint::Commas))
                     : tr("At {sizes}, with {player} starting, the starter's lead is {leads}.", sizes,
                          instance.seats[mover].name, joined(leads, Joint::Commas)));
  }
}

}  // namespace

void write_leads(Document& document, const Study& study) {
  const Instance& instance = *study.instance;
  if (!study.scores) return document.headline(tr("The table shows who ends with more points, with best play."));
  const auto [cycle, saltus] = (*study.scores)->growth;
  const std::string from = bound_words(*instance.game, cycle.preperiod);
  const std::string period = stones_words(*instance.game, cycle.period);
  if (saltus == 0) {
    document.headline(tr("From {stones} on, the starter's lead repeats every {period}.", from, period));
  } else {
    const int gainer = saltus > 0 ? 0 : instance.rival(0);
    document.headline(trn("From {stones} on, the lead of {player}'s side grows by {count} point for every {period}.",
                          "From {stones} on, the lead of {player}'s side grows by {count} points for every {period}.",
                          std::abs(saltus), from, instance.seats[gainer].name, period));
  }
  write_period_of_leads(document, study, cycle);
  document.say(tr("The lead is the starter's points less the other side's, when both play their best."));
}

std::string how_leads_are_found(const Instance& instance) {
  return sentences({tr("Where there is no move, the lead is 0. Elsewhere, each move is worth its points less the "
                       "rival's lead from what is left, and the lead is the worth of the best move."),
                    instance.has_teams() ? tr("Where a partner moves next, their lead is added instead.") : ""});
}

std::string with_points(const std::string& move, const Number& points) {
  return trn("{move}, for {number} point", "{move}, for {number} points", abs(points), move, grouped(points));
}

std::string why_that_lead(const Instance& instance, const State& state, int mover, const Advice& advice,
                          decltype(move_words)& words_for) {
  const std::string& name = instance.seats[mover].name;
  if (advice.options.empty() && advice.all_listed) return tr("{player} cannot move, so the game is over.", name);
  if (!advice.best) return tr("{player} has a move that keeps this result, but it was not found in time.", name);
  const std::string move = with_points(words_for(instance, state, advice.best->next), advice.best->points);
  return tr("{player} can {move}. With best play after that, {result}. No other move does better.", name, move,
            result_words(instance, advice.best->verdict));
}

}  // namespace lastmove
