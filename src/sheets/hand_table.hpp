// What a table made by hand says about each position.
#pragma once

#include "game/state.hpp"
#include "sheets/sheet.hpp"
#include "sheets/table_words.hpp"

namespace lastmove {

struct Mark {
  /// How the table tells who starts: in so many words; by a bare name, which could also head that player's fate; or
  /// not.
  enum class Starter : std::uint8_t { Stated, Named, Assumed };

  SheetCell cell;
  std::string sheet;
  Fields position;  ///< a value for each of HandTable::names
  Meaning meaning = Meaning::Unstated;
  int mover = 0;
  std::optional<int> subject;  ///< whose result it gives, if that is not the starter's
  Starter starter = Starter::Stated;
  bool may_be_transposed = false;  ///< it is in a grid whose corner does not say which pile goes down
  Reading reading;
};

struct HandTable {
  std::vector<std::string> names;  ///< of piles, memories and parameters
  std::vector<Mark> marks;
  std::vector<SheetCell> skipped;         ///< the headings of notes, and the titles that --marks let pass
  std::vector<std::string> other_sheets;  ///< with text, but no table
};

/// What is known of a table before it is read.
struct TableSetting {
  const Instance& instance;
  std::vector<std::string> names;      ///< that it must give values to
  int mover = 0;                       ///< of lines that name no player
  Meaning told = Meaning::Unstated;    ///< by --marks
  std::vector<std::string> own_texts;  ///< what lastmove itself writes round a table of this game
};

/// Throws Error unless every filled cell is accounted for.
HandTable read_hand_table(const std::vector<Sheet>& sheets, const TableSetting& setting, Budget& budget);

/// How to say what the marks mean.
std::string marks_hint();
std::string starter_hint(const Instance& instance);

}  // namespace lastmove
