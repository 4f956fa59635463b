// Stands for extended lambdas. Their code is with the kernels; the host passes on what they capture.
#pragma once

#include <type_traits>

#include "closure.h"

/// An object of the expression's type, without its side effects.
#define CW_TYPE_OF(...) ::cw::any<typename std::decay<decltype(__VA_ARGS__)>::type>()

namespace cw {

/// A template's argument, in a lambda's tag.
template <class T, T>
struct Value;

template <class T>
const T& any() {
  alignas(T) static const unsigned char bytes[sizeof(T)] = {};
  return *reinterpret_cast<const T*>(bytes);
}

template <class Call>
struct SignatureOf;
template <class Result, class Class, class... Parameters>
struct SignatureOf<Result (Class::*)(Parameters...)> {
  using Type = Result(Parameters...);
};
template <class Result, class Class, class... Parameters>
struct SignatureOf<Result (Class::*)(Parameters...) const> : SignatureOf<Result (Class::*)(Parameters...)> {};
#ifdef __cpp_noexcept_function_type
template <class Result, class Class, class... Parameters>
struct SignatureOf<Result (Class::*)(Parameters...) const noexcept>
    : SignatureOf<Result (Class::*)(Parameters...)> {};
#endif

/// A __host__ __device__ lambda, which must name its captures in the order of `captures`.
template <class Tag, class Function, class... Captures>
auto callable_closure(const Function& lambda, const Captures&... captures) {
  return host_closure<Tag, typename SignatureOf<decltype(&Function::operator())>::Type>(lambda, captures...);
}

}  // namespace cw
