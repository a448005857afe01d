// A question that needs only each position and its own result, compiled to be asked of a whole line.
#pragma once

#include "queries/question.hpp"

namespace lastmove {

class LineQuestion {
 public:
  /// Nothing if it asks about other positions or players, or about two kinds of value.
  static std::optional<LineQuestion> of(const Instance& instance, const Question& question, int along);

  /// Sets a bit for each position where it holds, given Oracle::read_codes. Returns false if it cannot tell.
  bool ask(const Fields& first, std::span<const i64> codes, u64* answers);

 private:
  LineQuestion() = default;

  bool holds(i64 code, bool& failed);

  CompiledExpr condition_;  // on the fields, the value, and 1 for a loss
  MachineFields slots_{};
  int value_slot_ = 0;
  int along_ = 0;
  bool reads_fields_ = false;
  std::vector<std::uint8_t> by_code_ = {0};  // otherwise, the answers so far, from kNoPosition on
};

}  // namespace lastmove
