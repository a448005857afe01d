#include "proof/kernel/arguments/case_steps.hpp"

#include <algorithm>
#include <numeric>

#include "proof/kernel/conditions.hpp"

namespace lastmove {
namespace {

/// `place` with its like piles in each order.
std::vector<CaseSteps::Place> orders_of(const Cases& cases, const CaseSteps::Place& place) {
  std::vector<CaseSteps::Place> images;
  std::vector<int> order = cases.alike;
  do {
    CaseSteps::Place& image = images.emplace_back(place);
    for (int i = 0; i < count(order); ++i) image[cases.alike[i]] = place[order[i]];
  } while (std::ranges::next_permutation(order).found);
  return images;
}

}  // namespace

CaseSteps::CaseSteps(const Theorem& theorem, Budget& budget)
    : theorem_(theorem), game_(*theorem.instance), obligations_(theorem, budget) {
  if (theorem.system != nullptr || !game_.two_players()) throw Unsupported();
}

CaseSteps::Place CaseSteps::with_parameters(Place fields) const {
  fields.insert(fields.end(), obligations_.here().begin() + count(fields), obligations_.here().end());
  return fields;
}

Expr CaseSteps::lost(int mover) const { return obligations_.has_result(mover, Reply::Aim::AnyMove); }

Expr CaseSteps::fits(int mover, Case::Kind kind, const Place& play) const {
  const Expr live = negation(obligations_.over(mover));
  const Expr won = obligations_.has_result(mover, Reply::Aim::Win);
  const auto leaves = [&](const Expr& result) {
    return all_of({live, obligations_.reaches(mover, play), substitute(result, play)});
  };
  switch (kind) {
    case Case::Kind::Lost: return all_of({live, lost(mover)});
    case Case::Kind::LostAlready: return all_of({negation(live), lost(mover)});
    case Case::Kind::WonAlready: return all_of({negation(live), won});
    case Case::Kind::WonWithNoMove: return all_of({truth(game_.misere), live, won});
    case Case::Kind::Drawn:
      return all_of({obligations_.has_result(mover, Reply::Aim::Draw),
                     leaves(obligations_.has_result(rival(mover), Reply::Aim::Draw))});
    case Case::Kind::Won: {
      const auto& [rank, winner_bonus, loser_bonus, every_move_lowers] = theorem_.rank;
      const Expr later = make(Op::Add, {substitute(rank, play), constant(loser_bonus - winner_bonus)});
      const Expr progress = any_of({truth(every_move_lowers), substitute(obligations_.over(rival(mover)), play),
                                    compare(later, Op::Less, rank)});
      return all_of({won, leaves(lost(rival(mover))), progress});
    }
  }
  unreachable();
}

Expr CaseSteps::where(const Cases& cases, const Case& row) const {
  return all_of({obligations_.position_exists(), cases.groups[row.group], row.band, row.pattern});
}

Expr CaseSteps::is_in(const Cases& cases, const Case& row, const Place& place) const {
  const Expr condition = all_of({cases.groups[row.group], row.band, row.pattern});
  return any_of(mapped(orders_of(cases, place), [&](const Place& image) { return substitute(condition, image); }));
}

Expr CaseSteps::is_in(const Cases& cases, const std::vector<int>& rows, const Place& place) const {
  return any_of(mapped(rows, [&](int row) { return is_in(cases, cases.rows[row], place); }));
}

Expr CaseSteps::play_leaves_its_rows(const Cases& cases, const Case& row) const {
  return all_of({where(cases, row), negation(is_in(cases, row.play_rows, with_parameters(row.play)))});
}

Expr CaseSteps::move_leaves_its_rows(const Cases& cases, const Case& row, int move,
                                     const std::vector<int>& rows) const {
  return all_of({where(cases, row), obligations_.legal(row.mover, move),
                 negation(is_in(cases, rows, obligations_.after(row.mover, move)))});
}

Expr CaseSteps::misstates_losses(const Cases& cases) const {
  std::vector<Expr> ways;
  for (int mover = 0; mover < game_.movers(); ++mover) {
    std::vector<Expr> stated;
    for (const Case& row : cases.losses) stated.push_back(row.mover == mover ? where(cases, row) : truth(false));
    ways.push_back(differ(any_of(stated), lost(mover)));
  }
  return all_of({obligations_.position_exists(), any_of(ways)});
}

Expr CaseSteps::tells_apart(int pile, int other) const {
  Place swapped = obligations_.here();
  std::swap(swapped[pile], swapped[other]);
  const auto changes = [&](const Expr& test) { return differ(test, substitute(test, swapped)); };
  const Expr& rank = theorem_.rank.value;
  std::vector<Expr> ways{changes(obligations_.position_exists())};
  if (!theorem_.rank.every_move_lowers) ways.push_back(compare(rank, Op::NotEqual, substitute(rank, swapped)));
  for (int mover = 0; mover < game_.movers(); ++mover) {
    const Expr lacks_a_twin = obligations_.some_move(mover, [&](Place next) {
      std::swap(next[pile], next[other]);
      for (Expr& field : next) field = substitute(field, swapped);
      return negation(substitute(obligations_.reaches(mover, next), swapped));
    });
    ways.insert(ways.end(), {changes(obligations_.over(mover)), changes(obligations_.beaten(mover)), lacks_a_twin});
  }
  return all_of({obligations_.position_exists(), any_of(ways)});
}

Expr CaseSteps::fails_to_meet(int move, int answer) const {
  const Expr restores = all_of({obligations_.live(0), obligations_.works(0, {.move = answer}, true)});
  return all_of({obligations_.live(0), lost(0), obligations_.legal(0, move),
                 negation(substitute(restores, obligations_.after(0, move)))});
}

bool CaseSteps::is_well_formed(const Cases& cases) const {
  const auto row_is_sound = [&](const Case& row) {
    const auto all_are = [&](const std::vector<int>& rows, const auto& test) {
      return std::ranges::all_of(rows, [&](int index) {
        const Case& next = cases.rows.at(index);
        return next.mover == rival(row.mover) && next.group == row.group && test(next);
      });
    };
    const bool is_drawn = row.kind == Case::Kind::Drawn;
    const auto is_aim = [&](const Case& next) { return is_drawn ? next.kind == row.kind : next.is_lost(); };
    const auto is_no_gain = [&](const Case& next) {
      return !next.is_lost() && (is_drawn || next.kind != Case::Kind::Drawn);
    };
    std::vector<int> listed;
    for (const auto& [moves, rows] : row.branches) {
      if (!all_are(rows, is_no_gain)) return false;
      listed.insert(listed.end(), moves.begin(), moves.end());
    }
    std::vector<int> due(row.has_branches() ? game_.seats[row.mover].simple_moves.size() : 0);
    std::iota(due.begin(), due.end(), 0);
    return std::ranges::is_permutation(listed, due) && all_are(row.play_rows, is_aim) &&
           count(row.play) == (row.has_play() ? game_.fields : 0) && std::ranges::all_of(row.play, always_whole);
  };
  const std::vector<Move>& moves = game_.seats[0].simple_moves;
  const bool may_have_answers = game_.two_alike() && cases.answers.size() == moves.size() &&
                                std::ranges::all_of(moves, [](const Move& move) { return move.loops.empty(); });
  return std::ranges::all_of(cases.rows, row_is_sound) && std::ranges::is_sorted(cases.alike) &&
         (cases.answers.empty() || may_have_answers);
}

std::vector<Obligation> CaseSteps::rows(const Cases& cases) const {
  const Expr exists = obligations_.position_exists();
  std::vector<Obligation> list{{"", all_of({exists, negation(any_of(cases.groups))})}};
  for (const Case& row : cases.rows) {
    const Expr has_a_move = obligations_.can_move(row.mover);
    list.push_back(
        {"", all_of({where(cases, row), any_of({negation(fits(row.mover, row.kind, row.play)),
                                                row.kind == Case::Kind::WonWithNoMove ? has_a_move : truth(false)})})});
  }
  for (int group = 0; group < count(cases.groups); ++group) {
    for (int mover = 0; mover < game_.movers(); ++mover) {
      std::vector<Expr> outside{exists, cases.groups[group]};
      for (const Case& row : cases.rows) {
        if (row.group == group && row.mover == mover)
          outside.push_back(negation(is_in(cases, row, obligations_.here())));
      }
      list.push_back({"", all_of(outside)});
    }
  }
  return list;
}

std::vector<Obligation> CaseSteps::all(const Cases& cases) const {
  std::vector<Obligation> list = rows(cases);
  for (const Case& row : cases.rows) {
    if (row.has_play()) list.push_back({"", play_leaves_its_rows(cases, row)});
    for (const auto& [moves, rows] : row.branches) {
      for (const int move : moves) list.push_back({"", move_leaves_its_rows(cases, row, move, rows)});
    }
  }
  if (!cases.losses.empty()) list.push_back({"", misstates_losses(cases)});
  for (int i = 1; i < count(cases.alike); ++i) list.push_back({"", tells_apart(cases.alike[0], cases.alike[i])});
  for (int move = 0; move < count(cases.answers); ++move)
    list.push_back({"", fails_to_meet(move, cases.answers[move])});
  return list;
}

std::vector<Case> with_every_order(const Cases& cases, const Instance& instance) {
  const std::vector<Expr> fields = first_slots(instance, instance.fields);
  std::vector<Case> rows;
  for (const Case& row : cases.rows) {
    const auto first = std::ssize(rows);
    for (const std::vector<Expr>& names : orders_of(cases, fields)) {
      Case image{row.mover, row.group, substitute(row.band, names), substitute(row.pattern, names), row.kind, row.play};
      for (int field = 0; field < count(row.play); ++field)
        image.play[names[field]->index] = substitute(row.play[field], names);
      const auto is_it = [&](const Case& old) {
        return std::ranges::is_permutation(conjuncts(old.pattern), conjuncts(image.pattern), same);
      };
      if (std::none_of(rows.begin() + first, rows.end(), is_it)) rows.push_back(std::move(image));
    }
  }
  return rows;
}

}  // namespace lastmove
