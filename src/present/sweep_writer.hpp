// A sweep's rows, written as they come, and then its summary.
#pragma once

#include "lastmove/sweep.hpp"
#include "sweep/run.hpp"

namespace lastmove {

class SweepWriter {
 public:
  SweepWriter(const SweepWorking& work, const SweepOutput& output) : work_(work), output_(output) {}

  void add(const Sweep::Row& row);
  void finish(const Sweep& sweep);

 private:
  void start();

  const SweepWorking& work_;
  const SweepOutput& output_;
  std::string pending_;
  bool started_ = false;
  i64 rows_ = 0;
};

/// The fields after "rows", as one JSON object; and one row.
std::string summary_json(const Sweep& sweep);
std::string row_json(const Sweep::Row& row);

}  // namespace lastmove
