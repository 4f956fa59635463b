// Stands for nvToolsExt.h.
#pragma once

#include "portable/tracing.h"
