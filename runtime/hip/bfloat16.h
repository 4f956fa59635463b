// Stands for cuda_bf16.h. The types keep CUDA's names and are not HIP's: __hip_bfloat16 cannot be made from a
// long or a half, exists only in HIP files, and compares its pairs wrongly.
#pragma once
#define CW_BFLOAT16_H

#include "half.h"

#include "portable/float16/bfloat16_format.h"

#ifdef __cplusplus
// A library may include HIP's header later, and its functions must not then find ours of the same names.
#ifdef __HIPCC__
#include <hip/hip_bf16.h>
#endif

#define CW_NEEDS_MATH
#include "portable/float16/types.h"

#include "float16/api.h"

using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;

CW_FLOAT16_FUNCTION __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 x) CW_PREFER { return {x, x}; }

#define CW_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CW_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CW_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CW_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CW_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CW_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CW_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
