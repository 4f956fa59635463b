// The function objects that libcu++ adds to C++17's.
#pragma once

#include "../portable/cxx/functional.h"
