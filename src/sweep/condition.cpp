#include "sweep/condition.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "base/unicode.hpp"
#include "language/checks/resolve.hpp"

namespace lastmove {
namespace {

/// In the order of Class.
constexpr auto kClassWords =
    std::to_array<std::string_view>({"strongly_dominant", "weakly_dominant", "fair", "ultimately_impartial"});

std::string sweep_words_hint() {
  return tr(
      "Use parameters, `period`, `preperiod`, `grundy_period`, `grundy_preperiod`, `class`, `wins(NAME)` and "
      "`loses(NAME)`.");
}

bool is_word(const Request& request, const Expr& e) {
  return e->op == Op::Name && !request.game->find_parameter(e->name);
}

/// Null unless it names a class.
Expr class_named(const Request& request, const Expr& e) {
  if (!is_word(request, e)) return nullptr;
  const auto found = std::ranges::find(kClassWords, lower_case(e->name));
  return found == kClassWords.end() ? nullptr : constant(found - kClassWords.begin(), e->span);
}

/// Classes are numbers only inside the program.
void refuse_class_as_number(const Request& request, const Expr& condition) {
  const auto is_a_class = [&](const Expr& e) {
    const Expr& word = e->op == Op::Union ? e->args[0] : e;
    return class_named(request, word) || (is_word(request, word) && lower_case(word->name) == "class");
  };
  const auto is_fit = [&](const Expr& e) { return is_a_class(e) || is_word(request, e); };  // a slip is named later
  const Expr misuse = find_node(condition, [&](const Node& node) {
    const bool compares = node.op == Op::Equal || node.op == Op::NotEqual || node.op == Op::In || node.op == Op::Union;
    return std::ranges::any_of(node.args, is_a_class) && (!compares || !std::ranges::all_of(node.args, is_fit));
  });
  if (misuse) {
    fail(misuse->span, tr("A class is not a number. Write it like `class = fair`."),
         tr("The classes are: {list}.", fmt::join(kClassWords, ", ")));
  }
}

}  // namespace

SweepCondition::SweepCondition(const Request& request, const std::vector<SweepAxis>& axes, const Expr& typed)
    : axes_(axes), typed_(typed) {
  refuse_class_as_number(request, typed);
  const Expr known = rewrite(typed, [&](const Expr& node) { return with_sets(with_results(request, node)); });
  condition_ = rewrite(known, [&](const Expr& node) { return with_names(request, node); });
  compiled_ = CompiledExpr::condition(condition_);
}

Expr SweepCondition::input(Quantity what, int index) {
  auto at = std::ranges::find_if(inputs_, [&](const Input& old) { return old.what == what && old.index == index; });
  if (at == inputs_.end()) at = inputs_.insert(at, {what, index});
  if (count(inputs_) > kMostSlots) fail(typed_->span, tr("This condition mentions too many things."));
  return variable(Op::Slot, static_cast<int>(at - inputs_.begin()), "");
}

int SweepCondition::axis_of(const Expr& e) const {
  return e->op == Op::Name ? static_cast<int>(std::ranges::find(axes_, e->name, &SweepAxis::name) - axes_.begin())
                           : count(axes_);
}

Expr SweepCondition::with_results(const Request& request, const Expr& node) {
  if (node->op == Op::Preperiod || node->op == Op::Period)
    return input(node->op == Op::Period ? Quantity::Period : Quantity::Preperiod);
  const std::string word = is_word(request, node) ? lower_case(node->name) : "";
  if (word == "grundy_period") return input(Quantity::GrundyPeriod);
  if (word == "grundy_preperiod") return input(Quantity::GrundyPreperiod);
  if (word == "class") return input(Quantity::Class);
  if (Expr named = class_named(request, node)) return named;
  if (names_a_player(node->op)) {
    const Expr players = tidy(with_parameters(request.game->player_count, request.bindings));
    const int seats = players->op == Op::Constant ? static_cast<int>(players->value.small()) : limits::kPlayers;
    const int seat = request.game->seat_of({node->name, node->span}, seats);
    return make(Op::Equal, {input(node->op == Op::Wins ? Quantity::Wins : Quantity::Loses, seat), constant(1)});
  }
  if (is_question(node->op) || as<Leaf>(node->op) == Leaf::Context) {
    fail(node->span, tr("A sweep judges whole games, not positions."), sweep_words_hint());
  }
  return node;
}

Expr SweepCondition::with_sets(const Expr& node) {
  const std::vector<Expr>& args = node->args;
  if ((node->op == Op::Min || node->op == Op::Max) && args.size() == 1)
    return is_set(args[0]) ? input(node->op == Op::Min ? Quantity::Least : Quantity::Greatest, axis_of(args[0]))
                           : args[0];
  if (node->op == Op::Multiply && lower_case(args[0]->name) == "size" && is_set(args[1]))
    return input(Quantity::Size, axis_of(args[1]));
  if (node->op != Op::In || !is_set(args[1])) return node;
  const int axis = axis_of(args[1]);
  std::vector<Expr> ways;
  for (int bit = 0; bit < count(axes_[axis].values); ++bit) {
    const Expr shifted = make(Op::Floor, {make(Op::Divide, {input(Quantity::Value, axis), constant(i64{1} << bit)})});
    ways.push_back(all_of({make(Op::Equal, {args[0], constant(axes_[axis].values[bit])}), make(Op::Odd, {shifted})}));
  }
  return any_of(ways);
}

Expr SweepCondition::with_names(const Request& request, const Expr& node) {
  if (node->op != Op::Name) return node;
  if (is_set(node))
    fail(node->span, tr("`{name}` is a set.", node->name),
         tr("Ask about min({name}), max({name}), size({name}) or `3 in {name}`.", node->name));
  if (axis_of(node) < count(axes_)) return input(Quantity::Value, axis_of(node));
  if (request.game->find_field(node->name)) fail(node->span, tr("A sweep judges whole games, not positions."));
  if (request.bindings.contains(node->name)) return request.bindings.at(node->name);
  if (std::ranges::count(inputs_, Quantity::Class, &Input::what) > 0)
    fail(node->span, tr("The game has nothing called `{name}`.", node->name.substr(0, 200)),
         tr("The classes are: {list}.", fmt::join(kClassWords, ", ")));
  fail_unknown_name(*request.game, {node->name, node->span}, sweep_words_hint());
}

bool SweepCondition::asks_about_grundy() const {
  return std::ranges::any_of(inputs_, [](const Input& each) {
    return each.what == Quantity::GrundyPeriod || each.what == Quantity::GrundyPreperiod;
  });
}

bool SweepCondition::holds(const Choice& choice, const SweepRow& row) const {
  const Finding& finding = row.finding;
  std::array<i64, kMostSlots> slots;
  for (int i = 0; i < count(inputs_); ++i) {
    const auto [what, index] = inputs_[i];
    const auto mask = [&, index = index] { return static_cast<u64>(choice[index]); };
    switch (what) {
      case Quantity::Preperiod: slots[i] = finding.preperiod; break;
      case Quantity::Period: slots[i] = finding.period; break;
      case Quantity::GrundyPreperiod: slots[i] = row.grundy.cycle.preperiod; break;
      case Quantity::GrundyPeriod: slots[i] = row.grundy.cycle.period; break;
      case Quantity::Class: slots[i] = row.players == 2 ? static_cast<i64>(finding.block.game_class()) : -1; break;
      case Quantity::Loses:
        slots[i] = static_cast<i64>((finding.block.losers & ~finding.block.survivors) >> index & 1);
        break;
      case Quantity::Wins:
        slots[i] = static_cast<i64>((finding.block.survivors & ~finding.block.losers) >> index & 1);
        break;
      case Quantity::Least: slots[i] = axes_[index].values[std::countr_zero(mask())]; break;
      case Quantity::Greatest: slots[i] = axes_[index].values[63 - std::countl_zero(mask())]; break;
      case Quantity::Size: slots[i] = std::popcount(mask()); break;
      case Quantity::Value: slots[i] = choice[index];
    }
  }
  bool failed = false;
  const bool result = compiled_(slots.data(), failed) != 0;
  return failed ? lastmove::holds(condition_, Fields(slots.begin(), slots.begin() + count(inputs_))) : result;
}

}  // namespace lastmove
