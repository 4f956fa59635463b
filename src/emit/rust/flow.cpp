#include "emit/rust/flow.hpp"

#include <algorithm>

#include "ir/walk.hpp"

namespace crosswarp::emit::rust {
namespace {

/// Whether the block has such a jump outside the statements that would take it for their own.
template <typename Jump, typename... Owners>
bool has_jump(const ir::Block& block) {
  return std::ranges::any_of(block, [](const ir::Stmt& statement) {
    bool found = statement.as<Jump>() != nullptr;
    if (((statement.as<Owners>() == nullptr) && ...))
      for_each_block(statement,
                     [&](const ir::Block& inner) { found = found || has_jump<Jump, Owners...>(inner); });
    return found;
  });
}

}  // namespace

bool has_break(const ir::Block& block) { return has_jump<ir::Break, ir::Loop, ir::Switch>(block); }
bool has_continue(const ir::Block& block) { return has_jump<ir::Continue, ir::Loop>(block); }
bool has_return(const ir::Block& block) { return has_jump<ir::Return>(block); }

bool is_endless(const ir::Loop& loop) {
  return !loop.condition || (loop.condition->op == ir::Op::literal && loop.condition->bits != 0);
}

bool diverges(const ir::Stmt& statement) {
  if (const auto* scope = statement.as<ir::Scope>()) return diverges(scope->body);
  if (const auto* branch = statement.as<ir::If>())
    return diverges(branch->else_body) && diverges(branch->then_body);
  if (const auto* loop = statement.as<ir::Loop>()) {
    const bool is_never_tested =
        loop->form == ir::Loop::Form::do_loop && !has_continue(loop->body) && diverges(loop->body);
    return (is_endless(*loop) || is_never_tested) && !has_break(loop->body);
  }
  if (const auto* choice = statement.as<ir::Switch>()) {
    return std::ranges::any_of(choice->cases, &ir::Switch::Case::is_default) &&
           std::ranges::none_of(choice->cases, has_break, &ir::Switch::Case::body) &&
           diverges(choice->cases.back().body);
  }
  return statement.as<ir::Return>() != nullptr || statement.as<ir::Break>() != nullptr ||
         statement.as<ir::Continue>() != nullptr;
}

bool diverges(const ir::Block& block) {
  return std::ranges::any_of(block, [](const ir::Stmt& statement) { return diverges(statement); });
}

}  // namespace crosswarp::emit::rust
