// The web page and its calls, for this computer only.
#pragma once

#include <functional>

namespace lastmove {

/// Listens on 127.0.0.1 until the program is ended. Port 0 picks a free one. `ready` is told which.
void serve(int port, const std::function<void(int port)>& ready);

}  // namespace lastmove
