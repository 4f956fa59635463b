#include "emit/cuda/cuda.hpp"

#include "emit/cuda/printer.hpp"
#include "ir/passes/passes.hpp"

namespace crosswarp::emit::cuda {

void prepare(ir::Module& module) {
  ir::simplify(module);
  ir::order_evaluation(module);
  ir::unfold_sequences(module);
  ir::settle_qualifiers(module);
}

std::string emit(ir::Module& module) {
  prepare(module);
  return Printer(module).print();
}

}  // namespace crosswarp::emit::cuda
