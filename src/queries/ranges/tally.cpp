#include "queries/ranges/tally.hpp"

#include <algorithm>
#include <bit>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "solvers/bit_rows.hpp"

namespace lastmove {

namespace {

// What one number of a listed position takes, to hold and then to write out.
constexpr i64 kListedBytes = 130;
constexpr double kListedSeconds = 8e-7;
constexpr double kSecondsOfGrace = 0.05;

}  // namespace

void Tally::pay_to_list(const Number& more, const Number& size, Budget::Charge& held, Budget& budget) const {
  if (!listing || count + more > limits::kListedPositions) return;
  const i64 numbers = more.small() * std::ssize(sum);
  const double seconds = static_cast<double>(numbers) * kListedSeconds;
  if (seconds > budget.seconds_left() + kSecondsOfGrace) throw OutOfBudget(Stop::Time);
  held.add(numbers * (kListedBytes + bit_length(size)));
  budget.set_aside(seconds);
}

void Tally::add_counted(const Number& more, const Position& sums, const Position& first, const Position& last) {
  add_count(more, first, last);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + sums[i];
}

void Tally::add_count(const Number& more, const Position& first, const Position& last) {
  count = count + more;
  if (listing &&
      (count > limits::kListedPositions || count * bit_length(std::ranges::max(last)) > limits::kTableBits)) {
    throw Error(tr("There are too many positions to list: the limit is 2,000,000, or about 100,000,000 digits."),
                tr("Add --count, or choose a smaller range."));
  }
  if (!least || first < *least) least = first;
  if (!greatest || last > *greatest) greatest = last;
}

void Tally::add(const Position& position) {
  add_counted(1, position, position, position);
  if (listing) positions.push_back(position);
}

void Tally::add_line(Position first, int column, const std::vector<u64>& bits) {
  const Number start = first[column];
  const auto [found, offsets] = sum_bits(bits);
  if (found == 0) return;
  const auto is_set = [](u64 word) { return word != 0; };
  const auto low = std::ranges::find_if(bits, is_set);
  const auto high = std::find_if(bits.rbegin(), bits.rend(), is_set);
  const i64 lowest = 64 * (low - bits.begin()) + std::countr_zero(*low);
  const i64 highest = 64 * (bits.rend() - high) - 1 - std::countl_zero(*high);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + first[i] * found;
  sum[column] = sum[column] + offsets;
  Position last = first;
  first[column] = start + lowest;
  last[column] = start + highest;
  add_count(found, first, last);
  for (i64 index = 0; index < std::ssize(bits) && listing; ++index) {
    for (u64 word = bits[index]; word != 0; word &= word - 1) {
      positions.push_back(first);
      positions.back()[column] = start + (64 * index + std::countr_zero(word));
    }
  }
}

void Tally::add_copies(const Tally& block, int column, const Number& copies, const Number& step) {
  if (!block.least || !block.greatest) return;
  Position last = *block.greatest;
  last[column] = last[column] + (copies - 1) * step;
  add_count(block.count * copies, *block.least, last);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + block.sum[i] * copies;
  sum[column] = sum[column] + block.count * step * (copies * (copies - 1) / 2);
  for (Number copy = 0; copy < copies && listing; copy = copy + 1) {
    for (const Position& position : block.positions) {
      positions.push_back(position);
      positions.back()[column] = position[column] + copy * step;
    }
  }
}

}  // namespace lastmove
