#include "wording/study_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "wording/reasons.hpp"
#include "wording/size_words.hpp"
#include "wording/tables.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostPlaces = 12;
constexpr i64 kLongestSpeltPeriod = 60;

/// The few with the fewest stones, as in "(0, 0), (1, 2), …".
std::string smallest_places(const Instance& instance, std::vector<Position> places, bool are_all) {
  std::ranges::stable_sort(places, {},
                           [](const Position& piles) { return std::accumulate(piles.begin(), piles.end(), Number()); });
  std::vector<std::string> words;
  for (const Position& piles : std::span(places).first(std::min(places.size(), kMostPlaces)))
    words.push_back(position_words(instance, start_state(instance, piles).value()));
  return are_all && places.size() <= kMostPlaces ? joined(words, "and") + "."
                                                 : fmt::format("{}, …", fmt::join(words, ", "));
}

class StudyWriter {
 public:
  StudyWriter(Document& document, const Study& study)
      : document_(document),
        study_(study),
        instance_(*study.instance),
        excerpt_(study.excerpt),
        alike_(instance_.players() == 2 && instance_.impartial),
        period_(study.finite ? nullptr : study.best_period()),
        seems_(study.is_proved() ? "" : "As far as checked: ") {}

  void answer() {
    if (study_.finite) {
      for (int mover = 0; mover < movers(); ++mover) instance_.piles == 1 ? finite_sizes(mover) : finite_starts(mover);
    } else if (!study_.is_proved() && !study_.has_checked_table) {
      document_.headline("Unknown.");
    } else if (instance_.piles > 1) {
      for (int mover = 0; mover < movers() && !excerpt_.rows.empty(); ++mover) smallest_losses(mover);
    } else if (!sure_loser()) {
      sizes();
    }
  }

  void status(std::optional<Stop> stop) {
    const std::string range = fmt::format("{} up to {}", instance_.piles == 1 ? "every size" : "all piles",
                                          grouped(study_.solved_to.value_or(0)));
    if (study_.is_proved()) {
      document_.say(study_.finite ? "Proved: every start of this game was solved." : "Proved for every pile size.");
    } else if (study_.has_checked_table) {
      document_.say(fmt::format("Checked for {}, and not proved beyond.{}", range,
                                instance_.piles == 1 && period_ == nullptr ? " No repeating pattern was found." : ""));
      if (stop) document_.say("Rules like these have a proof, but a limit kept it out of reach.");
    } else {
      document_.say(study_.solved_to ? fmt::format("No period was proved, after solving {}.", range)
                                     : "Too few positions were decided to say more.");
    }
    if (stop) write_stop(document_, *stop);
  }

  void strategy() {
    document_.section("How to win");
    if (instance_.splits) {
      document_.say(
          "Write the Grundy values of the heaps in binary, and add them without carrying (xor). Always leave heaps "
          "whose total is 0.");
    } else if (instance_.players() != 2) {
      write_how_to_avoid_losing(document_);
    } else if (instance_.fields > instance_.piles) {
      document_.say(
          "Always leave a position that your rival loses. That depends on the memory too: the table shows only how to "
          "start.");
      document_.say(std::string(kMakeProgress));
    } else if (instance_.piles > 1) {
      document_.say("Always move to a position that your rival loses. " + std::string(kMakeProgress));
    } else {
      one_pile_strategy();
    }
    write_tip_on_moves(document_);
  }

 private:
  static constexpr std::string_view kMakeProgress =
      "Where play could go on for ever, pick the move that ends the game soonest.";

  [[nodiscard]] const std::string& name(int seat) const { return instance_.seats[seat].name; }
  [[nodiscard]] int movers() const { return alike_ ? 1 : instance_.players(); }
  [[nodiscard]] std::string starter(int mover) const {
    return alike_ ? "The player who starts" : name(mover) + ", starting,";
  }
  [[nodiscard]] std::string_view loses() const {
    return instance_.players() != 2 && instance_.ties == Ties::Hostile ? "can be made to lose" : "loses";
  }
  [[nodiscard]] std::string_view allowed() const {
    return instance_.game->requirements.empty() ? "" : " that the rules allow";
  }
  void lead(std::string text) { alike_ ? document_.headline(std::move(text)) : document_.say(std::move(text)); }

  [[nodiscard]] std::string settled() const {
    const i64 preperiod = period_->cycle.preperiod;
    return preperiod > 0 ? fmt::format("From {} on, ", counted(preperiod, "stone")) : "";
  }
  [[nodiscard]] std::string repetition() const {
    return fmt::format("{}he results repeat every {}.", settled().empty() ? "T" : settled() + "t",
                       counted(period_->cycle.period, "stone"));
  }

  /// Says so if one player comes to lose every time.
  bool sure_loser() {
    if (period_ == nullptr) return false;
    const RepeatingBlock& block = period_->block;
    if (!std::has_single_bit(block.losers) || (block.survivors & block.losers) != 0) return false;
    const int loser = std::countr_zero(block.losers);
    const std::string fate = instance_.players() == 2 ? name(1 - loser) + " wins" : name(loser) + " loses";
    document_.headline(
        fmt::format("{}{}{}, whoever starts{}.", seems_, settled(), fate, settled().empty() ? ", at every size" : ""));
    return true;
  }

  /// `others` names the sizes at which the mover then wins.
  [[nodiscard]] std::string sentence(int mover, const SizeWords& lost, const SizeWords& drawn, const std::string& none,
                                     const std::string& others) const {
    std::string text =
        fmt::format("{} {}", starter(mover), lost.text.empty() ? none : fmt::format("{} at {}", loses(), lost.text));
    if (!drawn.text.empty())
      return fmt::format("{}; it is a draw at {}{}", text, drawn.text, drawn.trails_off ? "" : ".");
    if (lost.trails_off) return text;
    return lost.is_whole && drawn.is_whole && !lost.text.empty() ? fmt::format("{}, and wins {}.", text, others)
                                                                 : text + ".";
  }

  void sizes() {
    const bool is_short = period_ == nullptr ||
                          (period_->cycle.preperiod + period_->cycle.period <= excerpt_.listed_to &&
                           (period_->cycle.period <= kLongestSpeltPeriod || excerpt_.losing[0].size() <= kMostPlaces));
    if (period_ != nullptr && (!is_short || !alike_)) document_.headline(seems_ + repetition());
    for (int mover = 0; mover < std::min(movers(), count(excerpt_.losing)); ++mover) {
      const SizeWords lost = losing_sizes(study_, mover);
      const std::string none = lost.is_whole ? "never loses" : "loses at no size below " + grouped(excerpt_.listed_to);
      const std::string others = allowed().empty() ? "otherwise" : "at every other size that the rules allow";
      const std::string text = sentence(mover, lost, drawn_sizes(study_, mover), none, others);
      alike_&& is_short ? document_.headline(seems_ + text) : document_.say(text);
    }
    if (period_ == nullptr) return;
    if (alike_ && is_short && period_->cycle.period > 1) document_.say(repetition());
    if (instance_.players() == 2 && !alike_) document_.say(class_words());
  }

  [[nodiscard]] std::string class_words() const {
    const Class game_class = period_->block.game_class();
    if (game_class == Class::Fair) return "In the long run, each player has sizes that they win whoever starts.";
    if (game_class == Class::UltimatelyImpartial)
      return "In the long run, no size is won by the same player whoever starts.";
    const int owner = std::countr_zero(period_->block.owners);
    return fmt::format("In the long run, {} wins some sizes whoever starts, and {} wins none that way.", name(owner),
                       name(1 - owner));
  }

  void finite_sizes(int mover) {
    const auto& [starts, losing, drawn] = (*study_.finite)->movers[mover];
    const std::string below = grouped((*study_.finite)->largest_piles[0] + 1);
    const std::string live = instance_.has_ends() ? " at which the game is not already over" : std::string(allowed());
    const bool all_live = starts == (*study_.finite)->largest_piles[0] + 1;
    const std::string range = fmt::format("size below {}{}", below, all_live ? "" : live);
    lead(sentence(mover, size_words(losing), size_words(drawn), "loses at no " + range, "at every other " + range));
  }

  void finite_starts(int mover) {
    const auto& [starts, losing, drawn] = (*study_.finite)->movers[mover];
    const std::string all =
        counted(starts, "start") + (instance_.has_ends() ? " at which the game is not already over" : "");
    lead(losing.count == 0 ? fmt::format("{} loses at none of the {}.", starter(mover), all)
                           : fmt::format("{} {} at {} of the {}: {}", starter(mover), loses(), grouped(losing.count),
                                         all, smallest_places(instance_, losing.first, losing.is_whole())));
    if (drawn.count > 0)
      document_.say(fmt::format("It is a draw at {} of them: {}", grouped(drawn.count),
                                smallest_places(instance_, drawn.first, drawn.is_whole())));
    if (mover + 1 == movers() && losing.count > i64{kMostPlaces})
      document_.tip(losing.is_whole() ? "--json lists them all." : "`find --where loss` lists them all.");
  }

  void smallest_losses(int mover) {
    std::vector<Position> losing;
    for (const Row& row : excerpt_.rows) {
      if (row.cells[mover].verdict.outcome(mover) == Outcome::Loss)
        losing.emplace_back(row.state.begin(), row.state.begin() + instance_.piles);
    }
    document_.say(losing.empty()
                      ? starter(mover) + " loses none of the smallest positions."
                      : fmt::format("{} {} at {}", starter(mover), loses(), smallest_places(instance_, losing, false)));
  }

  void one_pile_strategy() {
    for (int mover = 0; mover < std::min(movers(), count(excerpt_.losing)); ++mover) {
      const int rival = alike_ ? 0 : 1 - mover;
      const SizeWords targets =
          study_.finite ? size_words((*study_.finite)->movers[rival].losing) : losing_sizes(study_, rival);
      const std::string who =
          alike_ ? "Always leave your rival" : fmt::format("{} wins by leaving {}", name(mover), name(rival));
      if (!targets.text.empty())
        document_.say(fmt::format("{}{} a losing size: {}{}", period_ != nullptr ? seems_ : "", who, targets.text,
                                  targets.trails_off ? "" : "."));
    }
    if (std::ranges::any_of(instance_.game->ends, &EndRule::wins)) document_.say("When a move wins at once, play it.");
    if (!only_moves_one_way(instance_, false) && !(study_.finite && only_moves_one_way(instance_, true)))
      document_.say(std::string(kMakeProgress));
    const auto has_a_win = [](const Row& row) {
      return row.cells[0].verdict.outcome(0) == Outcome::Win || row.cells[1].verdict.outcome(1) == Outcome::Win;
    };
    const auto is_known = [](const Row& row) { return row.cells[0].verdict.known && row.cells[1].verdict.known; };
    if (std::ranges::any_of(excerpt_.rows, has_a_win)) {
      document_.say("Where there is a winning move, the table gives one.");
    } else if (std::ranges::all_of(excerpt_.rows, is_known)) {
      document_.say("The player who starts cannot force a win from any size in the table.");
    }
  }

  Document& document_;
  const Study& study_;
  const Instance& instance_;
  const Excerpt& excerpt_;
  bool alike_;  // two players with the same moves
  const Period* period_;
  std::string seems_;
};

}  // namespace

void write_study(Document& document, const Study& study, std::optional<Stop> stop) {
  StudyWriter writer(document, study);
  writer.answer();
  writer.status(stop);
  write_grundy_pattern(document, study);
  if (!study.excerpt.rows.empty()) {
    write_excerpt(document, study);
    writer.strategy();
  }
  write_reason(document, study);
}

void write_grundy_pattern(Document& document, const Study& study) {
  if (!study.grundy && !study.seen_grundy) return;
  const auto& [cycle, saltus] = study.grundy ? (*study.grundy)->growth : study.seen_grundy->fact.growth;
  document.say(fmt::format("Grundy values {} every {}, from {} on ({}).",
                           saltus == 0 ? "repeat" : fmt::format("grow by {}", saltus),
                           cycle.period == 1 ? "stone" : counted(cycle.period, "stone"), grouped(cycle.preperiod),
                           study.grundy ? "proved" : "checked up to " + grouped(study.seen_grundy->up_to)));
}

void write_excerpt(Document& document, const Study& study) {
  const Instance& instance = *study.instance;
  const std::vector<Row>& rows = study.excerpt.rows;
  if (instance.piles > 2)
    return document.tip("The `table` command lists any range, and `find --where loss` picks out the losses.");
  document.section("Table");
  if (instance.piles == 2) {
    document.say(legend(rows));
    return write_grids(document, rows, instance.names);
  }
  const Period* period = study.finite ? nullptr : study.best_period();
  std::vector<i64> bars;
  if (period != nullptr && period->cycle.preperiod > 0 && rows.back().state[0] >= period->cycle.preperiod) {
    const auto next =
        std::ranges::find_if(rows, [&](const Row& row) { return row.state[0] >= period->cycle.preperiod; });
    bars.push_back(next->state[0].small());
  }
  document.say(legend(rows) + (bars.empty() ? "" : " The pattern starts at │."));
  std::vector<Show> show{Show::Outcome, instance.splits ? Show::Grundy : Show::Move};
  if (study.argument && std::holds_alternative<AllBut>(*study.argument)) show.push_back(Show::Grundy);
  write_strip(document, rows, instance.names[0], show, bars);
}

void write_how_to_avoid_losing(Document& document) {
  document.say(
      "Choose a move after which you are not named as the loser, with the next player to start. Where every move "
      "loses, it makes no difference.");
}

void write_tip_on_moves(Document& document) { document.tip("For the best move from any one position, add --at."); }

}  // namespace lastmove
