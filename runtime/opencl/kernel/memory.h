// memcpy, memset, and the kind of memory behind a pointer.
#ifndef CROSSWARP_KERNEL_MEMORY_H
#define CROSSWARP_KERNEL_MEMORY_H

#include "base.h"

CW_FUNCTION void* cw_copy_bytes(void* destination, const void* source, ulong size) {
  __builtin_memcpy(destination, source, size);
  return destination;
}

CW_FUNCTION void* cw_fill_bytes(void* destination, int value, ulong size) {
  __builtin_memset(destination, value, size);
  return destination;
}

#if CW_NVIDIA

// to_local would not do: the first shared variable's address is 0, which it also returns for "no".
#define CW__IS_IN_SPACE(name, space)                                            \
  CW_FUNCTION bool name(const volatile void* pointer) {                         \
    uint is_in_space;                                                           \
    __asm__("{ .reg .pred p; isspacep." space " p, %1; selp.u32 %0, 1, 0, p; }" \
            : "=r"(is_in_space)                                                 \
            : "l"(pointer));                                                    \
    return is_in_space;                                                         \
  }

CW__IS_IN_SPACE(cw_is_shared, "shared")
CW__IS_IN_SPACE(cw_is_private, "local")

#else

// A CPU has one kind of memory, and may say yes to both.
CW_FUNCTION bool cw_is_shared(const volatile void* pointer) { return to_local((void*)pointer) != 0; }
CW_FUNCTION bool cw_is_private(const volatile void* pointer) { return to_private((void*)pointer) != 0; }

#endif

#endif
