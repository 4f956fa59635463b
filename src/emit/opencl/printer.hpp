#pragma once

#include "emit/c/printer.hpp"
#include "emit/opencl/plan.hpp"

namespace crosswarp::emit::opencl {

class Printer final : public c::Printer {
 public:
  Printer(const ir::Module& module, const Plan& plan);

  /// Those that the printed code includes, as paths under `runtime/opencl`.
  [[nodiscard]] const std::set<std::string>& headers() const { return headers_; }

 private:
  [[nodiscard]] std::string integer_name(const ir::Type& type) const override;
  [[nodiscard]] std::optional<std::string> built_in_name(const ir::Record& record) const override;
  [[nodiscard]] bool is_predefined(const ir::Expr& literal) const override;
  [[nodiscard]] Spaces spaces_of(const ir::Variable& variable) const override;
  /// NVIDIA's compiler takes `float (*p)[4]` for a private pointer.
  [[nodiscard]] std::string_view default_array_space() const override { return "__generic"; }
  std::string specifiers(const ir::Function& function) override;
  void write_prelude(c::Writer& out) override;

  c::Code expression(const ir::Expr& node) override;
  c::Code intrinsic(const ir::Expr& node) override;
  c::Code truncation(const ir::Expr& value, const ir::Type& type) override;
  c::Code reinterpretation(const ir::Expr& value, const ir::Type& type) override;
  c::Code built_in_value(const ir::Expr& aggregate) override;

  c::Code argument_of(const ir::Expr& call, const ir::Expr& argument);
  void include(std::string_view header);

  const Plan& plan_;
  std::set<const ir::Expr*> wide_nodes_;
  std::set<std::string> headers_;
};

}  // namespace crosswarp::emit::opencl
