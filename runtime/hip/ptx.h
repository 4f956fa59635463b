// What inline PTX becomes.
#pragma once

#include "portable/ptx.h"
