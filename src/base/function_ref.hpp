// A callback that is only borrowed for the length of a call, so that passing one never allocates.
#pragma once

#include <type_traits>
#include <utility>

namespace lastmove {

template <class Signature>
class FunctionRef;

template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
 public:
  template <class Callable>
    requires std::is_invocable_r_v<Result, const Callable&, Arguments...>
  FunctionRef(const Callable& callable)
      : callable_(static_cast<const void*>(&callable)), call_([](const void* target, Arguments... arguments) -> Result {
          return static_cast<Result>((*static_cast<const Callable*>(target))(std::forward<Arguments>(arguments)...));
        }) {}

  Result operator()(Arguments... arguments) const { return call_(callable_, std::forward<Arguments>(arguments)...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace lastmove
