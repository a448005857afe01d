// Grundy values, from a set of the values on each line that a range move runs along.
//
// For a ray the set only grows. For a bounded range it is of a window that slides along the line, with a count of each
// value. So a cell costs a few words of each set, and not a look at each of its moves.
#include <algorithm>
#include <deque>

#include "expr/interval.hpp"
#include "solvers/rows/even_cells.hpp"
#include "solvers/rows/tables.hpp"

namespace lastmove {
namespace {

/// A cell holds one more than its value, or 0 where there is no position.
using GrundyCell = std::uint32_t;

constexpr i64 kMostValues = i64{1} << 31;

struct GrundyTables {
  i64 words = 0;  // in each set; the last stays clear
  std::optional<Zeros<GrundyCell>> cells;
  std::deque<LineSets> lines;
};

/// No value is greater than the number of moves.
i64 most_moves(const Instance& instance, const Layout& layout) {
  std::vector<Interval> box;
  i64 longest = 0;
  for (const Layout::Side& side : layout.sides) {
    box.push_back({side.least, side.most()});
    longest = std::max(longest, side.length);
  }
  Number moves;
  for (const Move& move : instance.seats[0].simple_moves) {
    Number choices = 1;
    const std::vector<Interval> sides = with_loops(box, move.loops);
    for (const auto& [least, most] : std::span(sides).subspan(box.size()))
      choices = choices * std::clamp<Number>(least && most ? floor(*most - *least) + 1 : longest, 0, longest);
    moves = moves + choices;
  }
  return std::min<Number>(moves, std::min(layout.cells, kMostValues)).small();
}

class GrundyFiller final : public RowFiller {
 public:
  /// The first filler of a table makes what they all share.
  GrundyFiller(const Instance& instance, const Layout& layout, GrundyTables& tables, Budget& budget)
      : RowFiller(instance, layout, budget), tables_(tables), reached_(tables.words, budget) {
    for (const FastMove& move : stepper_.moves(0)) add(move);
    sets_.resize(lines_.size() + 1);
  }

 private:
  struct Line {
    std::vector<i64> step;
    Back back;
    const LineSets* sets = nullptr;
    std::optional<RowStep> entry;     // of a ray
    const FastMove* range = nullptr;  // or else
    i64 skipped = 0;                  // choice t leads t + skipped steps back
    LineSets::Cursor cursor;
    i64 starts_before = 0;  // the cells of the segment that start a line
  };

  void add(const FastMove& fast) {
    const Move& move = *fast.source;
    if (auto step = RowStep::of(instance_, move, 0, true)) return steps_.push_back(std::move(*step));
    if (auto ray = RowRay::of(instance_, move, 0, layout_); ray && ray->first == ray->back)
      return add({.step = ray->step, .back = ray->back, .entry = std::move(ray->entry)});
    const auto slide = fast.line.empty() ? std::nullopt : Slide::of(instance_, move);
    const auto back = slide ? Back::of(slide->step, layout_) : std::nullopt;
    if (!back) return others_.push_back(&fast);
    const auto leading = std::ranges::find_if(slide->step, [](i64 step) { return step != 0; }) - slide->step.begin();
    const i64 skipped = slide->start[leading] / slide->step[leading];
    for (int field = 0; field < instance_.fields; ++field) {
      if (slide->start[field] != skipped * slide->step[field]) return others_.push_back(&fast);
    }
    add({.step = slide->step, .back = *back, .range = &fast, .skipped = skipped});
  }

  void add(Line line) {
    if (lines_.size() == tables_.lines.size())
      tables_.lines.emplace_back(line.back, length_, tables_.words, line.range != nullptr, budget_);
    line.sets = &tables_.lines[lines_.size()];
    lines_.push_back(std::move(line));
  }

  [[nodiscard]] GrundyCell* cells(i64 row) const { return tables_.cells->at(row * length_); }

  void fill_segment() override {
    for (RowStep& step : steps_) aim(step, 0);
    for (Line& line : lines_) {
      if (line.entry) aim(*line.entry, 0);
      line.cursor = line.sets->cursor(segment_.row, segment_.first);
      line.starts_before = continues_lines(line.step, segment_) ? line.back.places - segment_.first : segment_.length;
    }
    for (i64 k = 0; k < segment_.length;) {
      const i64 even = even_cells_from(k);
      const i64 length =
          even >= EvenCells::kMost ? EvenCells::kMost : (even >= EvenCells::kFewest ? EvenCells::kFewest : 1);
      length > 1 ? fill_even(k, length) : fill_cell(k);
      k += length;
      if (k % 64 == 0 || k == segment_.length)
        budget_.spend(32 + 64 * count(steps_) + std::exchange(words_read_, 0) / 16);
    }
  }

  void fill_cell(i64 k) {
    for (const Line& line : lines_) {
      if (k < line.starts_before) line.sets->clear(line.cursor.line, line.range != nullptr);
    }
    const GrundyCell cell = live(0).has(k) ? 1 + least_missing(k) : (existing().has(k) ? 1 : 0);
    cells(segment_.row)[segment_.first + k] = cell;
    for (Line& line : lines_) {
      if (line.entry && cell != 0) line.sets->insert(line.cursor.line, cell - 1);
      line.cursor.advance();
    }
  }

  /// Cells are even if they are in one word, every line is a ray that is open there, and none starts or wraps round.
  /// One line at most may run along the row, and the other moves must be steps.
  [[nodiscard]] i64 even_cells_from(i64 k) const {
    if (lines_.empty() || !others_.empty()) return 0;
    u64 open = live(0).bits[k / 64];
    i64 most = 64;
    int along_the_row = 0;
    for (const Line& line : lines_) {
      if (!line.entry || k < line.starts_before) return 0;
      open &= line.entry->open().bits[k / 64];
      along_the_row += line.cursor.stays() ? 1 : 0;
      if (!line.cursor.stays()) most = std::min(most, line.cursor.end - line.cursor.line);
    }
    return along_the_row > 1 ? 0 : std::min<i64>(std::countr_one(open >> k % 64), most);
  }

  void fill_even(i64 first, i64 length) {
    even_.cells = length;
    even_.turn = segment_.row;
    even_.words = tables_.words - 1;
    even_.values = cells(segment_.row) + segment_.first + first;
    even_.crossing.clear();
    for (Line& line : lines_) {
      const EvenCells::Line start{line.sets->set(line.cursor.line), &line.sets->use(line.cursor.line)};
      if (line.cursor.stays()) {
        even_.along_the_row = start;
        continue;
      }
      even_.crossing.push_back(start);
      line.cursor.line += length - 1;
      line.cursor.advance();
    }
    const auto by_steps = [&](i64 k, i64 word) {
      u64 reached = 0;
      for (const RowStep& step : steps_) {
        const i64 value = i64{target_of(step, first + k)} - 1;
        reached |= u64{value >> 6 == word} << (value & 63);
      }
      return reached;
    };
    const ReachedInAWord other_moves = by_steps;
    words_read_ += fill_even_cells(even_, steps_.empty() ? nullptr : &other_moves) / 4 + 4 * length;
  }

  [[nodiscard]] GrundyCell target_of(const RowStep& step, i64 k) const {
    return step.open().has(k) ? cells(step.reach.row)[step.reach.place(k)] : (step.winning().has(k) ? 1 : 0);
  }

  [[nodiscard]] GrundyCell checked(i64 value) const {
    if (value >= 64 * (tables_.words - 1)) throw Misfit();
    return static_cast<GrundyCell>(value);
  }

  void reach(GrundyCell cell) {
    if (cell == 0) return;
    const i64 word = (cell - 1) / 64;
    *reached_.at(word) |= u64{1} << (cell - 1) % 64;
    if (word > 0) touched_.push_back(word);
  }

  void reach_by_other_moves(i64 k) {
    for (const RowStep& step : steps_) reach(target_of(step, k));
    for (const FastMove* move : others_)
      for_each_target(*move, 0, k, [&](i64 row, i64 place, const End* end) {
        return reach(end != nullptr ? 1 : cells(row)[place]), true;
      });
  }

  void forget_other_moves() {
    *reached_.at(0) = 0;
    for (; !touched_.empty(); touched_.pop_back()) *reached_.at(touched_.back()) = 0;
  }

  GrundyCell least_missing(i64 k) {
    reach_by_other_moves(k);
    std::size_t sets = 0;
    i64 first = 0;
    if (!steps_.empty() || !others_.empty()) sets_[sets++] = {reached_.at(0)};
    for (const Line& line : lines_) {
      if (line.entry ? !line.entry->open().has(k) : !slide_window(line, k)) continue;
      sets_[sets++] = line.sets->set(line.cursor.line);
      first = std::max<i64>(first, line.sets->use(line.cursor.line).full);
    }
    const i64 value = first_gap(std::span(sets_).first(sets), first);
    words_read_ += (value / 64 - first + 4) * static_cast<i64>(sets);
    forget_other_moves();
    return checked(value);
  }

  /// Makes the line's set that of the cells which the range reaches. Returns false if there are none.
  bool slide_window(const Line& line, i64 k) {
    const MachineFields here = fields_at(k);
    bool failed = false;
    const auto [least, most] = Stepper::loop_bounds(line.range->loops[0], here, failed);
    const bool is_allowed = line.range->guard.is_true() || line.range->guard(here.data(), failed) != 0;
    if (failed || (is_allowed && least <= most && least + line.skipped < 0)) throw Misfit();
    i64 own = std::numeric_limits<i64>::max();
    for (int field = 0; field < instance_.fields; ++field) {
      if (line.step[field] != 0)
        own = std::min(own, line.step[field] == -1 ? here[field] : here[field] / -line.step[field]);
    }
    const i64 first = std::max<i64>(own - most - line.skipped, 0);
    const i64 end = own + 1 - std::max<i64>(least + line.skipped, 1);
    if (!is_allowed || first >= end) return false;
    const GrundyCell* own_cell = cells(segment_.row) + segment_.first + k;
    const auto count = [&](i64 index, bool enters) {
      const GrundyCell cell = own_cell[(index - own) * (line.back.rows * length_ + line.back.places)];
      if (cell != 0) line.sets->count(line.cursor.line, cell - 1, enters);
      words_read_ += 8;
    };
    LineSets::Window& window = line.sets->window(line.cursor.line);
    while (window.end < end) count(window.end++, true);
    while (window.first > first) count(--window.first, true);
    while (window.first < first) count(window.first++, false);
    while (window.end > end) count(--window.end, false);
    return true;
  }

  GrundyTables& tables_;
  std::vector<RowStep> steps_;
  std::vector<Line> lines_;
  std::vector<const FastMove*> others_;
  Zeros<u64> reached_;        // by steps and other moves, from the cell in hand
  std::vector<i64> touched_;  // its words after the first
  std::vector<ValueSet> sets_;
  EvenCells even_;
  i64 words_read_ = 0;
};

class GrundyRows final : public RowTable {
 public:
  GrundyRows(const Instance& instance, const Layout& layout, Budget& budget) : RowTable(instance, layout, budget) {
    tables_.words = most_moves(instance, layout) / 64 + 3;
    tables_.cells.emplace(layout.cells, budget);
    GrundyRows::filler(budget);
  }

 private:
  std::unique_ptr<RowFiller> filler(Budget& budget) override {
    return std::make_unique<GrundyFiller>(instance_, layout_, tables_, budget);
  }

  [[nodiscard]] Verdict verdict_at(i64 row, i64 place, int mover) const override {
    return Verdict::with_value(i64{*tables_.cells->at(row * length_ + place)} - 1, mover);
  }

  void write_codes(i64 row, i64 place, int direction, int /*mover*/, std::span<i64> codes) const override {
    const GrundyCell* cells = tables_.cells->at(row * length_ + place);
    for (i64 k = 0; k < std::ssize(codes); ++k) {
      const GrundyCell cell = cells[k * direction];
      codes[k] = 2 * i64{cell} - (cell == 1 ? 1 : 2);
    }
  }

  GrundyTables tables_;
};

}  // namespace

std::unique_ptr<RowTable> grundy_rows(const Instance& instance, const Layout& layout, Budget& budget) {
  return std::make_unique<GrundyRows>(instance, layout, budget);
}

}  // namespace lastmove
