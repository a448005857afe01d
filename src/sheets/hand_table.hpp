// What a table made by hand says about each position.
#pragma once

#include "base/budget.hpp"
#include "game/instance.hpp"
#include "sheets/sheet.hpp"

namespace lastmove {

struct Mark {
  SheetCell cell;
  Fields position;  ///< a value for each of HandTable::names
  int mover = 0;
  /// What it says: the mover's result, or else a set of losers, one bit for each seat.
  std::optional<Outcome> outcome;
  u64 losers = 0;
};

struct HandTable {
  std::vector<std::string> names;  ///< of piles, memories and parameters
  std::vector<Mark> marks;
  // How it was read.
  std::string sheet;  ///< of a workbook that has several
  bool names_winners = false;
  bool names_losers = false;
  bool yes_is_loss = false;
  bool movers_guessed = false;     ///< some lines of marks named no player
  std::vector<SheetCell> skipped;  ///< the first cell of each line under the sizes that was not read
};

/// What is known of a table before it is read.
struct TableSetting {
  const Game& game;
  int players = 2;
  std::vector<std::string> wanted;  ///< the names that it must give values to
  /// Lines that name no player are this one's, unless there is one for each player.
  int mover = 0;
  bool mover_is_given = false;
  bool movers_are_alike = false;
};

/// From the sheet that gives most marks. Throws Error where a cell cannot be read.
HandTable read_hand_table(const std::vector<Sheet>& sheets, const TableSetting& setting, Budget& budget);

}  // namespace lastmove
