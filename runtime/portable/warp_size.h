// A warp has 32 lanes on every device.
#pragma once

#ifndef CW_LOWERING
constexpr int warpSize = 32;
#endif
