// The engine as WebAssembly: the one function that web/engine/worker.js calls.
#include <string>

#include "api/calls.hpp"

/// The answer lasts until the next call. The page stops the work by ending the worker.
extern "C" const char* lastmove_call(const char* name, const char* request) {
  static std::string answer;
  answer = lastmove::answer_call(name, request, {});
  return answer.c_str();
}
