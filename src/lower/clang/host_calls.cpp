// What only host code does: it launches kernels, and calls the C library and CUDA's runtime.
#include <fmt/format.h>
#include <llvm/Support/Path.h>

#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

bool is_c_library_header(llvm::StringRef path) {
  constexpr std::array headers = {"assert.h", "ctype.h",     "errno.h", "getopt_core.h",
                                  "math.h",   "mathcalls.h", "stdio.h", "stdlib.h",
                                  "string.h", "strings.h",   "time.h",  "unistd.h"};
  return llvm::is_contained(headers, llvm::sys::path::filename(path));
}

// CUDA's C++ overloads take typed pointers and references, and leave the work to the C function of their
// name.
const clang::FunctionDecl* c_function_for(const clang::FunctionDecl& callee, size_t count, size_t written) {
  if (callee.isExternC()) return &callee;
  for (const clang::NamedDecl* found :
       callee.getASTContext().getTranslationUnitDecl()->lookup(callee.getDeclName())) {
    const auto* plain = llvm::dyn_cast<clang::FunctionDecl>(found);
    if (plain != nullptr && plain->isExternC() && plain->getNumParams() >= written &&
        plain->getNumParams() <= count)
      return plain;
  }
  return nullptr;
}

bool is_function_pointer(const clang::ParmVarDecl* parameter) {
  return parameter->getType()->isFunctionPointerType();
}

}  // namespace

bool Unit::is_from_c_library(const clang::Decl& declaration) const {
  const clang::SourceManager& sources = context.getSourceManager();
  return llvm::any_of(declaration.redecls(), [&](const clang::Decl* one) {
    const clang::SourceLocation location = sources.getExpansionLoc(one->getLocation());
    return sources.isInSystemHeader(location) && is_c_library_header(sources.getFilename(location));
  });
}

ir::Function& Unit::external_function(const clang::FunctionDecl& declaration) {
  if (llvm::any_of(declaration.parameters(), is_function_pointer))
    throw Refusal{fmt::format("it passes a function to '{}'", declaration.getNameAsString())};
  ir::Function*& known = program.functions[declaration.getNameAsString() + "@external"];
  if (known != nullptr) return *known;
  std::vector<ir::Variable> parameters;
  for (const clang::ParmVarDecl* parameter : declaration.parameters())
    parameters.push_back({name_of(*parameter, "argument"), types.of(parameter->getType()).unqualified()});
  known = &add_function(declaration.getNameAsString(), types.of(declaration.getReturnType()), parameters);
  known->is_library = known->is_external = true;
  known->is_variadic = declaration.isVariadic();
  return *known;
}

std::optional<ir::Expr> Body::external_call(const clang::CallExpr& source,
                                            const clang::FunctionDecl& callee) {
  const bool is_runtime =
      frontend::is_cuda_header(
          context_.getSourceManager()
              .getFilename(context_.getSourceManager().getExpansionLoc(callee.getLocation()))
              .str()) &&
      callee.getName().starts_with("cuda");
  if (!is_runtime && !(callee.isExternC() && unit_.is_from_c_library(callee))) return std::nullopt;
  const llvm::ArrayRef<const clang::Expr*> given(source.getArgs(), source.getNumArgs());
  const size_t written = given.take_until(llvm::IsaPred<clang::CXXDefaultArgExpr>).size();
  const clang::FunctionDecl* plain = c_function_for(callee, given.size(), written);
  if (plain == nullptr)
    throw Refusal{fmt::format("it calls a C++ overload of '{}'", callee.getNameAsString())};

  ir::Function& function = unit_.external_function(*plain);
  std::vector<ir::Expr> arguments;
  add_arguments(arguments, function.is_variadic ? given : given.take_front(function.parameters.size()));
  return make::convert(call_with(function, std::move(arguments)), type_of(source));
}

ir::Expr Body::launch(const clang::CUDAKernelCallExpr& source) {
  if (!function_.is_host) throw cannot("launch a kernel", "launch it from the host");
  const clang::FunctionDecl* callee = source.getDirectCallee();
  if (callee == nullptr) throw Refusal{"it launches a kernel through a pointer"};
  ir::Function& kernel = unit_.function(*callee, user_);
  std::vector<ir::Expr> operands;
  add_arguments(operands, {source.getConfig()->getArgs(), source.getConfig()->getNumArgs()});
  std::vector<ir::Expr> arguments;
  for (const clang::Expr* given : source.arguments()) {
    if (given->isGLValue() || is_passed_by_address(given->getType()))
      throw Refusal{"it passes a kernel an object with a copy constructor or a destructor"};
    arguments.push_back(value(*given));
  }
  ir::Expr launched = call_with(kernel, std::move(arguments));
  launched.op = ir::Op::launch;
  launched.operands.insert(launched.operands.begin(), operands.begin(), operands.end());
  return launched;
}

void Unit::require_c_style(const clang::FunctionDecl& callee) {
  const clang::SourceManager& sources = context.getSourceManager();
  const clang::SourceLocation location = sources.getExpansionLoc(callee.getLocation());
  const bool is_ours = llvm::StringRef(callee.getQualifiedNameAsString()).starts_with("cw::") ||
                       sources.getFilename(location).contains("/portable/") ||
                       frontend::is_cuda_header(sources.getFilename(location).str());
  // The small free functions, such as std::max and std::sqrt, are as plain as C's macros.
  const bool is_plain = !llvm::isa<clang::CXXMethodDecl>(callee) && !callee.isOverloadedOperator() &&
                        (callee.isConstexpr() || callee.getNameAsString() == "swap");
  if (!text.is_users(location) && !(callee.isDefined() && (is_ours || is_plain)))
    throw Refusal{fmt::format("it uses '{}'", callee.getQualifiedNameAsString())};
}

}  // namespace crosswarp::lower
