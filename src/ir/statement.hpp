#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ir/expression.hpp"

namespace crosswarp::ir {

/// A place in the user's source.
struct Location {
  std::shared_ptr<const std::filesystem::path> file;  ///< Null for code that is not the user's.
  unsigned line = 0;
  unsigned column = 0;
};

struct Stmt;
using Block = std::vector<Stmt>;

/// Starts the life of a local or a static shared variable, which lasts to the end of the block.
struct Declare {
  Variable* variable = nullptr;
  std::optional<Expr> value;
};

struct Evaluate {
  Expr expression;
};

struct Scope {
  Block body;
  std::string macro;  ///< The one that it is the whole expansion of, if any.
};

struct If {
  Expr condition;
  Block then_body;
  Block else_body;
};

struct Loop {
  /// `while_loop` and `do_loop` have no setup and no step. `do_loop` skips the first test.
  enum class Form : std::uint8_t { for_loop, while_loop, do_loop };
  static constexpr unsigned unroll_fully = 0;

  Form form = Form::for_loop;
  Block setup;  ///< Declarations and expressions. What they declare lives until the loop ends.
  std::optional<Expr> condition;
  std::optional<Expr> step;  ///< After the body, and after `continue`.
  Block body;
  std::optional<unsigned> unroll;
};

/// A case falls through to the next. What one declares is not used in another.
struct Switch {
  struct Case {
    std::vector<Expr> values;  ///< Literals of the selector's type.
    bool is_default = false;
    Block body;
  };
  Expr selector;  ///< An integer.
  std::vector<Case> cases;
};

/// Leaves the innermost loop or switch.
struct Break {};
struct Continue {};

struct Return {
  std::optional<Expr> value;
};

/// Its name is unique in the function.
struct Label {
  std::string name;
};

struct Goto {
  std::string label;
};

struct Stmt {
  std::variant<Declare, Evaluate, Scope, If, Loop, Switch, Break, Continue, Return, Label, Goto> node;
  Location location;
  std::string comment;           ///< The lines above it, with their // or /* */.
  std::string trailing_comment;  ///< What follows it on its line.
  bool follows_blank_line = false;

  template <typename Node>
  [[nodiscard]] Node* as() {
    return std::get_if<Node>(&node);
  }
  template <typename Node>
  [[nodiscard]] const Node* as() const {
    return std::get_if<Node>(&node);
  }
};

}  // namespace crosswarp::ir
