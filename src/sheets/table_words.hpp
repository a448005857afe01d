// What the words of a table made by hand mean: its headings, and its marks. Any other word is not understood.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/instance.hpp"
#include "lastmove/results.hpp"

namespace lastmove {

/// What the cells of a line hold. With Win and Loss, that is what a "yes" stands for.
enum class Meaning : std::uint8_t { Unstated, Win, Loss, Winner, Loser, Grundy, Score, Note };

/// What a title, or the cell before a line, says.
struct Heading {
  bool is_understood = true;
  Meaning meaning = Meaning::Unstated;
  std::optional<int> seat;
  bool says_starts = false;
  bool names_a_player = false;
  std::vector<int> names;  ///< those whose values it heads: one for a line of sizes, and two in the corner of a grid
};

/// What one cell says: a player's result, a number, or else who loses.
struct Reading {
  std::optional<Outcome> outcome;
  std::optional<Number> number;
  Players losers = 0;
  bool is_by_custom = false;  ///< nothing in the table says which way round it is meant
};

/// A whole number, perhaps with a sign, as a spreadsheet may save it.
std::optional<Number> number_in(std::string_view text);
/// A rule, a bar or a question mark.
bool is_blank(std::string_view text);

class TableWords {
 public:
  /// `names` are those that the table gives values to.
  TableWords(const Instance& instance, const std::vector<std::string>& names) : instance_(instance), names_(names) {}

  [[nodiscard]] Heading heading(std::string_view text) const;
  /// The player of that name, or of a name that looks the same.
  [[nodiscard]] std::optional<int> seat_named(const std::string& word) const;
  // Each of these reads "B wins" and "=" too. A move may follow the mark, as in "+4" or "C (4)".
  [[nodiscard]] std::optional<Reading> as_sign(std::string_view text, Meaning meaning, bool is_told) const;
  [[nodiscard]] std::optional<Reading> as_name(std::string_view text, Meaning meaning, int mover) const;

 private:
  [[nodiscard]] std::vector<std::string> words_with_names(std::string_view text) const;
  [[nodiscard]] std::optional<int> seat_in_heading(const std::string& word, bool is_alone, bool by_a_player) const;
  [[nodiscard]] std::optional<int> seat_meant(const std::string& word, bool may_be_a_place) const;
  [[nodiscard]] std::optional<Reading> fate_of(int seat, bool loses) const;
  [[nodiscard]] std::optional<Reading> as_statement(const std::string& text) const;

  const Instance& instance_;
  const std::vector<std::string>& names_;
};

}  // namespace lastmove
