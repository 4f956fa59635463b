#include "lower/host_view_names.hpp"

#include <clang/AST/ASTLambda.h>
#include <fmt/format.h>

#include "frontend/clang/ast.hpp"
#include "frontend/clang/device_code.hpp"
#include "support/text.hpp"

namespace crosswarp::lower {
namespace {

// Clang's spelling, closer to what people write.
std::string tidied(const std::string& text) {
  std::string result = replace_all(text, "(anonymous namespace)::", "");
  for (const char* mark : {"*", "&"}) result = replace_all(result, fmt::format(" {}", mark), mark);
  return result;
}

llvm::ArrayRef<clang::TemplateArgument> arguments_of(const clang::ValueDecl& declaration) {
  if (const auto* variable = llvm::dyn_cast<clang::VarTemplateSpecializationDecl>(&declaration))
    return variable->getTemplateArgs().asArray();
  const clang::FunctionDecl* function = declaration.getAsFunction();
  const clang::TemplateArgumentList* arguments =
      function != nullptr ? function->getTemplateSpecializationArgs() : nullptr;
  return arguments != nullptr ? arguments->asArray() : llvm::ArrayRef<clang::TemplateArgument>();
}

}  // namespace

HostNames::HostNames(clang::ASTContext& context, std::vector<HostView::Lambda>& lambdas)
    : context_(context), policy_(context.getPrintingPolicy()), lambdas_(lambdas) {
  policy_.SuppressUnwrittenScope = 1;
  policy_.SuppressTagKeyword = 1;
  policy_.PrintCanonicalTypes = 1;
  policy_.AlwaysIncludeTypeForTemplateArgument = 1;
  policy_.SplitTemplateClosers = 0;
}

HostNames::~HostNames() {
  for (clang::TagDecl* closure : named_) closure->setTypedefNameForAnonDecl(nullptr);
}

std::optional<std::string> HostNames::of(const clang::ValueDecl& declaration) {
  const auto* owner = llvm::dyn_cast<clang::TagDecl>(declaration.getDeclContext());
  if (declaration.getParentFunctionOrMethod() != nullptr || (owner != nullptr && !prepare(*owner)))
    return std::nullopt;
  std::string name = frontend::is_ambiguous_at_file_scope(declaration) ? "::" : "";
  llvm::raw_string_ostream text(name);
  declaration.printQualifiedName(text, policy_);
  if (arguments_of(declaration).empty()) return tidied(name);
  Strings arguments;
  if (!add_arguments(arguments_of(declaration), false, arguments)) return std::nullopt;
  return fmt::format("{}<{}>", tidied(name), fmt::join(arguments, ", "));
}

std::optional<std::string> HostNames::of(clang::QualType type) {
  type = type.getCanonicalType();
  if (!prepare(type)) return std::nullopt;
  const clang::TagDecl* tag = type.hasQualifiers() ? nullptr : type->getAsTagDecl();
  return (tag != nullptr && frontend::is_ambiguous_at_file_scope(*tag) ? "::" : "") +
         tidied(type.getAsString(policy_));
}

std::optional<std::string> HostNames::signature(const clang::FunctionDecl& function) {
  Strings parameters;
  for (const clang::ParmVarDecl* parameter : function.parameters()) {
    const std::optional<std::string> type = of(parameter->getType().getCanonicalType().getUnqualifiedType());
    if (!type) return std::nullopt;
    parameters.push_back(*type);
  }
  const std::optional<std::string> result = of(function.getReturnType());
  return result ? std::optional(fmt::format("{}({})", *result, fmt::join(parameters, ", "))) : std::nullopt;
}

bool HostNames::prepare(clang::QualType type) {
  if (const auto* function = type->getAs<clang::FunctionProtoType>()) {
    return prepare(function->getReturnType()) &&
           llvm::all_of(function->param_types(), [&](clang::QualType one) { return prepare(one); });
  }
  if (!type->getPointeeType().isNull()) return prepare(type->getPointeeType());
  const clang::TagDecl* tag = type->getBaseElementTypeUnsafe()->getAsTagDecl();
  return tag == nullptr || prepare(*tag);
}

bool HostNames::prepare(const clang::TemplateArgument& argument) {
  if (argument.getKind() == clang::TemplateArgument::Pack)
    return llvm::all_of(argument.pack_elements(),
                        [&](const clang::TemplateArgument& one) { return prepare(one); });
  return argument.getKind() != clang::TemplateArgument::Type || prepare(argument.getAsType());
}

bool HostNames::prepare(const clang::TagDecl& tag) {
  const auto* record = llvm::dyn_cast<clang::CXXRecordDecl>(&tag);
  if (record != nullptr && record->isLambda()) return record->hasNameForLinkage() || name_closure(*record);
  if (!tag.hasNameForLinkage() || tag.getParentFunctionOrMethod() != nullptr ||
      tag.getAccess() == clang::AS_private || tag.getAccess() == clang::AS_protected)
    return false;
  const auto* outer = llvm::dyn_cast<clang::TagDecl>(tag.getDeclContext());
  const auto* instance = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(&tag);
  return (outer == nullptr || prepare(*outer)) &&
         (instance == nullptr ||
          llvm::all_of(instance->getTemplateArgs().asArray(),
                       [&](const clang::TemplateArgument& one) { return prepare(one); }));
}

// Clang prints an unnamed type by its typedef, so a made-up one gives the closure its name wherever it
// occurs.
bool HostNames::name_closure(const clang::CXXRecordDecl& closure) {
  const clang::CXXMethodDecl& call = *closure.getLambdaCallOperator();
  if (!frontend::is_marked<clang::CUDADeviceAttr>(call) || closure.getParentFunctionOrMethod() == nullptr)
    return false;
  const clang::SourceManager& sources = context_.getSourceManager();
  const clang::SourceLocation place = sources.getFileLoc(closure.getLocation());
  Strings tag = {HostView::placeholder(lambdas_.size())};
  lambdas_.push_back({frontend::source_path(sources.getFilename(place)), sources.getSpellingLineNumber(place),
                      sources.getSpellingColumnNumber(place)});
  if (!add_context(*closure.getDeclContext(), tag)) return false;

  const bool is_on_host = frontend::is_marked<clang::CUDAHostAttr>(call);
  std::vector<std::optional<std::string>> parts;
  if (is_on_host) parts.push_back(closure.isGenericLambda() ? std::nullopt : signature(call));
  for (const clang::FieldDecl* capture : closure.fields()) {
    clang::Qualifiers dropped;
    parts.push_back(
        capture->getType()->isReferenceType()
            ? std::nullopt
            : of(context_.getUnqualifiedArrayType(capture->getType().getCanonicalType(), dropped)));
  }
  std::string name =
      fmt::format("cw::{}<cw::Lambda<{}>", is_on_host ? "HostClosure" : "Closure", fmt::join(tag, ", "));
  for (const std::optional<std::string>& part : parts) {
    if (!part) return false;
    name += ", " + *part;
  }
  auto* alias = clang::TypedefDecl::Create(
      context_, context_.getTranslationUnitDecl(), {}, {}, &context_.Idents.get(name + ">"),
      context_.getTrivialTypeSourceInfo(context_.getRecordType(&closure)));
  named_.emplace_back(const_cast<clang::CXXRecordDecl*>(&closure))->setTypedefNameForAnonDecl(alias);
  return true;
}

// With `as_types`, as a lambda's tag has them: values in `cw::Value`, and no templates.
bool HostNames::add_arguments(llvm::ArrayRef<clang::TemplateArgument> arguments, bool as_types,
                              Strings& spelled) {
  using Argument = clang::TemplateArgument;
  for (const Argument& argument : arguments) {
    if (argument.getKind() == Argument::Pack) {
      if (!add_arguments(argument.pack_elements(), as_types, spelled)) return false;
      continue;
    }
    if (as_types && argument.getKind() == Argument::Template) continue;
    std::optional<std::string> text = "";
    if (argument.getKind() == Argument::Type) {
      text = of(argument.getAsType());
    } else if (argument.getKind() == Argument::Declaration) {
      text = of(*argument.getAsDecl());
      const clang::QualType type = argument.getParamTypeForDecl();
      if (text && !type->isReferenceType() && !argument.getAsDecl()->getType()->isArrayType())
        text->insert(0, "&");
    } else {
      llvm::raw_string_ostream stream(*text);
      argument.print(policy_, stream, true);
      text = tidied(*text);
    }
    if (text && as_types && argument.getKind() != Argument::Type) {
      const std::optional<std::string> type = of(argument.getNonTypeTemplateArgumentType());
      text = type ? std::optional(fmt::format("cw::Value<{}, {}>", *type, *text)) : std::nullopt;
    }
    if (!text) return false;
    spelled.push_back(std::move(*text));
  }
  return true;
}

// The arguments of the templates that the scope is instantiated from, outermost first.
bool HostNames::add_context(const clang::DeclContext& scope, Strings& spelled) {
  if (scope.isFileContext()) return true;
  if (!add_context(*scope.getParent(), spelled)) return false;
  if (const auto* instance = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(&scope);
      instance != nullptr && !instance->isExplicitSpecialization())
    return add_arguments(instance->getTemplateInstantiationArgs().asArray(), true, spelled);
  const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&scope);
  if (function != nullptr &&
      clang::isGenericLambdaCallOperatorSpecialization(llvm::dyn_cast<clang::CXXMethodDecl>(function)))
    return false;
  return function == nullptr || !function->isTemplateInstantiation() ||
         add_arguments(arguments_of(*function), true, spelled);
}

}  // namespace crosswarp::lower
