#include "cli/late_libraries.hpp"

#include <dlfcn.h>

#include <initializer_list>

#include "base/message.hpp"
#include "lastmove/error.hpp"

namespace lastmove::cli {

void load_late_libraries() {
  for (const char* name : std::initializer_list<const char*>{LASTMOVE_LATE_LIBRARIES}) {
    if (dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nullptr)
      throw Error(tr("I cannot open {file}: {reason}.", name, dlerror()));  // NOLINT(concurrency-mt-unsafe)
  }
}

}  // namespace lastmove::cli
