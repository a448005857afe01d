// Theorems that give the Grundy value of every position.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// `hint` is null, or a formula for the value, to try first.
std::optional<Proved<Theorem>> prove_values(const ProofTask& task, const Expr& hint);
/// The same as a way to find who wins. It tries only where values are the key: where piles are independent, or split.
ProofAttempt prove_by_values(const ProofTask& task);

}  // namespace lastmove
