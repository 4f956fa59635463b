// The mangled name of `cw_marker<CwOf<decltype(&kernel)>::cw_list>` spells the type and size of each of a
// kernel's parameters, also for an extern "C" kernel and with no GPU. The names keep clear of a program's
// macros.
#pragma once

#if __cplusplus >= 201402L
namespace crosswarp_signature {

template <class CwType, int cw_size, int cw_is_enum>
struct CwParameter;

template <class... CwParameters>
struct CwList;

template <class CwFunction>
struct CwOf;

template <class... CwTypes>
struct CwOf<void (*)(CwTypes...)> {
  using cw_list = CwList<CwParameter<CwTypes, sizeof(CwTypes), __is_enum(CwTypes)>...>;
};

template <class CwType>
__device__ char cw_marker;

}  // namespace crosswarp_signature
#endif
