// The text of `solve`: the answer first, then the table, the strategy and the reason.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "present/answers.hpp"
#include "present/reasons.hpp"
#include "present/tables.hpp"
#include "present/theorem_text.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kAvoidLosing =
    "Choose a move after which someone else is named as the loser, with the next player to start. Where every move "
    "loses, it makes no difference.";
constexpr std::string_view kAskAt = "For the best move from any one position, add --at.";

class Writer {
 public:
  explicit Writer(const Solution& solution)
      : solution_(solution),
        work_(*solution.working),
        instance_(*work_.instance),
        document_(read_back(*instance_.game, instance_.bindings)),
        alike_(instance_.players() == 2 && instance_.impartial),
        cycle_(work_.reason == Reason::Finite ? std::nullopt : work_.cycle) {}

  Document write() {
    document_.section("Answer");
    if (solution_.proof) return with_theorem(*solution_.proof->working);
    if (work_.status == Status::Unknown) {
      document_.headline("Unknown.");
    } else {
      instance_.piles == 1 ? one_pile_answer() : many_pile_answer();
    }
    status();
    grundy();
    if (!work_.rows.empty()) {
      table();
      strategy();
    }
    write_reason(document_, work_);
    return std::move(document_);
  }

 private:
  Document with_theorem(const ProofWorking& proof) {
    write_theorem(document_, proof);
    grundy();
    if (!work_.rows.empty() && instance_.piles <= 2) table();
    document_.section("How to win");
    if (instance_.players() == 2) {
      document_.say(proof.attempt.theorem->rank.every_move_lowers
                        ? "Always leave your rival a losing position. Step 2 of the proof gives the move in each case."
                        : "Always leave your rival a losing position, by a move from step 2 of the proof. Other moves "
                          "might let the game go on for ever.");
    } else {
      document_.say(std::string(kAvoidLosing));
    }
    document_.tip(std::string(kAskAt));
    write_proof(document_, proof);
    return std::move(document_);
  }

  [[nodiscard]] const std::string& name(int seat) const { return instance_.seats[seat].name; }
  [[nodiscard]] int movers() const { return alike_ ? 1 : instance_.players(); }
  [[nodiscard]] std::string starter(int mover) const {
    return alike_ ? "the player who starts" : name(mover) + ", starting,";
  }
  static std::string capital(std::string text) {
    if (text.starts_with("the ") || text.starts_with("a ")) text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
  }

  /// The sizes of one mover's list, in words: "0, 3, 6 or any size from 12 on". Empty if there are too many to say.
  [[nodiscard]] std::string sizes(const std::vector<i64>& all) const {
    if (!cycle_) {
      const bool complete = work_.reason == Reason::Finite && work_.listed_to >= work_.threshold;
      std::vector<i64> live;
      std::ranges::copy_if(all, std::back_inserter(live), [&](i64 n) { return !complete || n < work_.threshold; });
      if (live.empty()) return complete ? "" : fmt::format("no size below {}", grouped(work_.listed_to));
      const std::string text = number_list(live, complete ? "or" : "", complete ? 60 : 24);
      return complete || text.ends_with("…") ? text : fmt::format("{} (below {})", text, grouped(work_.listed_to));
    }
    const auto [preperiod, period] = *cycle_;
    if (preperiod + period > work_.listed_to) {
      const std::string text = all.empty() ? "no size below " + grouped(work_.listed_to) : number_list(all, "");
      return all.empty() || text.ends_with("…") ? text : text + ", …";
    }
    std::vector<i64> early;
    std::vector<i64> remainders;
    for (const i64 n : all) {
      if (n < preperiod) early.push_back(n);
      if (n >= preperiod && n < preperiod + period) remainders.push_back(n % period);
    }
    std::ranges::sort(remainders);
    if (remainders.empty()) return number_list(early, "or", 60);
    const std::string from = preperiod > 0 ? fmt::format(" from {} on", grouped(preperiod)) : "";
    std::string late = fmt::format("any size{} that leaves remainder {} when divided by {}", from,
                                   number_list(remainders, "or", 60), period);
    if (remainders == std::vector<i64>{0})
      late = fmt::format("any multiple of {}{}", grouped(period),
                         preperiod > 0 ? fmt::format(" from {} on", grouped(reduce(0, preperiod, period))) : "");
    if (period == 2 && remainders.size() == 1)
      late = fmt::format("any {} size{}", remainders[0] == 0 ? "even" : "odd", from);
    if (std::ssize(remainders) == period) late = "any size" + from;
    return early.empty() ? late : fmt::format("{}, or {}", number_list(early, "", 60), late);
  }

  void one_pile_answer() {
    const RepeatingBlock& block = work_.block;
    const std::string from =
        cycle_ && cycle_->preperiod > 0 ? fmt::format("From {} on, ", counted(cycle_->preperiod, "stone")) : "";
    const std::string seems = work_.status == Status::Checked ? "As far as checked: " : "";
    const bool has_draws = std::ranges::any_of(work_.drawn, [](const auto& list) { return !list.empty(); });
    if (cycle_ && std::has_single_bit(block.losers) && (block.survivors & block.losers) == 0) {
      const int loser = std::countr_zero(block.losers);
      const std::string fate = instance_.players() == 2 ? name(1 - loser) + " wins" : name(loser) + " loses";
      document_.headline(
          fmt::format("{}{}{}, whoever starts{}.", seems, from, fate, from.empty() ? ", at every size" : ""));
      return;
    }
    const bool short_enough = !cycle_ || (cycle_->preperiod + cycle_->period <= work_.listed_to &&
                                          (cycle_->period <= 60 || work_.losing[0].size() <= 12));
    if (cycle_ && (!short_enough || !alike_)) {
      document_.headline(fmt::format("{}{}{}he results repeat every {}.", seems, from, from.empty() ? "T" : "t",
                                     counted(cycle_->period, "stone")));
    }
    for (int mover = 0; mover < std::min(movers(), count(work_.losing)); ++mover) {
      const std::string losing = sizes(work_.losing[mover]);
      std::string text = losing.empty() ? capital(starter(mover)) + " never loses"
                                        : fmt::format("{} loses at {}", capital(starter(mover)), losing);
      if (!work_.drawn[mover].empty()) text += fmt::format("; it is a draw at {}", sizes(work_.drawn[mover]));
      if (!text.ends_with("…"))
        text += (short_enough && (cycle_ || work_.reason == Reason::Finite) && !has_draws && !losing.empty())
                    ? (cycle_ ? ", and wins otherwise."
                              : fmt::format(", and wins at every other size below {}.", grouped(work_.threshold)))
                    : ".";
      alike_&& short_enough ? document_.headline(seems + text) : document_.say(text);
    }
    if (cycle_ && alike_ && short_enough && cycle_->period > 1) {
      document_.say(fmt::format("{}{}he results repeat every {}.", from, from.empty() ? "T" : "t",
                                counted(cycle_->period, "stone")));
    }
    if (cycle_ && instance_.players() == 2 && !alike_) document_.say(class_words());
  }

  [[nodiscard]] std::string class_words() const {
    switch (work_.block.game_class()) {
      case Class::Fair: return "In the long run, each player has sizes that they win whoever starts.";
      case Class::UltimatelyImpartial: return "In the long run, no size is won by the same player whoever starts.";
      default: {
        const int owner = std::countr_zero(work_.block.owners);
        return fmt::format("In the long run, {} wins some sizes whoever starts, and {} wins none that way.",
                           name(owner), name(1 - owner));
      }
    }
  }

  void many_pile_answer() {
    for (int mover = 0; mover < movers() && !work_.rows.empty(); ++mover) {
      std::vector<const Row*> losing;
      for (const Row& row : work_.rows) {
        if (row.cells[mover].verdict.outcome(mover) == Outcome::Loss) losing.push_back(&row);
      }
      const auto total = [](const Row* row) { return std::accumulate(row->state.begin(), row->state.end(), Number()); };
      std::ranges::stable_sort(losing, {}, total);
      std::vector<std::string> places;
      for (std::size_t i = 0; i < std::min<std::size_t>(losing.size(), 12); ++i)
        places.push_back(position_words(instance_, losing[i]->state));
      document_.say(places.empty()
                        ? capital(starter(mover)) + " loses none of the smallest positions."
                        : fmt::format("{} loses at {}, …", capital(starter(mover)), fmt::join(places, ", ")));
    }
  }

  void status() {
    const std::string range =
        work_.solved_to
            ? fmt::format("{} up to {}", instance_.piles == 1 ? "every size" : "all piles", grouped(*work_.solved_to))
            : "";
    if (work_.status == Status::Proved) {
      document_.say(work_.reason == Reason::Finite ? "Proved: every position of this game was solved."
                                                   : "Proved for every pile size.");
    } else if (work_.status == Status::Checked) {
      document_.say(fmt::format("Checked for {}, and not proved beyond.{}", range,
                                instance_.piles == 1 && !cycle_ ? " No repeating pattern was found." : ""));
    } else {
      document_.say(range.empty() ? "Too few positions were decided to say more."
                                  : fmt::format("No period was proved, after solving {}.", range));
      write_stop(document_, solution_.stopped_by.value_or(Stop::Work));
    }
  }

  void grundy() {
    if (!work_.grundy) return;
    const auto& [cycle, saltus, checked_to] = *work_.grundy;
    document_.say(fmt::format("Grundy values {} every {}, from {} on ({}).",
                              saltus == 0 ? "repeat" : fmt::format("grow by {}", saltus),
                              cycle.period == 1 ? "stone" : counted(cycle.period, "stone"), grouped(cycle.preperiod),
                              checked_to ? "checked up to " + grouped(*checked_to) : "proved"));
  }

  void table() {
    if (instance_.piles > 2)
      return document_.tip("The `table` command lists any range, and `find --where loss` picks out the losses.");
    document_.section("Table");
    const std::string key = legend(work_.rows);
    if (instance_.piles == 2) {
      document_.say(key);
      write_grids(document_, work_.rows, instance_.names);
    } else {
      const bool marked = cycle_ && cycle_->preperiod > 0 && work_.rows.back().state[0] >= cycle_->preperiod;
      document_.say(key + (marked ? " The pattern starts at │." : ""));
      std::vector<Show> show{Show::Outcome, instance_.splits ? Show::Grundy : Show::Move};
      if (work_.reason == Reason::AllBut) show.push_back(Show::Grundy);
      write_strip(document_, work_.rows, instance_.names[0], show,
                  marked ? std::vector{cycle_->preperiod} : std::vector<i64>());
    }
  }

  void strategy() {
    document_.section("How to win");
    if (instance_.splits) {
      document_.say(
          "Write the Grundy values of the heaps in binary, and add them without carrying (xor). Always leave heaps "
          "whose total is 0.");
    } else if (instance_.players() != 2) {
      document_.say(std::string(kAvoidLosing));
    } else if (instance_.fields > instance_.piles) {
      document_.say(
          "Always leave a position that your rival loses. That depends on the memory too: the table shows only how to "
          "start.");
    } else if (instance_.piles > 1) {
      document_.say(
          "Always move to a position that your rival loses. Where play can go round in a loop, pick the move that ends "
          "the game soonest.");
    } else {
      for (int mover = 0; mover < std::min(movers(), count(work_.losing)); ++mover) {
        const std::string targets = sizes(work_.losing[alike_ ? 0 : 1 - mover]);
        const std::string who =
            alike_ ? "Always leave your rival" : fmt::format("{} wins by leaving {}", name(mover), name(1 - mover));
        if (!targets.empty() && !targets.starts_with("no size"))
          document_.say(fmt::format("{} a losing size: {}{}", who, targets, targets.ends_with("…") ? "" : "."));
      }
      if (std::ranges::any_of(instance_.game->ends, &EndRule::wins))
        document_.say("When a move wins at once, play it.");
      const auto has_a_win = [](const Row& row) {
        return row.cells[0].verdict.outcome(0) == Outcome::Win || row.cells[1].verdict.outcome(1) == Outcome::Win;
      };
      document_.say(std::ranges::any_of(work_.rows, has_a_win) ? "Where there is a winning move, the table gives one."
                                                               : "Nobody can force a win from any size in the table.");
    }
    document_.tip(std::string(kAskAt));
  }

  const Solution& solution_;
  const SolutionWorking& work_;
  const Instance& instance_;
  Document document_;
  bool alike_;  // two players with the same moves
  std::optional<Cycle> cycle_;
};

}  // namespace

Document document_of(const Solution& solution) { return Writer(solution).write(); }

}  // namespace lastmove
