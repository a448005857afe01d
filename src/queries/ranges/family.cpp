#include "queries/ranges/family.hpp"

#include <algorithm>
#include <cmath>

#include "game/checks.hpp"

namespace lastmove {

bool counts_players(const Game& game, const std::string& parameter) {
  const auto is_it = [&](const Node& node) { return node.op == Op::Parameter && node.name == parameter; };
  return find_node(game.player_count, is_it) != nullptr;
}

void check_family(const Request& request, Budget& budget) {
  const Game& game = *request.game;
  Bindings all = request.bindings;
  Bindings for_checks = request.bindings;
  for (const Axis& axis : request.over) {
    const std::string& name = axis.name.text;
    if (!game.find_parameter(name)) continue;
    all[name] = constant(axis.values.back().last);
    if (counts_players(game, name)) for_checks[name] = all[name];
  }
  require_values(game, all);
  for (const Name& pile : game.piles) {
    if (request.has_values(pile.text)) continue;
    throw Error(tr("The pile {pile} has no sizes.", pile.text),
                tr("Give a range with --over {pile}=0..30, or one size with --set {pile}=7.", pile.text));
  }
  if (const auto fault = parameter_fault(game, request.bindings)) throw Error(*fault);
  // Whether a split is allowed depends on the values, so such games are checked one at a time.
  if (std::ranges::none_of(game.moves, &MoveRule::splits) && !game.choosing)
    check_rules(set_up(request.game, for_checks, budget), budget);
}

Number volume_of(const Request& request) {
  Number volume = 1;
  for (const Axis& axis : request.over) volume = volume * size_of(axis.values);
  return volume;
}

void for_each_member(const Request& request, Budget& budget, FunctionRef<void(Member&)> visit,
                     FunctionRef<void(const Number&)> skipped) {
  const Game& game = *request.game;
  Member member{.region = {std::vector<Runs>(game.fields())}};
  std::vector<Runs> parameters;
  for (const Axis& axis : request.fixed) member.region.axes[game.find_field(axis.name.text).value_or(0)] = axis.values;
  for (const Axis& axis : request.over) {
    const int field = game.find_field(axis.name.text).value_or(-1);
    member.fields.push_back(field);
    parameters.push_back(field < 0 ? axis.values : Runs());
    if (field >= 0) member.region.axes[field] = axis.values;
  }
  for_each_combination(parameters, [&](const Fields& values) {
    budget.spend(500);
    Bindings bindings = request.bindings;
    for (int i = 0; i < count(values); ++i) {
      if (member.fields[i] < 0) bindings[request.over[i].name.text] = constant(values[i]);
    }
    if (parameter_fault(game, bindings)) {
      skipped(member.region.volume());
      return true;
    }
    member.instance = instantiate(request.game, std::move(bindings), budget);
    member.parameters = values;
    visit(member);
    return true;
  });
}

Bindings least_values(const Game& game, const Bindings& given) {
  std::vector<const Parameter*> free;
  for (const Parameter& parameter : game.parameters) {
    if (!given.contains(parameter.name.text)) free.push_back(&parameter);
  }
  Bindings bindings = given;
  const auto is_barred = [&](const Fields& values) {
    for (int i = 0; i < count(free); ++i) bindings[free[i]->name.text] = constant(values[i]);
    const Expr players = tidy(with_parameters(game.player_count, bindings));
    return parameter_fault(game, bindings) || (!is_closed(game.player_count) && players->value < 2);
  };
  const auto tried = static_cast<i64>(std::pow(10'000, 1.0 / std::max(count(free), 1)));
  std::vector<Runs> ranges;
  for (const Parameter* parameter : free) ranges.push_back({{parameter->least, parameter->least + tried - 1}});
  if (!free.empty() && for_each_combination(ranges, is_barred)) require_values(game, given);
  return bindings;
}

Axis default_range(const Game& game, const Bindings& given, const Parameter& parameter, i64 length) {
  const Number first = least_values(game, given).at(parameter.name.text)->value;
  return {parameter.name, {{first, first + (counts_players(game, parameter.name.text) ? length / 6 : length) - 1}}};
}

void refuse_empty_range() {
  throw Error(tr("No position in this range exists."),
              tr("Check the range against `require` and the parameters' least values."));
}

void require_grundy(const Instance& instance, const Span& span) {
  if (const auto obstacle = grundy_obstacle(instance)) {
    fail(span, tr("This game has no Grundy values: {reason}.", obstacle_words(*obstacle)),
         tr("Ask about `win` and `loss` instead."));
  }
}

void require_depth(const Instance& instance, const Span& span) {
  if (!instance.two_sides()) fail(span, tr("Depth is defined only for two players."));
  if (instance.kind.scores)
    fail(span, tr("In a game with scores nobody hurries, so it has no depth."), tr("Ask about `score` instead."));
}

void require_scores(const Instance& instance, const Span& span) {
  if (!instance.kind.scores)
    fail(span, tr("This game has no scores."), tr("Write `score taken` for a point for each one taken."));
}

}  // namespace lastmove
