#include "sheets/table_words.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

using Choices = std::initializer_list<std::string_view>;
constexpr std::string_view kDigits = "0123456789";

bool is_one_of(std::string_view word, Choices choices) {
  return std::ranges::find(choices, lower_case(word)) != choices.end();
}

bool mentions_grundy(const Phrase& words) {
  return mentions(words, {"grundy", "гранди", "nimber", "nimbers", "sg", "g", "mex"});
}

bool is_part_of_a_move(const std::string& word) { return size_in(word) || is_one_of(word, {"take", "takes", "to"}); }

std::optional<bool> losing_in(const Phrase& words) {
  const bool wins = mentions(
      words, {"win", "wins", "won", "winner", "winners", "winning", "выигрыш", "выигрывает", "выиграет", "выигрышная",
              "победа", "побеждает", "победитель", "vince", "vincitore", "vincente", "vittoria", "vinta"});
  const bool loses = mentions(
      words, {"lose", "loses", "loss", "lost", "loser", "losers", "losing", "проигрыш", "проигрывает", "проиграет",
              "проигрышная", "проигравший", "поражение", "perde", "perdente", "sconfitta", "persa"});
  return wins != loses ? std::optional(loses) : std::nullopt;
}

/// "P-position" is about losing, and "N-position" about winning.
std::optional<bool> losing_in_heading(const Phrase& words) {
  const bool previous = mentions(words, {"p", "п"});
  const bool is_kind = mentions(words, {"position", "positions", "позиция", "позиции", "posizione", "posizioni"});
  if (is_kind && words.size() == 2 && previous != mentions(words, {"n", "в"})) return previous;
  return losing_in(words);
}

std::optional<CellMeaning> result_in(std::string_view text, const Heading& heading) {
  using enum Outcome;
  const bool inverted = heading.about_losing == true;
  const auto as = [&](Outcome outcome, bool doubtful) {
    return CellMeaning{doubtful || heading.about_another ? CellMeaning::Kind::Ambiguous : CellMeaning::Kind::Result,
                       outcome};
  };
  if (is_one_of(text, {"=", "d", "draw", "ничья", "patta", "pareggio"})) return CellMeaning{.outcome = Draw};
  if (is_one_of(text, {"+", "-", "−", "–", "—"})) return as(text == "+" ? Win : Loss, inverted);
  if (is_one_of(text, {"w", "win", "wins", "won", "в", "выигрыш", "победа", "vince", "vincente", "vittoria", "vinta"}))
    return as(Win, false);
  if (is_one_of(text, {"l", "loss", "lose", "loses", "lost", "p", "п", "проигрыш", "поражение", "perde", "perdente",
                       "sconfitta", "persa"}))
    return as(Loss, false);
  if (is_one_of(text, {"v"})) return as(Win, inverted);                          // vince, or vero
  if (is_one_of(text, {"n"})) return as(Win, heading.about_losing.has_value());  // it could be short for "no"
  // Spreadsheets save a truth in their own language.
  const bool yes = is_one_of(text, {"1", "true", "yes", "✓", "истина", "да", "vero", "sì", "si", "wahr", "vrai",
                                    "verdadero", "verdadeiro", "prawda", "pravda", "waar"});
  if (!yes && !is_one_of(text, {"0", "false", "no", "✗", "ложь", "нет", "falso", "f", "falsch", "faux", "fałsz",
                                "nepravda", "onwaar"}))
    return std::nullopt;
  return inverted && !heading.about_another ? CellMeaning{CellMeaning::Kind::YesIsLoss, yes ? Loss : Win}
                                            : as(yes ? Win : Loss, false);
}

/// Under a heading such as "winner": "first" or "second player", which is the one who starts or the other.
std::optional<CellMeaning> place_in(const Phrase& words, bool losers) {
  const bool has_one_word =
      words.size() == 1 || (words.size() == 2 && is_one_of(words[1], {"player", "игрок", "giocatore"}));
  if (!has_one_word) return std::nullopt;
  const bool is_first = is_one_of(words[0], {"first", "1st", "первый", "primo"});
  if (!is_first && !is_one_of(words[0], {"second", "2nd", "2", "второй", "secondo"})) return std::nullopt;
  return CellMeaning{.outcome = is_first != losers ? Outcome::Win : Outcome::Loss};
}

}  // namespace

Phrase words_of(std::string_view text) {
  Phrase words{""};
  for (const char32_t c : to_code_points(text)) {
    if (is_letter(c) || is_mark(c) || (c >= U'0' && c <= U'9') || c == U'_') {
      words.back() += to_utf8({&c, 1});
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool mentions(const Phrase& words, Choices choices) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

std::optional<Number> size_in(std::string_view text) {
  for (const std::string_view ending : {".0", ",0", " stones", " stone", " coins", " coin"}) {
    if (text.ends_with(ending)) text.remove_suffix(ending.size());
  }
  if (text.empty() || text.size() > 1000 || text.find_first_not_of(kDigits) != std::string_view::npos)
    return std::nullopt;
  return from_digits(text);
}

bool is_blank(std::string_view text) {
  return is_one_of(text, {"?", "│", "…", "...", "unknown"}) ||
         (text.size() > 2 && text.find_first_not_of("-:") == std::string_view::npos);
}

bool says_losers(std::string_view text) {
  const std::string words = lower_case(text);
  return std::ranges::any_of(Choices{"loser", "who loses", "проигравш", "кто проигр", "chi perde", "losing player",
                                     "поражений", "проигрышей", "giocatore perdente", "sconfitto"},
                             [&](std::string_view part) { return words.find(part) != std::string::npos; });
}

bool is_result_heading(std::string_view text) {
  return is_one_of(text, {"outcome", "result", "winner", "loser", "исход", "результат", "победитель", "проигравший",
                          "esito", "risultato", "vincitore", "perdente"});
}

bool is_size_heading(std::string_view text) {
  return is_one_of(text, {"pile", "heap", "size", "stones", "coins", "matches", "кучка", "размер", "камни", "камней",
                          "mucchio", "grandezza", "sassi"});
}

bool numbers_the_lines(std::string_view text) {
  return is_one_of(text, {"no", "no.", "nr", "nr.", "#", "№", "row", "номер", "riga"});
}

bool names_grundy_values(std::string_view text) { return mentions_grundy(words_of(text)); }

bool is_win_sign(std::string_view text) { return is_one_of(text, {"+", "w", "win"}); }

TableWords::TableWords(const Game& game, int players) : players_(players) {
  for (int seat = 0; seat < players; ++seat) {
    by_name_.emplace(game.player_name(seat), seat);
    by_look_.emplace(look_of(game.player_name(seat)), seat);
  }
}

std::optional<int> TableWords::seat_named(const std::string& word, bool exactly) const {
  const auto& seats = exactly ? by_name_ : by_look_;
  const auto found = seats.find(exactly ? word : look_of(word));
  return found != seats.end() ? std::optional(found->second) : std::nullopt;
}

Heading TableWords::heading(const Phrase& label) const {
  Heading result{.about_losing = losing_in_heading(label)};
  result.asks_who = result.about_losing && mentions(label, {"winner", "loser", "who", "победитель", "проигравший",
                                                            "кто", "vincitore", "perdente", "chi"});
  result.is_note =
      mentions(label, {"take",   "takes",  "taken",  "plays",  "leaves",  "depth",     "why",      "reason",
                       "note",   "notes",  "берет",  "берёт",  "почему",  "оставляет", "получает", "глубина",
                       "prende", "toglie", "perché", "lascia", "ottiene", "durata"}) ||
      (mentions(label, {"move", "moves"}) && !mentions(label, {"to", "first", "second"}));
  std::vector<int> named;
  for (const bool exactly : {true, false}) {
    for (const std::string& word : label) {
      const auto seat = seat_named(word, exactly);
      const bool article = word == "a" && label.size() > 2 && !exactly;
      if (seat && !article && std::ranges::find(named, *seat) == named.end()) named.push_back(*seat);
    }
    if (!named.empty()) break;
  }
  result.is_note |= named.empty() && mentions_grundy(label);
  const bool second = players_ > 1 && mentions(label, {"second", "2nd", "второй", "вторым", "secondo"});
  if (named.size() > 1 || (second && !named.empty() && players_ != 2)) {
    result.about_another = true;
  } else if (!named.empty()) {
    result.starter = second ? 1 - named[0] : named[0];
    result.about_another = second;
  } else if (second || mentions(label, {"first", "1st", "первый", "первым", "primo"})) {
    result.starter = second ? 1 : 0;
    result.about_another = second && result.about_losing.has_value();
  } else {
    result.starter = seat_numbered(label);
    // Like "the second player wins", it need not mean that they start.
    result.about_another = players_ == 2 && result.starter == 1 && result.about_losing.has_value() &&
                           !mentions(label, {"starts", "начинает", "inizia", "comincia"});
  }
  if (result.about_losing && mentions(label, {"not", "t", "cannot", "never", "не", "non"})) result.about_another = true;
  const auto is_a_word = [](const std::string& word) { return !size_in(word); };
  result.is_strange = std::ranges::any_of(label, is_a_word) && !result.starter && !result.about_losing &&
                      !result.about_another && std::ranges::none_of(label, is_result_heading) &&
                      !mentions(label, {"starter", "starts", "mover", "move", "position", "status", "value", "type",
                                        "w", "l", "n", "p"});
  return result;
}

/// Nothing unless exactly one name starts with it.
std::optional<std::string> TableWords::name_with_initial(const std::string& letter) const {
  if (to_code_points(letter).size() != 1) return std::nullopt;
  const auto starts_with_it = [&](const auto& player) {
    return lower_case(player.first).starts_with(lower_case(letter));
  };
  if (std::ranges::count_if(by_name_, starts_with_it) != 1) return std::nullopt;
  return std::ranges::find_if(by_name_, starts_with_it)->first;
}

/// "Player 2", "2 игрок", "2-й игрок", "3rd player", "terzo giocatore".
std::optional<int> TableWords::seat_numbered(const Phrase& label) const {
  if (!mentions(label, {"player", "игрок", "giocatore"})) return std::nullopt;
  Number seat;
  if (mentions(label, {"third", "третий", "terzo"})) seat = 3;
  if (mentions(label, {"fourth", "четвертый", "четвёртый", "quarto"})) seat = 4;
  for (const std::string& word : label) {
    if (seat == 0) seat = size_in(word.substr(0, word.find_first_not_of(kDigits))).value_or(0);
  }
  return seat >= 1 && seat <= players_ ? std::optional(static_cast<int>(seat.small()) - 1) : std::nullopt;
}

/// "2п" or "2 loses": the player in that seat loses.
std::optional<CellMeaning> TableWords::seat_and_fate(std::string_view text) const {
  const std::size_t end = text.find_first_not_of(kDigits);
  const Number seat = end == std::string_view::npos ? 0 : size_in(text.substr(0, end)).value_or(0);
  if (seat < 1 || seat > players_) return std::nullopt;
  const Phrase words = words_of(text.substr(end));
  if (words.empty() || !std::all_of(words.begin() + 1, words.end(), is_part_of_a_move)) return std::nullopt;
  std::optional<bool> loses = losing_in({words[0]});
  if (is_one_of(words[0], {"l", "p", "п", "w", "v", "в"})) loses = is_one_of(words[0], {"l", "p", "п"});
  if (!loses) return std::nullopt;
  const u64 named = u64{1} << (seat.small() - 1);
  if (*loses) return CellMeaning{.losers = named};
  return players_ == 2 ? CellMeaning{.losers = named ^ 3} : CellMeaning{CellMeaning::Kind::Ambiguous};
}

std::optional<CellMeaning> TableWords::players_in(Phrase words, bool exactly, bool losers) const {
  CellMeaning result{losers ? CellMeaning::Kind::Loser : CellMeaning::Kind::Winner};
  if (const auto verb = words.size() == 2 ? losing_in({words[1]}) : std::nullopt) {
    words.pop_back();
    losers = *verb;
    result.kind = CellMeaning::Kind::Result;
  }
  for (const std::string& name : words) {
    const auto seat = seat_named(name, exactly);
    if (!seat) return std::nullopt;
    result.losers |= u64{1} << *seat;
  }
  if (words.empty() || (players_ == 2 && words.size() > 1)) return std::nullopt;
  if (!losers) result.losers ^= 3;
  if (!losers && players_ != 2) result.kind = CellMeaning::Kind::Ambiguous;
  return result;
}

std::optional<CellMeaning> TableWords::reading(std::string text, const Heading& heading, bool title_says_losers) const {
  if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) text = text.substr(2, text.size() - 3);
  if (text.starts_with('\'')) text.erase(0, 1);
  const bool losers = heading.about_losing.value_or(title_says_losers || players_ != 2);
  if (const auto numbered = seat_and_fate(text)) return numbered;
  for (const std::size_t end : {text.size(), text.find_first_of("(,:/"), text.find(' '), text.find_first_of(kDigits)}) {
    if (end > text.size() || !std::ranges::all_of(words_of(text.substr(end)), is_part_of_a_move)) continue;
    std::string part = text.substr(0, end);
    if (heading.asks_who) part = name_with_initial(part).value_or(part);
    if (const auto named = players_in(words_of(part), true, losers)) return named;  // a player may be called W
    const auto lookalike = players_in(words_of(part), false, losers);
    auto result = result_in(part, heading);
    if (result && lookalike) result->as_a_name.emplace(lookalike->losers, lookalike->kind);
    if (result || lookalike) return result ? result : lookalike;
  }
  return players_ == 2 && heading.asks_who && heading.starter.value_or(0) == 0 ? place_in(words_of(text), losers)
                                                                               : std::nullopt;
}

}  // namespace lastmove
