#include "queries/ranges/line_question.hpp"

#include <algorithm>

namespace lastmove {

std::optional<LineQuestion> LineQuestion::of(const Instance& instance, const Question& question, int along) {
  const std::vector<Expr>& values = question.values();
  if (values.size() > 1 || (!values.empty() && !values[0]->args.empty())) return std::nullopt;
  const Expr loss = variable(Op::Slot, instance.width + 1, "loss");
  const Expr condition = rewrite(question.condition(), [&](const Expr& node) {
    if (!outcome_asked(node->op) || !node->args.empty()) return node;
    return node->op == Op::Draw ? truth(false) : make(Op::Equal, {loss, constant(node->op == Op::Loss ? 1 : 0)});
  });
  if (asks_for_a_result(condition)) return std::nullopt;
  LineQuestion line;
  line.condition_ = CompiledExpr::condition(condition);
  line.value_slot_ = instance.width;
  line.along_ = along;
  line.reads_fields_ = question.reads_position(condition);
  return line;
}

bool LineQuestion::holds(i64 code, bool& failed) {
  slots_[value_slot_] = code / 2;
  slots_[value_slot_ + 1] = code % 2;
  return condition_(slots_.data(), failed) != 0;
}

bool LineQuestion::ask(const Fields& first, std::span<const i64> codes, u64* answers) {
  for (int field = 0; field < value_slot_; ++field) slots_[field] = first[field].small();
  bool failed = false;
  for (std::size_t k = 0; k < codes.size() && reads_fields_; ++k, ++slots_[along_])
    answers[k / 64] |= u64{codes[k] != Oracle::kNoPosition && holds(codes[k], failed)} << k % 64;
  if (reads_fields_) return !failed;
  for (std::size_t start = 0; start < codes.size(); start += 64) {
    u64 word = 0;
    for (std::size_t k = std::min(start + 64, codes.size()); k-- > start;) {
      while (codes[k] + 1 >= std::ssize(by_code_)) {
        const bool answer = holds(std::ssize(by_code_) - 1, failed);
        if (failed) return false;
        by_code_.push_back(answer ? 1 : 0);
      }
      word = 2 * word + by_code_[codes[k] + 1];
    }
    answers[start / 64] = word;
  }
  return true;
}

}  // namespace lastmove
