#include "queries/ranges/marking.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

Meaning meaning_called(const std::string& word) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"", "win", "loss", "winner", "loser", "grundy"});  // by Meaning
  const auto found = std::ranges::find(kWords, lower_case(word));
  if (found == kWords.end()) throw Error(tr("The marks can mean one of win, loss, winner, loser and grundy."));
  return static_cast<Meaning>(found - kWords.begin());
}

std::vector<std::string> names_to_find(const Request& request) {
  std::vector<std::string> names;
  for (const Name& pile : request.game->piles) names.push_back(pile.text);
  for (const Parameter& parameter : request.game->parameters) names.push_back(parameter.name.text);
  std::erase_if(names, [&](const std::string& name) { return request.has_values(name); });
  if (names.empty()) throw Error(tr("--set has fixed the whole position, so there is no table to check."));
  return names;
}

TableWorking true_table(Request request, const HandTable& given, Budget& budget) {
  for (int i = 0; i < count(given.names); ++i) {
    Runs values;
    for (const Mark& mark : given.marks) {
      values.push_back({mark.position[i], mark.position[i]});
      if (mark.may_be_transposed) values.push_back({mark.position[1 - i], mark.position[1 - i]});
    }
    request.over.push_back({{given.names[i]}, merged(std::move(values))});
  }
  std::vector show{Show::Outcome, Show::Why};
  if (std::ranges::count(given.marks, Meaning::Grundy, &Mark::meaning) > 0) show.push_back(Show::Grundy);
  if (std::ranges::count(given.marks, Meaning::Score, &Mark::meaning) > 0) show.push_back(Show::Score);
  return make_table(std::move(request), std::move(show), budget);
}

void turn_round(Reading& reading, const Instance& instance) {
  if (reading.outcome && reading.outcome != Outcome::Draw)
    reading.outcome = reading.outcome == Outcome::Win ? Outcome::Loss : Outcome::Win;
  if (reading.losers != 0 && instance.two_sides())
    reading.losers ^= instance.side(0) | instance.side(instance.rival(0));
}

i64 mistakes_if(const CheckWorking& work, FunctionRef<void(Mark&)> change) {
  return std::ranges::count_if(work.given.marks, [&](Mark mark) { return change(mark), work.is_right(mark) == false; });
}

/// True if the table has fewer mistakes where `seat` starts in the lines that do not say, or is the one they speak of.
bool fits_better_with(int seat, const CheckWorking& work, const TableSetting& setting, i64 mistakes) {
  const auto as_a_fate = [&](Mark& mark) {
    if (mark.starter == Mark::Starter::Named && (seat == 0 || seat == setting.mover))
      mark.subject = std::exchange(mark.mover, seat);
  };
  const auto as_the_starter = [&](Mark& mark) {
    if (mark.starter == Mark::Starter::Assumed && !work.truth.request.mover)
      mark.mover = (mark.mover + seat) % setting.instance.players();
  };
  const auto as_the_subject = [&](Mark& mark) {
    if (mark.reading.is_by_custom) mark.subject = seat;
  };
  return std::min({mistakes_if(work, as_a_fate), mistakes_if(work, as_the_starter),
                   mistakes_if(work, as_the_subject)}) < mistakes;
}

/// Nothing but +, and only one for each position.
bool may_tick_the_winner(const std::vector<Mark>& marks) {
  std::set<Fields> positions;
  return std::ranges::all_of(marks, [&](const Mark& mark) {
    return mark.reading.outcome == Outcome::Win && positions.insert(mark.position).second;
  });
}

/// A line for the rival alone may give their fate, and a line for each player may tick the winner.
bool has_doubtful_starters(const CheckWorking& work, const TableSetting& setting, i64 mistakes) {
  const std::vector<Mark>& marks = work.given.marks;
  const auto of_the_rival = std::ranges::count_if(
      marks, [&](const Mark& mark) { return mark.starter == Mark::Starter::Named && mark.mover != setting.mover; });
  if (of_the_rival == count(marks) ? setting.instance.two_alike() : of_the_rival > 0 && may_tick_the_winner(marks))
    return true;
  for (int seat = 0; seat < setting.instance.players() && mistakes > 0; ++seat) {
    if (fits_better_with(seat, work, setting, mistakes)) return true;
  }
  return false;
}

/// Custom fills in what a table leaves unsaid. It may pass a table, but it never makes one wrong.
void refuse_doubtful_mistakes(const CheckWorking& work, const TableSetting& setting) {
  const Instance& instance = setting.instance;
  const i64 mistakes = mistakes_if(work, [](Mark&) {});
  const auto turned = [&](Mark& mark) {
    if (mark.reading.is_by_custom) turn_round(mark.reading, instance);
  };
  if (mistakes_if(work, turned) < mistakes)
    throw Error(tr("I cannot tell which way round your marks are meant."), marks_hint());
  const auto transposed = [](Mark& mark) {
    if (mark.may_be_transposed) std::ranges::reverse(mark.position);
  };
  if (mistakes_if(work, transposed) < mistakes) {
    throw Error(tr("I cannot tell which pile goes down your table, and which goes across."),
                tr("Write `{down} \\ {across}` in its corner, with the one that goes down first.", setting.names[0],
                   setting.names.back()));
  }
  if (!has_doubtful_starters(work, setting, mistakes)) return;
  const bool names_nobody = std::ranges::count(work.given.marks, Mark::Starter::Assumed, &Mark::starter) > 0;
  throw Error(tr("I cannot tell who starts in each line of your table, or whose result it gives."),
              sentences({starter_hint(instance), tr("Write W where that player wins, and L where they lose."),
                         names_nobody ? tr_shell("For a single line, --mover will do.") : ""}));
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
  const auto& [outcome, number, losers, is_by_custom] = mark.reading;
  const std::optional<Number>& value = mark.meaning == Meaning::Grundy ? verdict.grundy : verdict.score;
  if (!verdict.known || (number && !value)) return std::nullopt;
  if (number) return number == value;
  return outcome ? verdict.outcome(mark.subject.value_or(mark.mover)) == outcome : verdict.losers == losers;
}

CheckWorking mark_table(Request request, const TableToMark& table, Budget& budget) {
  const Game& game = *request.game;
  if (tidy(with_parameters(game.player_count, request.bindings))->op != Op::Constant)
    require_values(game, request.bindings);
  const Instance any_member = set_up(request.game, request.bindings, budget);
  const TableSetting setting{any_member, names_to_find(request), request.mover_in(any_member),
                             meaning_called(table.marks), table.own_texts};
  CheckWorking work;
  try {
    if (!budget.attempt([&] { work.given = read_hand_table(table.sheets, setting, budget); })) refuse_long_table();
  } catch (const Error& error) {
    if (setting.names.size() == game.piles.size()) throw;
    throw Error(error.message(),
                sentences({error.hint(), tr_shell("If the table is for one game of the family, give it with --set.")}));
  }
  work.truth = true_table(std::move(request), work.given, budget);
  refuse_doubtful_mistakes(work, setting);
  return work;
}

void refuse_long_table() {
  throw Error(tr("This file is too large to read within the limits."),
              sentences({tr("Check a part of it."), tr_shell("Or raise --time or --memory.")}));
}

}  // namespace lastmove
