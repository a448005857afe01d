// All the things that a row of a table of cases could say of a position.
#pragma once

#include <bitset>

#include "proof/kernel/arguments/case_steps.hpp"

namespace lastmove {

inline constexpr std::size_t kMostLabels = 256;
/// One bit for each kind of row, and within a kind for each play. Positions with a bit in common can share a row.
using Labels = std::bitset<kMostLabels>;

/// The bit that the most of these have; the lowest, among equals.
std::size_t commonest(const std::vector<Labels>& labels);

class Labeller {
 public:
  Labeller(const Theorem& theorem, const CaseSteps& steps, Budget& budget);

  /// Nothing if the position does not exist.
  std::optional<Labels> at(int mover, const Fields& position);
  /// A row that says the first of these, of no positions yet.
  [[nodiscard]] Case row(int mover, const Labels& labels) const;
  /// Equal for positions that have the same result, for the same kind of reason.
  [[nodiscard]] Case::Kind kind(int mover, const Labels& labels) const { return first_meaning(mover, labels).kind; }
  /// The conditions that decide the labels, the plainest first.
  [[nodiscard]] std::vector<Expr> conditions(int mover) const;

 private:
  struct Meaning {
    Case::Kind kind = Case::Kind::Lost;
    std::vector<Expr> play;
    Expr condition;
  };

  [[nodiscard]] const Meaning& first_meaning(int mover, const Labels& labels) const;

  const Theorem& theorem_;
  const CaseSteps& steps_;
  Budget& budget_;
  Expr exists_;
  std::vector<std::vector<Meaning>> meanings_;  // for each mover, by bit
};

/// Drafts rows from positions that it has looked at.
class CaseGuesser {
 public:
  virtual ~CaseGuesser() = default;
  /// Without arrows. Nothing if it would need more than `most_rows`.
  virtual std::optional<Cases> draft(int most_rows) = 0;
  /// The last draft was wrong here. Returns false if that teaches it nothing.
  virtual bool learn(const Fields& position) = 0;
};

/// For one pile and one parameter: by the parameter's remainder, then by bands of the pile. Null for other games.
std::unique_ptr<CaseGuesser> guess_cases_by_bands(const Theorem& theorem, Labeller& labeller);
/// By a tree of the tests that the theorem and the moves make.
std::unique_ptr<CaseGuesser> guess_cases_by_tests(const Theorem& theorem, const CaseSteps& steps, Labeller& labeller,
                                                  std::vector<int> alike, Budget& budget);

/// Tidy, and with min(b, b + 1) as b.
Expr plainer(const Expr& number);

/// `x` leaves one of these remainders.
Expr has_remainder_among(const Expr& x, i64 modulus, const std::vector<i64>& remainders);

}  // namespace lastmove
