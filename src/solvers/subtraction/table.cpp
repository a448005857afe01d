// A stored stretch of a subtraction game's table.
#include <algorithm>

#include "solvers/subtraction/subtraction.hpp"

namespace lastmove {
namespace {

class SubtractionTable final : public Oracle {
 public:
  SubtractionTable(Subtraction game, const std::optional<Cycle>& cycle, i64 exact_to, Budget& budget)
      : game_(std::move(game)), cycle_(cycle), exact_to_(exact_to), charge_(budget) {}

  void fill(i64 first, i64 last, Budget& budget) {
    SubtractionStream stream(game_, budget);
    planes_ = stream.planes();
    first_ = first / 64 * 64;
    const i64 end = std::min(last / 64 + 2, first / 64 + budget.free_memory() / 10 * 7 / 8 / planes_);
    charge_.set((end - first / 64) * planes_ * 8);
    words_.reserve((end - first / 64) * planes_);
    while (stream.size() < end) {
      const i64 from = std::max(stream.size(), first / 64);
      stream.extend(end);
      if (from < stream.size()) words_.insert(words_.end(), stream.word(from), stream.word(stream.size()));
      budget.report(tr_later("Filling the table"), static_cast<double>(stream.size()), static_cast<double>(end));
    }
    if (end < last / 64 + 2) throw OutOfBudget(Stop::Memory);
  }

  Verdict at(const Fields& state, int mover) override {
    const i64 at = offset(state[0]);
    if (at < 0) return {};
    return {.known = true,
            .losers = SubtractionStream::losers(game_, planes_, &words_[at / 64 * planes_], static_cast<int>(at % 64),
                                                mover)};
  }

  bool read_line(const Fields& first, int mover, i64 length, u64* losses) override {
    if (!cycle_ && first[0] + length - 1 > exact_to_) return false;
    const int players = game_.players();
    const int plane = players == 2 ? mover % planes_ : mover * players + mover;
    for (i64 done = 0; done < length; done += 64) {
      const i64 at = offset(first[0] + done);
      if (at < 0) return false;
      const u64* low = &words_[at / 64 * planes_ + plane];
      losses[done / 64] = funnel(*low, low[planes_], at % 64) & low_bits(length - done);
    }
    return true;
  }

  [[nodiscard]] std::optional<Repeats> repeats() const override {
    return cycle_ ? std::optional(Repeats{*cycle_, game_.reach()}) : std::nullopt;
  }

 private:
  /// Where a size, or one that repeats it, is stored with a whole word after it; or -1.
  [[nodiscard]] i64 offset(const Number& size) const {
    const i64 end = first_ + std::ssize(words_) / planes_ * 64 - 64;
    if (size >= first_ && size < end) return size <= exact_to_ ? size.small() - first_ : -1;
    if (!cycle_ || size < cycle_->preperiod) return -1;
    const i64 same = reduce(size, std::max(first_, cycle_->preperiod), cycle_->period);
    return same < end ? same - first_ : -1;
  }

  Subtraction game_;
  std::optional<Cycle> cycle_;
  i64 exact_to_;
  Budget::Charge charge_;
  int planes_ = 1;
  i64 first_ = 0;
  std::vector<u64> words_;
};

}  // namespace

std::unique_ptr<Oracle> subtraction_table(const Subtraction& game, const std::optional<Cycle>& cycle, Number first,
                                          Number last, Budget& budget, i64 exact_to) {
  if (cycle) {
    const Number turns = first > cycle->preperiod ? floor((first - cycle->preperiod) / cycle->period) : 0;
    first = first - turns * cycle->period;
    last = std::min(last - turns * cycle->period, std::max(first, Number(cycle->preperiod)) + cycle->period);
  }
  auto table = std::make_unique<SubtractionTable>(game, cycle, exact_to, budget);
  constexpr i64 kOutOfReach = i64{1} << 60;
  const auto fill = [&] { table->fill(first.small(), std::min<Number>(last, kOutOfReach).small(), budget); };
  // A short table is quick, so it is still made when time is up.
  if (first < kOutOfReach) last <= kShortTable ? budget.gather(fill) : budget.attempt(fill);
  return table;
}

}  // namespace lastmove
