#include "queries/ranges/marking.hpp"

#include <algorithm>

namespace lastmove {
namespace {

std::string leads_hint() {
  return tr("With scores, mark who wins with +, - or =. A table with `score` shows the leads.");
}

/// A lead of 0 or 1 would be taken for a result.
void refuse_leads(const HandTable& table) {
  const auto is_a_lead = [](const Mark& mark) {
    const std::string& text = mark.cell.text;
    return text.size() <= 2 && (text.ends_with('0') || text.ends_with('1'));
  };
  if (std::ranges::any_of(table.marks, is_a_lead))
    throw Error(tr("Only results can be checked, not leads."), leads_hint());
}

}  // namespace

const Row* CheckWorking::row_of(const Mark& mark) const {
  const auto row = std::ranges::lower_bound(truth.rows, mark.position, {}, &Row::position);
  return row != truth.rows.end() && row->position == mark.position ? &*row : nullptr;
}

std::optional<bool> CheckWorking::is_right(const Mark& mark) const {
  const Row* row = row_of(mark);
  if (row == nullptr) return truth.all_rows ? std::optional(false) : std::nullopt;
  const Verdict& verdict = row->cells[mark.mover].verdict;
  if (!verdict.known) return std::nullopt;
  return mark.outcome ? verdict.outcome(mark.mover) == mark.outcome : verdict.losers == mark.losers;
}

CheckWorking mark_table(Request request, std::string_view bytes, ReadFile read_file, Budget& budget) {
  if (bytes.size() > limits::kSheetBytes) throw Error(tr("This table is too large: the limit is 4,000,000 bytes."));
  const Game& game = *request.game;
  const Expr players = tidy(with_parameters(game.player_count, request.bindings));
  if (players->op != Op::Constant) require_values(game, request.bindings);
  std::vector<std::string> wanted;
  for (const Name& pile : game.piles) wanted.push_back(pile.text);
  for (const Parameter& parameter : game.parameters) wanted.push_back(parameter.name.text);
  std::erase_if(wanted, [&](const std::string& name) { return request.has_values(name); });
  if (wanted.empty()) throw Error(tr("--set has fixed the whole position, so there is no table to check."));
  const Instance any_member = set_up(request.game, request.bindings, budget);
  CheckWorking work;
  try {
    const TableSetting setting{game,
                               any_member.players(),
                               wanted,
                               request.mover_in(any_member),
                               request.mover.has_value(),
                               any_member.kind.two_alike};
    const auto read = [&] {
      if (!budget.attempt(
              [&] { work.given = read_hand_table(read_file(bytes, request.encoding, budget), setting, budget); }))
        throw Error(tr("This file is too large to read within the limits."),
                    sentences({tr("Check a part of it."), tr_shell("Or raise --time or --memory.")}));
    };
    is_workbook(bytes) ? read() : read_with_warning(Input::Table, bytes, request.encoding, request.warnings, read);
  } catch (const Error& error) {
    require_values(game, request.bindings);  // a missing --set is the likelier cause
    if (game.has_scores()) throw Error(error.message(), sentences({error.hint(), leads_hint()}), error.place());
    throw;
  }
  if (game.has_scores()) refuse_leads(work.given);
  for (int i = 0; i < count(wanted); ++i) {
    Runs values;
    for (const Mark& mark : work.given.marks) values.push_back({mark.position[i], mark.position[i]});
    request.over.push_back({{wanted[i]}, merged(std::move(values))});
  }
  work.truth = make_table(std::move(request), {Show::Outcome, Show::Why}, budget);
  return work;
}

}  // namespace lastmove
