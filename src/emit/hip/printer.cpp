#include "emit/hip/printer.hpp"

#include <fmt/format.h>

namespace crosswarp::emit::hip {

void Printer::write_prelude(c::Writer& out) {
  // hipRTC has the header built in, and no file of that name.
  out.directive("#ifndef __HIPCC_RTC__");
  out.directive("#include <hip/hip_runtime.h>");
  out.directive("#endif");
  out.blank_line();
  cuda::Printer::write_prelude(out);
}

c::Code Printer::expression(const ir::Expr& node) {
  if (node.op == ir::Op::call && node.function->is_external) include("native_warp.h");
  return cuda::Printer::expression(node);
}

c::Code Printer::truncation(const ir::Expr& value, const ir::Type& type) {
  include("conversions.h");
  return c::called(fmt::format("cw_saturate<{}>", type_name(type.unqualified())), {expression(value)});
}

}  // namespace crosswarp::emit::hip
