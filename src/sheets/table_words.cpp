#include "sheets/table_words.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/arithmetic.hpp"
#include "base/split.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kDigits = "0123456789";

enum class Role : std::uint8_t { Win, Loss, Who, Starts, Player, Size, Grundy, Score, Note, Filler };

constexpr std::string_view kWinWords =
    "win|wins|won|winning|выигрыш|выигрывает|выиграет|выиграл|выигрышная|выигрышные|выигрышных|победа|побеждает|"
    "победит|"
    "победил|vince|vincente|vincenti|vittoria|vinta|vinto";
constexpr std::string_view kLossWords =
    "lose|loses|loss|lost|losing|проигрыш|проигрывает|проиграет|проиграл|проигрышная|проигрышные|проигрышных|поражение|"
    "perde|perdente|perdenti|sconfitta|persa|perso";

/// By Role.
constexpr auto kHeadingWords = std::to_array<std::string_view>({
    kWinWords,
    kLossWords,
    "who|кто|chi",
    "starts|start|starting|starter|begins|mover|turn|начинает|начинающий|начинающего|ходит|inizia|comincia|turno|tocca",
    "player|игрок|игрока|giocatore",
    "pile|heap|size|sizes|stones|coins|matches|counters|sweets|sticks|кучка|куча|кучке|куче|размер|камни|камней|монет|"
    "спичек|конфет|mucchio|grandezza|sassi|pietre|monete|fiammiferi",
    "grundy|sprague|g|sg|nimber|nimbers|mex|гранди|шпрага",
    "lead|перевес|vantaggio",
    "move|moves|take|takes|plays|leaves|depth|score|why|reason|note|notes|no|nr|№|#|ход|ходы|берёт|берет|получает|"
    "оставляет|"
    "глубина|почему|номер|mossa|mosse|prende|toglie|ottiene|lascia|durata|perché",
    "the|a|of|for|in|if|when|is|and|my|our|by|hand|its|made|table|game|study|homework|problem|task|left|задача|"
    "problema|esercizio|number|players|position|"
    "positions|"
    "result|results|outcome|outcomes|status|value|values|в|для|если|когда|и|й|моя|наша|таблица|игра|игры|число|числа|"
    "количество|позиция|позиции|позиций|результат|исход|итог|значение|значения|il|la|di|dei|del|per|se|quando|e|mia|"
    "tabella|gioco|numero|posizione|posizioni|risultato|esito|valore|valori",
});

/// Phrases whose words would mean something else one by one.
constexpr auto kHeadingPhrases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"to move", "starts"},      {"moves first", "starts"},  {"goes first", "starts"},   {"ходит первым", "starts"},
    {"ходит первой", "starts"}, {"p position", "losing"},   {"p positions", "losing"},  {"n position", "winning"},
    {"n positions", "winning"}, {"w l", "result"},          {"в п", "result"},          {"p n", "result"},
    {"n p", "result"},          {"win loss", "result"},     {"win lose", "result"},     {"win or lose", "result"},
    {"winner", "who wins"},     {"loser", "who loses"},     {"победитель", "who wins"}, {"проигравший", "who loses"},
    {"vincitore", "who wins"},  {"sconfitto", "who loses"},
});

constexpr auto kPlaces = std::to_array<std::string_view>(
    {"first|1st|первый|первого|primo|i", "second|2nd|второй|второго|secondo|ii", "third|3rd|третий|третьего|terzo|iii",
     "fourth|4th|четвёртый|четвертый|quarto|iv"});

/// Spreadsheets save a truth in their own language.
constexpr std::string_view kYes =
    "1|true|t|yes|✓|✔|истина|да|vero|sì|si|wahr|vrai|verdadero|verdadeiro|prawda|pravda|waar";
constexpr std::string_view kNo = "0|false|no|✗|✘|ложь|нет|falso|f|falsch|faux|fałsz|nepravda|onwaar";

std::vector<std::string> words_of(std::string_view text) {
  std::u32string letters = to_code_points(text);
  const auto parts_words = [](char32_t c) {
    return !is_letter(c) && !is_mark(c) && std::u32string_view(U"0123456789_№#").find(c) == std::u32string_view::npos;
  };
  std::ranges::replace_if(letters, parts_words, U' ');
  std::vector<std::string> words;
  for (const std::u32string_view word : split(letters, U' ')) {
    if (!word.empty()) words.push_back(to_utf8(word));
  }
  return words;
}

bool is_the_word_player(const std::string& word) {
  return is_among(kHeadingWords[static_cast<int>(Role::Player)], lower_case(word));
}

void replace_phrases(std::vector<std::string>& words) {
  const auto is_same = [](const std::string& word, std::string_view plain) { return lower_case(word) == plain; };
  for (const auto& [phrase, meant] : kHeadingPhrases) {
    const auto found = std::ranges::search(words, split(phrase, ' '), is_same);
    const std::vector<std::string_view> plain = split(meant, ' ');
    if (!found.empty()) words.insert(words.erase(found.begin(), found.end()), plain.begin(), plain.end());
  }
}

/// True for a key such as "+ loses" or "0 = win". A hyphen within a word is no sign.
bool has_a_sign(std::string_view text) {
  const std::string spaced = " " + std::string(text);
  return std::ranges::any_of(split("+|=|−|–| -|✓|✗", '|'),
                             [&](auto sign) { return spaced.find(sign) != std::string::npos; });
}

Meaning meaning_of(const std::set<Role>& roles, bool names_a_seat) {
  if (roles.contains(Role::Note)) return Meaning::Note;
  if (roles.contains(Role::Grundy)) return Meaning::Grundy;
  if (roles.contains(Role::Score)) return Meaning::Score;
  const bool asks_who =
      roles.contains(Role::Who) || (roles.contains(Role::Player) && !names_a_seat && !roles.contains(Role::Starts));
  if (roles.contains(Role::Win)) return asks_who ? Meaning::Winner : Meaning::Win;
  if (roles.contains(Role::Loss)) return asks_who ? Meaning::Loser : Meaning::Loss;
  return Meaning::Unstated;
}

/// The text as a whole, and then what is left of it before a move.
std::vector<std::string> possible_marks(std::string_view text) {
  const auto is_of_a_move = [](const std::string& word) { return number_in(word) || is_among("take|takes|to", word); };
  const bool is_a_decimal = number_in(text) && text.find_first_of(".,") != std::string_view::npos;
  std::vector<std::string> marks{is_a_decimal ? number_in(text).value().to_string() : std::string(text)};
  for (const std::size_t end : {text.find('('), text.find(' '), text.find_first_of(kDigits)}) {
    if (end > 0 && end < text.size() && std::ranges::all_of(words_of(text.substr(end)), is_of_a_move))
      marks.emplace_back(text.substr(0, text.find_last_not_of(" :,", end - 1) + 1));
  }
  return marks;
}

std::optional<Reading> sign_in(const std::string& mark, Meaning meaning, bool is_told) {
  const auto says = [](bool wins, bool is_by_custom) {
    return Reading{.outcome = wins ? Outcome::Win : Outcome::Loss, .is_by_custom = is_by_custom};
  };
  if (is_among(kWinWords, mark) || mark == "w") return says(true, false);
  if (is_among(kLossWords, mark) || mark == "l") return says(false, false);
  // These letters could also be short for the players, or for "no" and "vero".
  if (mark == "в" || (mark == "n" && meaning == Meaning::Unstated) || (mark == "v" && meaning != Meaning::Loss))
    return says(true, !is_told);
  if (is_among("п|p", mark)) return says(false, !is_told);
  const bool is_a_sign = is_among("+|-|−|–|—", mark);
  if (!is_a_sign && !is_among(kYes, mark) && !is_among(kNo, mark)) return std::nullopt;
  return says((mark == "+" || is_among(kYes, mark)) != (meaning == Meaning::Loss),
              meaning == Meaning::Unstated || (is_a_sign && meaning == Meaning::Loss && !is_told));
}

}  // namespace

std::optional<Number> number_in(std::string_view text) {
  constexpr std::size_t kMostDigits = 1000;
  for (const std::string_view ending : {".0", ",0", ".00", ",00"})
    text.remove_suffix(text.ends_with(ending) ? ending.size() : 0);
  const std::size_t first = text.find_first_of(kDigits);
  if (first == std::string_view::npos || text.size() > kMostDigits ||
      text.find_first_not_of(kDigits, first) != std::string_view::npos)
    return std::nullopt;
  if (first > 0 && !is_among("+|-|−", text.substr(0, first))) return std::nullopt;
  return from_digits(text.substr(first)) * (first > 0 && text[0] != '+' ? -1 : 1);
}

bool is_blank(std::string_view text) {
  return is_among("?|│|…|...|unknown|неизвестно|ignoto", text) ||
         (text.size() > 2 && text.find_first_not_of("-:") == std::string_view::npos);
}

std::optional<int> TableWords::seat_named(const std::string& word) const {
  const auto& seats = instance_.seats;
  auto found = std::ranges::find(seats, word, &Seat::name);
  if (found == seats.end())
    found =
        std::ranges::find_if(seats, [&, look = look_of(word)](const Seat& seat) { return look_of(seat.name) == look; });
  return found == seats.end() ? std::nullopt : std::optional(static_cast<int>(found - seats.begin()));
}

/// Among other words, a small letter is an article or a preposition, and a number is a seat only beside "player".
std::optional<int> TableWords::seat_in_heading(const std::string& word, bool is_alone, bool by_a_player) const {
  const bool is_a_small_letter = word == lower_case(word) && to_code_points(word).size() == 1 && !number_in(word);
  if (is_a_small_letter && !is_alone && std::ranges::count(instance_.seats, word, &Seat::name) == 0)
    return std::nullopt;
  if (const auto seat = seat_named(word)) return seat;
  const auto place = std::ranges::find_if(kPlaces, [&](auto words) { return is_among(words, lower_case(word)); });
  const Number seat =
      place != kPlaces.end() ? Number(place - kPlaces.begin() + 1) : (by_a_player ? number_in(word).value_or(0) : 0);
  return seat >= 1 && seat <= instance_.players() ? std::optional(static_cast<int>(seat.small()) - 1) : std::nullopt;
}

/// A name such as Anne-Marie is one word.
std::vector<std::string> TableWords::words_with_names(std::string_view text) const {
  std::vector<std::string> words = words_of(text);
  for (const Seat& seat : instance_.seats) {
    const auto found = std::ranges::search(words, words_of(seat.name));
    if (found.size() > 1) words.insert(words.erase(found.begin(), found.end()), seat.name);
  }
  return words;
}

Heading TableWords::heading(std::string_view text) const {
  Heading result;
  const auto name = std::ranges::find(names_, text);
  if (name != names_.end()) return {.names = {static_cast<int>(name - names_.begin())}};
  if (const auto seat = seat_named(std::string(text))) return {.seat = seat};
  std::vector<std::string> words = words_with_names(text);
  replace_phrases(words);
  std::set<Role> roles;
  std::set<int> seats;
  bool has_a_number = false;
  for (const std::string& word : words) {
    const auto role = std::ranges::find_if(kHeadingWords, [&](auto all) { return is_among(all, lower_case(word)); });
    const auto named = std::ranges::find_if(names_, [&](const std::string& each) {
      return each == word || (names_.size() == 1 && look_of(each) == look_of(word));
    });
    if (const auto seat = seat_in_heading(word, words.size() == 1, std::ranges::any_of(words, is_the_word_player))) {
      seats.insert(*seat);
    } else if (named != names_.end()) {
      result.names.push_back(static_cast<int>(named - names_.begin()));
    } else if (role != kHeadingWords.end()) {
      roles.insert(static_cast<Role>(role - kHeadingWords.begin()));
    } else {
      has_a_number = true;
      result.is_understood &= number_in(word).has_value();
    }
  }
  result.meaning = meaning_of(roles, !seats.empty());
  result.says_starts = roles.contains(Role::Starts);
  const bool takes_sides = roles.contains(Role::Win) || roles.contains(Role::Loss);
  // "B wins" and "winner: A" do not say who starts.
  const bool is_of_a_fate = takes_sides && !result.says_starts && !seats.empty() && result.meaning != Meaning::Note &&
                            (*seats.begin() > 0 || roles.contains(Role::Who));
  result.is_understood &= seats.size() < 2 && !is_of_a_fate && !has_a_sign(text) &&
                          !(roles.contains(Role::Win) && roles.contains(Role::Loss)) &&
                          !(has_a_number && (takes_sides || words.size() == 1));
  result.names_a_player = !seats.empty();
  if (seats.size() == 1 && (result.is_understood || result.says_starts)) result.seat = *seats.begin();
  if (result.names.empty() && names_.size() == 1 && roles.contains(Role::Size)) result.names = {0};
  if (!result.is_understood) result.meaning = Meaning::Unstated;
  if (!result.is_understood || result.meaning != Meaning::Unstated || result.seat || result.says_starts)
    result.names.clear();
  return result;
}

/// A name, the start of just one name, or a place such as "second", "II" or "2".
std::optional<int> TableWords::seat_meant(const std::string& word, bool may_be_a_place) const {
  if (const auto seat = seat_named(word)) return seat;
  const auto opens_with_it = [&](const Seat& seat) { return lower_case(seat.name).starts_with(lower_case(word)); };
  if (std::ranges::count_if(instance_.seats, opens_with_it) == 1)
    return static_cast<int>(std::ranges::find_if(instance_.seats, opens_with_it) - instance_.seats.begin());
  if (may_be_a_place && is_among("п|в", lower_case(word))) return lower_case(word) == "п" ? 0 : 1;  // первый, второй
  return may_be_a_place ? seat_in_heading(word, true, true) : std::nullopt;
}

/// With more than two sides, one winner does not say who loses.
std::optional<Reading> TableWords::fate_of(int seat, bool loses) const {
  if (!loses && !instance_.two_sides()) return std::nullopt;
  return Reading{.losers = instance_.side(loses ? seat : instance_.rival(seat))};
}

/// "=", "B wins", "2 loses" or "2п".
std::optional<Reading> TableWords::as_statement(const std::string& text) const {
  if (instance_.two_sides() && is_among("=|d|draw|ничья|patta|pareggio", lower_case(text)) && !seat_named(text))
    return Reading{.outcome = Outcome::Draw};
  const std::size_t digits = std::min(text.find_first_not_of(kDigits), text.size());
  const std::vector<std::string> words = words_of(text.substr(0, digits) + " " + text.substr(digits));
  if (words.size() != 2) return std::nullopt;
  const auto seat = seat_in_heading(words[0], true, true);
  const std::string fate = lower_case(words[1]);
  const bool loses = is_among(kLossWords, fate) || (digits > 0 && is_among("l|p|п", fate));
  const bool wins = is_among(kWinWords, fate) || (digits > 0 && is_among("w|v|в", fate));
  return seat && (wins || loses) ? fate_of(*seat, loses) : std::nullopt;
}

std::optional<Reading> TableWords::as_sign(std::string_view text, Meaning meaning, bool is_told) const {
  const bool asks_who = meaning == Meaning::Winner || meaning == Meaning::Loser;
  if (is_among("P1|P2", text)) return std::nullopt;  // more likely players than losses with a move
  for (const std::string& mark : possible_marks(text)) {
    if (auto reading = as_statement(mark)) return reading;
    if (auto reading = asks_who ? std::nullopt : sign_in(lower_case(mark), meaning, is_told)) return reading;
  }
  return std::nullopt;
}

/// Where another than the first player starts, "first" could be either.
std::optional<Reading> TableWords::as_name(std::string_view text, Meaning meaning, int mover) const {
  const bool may_be_a_place = mover == 0 && (meaning == Meaning::Winner || meaning == Meaning::Loser);
  const bool loses =
      meaning == Meaning::Unstated ? !instance_.two_sides() : meaning == Meaning::Loss || meaning == Meaning::Loser;
  for (const std::string& mark : possible_marks(text)) {
    if (auto reading = as_statement(mark)) return reading;
    std::vector<std::string> names = seat_named(mark) ? std::vector{mark} : words_of(mark);
    std::erase_if(names, is_the_word_player);
    Reading all{.is_by_custom = meaning == Meaning::Unstated};
    const auto add = [&](const std::string& name) {
      const auto seat = seat_meant(name, may_be_a_place);
      const auto fate = seat ? fate_of(*seat, loses) : std::nullopt;
      all.losers |= fate ? fate->losers : 0;
      return fate.has_value();
    };
    if ((names.size() == 1 || (names.size() > 1 && !instance_.two_sides())) && std::ranges::all_of(names, add))
      return all;
  }
  return std::nullopt;
}

}  // namespace lastmove
