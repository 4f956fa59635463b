#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace crosswarp::cli {

/// The command line as plain data. The man page and the shells' completion are made from it.
struct Usage {
  struct Option {
    std::vector<std::string> names;  ///< With their dashes.
    std::string positional_name;     ///< Empty if it can be given only by name.
    std::string type;                ///< As CLI11 shows it: "UINT", "TEXT:{a,b}". Empty for a flag.
    std::string description;
    bool is_required = false;
    bool is_repeatable = false;
  };

  std::string name;
  std::string description;
  std::string footer;
  std::vector<Option> options;
  std::vector<Usage> commands;
};

/// All that `--help` shows of a CLI::App. As a template, it spares this header's other users CLI11's.
template <typename App>
Usage usage_of(const App& app) {
  Usage usage{app.get_name(), app.get_description(), app.get_footer()};
  for (const auto* option : app.get_options()) {
    if (option->get_group().empty()) continue;
    Usage::Option& added = usage.options.emplace_back();
    for (const std::string& name : option->get_snames()) added.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) added.names.push_back("--" + name);
    if (option->get_positional()) added.positional_name = option->get_name(true);
    if (option->get_expected_min() > 0) added.type = option->get_type_name();
    added.description = option->get_description();
    added.is_required = option->get_required();
    added.is_repeatable = option->get_expected_max() > 1;
  }
  for (const App* command : app.get_subcommands([](const App* one) { return !one->get_group().empty(); }))
    usage.commands.push_back(usage_of(*command));
  return usage;
}

/// Copies each file of one folder to the other, with its @PLACEHOLDERS@ filled in.
int run_write_manual(const Usage& usage, const std::filesystem::path& templates,
                     const std::filesystem::path& output);

}  // namespace crosswarp::cli
