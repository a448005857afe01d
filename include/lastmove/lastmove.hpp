// The whole API. Each function takes the rules as text and throws lastmove::Error on bad input. A limit never throws:
// it leaves part of the result unknown, and sets `stopped_by`. There is no global state, so calls may run in parallel.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lastmove/error.hpp"
#include "lastmove/options.hpp"
#include "lastmove/results.hpp"
#include "lastmove/sweep.hpp"

namespace lastmove {

/// Who wins for every size.
Solution solve(std::string_view rules, const Options& options = {});
/// One position, such as "5,3" or "n=20,cap=4".
PositionSolution solve_at(std::string_view rules, std::string_view position, const Options& options = {});
/// `show` lists any of outcome, move, depth, grundy and why, with commas between.
Table table(std::string_view rules, const Options& options = {}, std::string_view show = "outcome");
/// With `count`, the positions are counted and not listed.
Found find(std::string_view rules, std::string_view where, const Options& options, bool count = false);
/// A theorem for all sizes and parameter values; or, if `claim` is not empty, that claim, proved or refuted.
Proof prove(std::string_view rules, const Options& options = {}, std::string_view claim = {});

// These take results as the functions above return them.
std::string to_text(const Solution& solution, const Style& style = {});
std::string to_text(const PositionSolution& solution, const Style& style = {});
std::string to_text(const Table& table, const Style& style = {});
std::string to_text(const Found& found, const Style& style = {});
std::string to_text(const Proof& proof, const Style& style = {});
std::string to_markdown(const Proof& proof);
std::string to_latex(const Proof& proof);
std::string to_json(const Proof& proof);
std::string to_json(const Solution& solution);
std::string to_json(const PositionSolution& solution);
std::string to_json(const Table& table);
std::string to_json(const Found& found);
std::string to_csv(const Table& table);
/// One sentence on which limit ended the work, and what to do about it.
std::string to_text(Stop stop);

/// A built-in game.
struct Example {
  std::string name;
  std::string summary;
  std::string credit;
  std::string rules;
};
std::vector<Example> examples();
std::string to_text(const std::vector<Example>& examples, const Style& style = {});
std::string to_json(const std::vector<Example>& examples);

std::string_view version();

}  // namespace lastmove
