// Which certificates an answer of `prove` has, beside the one in SMT-LIB that comes with its theorem.
#pragma once

#include "proof/exports/plain_proof.hpp"
#include "queries/all_sizes/proof.hpp"

namespace lastmove {

/// The steps of its theorem and its claim, for Walnut or MONA. Nothing if it has no theorem, or they cannot say them.
std::optional<PlainProof> plain_proof_of(const ProofWorking& work, Budget& budget);

/// Why there is no file for Lean.
enum class NoLean : std::uint8_t {
  NoAnswer,
  Digits,
  Heaps,  ///< the positions are bags of heaps
  Scores,
  TooLong,  ///< a period, past the limit
  Limit,    ///< of time or memory
  Claim,
  NotSums,  ///< anything else that is not a theorem of sums and remainders
};

/// The file, or the reason.
std::variant<std::string, NoLean> lean_file_of(const ProofWorking& work, Budget& budget);

}  // namespace lastmove
