#pragma once

#include "emit/c/printer.hpp"

namespace crosswarp::emit::cuda {

/// CUDA, for what the builder makes: its records are vectors, and its only global is dynamic shared memory.
/// HIP's printer overrides what differs.
class Printer : public c::Printer {
 public:
  explicit Printer(const ir::Module& module);

 protected:
  void write_prelude(c::Writer& out) override;
  c::Code expression(const ir::Expr& node) override;
  c::Code intrinsic(const ir::Expr& node) override;
  c::Code truncation(const ir::Expr& value, const ir::Type& type) override;

  /// An intrinsic that one of the runtime's headers defines, as `cw_NAME`.
  c::Code runtime_call(const ir::Expr& node, std::string_view header);
  void include(std::string_view header) { headers_.emplace(header); }

 private:
  [[nodiscard]] std::string integer_name(const ir::Type& type) const override;
  [[nodiscard]] std::optional<std::string> built_in_name(const ir::Record& record) const override;
  [[nodiscard]] bool is_predefined(const ir::Expr& /*literal*/) const override { return false; }
  [[nodiscard]] Spaces spaces_of(const ir::Variable& variable) const override;
  [[nodiscard]] std::string_view static_assertion() const override { return "static_assert"; }
  std::string global(const ir::Variable& variable) override;
  std::string specifiers(const ir::Function& function) override;
  c::Code reinterpretation(const ir::Expr& value, const ir::Type& type) override;
  c::Code built_in_value(const ir::Expr& aggregate) override;

  std::vector<c::Code> exact_operands(const ir::Expr& node);

  std::set<std::string> headers_;
};

}  // namespace crosswarp::emit::cuda
