#include <map>
#include <utility>

#include "emit/rust/prepare.hpp"
#include "ir/text.hpp"
#include "ir/walk.hpp"

namespace crosswarp::emit::rust {
namespace {

/// Its text, and then the items that the names in it stand for.
using Fingerprint = std::pair<std::string, std::vector<const void*>>;

Fingerprint fingerprint_of(ir::Function& function) {
  const bool is_host = std::exchange(function.is_host, false);
  Fingerprint fingerprint{to_text(function), {}};
  function.is_host = is_host;
  const auto note_record = [&](const ir::Type& type) {
    const ir::Type* inner = &type;
    while (inner->is_pointer() || inner->is_array()) inner = &inner->element();
    if (inner->is_record()) fingerprint.second.push_back(&inner->record());
  };
  for (const ir::Variable* parameter : function.parameters) note_record(parameter->type);
  for_each_expression(function.body, [&](const ir::Expr& node) {
    note_record(node.type);
    if (node.function != nullptr && node.function != &function) fingerprint.second.push_back(node.function);
    if (node.variable != nullptr && node.variable->storage != ir::Storage::local)
      fingerprint.second.push_back(node.variable);
  });
  return fingerprint;
}

}  // namespace

void share_functions(ir::Module& module) {
  std::map<Fingerprint, ir::Function*> on_device;
  for (ir::Function& function : module.functions) {
    if (!function.is_host && !function.is_kernel && !function.is_external)
      on_device.try_emplace(fingerprint_of(function), &function);
  }
  // Sharing a function can make its callers the same.
  for (bool has_changed = true; has_changed;) {
    std::map<const ir::Function*, ir::Function*> twins;
    for (ir::Function& function : module.functions) {
      if (!function.is_host || function.is_external) continue;
      if (const auto twin = on_device.find(fingerprint_of(function)); twin != on_device.end())
        twins[&function] = twin->second;
    }
    for (ir::Function& function : module.functions) {
      for_each_expression(function.body, [&](ir::Expr& node) {
        if (const auto twin = twins.find(node.function); twin != twins.end()) node.function = twin->second;
      });
    }
    has_changed =
        module.functions.remove_if([&](const ir::Function& one) { return twins.contains(&one); }) > 0;
  }
}

}  // namespace crosswarp::emit::rust
