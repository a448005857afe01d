#include "solve/find.hpp"

#include <algorithm>
#include <bit>

#include "rules/eventual.hpp"
#include "solve/pick.hpp"
#include "solve/question.hpp"
#include "solve/subtraction_stream.hpp"

namespace lastmove {
namespace {

constexpr i64 kStretch = 1 << 16;

/// Goes through one member's region, a line along the last pile at a time.
class Scanner {
 public:
  Scanner(const Member& member, FindWorking& result, Number& covered, Budget& budget)
      : member_(member),
        instance_(member.instance),
        result_(result),
        covered_(covered),
        budget_(budget),
        mover_(result.request.mover_in(instance_)),
        question_(instance_, result.condition),
        demand_(demand()),
        oracle_(demand_ ? solve_region(instance_, *demand_, budget) : no_results()),
        adviser_(instance_, *oracle_, budget),
        along_(oracle_->line_pile().value_or(instance_.piles - 1)),
        column_(static_cast<int>(std::ranges::find(member.fields, along_) - member.fields.begin())),
        if_loss_(question_.answer_given(false)),
        if_win_(question_.answer_given(true)) {}

  void run() {
    std::vector<Runs> others = member_.region.axes;
    others[along_].clear();
    const std::optional<Cycle> cycle = answer_cycle();
    for_each_combination(others, [&](const State& values) {
      state_ = values;
      for (const Run& run : member_.region.axes[along_]) scan_run(run, cycle);
      return true;
    });
  }

 private:
  [[nodiscard]] std::optional<Demand> demand() const {
    std::optional<Demand> wanted = question_.demand(member_.region, mover_);
    if (wanted)
      wanted->lines_only =
          question_.answer_given(false) && question_.answer_given(true) && result_.request.fixed.empty();
    return wanted;
  }

  /// A cycle of the answers themselves: of the results, and of whatever else the condition says about the size.
  std::optional<Cycle> answer_cycle() {
    if (instance_.piles != 1 || column_ == count(member_.fields) || member_.region.volume() < kStretch)
      return std::nullopt;
    const auto results = demand_ ? oracle_->cycle(demand_->ahead) : Cycle{};
    auto parts = question_.plain_parts();
    if (!results || !parts || (demand_ && demand_->grundy && oracle_->values_grow())) return std::nullopt;
    if (!demand_) parts->push_back(instance_.require);
    const auto is_memory = [](const Node& node) { return node.op == Op::Slot && node.index > 0; };
    if (std::ranges::any_of(*parts, [&](const Expr& part) { return find_node(part, is_memory) != nullptr; }))
      return std::nullopt;
    std::optional<Phase> phase;
    budget_.attempt({.work = 10'000'000}, [&] { phase = phase_of(*parts, budget_); });
    if (!phase) return std::nullopt;
    // Looking ahead sees smaller sizes, by no more than the results' own preperiod allows for.
    const i64 start = demand_ && demand_->ahead > 0 ? results->preperiod + phase->threshold
                                                    : std::max(results->preperiod, phase->threshold);
    const Number period = lcm(results->period, phase->modulus);
    return period.is_small() ? std::optional(Cycle{start, period.small()}) : std::nullopt;
  }

  void scan_run(const Run& run, const std::optional<Cycle>& cycle) {
    Number next = run.first;
    const Number start = cycle ? std::max(next, Number(cycle->preperiod)) : next;
    if (const Number copies = cycle ? floor((run.last + 1 - start) / cycle->period) : 0; cycle && copies >= 2) {
      scan(next, start - 1, result_.found);
      Tally block(count(member_.fields), result_.found.listing);
      const Number before = covered_;
      try {
        scan(start, start + (cycle->period - 1), block);
      } catch (const OutOfBudget&) {
        result_.found.add_copies(block, column_, 1, 0);
        throw;
      }
      const bool whole = covered_ - before == cycle->period;
      const Number done = whole ? copies : 1;
      result_.found.add_copies(block, column_, done, cycle->period);
      covered_ = covered_ + (done - 1) * cycle->period;
      result_.by_period = whole;
      next = start + done * cycle->period;
    }
    scan(next, run.last, result_.found);
  }

  void scan(Number first, const Number& last, Tally& tally) {
    const bool by_lines =
        instance_.fields == instance_.piles && column_ < count(member_.fields) && (if_loss_ || if_win_);
    for (; first <= last; first = first + kStretch) {
      const i64 length = std::min<Number>(last - first + 1, kStretch).small();
      budget_.report("Reading the table", to_double(covered_), to_double(volume_));
      budget_.spend(length / 32);
      state_[along_] = first;
      bits_.assign((length + 63) / 64, 0);
      if (by_lines && oracle_->read_line(state_, mover_, length, bits_.data())) {
        read_off(first, length, tally);
      } else {
        for (i64 i = 0; i < length; ++i) examine(first + i, tally);
      }
    }
  }

  /// Counts in bulk the positions that their result settles, and examines the rest.
  void read_off(const Number& first, i64 length, Tally& tally) {
    const Position start = member_.position(state_);
    const auto select = [&](i64 index, bool losses, bool wins) {
      return ((losses ? bits_[index] : 0) | (wins ? ~bits_[index] : 0)) & low_bits(length - 64 * index);
    };
    i64 examined = 0;
    const bool as_they_are = if_loss_ == true && if_win_ == false;
    for (i64 index = 0; index < std::ssize(bits_) && !as_they_are; ++index) {
      for (u64 word = select(index, !if_loss_, !if_win_); word != 0; word &= word - 1, ++examined) {
        examine(first + (64 * index + std::countr_zero(word)), tally);
      }
      bits_[index] = select(index, if_loss_ == true, if_win_ == true);
    }
    tally.add_line(start, column_, bits_);
    covered_ = covered_ + (length - examined);
  }

  void examine(const Number& size, Tally& tally) {
    budget_.spend(8);
    state_[along_] = size;
    const auto answer =
        member_.region.complete(instance_, state_) ? question_.ask(state_, mover_, *oracle_, adviser_) : false;
    if (answer == true) tally.add(member_.position(state_));
    if (answer) {
      covered_ = covered_ + 1;
    } else if (!result_.first_unknown || member_.position(state_) < *result_.first_unknown) {
      result_.first_unknown = member_.position(state_);
    }
  }

  const Member& member_;
  const Instance& instance_;
  FindWorking& result_;
  Number& covered_;
  Budget& budget_;
  int mover_;
  Question question_;
  std::optional<Demand> demand_;
  std::unique_ptr<Oracle> oracle_;
  Adviser adviser_;
  int along_;   // the field that a line runs along
  int column_;  // its place among the names of --over
  std::optional<bool> if_loss_;
  std::optional<bool> if_win_;
  Number volume_ = volume_of(result_.request);
  State state_;
  std::vector<u64> bits_;
};

}  // namespace

FindWorking find_positions(Request request, const Expr& condition, bool list, Budget& budget) {
  if (request.over.empty()) {
    throw Error("`find` needs a range to search.", "Give one with --over " + request.game->piles[0].text + "=1..100.");
  }
  check_family(request);
  Tally found(count(request.over), list);
  FindWorking result{.request = std::move(request), .condition = condition, .found = std::move(found)};
  Number covered;
  const auto scan = [&](Member& member) {
    Scanner(member, result, covered, budget).run();
    return true;
  };
  budget.gather([&] {
    for_each_member(result.request, budget, scan, [&](const Number& skipped) { covered = covered + skipped; });
  });
  result.unknown = volume_of(result.request) - covered;
  if (!std::ranges::is_sorted(result.found.positions)) std::ranges::sort(result.found.positions);
  return result;
}

}  // namespace lastmove
