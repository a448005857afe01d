#include "solvers/dense/dense.hpp"

#include <algorithm>

#include "solvers/dense/shortcut.hpp"

namespace lastmove {
namespace {

/// A cell is 0 if its position does not exist, and otherwise 1 plus its value:
///   Outcome: 1 if the mover wins     Depth: that, plus twice the depth     Grundy: the Grundy value
enum class Mode : std::uint8_t { Outcome, Depth, Grundy };

template <Mode kMode>
class DenseTable final : public Oracle {
 public:
  using Cell = std::conditional_t<kMode == Mode::Outcome, std::uint8_t, std::uint32_t>;

  DenseTable(const Instance& instance, Layout layout, Budget& budget)
      : instance_(instance),
        layout_(std::move(layout)),
        budget_(budget),
        charge_(budget),
        stepper_(instance, budget),
        layers_(instance.kind.impartial ? 1 : 2) {
    for (int mover = 0; mover < layers_; ++mover) {
      for (const FastMove& move : stepper_.moves(mover)) plans_[mover].push_back(plan(move, rival(mover)));
    }
  }

  void run() {
    const i64 cell_bytes =
        layers_ * static_cast<i64>(sizeof(Cell)) + (kMode == Mode::Grundy ? 0 : 4 * std::ssize(lines_));
    const i64 room = std::min({layout_.cells, budget_.free_memory() / 10 * 9 / cell_bytes, i64{kFar}});
    charge_.set(room * cell_bytes);
    cells_.reserve(room * layers_);
    for (Line& line : lines_) line.to_loss.reserve(kMode == Mode::Grundy ? 0 : room);
    for (int slot = 0; slot < instance_.width; ++slot) here_[slot] = first_value(layout_.sides[slot]);
    const i64 row_length = layout_.sides.back().length;
    for (index_ = 0; index_ < room; ++index_, advance()) {
      if (index_ % 16 == 0) {
        budget_.report(tr_later("Filling the table"), static_cast<double>(index_), static_cast<double>(room));
        budget_.spend(16 + 8 * std::ssize(plans_[0]));
      }
      if (index_ - row_start_ == row_length) row_start_ = index_;
      if (index_ == row_start_ && row_length >= 8) find_shortcuts();
      const bool exists = stepper_.exists(here_.data());
      const Cell first = exists ? solve(0) : 0;
      const Cell second = exists && layers_ == 2 ? solve(1) : 0;
      cells_.push_back(first);
      if (layers_ == 2) cells_.push_back(second);
      if (kMode != Mode::Grundy && !lines_.empty()) extend_lines();
    }
    if (room < layout_.cells) throw OutOfBudget(Stop::Memory);
  }

  Verdict at(const Fields& state, int mover) override {
    const i64 index = index_of(state);
    const End* end = index < 0 ? ending(instance_, state, mover) : nullptr;
    if (index < 0 && end == nullptr) return {};
    const Cell code = end != nullptr ? ended(end->wins) : cell(index, mover % layers_);
    Verdict verdict = Verdict::for_mover(mover, !is_loss(code));
    if constexpr (kMode == Mode::Depth) verdict.depth = (code - 1) / 2;
    if constexpr (kMode == Mode::Grundy) verdict.grundy = i64{code} - 1;
    return verdict;
  }

  bool read_line(const Fields& first, int mover, i64 length, u64* losses) override {
    Fields last = first;
    last.back() = last.back() + (length - 1);
    const i64 start = index_of(first);
    if (start < 0 || index_of(last) < 0) return false;
    const i64 stride = layout_.sides.back().stride;
    bool all_exist = true;
    for (i64 i = 0; i < length; ++i) {
      const Cell code = cell(start + i * stride, mover % layers_);
      all_exist &= code != 0;
      losses[i / 64] |= u64{is_loss(code)} << (i % 64);
    }
    return all_exist;
  }

 private:
  static constexpr std::uint32_t kFar = (1U << 31) - 2;

  struct Line {
    std::vector<i64> step;
    int layer = 0;
    i64 back = 0;  // one step lowers a cell's number by this
    std::vector<std::uint32_t> to_loss;
  };

  struct Plan {
    const FastMove* move = nullptr;
    int line = -1;
    bool reversed = false;  // the loop runs against the line
    Shortcut shortcut;
  };

  static i64 first_value(const Layout::Side& side) { return side.rising ? side.most() : side.least; }
  static bool is_loss(Cell code) { return kMode == Mode::Depth ? code % 2 == 1 : code == 1; }
  static Cell ended(bool mover_loses) { return mover_loses ? 1 : 2; }
  [[nodiscard]] int rival(int mover) const { return layers_ - 1 - mover; }
  [[nodiscard]] Cell cell(i64 index, int layer) const { return cells_[index * layers_ + layer]; }

  [[nodiscard]] i64 index_of(const Fields& state) const {
    MachineFields words;
    for (int slot = 0; slot < instance_.width; ++slot) {
      if (!state[slot].is_small()) return -1;
      words[slot] = state[slot].small();
    }
    const i64 index = layout_.index(words.data());
    return index < std::ssize(cells_) / layers_ ? index : -1;
  }

  Plan plan(const FastMove& move, int layer) {
    Line line{.step = move.line, .layer = layer};
    for (int field = 0; field < count(line.step); ++field) {
      if (std::abs(line.step[field]) >= layout_.sides[field].length) return {&move};
      line.back -= line.step[field] * layout_.sides[field].stride;
    }
    if (line.back == 0) return {&move};
    const bool reversed = line.back < 0;
    if (reversed) {
      line.back = -line.back;
      for (i64& step : line.step) step = -step;
    }
    auto match =
        std::ranges::find_if(lines_, [&](const Line& old) { return old.step == line.step && old.layer == layer; });
    if (match == lines_.end()) match = lines_.insert(match, std::move(line));
    return {&move, static_cast<int>(match - lines_.begin()), reversed};
  }

  void find_shortcuts() {
    for (std::vector<Plan>& plans : plans_) {
      for (Plan& plan : plans) {
        if (Shortcut::suits(*plan.move)) plan.shortcut = Shortcut::along_row(*plan.move, layout_, here_);
      }
    }
  }

  void advance() {
    for (int slot = instance_.width - 1; slot >= 0; --slot) {
      const Layout::Side& side = layout_.sides[slot];
      here_[slot] += side.rising ? -1 : 1;
      if (here_[slot] >= side.least && here_[slot] <= side.most()) return;
      here_[slot] = first_value(side);
    }
  }

  /// A distance may run on past the edge of the box. That is harmless: it then exceeds any range that stays inside.
  void extend_lines() {
    for (Line& line : lines_) {
      const std::uint32_t beyond = index_ < line.back ? kFar : line.to_loss[index_ - line.back];
      line.to_loss.push_back(is_loss(cell(index_, line.layer)) ? 0 : std::min(beyond + 1, kFar));
    }
  }

  Cell solve(int mover) {
    if (const End* end = stepper_.ending(here_.data(), mover)) return ended(end->wins);
    quickest_loss_ = kNone;
    slowest_win_ = 0;
    for (const Plan& plan : plans_[mover]) {
      const Shortcut& shortcut = plan.shortcut;
      const i64 step = index_ - row_start_;
      const i64 target =
          step >= shortcut.first && step <= shortcut.last ? shortcut.start + step * shortcut.spacing : index_;
      if (target < index_) {
        note(cell(target, rival(mover)));
      } else if (plan.line < 0 || !look_along_line(plan)) {
        try_each_result(*plan.move, mover);
      }
      if (decided()) break;
    }
    if (!ranges_.empty() && (kMode == Mode::Grundy || quickest_loss_ == kNone)) scan_ranges(mover);
    ranges_.clear();
    if constexpr (kMode == Mode::Grundy) {
      Cell code = 1;
      while (code < seen_at_.size() && seen_at_[code] == index_ + 1) ++code;
      return code;
    }
    if (quickest_loss_ != kNone) return kMode == Mode::Depth ? quickest_loss_ + 3 : 2;
    if (slowest_win_ == 0) return ended(!instance_.misere);
    return kMode == Mode::Depth ? slowest_win_ + 1 : 1;
  }

  [[gnu::noinline]] void try_each_result(const FastMove& move, int mover) {
    stepper_.for_each_result(move, here_, [&](const MachineFields& next) {
      note(successor(next, mover));
      return !decided();
    });
  }

  [[nodiscard]] bool decided() const { return kMode != Mode::Grundy && quickest_loss_ == 1; }

  Cell successor(const MachineFields& next, int mover) const {
    const i64 index = layout_.index(next.data());
    if (index >= index_) throw Misfit();
    if (index >= 0) return cell(index, rival(mover));
    const End* end = stepper_.ending(next.data(), 1 - mover);
    if (end == nullptr) throw Misfit(next);
    return ended(end->wins);
  }

  void note(Cell code) {
    if constexpr (kMode == Mode::Grundy) {
      if (code >= seen_at_.size()) seen_at_.resize(2 * std::size_t{code} + 1);
      seen_at_[code] = index_ + 1;
    } else if (is_loss(code)) {
      quickest_loss_ = std::min(quickest_loss_, code);
    } else {
      slowest_win_ = std::max(slowest_win_, code);
    }
  }

  /// Notes the losses in each range of a move. Returns false if machine integers do not suffice.
  bool look_along_line(const Plan& plan) {
    const FastMove& move = *plan.move;
    const int inner = count(move.loops) - 1;
    const Line& line = lines_[plan.line];
    const auto body = [&] {
      bool failed = false;
      const auto [first, last] = Stepper::loop_bounds(move.loops[inner], here_, failed);
      std::array<i64, 2> ends{};
      for (int end = 0; end < 2 && first <= last && !failed; ++end) {
        MachineFields next;
        here_[instance_.width + inner] = (end == 1) != plan.reversed ? last : first;
        if (!stepper_.apply(move, here_, next, failed)) return failed ? Stepper::Step::Failed : Stepper::Step::Done;
        ends[end] = layout_.index(next.data());
        if (ends[end] < 0 && !failed) throw Misfit(next);
      }
      if (failed) return Stepper::Step::Failed;
      if (first <= last) look_between(line, ends[0] == index_ ? index_ - line.back : ends[0], ends[1]);
      return Stepper::Step::Done;
    };
    return (inner == 0 ? body() : stepper_.run_loops(move, 0, inner, here_, body)) != Stepper::Step::Failed;
  }

  void look_between(const Line& line, i64 nearest, i64 farthest) {
    if (nearest < farthest) return;
    if (nearest >= index_) throw Misfit();
    if (kMode != Mode::Outcome || instance_.misere) ranges_.push_back({nearest, farthest, line.back});
    if constexpr (kMode != Mode::Grundy) {
      for (i64 at = nearest; at >= farthest && !decided(); at -= line.back) {
        const std::uint32_t distance = line.to_loss[at];
        at -= distance * line.back;
        if (distance == kFar || at < farthest) return;
        note(cell(at, line.layer));
        budget_.spend();
      }
    }
  }

  /// Needed only at losses, and a long range of wins leaves few of those.
  void scan_ranges(int mover) {
    for (const auto& [nearest, farthest, back] : ranges_) {
      for (i64 at = nearest; at >= farthest && (kMode != Mode::Outcome || slowest_win_ == 0); at -= back) {
        note(cell(at, rival(mover)));
      }
      budget_.spend(kMode == Mode::Outcome ? 1 : (nearest - farthest) / back / 8);
    }
  }

  static constexpr Cell kNone = std::numeric_limits<Cell>::max();

  const Instance& instance_;
  Layout layout_;
  Budget& budget_;
  Budget::Charge charge_;
  Stepper stepper_;
  int layers_;  // one for each mover, or one for both
  std::array<std::vector<Plan>, 2> plans_;
  std::vector<Line> lines_;
  std::vector<Cell> cells_;

  // The position in hand, and what its successors have shown.
  MachineFields here_{};
  i64 index_ = 0;
  i64 row_start_ = 0;
  Cell quickest_loss_ = kNone;
  Cell slowest_win_ = 0;
  std::vector<std::array<i64, 3>> ranges_;
  std::vector<i64> seen_at_;  // for each Grundy code, 1 + the last cell that had it as a successor
};

template <Mode kMode>
std::unique_ptr<Oracle> fill_box(const Instance& instance, const Layout& guess, Budget& budget) {
  return fill_a_box(instance, guess, budget.work_left(), [&](const Layout& layout) {
    auto table = std::make_unique<DenseTable<kMode>>(instance, layout, budget);
    budget.attempt([&] { table->run(); });
    return table;
  });
}

}  // namespace

std::unique_ptr<Oracle> solve_dense(const Instance& instance, const Layout& layout, const Demand& demand,
                                    Budget& budget) {
  if (demand.grundy) return fill_box<Mode::Grundy>(instance, layout, budget);
  return demand.depth ? fill_box<Mode::Depth>(instance, layout, budget)
                      : fill_box<Mode::Outcome>(instance, layout, budget);
}

}  // namespace lastmove
