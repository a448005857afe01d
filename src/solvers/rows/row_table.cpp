#include "solvers/rows/row_table.hpp"

#include "game/moves.hpp"
#include "solvers/rows/bands.hpp"

namespace lastmove {

RowTable::RowTable(const Instance& instance, Layout layout, Budget& budget)
    : instance_(instance),
      layout_(std::move(layout)),
      budget_(budget),
      layers_(instance.movers()),
      length_(layout_.sides.back().length),
      rows_(layout_.cells / length_),
      exists_(instance.require, instance.fields - 1) {}

void RowTable::fill(int threads) {
  const auto bands = static_cast<int>(std::min<i64>(threads, length_ / Bands::kNarrowest));
  const bool is_shared = bands > 1 && rows_ > kLeadInRows && can_share();
  budget_.attempt([&] { is_shared ? fill_in_bands(bands) : fill_alone(); });
}

void RowTable::fill_alone() {
  const auto worker = filler(budget_);
  for (i64 row = 0; row < rows_; ++row) {
    for (i64 first = 0; first < length_; first += kLongestSegment) {
      const i64 end = std::min(first + kLongestSegment, length_);
      budget_.report(tr_later("Filling the table"), static_cast<double>(solved_), static_cast<double>(layout_.cells));
      worker->fill(row, first, end, length_ - 1);
      solved_ += end - first;
    }
  }
}

void RowTable::fill_in_bands(int bands) {
  const auto make_filler = [&](Budget& budget) { return filler(budget); };
  Bands(bands, length_, budget_).fill(rows_, make_filler, [&](i64 rows) {
    solved_ = rows * length_;
    budget_.report(tr_later("Filling the table"), static_cast<double>(rows), static_cast<double>(rows_));
  });
}

std::optional<std::pair<i64, i64>> RowTable::place_of(const Fields& first, i64 length) const {
  MachineFields fields{};
  for (int slot = 0; slot < instance_.fields; ++slot) {
    if (!first[slot].is_small() || first[slot] > std::numeric_limits<i64>::max() - length) return std::nullopt;
    fields[slot] = first[slot].small();
  }
  const i64 start = layout_.index(fields.data());
  fields[instance_.fields - 1] += length - 1;
  const i64 end = layout_.index(fields.data());
  if (std::min(start, end) < 0 || std::max(start, end) >= solved_) return std::nullopt;
  return std::pair(start / length_, start % length_);
}

Verdict RowTable::at(const Fields& state, int mover) {
  if (const auto place = place_of(state, 1)) return verdict_at(place->first, place->second, mover);
  const End* end = ending(instance_, state, mover);
  if (end == nullptr) return {};
  Verdict verdict = Verdict::lost_by(instance_, loser_at_end(instance_, end, mover));
  if (instance_.two_sides()) verdict.depth = 0;
  if (!grundy_obstacle(instance_)) verdict.grundy = 0;
  return verdict;
}

const Places* RowTable::existing_along(const Fields& first, i64 length) try {
  if (line_.end != length) line_ = Places::all_of(length);
  Segment segment{.length = length, .along = instance_.fields - 1};
  for (int slot = 0; slot < instance_.fields; ++slot) segment.fields[slot] = first[slot].small();
  return &exists_.among(line_, segment);
} catch (const Misfit&) {
  return nullptr;
}

bool RowTable::read_codes(const Fields& first, int mover, std::span<i64> codes) {
  const auto place = place_of(first, std::ssize(codes));
  const Places* existing = place ? existing_along(first, std::ssize(codes)) : nullptr;
  if (existing == nullptr) return false;
  write_codes(place->first, place->second, direction(), mover, codes);
  for (std::size_t word = 0; word < line_.bits.size(); ++word) {
    for (u64 absent = line_.bits[word] & ~existing->bits[word]; absent != 0; absent &= absent - 1)
      codes[64 * word + std::countr_zero(absent)] = kNoPosition;
  }
  return true;
}

}  // namespace lastmove
