// The text of the options, read against a game.
#pragma once

#include "base/budget.hpp"
#include "expr/sets.hpp"
#include "game/instance.hpp"

namespace lastmove {

/// One name of --over or --set, and its values.
struct Axis {
  Name name;
  Runs values;
  bool is_open = false;  ///< it goes on for ever from its one value
};

struct Request {
  std::shared_ptr<const Game> game;
  Bindings bindings;        ///< parameters from --set
  std::vector<Axis> fixed;  ///< piles and memories from --set
  std::vector<Axis> over;
  std::optional<Name> mover;

  /// True if --set or --over names this pile, memory or parameter.
  [[nodiscard]] bool has_values(const std::string& name) const;
  [[nodiscard]] int mover_in(const Instance& instance) const {
    return mover ? game->seat_of(*mover, instance.players()) : 0;
  }
};

enum class Ranges : std::uint8_t { Closed, MayBeOpen };

/// Reads the rules, --set, --over and --mover.
Request read_request(std::string_view rules, const Options& options, Budget& budget, Ranges ranges = Ranges::Closed);

/// Adds one name and its values to `over`.
void read_range(Request& request, const std::string& option, std::string_view text, Budget& budget,
                Ranges ranges = Ranges::Closed);

/// For the commands that take no --over; and for those that take no pile in --set.
void refuse_ranges(const Request& request);
void refuse_fixed_piles(const Request& request);

/// The game with the values of --set, checked for slips. Parameters without a value stay free.
Instance checked_instance(const Request& request, Budget& budget);

/// Reads --at, or if that is empty, the start that the rules give. Parameters named there go into the request's
/// bindings, so it comes before checked_instance.
struct PositionText {
  std::vector<Number> sizes;
  std::vector<Axis> named;
  Span span;
};
PositionText read_position(Request& request, std::string_view text);
State to_state(const Instance& instance, const PositionText& position);

/// Reads --where or --claim. Its names are resolved later, for each number of players.
Expr read_condition(const Game& game, std::string_view option, std::string_view text);

/// Reads a number that stands alone, such as the value of --time.
Number read_number(std::string_view option, std::string_view text);

}  // namespace lastmove
