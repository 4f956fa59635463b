// What the host needs to know to stand in for a kernel, or for a lambda that a kernel calls.
#include <clang/Lex/Lexer.h>
#include <fmt/format.h>

#include "frontend/clang/device_code.hpp"

namespace crosswarp::frontend {
namespace {

/// Spells names so that they hold at one place in the text.
class Speller {
 public:
  Speller(clang::FileID within, const clang::ASTContext& context, Recorder& recorder)
      : within_(within), context_(context), recorder_(recorder) {}

  [[nodiscard]] std::optional<std::string> written(clang::SourceRange range) const {
    const std::optional<ExactText> text = exact_text(range, context_, recorder_, within_);
    return text ? std::optional<std::string>(text->text) : std::nullopt;
  }

  [[nodiscard]] std::string name(const clang::NamedDecl& declaration) const {
    return written(declaration.getLocation()).value_or(declaration.getNameAsString());
  }

  /// Has the parameter named, if it is not. Clang places such a one at the token after it.
  [[nodiscard]] std::string parameter(const clang::NamedDecl& declaration,
                                      const std::string& new_name) const {
    if (declaration.getIdentifier() != nullptr) return name(declaration);
    if (const Place place = recorder_.spelling(declaration.getLocation()))
      return place.file->device.unnamed_parameters.emplace(place.offset, new_name).first->second;
    return new_name;
  }

 private:
  clang::FileID within_;
  const clang::ASTContext& context_;
  Recorder& recorder_;
};

std::string template_arguments(const clang::FunctionDecl& kernel, const Speller& speller) {
  std::vector<std::string> arguments;
  if (const clang::ASTTemplateArgumentListInfo* given = kernel.getTemplateSpecializationArgsAsWritten()) {
    if (std::optional<std::string> text = speller.written({given->getLAngleLoc(), given->getRAngleLoc()});
        text && text->ends_with('>'))
      return *text;
    for (const clang::TemplateArgumentLoc& argument : given->arguments()) {
      llvm::raw_string_ostream text(arguments.emplace_back());
      argument.getArgument().print(kernel.getASTContext().getPrintingPolicy(), text, true);
    }
  } else if (const clang::TemplateParameterList* parameters = kernel.getDescribedTemplateParams()) {
    // Those that follow a pack, and those of `auto` parameters, can only be deduced.
    for (const clang::NamedDecl* parameter : *parameters) {
      if (parameter->isImplicit()) break;
      arguments.push_back(speller.parameter(*parameter, fmt::format("Unnamed{}", arguments.size() + 1)));
      if (!parameter->isParameterPack()) continue;
      arguments.back() += "...";
      break;
    }
  }
  return arguments.empty() ? "" : fmt::format("<{}>", fmt::join(arguments, ", "));
}

// What a parameter of the kernel's own name makes necessary, or something of that name in `std`.
std::string scope_of(const clang::FunctionDecl& kernel) {
  const auto hides = [&](const clang::ParmVarDecl* parameter) {
    return parameter->getDeclName() == kernel.getDeclName();
  };
  if (llvm::none_of(kernel.parameters(), hides) && !is_ambiguous_at_file_scope(kernel)) return "";
  std::string scope = "::";
  for (const clang::DeclContext* outer = kernel.getDeclContext(); outer != nullptr;
       outer = outer->getParent()) {
    const auto* space = llvm::dyn_cast<clang::NamespaceDecl>(outer);
    if (space != nullptr && !space->isAnonymousNamespace()) scope.insert(0, "::" + space->getNameAsString());
  }
  return scope;
}

// Those in scope in the function, outermost first.
std::vector<const clang::NamedDecl*> template_parameters(const clang::FunctionDecl& function) {
  std::vector<const clang::NamedDecl*> all;
  const auto prepend = [&](const clang::TemplateParameterList* list) {
    if (list != nullptr) all.insert(all.begin(), list->begin(), list->end());
  };
  for (const clang::DeclContext* scope = &function; scope != nullptr; scope = scope->getLexicalParent()) {
    prepend(llvm::cast<clang::Decl>(scope)->getDescribedTemplateParams());
    const auto* outer = llvm::dyn_cast<clang::FunctionDecl>(scope);
    for (unsigned i = outer != nullptr ? outer->getNumTemplateParameterLists() : 0; i > 0; --i)
      prepend(outer->getTemplateParameterList(i - 1));
  }
  return all;
}

std::vector<std::string> context_of(const clang::FunctionDecl& function, const Speller& speller) {
  std::vector<std::string> types;
  for (const clang::NamedDecl* parameter : template_parameters(function)) {
    if (llvm::isa<clang::TemplateTemplateParmDecl>(parameter)) continue;
    std::string name = speller.parameter(*parameter, fmt::format("Unnamed{}", types.size() + 1));
    if (llvm::isa<clang::NonTypeTemplateParmDecl>(parameter))
      name = fmt::format("cw::Value<decltype({0}), {0}>", name);
    types.push_back(parameter->isParameterPack() ? name + "..." : name);
  }
  return types;
}

std::optional<ExtendedLambda::Capture> read_capture(const clang::LambdaCapture& capture,
                                                    const Speller& speller, const ExactText& lambda,
                                                    Recorder& recorder) {
  if (capture.capturesThis())
    return ExtendedLambda::Capture{capture.getCaptureKind() == clang::LCK_StarThis ? "*this" : "this"};
  if (capture.getCaptureKind() != clang::LCK_ByCopy) return std::nullopt;
  const clang::ValueDecl& captured = *capture.getCapturedVar();
  ExtendedLambda::Capture result{speller.name(captured)};
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&captured);
  if (variable == nullptr || !variable->isInitCapture() || capture.isImplicit() ||
      variable->getLocation() != capture.getLocation())
    return result;
  const std::optional<ExactText> value =
      exact_text(variable->getInit()->getSourceRange(), variable->getASTContext(), recorder);
  if (!value || value->file != lambda.file || !lambda.span.contains(value->span.begin)) return std::nullopt;
  result.expression = value->span;
  return result;
}

// The members of the closure. Nothing if the host cannot pass one on.
std::optional<std::vector<ExtendedLambda::Capture>> read_captures(const clang::LambdaExpr& lambda,
                                                                  const clang::FunctionDecl& function,
                                                                  const Speller& speller,
                                                                  const ExactText& text, Recorder& recorder) {
  const clang::FunctionDecl* pattern = function.getTemplateInstantiationPattern();
  std::vector<ExtendedLambda::Capture> captures;
  for (const clang::LambdaCapture& capture : lambda.captures()) {
    std::optional<ExtendedLambda::Capture> read = read_capture(capture, speller, text, recorder);
    if (!read) return std::nullopt;
    // Each element of a pack is a capture of its own.
    const auto is_its_pack = [&](const clang::ParmVarDecl* one) {
      return one->isParameterPack() && one->getName() == read->name;
    };
    if (llvm::any_of((pattern != nullptr ? *pattern : function).parameters(), is_its_pack))
      read->name += "...";
    if (!llvm::is_contained(captures, *read)) captures.push_back(std::move(*read));
  }
  return captures;
}

bool record_macro_lambda(ExtendedLambda found, const clang::LambdaExpr& lambda, const ExactText& text,
                         Recorder& recorder) {
  const clang::SourceManager& sources = recorder.sources();
  const Place use = recorder.spelling(sources.getFileLoc(lambda.getBeginLoc()));
  const auto has_expression = [](const ExtendedLambda::Capture& capture) {
    return capture.expression.has_value();
  };
  if (!use || found.is_on_host || llvm::any_of(found.captures, has_expression)) return false;
  const llvm::StringRef macro = clang::Lexer::getImmediateMacroName(
      sources.getComposedLoc(text.within, 0), sources, lambda.getCallOperator()->getLangOpts());
  found.stand_in =
      text.file->device.macro_lambdas.emplace(text.span, fmt::format("CW_LAMBDA_OF_{}", macro.str()))
          .first->second;
  found.text = {use.offset, use.offset};
  found.introducer_end = 0;
  use.file->device.lambdas.insert(std::move(found));
  return true;
}

// Where its parameters, or else its body, start.
clang::SourceLocation after_introducer(const clang::LambdaExpr& lambda) {
  const auto type =
      lambda.getCallOperator()->getTypeSourceInfo()->getTypeLoc().getAsAdjusted<clang::FunctionTypeLoc>();
  return lambda.hasExplicitParameters() && type ? type.getLParenLoc() : lambda.getBody()->getBeginLoc();
}

}  // namespace

bool record_kernel_body(const clang::FunctionDecl& kernel, Recorder& recorder) {
  const clang::ASTContext& context = kernel.getASTContext();
  const std::optional<ExactText> text =
      kernel.getBody() != nullptr ? exact_text(kernel.getBody()->getSourceRange(), context, recorder)
                                  : std::nullopt;
  if (!text) {
    const Place place = recorder.expansion(kernel.getLocation());
    if (place) place.file->device.hidden_kernels.emplace(place.offset, kernel.getNameAsString());
    return false;
  }
  const Speller speller(text->within, context, recorder);
  KernelBody body{text->span, scope_of(kernel) + speller.name(kernel) + template_arguments(kernel, speller)};
  for (const clang::ParmVarDecl* parameter : kernel.parameters()) {
    body.parameters.push_back(
        {speller.parameter(*parameter, fmt::format("unnamed{}", body.parameters.size() + 1)),
         parameter->isParameterPack(), parameter->getType().getNonPackExpansionType()->isReferenceType()});
  }
  text->file->device.kernels.insert(std::move(body));
  return true;
}

bool record_lambda(const clang::LambdaExpr& lambda, const clang::FunctionDecl& function, Recorder& recorder) {
  const clang::ASTContext& context = function.getASTContext();
  const std::optional<ExactText> text = exact_text(lambda.getSourceRange(), context, recorder);
  if (!text) return false;
  // What a macro's lambda captures differs from use to use, so it is spelled at each.
  const clang::SourceManager& sources = recorder.sources();
  const Speller speller(
      text->in_macro_body ? sources.getFileID(sources.getExpansionLoc(lambda.getBeginLoc())) : text->within,
      context, recorder);
  std::optional<std::vector<ExtendedLambda::Capture>> captures =
      read_captures(lambda, function, speller, *text, recorder);
  if (!captures) return false;
  const Place rest = recorder.spelling(after_introducer(lambda));
  ExtendedLambda found{.text = text->span,
                       .introducer_end = rest.offset,
                       .captures = std::move(*captures),
                       .is_template = function.isDependentContext(),
                       .is_on_host = is_marked<clang::CUDAHostAttr>(*lambda.getCallOperator()),
                       .in_macro_argument = lambda.getEndLoc().isMacroID()};
  if (found.is_template) found.context = context_of(function, speller);
  if (text->in_macro_body) return record_macro_lambda(std::move(found), lambda, *text, recorder);
  if (found.is_on_host &&
      (lambda.isGenericLambda() || rest.file != text->file || !text->span.contains(rest.offset)))
    return false;
  text->file->device.lambdas.insert(std::move(found));
  return true;
}

}  // namespace crosswarp::frontend
