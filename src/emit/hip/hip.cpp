#include "emit/hip/hip.hpp"

#include "emit/cuda/cuda.hpp"
#include "emit/hip/printer.hpp"

namespace crosswarp::emit::hip {

std::string emit(ir::Module& module) {
  cuda::prepare(module);
  return Printer(module).print();
}

}  // namespace crosswarp::emit::hip
