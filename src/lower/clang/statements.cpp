// Blocks, declarations and returns.
#include <clang/AST/Attr.h>
#include <fmt/format.h>
#include <llvm/Support/SaveAndRestore.h>

#include "frontend/clang/ast.hpp"
#include "ir/walk.hpp"
#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

bool ends_in_jump(const ir::Block& block) {
  if (block.empty()) return false;
  const ir::Stmt& last = block.back();
  return last.as<ir::Return>() != nullptr || last.as<ir::Break>() != nullptr ||
         last.as<ir::Continue>() != nullptr || last.as<ir::Goto>() != nullptr;
}

std::string local_name(const clang::VarDecl& declaration) {
  std::string name = name_of(declaration, "parts");
  // Clang numbers the hidden variables of a range-based loop.
  if (declaration.isImplicit()) name = llvm::StringRef(name).rtrim("0123456789").str();
  return name;
}

bool is_plain_arithmetic(const clang::Expr& source) {
  return !any_node(&source, [](const clang::Stmt& node) {
    return !llvm::isa<clang::IntegerLiteral, clang::DeclRefExpr, clang::ParenExpr, clang::BinaryOperator,
                      clang::ImplicitCastExpr, clang::ConstantExpr, clang::SubstNonTypeTemplateParmExpr>(
               node) ||
           !llvm::cast<clang::Expr>(node).getType()->isIntegralOrEnumerationType();
  });
}

bool is_named_constant(const ir::Expr& value) {
  const auto needs_running = [](const ir::Expr& node) {
    return node.is_place() || node.op >= ir::Op::sequence;
  };
  return !ir::any_expression(value, needs_running) &&
         ir::any_expression(value, [](const ir::Expr& node) { return !node.text.empty(); });
}

}  // namespace

void Body::look_at(const clang::Stmt& source) {
  if (function_.is_library) return;
  if (ir::Location location = unit_.text.locate(source.getBeginLoc()); location.file)
    user_ = std::move(location);
}

void Body::emit(ir::Stmt statement) { block_->push_back(std::move(statement)); }

void Body::emit(ir::Expr expression) {
  expression = without_value(std::move(expression));
  if (expression.op == ir::Op::sequence) {
    for (ir::Expr& step : expression.operands) emit(std::move(step));
  } else if (expression.op == ir::Op::select && ir::has_effects(expression)) {
    ir::If branch{std::move(expression.operands[0])};
    branch.then_body = nested(scope_end_, [&] { emit(std::move(expression.operands[1])); });
    branch.else_body = nested(scope_end_, [&] { emit(std::move(expression.operands[2])); });
    if (branch.then_body.empty()) {
      branch.condition = make::unary(ir::Op::logical_not, std::move(branch.condition));
      std::swap(branch.then_body, branch.else_body);
    }
    emit({std::move(branch)});
  } else if (ir::has_effects(expression)) {
    emit(make::evaluate(std::move(expression)));
  }
}

void Body::leave_to(size_t cleanups, const clang::VarDecl* spared) {
  if (ends_in_jump(*block_)) return;
  for (size_t i = cleanups_.size(); i > cleanups; --i) {
    if (spared == nullptr || cleanups_[i - 1].variable != spared) emit(ir::Expr(cleanups_[i - 1].call));
  }
}

ir::Block Body::nested(clang::SourceLocation end, llvm::function_ref<void()> fill) {
  ir::Block block;
  const llvm::SaveAndRestore outer_block(block_, &block);
  const llvm::SaveAndRestore outer_end(scope_end_, end);
  const llvm::SaveAndRestore outer_guards(guards_, 0U);
  const size_t outer_cleanups = cleanups_.size();
  fill();
  leave_to(outer_cleanups);
  cleanups_.resize(outer_cleanups);
  return block;
}

ir::Block Body::block_of(const clang::Stmt* source) {
  if (source == nullptr) return {};
  const auto* compound = llvm::dyn_cast<clang::CompoundStmt>(source);
  return nested(source->getEndLoc(), [&] {
    if (compound == nullptr) return statement(source);
    statements({compound->body_begin(), compound->body_end()});
  });
}

void Body::statements(llvm::ArrayRef<const clang::Stmt*> sources) {
  for (const clang::Stmt* source : sources) statement(source);
}

void Body::statement(const clang::Stmt* source) {
  if (source == nullptr) return;
  look_at(*source);
  const clang::SourceLocation start = context_.getSourceManager().getExpansionLoc(source->getBeginLoc());
  const bool takes_comments = !function_.is_library && commented_.insert(start).second;
  const size_t first = block_->size();
  lower_statement(*source);
  if (block_->size() == first) return;

  const ir::Location location = unit_.text.locate(start);
  for (ir::Stmt& made : llvm::MutableArrayRef(*block_).drop_front(first)) {
    if (!made.location.file) made.location = location;
  }
  if (!takes_comments) return;
  ir::Stmt& head = (*block_)[first];
  if (auto* scope = head.as<ir::Scope>(); scope != nullptr && source->getBeginLoc().isMacroID())
    scope->macro = unit_.text.token_at(start);
  const std::string comment = unit_.text.comment_before(start);
  if (!comment.empty()) head.comment = head.comment.empty() ? comment : comment + "\n" + head.comment;
  head.follows_blank_line = first > 0 && unit_.text.follows_blank_line(start);
  if (llvm::isa<clang::Expr, clang::DeclStmt, clang::ReturnStmt, clang::BreakStmt, clang::ContinueStmt>(
          source))
    block_->back().trailing_comment = unit_.text.comment_after(source->getEndLoc());
}

void Body::lower_statement(const clang::Stmt& source) {
  using clang::Stmt;
  if (const auto* expression = llvm::dyn_cast<clang::Expr>(&source)) return expression_statement(*expression);
  if (const auto* label = llvm::dyn_cast<clang::SwitchCase>(&source)) {
    emit({ir::Label{label_name(label, "entry")}});
    return statement(label->getSubStmt());
  }
  switch (source.getStmtClass()) {
    case Stmt::NullStmtClass:
      return;
    case Stmt::CompoundStmtClass:
      return emit({ir::Scope{block_of(&source)}});
    case Stmt::DeclStmtClass:
      for (const clang::Decl* declaration : llvm::cast<clang::DeclStmt>(source).decls()) {
        if (const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration)) declare(*variable);
      }
      return;
    case Stmt::IfStmtClass:
      return if_statement(llvm::cast<clang::IfStmt>(source));
    case Stmt::ForStmtClass:
    case Stmt::WhileStmtClass:
    case Stmt::DoStmtClass:
    case Stmt::CXXForRangeStmtClass:
      return loop_statement(source, std::nullopt);
    case Stmt::AttributedStmtClass:
      return attributed_statement(llvm::cast<clang::AttributedStmt>(source));
    case Stmt::SwitchStmtClass:
      return switch_statement(llvm::cast<clang::SwitchStmt>(source));
    case Stmt::BreakStmtClass:
      leave_to(break_cleanups_);
      return emit({ir::Break{}});
    case Stmt::ContinueStmtClass:
      leave_to(continue_cleanups_);
      return emit({ir::Continue{}});
    case Stmt::ReturnStmtClass:
      return return_statement(llvm::cast<clang::ReturnStmt>(source));
    case Stmt::GotoStmtClass:
      return goto_statement(llvm::cast<clang::GotoStmt>(source));
    case Stmt::LabelStmtClass: {
      const auto& label = llvm::cast<clang::LabelStmt>(source);
      emit({ir::Label{label_name(label.getDecl(), label.getName())}});
      return statement(label.getSubStmt());
    }
    case Stmt::GCCAsmStmtClass:
      if (llvm::cast<clang::GCCAsmStmt>(source).getAsmString()->getString().trim().empty())
        return emit(make::intrinsic(ir::Intrinsic::fence_block, {}));
      throw Refusal{"this inline PTX was not translated", "write it in CUDA C++", Code::unsupported_ptx};
    case Stmt::CXXTryStmtClass:
      throw cannot("use exceptions", "return an error code instead");
    default:
      throw cannot(fmt::format("have this kind of statement ({})", source.getStmtClassName()));
  }
}

void Body::expression_statement(const clang::Expr& source) {
  emit(full([&] { return make::convert(effect(source), {}); }));
}

std::vector<ir::Bound> Body::bounds_of(const clang::VarDecl& declaration, Unit& unit) {
  if (declaration.getTypeSourceInfo() == nullptr) return {};
  ir::Function unused;
  Body body(unit, unused, {});
  std::vector<ir::Bound> bounds;
  bool has_name = false;
  for (auto array = declaration.getTypeSourceInfo()
                        ->getTypeLoc()
                        .getUnqualifiedLoc()
                        .getAs<clang::ConstantArrayTypeLoc>();
       array; array = array.getElementLoc().getUnqualifiedLoc().getAs<clang::ConstantArrayTypeLoc>()) {
    const std::uint64_t count = array.getTypePtr()->getZExtSize();
    const clang::Expr* size = array.getSizeExpr();
    const std::optional<ir::Expr> written =
        size != nullptr && is_plain_arithmetic(*size)
            ? std::optional(body.value(*size->IgnoreUnlessSpelledInSource()))
            : std::nullopt;
    const bool is_named = written && is_named_constant(*written);
    bounds.push_back({count, is_named ? *written : make::integer(ir::i64(), count)});
    has_name |= is_named;
  }
  return has_name ? bounds : std::vector<ir::Bound>();
}

void Body::declare_static(const clang::VarDecl& declaration) {
  // A constant is looked at only if device code needs it in memory.
  if (!declaration.hasAttr<clang::CUDASharedAttr>() && (!function_.is_host || Unit::is_constant(declaration)))
    return;
  ir::Variable& variable = unit_.global(declaration, user_);
  if (const auto fault = unit_.program.faults.find(&variable); fault != unit_.program.faults.end())
    throw Refusal{fault->second.message, fault->second.help, fault->second.code};
  if (variable.storage == ir::Storage::shared) emit(make::declare(variable));
}

void Body::declare(const clang::VarDecl& declaration) {
  if (declaration.isInvalidDecl())
    throw Refusal{"this declaration has errors", "correct them", Code::source_error};
  if (!declaration.hasLocalStorage()) return declare_static(declaration);
  const clang::QualType type = declaration.getType();
  if (function_.is_host && frontend::is_library_object(declaration))
    throw Refusal{fmt::format("it uses '{}'", type.getAsString())};
  const clang::Expr* initializer = declaration.getInit();
  if (initializer != nullptr && leaves_uninitialized(essence(*initializer))) initializer = nullptr;

  // An object that every return of its scope returns is made where the result goes.
  ir::Variable* variable = nullptr;
  if (!result_ || !declaration.isNRVOVariable()) {
    variable = &unit_.program.module.add_local(local_name(declaration), unit_.types.of(type));
    if (!function_.is_library) variable->bounds = bounds_of(declaration, unit_);
    if (variable->type.size() == 0) variable->type = ir::Type::array_of(variable->type.element(), 1);
    if (declaration.getMaxAlignment() / 8 > variable->type.alignment())
      variable->alignment = declaration.getMaxAlignment() / 8;
  }
  const ir::Expr object = variable != nullptr ? make::use(*variable) : *result_;
  places_[&declaration] =
      type->isReferenceType() && object.type.is_pointer() ? make::dereference(object) : object;

  if (variable != nullptr && declaration.isConstexpr() && type->isArithmeticType() &&
      declaration.evaluateValue() != nullptr) {
    emit(make::declare(
        *variable, folded(*initializer).value_or(unit_.constant(*declaration.evaluateValue(), type, user_))));
  } else if (variable != nullptr && initializer != nullptr && has_initial_value(*initializer)) {
    // Temporaries end after the variable has its value.
    const llvm::SaveAndRestore outer(temporary_cleanups_, {});
    ir::Expr initial = initial_value(*initializer, variable->type);
    emit(make::declare(*variable, std::move(initial)));
    for (ir::Expr& cleanup : llvm::reverse(temporary_cleanups_)) emit(std::move(cleanup));
  } else {
    if (variable != nullptr) emit(make::declare(*variable));
    if (initializer != nullptr) emit(full([&] { return initialize(object, *initializer); }));
  }
  if (std::optional<ir::Expr> cleanup = destroy(object, type))
    cleanups_.push_back({std::move(*cleanup), &declaration, scope_end_});
  if (const auto* parts = llvm::dyn_cast<clang::DecompositionDecl>(&declaration)) {
    for (const clang::BindingDecl* binding : parts->bindings()) {
      if (binding->getHoldingVar() != nullptr) declare(*binding->getHoldingVar());
    }
  }
}

void Body::return_statement(const clang::ReturnStmt& source) {
  const clang::Expr* given = source.getRetValue();
  const clang::VarDecl* in_place = source.getNRVOCandidate();
  if (!result_ || (in_place != nullptr && !in_place->isNRVOVariable())) in_place = nullptr;
  std::optional<ir::Expr> result = constructed_;
  if (given != nullptr && result_) {
    if (in_place == nullptr) emit(full([&] { return initialize(*result_, *given); }));
  } else if (given != nullptr && function_.result.is_void()) {
    expression_statement(*given);
  } else if (given != nullptr) {
    result = make::convert(full([&] { return argument(*given); }), function_.result);
    if (!cleanups_.empty() && result->op != ir::Op::literal) {
      ir::Variable& kept = unit_.program.module.add_local("result", function_.result);
      emit(make::declare(kept, std::move(result)));
      result = make::use(kept);
    }
  } else if (!result && !function_.result.is_void()) {
    result = make::zero(function_.result);
  }
  leave_to(0, in_place);
  emit({ir::Return{std::move(result)}});
}

}  // namespace crosswarp::lower
