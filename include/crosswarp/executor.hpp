// Compiles and launches kernels at run time. docs/executor.md is the manual.
#pragma once

#include <crosswarp/executor/arguments.hpp>
#include <crosswarp/executor/c_program.hpp>
#include <crosswarp/executor/cache.hpp>
#include <crosswarp/executor/device.hpp>
#include <crosswarp/executor/errors.hpp>
#include <crosswarp/executor/kernel.hpp>
#include <crosswarp/executor/memory.hpp>
#include <crosswarp/executor/options.hpp>
#include <crosswarp/executor/program.hpp>
#include <crosswarp/executor/text.hpp>
#include <crosswarp/executor/timing.hpp>
#include <crosswarp/executor/types.hpp>
