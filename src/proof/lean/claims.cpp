// What a user's claim says of the formulas.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/obligations.hpp"
#include "proof/lean/parts.hpp"

namespace lastmove::lean {
namespace {

using Place = std::vector<Expr>;

class ClaimReader {
 public:
  explicit ClaimReader(const Argument& argument)
      : argument_(argument), instance_(*argument.theorem.instance), names_(instance_) {
    const Place start = start_of({here_.begin(), here_.begin() + instance_.piles});
    for (int field = instance_.piles; field < instance_.fields; ++field) {
      if (std::ranges::count(argument.claim->slots, field) == 0) here_[field] = start[field];
    }
  }

  [[nodiscard]] Expr whole_claim() const {
    return make(Op::Implies, {exists(here_), meaning(argument_.claim->condition)});
  }

 private:
  [[nodiscard]] Place start_of(Place piles) const {
    Budget budget;
    return start_with(instance_, std::move(piles), budget);
  }

  static Expr applied(std::string_view name, const Place& place, std::string_view last = {}) {
    const std::vector<std::string_view> holes(place.size(), "{}");
    return with_args(variable(Op::Call, 0, fmt::format("{} ⟨{}⟩{}", name, fmt::join(holes, ", "), last)), place);
  }

  [[nodiscard]] Expr exists(const Place& place) const { return applied(domain_of(argument_), place); }

  [[nodiscard]] Expr drawn(int mover, const Place& place) const {
    const bool can_draw = instance_.two_players() && argument_.theorem.has_draws();
    return can_draw ? applied("Drawn " + names_.player(mover), place) : truth(false);
  }

  [[nodiscard]] Expr loses(int player, int mover, const Place& place) const {
    const std::string name = "Losing " + names_.player(mover);
    if (!instance_.two_players()) return applied(name, place, " " + names_.player(player));
    const Expr losing = applied(name, place);
    return player == mover ? losing : all_of({negation(losing), negation(drawn(mover, place))});
  }

  [[nodiscard]] Expr wins(int player, int mover, const Place& place) const {
    return all_of({negation(loses(player, mover, place)), negation(drawn(mover, place))});
  }

  /// A start that does not exist has no result.
  [[nodiscard]] Expr result(const Expr& word) const {
    if (std::ranges::any_of(word->args, asks_for_a_result)) throw Unsupported(Obstacle::Claim);
    const Place place = word->args.empty() ? here_ : start_of(word->args);
    std::vector<Expr> parts{word->args.empty() ? truth(true) : exists(place)};
    for (const Expr& size : word->args) {
      if (!is_integer(size)) parts.push_back(has_remainder(size, 1, 0));
    }
    const int mover = argument_.claim->mover;
    if (word->op == Op::Draw) parts.push_back(drawn(mover, place));
    if (word->op == Op::Loss) parts.push_back(loses(mover, mover, place));
    if (word->op == Op::Win) parts.push_back(wins(mover, mover, place));
    return all_of(parts);
  }

  [[nodiscard]] Expr meaning(const Expr& claim) const {
    if (!asks_for_a_result(claim)) return claim;
    if (claim->op == Op::Win || claim->op == Op::Loss || claim->op == Op::Draw) return result(claim);
    if (is_connective(claim->op))
      return with_args(claim, mapped(claim->args, [&](const Expr& part) { return meaning(part); }));
    if (!names_a_player(claim->op)) throw Unsupported(Obstacle::Claim);
    std::vector<Expr> parts;
    const int player = claim->index;
    for (int starter = 0; starter < instance_.players(); ++starter)
      parts.push_back(claim->op == Op::Loses ? loses(player, starter, here_) : wins(player, starter, here_));
    return all_of(parts);
  }

  const Argument& argument_;
  const Instance& instance_;
  Names names_;
  Place here_ = first_slots(instance_, instance_.width);
};

}  // namespace

Expr claim_at_position(const Argument& argument) { return ClaimReader(argument).whole_claim(); }

}  // namespace lastmove::lean
