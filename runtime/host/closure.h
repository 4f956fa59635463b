// Stands for an extended lambda, whose own type has no name that a table of kernels could use.
#pragma once

#include <stddef.h>
#include <string.h>

#include <utility>

namespace cw {
namespace {

/// Tells a unit's lambdas apart. `Context` has the template arguments of the function around one.
template <int Number, class... Context>
struct Lambda;

}  // namespace

constexpr size_t round_up(size_t value, size_t step) { return (value + step - 1) / step * step; }

/// The layout of a struct with these members, from the offset `Start`.
template <size_t Start, class... Members>
struct Layout {
  static constexpr size_t end = Start == 0 ? 1 : Start;
  static constexpr size_t alignment = 1;
  static void store(unsigned char*) {}
};

template <size_t Start, class First, class... Others>
struct Layout<Start, First, Others...> {
  static constexpr size_t offset = round_up(Start, alignof(First));
  using Rest = Layout<offset + sizeof(First), Others...>;
  static constexpr size_t end = Rest::end;
  static constexpr size_t alignment = alignof(First) > Rest::alignment ? alignof(First) : Rest::alignment;

  static void store(unsigned char* bytes, const First& first, const Others&... others) {
    memcpy(bytes + offset, (const void*)__builtin_addressof(first), sizeof(First));
    Rest::store(bytes, others...);
  }
};

/// The captures of a __device__ lambda, laid out as its kernel expects them.
template <class Tag, class... Captures>
struct Closure {
  alignas(Layout<0, Captures...>::alignment) unsigned char captures[Layout<0, Captures...>::end];
};

template <class Tag, class... Captures>
Closure<Tag, Captures...> closure(const Captures&... captures) {
  Closure<Tag, Captures...> result = {};
  Layout<0, Captures...>::store(result.captures, captures...);
  return result;
}

/// A __host__ __device__ lambda, which the host may call too.
template <class Tag, class Signature, class... Captures>
struct HostClosure;

template <class Tag, class Result, class... Parameters, class... Captures>
struct HostClosure<Tag, Result(Parameters...), Captures...> : Closure<Tag, Captures...> {
  template <class Function>
  explicit HostClosure(const Function& lambda) {
    static_assert(sizeof(Function) == sizeof(HostClosure), "The lambda must capture what is listed");
    memcpy(this->captures, (const void*)&lambda, sizeof(Function));
    static const Call once = call() = [](void* bytes, Parameters... arguments) -> Result {
      return (*static_cast<Function*>(bytes))(std::forward<Parameters>(arguments)...);
    };
    (void)once;
  }

  Result operator()(Parameters... arguments) const {
    return call()(const_cast<unsigned char*>(this->captures), std::forward<Parameters>(arguments)...);
  }

 private:
  using Call = Result (*)(void*, Parameters...);

  // A tag belongs to one lambda, so its code need not be stored with the captures.
  static Call& call() {
    static Call function;
    return function;
  }
};

/// `lambda` must name its captures, in the order of `captures`.
template <class Tag, class Signature, class Function, class... Captures>
HostClosure<Tag, Signature, Captures...> host_closure(const Function& lambda,
                                                      const Captures&... /*captures*/) {
  return HostClosure<Tag, Signature, Captures...>(lambda);
}

}  // namespace cw
