#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "proof/formulas/guessers.hpp"
#include "proof/formulas/learner.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

constexpr int kRounds = 5;
constexpr int kCorrectionsPerRound = 12;

class CellGuesser final : public Guesser {
 public:
  CellGuesser(const Instance& instance, SolveRegion solve, Budget& budget)
      : instance_(instance), solve_(solve), budget_(budget) {
    for (int slot = 0; slot < instance.width; ++slot) caps_.push_back(cap_of(instance, slot));
  }

  std::optional<Formulas> guess() override {
    for (;; learner_.reset()) {
      if (!learner_ || corrections_ > kCorrectionsPerRound) {
        if (round_ == kRounds) return std::nullopt;
        start_round();
      }
      last_ = guess_each_formula(instance_, [&](int mover, int formula) { return learn(mover, formula); });
      if (last_) return last_;
    }
  }

  /// Solves a little box round the position, and learns from the points of it that the guess gets wrong.
  void refuted_near(const Fields& point) override {
    ++corrections_;
    std::vector<SampledRange> box;
    double volume = 1;
    for (int slot = 0; slot < instance_.width; ++slot) {
      const i64 value = std::clamp<Number>(point[slot], -100'000, 100'000).small();
      const i64 margin = slot < instance_.fields ? (instance_.fields == 1 ? value : 8 / instance_.fields) : 0;
      box.push_back({std::max(value - margin, least_of(instance_, slot)), value + margin});
      volume *= slot < instance_.fields ? static_cast<double>(value + 1) : 1;
    }
    std::vector<Sample> nearby = volume < 3e6 ? solve_box(instance_, box, solve_, budget_) : std::vector<Sample>();
    std::erase_if(nearby, [&](const Sample& sample) { return fits(*last_, sample); });
    if (nearby.empty()) learner_.reset();
    nearby.resize(std::min<std::size_t>(nearby.size(), 30));
    for (const Sample& sample : nearby) {
      learner_->add(sample.point);
      samples_.push_back(sample);
    }
  }

 private:
  /// About `points` points. A pile runs several times as far as a parameter, since patterns settle at multiples of it.
  [[nodiscard]] std::vector<SampledRange> box_of(double points) const {
    const double stretch = instance_.is_family() && instance_.one_pile() ? 7 : 1;
    int open = 0;
    for (int slot = 0; slot < instance_.width; ++slot) {
      points /= caps_[slot] ? static_cast<double>(*caps_[slot] + 1) : (slot == 0 ? stretch : 1);
      open += caps_[slot] ? 0 : 1;
    }
    const double side = std::max(3.0, std::pow(points, 1.0 / std::max(open, 1)));
    std::vector<SampledRange> box;
    for (int slot = 0; slot < instance_.width; ++slot) {
      const i64 least = least_of(instance_, slot);
      box.push_back({least, caps_[slot].value_or(least + static_cast<i64>(side * (slot == 0 ? stretch : 1)))});
    }
    return box;
  }

  /// Each round samples a larger box, and allows more complicated formulas.
  void start_round() {
    constexpr double kGrowth = 2.5;
    corrections_ = kCorrectionsPerRound + 1;  // so that a round that is cut short begins again
    const double first_points = instance_.width <= 2 ? 2500 : 6000;
    const std::vector<SampledRange> box = box_of(first_points * std::pow(kGrowth, round_));
    samples_ = solve_box(instance_, box, solve_, budget_);
    learner_.emplace(vocabulary_for(box), budget_);
    for (const Sample& sample : samples_) learner_->add(sample.point);
    corrections_ = 0;
    ++round_;
  }

  Vocabulary vocabulary_for(const std::vector<SampledRange>& box) {
    constexpr int kRoundWithoutParametricPeriod = 2;  // in case that guess misleads
    Vocabulary words{.coordinates = first_slots(instance_, instance_.width),
                     .largest_coefficient = largest_coefficient(),
                     .moduli = {2, 3, 4},
                     .largest_constant = largest_bound(box),
                     .most_cells = 30 + 25 * round_};
    if (const Expr period = parametric_period(box); period && round_ != kRoundWithoutParametricPeriod) {
      words.coordinates.push_back(make(Op::Mod, {instance_.slot(0), period}));
      for (int slot = 1; slot < instance_.width && instance_.width == 3 && round_ > 0; ++slot) {
        if (const Expr inner = opening_period(slot))
          words.coordinates.push_back(make(Op::Mod, {make(Op::Mod, {instance_.slot(0), period}), inner}));
      }
      words.largest_coefficient = std::min(words.largest_coefficient, instance_.width <= 2 ? 2 : 1);
    } else {
      add_seen_periods(words.moduli);
    }
    for (int modulus = 5; modulus <= 2 + 3 * round_; ++modulus) words.moduli.push_back(modulus);
    std::ranges::sort(words.moduli);
    words.moduli.erase(std::ranges::unique(words.moduli).begin(), words.moduli.end());
    return words;
  }

  /// The number of linear forms grows with this to the power of the number of slots.
  [[nodiscard]] int largest_coefficient() const {
    if (instance_.width <= 2) return 5 + round_ / 2;
    if (instance_.width == 3) return 2 + round_ / 2;
    return instance_.width == 4 && round_ > 0 ? 2 : 1;
  }

  /// A bound near the edge of the box would fit the samples, and be wrong beyond them.
  [[nodiscard]] i64 largest_bound(const std::vector<SampledRange>& box) const {
    constexpr i64 kMost = 1000;
    const i64 well_inside = box[0].most / (instance_.is_family() ? 10 : 4);
    return std::min(well_inside + 2 * largest_constant(instance_), kMost);
  }

  /// The period of the results along one slot, for each value of the others.
  std::map<std::vector<i64>, i64> periods_along(const std::vector<Sample>& samples, int slot) {
    std::map<std::vector<i64>, std::vector<std::uint32_t>> lines;
    for (const Sample& sample : samples) {
      std::vector<i64> key = sample.point;
      key[slot] = 0;
      std::uint32_t column = 0;
      for (const u64 facts : sample.facts) column = column * 31 + static_cast<std::uint32_t>(facts);
      lines[key].push_back(column);
    }
    std::map<std::vector<i64>, i64> periods;
    for (const auto& [key, line] : lines) {
      const i64 size = std::ssize(line);
      const auto cycle = find_repetition(
          line, budget_, [&](Cycle c) { return 2 * c.preperiod <= size && c.preperiod + 2 * c.period + 4 <= size; });
      if (cycle) periods[key] = cycle->period;
    }
    return periods;
  }

  void add_seen_periods(std::vector<int>& moduli) {
    std::map<i64, int> votes;
    for (int slot = 0; slot < instance_.width; ++slot) {
      for (const auto& [key, period] : periods_along(samples_, slot)) ++votes[period];
    }
    for (int taken = 0; taken < 4 && !votes.empty(); ++taken) {
      const auto most = std::ranges::max_element(votes, {}, &std::pair<const i64, int>::second);
      if (most->first > 1 && most->first <= 100 && most->second > 2) moduli.push_back(static_cast<int>(most->first));
      votes.erase(most);
    }
  }

  /// A sum such as k + 1 that is the period of the pile for a good share of the parameter values; or null.
  Expr parametric_period(const std::vector<SampledRange>& box) {
    if (instance_.fields != 1 || instance_.width == 1 || instance_.width > 3) return nullptr;
    std::vector<SampledRange> longer = box;
    longer[0].most *= 2;
    const auto periods = periods_along(solve_box(instance_, longer, solve_, budget_), 0);
    std::map<std::array<i64, 3>, int> votes;
    for (const auto& [key, period] : periods) {
      for (i64 a = 0; a <= 4; ++a) {
        for (i64 b = 0; b <= (instance_.width == 3 ? 4 : 0); ++b) {
          const std::array form{a, b, period - a * key[1] - b * key.back()};
          if (a + b > 0 && std::abs(form[2]) <= 3 * largest_constant(instance_)) ++votes[form];
        }
      }
    }
    const auto most = std::ranges::max_element(votes, {}, &std::pair<const std::array<i64, 3>, int>::second);
    if (most == votes.end() || most->second < std::max(3, count(periods) / 8)) return nullptr;
    Linear form{.constant = most->first[2]};
    form.add(Linear::of(instance_.slot(1)), most->first[0]);
    form.add(Linear::of(instance_.slot(instance_.width - 1)), most->first[1]);
    // With factors >= 0 it is least at the least parameters, and must be above zero there.
    Fields corner;
    for (const SampledRange& extent : box) corner.emplace_back(extent.least);
    return evaluate(form.to_expr(), corner) > 0 ? form.to_expr() : nullptr;
  }

  /// A multiple of this parameter that is the period of the pile while the other is too large to matter; or null.
  Expr opening_period(int slot) {
    constexpr i64 kFarOff = 200;
    constexpr i64 kValuesTried = 5;
    std::vector<SampledRange> box{{0, kFarOff - 1}, {kFarOff, kFarOff}, {kFarOff, kFarOff}};
    box[slot].least = std::max<i64>(least_of(instance_, slot), 2);
    box[slot].most = box[slot].least + kValuesTried - 1;
    std::set<Number> factors;
    const auto periods = periods_along(solve_box(instance_, box, solve_, budget_), 0);
    for (const auto& [key, period] : periods) factors.insert(Number(period) / key[slot]);
    if (count(periods) < kValuesTried || factors.size() > 1 || !is_whole(*factors.begin()) ||
        least_of(instance_, slot) < 1)
      return nullptr;
    return tidy(make(Op::Multiply, {constant(*factors.begin()), instance_.slot(slot)}));
  }

  std::optional<Expr> learn(int mover, int formula) {
    std::vector<bool> marked;
    for (const Sample& sample : samples_) marked.push_back((sample.facts[mover] >> formula & 1) != 0);
    return learner_->learn(mover * limits::kPlayers + formula, marked);
  }

  const Instance& instance_;
  SolveRegion solve_;
  Budget& budget_;
  std::vector<std::optional<i64>> caps_;
  std::vector<Sample> samples_;
  std::optional<Learner> learner_;
  std::optional<Formulas> last_;
  int round_ = 0;
  int corrections_ = 0;
};

}  // namespace

std::unique_ptr<Guesser> guess_by_cells(const Instance& instance, SolveRegion solve, Budget& budget) {
  return instance.width <= 7 ? std::make_unique<CellGuesser>(instance, solve, budget) : nullptr;
}

}  // namespace lastmove
