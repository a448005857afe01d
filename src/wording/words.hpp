// The small phrases that every answer is made of.
#pragma once

#include <string>
#include <vector>

#include "queries/table.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// With commas from five digits on. A very long number is shortened, with its length given.
std::string grouped(const Number& x);
/// "1 stone", "12 stones"
std::string counted(const Number& x, std::string_view noun);
/// "a, b or c"
std::string joined(const std::vector<std::string>& items, std::string_view last_word);
/// "0, 3, 6 to 9", cut off after `most` items.
std::string number_list(const std::vector<i64>& numbers, std::string_view last_word, std::size_t most = 24);

std::string_view name_of(Outcome outcome);
std::string_view name_of(Status status);
std::string_view name_of(Class game_class);
std::string_view name_of(Stop stop);
std::string_view name_of(Obstacle obstacle);

/// Which limit ended the work, and what to do about it.
void write_stop(Document& document, Stop stop);
std::string stop_words(Stop stop);
std::string_view obstacle_words(Obstacle obstacle);

std::vector<std::string> names_of(const Instance& instance, Players players);
/// "win", "loss", "draw" or "unknown" for two players; otherwise the losers' names, joined by "+".
std::string outcome_word(const Instance& instance, const Verdict& verdict, int mover);
/// One sign for a cell, or the losers' names.
Entry outcome_sign(const Instance& instance, const Verdict& verdict, int mover);
/// What the signs in these rows mean.
std::string legend(const std::vector<Row>& rows);

/// "5", "(4, 2)", "heaps 1 + 4", with any memory after it.
std::string position_words(const Instance& instance, const Fields& state);
/// "take 2, leaving 3", or "move to (4, 2)".
std::string move_words(const Instance& instance, const Fields& from, const Fields& to);
/// For a cell: the amount taken (or the size reached, after an arrow, if stones are added) with one pile, otherwise the
/// position reached.
std::string move_sign(const Instance& instance, const Fields& from, const Fields& to);
/// The move of a cell, unless it is a two-player loss, where none helps.
std::string move_sign(const Row& row, int mover);
/// "B loses", "A or C can be made to lose", "a draw"
std::string result_words(const Instance& instance, const Verdict& verdict);
/// Why a position has its result, in one sentence.
std::string reason_words(const Instance& instance, const Fields& state, int mover, const Verdict& verdict,
                         const Advice& advice);

/// The rules read back in plain words.
std::vector<std::string> rule_sentences(const Game& game, const Bindings& bindings);
/// With the piles and memories that --set has fixed.
std::vector<std::string> request_sentences(const Request& request);
/// Those alone: "n = 3 and m = 5".
std::string fixed_words(const Request& request);
/// A document that opens with the rules.
Document read_back(const Game& game, const Bindings& bindings);

}  // namespace lastmove
