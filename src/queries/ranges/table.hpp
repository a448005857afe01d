// Tables: a cell for each position and mover.
#pragma once

#include "queries/advice.hpp"
#include "queries/ranges/family.hpp"

namespace lastmove {

enum class Show : std::uint8_t { Outcome, Move, Depth, Grundy, Why, Value, Score };

struct Cell {
  Verdict verdict;
  std::shared_ptr<const Advice> advice;  ///< if moves or reasons are shown
};

struct Row {
  Position position;
  std::shared_ptr<const Instance> instance;
  Fields state;
  std::vector<Cell> cells;  ///< for each mover
  std::string value;        ///< the canonical one, if it is shown and known
};

struct TableWorking {
  Request request;
  std::vector<Show> show;
  std::vector<Row> rows;
  bool all_rows = true;
  bool all_known = true;
};

/// One row, with advice on up to `options` moves if that is given.
Row make_row(const std::shared_ptr<const Instance>& instance, const Fields& state, Oracle& oracle, Adviser& adviser,
             std::optional<std::size_t> options);

TableWorking make_table(Request request, std::vector<Show> show, Budget& budget);

}  // namespace lastmove
