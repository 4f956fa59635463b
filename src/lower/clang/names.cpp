#include "lower/clang/names.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/StringExtras.h>

#include "support/text.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

std::string join_names(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + "_" + second;
}

// Names that start with two underscores are the compiler's, on every target.
std::string plain_identifier(llvm::StringRef text) {
  std::string name = (text.starts_with("__") ? text.ltrim('_') : text).str();
  std::ranges::replace_if(name, [](char c) { return !llvm::isAlnum(c); }, '_');
  return !name.empty() && llvm::isDigit(name[0]) ? "v" + name : name;
}

std::string type_word(clang::QualType type) {
  type = type.getNonReferenceType().getCanonicalType().getUnqualifiedType();
  if (type->isPointerType()) return join_names(type_word(type->getPointeeType()), "ptr");
  if (const auto* array = dyn_cast<clang::ArrayType>(type))
    return join_names(type_word(array->getElementType()), "array");
  if (const clang::RecordDecl* record = type->getAsRecordDecl())
    return join_names(name_of(*record), name_parts_of(*record).arguments);
  if (const clang::TagDecl* tag = type->getAsTagDecl()) return plain_identifier(tag->getName());
  if (type->isBooleanType()) return "bool";
  if (!type->isBuiltinType()) return "function";
  return plain_identifier(replace_all(replace_all(type.getAsString(), "unsigned ", "u"), " ", ""));
}

std::string argument_words(llvm::ArrayRef<clang::TemplateArgument> arguments) {
  std::string all;
  for (const clang::TemplateArgument& argument : arguments) {
    std::string word;
    if (argument.getKind() == clang::TemplateArgument::Type) {
      word = type_word(argument.getAsType());
    } else if (argument.getKind() == clang::TemplateArgument::Pack) {
      word = argument_words(argument.getPackAsArray());
    } else if (argument.getKind() == clang::TemplateArgument::Declaration) {
      word = plain_identifier(argument.getAsDecl()->getNameAsString());
    } else if (argument.getKind() == clang::TemplateArgument::Integral) {
      const llvm::APSInt value = argument.getAsIntegral();
      word = replace_all(llvm::toString(value, 10), "-", "minus");
      if (argument.getIntegralType()->isBooleanType()) word = value.getBoolValue() ? "true" : "false";
    }
    all = join_names(all, word);
  }
  return all;
}

std::string scope_words(const clang::Decl& declaration) {
  std::string all;
  for (const clang::DeclContext* scope = declaration.getDeclContext(); scope != nullptr;
       scope = scope->getParent()) {
    const auto* named = dyn_cast<clang::NamedDecl>(scope);
    const bool is_own_class =
        scope == declaration.getDeclContext() && llvm::isa<clang::CXXMethodDecl>(declaration);
    if (named != nullptr && named->getIdentifier() != nullptr && !is_own_class && !scope->isInlineNamespace())
      all = join_names(plain_identifier(named->getName()), all);
  }
  return all;
}

std::string operator_word(const clang::FunctionDecl& function) {
  static const llvm::StringMap<const char*> binary = {{"+", "add"},
                                                      {"-", "sub"},
                                                      {"*", "mul"},
                                                      {"/", "div"},
                                                      {"%", "rem"},
                                                      {"^", "xor"},
                                                      {"&", "and"},
                                                      {"|", "or"},
                                                      {"<<", "shl"},
                                                      {">>", "shr"},
                                                      {"==", "eq"},
                                                      {"!=", "ne"},
                                                      {"<", "lt"},
                                                      {">", "gt"},
                                                      {"<=", "le"},
                                                      {">=", "ge"},
                                                      {"=", "assign"},
                                                      {"[]", "at"},
                                                      {"()", "call"},
                                                      {"~", "invert"},
                                                      {"!", "not"},
                                                      {"->", "arrow"},
                                                      {"++", "post_increment"},
                                                      {"--", "post_decrement"}};
  static const llvm::StringMap<const char*> unary = {{"+", "plus"},       {"-", "neg"},
                                                     {"*", "deref"},      {"&", "address"},
                                                     {"++", "increment"}, {"--", "decrement"}};
  const llvm::StringRef spelling = clang::getOperatorSpelling(function.getOverloadedOperator());
  const bool is_unary = function.getNumParams() == (llvm::isa<clang::CXXMethodDecl>(function) ? 0 : 1);
  if (is_unary && unary.contains(spelling)) return unary.at(spelling);
  if (binary.contains(spelling)) return binary.at(spelling);
  const bool is_update = spelling.ends_with("=") && binary.contains(spelling.drop_back());
  return is_update ? join_names(binary.at(spelling.drop_back()), "assign") : "operator";
}

std::string member_word(const clang::FunctionDecl& function) {
  if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function))
    return constructor->isCopyOrMoveConstructor() ? "copy" : "construct";
  if (llvm::isa<clang::CXXDestructorDecl>(function)) return "destroy";
  if (const auto* conversion = dyn_cast<clang::CXXConversionDecl>(&function))
    return "to_" + type_word(conversion->getConversionType());
  return function.isOverloadedOperator() ? operator_word(function)
                                         : plain_identifier(function.getNameAsString());
}

// The variable that a lambda initialises, or else the function that it is in.
std::string lambda_name(const clang::CXXRecordDecl& closure) {
  const clang::DeclContext* scope = closure.getDeclContext();
  for (const clang::Decl* sibling : scope->isFunctionOrMethod() ? scope->decls() : closure.decls()) {
    const auto* variable = dyn_cast<clang::VarDecl>(sibling);
    if (variable != nullptr && !llvm::isa<clang::ParmVarDecl>(variable) &&
        variable->getType()->getAsCXXRecordDecl() == &closure)
      return name_of(*variable, "lambda");
  }
  const auto* function = dyn_cast<clang::FunctionDecl>(scope);
  return join_names(function != nullptr ? name_of(*function) : "", "lambda");
}

}  // namespace

std::string name_of(const clang::FunctionDecl& function) {
  if (const auto* method = dyn_cast<clang::CXXMethodDecl>(&function)) {
    const clang::CXXRecordDecl& owner = *method->getParent();
    if (owner.isLambda() && method->getOverloadedOperator() == clang::OO_Call) return lambda_name(owner);
    return join_names(name_of(owner), member_word(function));
  }
  for (const clang::ParmVarDecl* parameter : function.parameters()) {
    const clang::RecordDecl* record = parameter->getType().getNonReferenceType()->getAsRecordDecl();
    if (record != nullptr && function.isOverloadedOperator())
      return join_names(name_of(*record), member_word(function));
  }
  return member_word(function);
}

std::string name_of(const clang::RecordDecl& record) {
  if (record.isLambda()) return join_names(lambda_name(llvm::cast<clang::CXXRecordDecl>(record)), "closure");
  if (record.getName() == "_IO_FILE") return "FILE";
  if (record.getIdentifier() != nullptr) return plain_identifier(record.getName());
  if (const clang::TypedefNameDecl* alias = record.getTypedefNameForAnonDecl())
    return plain_identifier(alias->getName());
  const auto* outer = dyn_cast<clang::RecordDecl>(record.getDeclContext());
  return join_names(outer != nullptr ? name_of(*outer) : "unnamed", record.isUnion() ? "union" : "struct");
}

std::string name_of(const clang::ValueDecl& variable, std::string_view if_unnamed) {
  const std::string name = variable.getIdentifier() != nullptr ? plain_identifier(variable.getName()) : "";
  return name.empty() ? std::string(if_unnamed) : name;
}

std::string constant_name(const clang::ValueDecl& constant) {
  const std::string name = name_of(constant, "");
  const clang::DeclContext* scope = constant.getDeclContext()->getRedeclContext();
  if (name == "value" || llvm::isa<clang::VarTemplateSpecializationDecl>(constant)) return {};
  if (const auto* record = dyn_cast<clang::RecordDecl>(scope)) return join_names(name_of(*record), name);
  const auto* scoped = dyn_cast<clang::EnumDecl>(scope);
  return scoped != nullptr ? join_names(plain_identifier(scoped->getName()), name) : name;
}

NameParts name_parts_of(const clang::FunctionDecl& function) {
  NameParts parts{.scope = scope_words(function)};
  if (const auto* method = dyn_cast<clang::CXXMethodDecl>(&function))
    parts.arguments = name_parts_of(*method->getParent()).arguments;
  if (const clang::TemplateArgumentList* arguments = function.getTemplateSpecializationArgs())
    parts.arguments = join_names(parts.arguments, argument_words(arguments->asArray()));
  for (const clang::ParmVarDecl* parameter : function.parameters())
    parts.parameters = join_names(parts.parameters, type_word(parameter->getType()));
  return parts;
}

NameParts name_parts_of(const clang::RecordDecl& record) {
  const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(&record);
  return {scope_words(record),
          instance != nullptr ? argument_words(instance->getTemplateArgs().asArray()) : ""};
}

}  // namespace crosswarp::lower
