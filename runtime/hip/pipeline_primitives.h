// Stands for cuda_pipeline.h.
#pragma once

#ifdef __HIPCC__
#include "portable/pipeline_primitives.h"
#endif
