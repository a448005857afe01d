// Positions of several independent heaps.
#pragma once

#include "solvers/heap_values.hpp"

namespace lastmove {

/// By the Sprague-Grundy theorem, from an oracle that knows the values of single heaps.
std::unique_ptr<Oracle> sum_of_heaps(std::unique_ptr<Oracle> single);

/// The same from a list of values. `excluded` is given for an all-but game, whose winning moves it then finds directly.
std::unique_ptr<Oracle> sum_of_heaps(HeapValues values, std::optional<std::vector<i64>> excluded = {});

/// Results and depths by searching the sums themselves, as each is asked for. Exponential: for small positions.
std::unique_ptr<Oracle> search_sums(const Instance& instance, Budget& budget);

}  // namespace lastmove
