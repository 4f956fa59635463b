// The types and constants of the runtime API.
#pragma once
#define __DRIVER_TYPES_H__

#include <limits.h>
#include <stddef.h>

#include "detail/declare.h"
#include "detail/runtime_flags.h"
#include "detail/runtime_structs.h"
#include "host_defines.h"
#include "library_types.h"
