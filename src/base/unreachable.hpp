// The end of a switch that has returned for every value of its enum.
#pragma once

#include <stdexcept>

namespace lastmove {

[[noreturn]] inline void unreachable() { throw std::logic_error("a value is outside its enum"); }

}  // namespace lastmove
