// Takes the place of the declarations in cuda_pipeline_primitives.h.
#pragma once

#include "../pipeline_primitives.h"
