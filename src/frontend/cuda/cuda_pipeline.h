// One thread's asynchronous copies. The experimental pipeline class is not declared.
#pragma once

#include <cuda_pipeline_primitives.h>
