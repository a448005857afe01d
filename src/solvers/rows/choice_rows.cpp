// Depths for two sides, and the losers among more players.
//
// A cell holds a key that says how much the player before it likes to move there, the least being the best. So a whole
// row takes the least over a step, and a ray keeps the least along each line.
#include <algorithm>
#include <deque>

#include "game/moves.hpp"
#include "game/ties.hpp"
#include "solvers/rows/tables.hpp"

namespace lastmove {
namespace {

/// The winner hurries and the loser delays: a key is the depth if the move wins, and otherwise kSlowest less that.
class DepthKeys {
 public:
  using Key = std::uint32_t;
  static constexpr bool kReadsEnds = true;

  DepthKeys(const Instance& instance, const Layout& layout) : instance_(instance) {
    if (layout.cells >= kSlowest / 2) throw Misfit();
  }

  [[nodiscard]] static Key with_order(Key key, int /*order*/) { return key; }
  /// For a move that ends the game.
  [[nodiscard]] static Key at_once(bool wins) { return wins ? 0 : kSlowest; }
  [[nodiscard]] Key lost_by(int loser, int mover, const MachineFields& /*fields*/) const {
    return at_once(!instance_.are_allies(loser, instance_.before(mover)));
  }
  [[nodiscard]] Key after(Key best, bool chooser_is_ally, int /*mover*/, const MachineFields& /*fields*/) const {
    const Key later = best < kSlowest / 2 ? best + 1 : best - 1;
    return chooser_is_ally ? later : kSlowest - later;
  }

  [[nodiscard]] i64 code(Key key, int mover) const {
    const bool loses = (key < kSlowest / 2) != instance_.are_allies(mover, instance_.before(mover));
    return 2 * i64{std::min(key, kSlowest - key)} + (loses ? 1 : 0);
  }
  [[nodiscard]] Verdict verdict(Key key, int mover) const {
    Verdict verdict = Verdict::for_mover(instance_, mover, code(key, mover) % 2 == 0);
    verdict.depth = code(key, mover) / 2;
    return verdict;
  }

 private:
  static constexpr Key kSlowest = (Key{1} << 31) - 2;

  const Instance& instance_;
};

/// The parts of tie_key, and then the position and the loser:  regret | stones | order | position | loser
class LoserKeys {
 public:
  using Key = u64;
  static constexpr bool kReadsEnds = false;

  LoserKeys(const Instance& instance, const Layout& layout) : instance_(instance), layout_(layout) {
    i64 orders = 0;
    for (const Seat& seat : instance.seats) orders = std::max<i64>(orders, count(seat.moves));
    for (int pile = 0; pile < instance.piles; ++pile) most_stones_ += layout.sides[pile].length - 1;
    position_at_ = bits_for(instance.players());
    order_at_ = position_at_ + bits_for(layout.cells);
    stones_at_ = order_at_ + bits_for(orders);
    regret_at_ = stones_at_ + bits_for(most_stones_);
    if (regret_at_ + bits_for(instance.players()) > 63) throw Misfit();
  }

  [[nodiscard]] Key with_order(Key key, int order) const { return key | static_cast<Key>(order) << order_at_; }
  [[nodiscard]] static Key at_once(bool /*wins*/) { throw Misfit(); }
  [[nodiscard]] Key lost_by(int loser, int mover, const MachineFields& fields) const {
    i64 stones = 0;
    i64 position = 0;
    for (int field = 0; field < instance_.fields; ++field) {
      const Layout::Side& side = layout_.sides[field];
      stones += field < instance_.piles ? fields[field] - side.least : 0;
      position += (fields[field] - side.least) * std::abs(side.stride);
    }
    if (instance_.ties == Ties::Smallest) stones = most_stones_ - stones;
    const i64 regret = regret_of(instance_, instance_.before(mover), only(loser));
    return static_cast<Key>(regret << regret_at_ | stones << stones_at_ | position << position_at_ | loser);
  }
  [[nodiscard]] Key after(Key best, bool /*chooser_is_ally*/, int mover, const MachineFields& fields) const {
    return lost_by(loser_in(best), mover, fields);
  }

  [[nodiscard]] i64 code(Key key, int mover) const { return loser_in(key) == mover ? 1 : 0; }
  [[nodiscard]] Verdict verdict(Key key, int /*mover*/) const { return Verdict::lost_by(loser_in(key)); }

 private:
  static int bits_for(i64 most) { return static_cast<int>(std::bit_width(static_cast<u64>(most + 1))); }
  [[nodiscard]] int loser_in(Key key) const { return static_cast<int>(key & low_bits(position_at_)); }

  const Instance& instance_;
  const Layout& layout_;
  i64 most_stones_ = 0;
  int position_at_;
  int order_at_;
  int stones_at_;
  int regret_at_;
};

/// Whole rows of keys; or only the last `kept` rows.
template <class Key>
struct KeyRows {
  KeyRows(i64 rows, i64 row_length, Budget& budget)
      : kept(rows), length(row_length), keys(Number(rows) * row_length, budget) {}

  [[nodiscard]] Key* row(i64 index) const { return keys.at((index < kept ? index : index % kept) * length); }

  i64 kept;
  i64 length;
  Zeros<Key> keys;
};

template <class Key>
struct ChoiceTables {
  std::deque<KeyRows<Key>> cells;  // by layer
  std::deque<KeyRows<Key>> lines;  // for each ray, the least key on the line from each cell
};

template <class Keys>
class ChoiceFiller final : public RowFiller {
  using Key = typename Keys::Key;
  static constexpr Key kNoMove = std::numeric_limits<Key>::max() / 2;

 public:
  /// The first filler of a table makes what they all share.
  ChoiceFiller(const Instance& instance, const Layout& layout, const Keys& keys, ChoiceTables<Key>& tables,
               Budget& budget)
      : RowFiller(instance, layout, budget), keys_(keys), tables_(tables), plans_(layers_) {
    std::size_t lines = 0;
    for (int layer = 0; layer < layers_; ++layer) {
      for (const FastMove& move : stepper_.moves(layer)) add(move, layer, lines);
    }
  }

 private:
  /// A step, or the entry to a ray, with the table that it reads.
  struct Look {
    RowStep step;
    const KeyRows<Key>* table;
    const Key* row = nullptr;  // for the segment in hand
  };
  struct Gathering {
    std::vector<i64> step;
    Back back;
    const KeyRows<Key>* table;
    Key* row = nullptr;
    const Key* earlier = nullptr;
  };
  struct Plan {
    std::vector<Look> looks;
    std::vector<const FastMove*> others;
    std::vector<Gathering> gatherings;  // of this layer's keys, for the rays of the layer before
    std::vector<Key> best;
    std::vector<const Look*> within_the_row;
    Key* own = nullptr;
    bool chooser_is_ally = false;
  };

  void add(const FastMove& fast, int layer, std::size_t& lines) {
    const Move& move = *fast.source;
    Plan& plan = plans_[layer];
    if (auto step = RowStep::of(instance_, move, layer, Keys::kReadsEnds))
      return plan.looks.push_back({std::move(*step), &tables_.cells[next_layer(layer)]});
    auto ray = RowRay::of(instance_, move, layer, layout_);
    if (!ray && !fast.line.empty() && instance_.two_players()) throw Misfit();  // distances along the line are quicker
    if (!ray) return plan.others.push_back(&fast);
    const i64 kept = std::min(std::max(ray->back.rows, ray->first.rows) + kLeadInRows + 1, layout_.cells / length_);
    if (lines == tables_.lines.size()) tables_.lines.emplace_back(kept, length_, budget_);
    plan.looks.push_back({std::move(ray->entry), &tables_.lines[lines]});
    plans_[next_layer(layer)].gatherings.push_back({ray->step, ray->back, &tables_.lines[lines++]});
  }

  void fill_segment() override {
    for (int layer = 0; layer < layers_; ++layer) look_back(plans_[layer], layer);
    MachineFields fields = fields_at(0);
    for (i64 k = 0; k < segment_.length; ++k, fields[segment_.along] += segment_.direction) {
      const i64 place = segment_.first + k;
      for (int layer = 0; layer < layers_; ++layer) {
        const Plan& plan = plans_[layer];
        const Key key = plan.own[k] =
            live(layer).has(k) ? choose(plan, layer, k, fields) : where_over(layer, k, fields);
        for (const Gathering& line : plan.gatherings) {
          const bool goes_on = line.earlier != nullptr && place >= line.back.places;
          line.row[place] = goes_on ? std::min(key, line.earlier[place - line.back.places]) : key;
        }
      }
    }
  }

  void look_back(Plan& plan, int layer) {
    plan.best.assign(segment_.length, kNoMove);
    plan.within_the_row.clear();
    plan.own = tables_.cells[layer].row(segment_.row) + segment_.first;
    plan.chooser_is_ally = instance_.are_allies(layer, instance_.before(layer));
    for (Look& look : plan.looks) {
      aim(look.step, layer);
      look.step.winning().for_each([&](i64 k) { plan.best[k] = keys_.at_once(true); });
      look.step.losing().for_each([&](i64 k) { plan.best[k] = std::min(plan.best[k], keys_.at_once(false)); });
      if (look.step.open().empty()) continue;
      look.row = look.table->row(look.step.reach.row);
      look.step.reach.row == segment_.row ? plan.within_the_row.push_back(&look) : take_least(plan.best.data(), look);
    }
    for (Gathering& line : plan.gatherings) {
      line.row = line.table->row(segment_.row);
      line.earlier = continues_lines(line.step, segment_) ? line.table->row(segment_.row - line.back.rows) : nullptr;
    }
    budget_.spend(30 + segment_.length * (4 + count(plan.looks)) / 10);
  }

  void take_least(Key* best, const Look& look) const {
    const Places& open = look.step.open();
    const Reach reach = look.step.reach;
    const Key order = keys_.with_order(0, look.step.order);
    for (i64 word = open.first_word(); word < open.end_word(); ++word) {
      if (~open.bits[word] == 0 && reach.is_shift()) {
        const Key* keys = look.row + reach.place(64 * word);
        for (int bit = 0; bit < 64; ++bit) best[64 * word + bit] = std::min(best[64 * word + bit], keys[bit] | order);
        continue;
      }
      for (u64 rest = open.bits[word]; rest != 0; rest &= rest - 1) {
        const i64 k = 64 * word + std::countr_zero(rest);
        best[k] = std::min(best[k], look.row[reach.place(k)] | order);
      }
    }
  }

  [[nodiscard]] Key where_over(int layer, i64 k, const MachineFields& fields) const {
    if (!existing().has(k)) return kNoMove;
    const int previous = instance_.before(layer);
    return keys_.lost_by(lost(layer).has(k) ? layer : (instance_.two_sides() ? instance_.rival(layer) : previous),
                         layer, fields);
  }

  Key choose(const Plan& plan, int layer, i64 k, const MachineFields& fields) {
    Key best = plan.best[k];
    for (const Look* look : plan.within_the_row) {
      if (look->step.open().has(k))
        best = std::min(best, keys_.with_order(look->row[look->step.reach.place(k)], look->step.order));
    }
    for (const FastMove* move : plan.others) {
      for_each_target(*move, layer, k, [&](i64 row, i64 place, const End* end) {
        const Key key = end != nullptr ? keys_.at_once(end->wins) : tables_.cells[next_layer(layer)].row(row)[place];
        best = std::min(best, keys_.with_order(key, move->source->order));
        return true;
      });
    }
    return best == kNoMove ? keys_.lost_by(loser_at_end(instance_, nullptr, layer), layer, fields)
                           : keys_.after(best, plan.chooser_is_ally, layer, fields);
  }

  const Keys& keys_;
  ChoiceTables<Key>& tables_;
  std::vector<Plan> plans_;
};

template <class Keys>
class ChoiceRows final : public RowTable {
 public:
  ChoiceRows(const Instance& instance, const Layout& layout, Budget& budget)
      : RowTable(instance, layout, budget), keys_(instance, layout_) {
    for (int layer = 0; layer < layers_; ++layer) tables_.cells.emplace_back(rows_, length_, budget);
    ChoiceRows::filler(budget);
  }

 private:
  std::unique_ptr<RowFiller> filler(Budget& budget) override {
    return std::make_unique<ChoiceFiller<Keys>>(instance_, layout_, keys_, tables_, budget);
  }

  [[nodiscard]] Verdict verdict_at(i64 row, i64 place, int mover) const override {
    return keys_.verdict(tables_.cells[mover % layers_].row(row)[place], mover);
  }

  void write_codes(i64 row, i64 place, int direction, int mover, std::span<i64> codes) const override {
    const auto* keys = tables_.cells[mover % layers_].row(row) + place;
    for (i64 k = 0; k < std::ssize(codes); ++k) codes[k] = keys_.code(keys[k * direction], mover);
  }

  Keys keys_;
  ChoiceTables<typename Keys::Key> tables_;
};

}  // namespace

std::unique_ptr<RowTable> choice_rows(const Instance& instance, const Layout& layout, Budget& budget) {
  if (instance.two_sides()) return std::make_unique<ChoiceRows<DepthKeys>>(instance, layout, budget);
  return std::make_unique<ChoiceRows<LoserKeys>>(instance, layout, budget);
}

}  // namespace lastmove
