// Signatures. A function takes, in this order: where its result goes, if that is passed by address; its
// object; and its own parameters.
#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <fmt/format.h>

#include "ir/make.hpp"
#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

constexpr std::int64_t largest_returned_object = 128;

bool is_const_reference(clang::QualType type) {
  return type->isReferenceType() &&
         (type->getPointeeType().isConstQualified() || type->isRValueReferenceType());
}

// Whether the object's address, or a member's, can be seen by the constructor or by one that it runs.
bool sees_its_address(const clang::CXXConstructorDecl& declaration) {
  const auto* constructor = llvm::cast_or_null<clang::CXXConstructorDecl>(declaration.getDefinition());
  if (constructor == nullptr || declaration.isTrivial()) return !declaration.isTrivial();
  const auto runs_one = [](const clang::Stmt& node) {
    if (const auto* inherited = llvm::dyn_cast<clang::CXXInheritedCtorInitExpr>(&node))
      return sees_its_address(*inherited->getConstructor());
    const auto* construction = llvm::dyn_cast<clang::CXXConstructExpr>(&node);
    return construction != nullptr && sees_its_address(*construction->getConstructor());
  };
  return mentions_this(constructor->getBody()) ||
         llvm::any_of(constructor->inits(), [&](const clang::CXXCtorInitializer* one) {
           return mentions_this(one->getInit()) || any_node(one->getInit(), runs_one);
         });
}

unsigned launch_bound(const clang::Expr* bound, const clang::ASTContext& context) {
  const std::optional<llvm::APSInt> value =
      bound != nullptr ? bound->getIntegerConstantExpr(context) : std::nullopt;
  return value ? value->getZExtValue() : 0;
}

void add_attributes(ir::Function& function, const clang::FunctionDecl& declaration) {
  function.is_kernel = declaration.hasAttr<clang::CUDAGlobalAttr>();
  if (declaration.hasAttr<clang::AlwaysInlineAttr>()) function.inlining = ir::Function::Inlining::always;
  if (declaration.hasAttr<clang::NoInlineAttr>()) function.inlining = ir::Function::Inlining::never;
  if (const auto* bounds = declaration.getAttr<clang::CUDALaunchBoundsAttr>()) {
    function.most_threads = launch_bound(bounds->getMaxThreads(), declaration.getASTContext());
    function.least_blocks = launch_bound(bounds->getMinBlocks(), declaration.getASTContext());
  }
}

// Where the declaration starts in the text, with its `template <...>`.
clang::SourceLocation written_start(const clang::FunctionDecl& function) {
  const clang::FunctionDecl* pattern = function.getTemplateInstantiationPattern();
  const clang::FunctionDecl& written = pattern != nullptr ? *pattern : function;
  const clang::FunctionTemplateDecl* described = written.getDescribedFunctionTemplate();
  const bool has_own_head = described != nullptr && written.getNumTemplateParameterLists() == 0;
  return has_own_head ? described->getBeginLoc() : written.getOuterLocStart();
}

Refusal missing_definition(const clang::FunctionDecl& declaration, bool is_library) {
  const std::string name = declaration.getQualifiedNameAsString();
  return is_library ? cannot(fmt::format("call '{}'", name), "port this use by hand", Code::unsupported_api)
                    : undefined("calls", name);
}

}  // namespace

bool Unit::returns_object(const clang::CXXConstructorDecl& constructor) {
  const clang::QualType type = context.getRecordType(constructor.getParent());
  if (is_passed_by_address(type) || context.getTypeSizeInChars(type).getQuantity() > largest_returned_object)
    return false;
  // Every unit must decide alike, and only the one that defines it sees its body.
  const bool is_seen_by_all = constructor.isDefined() && constructor.getDefinition()->isInlined();
  return !holds_pointer(types.of(type)) || (is_seen_by_all && !sees_its_address(constructor));
}

void Unit::add_parameter(ir::Function& function, std::string name, clang::QualType type) {
  const bool is_indirect = !function.is_kernel && is_passed_by_address(type);
  const ir::Type lowered = is_indirect ? ir::Type::pointer_to(types.of(type)) : types.of(type);
  function.parameters.push_back(&program.module.add_local(std::move(name), lowered));
  if (is_const_reference(type)) program.const_references.insert(function.parameters.back());
}

void Unit::add_result(ir::Function& function, clang::QualType type) {
  if (is_passed_by_address(type)) return add_parameter(function, "result", type.getUnqualifiedType());
  function.result = types.of(type).unqualified();
  if (is_const_reference(type)) program.const_references.insert(&function);
}

void Unit::add_signature(ir::Function& function, const clang::FunctionDecl& declaration) {
  if (declaration.isVariadic())
    throw Refusal{"a device function cannot take a variable number of arguments", "use a parameter pack"};
  add_result(function, declaration.getReturnType());
  const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&declaration);
  const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&declaration);
  if (constructor != nullptr && returns_object(*constructor)) {
    function.result = types.of(constructor->getFunctionObjectParameterType());
  } else if (method != nullptr && method->isImplicitObjectMemberFunction()) {
    add_parameter(function, "self", method->getThisType());
    if (method->isConst()) program.const_references.insert(function.parameters.back());
  }
  for (const clang::ParmVarDecl* parameter : declaration.parameters())
    add_parameter(function, name_of(*parameter, declaration.isDefaulted() ? "other" : "unused"),
                  parameter->getType());
}

ir::Function& Unit::function(const clang::FunctionDecl& given, const ir::Location& user) {
  ir::Function*& known = functions_[given.getCanonicalDecl()];
  if (known != nullptr) return *known;
  const clang::FunctionDecl* definition = given.getDefinition();
  const clang::FunctionDecl& declaration = definition != nullptr ? *definition : given;

  const bool runs_on_host = is_host && !declaration.hasAttr<clang::CUDAGlobalAttr>();
  if (runs_on_host) require_c_style(declaration);
  ir::Function*& linked =
      find_linked(program.functions, types.link_name(declaration) + (runs_on_host ? "@host" : ""),
                  definition != nullptr && text.is_users(definition->getLocation()));
  if (linked == nullptr) linked = &program.module.functions.emplace_back();
  ir::Function& function = *(known = linked);
  if (program.defined.contains(&function)) return function;

  function.is_host = runs_on_host;
  function.location = text.locate(declaration.getLocation());
  function.is_library = !function.location.file;
  const bool is_standard =
      declaration.isInStdNamespace() || declaration.getQualifiedNameAsString().starts_with("std::");
  function.name =
      fmt::format("{}{}", !function.is_library ? "" : (is_standard ? "std_" : "cw_"), name_of(declaration));
  if (!declaration.isImplicit() && !clang::isLambdaCallOperator(&declaration))
    function.comment = text.comment_before(written_start(declaration));
  program.name_parts[&function] = name_parts_of(declaration);
  add_attributes(function, declaration);
  const ir::Location& place = function.is_library ? user : function.location;
  try {
    // Another unit may have declared it with records of its own, and called it so.
    if (function.parameters.empty()) add_signature(function, declaration);
    if (definition == nullptr || runs_on_host != is_host)
      throw missing_definition(declaration, function.is_library);
    if (definition->hasSkippedBody()) throw Refusal{"the body of a host function is needed"};
    program.faults.erase(&function);
    program.defined.insert(&function);
    pending_.push_back({definition, &function, place});
  } catch (const Refusal& refusal) {
    refuse(&function, refusal, definition == nullptr ? user : place);
  }
  return function;
}

void Unit::define_functions() {
  for (; !pending_.empty(); pending_.pop_front()) {
    const Work& work = done_.emplace_back(pending_.front());
    Body body(*this, *work.function, work.user);
    try {
      body.define(*work.definition);
    } catch (const Refusal& refusal) {
      work.function->body.clear();
      refuse(work.function, refusal, body.location());
    } catch (const std::logic_error& fault) {
      work.function->body.clear();
      refuse(work.function,
             {fmt::format("this code could not be translated ({})", fault.what()),
              "write it in another way; it is a fault in crosswarp", Code::invalid_ir},
             body.location());
    }
    add_virtual_cases();
  }
  // A lambda's function comes before the one that it is written in, as its end does.
  done_.sort([&](const Work& a, const Work& b) {
    if (a.function->is_library || b.function->is_library)
      return a.function->is_library && !b.function->is_library;
    return context.getSourceManager().isBeforeInTranslationUnit(a.definition->getEndLoc(),
                                                                b.definition->getEndLoc());
  });
  std::list<ir::Function>& all = program.module.functions;
  std::map<const ir::Function*, std::list<ir::Function>::iterator> places;
  for (auto at = all.begin(); at != all.end(); ++at) places[&*at] = at;
  for (const Work& work : done_)
    all.splice(work.function->is_library ? all.begin() : all.end(), all, places.at(work.function));
}

ir::Function& Unit::add_function(std::string name, ir::Type result,
                                 const std::vector<ir::Variable>& parameters) {
  ir::Function& function = program.module.functions.emplace_back(
      ir::Function{.name = std::move(name), .result = std::move(result), .is_host = is_host});
  for (const ir::Variable& parameter : parameters)
    function.parameters.push_back(&program.module.locals.emplace_back(parameter));
  return function;
}

ir::Expr Unit::function_pointer(const clang::FunctionDecl& declaration, const ir::Location& user) {
  ir::Function& target = function(declaration, user);
  if (target.is_kernel && is_host) throw Refusal{"it takes the address of a kernel"};
  if (target.is_kernel) throw cannot("launch a kernel, or take its address", "launch it from the host");
  return program.pointer_to(target);
}

ir::Function& Unit::dispatcher(const clang::FunctionProtoType& type, const ir::Location& user) {
  ir::Function wanted{.name = "call_through", .is_host = is_host, .location = user};
  wanted.parameters.push_back(&program.module.add_local("function", ir::u64()));
  add_result(wanted, type.getReturnType());
  for (const clang::QualType parameter : type.param_types())
    add_parameter(wanted, fmt::format("argument{}", wanted.parameters.size()), parameter);
  program.const_references.erase(&wanted);
  for (ir::Function* known : program.dispatchers) {
    if (known->is_host == is_host && known->result == wanted.result &&
        std::ranges::equal(known->parameters, wanted.parameters, {}, &ir::Variable::type,
                           &ir::Variable::type))
      return *known;
  }
  return *program.dispatchers.emplace_back(&program.module.functions.emplace_back(std::move(wanted)));
}

}  // namespace crosswarp::lower
