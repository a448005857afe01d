// A program that links all of the core and nothing else: no Z3, SQLite, server, threads or file writers.
#include <cstdio>

#include "formats/formats.hpp"
#include "proof/kernel/decider.hpp"

namespace lastmove {
namespace {

class NoDecider final : public Decider {
 public:
  using Decider::Decider;
  std::optional<Fields> example(const Obligations& /*obligations*/, Expr /*condition*/) override {
    throw Unsupported();
  }
};

}  // namespace

std::unique_ptr<Decider> make_decider(Budget& budget) { return std::make_unique<NoDecider>(budget); }

}  // namespace lastmove

int main() try {
  using namespace lastmove;
  const Solution periodic = solve("1, 4 vs 2, 3");
  std::fputs(to_terminal(document_of(periodic), {}).c_str(), stdout);
  const bool proves_a_period = periodic.status == Status::Proved && periodic.preperiod == 12 && periodic.period == 1;
  // With no decider there is no theorem, and the table is only checked.
  const bool claims_no_theorem = solve("piles a, b; take 1 from any").status == Status::Checked;
  return proves_a_period && claims_no_theorem ? 0 : 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
