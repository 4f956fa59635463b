#pragma once

#include "harness.h"

bool run_saxpy(Size size);
bool run_reduction(Size size);
bool run_sgemm(Size size);
bool run_stencil(Size size);
bool run_histogram(Size size);
bool run_scan(Size size);
bool run_softmax(Size size);
bool run_nbody(Size size);
bool run_launches(Size size);
bool run_copies(Size size);
