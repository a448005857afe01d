#include "expr/sets.hpp"

#include <algorithm>

namespace lastmove {
namespace {

bool has_no_last(NamedSet set) {
  using enum NamedSet;
  switch (set) {
    case Squares:
    case Primes:
    case Fibonacci:
    case Powers:
    case Multiples: return true;
    case Divisors:
    case Digits: return false;
  }
  unreachable();
}

class Lister {
 public:
  Lister(Slots slots, Budget& budget) : slots_(slots), budget_(budget), charge_(budget) {}

  Runs list(const Expr& set, const std::optional<Number>& ceiling) {
    Runs runs;
    collect(set, ceiling, runs);
    return merged(std::move(runs));
  }

 private:
  void add(Runs& runs, const Number& first, const Number& last, const std::optional<Number>& ceiling) {
    if (last < first || (ceiling && first > *ceiling)) return;
    budget_.spend(4 + bit_length(last) / 64);
    charge_.add(2 * static_cast<i64>(sizeof(Run)) + (last.is_small() ? 0 : 64 + bit_length(last) / 8));
    runs.push_back({first, ceiling && last > *ceiling ? floor(*ceiling) : last});
  }

  void collect(const Expr& set, const std::optional<Number>& ceiling, Runs& runs) {
    const auto value = [&](int i) { return evaluate(set->args[i], slots_); };
    if (type_of(set) == Type::Number) {
      const Number x = evaluate(set, slots_);
      add(runs, x, x, ceiling);
    } else if (set->op == Op::Union) {
      for (const Expr& part : set->args) collect(part, ceiling, runs);
    } else if (set->op == Op::Except) {
      subtract(list(set->args[0], ceiling), set->args[1], runs);
    } else if (set->op == Op::Range) {
      add(runs, ceil(value(0)), floor(set->args.size() == 2 ? value(1) : ceiling.value_or(0)), ceiling);
    } else if (set->op == Op::Run) {
      const Number last = set->args.size() == 3 ? value(2) : ceiling.value_or(0);
      step_through(value(0), value(1), std::min(last, ceiling.value_or(last)), runs);
    } else {
      contains(set, 0, slots_);  // fails unless the argument is whole
      named(as<NamedSet>(set->op).value(), set->args.empty() ? Number() : value(0), ceiling, runs);
    }
  }

  void step_through(const Number& first, const Number& step, const Number& last, Runs& runs) {
    if (step == 1 && is_whole(first)) return add(runs, first, floor(last), {});
    for (Number x = first; step > 0 && x <= last; x = x + step) add(runs, x, x, {});
  }

  void named(NamedSet set, const Number& argument, const std::optional<Number>& ceiling, Runs& runs) {
    const Number last = ceiling.value_or(0);
    const auto one = [&](const Number& x) { add(runs, x, x, ceiling); };
    switch (set) {
      case NamedSet::Squares:
        for (Number root = 1; root * root <= last; root = root + 1) one(root * root);
        return;
      case NamedSet::Fibonacci:
        for (Number x = 1, before = 1; x <= last; x = std::exchange(before, x) + x) one(x);
        return;
      case NamedSet::Powers:
        one(1);
        for (Number x = argument; argument > 1 && x <= last; x = x * argument) one(x);
        return;
      case NamedSet::Multiples: return step_through(argument, argument, last, runs);
      case NamedSet::Primes: return primes(floor(last), runs);
      case NamedSet::Divisors:
        for (const Number& divisor : divisors(abs(argument))) one(divisor);
        return;
      case NamedSet::Digits:
        for (const char digit : argument.to_string()) {
          if (digit > '0') one(digit - '0');
        }
    }
  }

  void primes(const Number& ceiling, Runs& runs) {
    if (ceiling < 2) return;
    if (!ceiling.is_small()) throw OutOfBudget(Stop::Memory);
    const i64 last = ceiling.small();
    const Budget::Charge sieve(budget_, last / 8);
    std::vector<bool> composite(last + 1);
    for (i64 p = 2; p <= last; ++p) {
      if (composite[p]) continue;
      add(runs, p, p, {});
      for (i64 multiple = p; multiple <= last / p; ++multiple) {
        composite[multiple * p] = true;
        budget_.spend(multiple % 16 == 0 ? 4 : 0);
      }
    }
  }

  /// By trial division, which stops early when what is left is a prime.
  std::vector<Number> divisors(Number rest) {
    if (rest == 0) return {};
    std::vector<Number> found{1};
    bool fresh = true;
    for (Number p = 2; rest > 1; p = p + (p == 2 ? 1 : 2)) {
      budget_.spend(rest.is_small() ? 1 : 30 + bit_length(rest) / 16);
      if (p * p > rest || (p > 1000 && std::exchange(fresh, false) && rest.is_small() && is_prime(rest))) p = rest;
      const std::size_t before = found.size();
      for (; mod(rest, p) == 0; rest = rest / p) {
        const std::size_t end = found.size();
        budget_.spend(static_cast<i64>(before));
        charge_.add(static_cast<i64>(before * (2 * sizeof(Number))) +
                    static_cast<i64>(before) * (bit_length(found.back()) / 8));
        for (std::size_t i = end - before; i < end; ++i) found.push_back(found[i] * p);
        fresh = true;
      }
    }
    return found;
  }

  void subtract(const Runs& from, const Expr& excluded, Runs& runs) {
    std::optional<Runs> gaps;
    for (const Run& run : from) {
      if (run.first == run.last) {
        if (!contains(excluded, run.first, slots_)) add(runs, run.first, run.last, {});
        continue;
      }
      if (!gaps) {
        gaps = list(excluded, std::ranges::max(from, {}, &Run::last).last);
        std::erase_if(*gaps, [](const Run& gap) { return !is_whole(gap.first); });
      }
      Number next = run.first;
      for (auto gap = std::ranges::lower_bound(*gaps, next, {}, &Run::last);
           gap != gaps->end() && gap->first <= run.last; ++gap) {
        add(runs, next, gap->first - 1, {});
        next = gap->last + 1;
      }
      add(runs, next, run.last, {});
    }
  }

  Slots slots_;
  Budget& budget_;
  Budget::Charge charge_;
};

}  // namespace

Runs merged(Runs runs) {
  if (!std::ranges::is_sorted(runs, {}, &Run::first)) std::ranges::sort(runs, {}, &Run::first);
  Runs result;
  std::optional<std::size_t> open;  // the last run of whole numbers
  for (Run& run : runs) {
    const bool whole = is_whole(run.first);
    if (whole && open && run.first <= result[*open].last + 1) {
      result[*open].last = std::max(result[*open].last, run.last);
    } else if (result.empty() || result.back() != run) {
      if (whole) open = result.size();
      result.push_back(std::move(run));
    }
  }
  return result;
}

Number size_of(const Runs& runs) {
  Number size;
  for (const Run& run : runs) size = size + (run.last - run.first + 1);
  return size;
}

bool is_endless(const Expr& set) {
  if (type_of(set) == Type::Number) return false;
  if (const auto named = as<NamedSet>(set->op)) return has_no_last(*named);
  switch (as<SetForm>(set->op).value()) {
    case SetForm::Union: return std::ranges::any_of(set->args, is_endless);
    case SetForm::Except: return is_endless(set->args[0]);
    case SetForm::Range: return set->args.size() == 1;
    case SetForm::Run: return set->args.size() == 2;
  }
  unreachable();
}

Runs members(const Expr& set, Slots slots, const std::optional<Number>& ceiling, Budget& budget) {
  return Lister(slots, budget).list(set, ceiling);
}

std::optional<std::vector<Number>> few_members(const Expr& set, i64 most) {
  if (!is_closed(set) || is_endless(set)) return std::nullopt;
  Budget budget;
  Runs runs;
  try {
    if (!budget.attempt(100 * most, [&] { runs = members(set, {}, {}, budget); })) return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // it fails again, with its position, if play reaches it
  }
  if (size_of(runs) > most) return std::nullopt;
  std::vector<Number> values;
  for (const Run& run : runs) {
    for (Number x = run.first; x <= run.last; x = x + 1) values.push_back(x);
  }
  return values;
}

}  // namespace lastmove
