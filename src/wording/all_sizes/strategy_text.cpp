#include "wording/all_sizes/strategy_text.hpp"

#include <algorithm>

#include "game/shapes.hpp"
#include "wording/all_sizes/study_text.hpp"
#include "wording/phrases/size_words.hpp"

namespace lastmove {
namespace {

std::string progress_words() {
  return tr("Where play could go on for ever, pick the move that ends the game soonest.");
}

void write_sizes_to_leave(Document& document, const Study& study, int mover) {
  const Instance& instance = *study.instance;
  const int rival = instance.two_alike() ? 0 : 1 - mover;
  const SizeWords targets = losing_sizes(study, rival);
  if (targets.text.empty()) return;
  const std::string advice =
      stopped(instance.two_alike() ? tr("Always leave your rival a losing size: {sizes}", targets.text)
                                   : tr("{player} wins by leaving {rival} a losing size: {sizes}",
                                        instance.seats[mover].name, instance.seats[rival].name, targets.text),
              targets.trails_off);
  document.say(period_to_tell(study) != nullptr ? as_far_as_known(study, advice) : advice);
}

void write_one_pile_strategy(Document& document, const Study& study) {
  const Instance& instance = *study.instance;
  const std::vector<Row>& rows = study.excerpt.rows;
  for (int mover = 0; mover < std::min(instance.movers(), count(study.excerpt.losing)); ++mover)
    write_sizes_to_leave(document, study, mover);
  if (std::ranges::any_of(instance.game->ends, &EndRule::wins)) document.say(tr("When a move wins at once, play it."));
  if (!only_moves_one_way(instance, false) && !(study.finite && only_moves_one_way(instance, true)))
    document.say(progress_words());
  const auto has_a_win = [](const Row& row) {
    return row.cells[0].verdict.outcome(0) == Outcome::Win || row.cells[1].verdict.outcome(1) == Outcome::Win;
  };
  const auto is_known = [](const Row& row) { return row.cells[0].verdict.known && row.cells[1].verdict.known; };
  if (std::ranges::any_of(rows, has_a_win)) {
    document.say(tr("Where there is a winning move, the table gives one."));
  } else if (std::ranges::all_of(rows, is_known)) {
    document.say(tr("The player who starts cannot force a win from any size in the table."));
  }
}

}  // namespace

void write_strategy(Document& document, const Study& study) {
  document.section(Topic::HowToWin);
  if (study.instance->kind.scores) {
    document.say(tr("Choose the move whose points, with the lead that is left to your side, come to the most."));
  } else if (study.instance->kind.splits && study.instance->two_players() && !adds_by_xor(*study.instance)) {
    document.say(
        tr("Always leave heaps that your rival loses. That depends on all the heaps together, and the table has only "
           "the starts."));
  } else if (study.instance->kind.splits && study.instance->two_players()) {
    document.say(
        tr("Write the Grundy values of the heaps in binary, and add them without carrying (xor). Always leave heaps "
           "whose total is 0."));
  } else if (!study.instance->two_players()) {
    write_how_to_avoid_losing(document, *study.instance);
  } else if (study.instance->has_memory()) {
    document.say(
        tr("Always leave a position that your rival loses. That depends on the memory too: the table shows only how to "
           "start."));
    document.say(progress_words());
  } else if (!study.instance->one_pile() || !study.instance->has_written_moves()) {
    document.say(sentences({tr("Always move to a position that your rival loses."), progress_words()}));
  } else {
    write_one_pile_strategy(document, study);
  }
  write_tip_on_moves(document);
}

void write_how_to_avoid_losing(Document& document, const Instance& instance) {
  if (instance.has_teams()) {
    return document.say(
        sentences({tr("Choose a move after which your side wins, with the next player to start."),
                   instance.fields == 1 && only_moves_one_way(instance, false) ? "" : progress_words()}));
  }
  document.say(
      tr("Choose a move after which you are not named as the loser, with the next player to start. Where every move "
         "loses, it makes no difference."));
}

void write_tip_on_moves(Document& document) { document.tip(tr("For the best move from any one position, add --at.")); }

}  // namespace lastmove
