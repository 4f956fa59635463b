#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ptx/program.hpp"
#include "ptx/syntax.hpp"

namespace crosswarp::ptx {

/// Finds what the terms of a statement refer to, and checks it against the type that is wanted.
/// Adds locals and warnings to the program. Every function throws Refusal.
class Values {
 public:
  Values(const AsmStatement& statement, const syntax::Block& block, Program& program);

  Value source(const syntax::Term& term, Type type, std::size_t scope);
  Value destination(const syntax::Term& term, Type type, std::size_t scope);

  /// A source of a video instruction, which may select a part of its register.
  Value part(syntax::Term term, Type type, std::size_t scope);

  Address address(const syntax::Argument& argument, bool is_shared, std::size_t scope);

 private:
  void read_constraint(std::size_t index);
  std::optional<std::size_t> find_local(const std::string& name, std::size_t scope);
  Value special_register(const syntax::Term& term, Type type);
  [[nodiscard]] bool is_constant(const Value& value) const;

  const AsmStatement& statement_;
  const syntax::Block& block_;
  Program& program_;
  std::vector<unsigned> widths_;      ///< Of each operand's register; 0 for a constant.
  std::vector<std::size_t> aliases_;  ///< The operand whose register each one names.
  std::map<std::pair<std::size_t, std::string>, std::size_t> locals_;  ///< By scope and name.
};

}  // namespace crosswarp::ptx
