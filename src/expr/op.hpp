// The operators, and one table of their traits. Nothing may depend on the order in which they are listed.
//
// Code that gives operators a meaning switches on a family, such as Binary, and has no `default`. So a new member of a
// family does not compile until each such place has said what it means.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <variant>

#include "base/unreachable.hpp"

namespace lastmove {

// clang-format off
enum class Op : std::uint8_t {
  // Numbers. The parser makes Name; a Game holds Field to Other; an Instance holds only Slot.
  Constant, Name, Field, Parameter, Loop, Given, Seat, Players, Any, Other, Slot,
  Add, Subtract, Multiply, Divide, Mod, Power, Xor, Negate, Floor, Ceil, Min, Max, Abs, Gcd, Isqrt,
  Depth, Grundy, Score,  // these, and Win to Draw, may have the piles of another start as their arguments
  Preperiod, Period,
  // Conditions.
  True, False, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Not, And, Or, Implies, Iff, In, Even, Odd,
  Win, Loss, Draw, Loses, Wins, Some, Every,
  // Only the prover makes these three.
  Call,     // of one of its definitions
  Accepts,  // the node's automaton accepts the arguments
  Exists,   // (slot, ..., slot, condition): some whole numbers in the slots satisfy it
  // Sets. Wherever a set is wanted, a number stands for the set that holds just it.
  Union,
  Range,  // (first) or (first, last): the whole numbers between
  Run,    // (first, step) or (first, step, last)
  Squares, Primes, Fibonacci, Powers, Multiples, Divisors, Digits, Except,
};
// clang-format on

enum class Type : std::uint8_t { Number, Condition, Set };

/// The Context words, such as `seat`, get their meaning from the move that they stand in.
enum class Leaf : std::uint8_t { Constant, Variable, Context };
enum class Unary : std::uint8_t { Negate, Floor, Ceil, Abs, Isqrt };
enum class Binary : std::uint8_t { Add, Subtract, Multiply, Divide, Mod, Power, Xor, Min, Max, Gcd };
enum class Comparison : std::uint8_t { Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual };
enum class Connective : std::uint8_t { Not, And, Or, Implies, Iff };
enum class Predicate : std::uint8_t { True, False, In, Even, Odd, Accepts };
enum class SetForm : std::uint8_t { Union, Except, Range, Run };
enum class NamedSet : std::uint8_t { Squares, Primes, Fibonacci, Powers, Multiples, Divisors, Digits };
/// What only a solver or the prover can answer: something about a position's result, or a whole game's, or logic.
enum class Lookup : std::uint8_t { Result, Moves, Game, Logic };

struct Traits {
  Type type = Type::Number;
  std::variant<Leaf, Unary, Binary, Comparison, Connective, Predicate, SetForm, NamedSet, Lookup> family;
};

constexpr Traits traits_of(Op op) {
  switch (op) {
    case Op::Constant: return {Type::Number, Leaf::Constant};
    case Op::Name:
    case Op::Field:
    case Op::Parameter:
    case Op::Loop:
    case Op::Given:
    case Op::Slot: return {Type::Number, Leaf::Variable};
    case Op::Seat:
    case Op::Players:
    case Op::Any:
    case Op::Other: return {Type::Number, Leaf::Context};
    case Op::Negate: return {Type::Number, Unary::Negate};
    case Op::Floor: return {Type::Number, Unary::Floor};
    case Op::Ceil: return {Type::Number, Unary::Ceil};
    case Op::Abs: return {Type::Number, Unary::Abs};
    case Op::Isqrt: return {Type::Number, Unary::Isqrt};
    case Op::Add: return {Type::Number, Binary::Add};
    case Op::Subtract: return {Type::Number, Binary::Subtract};
    case Op::Multiply: return {Type::Number, Binary::Multiply};
    case Op::Divide: return {Type::Number, Binary::Divide};
    case Op::Mod: return {Type::Number, Binary::Mod};
    case Op::Power: return {Type::Number, Binary::Power};
    case Op::Xor: return {Type::Number, Binary::Xor};
    case Op::Min: return {Type::Number, Binary::Min};
    case Op::Max: return {Type::Number, Binary::Max};
    case Op::Gcd: return {Type::Number, Binary::Gcd};
    case Op::Equal: return {Type::Condition, Comparison::Equal};
    case Op::NotEqual: return {Type::Condition, Comparison::NotEqual};
    case Op::Less: return {Type::Condition, Comparison::Less};
    case Op::LessEqual: return {Type::Condition, Comparison::LessEqual};
    case Op::Greater: return {Type::Condition, Comparison::Greater};
    case Op::GreaterEqual: return {Type::Condition, Comparison::GreaterEqual};
    case Op::Not: return {Type::Condition, Connective::Not};
    case Op::And: return {Type::Condition, Connective::And};
    case Op::Or: return {Type::Condition, Connective::Or};
    case Op::Implies: return {Type::Condition, Connective::Implies};
    case Op::Iff: return {Type::Condition, Connective::Iff};
    case Op::True: return {Type::Condition, Predicate::True};
    case Op::False: return {Type::Condition, Predicate::False};
    case Op::In: return {Type::Condition, Predicate::In};
    case Op::Even: return {Type::Condition, Predicate::Even};
    case Op::Odd: return {Type::Condition, Predicate::Odd};
    case Op::Accepts: return {Type::Condition, Predicate::Accepts};
    case Op::Union: return {Type::Set, SetForm::Union};
    case Op::Except: return {Type::Set, SetForm::Except};
    case Op::Range: return {Type::Set, SetForm::Range};
    case Op::Run: return {Type::Set, SetForm::Run};
    case Op::Squares: return {Type::Set, NamedSet::Squares};
    case Op::Primes: return {Type::Set, NamedSet::Primes};
    case Op::Fibonacci: return {Type::Set, NamedSet::Fibonacci};
    case Op::Powers: return {Type::Set, NamedSet::Powers};
    case Op::Multiples: return {Type::Set, NamedSet::Multiples};
    case Op::Divisors: return {Type::Set, NamedSet::Divisors};
    case Op::Digits: return {Type::Set, NamedSet::Digits};
    case Op::Depth:
    case Op::Score:
    case Op::Grundy: return {Type::Number, Lookup::Result};
    case Op::Win:
    case Op::Loss:
    case Op::Draw: return {Type::Condition, Lookup::Result};
    case Op::Some:
    case Op::Every: return {Type::Condition, Lookup::Moves};
    case Op::Preperiod:
    case Op::Period: return {Type::Number, Lookup::Game};
    case Op::Loses:
    case Op::Wins: return {Type::Condition, Lookup::Game};
    case Op::Call:
    case Op::Exists: return {Type::Condition, Lookup::Logic};
  }
  return {};
}

/// The same, for every value that an Op can have: evaluation looks here at each node.
inline constexpr auto kTraits = [] {
  std::array<Traits, std::numeric_limits<std::uint8_t>::max() + 1> table;
  for (std::size_t op = 0; op < table.size(); ++op) table[op] = traits_of(static_cast<Op>(op));
  return table;
}();

constexpr Type type_of(Op op) { return kTraits[static_cast<std::size_t>(op)].type; }

/// The operator as a member of this family, if it is one.
template <class Family>
constexpr std::optional<Family> as(Op op) {
  const auto* member = std::get_if<Family>(&kTraits[static_cast<std::size_t>(op)].family);
  return member != nullptr ? std::optional(*member) : std::nullopt;
}

constexpr bool is_comparison(Op op) { return as<Comparison>(op).has_value(); }
constexpr bool is_connective(Op op) { return as<Connective>(op).has_value(); }
/// True for the words that ask about a result: win, depth, some(...) and the like.
constexpr bool is_question(Op op) { return as<Lookup>(op) && as<Lookup>(op) != Lookup::Logic; }
/// `loses(A)` and `wins(A)` give that player's result whoever starts.
constexpr bool names_a_player(Op op) { return op == Op::Loses || op == Op::Wins; }
/// These words may be followed by the piles of another start, as in `grundy(n + 4)`.
constexpr bool takes_a_start(Op op) { return as<Lookup>(op) == Lookup::Result; }

/// The results that are numbers.
constexpr bool is_measure(Op op) { return takes_a_start(op) && type_of(op) == Type::Number; }

/// The one that holds where this one fails.
constexpr Op opposite(Comparison sign) {
  switch (sign) {
    case Comparison::Equal: return Op::NotEqual;
    case Comparison::NotEqual: return Op::Equal;
    case Comparison::Less: return Op::GreaterEqual;
    case Comparison::LessEqual: return Op::Greater;
    case Comparison::Greater: return Op::LessEqual;
    case Comparison::GreaterEqual: return Op::Less;
  }
  unreachable();
}

/// The one that says the same with its sides swapped.
constexpr Op mirrored(Comparison sign) {
  switch (sign) {
    case Comparison::Equal: return Op::Equal;
    case Comparison::NotEqual: return Op::NotEqual;
    case Comparison::Less: return Op::Greater;
    case Comparison::LessEqual: return Op::GreaterEqual;
    case Comparison::Greater: return Op::Less;
    case Comparison::GreaterEqual: return Op::LessEqual;
  }
  unreachable();
}

}  // namespace lastmove
