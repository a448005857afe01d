// All the words of the sentences that people may type, in English, Russian and Italian. Tokens::length_of says how a
// phrase is written. Where one begins another, the longer comes first.
#pragma once

#include <array>
#include <string_view>

#include "language/things.hpp"

namespace lastmove::phrases {

template <class... Texts>
constexpr auto list(Texts... texts) {
  return std::array{std::string_view(texts)...};
}

// Who moves.
inline constexpr auto kEveryPlayer =
    list("a|each|every|either player", "the|both? players", "each|everyone", "каждый игрок?", "игроки", "за один? ход",
         "ogni|ciascun|un giocatore", "i giocatori", "ognuno|ciascuno");
inline constexpr auto kOrdinals =
    list("the|il? first|первый|primo player|игрок|giocatore?", "the|il? second|второй|secondo player|игрок|giocatore?",
         "the|il? third|третий|terzo player|игрок|giocatore?");
inline constexpr std::string_view kPlayer = "player|игрок|giocatore";
inline constexpr std::string_view kPlayers = "players|игрока|игроков|giocatori";
inline constexpr std::string_view kSeveralPeople = "двое|трое|четверо|пятеро";
inline constexpr std::string_view kAnd = "and|и|e|ed";
inline constexpr std::string_view kPronoun = "he|she|they|you|we|it|он|она|они|ты|вы|мы|lui|lei|loro|egli|ella|tu|si";
inline constexpr auto kStarts = list("starts|begins|начинает|comincia|inizia", "moves|goes|plays first",
                                     "ходит первым|первой", "gioca|muove per primo|prima");
inline constexpr std::string_view kConjunction = "and|while|but|а|и|e|mentre";

// What they do.
inline constexpr std::string_view kMay = "may|can";
inline constexpr auto kTakes =
    list("takes|removes away?", "берёт|берет|забирает|убирает|снимает", "может|могут|можно взять|брать|забрать|убрать",
         "prende|toglie|rimuove", "può|puo|possono prendere|togliere|rimuovere");
inline constexpr auto kTheyTake =
    list("take turns in|at? taking|removing away?", "take turns to take|remove away?", "по очереди берут|забирают",
         "берут|забирают по очереди", "a turno prendono|tolgono", "prendono|tolgono a turno",
         "alternately? take|remove|берут|забирают|prendono|tolgono away?");
inline constexpr auto kTheyAdd =
    list("take turns in|at? adding", "take turns to add", "по очереди добавляют", "добавляют по очереди",
         "a turno aggiungono", "aggiungono a turno", "alternately? add|добавляют|aggiungono");
inline constexpr auto kAdds =
    list("adds|добавляет|aggiunge", "может|могут|можно добавить", "può|puo|possono aggiungere");

// How many.
inline constexpr std::string_view kOr = "or|или|либо|o|oppure";
inline constexpr std::string_view kFrom = "from|от|da";
inline constexpr std::string_view kUntil = "to|до|a";
inline constexpr auto kAtMost = list("at most", "up to", "no|not more than", "не более|больше чем?", "до",
                                     "al massimo|più", "fino a?", "non più di?");
inline constexpr auto kAtLeast =
    list("at least", "no|not fewer|less than", "не менее|меньше чем?", "хотя бы", "almeno", "non meno di?");
inline constexpr std::string_view kBetweenBounds = ",? and|but|и|но|e|ma?";
inline constexpr auto kAnyAmount = list("any number|amount of?", "сколько угодно", "любое число|количество",
                                        "un numero qualsiasi di?", "quanti ne vuole");
inline constexpr std::string_view kHalf = "half|половина|половину|половины|metà";
inline constexpr auto kHalfOfThePile =
    list("half of? the pile|heap|stones|coins|matches|counters|sweets|sticks", "half of them",
         "половину|половины кучки|кучи", "la|della|alla? metà del mucchio", "la|della|alla? metà dei|delle",
         "la|della|alla metà");
/// The English that may follow a bare `take` or `add`.
inline constexpr auto kOpensAmounts =
    list("at most|least", "no|not more|fewer|less than", "# or more ,|and|but at|no|not|up", "any number|amount",
         "between # and", "from # to", "a square|prime|fibonacci|power|multiple|divisor|digit", "an odd|even number");
inline constexpr auto kSmallNumbers =
    list("one|один|одну|одного|одной|одному|uno|una|un", "two|два|две|двух|двое|due", "three|три|трёх|трех|трое|tre",
         "four|четыре|четырёх|четырех|четверо|quattro", "five|пять|пяти|пятеро|cinque", "six|шесть|шести|sei",
         "seven|семь|семи|sette", "eight|восемь|восьми|otto", "nine|девять|девяти|nove", "ten|десять|десяти|dieci");

/// By Thing.
inline constexpr auto kThings =
    list("stone|stones|камень|камня|камней|камешек|камешка|камешков|sasso|sassi|sassolino|sassolini|pietra|pietre",
         "coin|coins|монета|монету|монеты|монет|moneta|monete",
         "match|matches|спичка|спичку|спички|спичек|fiammifero|fiammiferi",
         "counter|counters|фишка|фишку|фишки|фишек|gettone|gettoni|pedina|pedine",
         "sweet|sweets|конфета|конфету|конфеты|конфет|caramella|caramelle",
         "stick|sticks|палочка|палочку|палочки|палочек|bastoncino|bastoncini");
static_assert(kThings.size() == static_cast<std::size_t>(Thing::Stick) + 1);
inline constexpr std::string_view kOneThing = "a stone|coin|match|counter|sweet|stick";
inline constexpr auto kFromThePile = list("from the heap", "из кучи|кучки", "dal mucchio", "dalla pila");

/// How a problem brings in its pile, whose size follows.
inline constexpr auto kThereAre =
    list("there are", "на столе лежит|лежат?", "в кучке|куче|ряд лежит|лежат?", "имеется|есть", "sul? tavolo? ci sono");

/// With the octal digit that says so.
inline constexpr auto kRestOfAHeap =
    std::to_array<std::pair<std::string_view, int>>({{"no heap ( it must be empty )", 1},
                                                     {"one heap or none", 3},
                                                     {"one heap", 2},
                                                     {"two heaps or none", 5},
                                                     {"two heaps", 4},
                                                     {"one or two heaps , or none", 7},
                                                     {"one or two heaps", 6}});

// Conditions, each with the English that it stands for.
inline constexpr auto kConditionWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"обе кучки|кучи чётные|четные|чётны|четны", "both piles are even"},
    {"обе кучки|кучи нечётные|нечетные|нечётны|нечетны", "both piles are odd"},
    {"все кучки|кучи чётные|четные|чётны|четны", "all piles are even"},
    {"все кучки|кучи нечётные|нечетные|нечётны|нечетны", "all piles are odd"},
    {"leaves|gives|has a? remainder of?", "is any size that leaves remainder"},
    {"при делении на # даёт|дает|имеет остаток|остатки # или #",
     "is any size that leaves remainder %7 or %9 when divided by %4"},
    {"при делении на # даёт|дает|имеет остаток #", "is any size that leaves remainder %7 when divided by %4"},
    {"даёт|дает|имеет остаток", "is any size that leaves remainder"},
    {"при делении на", "when divided by"},
    {"# без остатка", "%1"},
    {"diviso per # dà|da|ha resto # o #", "is any size that leaves remainder %6 or %8 when divided by %3"},
    {"diviso per # dà|da|ha resto #", "is any size that leaves remainder %6 when divided by %3"},
    {"dà|da|ha resto", "is any size that leaves remainder"},
    {"se|quando? diviso per", "when divided by"},
    {"nella divisione per", "when divided by"},
    {"strongly dominant", "strongly_dominant"},
    {"weakly dominant", "weakly_dominant"},
    {"ultimately impartial", "ultimately_impartial"},
    {"не делится на", "is not divisible by"},
    {"не кратно", "is not divisible by"},
    {"делится на", "is divisible by"},
    {"кратно", "is divisible by"},
    {"чётно|четно|чётна|четна|чётная|четная|чётное|четное|чётны|четны|чётные|четные число|числа?", "is even"},
    {"нечётно|нечетно|нечётна|нечетна|нечётная|нечетная|нечётное|нечетное|нечётны|нечетны|нечётные|нечетные "
     "число|числа?",
     "is odd"},
    {"не меньше|менее", ">="},
    {"не больше|более", "<="},
    {"больше", ">"},
    {"меньше", "<"},
    {"не равно", "!="},
    {"равно", "is"},
    {"выигрывает", "wins"},
    {"проигрывает", "loses"},
    {"и", "and"},
    {"или", "or"},
    {"не", "not"},
    {"entrambi i mucchi sono", "both piles are"},
    {"tutti i mucchi sono", "all piles are"},
    {"non è", "is not"},
    {"è", "is"},
    {"sono entrambi?", "are"},
    {"un? multiplo di", "a multiple of"},
    {"divisibile per", "divisible by"},
    {"pari", "even"},
    {"dispari", "odd"},
    {"almeno", "at least"},
    {"al massimo|più", "at most"},
    {"maggiore di", "above"},
    {"minore di", "below"},
    {"vince", "wins"},
    {"perde", "loses"},
    {"e|ed", "and"},
    {"o|oppure", "or"},
    {"non", "not"},
});

inline constexpr auto kEqualPiles =
    list("the? two? piles are equal", "кучки|кучи равны|одинаковые", "i due? mucchi sono uguali");
inline constexpr auto kSumOfPiles = list("the sum|total", "сумма", "la somma");

// What is typed as a move.
inline constexpr std::string_view kTypedTake = "take|remove|-|взять|беру|убрать|prendere|prendo|togliere|tolgo";
inline constexpr std::string_view kTypedAdd = "add|+|добавить|добавляю|aggiungere|aggiungo";
inline constexpr std::string_view kTypedPile = "from|to|из|в|к|da|a|dal|al";
inline constexpr std::string_view kTypedPileWord = "pile|кучки|кучку|mucchio";
inline constexpr std::string_view kTypedLeave = "move? to|leave|=|оставить|оставляю|lasciare|lascio";

// How the game ends.
inline constexpr auto kStuckLoses =
    list("whoever cannot move loses", "whoever can ' t move loses", "the|a player who cannot move loses",
         "the|a player who can ' t move loses", "проигрывает тот ,? кто не может сделать ход",
         "тот? ,? кто не может сделать ход ,? проигрывает", "тот? ,? кто не может ходить ,? проигрывает",
         "chi non può|puo più? muovere|giocare perde", "perde chi non può|puo più? muovere|giocare");
inline constexpr auto kLastMoveLoses = list("when a player cannot move , whoever made the last move loses",
                                            "whoever moves last loses", "whoever makes the last move loses",
                                            "тот? ,? кто ходит последним ,? проигрывает", "chi muove per ultimo perde");
inline constexpr std::string_view kMorePointsWin =
    "when no move is left , more points win , and equal points are a draw";
inline constexpr auto kLastMoveWins = list("whoever moves last wins", "whoever makes the last move wins",
                                           "тот? ,? кто ходит последним ,? выигрывает", "chi muove per ultimo vince");
inline constexpr auto kTakesTheLast =
    list("whoever takes the last one?", "the player who takes the last one?",
         "тот? ,? кто берёт|берет|взял|возьмёт|возьмет последний|последнюю", "chi prende|toglie l ' ultimo|ultima");
inline constexpr std::string_view kWins = ",? wins|выигрывает|выиграл|побеждает|vince";
inline constexpr std::string_view kLoses = ",? loses|проигрывает|проиграл|perde";
/// By Ties.
inline constexpr auto kTies =
    list("of the moves that do not lose , a player picks the one that leaves the fewest",
         "of the moves that do not lose , a player picks the one that leaves the most",
         "a player who can avoid losing makes the next player lose , or else the one after , and so on",
         "a player who can avoid losing makes the previous player lose , or else the one before , and so on",
         "nothing is assumed about how the others choose : they may even gang up");

}  // namespace lastmove::phrases
