// What the words in a table made by hand mean: its headings, and its marks.
#pragma once

#include <map>

#include "sheets/hand_table.hpp"

namespace lastmove {

using Phrase = std::vector<std::string>;

Phrase words_of(std::string_view text);
bool mentions(const Phrase& words, std::initializer_list<std::string_view> choices);
std::optional<Number> size_in(std::string_view text);
/// A rule, a bar or a question mark.
bool is_blank(std::string_view text);
/// A sign or letter for a win, and nothing else.
bool is_win_sign(std::string_view text);
bool names_grundy_values(std::string_view text);

/// A title such as "Who loses?".
bool says_losers(std::string_view text);
/// The heading of a line of results, as opposed to one of starters.
bool is_result_heading(std::string_view text);

/// A word such as "stones", in place of the pile's name.
bool is_size_heading(std::string_view text);
bool numbers_the_lines(std::string_view text);

/// What the label before a line says of it.
struct Heading {
  std::optional<int> starter;
  bool is_note = false;  ///< it holds moves or reasons
  std::optional<bool> about_losing;
  bool is_strange = false;     ///< it has words, and none of them says anything that is known here
  bool asks_who = false;       ///< it asks for a player, as "Winner" does
  bool about_another = false;  ///< it names a player who does not start, or has a "not", so + and - could mean either
};

/// How one cell was read.
struct CellMeaning {
  enum class Kind : std::uint8_t { Result, Winner, Loser, YesIsLoss, Ambiguous };
  Kind kind = Kind::Result;
  std::optional<Outcome> outcome;
  u64 losers = 0;
  /// For a sign that also looks like a player's name, as the Cyrillic letter for a win looks like B: the losers that
  /// the name would mean, and which kind of name it would be.
  std::optional<std::pair<u64, Kind>> as_a_name;
};

class TableWords {
 public:
  TableWords(const Game& game, int players);

  [[nodiscard]] Heading heading(const Phrase& label) const;
  /// "+", "W", "Ann", "A+C", "B wins"; perhaps with a move after it, as in "+4" or "C (4)".
  [[nodiscard]] std::optional<CellMeaning> reading(std::string text, const Heading& heading,
                                                   bool title_says_losers) const;

 private:
  [[nodiscard]] std::optional<int> seat_named(const std::string& word, bool exactly) const;
  [[nodiscard]] std::optional<std::string> name_with_initial(const std::string& letter) const;
  [[nodiscard]] std::optional<int> seat_numbered(const Phrase& label) const;
  [[nodiscard]] std::optional<CellMeaning> seat_and_fate(std::string_view text) const;
  [[nodiscard]] std::optional<CellMeaning> players_in(Phrase words, bool exactly, bool losers) const;

  int players_;
  std::map<std::string, int> by_name_;
  std::map<std::string, int> by_look_;
};

}  // namespace lastmove
