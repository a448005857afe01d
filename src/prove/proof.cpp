#include "prove/proof.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "prove/polish.hpp"
#include "prove/samples.hpp"
#include "prove/smt.hpp"
#include "rules/evaluate.hpp"
#include "rules/resolve.hpp"
#include "solve/find.hpp"

namespace lastmove {
namespace {

class Judge {
 public:
  Judge(const Request& request, Instance instance, const Expr& claim, Budget& budget)
      : request_(request),
        work_{.instance = std::make_shared<const Instance>(std::move(instance))},
        instance_(*work_.instance),
        budget_(budget),
        decider_(budget) {
    work_.mover = request.mover_in(instance_);
    if (!claim) return;
    const bool short_form = !find_node(claim, [](const Node& node) { return is_question(node.op); });
    typed_claim_ = short_form ? make(Op::Iff, {make(Op::Loss), claim}) : claim;
    work_.claim = instance_.bind(resolve_question(*instance_.game, typed_claim_, instance_.players()));
    if (short_form && instance_.players() == 2) hint_ = work_.claim->args[1];
    if (hint_ && find_node(hint_, Op::In)) hint_ = tidy(hint_);
    for (int slot = 0; slot < instance_.width; ++slot) {
      if (slot < instance_.piles || slot >= instance_.fields || uses_slot(work_.claim, slot)) slots_.push_back(slot);
    }
  }

  ProofWorking run() {
    if (work_.claim) {
      search_by_period();
      if (!work_.claim_by_period) search_boxes({.work = 10'000'000, .share_of_time = 0.3});
    }
    if (!work_.counterexample) by_theorem();
    if (work_.claim && work_.status == Status::Unknown && !work_.counterexample) {
      if (work_.claim_by_period) work_.status = Status::Proved;
      if (!work_.claim_by_period) search_boxes({.work = 300'000'000});
    } else {
      work_.claim_by_period = false;
    }
    if (work_.counterexample) work_.status = Status::Refuted;
    return std::move(work_);
  }

 private:
  FindWorking failures(const Number& side, bool list) {
    Request request = request_;
    for (const int slot : slots_) {
      const Number least = least_of(instance_, slot);
      request.over.push_back({{instance_.names[slot]}, {{least, least + side}}});
    }
    return find_positions(std::move(request), make(Op::Not, {typed_claim_}), list, budget_);
  }

  /// With one pile and a proved period, the sizes up to any bound hold every case that will ever come up.
  void search_by_period() {
    if (slots_.size() != 1 || instance_.splits) return;
    budget_.attempt({.work = 30'000'000, .share_of_time = 0.3}, [&] {
      const FindWorking found = failures(power(10, 30), false);
      if (found.unknown != 0 || !found.by_period) return;
      work_.claim_by_period = found.found.count == 0;
      if (found.found.least) refute(*found.found.least, true);
    });
  }

  /// A failure is known to be the least once the box holds every position with no greater sum.
  void search_boxes(Budget::Allowance allowance) {
    const double most = std::pow(limits::kListedPositions - 1, 1.0 / count(slots_)) - 1;
    i64 floor_sum = 0;
    for (const int slot : slots_) floor_sum += least_of(instance_, slot);
    const auto total = [](const Position& position) {
      return std::accumulate(position.begin(), position.end(), Number());
    };
    std::optional<Position> least;
    bool certain = false;
    budget_.attempt(allowance, [&] {
      for (i64 side = std::min<i64>(2, static_cast<i64>(most));
           !work_.counterexample && !certain && side > 0 && side <= most; side *= 2) {
        const FindWorking found = failures(side, true);
        if (!found.found.positions.empty()) least = std::ranges::min(found.found.positions, {}, total);
        if (found.unknown != 0) return;
        certain = least && total(*least) - floor_sum <= side;
        if (!least) work_.claim_holds_to = std::max(work_.claim_holds_to.value_or(0), side);
      }
    });
    if (least && (certain || allowance.work > 10'000'000)) refute(*least, certain);
  }

  void by_theorem() {
    budget_.attempt({.share_of_time = work_.claim ? 0.8 : 1},
                    [&] { work_.attempt = find_theorem(work_.instance, hint_, true, decider_, budget_); });
    if (!work_.attempt.theorem) return;
    const Theorem& theorem = *work_.attempt.theorem;
    work_.density = density(theorem);
    const Obligations obligations(theorem);
    std::vector<Obligation> steps = obligations.all();
    if (work_.claim && !claim_follows(obligations, steps)) return;
    work_.status = Status::Proved;
    work_.steps = count(steps);
    work_.certificate = certificate(obligations, steps);
  }

  bool claim_follows(const Obligations& obligations, std::vector<Obligation>& steps) {
    bool follows = false;
    try {
      budget_.attempt([&] {
        steps.push_back(obligations.claim(work_.claim, work_.mover));
        auto least = decider_.example(obligations, steps.back().violation);
        follows = !least;
        const bool is_least = least && budget_.attempt([&] {
          least = decider_.least_example(obligations, steps.back().violation, slots_);
        });
        // The solver's values count only if the theorem, evaluated exactly, really breaks the claim there.
        if (!least || !holds(obligations.expand(steps.back().violation), *least)) return;
        Position values;
        for (const int slot : slots_) values.push_back((*least)[slot]);
        refute(values, is_least);
      });
    } catch (const Unsupported&) {
      return false;
    } catch (const Undecided&) {
      budget_.note(Stop::Time);
    }
    return follows;
  }

  void refute(const Position& values, bool is_least) {
    Counterexample& example = work_.counterexample.emplace(Counterexample{.is_least = is_least});
    State point(instance_.width);
    Region given{std::vector<Runs>(instance_.width)};
    for (int i = 0; i < count(slots_); ++i) {
      example.values.emplace_back(instance_.names[slots_[i]], values[i]);
      point[slots_[i]] = values[i];
      given.axes[slots_[i]] = {{values[i], values[i]}};
    }
    given.complete(instance_, point);
    const Instance member = member_at(instance_, point).value_or(instance_);
    const auto from_theorem = [&]() -> std::unique_ptr<Oracle> {
      return work_.attempt.theorem
                 ? theorem_oracle(*work_.attempt.theorem, State(point.begin() + instance_.fields, point.end()))
                 : nullptr;
    };
    constexpr int kLongestLine = 8;
    budget_.gather([&] {
      State state(point.begin(), point.begin() + instance_.fields);
      for (int mover = work_.mover; count(example.play) < kLongestLine; mover = member.after(mover)) {
        example.play.push_back(
            solve_position(member, state, mover, {.extras = false, .theorem = from_theorem}, budget_));
        if (!example.play.back().advice.best || example.play.back().advice.best->next.empty()) return;
        state = example.play.back().advice.best->next;
      }
    });
  }

  const Request& request_;
  ProofWorking work_;
  const Instance& instance_;
  Budget& budget_;
  Decider decider_;
  Expr typed_claim_;
  Expr hint_;
  std::vector<int> slots_;  // those that a counterexample names
};

}  // namespace

ProofWorking prove_game(const Request& request, Instance instance, const Expr& claim, Budget& budget) {
  return Judge(request, std::move(instance), claim, budget).run();
}

}  // namespace lastmove
