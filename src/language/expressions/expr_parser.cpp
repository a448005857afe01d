#include "language/expressions/expr_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "language/tokens/digit_groups.hpp"
#include "language/tokens/phrases.hpp"

namespace lastmove {
namespace {

/// Its result is rounded down.
constexpr Operator kWholeDivision{"//", Op::Divide, Level::Product};

Level tighter(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

[[noreturn]] void too_deep(const Span& span) {
  fail(span, tr("This is nested too deeply: the limit is {limit} levels.", limits::kNesting),
       tr("Use fewer brackets, or a shorter formula."));
}

/// `n = 0 or 1` is English for `n in {0, 1}`.
void refuse_listed_values(const Expr& before, Op joint, const Expr& value) {
  if (type_of(value) != Type::Number || (before->op != Op::NotEqual && (before->op != Op::Equal || joint != Op::Or)))
    return;
  const Expr test = make(Op::In, {before->args[0], make(Op::Union, {before->args[1], value})});
  fail(value->span, tr("`{text}` is a number, not a condition.", value->span.text()),
       tr("Write `{text}`.", to_string(before->op == Op::Equal ? test : make(Op::Not, {test}))));
}

}  // namespace

void two_readings(const Span& span, const std::string& one, const std::string& another) {
  fail(span, tr("`{text}` can be read in two ways.", span.text()),
       tr("Add brackets: write `{one}` or `{another}`.", one, another));
}

Name expect_name(Tokens& tokens, std::string_view what, std::string hint) {
  const Token& token = tokens.peek();
  if (token.kind == Token::Kind::Word && is_keyword(token.key)) {
    fail(token.span, tr("`{text}` is a word of the language, so it cannot be {what}.", token.text, what),
         tr("Choose another name."));
  }
  if (token.kind != Token::Kind::Word) tokens.unexpected(what, std::move(hint));
  return {token.text, tokens.next().span};
}

Expr expect_type(const Expr& e, Type type) {
  const Type actual = type_of(e);
  if (actual == type) return e;
  const std::string text = e->span.text();
  if (actual == Type::Set) {
    fail(e->span,
         type == Type::Number ? tr("`{text}` is a set, not a number.", text)
                              : tr("`{text}` is a set, not a condition.", text),
         type == Type::Number ? tr("Name a member with `for t in {text}`, and use t.", text)
                              : tr("Write something like `n in {text}`.", text));
  }
  if (actual == Type::Condition) fail(e->span, tr("`{text}` is a condition, not a number.", text));
  fail(e->span, tr("`{text}` is a number, not a condition.", text),
       e->op == Op::Constant ? tr("Compare something with it, as in `n = {text}`.", text)
                             : tr("Compare it with something, as in `{text} = 0`.", text));
}

ExprParser::Nested::Nested(ExprParser& parser) : parser_(parser) {
  if (parser.nesting_ >= limits::kNesting) too_deep(parser.tokens_.peek().span);
  ++parser.nesting_;
}

Expr ExprParser::number() { return expect_type(at_level(Level::Xor), Type::Number); }

Expr ExprParser::operand() {
  const Span start = tokens_.peek().span;
  Expr value = expect_type(signed_power(), Type::Number);
  while (at_unwritten_product()) value = node(Op::Multiply, {value, expect_type(signed_power(), Type::Number)}, start);
  return value;
}

Expr ExprParser::condition() {
  const Expr read = at_level(Level::Iff);
  if (type_of(read) == Type::Number && tokens_.peek().could_be_a_name())
    tokens_.unexpected(tr("a comparison"), tr("Write a condition in signs, such as `n >= 36` or `n mod 4 = 0`."));
  return expect_type(read, Type::Condition);
}

Expr ExprParser::node(Op op, std::vector<Expr> args, const Span& start) const {
  Expr result = make(op, std::move(args), tokens_.since(start));
  if (result->height > limits::kNesting) too_deep(result->span);
  return result;
}

const Operator* ExprParser::operator_at(Level level) const {
  const auto found = std::ranges::find(kOperators, tokens_.peek().key, &Operator::key);
  return found != kOperators.end() && found->level == level ? &*found : nullptr;
}

Expr ExprParser::at_level(Level level) {
  switch (level) {
    case Level::Not: {
      const Span start = tokens_.peek().span;
      if (!tokens_.accept("not")) return comparison();
      const Nested nested(*this);
      return node(Op::Not, {expect_type(at_level(Level::Not), Type::Condition)}, start);
    }
    case Level::Xor:
    case Level::Sum: return arithmetic(level);
    case Level::Product: return product();
    case Level::Iff:
    case Level::Implies:
    case Level::Or:
    case Level::And: return logic(level);
    case Level::Comparison: return comparison();
    case Level::Sign:
    case Level::Power: return signed_power();
    case Level::Atom: return atom();
  }
  unreachable();
}

Expr ExprParser::logic(Level level) {
  const Span start = tokens_.peek().span;
  std::vector<Expr> parts{at_level(tighter(level))};
  const auto skip_comma = [&] { return level == Level::Or && tokens_.at_phrase(", or") && tokens_.accept(","); };
  if (type_of(parts[0]) == Type::Condition) skip_comma();
  const Operator* sign = operator_at(level);
  if (sign == nullptr) return parts[0];
  parts[0] = expect_type(parts[0], Type::Condition);
  if (level == Level::Iff && parts[0]->op == Op::Implies && parts[0]->span.begin == start.begin)
    fail(tokens_.peek().span, tr("`implies` before `iff` needs brackets."),
         tr("Write it like `n > 9 implies (loss iff even(n))`."));
  for (; tokens_.accept(sign->key); skip_comma()) {
    const Nested nested(*this);
    const Expr part = at_level(level <= Level::Implies ? level : tighter(level));
    refuse_listed_values(parts.back(), sign->op, part);
    refuse_shared_modulus(parts.back(), part);
    parts.push_back(expect_type(part, Type::Condition));
  }
  return node(sign->op, std::move(parts), start);
}

Expr ExprParser::comparison() {
  const Span start = tokens_.peek().span;
  if (Expr said = condition_in_words()) return said;
  Expr left = at_level(Level::Xor);
  if (tokens_.accept("is")) return description(expect_type(left, Type::Number));
  if (tokens_.at_phrase("not? in")) {
    const bool negated = tokens_.accept("not");
    tokens_.next();
    Expr test = node(Op::In, {expect_type(left, Type::Number), set_in_condition()}, start);
    return negated ? node(Op::Not, {test}, start) : test;
  }
  if (tokens_.at_phrase("≡|≢")) return congruence(expect_type(left, Type::Number), start);
  std::vector<Expr> chain;
  while (const Operator* sign = operator_at(Level::Comparison)) {
    const Span sign_span = tokens_.next().span;
    if (sign->op == Op::Equal && tokens_.at_phrase("<|>")) {
      fail(sign_span.through(tokens_.peek().span), tr("These signs are the wrong way round."),
           tr("Write `{word}=`, or the word `implies`.", tokens_.peek().key));
    }
    chain.push_back(relation(sign->op, expect_type(left, Type::Number), start));
    if (is_congruence(chain.back()) && (chain.size() > 1 || operator_at(Level::Comparison) != nullptr))
      fail(chain.back()->span, tr("A congruence cannot be part of a chain."), tr("Join conditions with `and`."));
    left = chain.back()->args[1];
  }
  if (chain.empty()) return left;
  return chain.size() == 1 ? chain[0] : node(Op::And, std::move(chain), start);
}

Expr ExprParser::arithmetic(Level level) {
  const Span start = tokens_.peek().span;
  // True for a remainder that has just been read and has no brackets round it.
  const auto bare_mod = [&](const Expr& e) { return e->op == Op::Mod && e->span.end == tokens_.previous().span.end; };
  Expr left = at_level(tighter(level));
  bool only_remainders = left->op == Op::Mod;
  while (const Operator* sign = operator_at(level)) {
    const std::string before = tokens_.since(start).text();
    const bool follows_a_modulus = level == Level::Sum && ends_in_bare_remainder(left);
    tokens_.next();
    const Expr right = expect_type(at_level(tighter(level)), Type::Number);
    if (follows_a_modulus && right->op != Op::Mod) refuse_longer_modulus(left, sign->op, right);
    if (level == Level::Sum && bare_mod(right) && !only_remainders) {
      two_readings(
          start.through(right->span),
          fmt::format("({} {} {}) mod {}", before, sign->key, to_string(right->args[0]), to_string(right->args[1])),
          fmt::format("{} {} ({})", before, sign->key, right->span.text()));
    }
    only_remainders = only_remainders && right->op == Op::Mod;
    left = node(sign->op, {expect_type(left, Type::Number), right}, start);
  }
  return left;
}

/// True at the `k` of `2k`, and at the bracket of `3(k - 1)`.
bool ExprParser::at_unwritten_product() const {
  const Token& token = tokens_.peek();
  if (token.spaced) return false;
  if (token.key == "(") return !tokens_.length_of("mod", 1);
  return token.could_be_a_name() || function_named(token.key) != nullptr;
}

Expr ExprParser::product() {
  const Span start = tokens_.peek().span;
  Expr left = signed_power();
  std::string before;              // the text before the last written operator
  const Operator* last = nullptr;  // that operator
  Span last_factor = start;
  for (;;) {
    const Span read = tokens_.since(start);
    const bool rounds_down = tokens_.at("//");
    if (const Operator* sign = rounds_down ? &kWholeDivision : operator_at(Level::Product)) {
      const bool follows_a_modulus = sign->op != Op::Mod && ends_in_bare_remainder(left);
      tokens_.next();
      before = read.text();
      last = sign;
      last_factor = tokens_.peek().span;
      const Expr right = expect_type(signed_power(), Type::Number);
      if (follows_a_modulus) refuse_longer_modulus(left, sign->op, right);
      left = node(sign->op, {expect_type(left, Type::Number), right}, start);
      if (rounds_down) left = node(Op::Floor, {left}, start);
    } else if (at_unwritten_product()) {
      const std::string factor = tokens_.since(last_factor).text();
      const Expr right = expect_type(signed_power(), Type::Number);
      if (last != nullptr && last->op != Op::Multiply) {
        const std::string sign_text = last->op == Op::Mod ? " mod " : std::string(last->key);
        const std::string rest = to_string(make(Op::Multiply, {constant(1), right})).substr(1);
        two_readings(tokens_.since(start), fmt::format("{}{}({}{})", before, sign_text, factor, rest),
                     fmt::format("({}){}", read.text(), rest));
      }
      left = node(Op::Multiply, {expect_type(left, Type::Number), right}, start);
    } else {
      return left;
    }
  }
}

Expr ExprParser::signed_power() {
  const Nested nested(*this);
  const Span start = tokens_.peek().span;
  if (tokens_.accept("+")) return expect_type(signed_power(), Type::Number);
  if (tokens_.accept("-")) {
    const Expr operand = expect_type(signed_power(), Type::Number);
    if (operand->op == Op::Constant) return constant(-operand->value, tokens_.since(start));
    return node(Op::Negate, {operand}, start);
  }
  Expr base = atom();
  if (!tokens_.at("^")) return base;
  const std::string base_text = tokens_.since(start).text();
  tokens_.next();
  const Expr exponent = expect_type(signed_power(), Type::Number);
  if (at_unwritten_product()) {
    const std::string read = tokens_.since(start).text();
    const Expr product = make(Op::Multiply, {exponent, atom()});
    two_readings(tokens_.since(start), fmt::format("{}^({})", base_text, to_string(product)),
                 fmt::format("({})*({})", read, to_string(product->args[1])));
  }
  return node(Op::Power, {expect_type(base, Type::Number), exponent}, start);
}

Expr ExprParser::atom() {
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::Number) return read_numeral(tokens_);
  if (tokens_.accept("(")) {
    Expr inner = at_level(Level::Iff);
    if (tokens_.at(",")) tokens_.unexpected("`)`", tr("A list goes in braces, as in {1, 2}."));
    tokens_.expect(")", tr("Every ( needs its )."));
    return inner;
  }
  if (tokens_.at("loses") || tokens_.at_free_word("wins (")) {
    const Op op = tokens_.next().key == "wins" ? Op::Wins : Op::Loses;
    tokens_.expect("(", tr("Name a player, as in `loses(A)`."));
    if (tokens_.peek().kind != Token::Kind::Word) tokens_.unexpected(tr("a player's name"));
    const std::string name = tokens_.next().text;
    return variable(op, 0, name, token.span.through(tokens_.expect(")").span));
  }
  if (Expr said = value_in_words()) return said;
  const Function* function = function_named(token.key);
  if (function != nullptr && !tokens_.at_declared_number()) return call(*function);
  if (token.key == "lose") tokens_.unexpected(tr("a number or a condition"), tr("A losing position is called `loss`."));
  if (!token.could_be_a_name()) tokens_.unexpected(tr("a number or a name"));
  return variable(Op::Name, 0, token.text, tokens_.next().span);
}

/// "two", "a stone", "half of the pile" or "always"; null if none stands here.
Expr ExprParser::value_in_words() {
  const Span start = tokens_.peek().span;
  const bool at_article = tokens_.at_phrase("a|an");  // no pile's name is followed by such a word
  if (tokens_.peek().kind != Token::Kind::Word || (tokens_.at_declared_number() && !at_article)) return nullptr;
  if (tokens_.accept("always")) return make(Op::True, {}, start);
  if (tokens_.accept_any(phrases::kHalfOfThePile))
    return variable(Op::Name, 0, std::string(kHalfThePile), tokens_.since(start));
  if (at_article && (tokens_.length_of(phrases::kOneThing, 1) || tokens_.is_declared(Declared::Thing, 1)))
    return constant(1, tokens_.next().span);
  if (const auto index = tokens_.accept_any(phrases::kSmallNumbers)) return constant(*index + 1, start);
  return nullptr;
}

/// With their brackets.
std::vector<Expr> ExprParser::arguments(Op op, const std::string& hint) {
  tokens_.expect("(", hint);
  std::vector<Expr> args;
  do {
    args.push_back(op == Op::Some || op == Op::Every ? condition() : number());
  } while (tokens_.accept(","));
  tokens_.expect(")", hint);
  return args;
}

Expr ExprParser::call(const Function& function) {
  const Span start = tokens_.next().span;
  if (takes_a_start(function.op) && tokens_.at("("))
    return node(function.op, arguments(function.op, tr("Give the size of each pile, as in `loss(a - 1, b)`.")), start);
  if (function.most_arguments == 0) return node(function.op, {}, start);
  const std::string hint = tr("Write it like `{example}`.", function.example);
  std::vector<Expr> args = arguments(function.op, hint);
  const bool of_a_set = (function.op == Op::Min || function.op == Op::Max) && args[0]->op == Op::Name;  // in a sweep
  if ((count(args) < function.least_arguments && !of_a_set) || count(args) > function.most_arguments) {
    fail(tokens_.since(start),
         function.least_arguments == 1 ? tr("`{function}` takes one value.", function.word)
                                       : tr("`{function}` takes two or more values.", function.word),
         hint);
  }
  return node(function.op, std::move(args), start);
}

}  // namespace lastmove
