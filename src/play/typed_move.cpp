#include "play/typed_move.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "expr/linear.hpp"
#include "expr/sets.hpp"
#include "language/expr_parser.hpp"

namespace lastmove {
namespace {

class MoveReader {
 public:
  MoveReader(const Instance& instance, const Fields& state, int mover, std::string_view typed, Budget& budget)
      : instance_(instance),
        state_(state),
        mover_(mover),
        budget_(budget),
        heaps_(is_heaps(instance, state)),
        tokens_(make_source("your move", typed)),
        piles_(state.begin(), heaps_ ? state.end() : state.begin() + instance.piles) {}

  Fields read() {
    const Fields before = piles_;
    parse();
    if (tokens_.peek().kind != Token::Kind::End) tokens_.unexpected("nothing more", how_to_type());
    if (std::ranges::any_of(piles_, [](const Number& size) { return size < 0; }))
      throw Error("There are not that many stones.");
    if (heaps_) piles_ = as_heaps(piles_);
    const std::set<Fields> found = matching_moves();
    if (found.size() == 1) return *found.begin();
    if (found.size() > 1)
      throw Error("Several moves do that, and they leave different memories.",
                  fmt::format("Say which, as in `to {}`.", typed_form(instance_, *found.begin())));
    if (piles_ == before) throw Error(fmt::format("{} may not pass here.", name()));
    if (count(piles_) == instance_.width && !exists(instance_, piles_))
      throw Error(fmt::format("That breaks the rule that {}.", to_string(instance_.require)));
    throw Error(fmt::format("No move of {}'s leads from {} to {}.", name(), listed(before), listed(piles_)),
                legal_moves());
  }

 private:
  [[nodiscard]] const std::string& name() const { return instance_.seats[mover_].name; }
  static Fields as_heaps(Fields sizes) {
    std::erase(sizes, 0);
    std::ranges::sort(sizes);
    return sizes;
  }
  [[nodiscard]] std::string listed(const Fields& state) const {
    const std::string text = typed_form(instance_, state);
    return text.find(',') == std::string::npos ? text : "(" + text + ")";
  }

  [[nodiscard]] std::string how_to_type() const { return lastmove::how_to_type(instance_, state_, mover_, budget_); }

  Number whole_number() {
    if (tokens_.peek().kind != Token::Kind::Number) tokens_.unexpected("a number", how_to_type());
    const Expr e = ExprParser(tokens_).number();
    Number value = constant_value(e);
    if (!is_whole(value)) fail(e->span, "Stones come in whole numbers.");
    return value;
  }

  void parse() {
    if (tokens_.accept("pass")) return;
    if (tokens_.accept("take") || tokens_.accept("-")) return change(-whole_number());
    if (tokens_.accept("add") || tokens_.accept("+")) return change(whole_number());
    tokens_.accept("move");
    const bool stated = tokens_.accept("to") || tokens_.accept("leave") || tokens_.accept("=");
    const bool bracketed = tokens_.accept("(");
    Fields sizes;
    do {
      const auto field = instance_.game->find_field(tokens_.peek().text);
      if (field && *field >= instance_.piles && tokens_.peek(1).key == "=") {
        tokens_.next();
        tokens_.next();
        memories_[*field] = whole_number();
      } else {
        sizes.push_back(whole_number());
      }
    } while (tokens_.accept(",") || tokens_.peek().kind == Token::Kind::Number);
    if (bracketed) tokens_.expect(")");
    if (!stated && !bracketed && sizes.size() == 1) return change(only_grows() ? sizes[0] : -sizes[0]);
    if (!heaps_ && count(sizes) != instance_.piles)
      throw Error("A position has one size for each pile.", how_to_type());
    piles_ = std::move(sizes);
  }

  void change(const Number& amount) {
    const bool named = tokens_.accept("from") || tokens_.accept("to");
    if (!named && piles_.size() != 1) throw Error(heaps_ ? "Say which heap." : "Say which pile.", how_to_type());
    if (!named || tokens_.accept("all") || tokens_.accept("both") || tokens_.accept("each")) {
      for (Number& size : piles_) size = size + amount;
      return;
    }
    const std::ptrdiff_t pile = heaps_ ? std::ranges::find(piles_, whole_number()) - piles_.begin()
                                       : instance_.game->find_field(tokens_.next().text).value_or(count(piles_));
    if (pile >= count(piles_))
      fail(tokens_.previous().span, heaps_ ? "There is no heap of that size." : "There is no such pile.",
           how_to_type());
    piles_[pile] = piles_[pile] + amount;
  }

  /// The first few different results.
  std::set<Fields> some_moves(std::size_t most) {
    std::set<Fields> moves;
    budget_.attempt({.work = 1'000'000}, [&] {
      for_each_move(instance_, state_, mover_, budget_,
                    [&](const Fields& next, const Move&) { return moves.insert(next), moves.size() < most; });
    });
    return moves;
  }

  bool only_grows() {
    return !heaps_ && std::ranges::all_of(some_moves(1000), [&](const Fields& next) { return next[0] >= state_[0]; });
  }

  std::string legal_moves() {
    constexpr std::size_t kMost = 8;
    const std::set<Fields> moves = some_moves(kMost + 1);
    std::vector<std::string> places;
    for (const Fields& next : moves) places.push_back(listed(next));
    if (moves.size() > kMost) places.back() = "another position that the rules allow";
    return fmt::format("{} can leave {}.", name(), fmt::join(places, " or "));
  }

  /// If the piles that were typed decide the move's one choice: the move with just that choice, or with none if its set
  /// lacks it. A range may be far too long to go through.
  [[nodiscard]] Move narrowed(Move move) const {
    for (int pile = 0; pile < instance_.piles && move.loops.size() == 1; ++pile) {
      const Linear next = Linear::of(move.next[pile]);
      const Number factor = next.factor_of(instance_.width).value_or(0);
      if (factor == 0) continue;
      const Number choice = (piles_[pile] - evaluate(next.without(instance_.width).to_expr(), state_)) / factor;
      if (!contains(move.loops[0], choice, state_)) move.guard = truth(false);
      move.loops[0] = constant(choice);
      break;
    }
    return move;
  }

  std::set<Fields> matching_moves() {
    std::set<Fields> found;
    const auto visit = [&](const Fields& next, const Move&) {
      const bool same_piles =
          heaps_ ? as_heaps(next) == piles_ : std::equal(piles_.begin(), piles_.end(), next.begin());
      if (same_piles &&
          std::ranges::all_of(memories_, [&](const auto& each) { return next[each.first] == each.second; }))
        found.insert(next);
      return found.empty() || (instance_.fields > instance_.piles && found.size() < 2);
    };
    const bool finished = budget_.attempt([&] {
      if (heaps_) return static_cast<void>(for_each_move(instance_, state_, mover_, budget_, visit));
      for (const Move& move : instance_.seats[mover_].moves) {
        if (!for_each_result(instance_, narrowed(move), state_, budget_, visit)) return;
      }
    });
    if (!finished && found.empty())
      throw Error("There are too many moves here for me to check that one within the limits.");
    return found;
  }

  const Instance& instance_;
  const Fields& state_;
  int mover_;
  Budget& budget_;
  bool heaps_;
  Tokens tokens_;
  Fields piles_;  // after the move, once it is parsed
  std::map<int, Number> memories_;
};

}  // namespace

Fields read_move(const Instance& instance, const Fields& state, int mover, std::string_view typed, Budget& budget) {
  return MoveReader(instance, state, mover, typed, budget).read();
}

std::string how_to_type(const Instance& instance, const Fields& state, int mover, Budget& budget) {
  Fields next = state;
  budget.attempt({.work = 1'000'000}, [&] {
    for_each_move(instance, state, mover, budget,
                  [&](const Fields& first, const Move&) { return next = first, false; });
  });
  const bool heaps = is_heaps(instance, state);
  const std::string text = fmt::format("Type what you leave, as in `to {}`", typed_form(instance, next));
  if (heaps) return text + ".";
  std::vector<int> changed;
  for (int pile = 0; pile < instance.piles; ++pile) {
    if (next[pile] != state[pile]) changed.push_back(pile);
  }
  if (changed.size() != 1) return text + ".";
  const Number change = next[changed[0]] - state[changed[0]];
  return fmt::format("{}, or what you do, as in `{} {}{}`.", text, change < 0 ? "take" : "add", abs(change).to_string(),
                     instance.piles == 1 ? "" : (change < 0 ? " from " : " to ") + instance.names[changed[0]]);
}

std::string typed_form(const Instance& instance, const Fields& state) {
  std::vector<std::string> parts;
  for (int i = 0; i < count(state); ++i) {
    const bool memory = i >= instance.piles && instance.fields > instance.piles;
    parts.push_back((memory ? instance.names[i] + " = " : "") + state[i].to_string());
  }
  return state.empty() ? "0" : fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace lastmove
