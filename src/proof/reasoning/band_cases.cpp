// Rows for a family. It reads the table at one large value of the parameter for each of its remainders, cuts that into
// bands in which a short pattern holds, and writes each border as a multiple of the parameter and a little more.
#include <algorithm>
#include <map>

#include "expr/linear.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/reasoning/labels.hpp"
#include "proof/samples.hpp"

namespace lastmove {
namespace {

constexpr i64 kLongestPattern = 24;
constexpr i64 kLargeValue = 40;
constexpr i64 kMultiplesRead = 10;
constexpr i64 kLastException = 24;  // beyond the least value
constexpr int kMostEarlyTurns = 4;

/// The table of one mover in one game of the family.
class MemberReader {
 public:
  /// Borders are written in `parameter` unless that is null.
  MemberReader(const Labeller& labeller, int mover, Expr parameter, i64 value, i64 period)
      : labeller_(labeller), mover_(mover), parameter_(std::move(parameter)), value_(value), period_(period) {}

  /// A position that does not exist has every label. The last band starts as early as it can, and has no end.
  [[nodiscard]] std::optional<std::vector<Case>> by_sizes(const Expr& n, const std::vector<Labels>& labels) const {
    const i64 size = std::ssize(labels);
    const Band last = band_from({labels.rbegin(), labels.rend()}, 0);
    const i64 first = size - last.end;
    if (2 * first > size) return std::nullopt;
    std::vector<Case> rows = rows_along(n, {labels.begin(), labels.begin() + first}, truth(true));
    add_rows(n, from(n, first), band_from(labels, first).pattern, rows);
    return rows;
  }

  /// Where the results come to repeat with a period that depends on the parameter.
  [[nodiscard]] std::optional<std::vector<Case>> by_turns(const Expr& n, const std::vector<Labels>& labels,
                                                          const Expr& modulus) const {
    const Number length = evaluate(modulus, Fields{0, value_});
    if (!is_whole(length) || length <= 0 || length > std::ssize(labels)) return std::nullopt;
    const i64 turn = length.small();
    for (i64 early = 0; early <= kMostEarlyTurns * turn && early + 2 * turn <= std::ssize(labels); early += turn) {
      std::vector<Labels> folded(turn, Labels().set());
      for (i64 size = early; size < std::ssize(labels); ++size) folded[size % turn] &= labels[size];
      if (std::ranges::any_of(folded, &Labels::none)) continue;
      auto rows = rows_along(n, {labels.begin(), labels.begin() + early}, truth(true));
      const Expr place = make(Op::Mod, {n, parameter_ ? modulus : constant(turn)});
      std::ranges::copy(rows_along(place, folded, from(n, early)), std::back_inserter(rows));
      return rows;
    }
    return std::nullopt;
  }

 private:
  struct Band {
    i64 end = 0;
    std::vector<Labels> pattern;  // by remainder
  };

  [[nodiscard]] Expr border(i64 size) const {
    const i64 multiple = parameter_ ? (size + value_ / 2) / value_ : 0;
    Linear form{.constant = size - multiple * value_};
    if (multiple != 0) form.add(Linear::of(parameter_), multiple);
    return form.to_expr();
  }

  /// The longest that starts here. A pattern counts only if it comes round again.
  [[nodiscard]] Band band_from(const std::vector<Labels>& labels, i64 first) const {
    Band best;
    for (i64 period = 1; period <= period_; ++period) {
      Band band{first, std::vector(period, Labels().set())};
      for (; band.end < std::ssize(labels) && (band.pattern[band.end % period] & labels[band.end]).any(); ++band.end)
        band.pattern[band.end % period] &= labels[band.end];
      if (period_ % period == 0 && band.end > best.end && (period == 1 || band.end - first >= 2 * period))
        best = std::move(band);
    }
    return best;
  }

  void add_rows(const Expr& x, const Expr& band, const std::vector<Labels>& pattern, std::vector<Case>& rows) const {
    std::vector<bool> is_done(pattern.size());
    for (i64 first = 0; first < std::ssize(pattern); ++first) {
      if (is_done[first] || pattern[first].all()) continue;
      Labels shared = pattern[first];
      std::vector<i64> remainders;
      for (i64 other = first; other < std::ssize(pattern); ++other) {
        if (is_done[other] || (shared & pattern[other]).none()) continue;
        shared &= pattern[other];
        is_done[other] = true;
        remainders.push_back(other);
      }
      Case& row = rows.emplace_back(labeller_.row(mover_, shared));
      row.band = band;
      row.pattern = has_remainder_among(x, std::ssize(pattern), remainders);
    }
  }

  [[nodiscard]] Expr from(const Expr& x, i64 first) const {
    return first == 0 ? truth(true) : compare(x, Op::GreaterEqual, border(first));
  }

  [[nodiscard]] std::vector<Case> rows_along(const Expr& x, const std::vector<Labels>& labels,
                                             const Expr& context) const {
    std::vector<Case> rows;
    for (i64 first = 0; first < std::ssize(labels);) {
      const auto [end, pattern] = band_from(labels, first);
      const bool has_end = end < std::ssize(labels) || x->op != Op::Mod;
      const Expr band =
          end - first == 1
              ? compare(x, Op::Equal, border(first))
              : all_of({from(x, first), has_end ? compare(x, Op::LessEqual, border(end - 1)) : truth(true)});
      add_rows(x, all_of({context, band}), pattern, rows);
      first = end;
    }
    return rows;
  }

  const Labeller& labeller_;
  int mover_;
  Expr parameter_;
  i64 value_;
  i64 period_;
};

class BandCases final : public CaseGuesser {
 public:
  BandCases(const Theorem& theorem, Labeller& labeller)
      : instance_(*theorem.instance), labeller_(labeller), k_(instance_.slot(1)), least_(least_of(instance_, 1)) {
    for (const std::vector<Expr>& formulas : theorem.formulas) note_moduli(tidy(any_of(formulas)), false);
    for (i64 remainder = 0; remainder < period_ && period_ <= kLongestPattern; ++remainder)
      regular_from_.push_back(reduce(remainder, least_, period_));
  }

  std::optional<Cases> draft(int most_rows) override {
    Cases cases{.groups = {}};
    for (const i64 from : regular_from_) {
      const i64 remainder = floor_mod(from, period_);
      const Expr group = all_of({has_remainder_among(k_, period_, {remainder}),
                                 from < least_ + period_ ? truth(true) : compare_to(k_, Op::GreaterEqual, from)});
      if (!add_group(cases, group, reduce(from, least_ + kLargeValue, period_), k_)) return std::nullopt;
    }
    for (i64 value = least_; value <= least_ + kLastException && !regular_from_.empty(); ++value) {
      const bool is_regular = value >= regular_from_[floor_mod(value, period_)];
      if (!is_regular && !add_group(cases, compare_to(k_, Op::Equal, value), value, nullptr)) return std::nullopt;
    }
    return count(cases.rows) <= most_rows && !cases.rows.empty() ? std::optional(std::move(cases)) : std::nullopt;
  }

  bool learn(const Fields& position) override {
    if (position[1] > least_ + kLastException) return false;
    const i64 value = position[1].small();
    i64& from = regular_from_[floor_mod(value, period_)];
    return std::exchange(from, std::max(from, value + period_)) <= value;
  }

 private:
  /// A modulus that is for one value of the parameter alone does not lengthen the pattern of the others.
  void note_moduli(const Expr& e, bool is_for_one_value) {
    const auto fixes_the_value = [&](const Expr& test) { return test->op == Op::Equal && same(test->args[0], k_); };
    for (const Expr& part : e->args)
      note_moduli(part, is_for_one_value || (e->op == Op::And && std::ranges::any_of(e->args, fixes_the_value)));
    if (e->op != Op::Mod) return;
    const Expr& modulus = e->args[1];
    if (modulus->op == Op::Constant && is_whole(modulus->value) && modulus->value > 0 && !is_for_one_value) {
      period_ = std::min<Number>(lcm(period_, modulus->value), kLongestPattern + 1).small();
    } else if (!uses_slot(modulus, 0)) {
      add_once(long_moduli_, modulus);
    }
  }

  bool add_group(Cases& cases, const Expr& group, i64 value, const Expr& parameter) {
    const int earlier_rows = count(cases.rows);
    for (int mover = 0; mover < instance_.movers(); ++mover) {
      const std::optional<std::vector<Case>>& own = rows_of(mover, value, parameter);
      if (!own) return false;
      for (const Case& row : *own) cases.rows.emplace_back(row).group = count(cases.groups);
    }
    if (count(cases.rows) > earlier_rows) cases.groups.push_back(group);
    return true;
  }

  const std::optional<std::vector<Case>>& rows_of(int mover, i64 value, const Expr& parameter) {
    const auto [entry, is_new] = known_.try_emplace({mover, value});
    if (!is_new) return entry->second;
    std::vector<Labels> labels;
    for (i64 size = 0; size < kMultiplesRead * (value + kLongestPattern); ++size)
      labels.push_back(labeller_.at(mover, {size, value}).value_or(Labels().set()));
    const MemberReader reader(labeller_, mover, parameter, value, period_);
    std::optional<std::vector<Case>>& best = entry->second = reader.by_sizes(instance_.slot(0), labels);
    for (const Expr& modulus : long_moduli_) {
      auto rows = reader.by_turns(instance_.slot(0), labels, modulus);
      if (rows && (!best || rows->size() < best->size())) best = std::move(rows);
    }
    return best;
  }

  const Instance& instance_;
  Labeller& labeller_;
  Expr k_;
  i64 least_;
  i64 period_ = 1;                 // of the parameter's classes, and of the patterns
  std::vector<Expr> long_moduli_;  // the others
  std::vector<i64> regular_from_;  // for each class; smaller values get rows of their own
  std::map<std::pair<int, i64>, std::optional<std::vector<Case>>> known_;
};

}  // namespace

std::unique_ptr<CaseGuesser> guess_cases_by_bands(const Theorem& theorem, Labeller& labeller) {
  const Instance& instance = *theorem.instance;
  const bool has_bands = instance.fields == 1 && instance.width == 2 && !cap_of(instance, 1) &&
                         least_of(instance, 1) >= 0 && least_of(instance, 1) <= kLargeValue;
  return has_bands ? std::make_unique<BandCases>(theorem, labeller) : nullptr;
}

}  // namespace lastmove
