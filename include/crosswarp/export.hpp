#pragma once

/// Marks what crosswarp's shared libraries export.
#define CROSSWARP_API __attribute__((visibility("default")))
