#include <algorithm>

#include "emit/rust/flow.hpp"
#include "emit/rust/prepare.hpp"
#include "ir/make.hpp"
#include "ir/walk.hpp"

namespace crosswarp::emit::rust {
namespace {

bool declares_any(const ir::Block& block) {
  return std::ranges::any_of(
      block, [](const ir::Stmt& statement) { return statement.as<ir::Declare>() != nullptr; });
}

/// A macro's `do { ... } while (0)`.
bool runs_once(const ir::Loop& loop) {
  return loop.form == ir::Loop::Form::do_loop && loop.condition && loop.condition->op == ir::Op::literal &&
         loop.condition->bits == 0 && !has_break(loop.body) && !has_continue(loop.body);
}

/// Whether the statement ends its block, but for a jump that names no variable.
bool is_last(const ir::Block& block, size_t index) {
  return index + 1 == block.size() || (index + 2 == block.size() && block.back().as<ir::Break>() != nullptr);
}

void tidy_block(ir::Block& block) {
  ir::Block result;
  for (size_t i = 0; i < block.size(); ++i) {
    ir::Stmt& statement = block[i];
    for_each_block(statement, tidy_block);
    if (auto* loop = statement.as<ir::Loop>(); loop != nullptr && runs_once(*loop))
      statement.node = ir::Scope{ir::Block(std::move(loop->body))};
    const bool is_end = diverges(statement);
    auto* scope = statement.as<ir::Scope>();
    if (scope == nullptr || (declares_any(scope->body) && (i > 0 || !is_last(block, i)))) {
      result.push_back(std::move(statement));
    } else if (!scope->body.empty()) {
      ir::Stmt& first = scope->body.front();
      if (!statement.comment.empty()) first.comment.insert(0, statement.comment + '\n');
      if (scope->body.back().trailing_comment.empty())
        scope->body.back().trailing_comment = statement.trailing_comment;
      first.follows_blank_line = statement.follows_blank_line;
      std::ranges::move(scope->body, std::back_inserter(result));
    }
    if (is_end) break;
  }
  block = std::move(result);
}

}  // namespace

void tidy_flow(ir::Module& module) {
  for (ir::Function& function : module.functions) {
    tidy_block(function.body);
    // C++ leaves the result open, and `main` returns 0.
    if (!function.is_external && !function.result.is_void() && !diverges(function.body))
      function.body.push_back({ir::Return{ir::make::zero(function.result)}});
  }
}

}  // namespace crosswarp::emit::rust
