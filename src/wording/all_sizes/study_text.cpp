#include "wording/all_sizes/study_text.hpp"

#include <algorithm>
#include <bit>

#include "game/ties.hpp"
#include "queries/all_sizes/solution.hpp"
#include "wording/all_sizes/quotient_text.hpp"
#include "wording/all_sizes/reasons.hpp"
#include "wording/all_sizes/score_text.hpp"
#include "wording/all_sizes/strategy_text.hpp"
#include "wording/all_sizes/value_text.hpp"
#include "wording/phrases/size_words.hpp"
#include "wording/phrases/words.hpp"
#include "wording/proofs/reasoning_text.hpp"
#include "wording/ranges/tables.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostPlaces = 12;
constexpr i64 kLongestSpeltPeriod = 60;

/// The few with the fewest stones, as in "(0, 0), (1, 2), …".
std::string smallest_places(const Instance& instance, std::vector<Position> places, bool are_all) {
  std::ranges::stable_sort(places, {}, [&](const Position& piles) { return stones(instance, piles); });
  std::vector<std::string> words;
  for (const Position& piles : std::span(places).first(std::min(places.size(), kMostPlaces)))
    words.push_back(position_words(instance, as_state(instance, start_state(instance, piles).value())));
  return are_all && places.size() <= kMostPlaces ? joined(words, Joint::And) + "."
                                                 : joined(words, Joint::Commas) + ", …";
}

/// The clause that the answer is built round. `where` names sizes or positions.
std::string starter_loses(const Instance& instance, int mover, const std::string& where) {
  if (instance.two_alike()) return tr("The player who starts loses at {positions}", where);
  const std::string& name = instance.seats[mover].name;
  return instance.is_hostile() ? tr("{player}, starting, can be made to lose at {positions}", name, where)
                               : tr("{player}, starting, loses at {positions}", name, where);
}

/// The same where `where` is such as "no size below 20", which no tie rule changes.
std::string starter_loses_nowhere(const Instance& instance, int mover, const std::string& where) {
  if (instance.two_alike()) return tr_in("at no position", "The player who starts loses at {positions}", where);
  return tr_in("at no position", "{player}, starting, loses at {positions}", instance.seats[mover].name, where);
}

/// The same where `share` is such as "3 of the 20 starts".
std::string starter_loses_share(const Instance& instance, int mover, const std::string& share) {
  if (instance.two_alike()) return tr_in("at so many positions", "The player who starts loses at {positions}", share);
  const std::string& name = instance.seats[mover].name;
  return instance.is_hostile()
             ? tr_in("at so many positions", "{player}, starting, can be made to lose at {positions}", name, share)
             : tr_in("at so many positions", "{player}, starting, loses at {positions}", name, share);
}

class AnswerWriter {
 public:
  AnswerWriter(Document& document, const Study& study)
      : document_(document),
        study_(study),
        instance_(*study.instance),
        excerpt_(study.excerpt),
        period_(period_to_tell(study)) {}

  void write() {
    if (instance_.kind.scores && (study_.is_proved() || study_.has_checked_table)) {
      write_leads(document_, study_);
    } else if (study_.finite) {
      for (int mover = 0; mover < instance_.movers(); ++mover)
        instance_.one_pile() ? finite_sizes(mover) : finite_starts(mover);
    } else if (!study_.is_proved() && !study_.has_checked_table) {
      document_.headline(tr("Unknown."));
    } else if (!instance_.one_pile()) {
      for (int mover = 0; mover < instance_.movers() && !excerpt_.rows.empty(); ++mover) smallest_losses(mover);
    } else if (const std::string result = sure_result(study_, false); !result.empty()) {
      document_.headline(as_far_as_known(study_, result));
    } else {
      sizes();
    }
  }

 private:
  [[nodiscard]] const std::string& name(int seat) const { return instance_.seats[seat].name; }
  [[nodiscard]] bool has_requirements() const { return !instance_.game->requirements.empty(); }
  void lead(std::string text) {
    instance_.two_alike() ? document_.headline(std::move(text)) : document_.say(std::move(text));
  }

  /// Where the mover loses, draws and wins. `never` is said if no size is lost, and `wins` if all the others are won.
  [[nodiscard]] std::string sentence(int mover, const SizeWords& lost, const SizeWords& drawn, const std::string& never,
                                     const std::string& wins) const {
    const std::string losses = lost.text.empty() ? never : starter_loses(instance_, mover, lost.text);
    if (!drawn.text.empty())
      return stopped(tr("{losses}; it is a draw at {sizes}", losses, drawn.text), drawn.trails_off);
    if (lost.is_whole && drawn.is_whole && !lost.text.empty()) return tr("{losses}, and {wins}.", losses, wins);
    return stopped(losses, lost.trails_off);
  }

  [[nodiscard]] std::string never_loses(int mover, bool for_ever) const {
    if (!for_ever)
      return starter_loses_nowhere(instance_, mover, tr("no size below {size}", grouped(excerpt_.listed_to)));
    return instance_.two_alike() ? tr("The player who starts never loses")
                                 : tr("{player}, starting, never loses", name(mover));
  }

  /// True if the losses can be spelt out, so that they are the headline.
  [[nodiscard]] bool is_short() const {
    if (period_ == nullptr) return true;
    const auto [preperiod, period] = period_->cycle;
    return preperiod + period <= excerpt_.listed_to &&
           (period <= kLongestSpeltPeriod || excerpt_.losing[0].size() <= kMostPlaces);
  }

  void sizes() {
    const bool losses_lead = instance_.two_alike() && is_short();
    if (period_ != nullptr && !losses_lead)
      document_.headline(as_far_as_known(study_, repetition_words(*instance_.game, period_->cycle)));
    const std::string wins =
        has_requirements() ? tr("wins at every other size that the rules allow") : tr("wins otherwise");
    for (int mover = 0; mover < std::min(instance_.movers(), count(excerpt_.losing)); ++mover) {
      const SizeWords lost = losing_sizes(study_, mover);
      const std::string text =
          sentence(mover, lost, drawn_sizes(study_, mover), never_loses(mover, lost.is_whole), wins);
      losses_lead ? document_.headline(as_far_as_known(study_, text)) : document_.say(text);
    }
    if (period_ == nullptr) return;
    if (losses_lead && period_->cycle.period > 1) document_.say(repetition_words(*instance_.game, period_->cycle));
    if (instance_.two_players() && !instance_.two_alike()) document_.say(class_words());
  }

  [[nodiscard]] std::string class_words() const {
    const Class game_class = period_->block.game_class();
    if (game_class == Class::Fair) return tr("In the long run, each player has sizes that they win whoever starts.");
    if (game_class == Class::UltimatelyImpartial)
      return tr("In the long run, no size is won by the same player whoever starts.");
    const int owner = std::countr_zero(period_->block.owners);
    return tr("In the long run, {player} wins some sizes whoever starts, and {rival} wins none that way.", name(owner),
              name(1 - owner));
  }

  /// Narrows the words for some sizes to those at which there is a game to play.
  [[nodiscard]] std::string where_live(const std::string& sizes) const {
    if (instance_.has_ends()) return tr("{positions} at which the game is not already over", sizes);
    return has_requirements() ? tr("{positions} that the rules allow", sizes) : sizes;
  }

  void finite_sizes(int mover) {
    const i64 end = (*study_.finite)->largest_piles[0] + 1;
    const bool all_live = (*study_.finite)->movers[mover].starts == end;
    const auto narrowed = [&](const std::string& sizes) { return all_live ? sizes : where_live(sizes); };
    const std::string never =
        starter_loses_nowhere(instance_, mover, narrowed(tr("no size below {size}", grouped(end))));
    const std::string wins = tr("wins at {positions}", narrowed(tr("every other size below {size}", grouped(end))));
    lead(sentence(mover, losing_sizes(study_, mover), drawn_sizes(study_, mover), never, wins));
  }

  void finite_starts(int mover) {
    const auto& [starts, losing, drawn] = (*study_.finite)->movers[mover];
    std::string share = losing.count == 0 ? trn("none of the {count} start", "none of the {count} starts", starts)
                                          : trn("{number} of the {count} start", "{number} of the {count} starts",
                                                starts, grouped(losing.count));
    if (instance_.has_ends()) share = where_live(share);
    lead(losing.count == 0 ? starter_loses_nowhere(instance_, mover, share) + "."
                           : starter_loses_share(instance_, mover, share) + ": " +
                                 smallest_places(instance_, losing.first, losing.is_whole()));
    if (drawn.count > 0)
      document_.say(tr("It is a draw at {number} of them: {positions}", grouped(drawn.count),
                       smallest_places(instance_, drawn.first, drawn.is_whole())));
    if (mover + 1 == instance_.movers() && losing.count > i64{kMostPlaces})
      document_.tip(losing.is_whole() ? tr("--json lists them all.") : tr("`find --where loss` lists them all."));
  }

  void smallest_losses(int mover) {
    std::vector<Position> losing;
    for (const Row& row : excerpt_.rows) {
      if (row.cells[mover].verdict.outcome(mover) == Outcome::Loss)
        losing.emplace_back(row.state.begin(), row.state.begin() + instance_.piles);
    }
    if (!losing.empty())
      return document_.say(starter_loses(instance_, mover, smallest_places(instance_, losing, false)));
    document_.say(instance_.two_alike() ? tr("The player who starts loses none of the smallest positions.")
                                        : tr("{player}, starting, loses none of the smallest positions.", name(mover)));
  }

  Document& document_;
  const Study& study_;
  const Instance& instance_;
  const Excerpt& excerpt_;
  const Period* period_;
};

void write_status(Document& document, const Study& study, std::optional<Stop> stop, bool is_unfinished) {
  const bool one_pile = study.instance->one_pile();
  const std::string last = grouped(study.solved_to.value_or(0));
  if (study.is_proved()) {
    document.say(study.finite ? tr("Proved: every start of this game was solved.") : tr("Proved for every pile size."));
    if (!study.is_replayed)
      document.say(tr("The table is too large to be checked a second time, so this rests on the solver that made it."));
  } else if (study.has_checked_table) {
    document.say(sentences({one_pile ? tr("Checked for every size up to {size}, and not proved beyond.", last)
                                     : tr("Checked for all piles up to {size}, and not proved beyond.", last),
                            one_pile && study.best_period() == nullptr && !study.instance->kind.scores
                                ? tr("No repeating pattern was found.")
                                : ""}));
    if (stop && study.cut_by && !study.instance->kind.scores)
      document.say(tr("Rules like these have a proof, but a limit kept it out of reach."));
  } else {
    document.say(study.solved_to ? tr("No period was proved, after solving every size up to {size}.", last)
                                 : tr("Too few positions were decided to say more."));
  }
  if (stop) write_stop(document, *stop);
  if (stop >= Stop::Memory && study.solved_to && study.instance->kind.splits && as_octal(*study.instance))
    document.tip(study.is_saved
                     ? tr("The values are saved. The same command goes on from where it stopped.")
                     : tr("With --save FILE, a run goes on from where the last one with that file stopped."));
  if (!is_unfinished) return;
  document.say(tr("The search for a proof was kept short, and is not finished."));
  document.tip(tr("To go on with it, raise the time, as in --time 120."));
}

/// Whoever writes `take 1, 2` has one pile in mind, and whoever writes `octal 0.33` has sums.
bool is_written_as_a_code(const Game& game) {
  return std::ranges::any_of(game.moves, [](const MoveRule& rule) { return !rule.octal.empty(); });
}

}  // namespace

std::string stopped(const std::string& sentence, bool trails_off) { return trails_off ? sentence : sentence + "."; }

std::string as_far_as_known(const Study& study, const std::string& sentence) {
  return study.is_proved() ? sentence : tr("As far as checked: {sentence}", sentence);
}

const Period* period_to_tell(const Study& study) { return study.finite ? nullptr : study.best_period(); }

void write_study(Document& document, const Study& study, const Explanation& explanation, const Solution& solution) {
  const std::optional<Proved<Theorem>>& values = solution.working->values;
  write_answer_of(document, study);
  write_status(document, study, solution.stopped_by, solution.unfinished);
  write_grundy_values(document, study, values);
  if (!study.excerpt.rows.empty()) {
    write_excerpt(document, study);
    write_strategy(document, study);
  }
  if (explanation.reasoning) {
    document.section(Topic::Proof);
    write_argument(document, *study.instance, *explanation.reasoning);
  } else if (study.finite || study.argument) {
    document.section(study.finite ? Topic::Why : Topic::WhyForEver);
    write_steps_of(document, study, explanation.is_full);
  }
  const bool needs_quotient = study.quotient && study.instance->kind.splits;
  if (needs_quotient) write_quotient(document, *study.quotient, solution.working->is_full);
  if (study.is_proved()) write_conclusion(document, study);
  if (study.quotient && !needs_quotient && (solution.working->is_full || is_written_as_a_code(*study.instance->game)))
    write_quotient(document, *study.quotient, solution.working->is_full);
}

std::string sure_result(const Study& study, bool concludes) {
  const Instance& instance = *study.instance;
  const Period* period = period_to_tell(study);
  if (period == nullptr || period->block.losers == 0) return {};
  const RepeatingBlock& block = period->block;
  const int loser = std::countr_zero(block.losers);
  if (block.losers != instance.side(loser) || (block.survivors & block.losers) != 0) return {};
  const std::string result = instance.two_sides() ? victory_words(instance, instance.rival(loser))
                                                  : tr("{player} loses", instance.seats[loser].name);
  const std::string from = bound_words(*instance.game, period->cycle.preperiod);
  if (period->cycle.preperiod == 0)
    return instance.has_teams() ? tr("At every size, whoever starts, {result}.", result)
                                : tr("{result}, whoever starts, at every size.", result);
  return concludes ? tr("So, from {stones} on, {result}, whoever starts.", from, result)
                   : tr("From {stones} on, {result}, whoever starts.", from, result);
}

void write_answer_of(Document& document, const Study& study) { AnswerWriter(document, study).write(); }

void write_conclusion(Document& document, const Study& study) {
  const Instance& instance = *study.instance;
  if (const std::string result = sure_result(study, true); !result.empty()) return document.headline(result);
  if (!instance.one_pile() || !instance.two_players() || instance.kind.scores || study.excerpt.losing.empty()) return;
  const SizeWords lost = losing_sizes(study, 0);
  const SizeWords drawn = drawn_sizes(study, 0);
  if (lost.text.empty() || !lost.is_whole || !drawn.text.empty() || !drawn.is_whole) return;
  const std::string& first = instance.seats[0].name;
  document.headline(study.finite && instance.has_ends()
                        ? tr("So, with {first} starting, {second} wins at {sizes}; wherever else there is a game to "
                             "play, {first} does.",
                             first, instance.seats[1].name, lost.text)
                        : tr("So, with {first} starting, {second} wins at {sizes}; otherwise {first} does.", first,
                             instance.seats[1].name, lost.text));
}

void write_grundy_values(Document& document, const Study& study, const std::optional<Proved<Theorem>>& values) {
  if (values) write_values_briefly(document, **values);
  if (!study.grundy && !study.seen_grundy) return;
  const auto& [cycle, saltus] = study.grundy ? (*study.grundy)->growth : study.seen_grundy->fact.growth;
  const std::string from = grouped(cycle.preperiod);
  const std::string status =
      study.grundy ? tr("proved") : tr("checked up to {size}", grouped(study.seen_grundy->up_to));
  const std::string period = stones_words(*study.instance->game, cycle.period);
  document.say(saltus == 0
                   ? tr("Grundy values repeat every {period}, from {first} on ({status}).", period, from, status)
                   : tr("Grundy values grow by {saltus} every {period}, from {first} on ({status}).", saltus, period,
                        from, status));
}

void write_excerpt(Document& document, const Study& study) {
  if (study.instance->piles <= 2) document.section(Topic::Table);
  write_table_of(document, study);
}

void write_table_of(Document& document, const Study& study) {
  const Instance& instance = *study.instance;
  const std::vector<Row>& rows = study.excerpt.rows;
  if (instance.piles > 2)
    return document.tip(tr("The `table` command lists any range, and `find --where loss` picks out the losses."));
  if (instance.piles == 2) {
    document.say(legend(rows));
    return write_grids(document, rows, instance.names);
  }
  const Period* period = instance.kind.scores ? nullptr : period_to_tell(study);
  const i64 settles =
      study.scores ? (*study.scores)->growth.cycle.preperiod : (period != nullptr ? period->cycle.preperiod : 0);
  std::vector<i64> bars;
  if (settles > 0 && rows.back().state[0] >= settles)
    bars.push_back(
        std::ranges::find_if(rows, [&](const Row& row) { return row.state[0] >= settles; })->state[0].small());
  document.say(sentences({legend(rows), bars.empty() ? "" : tr("The pattern starts at │.")}));
  std::vector<Show> show{Show::Outcome};
  if (instance.kind.scores) show.push_back(Show::Score);
  if (instance.kind.splits && adds_by_xor(instance)) {
    show.push_back(Show::Grundy);
  } else if (instance.start.empty() && instance.has_written_moves()) {
    show.push_back(Show::Move);
  }
  if (study.argument && std::holds_alternative<AllBut>(*study.argument)) show.push_back(Show::Grundy);
  write_strip(document, rows, instance.names[0], show, bars);
  if (instance.kind.many_heaps && instance.start.empty())
    document.say(sentences({tr("Each start in this table is one heap."), start_hint()}));
}

std::string start_hint() { return tr("For other starts, add a line like `start n, n + 1` or `start n of 1`."); }

}  // namespace lastmove
