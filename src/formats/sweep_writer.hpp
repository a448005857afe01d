// A sweep's rows, written as they come, and then its summary.
#pragma once

#include "lastmove/sweep.hpp"
#include "sweep/working.hpp"

namespace lastmove {

inline bool is_streamed(Format format) {
  return format == Format::Text || format == Format::Csv || format == Format::Json;
}

class SweepWriter {
 public:
  SweepWriter(const SweepWorking& work, const SweepOutput& output);

  void add(const Sweep::Row& row);
  void finish(const Sweep& sweep);

 private:
  const SweepWorking& work_;
  const SweepOutput& output_;
  std::vector<std::string> headings_;
  std::string pending_;
  i64 rows_ = 0;
};

/// The fields after "rows", as one JSON object; and one row.
std::string summary_json(const Sweep& sweep);
std::string row_json(const Sweep::Row& row);

}  // namespace lastmove
