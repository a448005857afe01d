// Seeded games and claims from all over the rule language. Play from a small start always stays small.
#pragma once

#include "support.hpp"

namespace lastmove {

inline std::string random_seats(Dice& dice) {
  if (!dice.one_in(5)) return "";
  return "players 3; ties " + dice.pick({"largest", "smallest", "next", "previous", "hostile"}) + "\n";
}

inline std::string random_one_pile(Dice& dice, bool far) {
  const std::string seats = random_seats(dice);
  std::vector<std::string> moves{"take @",
                                 "take @, @",
                                 "take 1..@",
                                 "A: take @",
                                 "B: take @, @",
                                 "take @ if n > 9*@",
                                 "take @ if n < 9*@",
                                 "take @ if n mod (@ + 1) = 1",
                                 "take (n mod 3) + 1",
                                 "take seat + @",
                                 "take @ if n in {20..30}",
                                 "take gcd(n, 6)"};
  std::vector<std::string> extras{"misere", "lose if n = 5*@", "require n >= @", "require n mod 7 != 2",
                                  "A: lose if n = @"};
  if (!far) {
    moves.insert(moves.end(), {"move n = max(n - @, 0)", "take 1..min(@, n/3)", "take @.. except 2*@"});
    if (dice.one_in(12)) moves = {"take 1..n/2", "take squares", "move n /= 1 + @", "take @", "take digits(n)"};
    extras.emplace_back("require n <= 9*@");
  }
  if (seats.empty()) {
    moves.insert(moves.end(), {"A: pass if odd(n)", "pass if n = 3*@"});
    if (!far) moves.insert(moves.end(), {"add 3 if n = @", "add @ if n < 12"});
    extras.emplace_back("win if n = 3*@");
  }
  std::string rules = seats + dice.some(moves, 1, 3, 4) + dice.some(extras, 0, 1, 4);
  if (far)
    rules += dice.some({"take @ if n > 66000 + 97*@", "take @ if n < 66000 + @", "lose if n = 66000 + 50*@"}, 1, 2, 5);
  if (!dice.one_in(3)) return rules;
  const std::string start = dice.pick({"0", "@", "min(n - 1, @)", "min(1, max(9*@ - n, 0))", "n mod 3", "min(n, 2)"});
  return dice.fill("memory m = " + start + "\n", 4) + rules +
         dice.some({"move n -= t, m = t for t in 1..3 except m", "move n -= t, m = @ for t in 1..m",
                    "move n -= @, m = 0 if m = 1", "move n -= 1, m = 1 - m if odd(n + m)",
                    "move n -= m, m = (m + 1) mod 3 if m > 0"},
                   1, 2, 4);
}

inline std::string random_finite(Dice& dice) {
  const std::string seats = random_seats(dice);
  const bool two = seats.empty();
  if (dice.one_in(2)) {
    return seats + dice.some({"add @", "move n *= 2", "A: add 1..@", "add n if odd(n)"}, 1, 3, 4) +
           dice.fill(dice.pick({two ? "win if n >= 9*@" : "lose if n >= 9*@", "require n <= 9*@"}), 5) +
           (dice.one_in(3) ? "\nmemory m = n\nmove n += 1, m = n if m < n + 2" : "");
  }
  return seats + "piles a, b\n" +
         dice.some({"add @ to any", "move any *= 2", "B: add @ to all", "move a += b"}, 1, 3, 3) +
         dice.fill(dice.pick({two ? "win if a + b >= 12 + @" : "lose if a + b >= 12 + @",
                              "require b <= a and a <= 9 + @", "lose if max(a, b) > 9 + @; misere"}),
                   6);
}

inline std::string random_two_piles(Dice& dice) {
  const std::vector<std::string> moves{"take @ from any",           "take @ from a",
                                       "take 1 from all",           "take 1.. from b",
                                       "move any -= 1, other += 1", "move a -= x, b -= y for x in 0..1 for y in 0..1",
                                       "move a -= 2, b += 1",       "A: take @ from b",
                                       "take 1 from a if even(b)"};
  return "piles a, b\n" + dice.some(moves, 1, 2, 2) +
         dice.some({"misere", "require a >= b", "require a >= b and a <= b + @", "require b <= @", "win if a = b + @",
                    "require even(a + b)"},
                   0, 1, 3);
}

inline std::string random_family(Dice& dice) {
  return dice.fill(dice.pick({"take 1..k", "take k", "take @, k", "take 1 vs k", "take 1, k vs 2", "take k vs k + @",
                              "take 1 vs 2; require n <= 9k", "take 1, 2 vs k"}),
                   2) +
         "\n" + dice.some({"misere", "require k >= @", "require odd(k)", "require k != @"}, 0, 1, 4);
}

inline std::string random_octal(Dice& dice) {
  return dice.fill(dice.pick({"octal 0.@7", "octal 0.@@", "octal 0.@@", "octal 0.1@3"}), 7);
}

/// Some of these are true of some games.
inline std::string random_claim(Dice& dice, const Instance& instance) {
  if (instance.piles == 2) {
    return dice.fill(
        dice.pick({"even(a) and even(b)", "loss implies not loss(a + @, b)", "loss(a, b) iff loss(b, a)",
                   "a + b > 9*@ implies loses(A)", "loss iff loss(a + 2*@, b + 2*@)", "a >= 20 + @ implies loss"}),
        3);
  }
  std::vector<std::string> claims{"n mod (@ + 1) = 0",
                                  "n > 9*@ implies loses(A)",
                                  "loss implies win(n + @)",
                                  "n >= 9*@ implies (loss iff loss(n + 6*@))",
                                  "not (loss and loss(n - 1))",
                                  "win(2n) or win(2n + @)",
                                  "not draw(n/2)"};
  if (!instance.kind.splits) claims.insert(claims.end(), {"win iff some(loss)", "every(win) implies n mod 3 < 2"});
  if (!grundy_obstacle(instance)) {
    claims.insert(claims.end(),
                  {"grundy <= @", "grundy = n mod (@ + 1)", "n >= 9*@ implies grundy(n) = grundy(n + 6*@)",
                   "grundy(n - 1) != grundy", "grundy(grundy) <= n", "loss iff grundy = 0"});
  }
  return dice.fill(dice.pick(claims), 4);
}

}  // namespace lastmove
