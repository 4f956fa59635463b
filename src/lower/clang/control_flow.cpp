// Branches, loops, switches and jumps.
#include <clang/AST/Attr.h>
#include <fmt/format.h>
#include <llvm/Support/SaveAndRestore.h>

#include "ir/walk.hpp"
#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

constexpr std::uint64_t longest_case_range = 1024;

bool has_label(const clang::Stmt* source) {
  return any_node(
      source, [](const clang::Stmt& node) { return llvm::isa<clang::LabelStmt, clang::SwitchCase>(node); });
}

bool has_loop_jump(const clang::Stmt* source) {
  return any_node(
      source, [](const clang::Stmt& node) { return llvm::isa<clang::BreakStmt, clang::ContinueStmt>(node); });
}

// Braces are kept only where they end the life of a name.
void append_scoped(ir::Block& to, ir::Block body) {
  const bool declares =
      std::ranges::any_of(body, [](const ir::Stmt& one) { return one.as<ir::Declare>() != nullptr; });
  if (declares) return to.push_back({ir::Scope{std::move(body)}});
  std::ranges::move(body, std::back_inserter(to));
}

llvm::ArrayRef<const clang::Stmt*> top_statements(const clang::Stmt* const& body) {
  const auto* compound = dyn_cast<clang::CompoundStmt>(body);
  if (compound == nullptr) return body;
  return {compound->body_begin(), compound->body_end()};
}

// Whether every label of the switch stands directly in its body, and nothing but declarations before the
// first.
bool has_plain_cases(const clang::SwitchStmt& source) {
  std::ptrdiff_t unseen = 0;
  for (const clang::SwitchCase* label = source.getSwitchCaseList(); label != nullptr;
       label = label->getNextSwitchCase())
    ++unseen;
  const std::ptrdiff_t all = unseen;
  const clang::Stmt* body = source.getBody();
  for (const clang::Stmt* statement : top_statements(body)) {
    if (unseen == all && !llvm::isa<clang::SwitchCase>(statement) && has_label(statement)) return false;
    for (; llvm::isa<clang::SwitchCase>(statement);
         statement = llvm::cast<clang::SwitchCase>(statement)->getSubStmt())
      --unseen;
  }
  return unseen == 0;
}

// Moves the declarations that later cases use out of the switch.
void hoist_shared_declarations(ir::Switch& choice, ir::Block& outside) {
  for (auto one = choice.cases.begin(); one != choice.cases.end(); ++one) {
    std::erase_if(one->body, [&](const ir::Stmt& statement) {
      const auto* declaration = statement.as<ir::Declare>();
      const bool is_shared = declaration != nullptr &&
                             std::any_of(one + 1, choice.cases.end(), [&](const ir::Switch::Case& later) {
                               return ir::any_expression(later.body, [&](const ir::Expr& node) {
                                 return node.variable == declaration->variable;
                               });
                             });
      if (is_shared) outside.push_back(statement);
      return is_shared;
    });
  }
}

std::optional<unsigned> unroll_count(const clang::LoopHintAttr& hint, const clang::ASTContext& context) {
  if (hint.getOption() == clang::LoopHintAttr::UnrollCount)
    return hint.getValue()->EvaluateKnownConstInt(context).getZExtValue();
  if (hint.getOption() != clang::LoopHintAttr::Unroll) return std::nullopt;
  return hint.getState() == clang::LoopHintAttr::Disable ? 1 : ir::Loop::unroll_fully;
}

}  // namespace

ir::Expr Body::condition(const clang::Expr& source) {
  return full([&] { return make::convert(value(source), ir::Type::boolean()); });
}

std::optional<bool> Body::known_condition(const clang::Expr& source) {
  clang::Expr::EvalResult result;
  if (source.containsErrors() || !source.EvaluateAsInt(result, context_) || !folded(source))
    return std::nullopt;
  return result.Val.getInt().getBoolValue();
}

void Body::if_statement(const clang::IfStmt& source) {
  const auto branch = [&] {
    std::optional<bool> known = source.isConsteval() ? std::optional(source.isNegatedConsteval())
                                                     : known_condition(*source.getCond());
    if (source.isConstexpr()) known = source.getCond()->EvaluateKnownConstInt(context_).getBoolValue();
    if (known && (source.isConstexpr() || !has_label(*known ? source.getElse() : source.getThen())))
      return append_scoped(*block_, block_of(*known ? source.getThen() : source.getElse()));
    ir::If lowered{condition(*source.getCond())};
    lowered.then_body = block_of(source.getThen());
    lowered.else_body = block_of(source.getElse());
    emit({std::move(lowered)});
  };
  if (source.getInit() == nullptr && source.getConditionVariable() == nullptr) return branch();
  append_scoped(*block_, nested(source.getEndLoc(), [&] {
    statements({source.getInit(), source.getConditionVariableDeclStmt()});
    branch();
  }));
}

void Body::attributed_statement(const clang::AttributedStmt& source) {
  for (const clang::Attr* attribute : source.getAttrs()) {
    const auto* hint = dyn_cast<clang::LoopHintAttr>(attribute);
    if (const std::optional<unsigned> count = hint != nullptr ? unroll_count(*hint, context_) : std::nullopt)
      return loop_statement(*source.getSubStmt(), count);
  }
  lower_statement(*source.getSubStmt());
}

void Body::fill_loop(ir::Loop& loop, const clang::DeclStmt* variable, const clang::Expr* test,
                     const clang::Expr* step, const clang::Stmt& body, const clang::DeclStmt* element) {
  if (test != nullptr && variable == nullptr) loop.condition = guarded([&] { return condition(*test); });
  const llvm::SaveAndRestore outer_break(break_cleanups_, cleanups_.size());
  const llvm::SaveAndRestore outer_continue(continue_cleanups_, cleanups_.size());
  loop.body = nested(body.getEndLoc(), [&] {
    if (variable != nullptr) {
      lower_statement(*variable);
      ir::If exit{make::unary(ir::Op::logical_not, condition(*test))};
      exit.then_body =
          nested(scope_end_, [&] { lower_statement(clang::BreakStmt(clang::SourceLocation())); });
      emit({std::move(exit)});
    }
    if (element != nullptr) lower_statement(*element);
    const clang::Stmt* whole = &body;
    statements(top_statements(whole));
  });
  if (step != nullptr)
    loop.step = guarded([&] { return without_value(full([&] { return effect(*step); })); });
}

void Body::loop_statement(const clang::Stmt& source, std::optional<unsigned> unroll) {
  ir::Loop loop{.unroll = unroll};
  if (const auto* repeated = dyn_cast<clang::DoStmt>(&source)) {
    if (known_condition(*repeated->getCond()) == false && !has_loop_jump(repeated->getBody()))
      return append_scoped(*block_, block_of(repeated->getBody()));
    loop.form = ir::Loop::Form::do_loop;
    fill_loop(loop, nullptr, repeated->getCond(), nullptr, *repeated->getBody());
    return emit({std::move(loop)});
  }
  if (const auto* tested = dyn_cast<clang::WhileStmt>(&source)) {
    loop.form = ir::Loop::Form::while_loop;
    fill_loop(loop, tested->getConditionVariableDeclStmt(), tested->getCond(), nullptr, *tested->getBody());
    return emit({std::move(loop)});
  }
  ir::Block scope = nested(source.getEndLoc(), [&] {
    if (const auto* counted = dyn_cast<clang::ForStmt>(&source)) {
      statement(counted->getInit());
      fill_loop(loop, counted->getConditionVariableDeclStmt(), counted->getCond(), counted->getInc(),
                *counted->getBody());
    } else {
      const auto& ranged = llvm::cast<clang::CXXForRangeStmt>(source);
      statement(ranged.getInit());
      for (const clang::Stmt* part : {ranged.getRangeStmt(), ranged.getBeginStmt(), ranged.getEndStmt()})
        lower_statement(*part);
      fill_loop(loop, nullptr, ranged.getCond(), ranged.getInc(), *ranged.getBody(), ranged.getLoopVarStmt());
    }
    emit({std::move(loop)});
  });
  const bool is_plain_setup = scope.back().as<ir::Loop>() != nullptr &&
                              std::all_of(scope.begin(), scope.end() - 1, [](const ir::Stmt& one) {
                                return one.as<ir::Declare>() != nullptr || one.as<ir::Evaluate>() != nullptr;
                              });
  if (!is_plain_setup) return append_scoped(*block_, std::move(scope));
  std::move(scope.begin(), scope.end() - 1, std::back_inserter(scope.back().as<ir::Loop>()->setup));
  emit(std::move(scope.back()));
}

void Body::add_case_values(ir::Switch::Case& one, const clang::SwitchCase& label, const ir::Type& type) {
  const auto* valued = dyn_cast<clang::CaseStmt>(&label);
  one.is_default |= valued == nullptr;
  if (valued == nullptr) return;
  const auto number = [&](const clang::Expr& bound) {
    return bound.EvaluateKnownConstInt(context_).extOrTrunc(64).getZExtValue();
  };
  const std::uint64_t first = number(*valued->getLHS());
  const std::uint64_t others = valued->getRHS() != nullptr ? number(*valued->getRHS()) - first : 0;
  if (others >= longest_case_range)
    throw Refusal{"this range of cases is too long", "test the range with 'if'"};
  for (std::uint64_t i = 0; i <= others; ++i) one.values.push_back(make::integer(type, first + i));
  const ir::Expr written = value(*valued->getLHS()->IgnoreImpCasts());
  if (others == 0 && written.op == ir::Op::literal) {
    one.values.back().text = written.text;
    one.values.back().is_hexadecimal = written.is_hexadecimal;
  }
}

void Body::add_cases(ir::Switch& choice, const clang::SwitchStmt& source) {
  const clang::Stmt* body = source.getBody();
  llvm::ArrayRef<const clang::Stmt*> rest = top_statements(body);
  for (; !rest.empty() && !llvm::isa<clang::SwitchCase>(rest.front()); rest = rest.drop_front()) {
    if (llvm::isa<clang::DeclStmt>(rest.front())) statement(rest.front());
  }
  while (!rest.empty()) {
    ir::Switch::Case one;
    const clang::Stmt* first = rest.front();
    for (; llvm::isa<clang::SwitchCase>(first); first = llvm::cast<clang::SwitchCase>(first)->getSubStmt())
      add_case_values(one, *llvm::cast<clang::SwitchCase>(first), choice.selector.type);
    const auto others = rest.drop_front().take_until(llvm::IsaPred<clang::SwitchCase>);
    one.body = nested(body->getEndLoc(), [&] {
      statement(first);
      statements(others);
    });
    choice.cases.push_back(std::move(one));
    rest = rest.drop_front(1 + others.size());
  }
  hoist_shared_declarations(choice, *block_);
}

// Labels inside other statements, as in Duff's device: each case jumps into the body.
void Body::add_jumping_cases(ir::Switch& choice, const clang::SwitchStmt& source) {
  ir::Switch::Case last{.is_default = true, .body = {{ir::Break{}}}};
  for (const clang::SwitchCase* label = source.getSwitchCaseList(); label != nullptr;
       label = label->getNextSwitchCase()) {
    ir::Switch::Case one{.body = {{ir::Goto{label_name(label, "entry")}}}};
    add_case_values(one, *label, choice.selector.type);
    (one.is_default ? last : *choice.cases.emplace(choice.cases.begin())) = std::move(one);
  }
  std::ranges::move(block_of(source.getBody()), std::back_inserter(last.body));
  choice.cases.push_back(std::move(last));
}

void Body::switch_statement(const clang::SwitchStmt& source) {
  append_scoped(*block_, nested(source.getEndLoc(), [&] {
    statements({source.getInit(), source.getConditionVariableDeclStmt()});
    ir::Switch choice{full([&] { return value(*source.getCond()); })};
    if (choice.selector.type.bits() < 32)
      choice.selector = make::convert(std::move(choice.selector), ir::i32());
    const llvm::SaveAndRestore outer_break(break_cleanups_, cleanups_.size());
    if (has_plain_cases(source)) {
      add_cases(choice, source);
    } else {
      add_jumping_cases(choice, source);
    }
    emit({std::move(choice)});
  }));
}

std::string Body::label_name(const void* label, std::string wanted) {
  if (const auto known = labels_.find(label); known != labels_.end()) return known->second;
  if (llvm::is_contained(llvm::make_second_range(labels_), wanted))
    wanted += fmt::format("_{}", labels_.size() + 1);
  return labels_[label] = std::move(wanted);
}

void Body::goto_statement(const clang::GotoStmt& source) {
  const clang::SourceManager& sources = context_.getSourceManager();
  const clang::SourceLocation target = source.getLabel()->getLocation();
  const auto ends_here = std::ranges::find_if(cleanups_, [&](const Cleanup& cleanup) {
    return cleanup.variable != nullptr &&
           (sources.isBeforeInTranslationUnit(target, cleanup.variable->getLocation()) ||
            sources.isBeforeInTranslationUnit(cleanup.scope_end, target));
  });
  leave_to(ends_here - cleanups_.begin());
  emit({ir::Goto{label_name(source.getLabel(), source.getLabel()->getNameAsString())}});
}

}  // namespace crosswarp::lower
