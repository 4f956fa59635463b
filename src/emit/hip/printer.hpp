#pragma once

#include "emit/cuda/printer.hpp"

namespace crosswarp::emit::hip {

class Printer final : public cuda::Printer {
 public:
  using cuda::Printer::Printer;

 private:
  void write_prelude(c::Writer& out) override;
  c::Code expression(const ir::Expr& node) override;
  c::Code intrinsic(const ir::Expr& node) override;
  c::Code truncation(const ir::Expr& value, const ir::Type& type) override;
};

}  // namespace crosswarp::emit::hip
