// Certificates for programs that decide sentences by automata. These files must be trusted by whoever relies on one.
//
// Where the checker does not know the number system, it is given our automaton for adding, with steps that prove it
// right by induction from the order of the words.
#pragma once

#include <map>

#include "proof/exports/plain_proof.hpp"

namespace lastmove {

/// By their paths in Walnut's home folder. Every `eval` must answer TRUE.
std::map<std::string, std::string> walnut_files(const PlainProof& proof, Budget& budget);
/// One formula, which must be valid.
std::string mona_file(const PlainProof& proof, Budget& budget);

}  // namespace lastmove
