#include "solvers/grid/grid.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "solvers/bit_rows.hpp"

namespace lastmove {
namespace {

using Vector = std::array<i64, 3>;

/// The moves of each mover that has its own, as what they take from each pile.
std::optional<std::vector<std::vector<Vector>>> fixed_vectors(const Instance& instance) {
  if (!instance.two_players() || instance.width != instance.piles || instance.piles < 2 || instance.piles > 3 ||
      instance.has_ends() || tidy(instance.require)->op != Op::True) {
    return std::nullopt;
  }
  std::vector<std::vector<Vector>> movers(instance.kind.impartial ? 1 : 2);
  for (int seat = 0; seat < count(movers); ++seat) {
    for (const Move& move : instance.seats[seat].simple_moves) {
      if (move.passes || !move.loops.empty() || move.guard->op != Op::True) return std::nullopt;
      Vector taken{};
      for (int pile = 0; pile < instance.piles; ++pile) {
        const Linear amount = difference(instance.slot(pile), move.next[pile]);
        if (!amount.terms.empty() || !amount.constant.is_small() || amount.constant < 0 || amount.constant > 1'000'000)
          return std::nullopt;
        taken[pile] = amount.constant.small();
      }
      if (taken != Vector{}) movers[seat].push_back(taken);
    }
  }
  return movers;
}

class Grid final : public Oracle {
 public:
  Grid(const Instance& instance, std::vector<std::vector<Vector>> movers, const Vector& sides, Budget& budget)
      : misere_(instance.misere), movers_(std::move(movers)), sides_(sides), budget_(budget), charge_(budget) {
    // A move that changes only the pile along the row makes bits of one word depend on each other, which is slow.
    const auto in_row_moves = [&](int pile) {
      i64 moves = 0;
      for (const auto& list : movers_)
        moves += std::ranges::count_if(list, [&](const Vector& v) { return v[pile] == v[0] + v[1] + v[2]; });
      return std::tuple(sides_[pile] < 64, moves > 0, -pile);
    };
    for (int pile = 1; pile < instance.piles; ++pile)
      along_ = in_row_moves(pile) < in_row_moves(along_) ? pile : along_;
    outer_ = along_ == 0 ? 1 : 0;
    inner_ = along_ == 2 ? 1 : 2;
    for (const auto& list : movers_) {
      for (const Vector& move : list) {
        margin_ = std::max(margin_, move[along_] / 64 + 1);
        kept_rows_ = std::max(kept_rows_, row_of(move) + 1);
      }
    }
    words_ = (sides_[along_] + 63) / 64;
  }

  /// Returns false if there is no room.
  bool allocate(bool keep_all) {
    if (keep_all || kept_rows_ > rows()) kept_rows_ = rows();
    const Number size = Number(kept_rows_) * std::ssize(movers_) * (margin_ + words_ + 1);
    if (size * 8 > budget_.free_memory() / 10 * 9) return false;
    charge_.set(size.small() * 8);
    bits_.reserve(size.small());
    return true;
  }

  [[nodiscard]] i64 rows() const { return sides_[outer_] * sides_[inner_]; }
  void make_rows(i64 end) {
    for (; made_ < end; ++made_) {
      budget_.spend(2 + words_ * std::ssize(movers_[0]) / 32);
      if (made_ < kept_rows_) bits_.resize(bits_.size() + movers_.size() * (margin_ + words_ + 1));
      make_row();
    }
  }

  Verdict at(const Fields& state, int mover) override {
    const auto place = place_of(state);
    if (!place || row_of(*place) >= made_ || row_of(*place) < made_ - kept_rows_) return {};
    return Verdict::for_mover(mover,
                              (row(row_of(*place), mover)[(*place)[along_] / 64] >> ((*place)[along_] % 64) & 1) == 0);
  }

  [[nodiscard]] std::optional<int> line_pile() const override { return along_; }

  bool read_line(const Fields& first, int mover, i64 length, u64* losses) override {
    const auto place = place_of(first);
    if (!place || (*place)[along_] + length > sides_[along_] || row_of(*place) < made_ - kept_rows_) return false;
    make_rows(row_of(*place) + 1);
    or_shifted(losses, row(row_of(*place), mover), (*place)[along_], (length + 63) / 64);
    losses[(length - 1) / 64] &= low_bits((length - 1) % 64 + 1);
    return true;
  }

 private:
  [[nodiscard]] i64 row_of(const Vector& place) const { return place[outer_] * sides_[inner_] + place[inner_]; }
  u64* row(i64 index, int mover) {
    return &bits_[(index % kept_rows_ * std::ssize(movers_) + mover % count(movers_)) * (margin_ + words_ + 1) +
                  margin_];
  }

  [[nodiscard]] std::optional<Vector> place_of(const Fields& state) const {
    Vector place{};
    for (int pile = 0; pile < count(state); ++pile) {
      if (state[pile] >= sides_[pile]) return std::nullopt;
      place[pile] = state[pile].small();
    }
    return place;
  }

  /// The row first gathers the wins that come from earlier rows, and then becomes the losses.
  void make_row() {
    const int layers = count(movers_);
    for (int mover = 0; mover < layers; ++mover) {
      u64* wins = row(made_, mover);
      std::fill_n(wins, words_, 0);
      in_row_[mover].clear();
      i64 stuck_below = sides_[along_];
      for (const Vector& move : movers_[mover]) {
        if (move[outer_] > made_ / sides_[inner_] || move[inner_] > made_ % sides_[inner_]) continue;
        stuck_below = std::min(stuck_below, move[along_]);
        if (row_of(move) == 0) in_row_[mover].push_back(move[along_]);
        if (row_of(move) != 0) or_shifted(wins, row(made_ - row_of(move), 1 - mover), -move[along_], words_);
      }
      for (i64 word = 0; misere_ && 64 * word < stuck_below; ++word) wins[word] |= low_bits(stuck_below - 64 * word);
      for (i64 word = 0, end = words_; word < end; ++word) wins[word] = ~wins[word];
    }
    if (!in_row_[0].empty() || !in_row_[1].empty()) settle_row();
  }

  /// Each position depends only on earlier ones, so repeating until nothing changes gives the one right word.
  void settle_row() {
    const std::array rows{row(made_, 0), row(made_, 1)};
    for (i64 word = 0; word < words_; ++word) {
      const std::array unbeaten{rows[0][word], rows[1][word]};
      for (bool changed = true; std::exchange(changed, false); budget_.spend()) {
        for (int mover = 0; mover < count(movers_); ++mover) {
          u64 losses = unbeaten[mover];
          for (const i64 amount : in_row_[mover]) {
            const u64* from = rows[1 - mover] + word + (-amount >> 6);
            losses &= ~funnel(from[0], from[1], -amount & 63);
          }
          changed |= std::exchange(rows[mover][word], losses) != losses;
        }
      }
    }
  }

  bool misere_;
  std::vector<std::vector<Vector>> movers_;
  Vector sides_;
  Budget& budget_;
  Budget::Charge charge_;
  int along_ = 0;
  int outer_;
  int inner_;
  i64 margin_ = 1;  // zero words before each row, which stand for negative sizes
  i64 words_;
  i64 kept_rows_ = 1;
  i64 made_ = 0;
  std::vector<u64> bits_;
  std::array<std::vector<i64>, 2> in_row_;
};

}  // namespace

const Method kGrid{[](const Task& task) { return solve_grid(task.instance, task.demand, task.budget); }};

std::unique_ptr<Oracle> solve_grid(const Instance& instance, const Demand& demand, Budget& budget) {
  auto movers = demand.depth || demand.grundy ? std::nullopt : fixed_vectors(instance);
  if (!movers) return nullptr;
  Vector sides{1, 1, 1};
  for (int pile = 0; pile < instance.piles; ++pile) {
    if (demand.region.most(pile) > 1'000'000'000) return nullptr;
    sides[pile] = demand.region.most(pile).small() + 1;
  }
  auto grid = std::make_unique<Grid>(instance, std::move(*movers), sides, budget);
  if (!grid->allocate(!demand.lines_only)) return nullptr;
  if (!demand.lines_only) budget.attempt([&] { grid->make_rows(grid->rows()); });
  return grid;
}

}  // namespace lastmove
