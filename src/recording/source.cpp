#include "recording/source.hpp"

#include <algorithm>

#include "ir/passes/call_graph.hpp"
#include "ir/walk.hpp"
#include "migrate/hip/port.hpp"
#include "migrate/requests.hpp"
#include "recording/names.hpp"
#include "rewrite/stubs/rules.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace crosswarp::recording {
namespace {

using migrate::Analysis;
using Order = Source::Order;

lower::Request request_for(migrate::UnitGroup units, const Analysis& analysis) {
  lower::Request request{.units = std::move(units), .library_headers = {"portable/lowering/everything.h"}};
  for (const project::Unit& unit : request.units) {
    for (const auto& [path, facts] : analysis.units.at(unit).files) {
      if (!analysis.sources.contains(path)) continue;
      rewrite::stubs::DeviceText text = rewrite::stubs::device_text(analysis.source(path), {});
      if (text.text) request.substitutes.emplace(path, std::move(*text.text));
      request.library_headers.merge(text.headers);
    }
  }
  return request;
}

Order order_of(const ir::Expr& node, bool is_value_used) {
  using enum ir::Intrinsic;
  if (node.is(clock) || node.is(atomic_exchange) || node.is(atomic_compare_exchange)) return Order::freely;
  if (node.op != ir::Op::intrinsic || !to_string(node.intrinsic).starts_with("atomic_"))
    return Order::not_at_all;
  if (is_value_used) return Order::freely;
  return node.type.is_floating() ? Order::in_rounding : Order::not_at_all;
}

Order order_of(const ir::Function& function) {
  Order order = Order::not_at_all;
  ir::for_each_statement(function.body, [&](const ir::Stmt& statement) {
    ir::for_each_root(statement, [&](const ir::Expr& root) {
      ir::for_each_expression(root, [&](const ir::Expr& node) {
        const bool is_discarded = &node == &root && statement.as<ir::Evaluate>() != nullptr;
        order = std::max(order, order_of(node, !is_discarded));
      });
    });
  });
  return order;
}

/// The name in a parameter's declaration, such as `const float *__restrict in`.
std::string declared_name(std::string_view declaration) {
  const std::string name = parse_name(declaration.substr(0, declaration.find_first_of(")["))).base;
  return name != declaration ? name : "";
}

class Describer {
 public:
  explicit Describer(const Analysis& analysis) : analysis_(analysis) {}

  Source run(unsigned jobs) {
    add_files(jobs);
    const std::vector<migrate::UnitGroup> groups = migrate::group_units(analysis_);
    const auto results = std::make_shared<std::vector<lower::Result>>(groups.size());
    parallel_for(groups.size(), jobs,
                 [&](size_t i) { (*results)[i] = lower::lower(request_for(groups[i], analysis_)); });
    for (const lower::Result& result : *results) add_lowered(result);
    source_.types = results;
    add_definitions();
    for (Source::Kernel& kernel : source_.kernels) kernel.launches = launches_[kernel.name];
    return std::move(source_);
  }

 private:
  [[nodiscard]] Place place_of(const fs::path& file, unsigned line) const {
    return {is_within(file, analysis_.root) ? file.lexically_relative(analysis_.root) : file, line};
  }

  void add_files(unsigned jobs) {
    const migrate::Port port = migrate::hip::make_port(analysis_, jobs);
    for (const auto& [path, file] : analysis_.sources) {
      Source::File& added =
          source_.files.emplace_back(Source::File{place_of(path, 0).file, file.tokens->text()});
      if (const auto output = port.outputs.find(path); output != port.outputs.end()) {
        added.hip_path = output->second;
        if (const auto* text = std::get_if<std::string>(&port.tree.at(output->second)))
          added.hip_text = *text;
      }
      for (const frontend::Launch& launch : file.facts.launches)
        launches_[launch.kernel].push_back(place_of(path, file.tokens->position(launch.offset).line));
      for (size_t i = 0; i < file.tokens->size(); ++i) note((*file.tokens)[i].text);
    }
  }

  void note(std::string_view word) {
    has_atomics_ |= word.starts_with("atomic");
    source_.adapts_to_device |= word.ends_with("ultiProcessorCount") || word.starts_with("cudaOccupancy");
  }

  void add_lowered(const lower::Result& result) {
    const ir::CallGraph calls(result.module);
    std::map<const ir::Variable*, std::string> names;
    for (const lower::HostView& view : result.host_views) {
      for (const auto& [variable, name, key] : view.variables) {
        if (variable == nullptr) continue;
        source_.variables.push_back({names[variable] = parse_name(key).base, variable->type});
      }
    }
    for (const lower::HostView& view : result.host_views) {
      for (const lower::HostView::Kernel& entry : view.kernels) {
        const auto is_it = [&](const ir::Function& function) { return &function == entry.function; };
        if (std::ranges::any_of(result.module.functions, is_it)) add_kernel(entry, calls, names);
      }
    }
  }

  void add_kernel(const lower::HostView::Kernel& entry, const ir::CallGraph& calls,
                  const std::map<const ir::Variable*, std::string>& names) {
    const ir::Function& function = *entry.function;
    Source::Kernel kernel{.name = parse_name(entry.key).base, .instance = entry.name};
    if (function.location.file) kernel.definition = place_of(*function.location.file, function.location.line);
    for (const ir::Variable* parameter : function.parameters)
      kernel.parameters.push_back({parameter->name, parameter->type});
    kernel.variables.emplace();
    ir::FunctionSet reached = calls.reached_from(function);
    reached.insert(&function);
    for (const ir::Function* part : reached) {
      kernel.order = std::max(kernel.order, order_of(*part));
      ir::for_each_expression(part->body, [&](const ir::Expr& node) {
        if (const auto name = names.find(node.variable); name != names.end())
          kernel.variables->insert(name->second);
      });
    }
    source_.kernels.push_back(std::move(kernel));
  }

  /// Kernels that only HIP can have are not lowered. These entries come last, and so lose a tie.
  void add_definitions() {
    for (const auto& [path, file] : analysis_.sources) {
      for (const frontend::Kernel& found : file.facts.kernels) {
        Source::Kernel kernel{.name = parse_name(found.name).base,
                              .instance = found.name,
                              .definition = place_of(path, file.tokens->position(found.offset).line),
                              .order = has_atomics_ ? Order::freely : Order::not_at_all};
        for (const std::string& parameter : split_parameters(found.parameters))
          kernel.parameters.push_back({declared_name(parameter)});
        source_.kernels.push_back(std::move(kernel));
      }
    }
  }

  const Analysis& analysis_;
  Source source_;
  std::map<std::string, std::vector<Place>> launches_;
  bool has_atomics_ = false;
};

}  // namespace

Source describe_source(const Analysis& analysis, unsigned jobs) { return Describer(analysis).run(jobs); }

}  // namespace crosswarp::recording
