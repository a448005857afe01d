// Fills a box a segment of a row at a time.
#pragma once

#include <cstdlib>

#include "solvers/rows/row_moves.hpp"

namespace lastmove {

/// Asks for large pages where the system has them. With small ones, much of a table's time goes on first touches.
void prefer_large_pages(void* memory, std::size_t bytes);

/// Zeros, which the system provides only when they are touched.
template <class Item>
class Zeros {
 public:
  Zeros(const Number& size, Budget& budget) : charge_(budget) {
    if (size * i64{sizeof(Item)} > budget.free_memory()) throw OutOfBudget(Stop::Memory);
    charge_.set(size.small() * i64{sizeof(Item)});
    items_.reset(static_cast<Item*>(std::calloc(static_cast<std::size_t>(size.small()) + 1, sizeof(Item))));
    if (!items_) throw OutOfBudget(Stop::Memory);
    prefer_large_pages(items_.get(), static_cast<std::size_t>(size.small()) * sizeof(Item));
  }
  Zeros(Zeros&&) = delete;

  [[nodiscard]] Item* at(i64 index) const { return items_.get() + index; }

 private:
  struct Free {
    void operator()(Item* items) const { std::free(items); }
  };
  Budget::Charge charge_;
  std::unique_ptr<Item, Free> items_;
};

/// The rows by which the first band may be ahead of the last. What is kept for only a few rows needs this many more.
inline constexpr i64 kLeadInRows = 64;
/// So that what is worked out about it stays in the cache.
inline constexpr i64 kLongestSegment = 1 << 14;

/// One thread's share of the work. A layer holds the results for one mover, or for two alike.
class RowFiller {
 public:
  RowFiller(const Instance& instance, const Layout& layout, Budget& budget);
  RowFiller(const RowFiller&) = delete;
  RowFiller& operator=(const RowFiller&) = delete;
  virtual ~RowFiller() = default;

  /// The places [first, end) of a row. Throws Misfit.
  void fill(i64 row, i64 first, i64 end, i64 last_place);

 protected:
  /// Where a position exists; where play goes on; and where it has ended, with a loss for the mover's side.
  struct Standing {
    RowCondition live;
    RowCondition lost;
  };

  virtual void fill_segment() = 0;

  [[nodiscard]] int next_layer(int layer) const { return layer + 1 == layers_ ? 0 : layer + 1; }
  [[nodiscard]] const Places& existing() const { return exists_.places(); }
  [[nodiscard]] const Places& live(int layer) const { return standings_[layer].live.places(); }
  [[nodiscard]] const Places& lost(int layer) const { return standings_[layer].lost.places(); }
  void aim(RowStep& step, int layer) { step.aim(live(layer), segment_, layout_, last_place_); }
  [[nodiscard]] MachineFields fields_at(i64 k) const {
    MachineFields fields;
    std::copy_n(segment_.fields.begin(), instance_.fields, fields.begin());
    fields[segment_.along] += k * segment_.direction;
    return fields;
  }

  /// For any move, from the k-th cell: calls visit(row, place, end) while that returns true, and returns false if it
  /// did not. `end` is null unless the position is outside the box, and the game is over there.
  template <class Visit>
  bool for_each_target(const FastMove& move, int layer, i64 k, Visit visit) {
    MachineFields here = fields_at(k);
    return stepper_.for_each_result(move, here, [&](const MachineFields& next) {
      const i64 index = layout_.index(next.data());
      if (index < 0) {
        const End* end = stepper_.ending(next.data(), instance_.after(layer));
        if (end == nullptr) throw Misfit(next);
        return visit(i64{0}, i64{0}, end);
      }
      const Layout::Side& side = layout_.sides.back();
      const i64 place = side.rising ? side.most() - next[segment_.along] : next[segment_.along] - side.least;
      if (index >= segment_.row * length_ + segment_.first + k || place > last_place_) throw Misfit();
      return visit(index - place == segment_.row * length_ ? segment_.row : index / length_, place, nullptr);
    });
  }

  const Instance& instance_;
  const Layout& layout_;
  Budget& budget_;
  Stepper stepper_;
  int layers_;
  i64 length_;  // of a row
  Segment segment_;
  i64 last_place_ = 0;  // that this band may read

 private:
  Places everything_;
  RowCondition exists_;
  std::vector<Standing> standings_;
};

}  // namespace lastmove
