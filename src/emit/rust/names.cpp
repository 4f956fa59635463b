#include "emit/rust/names.hpp"

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace crosswarp::emit::rust {
namespace {

constexpr std::string_view keywords =
    "_ Self abstract as async await become box break const continue crate do dyn else enum extern false "
    "final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static "
    "struct super trait true try type typeof unsafe unsized use virtual where while yield";
// The values of Rust's prelude and of crosswarp's, and those that `#[kernel]` defines.
constexpr std::string_view prelude_values =
    "Align1024 Align128 Align16 Align256 Align32 Align4096 Align512 Align64 Err KERNEL None Ok Some "
    "block_dim block_idx c_text chars grid_dim null null_mut padded sync_threads thread_idx zeroed";
// A kernel's name is a module's too, and a symbol of the PTX.
constexpr std::string_view prelude_types =
    "Dim3 Launch Option Result WARP_SZ atomic bits bool c_void core crosswarp drop f32 f64 free half i16 i32 "
    "i64 i8 isize malloc math memory size_of std str thread u16 u32 u64 u8 usize vprintf warp";

bool is_among(std::string_view words, std::string_view name) {
  for (size_t at = words.find(name); at != std::string_view::npos; at = words.find(name, at + 1)) {
    const size_t end = at + name.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

enum class Role : std::uint8_t { field, local, item };

std::string claim_name(std::string_view wanted, Role role, Identifiers& taken) {
  std::string base = identifier_for(wanted);
  if ((role != Role::field && is_among(prelude_values, base)) ||
      (role == Role::item && is_among(prelude_types, base)))
    base += '_';
  return taken.claim(base);
}

std::string local_name(const ir::Variable& variable, const ir::VariableSet& read) {
  const std::string name = identifier_for(variable.name);
  return read.contains(&variable) || name.starts_with('_') ? name : '_' + name;
}

bool is_runtime_name(std::string_view name, const Options& options) {
  if (options.is_in_runtime) return options.is_in_runtime(name);
  return name.starts_with("cuda") || (name.starts_with("CU") && name.ends_with("_st"));
}

/// Whether a cast of the first gives the second.
bool has_same_value(const ir::Expr& one, const ir::Expr& other) {
  return one.bits == other.bits &&
         (one.type == other.type || (one.type.is_integer() && other.type.is_integer()));
}

}  // namespace

std::string identifier_for(std::string_view text) {
  if (text == "self") return "this";
  std::string name(text);
  std::ranges::replace_if(name, [](unsigned char one) { return std::isalnum(one) == 0; }, '_');
  // Those that start with two underscores are left to crosswarp's macros.
  while (name.starts_with("__")) name.erase(0, 1);
  if (name.empty() || name == "_" || std::isdigit(name[0]) != 0) return "unnamed" + name;
  return is_among(keywords, name) ? name + '_' : name;
}

bool is_dim3(const ir::Record& record) {
  return record.name == "dim3" && record.size == 12 && record.fields.size() == 3 &&
         record.fields[2].name == "z" && record.fields[2].type == ir::u32();
}

Names::Names(const ir::Module& module, const Options& options) {
  name_externals(module);
  for (const ir::Function& function : module.functions) {
    if (function.is_kernel) names_[&function] = claim_name(function.name, Role::item, items_);
  }
  name_constants(module, options);
  for (const ir::Variable& variable : module.globals) {
    if (variable.storage == ir::Storage::dynamic_shared) continue;
    if (!variable.is_external) names_[&variable] = claim_name(variable.name, Role::item, items_);
    patterns_.add(of(&variable));
  }
  name_records(module, options);
  for (const bool is_host : {false, true}) {
    for (const ir::Function& function : module.functions) {
      if (function.is_host != is_host || names_.contains(&function)) continue;
      const bool is_second = is_host && items_.contains(function.name);
      names_[&function] = claim_name(function.name + (is_second ? "_on_host" : ""), Role::item, items_);
    }
  }
}

void Names::name_externals(const ir::Module& module) {
  for (const ir::Function& function : module.functions) {
    if (!function.is_external) continue;
    items_.add(names_[&function] = function.name);
    if (function.name.starts_with("cuda")) in_runtime_.insert(&function);
  }
  for (const ir::Variable& variable : module.globals) {
    if (variable.is_external) items_.add(names_[&variable] = variable.name);
  }
}

void Names::name_constants(const ir::Module& module, const Options& options) {
  std::set<std::string> others;
  const auto note = [&](const ir::Expr& node) {
    if (node.op != ir::Op::literal || node.text.empty() || node.type.is_pointer()) return;
    const Constant& first = constants_.try_emplace(node.text, Constant{node.text, node}).first->second;
    if (!has_same_value(first.literal, node)) others.insert(node.text);
  };
  for (const ir::Variable& variable : module.globals) {
    others.insert(variable.name);
    if (variable.initial_value) for_each_expression(*variable.initial_value, note);
  }
  for (const ir::Function& function : module.functions) {
    others.insert(function.name);
    for_each_expression(function.body, [&](const ir::Expr& node) {
      if (node.op == ir::Op::variable) others.insert(node.variable->name);
      note(node);
    });
    for_each_case_value(function.body, note);
  }
  std::erase_if(constants_, [&](const auto& entry) {
    return others.contains(entry.first) || identifier_for(entry.first) != entry.first;
  });
  for (auto& [text, constant] : constants_) {
    if (is_runtime_name(text, options)) in_runtime_.insert(&constant);
    constant.name = claim_name(text, Role::item, items_);
    patterns_.add(constant.name);
  }
}

void Names::name_records(const ir::Module& module, const Options& options) {
  for (const ir::Record& record : module.records) {
    if (is_runtime_name(record.name, options)) in_runtime_.insert(&record);
    const bool is_provided = is_dim3(record) || is_in_runtime(&record);
    names_[&record] = is_dim3(record) ? "Dim3"
                      : is_provided   ? record.name
                                      : claim_name(record.name, Role::item, items_);
    Identifiers fields;
    for (const ir::Field& field : record.fields) names_[&field] = claim_name(field.name, Role::field, fields);
  }
}

const Names::Constant* Names::constant_for(const ir::Expr& literal) const {
  const auto found = constants_.find(literal.text);
  const bool fits = found != constants_.end() && literal.op == ir::Op::literal &&
                    has_same_value(found->second.literal, literal);
  return fits ? &found->second : nullptr;
}

void Names::enter(const ir::Function& function, const ir::VariableSet& read) {
  // A variable may hide a function that is not called here.
  Identifiers taken(&patterns_);
  std::vector<const ir::Variable*> outermost(function.parameters.begin(), function.parameters.end());
  for_each_expression(function.body, [&](const ir::Expr& node) {
    if (node.op == ir::Op::call) taken.add(of(node.function));
    const bool is_dynamic = node.variable != nullptr && node.variable->storage == ir::Storage::dynamic_shared;
    if (is_dynamic && std::ranges::count(outermost, node.variable) == 0) outermost.push_back(node.variable);
  });
  // No variable hides another that is in scope, so code can be moved into a block that it follows.
  const auto name_local = [&](const ir::Variable& variable, Identifiers& scope) {
    names_[&variable] = claim_name(local_name(variable, read), Role::local, scope);
  };
  for (const ir::Variable* variable : outermost) name_local(*variable, taken);
  for_each_local(function.body, taken, name_local);
}

}  // namespace crosswarp::emit::rust
