// What the page can ask of the engine, as JSON in and JSON out. Nothing here knows about HTTP.
#pragma once

#include <string_view>

#include "lastmove/options.hpp"

namespace lastmove {

/// Never throws for bad input: the answer then has `error`. docs/page.md lists the calls.
std::string answer_call(const std::string& name, std::string_view request,
                        const std::function<bool(const Progress&)>& progress);

}  // namespace lastmove
