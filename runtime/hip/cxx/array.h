// libcu++'s array and span, all of whose functions device code can call.
#pragma once

#include "../portable/cxx/array.h"
