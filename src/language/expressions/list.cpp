#include "language/expressions/list.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

bool is_a_bound(const Expr& e) {
  return e->op == Op::Range && (!e->args[0]->span.source || (e->args.size() == 1 && opens_with_a_word(e)));
}

bool is_any_number(const Expr& e) { return is_a_bound(e) && e->args.size() == 1 && same(e->args[0], constant(1)); }

/// True if, with only a comma between, the range may be meant to narrow the other, as in "an odd number, at most 5".
/// In "4, up to 2" and "1 to 3, from 7 to 9" it is plainly one more choice.
bool may_narrow(const Expr& range, const Expr& other) {
  if (range->op != Op::Range) return false;
  if (is_a_bound(range) && range->args.size() == 2 && !is_closed(range)) return true;
  const bool is_a_pattern = is_any_number(other) || (type_of(other) == Type::Set && other->op != Op::Range);
  return is_a_pattern && (opens_with_a_word(range) || (other->op == Op::Run && opens_with_a_word(other)));
}

/// A later "or" shows that it was one more choice.
void refuse_narrowing(const List& list) {
  for (std::size_t i = list.items.size() - 1; i > 0 && list.joints[i] != List::Joint::Or; --i) {
    if (!may_narrow(list.items[i], list.items[i - 1]) && !may_narrow(list.items[i - 1], list.items[i])) continue;
    fail(list.items[i]->span, tr("This could be one more choice, or a limit on the amounts before it."),
         tr("For a choice, put `or` before it. For a limit, write it like `take t for t in 1..5 if odd(t)`."));
  }
}

/// One list keeps to one joint until its "or". Spaces and semicolons part only numbers.
bool opens_another_list(const List& list, std::size_t index) {
  using enum List::Joint;
  const List::Joint joint = list.joints[index];
  const List::Joint before = list.joints[index - 1];
  if (joint == Or || joint == None) return false;
  const bool follows_a_set = type_of(list.items[index - 1]) == Type::Set;
  return (before != None && before != joint) ||
         (joint != Comma && follows_a_set && type_of(list.items[index]) != Type::Set);
}

}  // namespace

bool List::has(Joint joint) const { return std::ranges::find(joints, joint) != joints.end(); }

bool List::has_a_set() const {
  return std::ranges::any_of(items, [](const Expr& item) { return type_of(item) == Type::Set; });
}

bool opens_with_a_word(const Expr& range) {
  const Span& first = range->args[0]->span;
  return !first.source || (range->span.source && range->span.begin != first.begin &&
                           is_letter(range->span.source->text[range->span.begin]));
}

bool is_a_limit(const Expr& e) { return is_a_bound(e) && !is_any_number(e); }

void refuse_lists_run_together(const List& list) {
  refuse_narrowing(list);
  for (std::size_t i = 1; i < list.items.size(); ++i) {
    if (!opens_another_list(list, i)) continue;
    fail(list.items[i]->span, tr("I cannot tell whether this goes on with the list before it."),
         tr("For one list, use only commas, as in `1, 2, 3`. For a list for each player, write `1, 4 vs 2, 3`. For the "
            "start, write `at 21` on a line of its own."));
  }
}

}  // namespace lastmove
