// Guesses a condition that picks out the marked points: a union of cells, each cut out by linear bounds and remainders
// with small coefficients. Nothing here needs to be right; only the obligations make a theorem.
//
// A cell grows from one uncovered point, test by test, until it holds no unmarked point. It is started both from
// nothing and from whole classes of remainders, since a periodic pattern gives no single test any gain. Then each test
// is dropped, or swapped for one that covers more.
#pragma once

#include "base/budget.hpp"
#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove {

struct Vocabulary {
  std::vector<Expr> coordinates;  ///< the slots, and perhaps a remainder that stands for one more
  int largest_coefficient = 1;
  std::vector<int> moduli;
  i64 largest_constant = 0;
  int most_cells = 0;
};

class Learner {
 public:
  Learner(Vocabulary vocabulary, Budget& budget);

  void add(const std::vector<i64>& slots);
  /// `marked` has a flag for each point added. Cells learnt under the same `key` are kept while they still fit.
  std::optional<Expr> learn(int key, const std::vector<bool>& marked);

 private:
  struct Feature {
    std::vector<int> weights;
    int modulus = 0;  // 0 for the sum itself
    int cost = 0;
    std::vector<int> values;
  };
  /// least <= feature <= most
  struct Test {
    int feature = 0;
    int least = 0;
    int most = 0;
  };
  using Cell = std::vector<Test>;
  using Points = std::vector<int>;
  struct Counts {
    int fresh = 0;  // marked, and not yet covered
    int wrong = 0;
  };

  [[nodiscard]] Points inside(const Cell& cell) const;
  void narrow(Points& points, const Test& test) const;
  [[nodiscard]] Counts tally(const Points& points) const;
  [[nodiscard]] double cost(const Test& test) const;
  [[nodiscard]] double worth(const Cell& cell) const;
  std::optional<Test> best_test(const Points& points, int seed, bool must_finish);
  std::optional<Cell> grow(Cell cell, int seed);
  void widen(Cell& cell, int seed);
  std::optional<Cell> best_cell(int seed);
  void drop_needless(std::vector<Cell>& cells) const;
  [[nodiscard]] Expr to_expr(Cell cell) const;

  enum class Mark : std::uint8_t { Fresh, Wrong, Covered };
  Vocabulary vocabulary_;
  Budget& budget_;
  Budget::Charge charge_;
  std::vector<Feature> features_;
  std::vector<i64> sizes_;  // of each point: the sum of its slots
  std::vector<Mark> marks_;
  std::map<int, std::vector<Cell>> cells_;
};

}  // namespace lastmove
