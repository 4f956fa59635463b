// libcu++'s atomic objects.
#pragma once

#include "../portable/cxx/atomic.h"
