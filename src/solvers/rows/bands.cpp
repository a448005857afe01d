#include "solvers/rows/bands.hpp"

#include <future>
#include <thread>

namespace lastmove {

Bands::Bands(int bands, i64 length, Budget& budget) : budget_(budget), bands_(bands) {
  const Options share{.time = std::numeric_limits<float>::max(),
                      .memory = budget.free_memory() / bands + 1,
                      .progress = [this](const Progress&) { return !is_stopped_; }};
  for (int band = 0; band < bands; ++band) {
    edges_.push_back(length / kNarrowest * band / bands * kNarrowest);
    if (band + 1 < bands) bands_[band].own_budget.emplace(share);
  }
  edges_.push_back(length);
}

void Bands::fill(i64 rows, MakeFiller make_filler, AfterARow after_a_row) {
  constexpr i64 kMeetings = 64;
  const i64 stretch = std::max(rows / kMeetings, kLeadInRows);
  i64 spent = budget_.spent();
  const auto spend_for_all = [&](i64 rows_done) {
    after_a_row(rows_done);
    budget_.spend((budget_.spent() - spent) * (count(bands_) - 1));
    spent = budget_.spent();
  };
  for (i64 row = 0; row < rows && !is_stopped_; row += stretch) {
    fill_together(std::min(row + stretch, rows), make_filler, spend_for_all);
    move_edges();
  }
}

bool Bands::may_start(int band, i64 row) const {
  return band == 0 ? bands_.back().rows_done > row - kLeadInRows : bands_[band - 1].rows_done > row;
}

void Bands::fill_band(int index, i64 end_row, MakeFiller make_filler, AfterARow after_a_row) try {
  Band& band = bands_[index];
  Budget& budget = band.own_budget ? *band.own_budget : budget_;
  if (!band.filler) band.filler = make_filler(budget);
  const i64 end = edges_[index + 1];
  for (i64 row = band.rows_done; row < end_row; ++row) {
    for (; !may_start(index, row); std::this_thread::yield()) {
      if (is_stopped_) return;
      if (!band.own_budget) budget.check();
    }
    const i64 spent = budget.spent();
    for (i64 first = edges_[index]; first < end; first += kLongestSegment)
      band.filler->fill(row, first, std::min(first + kLongestSegment, end), end - 1);
    band.work += budget.spent() - spent;
    band.rows_done.store(row + 1, std::memory_order_release);
    after_a_row(row + 1);
  }
} catch (...) {
  is_stopped_ = true;
  throw;
}

void Bands::fill_together(i64 end_row, MakeFiller make_filler, AfterARow after_a_row) {
  std::vector<std::future<void>> helpers;
  try {
    for (int band = 0; band + 1 < count(bands_); ++band)
      helpers.push_back(
          std::async(std::launch::async, [&, band] { fill_band(band, end_row, make_filler, [](i64) {}); }));
  } catch (...) {
    is_stopped_ = true;
    throw;
  }
  fill_band(count(bands_) - 1, end_row, make_filler, after_a_row);
  for (std::future<void>& helper : helpers) helper.get();
}

/// It takes each band's work to be even within that band.
void Bands::move_edges() {
  const int bands = count(bands_);
  const std::vector<i64> old = edges_;
  std::vector<double> work_before{0};
  for (Band& band : bands_)
    work_before.push_back(work_before.back() + 1 + static_cast<double>(std::exchange(band.work, 0)));
  for (int edge = 1; edge < bands; ++edge) {
    const double wanted = work_before.back() * edge / bands;
    const auto band = std::ranges::upper_bound(work_before, wanted) - work_before.begin() - 1;
    const double share = (wanted - work_before[band]) / (work_before[band + 1] - work_before[band]);
    const i64 place = old[band] + static_cast<i64>(share * static_cast<double>(old[band + 1] - old[band]));
    edges_[edge] = kNarrowest * std::clamp((place + kNarrowest / 2) / kNarrowest, edges_[edge - 1] / kNarrowest + 1,
                                           edges_.back() / kNarrowest - (bands - edge));
  }
}

}  // namespace lastmove
