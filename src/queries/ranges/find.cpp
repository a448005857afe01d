#include "queries/ranges/find.hpp"

#include <algorithm>
#include <bit>

#include "game/eventual.hpp"
#include "game/shapes.hpp"
#include "queries/effort.hpp"
#include "queries/other_starts.hpp"
#include "queries/question.hpp"
#include "queries/ranges/counting.hpp"
#include "queries/ranges/line_question.hpp"
#include "solvers/bit_rows.hpp"

namespace lastmove {
namespace {

constexpr i64 kBatch = 1 << 16;

std::optional<Demand> demand_of(const Member& member, const Question& question, const Request& request) {
  std::optional<Demand> wanted = question.demand(member.region, request.mover_in(member.instance));
  if (wanted) wanted->lines_only = question.answer_given(false) && question.answer_given(true) && request.fixed.empty();
  return wanted;
}

/// Nothing unless it is a large table with long moves, which can be read a line at a time.
std::optional<i64> likely_work(const Member& member, const Question& question, const Demand& demand) {
  const Instance& instance = member.instance;
  const Number box = member.region.volume_below();
  if (box < effort::kLeastToCount || member.region.volume() * effort::kMostlyUnread < box || instance.one_pile() ||
      instance.has_memory() || instance.kind.scores || has_short_steps(instance) ||
      !(demand.lines_only || (demand.grundy && LineQuestion::of(instance, question, 0))))
    return std::nullopt;
  const Number rows = floor(box / (member.region.most(instance.piles - 1) + 1));
  const Number work = rows * effort::kUnitsForARow +
                      (demand.grundy ? box * effort::kUnitsForAValue : floor(box / effort::kResultsInAUnit));
  return work <= effort::kLongestTurn ? std::optional(work.small()) : std::nullopt;
}

/// Returns false if the table is still to be read. A quick theorem is tried first, then a quick table, then any
/// theorem.
bool count_by_theorem(const Member& member, TheoremSource& source, FindWorking& result, Budget::Charge& listed,
                      Budget& budget) {
  const Question question(member.instance, result.condition);
  const auto demand = demand_of(member, question, result.request);
  if (const auto work = demand ? likely_work(member, question, *demand) : std::nullopt) {
    TheoremSource quick(Search::Glance);
    bool is_counted = false;
    if (const i64 turn = *work / effort::kTableForATheorem; turn >= effort::kShortestTurn)
      budget.attempt(turn, [&] { is_counted = count_by_automaton(member, quick, result, listed, budget); });
    if (is_counted || source.has_quick_table(member.instance, *demand, effort::kMostUnforeseen * *work, budget))
      return is_counted;
  }
  return count_by_automaton(member, source, result, listed, budget);
}

/// Goes through one member/// Goes through one member's region, a line along the last pile at a time.
class Scanner {
 public:
  Scanner(const Member& member, TheoremSource& source, FindWorking& result, Number& covered, Budget::Charge& listed,
          Budget& budget)
      : member_(member),
        instance_(member.instance),
        result_(result),
        covered_(covered),
        listed_(listed),
        budget_(budget),
        mover_(result.request.mover_in(instance_)),
        question_(instance_, result.condition),
        demand_(demand_of(member, question_, result.request)),
        oracle_(demand_ ? source.solve(instance_, *demand_, budget) : no_results()),
        elsewhere_(solve_as_read(instance_, question_.demand_elsewhere(member.region), budget)),
        adviser_(instance_, *oracle_, budget),
        along_(oracle_->line_pile().value_or(instance_.piles - 1)),
        column_(static_cast<int>(std::ranges::find(member.fields, along_) - member.fields.begin())),
        if_loss_(question_.answer_given(false)),
        if_win_(question_.answer_given(true)),
        line_question_(LineQuestion::of(instance_, question_, along_)) {}

  void run() {
    std::vector<Runs> others = member_.region.axes;
    others[along_].clear();
    const std::vector<Repeat> repeats = repeats_of_answer();
    for_each_combination(others, [&](const Fields& values) {
      state_ = values;
      for (const Run& run : member_.region.axes[along_]) scan_run(run, repeats);
      return true;
    });
  }

 private:
  /// From `first` on, and below `end` if there is one, the answers repeat.
  struct Repeat {
    Number first;
    std::optional<Number> end;
    Number period;
  };

  /// Where the results repeat, and whatever else the condition says about the size does too. In order.
  std::vector<Repeat> repeats_of_answer() {
    if (!instance_.one_pile() || column_ == count(member_.fields) || member_.region.volume() < kBatch) return {};
    const auto results = demand_ ? oracle_->repeats() : Repeats();
    auto parts = question_.plain_parts();
    const int ahead = demand_ ? demand_->ahead : 0;
    if (!results || !parts || (ahead > 0 && !results->reach)) return {};
    if (results->growth && (demand_->grundy || demand_->score)) return {};
    const auto [preperiod, period_of_results] = results->cycle;
    if (!demand_) parts->push_back(instance_.require);
    const auto is_memory = [](const Node& node) { return node.op == Op::Slot && node.index > 0; };
    if (std::ranges::any_of(*parts, [&](const Expr& part) { return find_node(part, is_memory) != nullptr; })) return {};
    std::optional<Phase> phase;
    budget_.attempt(effort::kPeriodOfACondition, [&] { phase = phase_of(*parts, budget_); });
    if (!phase) return {};
    // Looking ahead sees smaller sizes.
    if (ahead > 0)
      return {{preperiod + ahead * *results->reach + phase->threshold, {}, lcm(period_of_results, phase->modulus)}};
    std::vector<Repeat> repeats;
    const auto add = [&](const Number& first, const std::optional<Number>& end, const Number& period) {
      repeats.push_back({std::max(first, phase->threshold), end, lcm(period, phase->modulus)});
    };
    for (const auto& [first, end, period] : results->stretches) add(first, end, period);
    add(preperiod, {}, period_of_results);
    return repeats;
  }

  void scan_run(const Run& run, const std::vector<Repeat>& repeats) {
    Number next = run.first;
    for (const auto& [first, end, period] : repeats) {
      const Number start = std::max(next, first);
      const Number copies = floor((std::min(run.last + 1, end.value_or(run.last + 1)) - start) / period);
      if (copies < 2) continue;
      scan(next, start - 1, result_.found);
      next = start + period * scan_copies(start, period, copies);
    }
    scan(next, run.last, result_.found);
  }

  /// Scans one period, and counts it `copies` times if it can. Returns how many times it did.
  Number scan_copies(const Number& start, const Number& period, const Number& copies) {
    Tally block(count(member_.fields), result_.found.listing);
    const Number before = covered_;
    try {
      scan(start, start + (period - 1), block);
    } catch (const OutOfBudget&) {
      result_.found.add_copies(block, column_, 1, 0);
      throw;
    }
    const bool whole = covered_ - before == period && budget_.gather([&] { pay_to_list(block.count * (copies - 1)); });
    Number done = whole ? copies : 1;
    result_.found.add_copies(block, column_, done, period);
    covered_ = covered_ + (done - 1) * period;
    result_.by_period = result_.by_period || whole;
    return done;
  }

  void pay_to_list(const Number& positions) { result_.found.pay_to_list(positions, state_[along_], listed_, budget_); }

  void note_unknown(const Position& position) {
    if (!result_.first_unknown || position < *result_.first_unknown) result_.first_unknown = position;
  }

  void scan(Number first, const Number& last, Tally& tally) {
    const bool by_lines = instance_.fields == instance_.piles && column_ < count(member_.fields);
    for (; first <= last; first = first + kBatch) {
      const i64 length = std::min<Number>(last - first + 1, kBatch).small();
      budget_.report(tr_later("Reading the table"), to_double(covered_), to_double(volume_));
      budget_.spend(length / 32);
      state_[along_] = first;
      bits_.assign((length + 63) / 64, 0);
      const bool is_settled = if_loss_ && if_win_;
      if (by_lines && !is_settled && ask_of_a_line(length, tally)) continue;
      if (by_lines && (if_loss_ || if_win_) && oracle_->read_line(state_, mover_, length, bits_.data())) {
        read_off(first, length, tally);
      } else if (!by_lines || !is_settled || !ask_of_a_line(length, tally)) {
        for (i64 i = 0; i < length; ++i) examine(first + i, tally);
      }
    }
  }

  /// Returns false, and counts nothing, unless the oracle and the question both allow it.
  bool ask_of_a_line(i64 length, Tally& tally) {
    codes_.resize(length);
    if (!line_question_ || !oracle_->read_codes(state_, mover_, codes_)) return false;
    budget_.spend(length / 4);
    std::vector<u64> answers(bits_.size());
    if (!line_question_->ask(state_, codes_, answers.data())) return false;
    if (tally.listing) pay_to_list(count_bits(answers));
    tally.add_line(member_.position(state_), column_, answers);
    covered_ = covered_ + length;
    return true;
  }

  /// Counts in bulk the positions that their result settles, and examines the rest.
  void read_off(const Number& first, i64 length, Tally& tally) {
    const Position start = member_.position(state_);
    const auto select = [&](const std::vector<u64>& lost, i64 index, bool losses, bool wins) {
      return ((losses ? lost[index] : 0) | (wins ? ~lost[index] : 0)) & low_bits(length - 64 * index);
    };
    const bool as_they_are = if_loss_ == true && if_win_ == false;
    const std::vector<u64> losses = as_they_are || (if_loss_ && if_win_) ? std::vector<u64>() : bits_;
    i64 unsettled = 0;
    for (i64 index = 0; index < std::ssize(bits_) && !as_they_are; ++index) {
      unsettled += std::popcount(select(bits_, index, !if_loss_, !if_win_));
      bits_[index] = select(bits_, index, if_loss_ == true, if_win_ == true);
    }
    if (tally.listing) pay_to_list(count_bits(bits_));
    tally.add_line(start, column_, bits_);
    covered_ = covered_ + (length - unsettled);
    for (i64 index = 0; index < std::ssize(losses); ++index) {
      for (u64 word = select(losses, index, !if_loss_, !if_win_); word != 0; word &= word - 1)
        examine(first + (64 * index + std::countr_zero(word)), tally);
    }
  }

  void examine(const Number& size, Tally& tally) {
    state_[along_] = size;
    std::optional<bool> answer;
    try {
      budget_.spend(8);
      answer = member_.region.complete(instance_, state_)
                   ? question_.ask(state_, mover_, {*oracle_, *elsewhere_, adviser_})
                   : false;
      if (answer == true) pay_to_list(1);
    } catch (const OutOfBudget&) {
      note_unknown(member_.position(state_));
      throw;
    }
    if (!answer) return note_unknown(member_.position(state_));
    if (*answer) tally.add(member_.position(state_));
    covered_ = covered_ + 1;
  }

  const Member& member_;
  const Instance& instance_;
  FindWorking& result_;
  Number& covered_;
  Budget::Charge& listed_;
  Budget& budget_;
  int mover_;
  Question question_;
  std::optional<Demand> demand_;
  std::unique_ptr<Oracle> oracle_;
  std::unique_ptr<Oracle> elsewhere_;
  Adviser adviser_;
  int along_;   // the field that a line runs along
  int column_;  // its place among the names of --over
  std::optional<bool> if_loss_;
  std::optional<bool> if_win_;
  std::optional<LineQuestion> line_question_;
  std::vector<i64> codes_;
  Number volume_ = volume_of(result_.request);
  Fields state_;
  std::vector<u64> bits_;
};

}  // namespace

FindWorking find_positions(Request request, const Expr& condition, bool list, Budget& budget) {
  if (request.over.empty()) {
    throw Error(tr("`find` needs a range to search."),
                tr("Give one with --over {pile}=1..100.", request.game->piles[0].text));
  }
  check_family(request, budget);
  Tally found(count(request.over), list);
  FindWorking result{.request = std::move(request), .condition = condition, .found = std::move(found)};
  const bool ranges_over_games = std::ranges::any_of(result.request.over, [&](const Axis& axis) {
    return result.request.game->find_parameter(axis.name.text).has_value();
  });
  Number covered;
  Budget::Charge listed(budget);
  const auto scan = [&](Member& member) {
    const Region& region = member.region;
    if (!ranges_over_games) refuse_owner_of_alike_players(member.instance, condition);
    const bool is_within_reach =
        region.volume() <= effort::kLargestBox && region.volume() * effort::kMostlyUnread >= region.volume_below();
    TheoremSource source(is_within_reach ? Search::Glance : Search::Thorough);
    if (count_by_theorem(member, source, result, listed, budget)) {
      covered = covered + region.volume();
    } else {
      Scanner(member, source, result, covered, listed, budget).run();
    }
  };
  budget.gather([&] {
    for_each_member(result.request, budget, scan, [&](const Number& skipped) { covered = covered + skipped; });
  });
  result.unknown = volume_of(result.request) - covered;
  if (!std::ranges::is_sorted(result.found.positions)) std::ranges::sort(result.found.positions);
  return result;
}

}  // namespace lastmove
