#include "benchmarks.h"

int main(int argc, char** argv) {
  return run_benchmarks({{"saxpy", run_saxpy},
                         {"reduction", run_reduction},
                         {"sgemm", run_sgemm},
                         {"stencil", run_stencil},
                         {"histogram", run_histogram},
                         {"scan", run_scan},
                         {"softmax", run_softmax},
                         {"nbody", run_nbody},
                         {"launches", run_launches},
                         {"copies", run_copies}},
                        argc, argv);
}
