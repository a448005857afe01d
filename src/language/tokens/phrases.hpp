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
inline constexpr auto kEveryPlayer = list(
    "a|any|each|every|either|the player", "the|both|all? players",
    "each|everyone|everybody|anyone|anybody|either|both|player", "каждый|каждая|любой|любая игрок?",
    "все|оба|обе игроки|игрока?", "игроки|игрок", "за один? ход", "ogni|ciascun|un|il giocatore", "ogni giocatrice",
    "tutti|entrambi? i giocatori", "ognuno|ognuna|ciascuno|ciascuna|tutti|tutte|entrambi|entrambe|chiunque");
inline constexpr auto kOrdinals = list(
    "the|il|la? first|starter|первый|первая|первое|начинающий|начинающая|primo|prima "
    "player|игрок|giocatore|giocatrice?",
    "the|il|la? second|второй|вторая|второе|secondo|seconda player|игрок|giocatore|giocatrice?",
    "the|il|la? third|третий|третья|третье|terzo|terza player|игрок|giocatore|giocatrice?",
    "the|il|la? fourth|четвёртый|четвертый|четвёртая|четвертая|quarto|quarta player|игрок|giocatore|giocatrice?",
    "the|il|la? fifth|пятый|пятая|quinto|quinta player|игрок|giocatore|giocatrice?",
    "the|il|la? sixth|шестой|шестая|sesto|sesta player|игрок|giocatore|giocatrice?");
inline constexpr std::string_view kPlayer = "player|игрок|giocatore";
inline constexpr std::string_view kPlayers = "players|игрока|игроков|giocatori";
inline constexpr std::string_view kSeveralPeople = "двое|трое|четверо|пятеро";
inline constexpr std::string_view kAnd = "and|и|e|ed";
/// Words that can stand where a name does, and do not say which player is meant.
inline constexpr std::string_view kUnnamed =
    "he|she|they|you|we|it|me|one|who|someone|somebody|nobody|noone|none|neither|others|another|opponent|rival|mover|"
    "next|"
    "last|previous|winner|loser|then|also|он|она|они|я|ты|вы|мы|один|одна|никто|некто|другой|другая|другие|остальные|"
    "соперник|соперница|противник|следующий|следующая|последний|последняя|победитель|проигравший|ходящий|затем|потом|"
    "также|"
    "lui|lei|loro|egli|ella|io|tu|noi|voi|si|uno|una|nessuno|nessuna|qualcuno|qualcuna|altro|altra|altri|avversario|"
    "avversaria|ultimo|ultima|vincitore|perdente|poi|anche";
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
inline constexpr auto kAtMost = list("at most", "up to", "no|not more than", "не|not более|больше чем?", "до",
                                     "al massimo|più", "fino a?", "non|not più di?");
inline constexpr auto kAtLeast =
    list("at least", "no|not fewer|less than", "не|not менее|меньше чем?", "хотя бы", "almeno", "non|not meno di?");
inline constexpr std::string_view kOrMore = "or|или|o more|больше|более|più";
inline constexpr std::string_view kOrFewer = "or|или|o fewer|less|меньше|менее|meno";
inline constexpr std::string_view kBetweenBounds = ",? and|but|и|но|e|ma?";
inline constexpr auto kAnyAmount = list("any number|amount of?", "сколько угодно", "любое число|количество",
                                        "un numero qualsiasi di?", "quanti ne vuole");
inline constexpr auto kHalfOfThePile =
    list("a|one? half of? the pile|heap|stones|coins|matches|counters|sweets|sticks", "a|one? half of them",
         "половину|половины кучки|кучи", "la|della|alla? metà del mucchio", "la|della|alla? metà dei|delle",
         "a|one|la|della|alla? half|половина|половину|половины|metà");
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
inline constexpr std::string_view kOneThing = "stone|coin|match|counter|sweet|stick";
inline constexpr auto kFromThePile = list("from the heap", "из кучи|кучки", "dal mucchio", "dalla pila");

/// How a problem brings in its pile, whose size follows.
inline constexpr auto kThereAre = list("there are", "a|one pile|heap of", "на столе лежит|лежат?",
                                       "в кучке|куче|ряд лежит|лежат?", "имеется|есть", "sul? tavolo? ci sono");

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
    {"if and only if", "iff"},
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
    {"кто бы ни начинал", "whoever starts"},
    {"chiunque inizi", "whoever starts"},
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

// The headlines of answers, as claims.
inline constexpr auto kFromASize = list("so? ,? from", "итак? ,? если в кучке не меньше", "начиная с", "quindi? ,? da");
inline constexpr auto kOnwards = list("on ,", ",? то", "in poi ,", ",");
inline constexpr auto kLosesExactlyWhen = list(
    "the player to move loses exactly when", "the starter loses exactly when",
    "тот , кто ходит , проигрывает тогда и только тогда , когда", "начинающий проигрывает тогда и только тогда , когда",
    "il giocatore di turno perde se e solo se", "chi inizia perde se e solo se");
inline constexpr std::string_view kLosesAt = "the player who starts loses at";
inline constexpr std::string_view kWinsOtherwise = ", and wins otherwise";
inline constexpr auto kGoesWithoutSaying =
    list("as far as checked :", ", at every size", "при любом размере кучки", "con qualsiasi numero");

// What is typed as a move.
inline constexpr std::string_view kTypedTake =
    "take|takes|remove|removes|-|взять|беру|берёт|берет|возьми|забрать|убрать|prendere|prendo|prende|prendi|togliere|"
    "tolgo|"
    "toglie|togli";
inline constexpr std::string_view kTypedAdd =
    "add|adds|+|добавить|добавляю|добавляет|aggiungere|aggiungo|aggiunge|aggiungi";
inline constexpr std::string_view kTypedTimes = "*|multiply|умножить|moltiplicare|moltiplica";
inline constexpr std::string_view kTypedDivide = "/|//|divide|разделить|dividere|dividi";
inline constexpr std::string_view kTypedBy = "by|на|per";
inline constexpr std::string_view kTypedPile = "from|to|из|в|к|da|a|dal|al";
inline constexpr std::string_view kTypedPileWord = "the|il? pile|heap|кучки|кучку|mucchio of?";
inline constexpr std::string_view kTypedEachPile =
    "all|both|each|каждой|каждую|обеих|обе|ogni pile|piles|кучки|кучку|кучек|mucchio?";
inline constexpr auto kTypedLeave =
    list("move? to|leave|leaves|plays|=|оставить|оставляю|оставляет|получает|lasciare|lascio|lascia|ottiene to?",
         "перейти в позицию?", "passare a");
inline constexpr auto kTypedPass = list("pass|пас|passa|passo", "пропустить ход", "saltare il turno");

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
