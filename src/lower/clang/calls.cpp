// Calls of functions, methods, operators and function pointers.
#include <fmt/format.h>

#include "ir/walk.hpp"
#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

llvm::ArrayRef<const clang::Expr*> arguments_of(const clang::CallExpr& source) {
  return {source.getArgs(), source.getNumArgs()};
}

// Whether `later` may see or disturb what `earlier` does, if it is evaluated first.
bool depends_on_order(const ir::Expr& earlier, const ir::Expr& later) {
  const auto disturbs = [](const ir::Expr& actor, const ir::Expr& other) {
    const bool is_fixed = other.op == ir::Op::literal ||
                          (other.op == ir::Op::address && other.operands[0].op == ir::Op::variable);
    return !is_fixed && ir::has_effects(actor) && ir::any_expression(other, [&](const ir::Expr& node) {
      if (node.op != ir::Op::variable) return node.is_place() || node.op == ir::Op::call || node.is_store();
      return node.variable->storage != ir::Storage::local ||
             ir::any_expression(actor, [&](const ir::Expr& write) {
               return (write.is_store() || write.op == ir::Op::address) &&
                      write.operands[0].variable == node.variable;
             });
    });
  };
  return disturbs(earlier, later) || disturbs(later, earlier);
}

}  // namespace

ir::Expr call_with(ir::Function& function, std::vector<ir::Expr> arguments) {
  // A function that was refused may have no signature, and costs its callers anyway.
  for (size_t i = 0; i < std::min(arguments.size(), function.parameters.size()); ++i) {
    if (arguments[i].type != function.parameters[i]->type)
      arguments[i] = make::convert(std::move(arguments[i]), function.parameters[i]->type);
  }
  return make::call(function, std::move(arguments));
}

ir::Expr Body::argument(const clang::Expr& source) {
  if (source.isGLValue()) return source.getType()->isFunctionType() ? place(source) : address(source);
  return is_passed_by_address(source.getType()) ? materialize(source) : value(source);
}

void Body::add_arguments(std::vector<ir::Expr>& arguments, llvm::ArrayRef<const clang::Expr*> sources) {
  for (const clang::Expr* source : sources) arguments.push_back(argument(*source));
}

ir::Expr Body::call_function(const clang::FunctionDecl& callee, std::vector<ir::Expr> arguments) {
  ir::Function& function = unit_.function(callee, user_);
  ir::Expr called = call_with(function, std::move(arguments));
  if (llvm::isa<clang::CXXConstructorDecl>(callee) || is_passed_by_address(callee.getReturnType()))
    return called;
  return make::convert(std::move(called), unit_.types.of(callee.getReturnType()));
}

// An overloaded assignment evaluates its right operand first, as the built-in one does.
ir::Expr Body::call_operator(const clang::CallExpr& source, const clang::FunctionDecl& callee,
                             std::vector<ir::Expr> arguments) {
  const auto* operation = dyn_cast<clang::CXXOperatorCallExpr>(&source);
  std::vector<ir::Expr> steps;
  if (operation != nullptr && operation->isAssignmentOp() &&
      depends_on_order(arguments.back(), arguments.end()[-2]))
    arguments.back() = saved(std::move(arguments.back()), steps);
  look_at(source);  // again, after its arguments
  steps.push_back(call_function(callee, std::move(arguments)));
  return make::sequence(std::move(steps));
}

ir::Expr Body::call_method(const clang::CallExpr& source, const clang::CXXMethodDecl& method,
                           std::vector<ir::Expr> arguments) {
  const auto* member = dyn_cast<clang::MemberExpr>(source.getCallee()->IgnoreParenImpCasts());
  const bool is_operator = llvm::isa<clang::CXXOperatorCallExpr>(source);
  const clang::Expr* object =
      is_operator ? source.getArg(0) : (member != nullptr ? member->getBase() : nullptr);
  const llvm::ArrayRef<const clang::Expr*> rest = arguments_of(source).drop_front(is_operator ? 1 : 0);
  if (method.isStatic()) {
    ir::Expr first = object != nullptr ? effect(*object) : nothing();
    add_arguments(arguments, rest);
    return make::sequence(make::list(std::move(first), call_function(method, std::move(arguments))));
  }
  ir::Expr self = object->getType()->isPointerType() ? value(*object) : address(*object);
  if (method.isVirtual() && (member == nullptr || !member->hasQualifier()) &&
      method.getDevirtualizedMethod(object, false) != &method) {
    arguments.push_back(std::move(self));
    add_arguments(arguments, rest);
    return call_with(unit_.virtual_dispatcher(method, user_), std::move(arguments));
  }
  if (llvm::isa<clang::CXXDestructorDecl>(method)) {
    std::optional<ir::Expr> called =
        destroy(make::dereference(self), method.getFunctionObjectParameterType());
    return called ? std::move(*called) : make::convert(without_value(std::move(self)), {});
  }
  arguments.push_back(std::move(self));
  add_arguments(arguments, rest);
  return call_operator(source, method, std::move(arguments));
}

ir::Expr Body::call(const clang::CallExpr& source, const ir::Expr* result) {
  look_at(source);
  if (const auto* launched = dyn_cast<clang::CUDAKernelCallExpr>(&source)) return launch(*launched);
  const clang::Expr& named = *source.getCallee();
  if (const auto* destructor = dyn_cast<clang::CXXPseudoDestructorExpr>(named.IgnoreParens()))
    return make::convert(effect(*destructor->getBase()), {});

  std::vector<ir::Expr> arguments;
  if (result != nullptr) arguments.push_back(make::address(*result));
  const clang::FunctionDecl* callee = source.getDirectCallee();
  if (callee == nullptr) {
    if (!named.getType()->isFunctionPointerType()) throw cannot("call through a pointer to a member");
    arguments.insert(arguments.begin(), value(named));
    add_arguments(arguments, arguments_of(source));
    return call_with(
        unit_.dispatcher(*named.getType()->getPointeeType()->castAs<clang::FunctionProtoType>(), user_),
        std::move(arguments));
  }
  if (const auto* method = dyn_cast<clang::CXXMethodDecl>(callee);
      method != nullptr && !method->isExplicitObjectMemberFunction())
    return call_method(source, *method, std::move(arguments));
  if (std::optional<ir::Expr> built_in = builtin(source, *callee)) return std::move(*built_in);
  add_arguments(arguments, arguments_of(source));
  return call_operator(source, *callee, std::move(arguments));
}

}  // namespace crosswarp::lower
