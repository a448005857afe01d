// Wins and losses for two players, 64 positions to an operation.
//
// A segment first loses as candidates all the cells that earlier rows show to be wins. Then its words are settled in
// order, against the moves that stay in the row. Only where those are awkward is each candidate looked at alone.
#include <algorithm>
#include <deque>

#include "expr/evaluate.hpp"
#include "game/moves.hpp"
#include "solvers/rows/jump.hpp"
#include "solvers/rows/push.hpp"
#include "solvers/rows/tables.hpp"

namespace lastmove {
namespace {

constexpr u64 kEvenBits = 0x5555555555555555;
constexpr i64 kMostMarksForACell = 24;  // beyond it, losses are too many for pushing to pay
constexpr i64 kMarksOfGrace = 1'000'000;
constexpr i64 kRowsInHand = kLeadInRows + 1;

/// Every second bit, in the lower half.
u64 even_bits_of(u64 x) {
  x &= kEvenBits;
  x = (x | x >> 1) & 0x3333333333333333;
  x = (x | x >> 2) & 0x0F0F0F0F0F0F0F0F;
  x = (x | x >> 4) & 0x00FF00FF00FF00FF;
  x = (x | x >> 8) & 0x0000FFFF0000FFFF;
  return (x | x >> 16) & 0xFFFFFFFF;
}

u64 reversed(u64 x) {
  x = (x & kEvenBits) << 1 | (x >> 1 & kEvenBits);
  x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
  return __builtin_bswap64((x & 0x0F0F0F0F0F0F0F0F) << 4 | (x >> 4 & 0x0F0F0F0F0F0F0F0F));
}

/// Of the `wanted` cells of a word, those whose step leads to a set bit of `row`.
[[gnu::always_inline]] inline u64 gather(const u64* row, const Reach& reach, i64 word, u64 wanted) {
  const i64 k = 64 * word;
  if (reach.is_shift()) return wanted & bits_from(row, reach.top.at(k));
  if (reach.top.slope == 0) return bit_at(row, reach.place(k)) ? wanted : 0;
  if (reach.top.slope == 2 && reach.scale == 1) {
    const u64 low = (wanted & low_bits(32)) != 0 ? even_bits_of(bits_from(row, reach.top.at(k))) : 0;
    const u64 high = wanted >> 32 != 0 ? even_bits_of(bits_from(row, reach.top.at(k + 32))) : 0;
    return wanted & (low | high << 32);
  }
  u64 found = 0;
  for (; wanted != 0; wanted &= wanted - 1) {
    const int bit = std::countr_zero(wanted);
    found |= u64{bit_at(row, reach.place(k + bit))} << bit;
  }
  return found;
}

/// The losses among a word's candidates, where each loss beats the cells that `reach` has bits for.
u64 first_unbeaten(u64 candidates, u64 reach) {
  if (reach == 0) return candidates;
  if (reach == 2) {  // they alternate from the start of each run, and a carry finds the runs that start evenly
    const u64 even_runs = candidates & ~(candidates + (candidates & ~(candidates << 1) & kEvenBits));
    return (even_runs & kEvenBits) | (candidates & ~even_runs & ~kEvenBits);
  }
  u64 losses = 0;
  while (candidates != 0) {
    const u64 loss = candidates & -candidates;
    losses |= loss;
    candidates &= ~(loss * (reach | 1));
  }
  return losses;
}

/// For each of the last rows: whether a loss lies on the line from each cell.
struct LossesOnLines {
  LossesOnLines(const RowRay& ray, i64 length, Budget& budget)
      : kept(std::max(ray.back.rows, ray.first.rows) + kLeadInRows + 1), table(kept, length, budget) {}

  [[nodiscard]] u64* row(i64 index) const { return table.row(index % kept); }

  i64 kept;
  BitTable table;
};

/// What the threads share.
struct LossTables {
  std::deque<BitTable> losses;  // by layer. Until a row is filled, it holds the marks that earlier rows have made.
  std::deque<BitTable> marks;   // likewise, from a row's own losses, for the rows in hand
  std::deque<LossesOnLines> lines;
};

/// One mover's moves, by shape.
struct OutcomePlan {
  struct Other {
    const FastMove* move;
    RowCondition where;
  };
  std::vector<RowStep> steps;
  std::vector<std::pair<RowRay, const LossesOnLines*>> rays;
  std::vector<Push> pushes;
  std::vector<std::unique_ptr<Jump>> jumps;
  std::vector<Other> others;
  std::optional<RowCondition> surely_moves;  // under misère

  // Of the segment in hand.
  std::vector<u64> candidates;
  std::vector<const RowStep*> within_the_row;
};

/// It holds wherever the move is legal with the first of its choices.
Expr where_it_surely_moves(const Instance& instance, const Move& move) {
  if (move.loops.size() > 1 || !std::ranges::all_of(move.next, always_whole)) return truth(false);
  std::vector<Expr> changes;
  for (int field = 0; field < instance.fields; ++field)
    changes.push_back(make(Op::NotEqual, {move.next[field], instance.slot(field)}));
  Expr legal = all_of({move.possible, any_of(changes)});
  if (move.loops.empty()) return legal;
  const Expr& set = move.loops[0];
  const auto progression = as_progression(set);
  if (!progression && (set->op != Op::Range || !always_whole(set->args[0]))) return truth(false);
  const Expr has_first = progression && set->args.size() < 3 ? make(Op::Greater, {progression->second, constant(0)})
                                                             : make(Op::In, {set->args[0], set});
  return substitute(all_of({has_first, legal}), {set->args[0]}, instance.width);
}

class OutcomeFiller final : public RowFiller {
 public:
  /// The first filler of a table makes what they all share.
  OutcomeFiller(const Instance& instance, const Layout& layout, LossTables& tables, Budget& budget)
      : RowFiller(instance, layout, budget), tables_(tables), plans_(layers_) {
    std::size_t lines = 0;
    for (int layer = 0; layer < layers_; ++layer) {
      std::vector<Expr> ways;
      for (const FastMove& move : stepper_.moves(layer)) {
        add(move, layer, lines);
        if (instance.misere) ways.push_back(where_it_surely_moves(instance, *move.source));
      }
      if (instance.misere) plans_[layer].surely_moves.emplace(any_of(ways), segment_.along);
    }
  }

  [[nodiscard]] bool pushes() const { return has_pushes_; }
  [[nodiscard]] bool pushes_aslant() const {
    return std::ranges::any_of(plans_,
                               [](const OutcomePlan& plan) { return std::ranges::any_of(plan.pushes, &Push::slants); });
  }

 private:
  void add(const FastMove& fast, int layer, std::size_t& lines) {
    const Move& move = *fast.source;
    OutcomePlan& plan = plans_[layer];
    if (auto step = RowStep::of(instance_, move, layer, true)) return plan.steps.push_back(std::move(*step));
    if (auto ray = RowRay::of(instance_, move, layer, layout_); ray && ray->back.rows > 0 && ray->first.rows > 0) {
      if (lines == tables_.lines.size()) tables_.lines.emplace_back(*ray, length_, budget_);
      plan.rays.emplace_back(std::move(*ray), &tables_.lines[lines++]);
    } else if (auto push = Push::of(instance_, move, layout_, budget_)) {
      if (push->escape()->op != Op::False) plan.others.push_back({&fast, {push->escape(), segment_.along}});
      plan.pushes.push_back(std::move(*push));
      has_pushes_ = true;
    } else if (auto jump = Jump::of(instance_, move, layout_)) {
      plan.jumps.push_back(std::move(jump));
    } else {
      if (!fast.line.empty()) throw Misfit();  // distances along the line would spare trying each choice
      plan.others.push_back({&fast, {truth(true), segment_.along}});
    }
  }

  [[nodiscard]] u64* losses(int layer, i64 row) const { return tables_.losses[layer].row(row); }
  [[nodiscard]] u64* marks(int layer) const { return tables_.marks[layer].row(segment_.row % kRowsInHand); }
  /// The words of the segment.
  [[nodiscard]] u64* own_losses(int layer) const { return losses(layer, segment_.row) + segment_.first / 64; }
  [[nodiscard]] u64* own_marks(int layer) const { return marks(layer) + segment_.first / 64; }

  void aim_pushes(OutcomePlan& plan, int layer) {
    if (segment_.first == 0) std::fill_n(marks(layer), (length_ + 63) / 64, 0);
    const u64* marked = own_losses(layer);
    for (i64 word = 0, words = segment_.words(); word < words; ++word) plan.candidates[word] &= ~marked[word];
    for (Push& push : plan.pushes)
      push.aim(segment_, push.marks_own_row() ? marks(layer) : losses(layer, segment_.row),
               tables_.losses[layer].pitch());
  }

  void fill_segment() override {
    for (int layer = 0; layer < layers_; ++layer) {
      OutcomePlan& plan = plans_[layer];
      plan.candidates = live(layer).bits;
      if (!plan.pushes.empty()) aim_pushes(plan, layer);
      std::ranges::copy(lost(layer).bits, own_losses(layer));
      strike_wins(plan, layer);
      budget_.spend(30 + (20 + segment_.words() / 8) * count(stepper_.moves(layer)));
    }
    for (int layer = 0; layer < layers_ && has_pushes_; ++layer) {
      for (i64 word = lost(layer).first_word(); word < lost(layer).end_word(); ++word)
        push(lost(layer).bits[word], word, layer, true);
    }
    settle_words();
    for (int layer = 0; layer < layers_; ++layer) hand_on(layer);
  }

  void settle_words() {
    u64* first = plans_[0].candidates.data();
    u64* second = plans_.back().candidates.data();
    const u64* first_marks = has_pushes_ ? own_marks(0) : nullptr;
    const u64* second_marks = has_pushes_ ? own_marks(layers_ - 1) : nullptr;
    for (i64 word = 0, words = segment_.words(); word < words; ++word) {
      if ((first[word] | second[word]) == 0) continue;
      if (first_marks != nullptr) {
        first[word] &= ~first_marks[word];
        second[word] &= ~second_marks[word];
      }
      if ((first[word] | second[word]) != 0) settle(word);
    }
  }

  void strike_wins(OutcomePlan& plan, int layer) {
    plan.within_the_row.clear();
    for (RowStep& step : plan.steps) {
      aim(step, layer);
      strike(plan, step.winning());
      if (step.open().empty()) continue;
      step.reach.row == segment_.row ? plan.within_the_row.push_back(&step)
                                     : strike(plan, step, losses(next_layer(layer), step.reach.row));
    }
    for (auto& [ray, lines] : plan.rays) {
      aim(ray.entry, layer);
      if (!ray.entry.open().empty()) strike(plan, ray.entry, lines->row(ray.entry.reach.row));
    }
    for (const std::unique_ptr<Jump>& jump : plan.jumps) strike(plan, *jump, layer);
    for (auto& [move, where] : plan.others) where.among(live(layer), segment_);
    if (plan.surely_moves) plan.surely_moves->among(live(layer), segment_);
  }

  static void strike(OutcomePlan& plan, const Places& wins) {
    for (i64 word = wins.first_word(), end = wins.end_word(); word < end; ++word)
      plan.candidates[word] &= ~wins.bits[word];
  }

  static void strike(OutcomePlan& plan, const RowStep& step, const u64* row) {
    u64* candidates = plan.candidates.data();
    const u64* open = step.open().bits.data();
    const i64 end = step.open().end_word();
    const Reach reach = step.reach;
    if (reach.is_shift()) {
      const u64* low = row + (reach.top.offset >> 6);
      const u64* high = row + ((reach.top.offset + 63) >> 6);
      const auto shift = static_cast<unsigned>(reach.top.offset & 63);
      for (i64 word = step.open().first_word(); word < end; ++word)
        candidates[word] &= ~(open[word] & funnel(low[word], high[word], shift));
      return;
    }
    for (i64 word = step.open().first_word(); word < end; ++word) {
      if (const u64 wanted = candidates[word] & open[word]; wanted != 0)
        candidates[word] &= ~gather(row, reach, word, wanted);
    }
  }

  void strike(OutcomePlan& plan, Jump& jump, int layer) {
    const auto look_up = [&] {
      MachineFields next;
      bool failed = false;
      const bool is_legal = stepper_.apply(jump.fast, segment_.fields, next, failed);
      if (failed) return Stepper::Step::Failed;
      if (!is_legal) return Stepper::Step::Done;
      const i64 index = layout_.index(next.data());
      const bool is_solved = index >= 0 && index < segment_.row * length_ && index % length_ <= last_place_;
      const End* end = is_solved ? nullptr : stepper_.ending(next.data(), 1 - layer);
      if (is_solved ? !bit_at(losses(next_layer(layer), index / length_), index % length_)
                    : end != nullptr && !end->wins)
        return Stepper::Step::Done;
      const Places& movers = jump.allowed.among(live(layer), segment_);
      budget_.spend(10 + segment_.words() / 8);
      if (!is_solved && end == nullptr && !movers.empty()) throw index < 0 ? Misfit(next) : Misfit();
      strike(plan, movers);
      return Stepper::Step::Done;
    };
    if (!live(layer).empty() && stepper_.run_loops(jump.fast, 0, 1, segment_.fields, look_up) == Stepper::Step::Failed)
      throw Misfit();
  }

  /// Takes out the candidates that earlier words beat. Gives the distances of the steps that may stay within the word,
  /// as bits; or nothing if those do not say all that can still happen.
  std::optional<u64> narrow(int layer, i64 word) {
    OutcomePlan& plan = plans_[layer];
    u64& candidates = plan.candidates[word];
    const i64 start = segment_.first + 64 * word;
    const u64* row = losses(next_layer(layer), segment_.row);
    u64 near = 0;
    bool is_plain = true;
    for (const RowStep* step : plan.within_the_row) {
      const u64 open = step->open().bits[word];
      if ((candidates & open) == 0) continue;
      const Reach& reach = step->reach;
      candidates &= ~gather(row, reach, word, candidates & open);
      const i64 farthest = std::max(reach.place(64 * word + std::countr_zero(open)),
                                    reach.place(64 * word + 63 - std::countl_zero(open)));
      if (farthest < start) continue;
      is_plain = is_plain && reach.is_shift() && (candidates & ~open) == 0;
      if (reach.is_shift()) near |= u64{1} << (segment_.first - reach.top.offset);
    }
    for (const auto& [move, where] : plan.others) is_plain = is_plain && (candidates & where.places().bits[word]) == 0;
    is_plain = is_plain && std::ranges::all_of(plan.pushes, &Push::leaps_a_word) &&
               (!plan.surely_moves || (candidates & ~plan.surely_moves->places().bits[word]) == 0);
    return is_plain ? std::optional(near) : std::nullopt;
  }

  void settle(i64 word) {
    const bool has_two_layers = layers_ > 1;
    const auto near = narrow(0, word);
    const auto other = has_two_layers ? narrow(1, word) : near;
    if (near && other && (!has_two_layers || (*near | *other) == 0)) {
      for (int layer = 0; layer < layers_; ++layer)
        lose(first_unbeaten(plans_[layer].candidates[word], *near), word, layer);
      return;
    }
    u64& first = plans_[0].candidates[word];
    u64& second = plans_.back().candidates[word];
    while ((first | second) != 0) {
      const int bit = std::countr_zero(first | second);
      for (int layer = 0; layer < layers_; ++layer) {
        u64& candidates = plans_[layer].candidates[word];
        const u64 cell = candidates & u64{1} << bit;
        candidates ^= cell;
        if (cell != 0 && is_lost(layer, 64 * word + bit)) lose(cell, word, layer);
      }
    }
    budget_.spend(8);
  }

  bool is_lost(int layer, i64 k) {
    const OutcomePlan& plan = plans_[layer];
    const int rival = next_layer(layer);
    for (const RowStep* step : plan.within_the_row) {
      if (step->open().has(k) && bit_at(losses(rival, segment_.row), step->reach.place(k))) return false;
    }
    const auto does_not_win = [&](i64 row, i64 place, const End* end) {
      return end != nullptr ? !end->wins : !bit_at(losses(rival, row), place);
    };
    for (const auto& [move, where] : plan.others) {
      if (where.places().has(k) && !for_each_target(*move, layer, k, does_not_win)) return false;
    }
    if (!plan.surely_moves || plan.surely_moves->places().has(k)) return true;
    MachineFields here = fields_at(k);
    return !std::ranges::all_of(stepper_.moves(layer), [&](const FastMove& move) {
      return stepper_.for_each_result(move, here, [](const MachineFields&) { return false; });
    });
  }

  void lose(u64 cells, i64 word, int layer) {
    own_losses(layer)[word] |= cells;
    if (!has_pushes_) return;
    push(cells, word, layer, true);
    plans_[next_layer(layer)].candidates[word] &= ~own_marks(next_layer(layer))[word];
  }

  /// From losses of this layer, by the rival's moves that stay in the row, or else by the others.
  void push(u64 cells, i64 word, int layer, bool in_the_row) {
    if (cells == 0) return;
    for (Push& each : plans_[next_layer(layer)].pushes) {
      if (each.marks_own_row() != in_the_row) continue;
      const i64 work = each.from(cells, word, segment_);
      budget_.spend(1 + work / 4);
      marks_made_ += work;
    }
    if (marks_made_ > kMostMarksForACell * layout_.cells + kMarksOfGrace) throw Misfit();
  }

  /// Passes the segment's losses on to the later rows.
  void hand_on(int layer) {
    const u64* own = own_losses(layer);
    const std::vector<Push>& pushes = plans_[next_layer(layer)].pushes;
    const i64 pushed_words = std::ranges::all_of(pushes, &Push::marks_own_row) ? 0 : segment_.words();
    for (i64 word = 0; word < pushed_words; ++word) push(own[word], word, layer, false);
    for (const auto& [ray, lines] : plans_[next_layer(layer)].rays) {
      u64* gathered = lines->row(segment_.row) + segment_.first / 64;
      const i64 words = segment_.words();
      std::copy_n(own, words, gathered);
      if (!continues_lines(ray.step, segment_)) continue;
      const i64 from = segment_.first - ray.back.places;
      const u64* low = lines->row(segment_.row - ray.back.rows) + (from >> 6);
      const u64* high = low + (from % 64 != 0 ? 1 : 0);
      for (i64 word = std::max<i64>(-from / 64, 0); word < words; ++word)
        gathered[word] |= funnel(low[word], high[word], static_cast<unsigned>(from & 63));
    }
  }

  LossTables& tables_;
  std::vector<OutcomePlan> plans_;
  bool has_pushes_ = false;
  i64 marks_made_ = 0;
};

class OutcomeRows final : public RowTable {
 public:
  OutcomeRows(const Instance& instance, const Layout& layout, Budget& budget) : RowTable(instance, layout, budget) {
    const OutcomeFiller first(instance, layout_, tables_, budget);
    pushes_aslant_ = first.pushes_aslant();
    for (int layer = 0; layer < layers_; ++layer) {
      tables_.losses.emplace_back(rows_, length_, budget);
      if (first.pushes()) tables_.marks.emplace_back(std::min(rows_, kRowsInHand), length_, budget);
    }
  }

  bool read_line(const Fields& first, int mover, i64 length, u64* losses) override {
    const auto place = place_of(first, length);
    const Places* existing = place ? existing_along(first, length) : nullptr;
    if (existing == nullptr || count_bits(existing->bits) < length) return false;
    const u64* row = tables_.losses[mover % layers_].row(place->first);
    for (i64 word = 0; 64 * word < length; ++word) {
      losses[word] =
          existing->bits[word] & (direction() > 0 ? bits_from(row, place->second + 64 * word)
                                                  : reversed(bits_from(row, place->second - 64 * word - 63)));
    }
    return true;
  }

 private:
  /// Two threads would mark the same row.
  [[nodiscard]] bool can_share() const override { return !pushes_aslant_; }

  std::unique_ptr<RowFiller> filler(Budget& budget) override {
    return std::make_unique<OutcomeFiller>(instance_, layout_, tables_, budget);
  }

  [[nodiscard]] Verdict verdict_at(i64 row, i64 place, int mover) const override {
    return Verdict::for_mover(mover, !bit_at(tables_.losses[mover % layers_].row(row), place));
  }

  void write_codes(i64 row, i64 place, int direction, int mover, std::span<i64> codes) const override {
    const u64* losses = tables_.losses[mover % layers_].row(row);
    for (i64& code : codes) code = bit_at(losses, std::exchange(place, place + direction)) ? 1 : 0;
  }

  LossTables tables_;
  bool pushes_aslant_ = false;
};

}  // namespace

std::unique_ptr<RowTable> outcome_rows(const Instance& instance, const Layout& layout, Budget& budget) {
  return std::make_unique<OutcomeRows>(instance, layout, budget);
}

}  // namespace lastmove
