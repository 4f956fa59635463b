#include "migrate/rust/host_api.hpp"

#include <fmt/format.h>

#include "catalog/catalog.hpp"
#include "frontend/span.hpp"
#include "ir/walk.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::rust {
namespace {

// The items of `crosswarp::cuda`, read from its source so that there is no second list to keep.
const frontend::NameSet& crate_api() {
  static const frontend::NameSet names = [] {
    frontend::NameSet found;
    for (const fs::directory_entry& file :
         fs::directory_iterator(resource_folder("runtime") / "rust/src/cuda")) {
      const std::string text = read_file(file.path());
      std::string_view before;
      for (const std::string_view word : split_words(text)) {
        if (before == "fn" || before == "const" || before == "struct")
          found.emplace(word.substr(0, word.find_first_of("(<:;")));
        before = word;
      }
    }
    return found;
  }();
  return names;
}

// What the expression takes from CUDA's API, if anything.
std::vector<std::string_view> api_names(const ir::Expr& expression) {
  std::vector<std::string_view> names;
  if (expression.op == ir::Op::literal && expression.text.starts_with("cuda"))
    names.push_back(expression.text);
  if (const ir::Function* function = expression.function; function != nullptr && function->is_external) {
    const catalog::Entry* entry = catalog::Catalog::builtin().find(function->name);
    if (function->name.starts_with("cuda") || (entry != nullptr && entry->kind == catalog::Kind::function))
      names.push_back(function->name);
  }
  return names;
}

}  // namespace

bool is_in_runtime(std::string_view name) {
  return (name.starts_with("cuda") || name.starts_with("CU")) && crate_api().contains(name);
}

std::optional<Diagnostic> find_missing_api(const ir::Module& module) {
  std::optional<Diagnostic> first;
  for (const ir::Function& function : module.functions) {
    if (!function.is_host) continue;
    ir::for_each_statement(function.body, [&](const ir::Stmt& statement) {
      const ir::Location& place = statement.location;
      const auto check = [&](const ir::Expr& expression) {
        for (const std::string_view name : api_names(expression)) {
          if (first || is_in_runtime(name)) continue;
          first = {place.file && !function.is_library ? *place.file : "", place.line, place.column};
          first->message = fmt::format("it uses '{}'", name);
        }
      };
      ir::for_each_root(statement, [&](const ir::Expr& root) { ir::for_each_expression(root, check); });
    });
  }
  return first;
}

}  // namespace crosswarp::migrate::rust
