// Standard headers that CUB, Thrust and libcu++ bring with them.
#pragma once

#include "portable/implied_headers.h"
