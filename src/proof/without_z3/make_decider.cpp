// What a program links in place of proof/z3.
#include "proof/automata/automata_decider.hpp"

namespace lastmove {

std::unique_ptr<Decider> make_decider(Budget& budget) { return std::make_unique<AutomataDecider>(binary(), budget); }

}  // namespace lastmove
