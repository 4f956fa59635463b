#include "cli/manual.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "cli/commands.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::cli {
namespace {

using Option = Usage::Option;

/// The values that the option takes, if they can be listed.
std::vector<std::string_view> choices_of(const Option& option) {
  std::vector<std::string_view> choices;
  const std::string_view type = option.type;
  if (const size_t open = type.find('{'); open != std::string_view::npos) {
    for (const std::string_view choice : split(type.substr(open + 1, type.find('}') - open - 1), ','))
      choices.push_back(choice.substr(0, choice.find("->")));
  } else if (std::ranges::count(option.names, "--target") > 0) {
    for (const catalog::Target& target : migrate::resolve_targets("all")) choices.push_back(target.name);
    if (contains(option.description, "all")) choices.emplace_back("all");
  }
  return choices;
}

bool takes_number(const Option& option) {
  return option.type.starts_with("INT") || option.type.starts_with("UINT") ||
         option.type.starts_with("FLOAT");
}

std::string value_name(const Option& option) {
  if (!option.positional_name.empty()) return option.positional_name;
  if (takes_number(option)) return "N";
  std::string given = option.type.substr(0, option.type.find(':'));
  if (given != "TEXT" && given != "ENUM") return given;
  std::string name = option.names.back().starts_with("--") ? option.names.back().substr(2) : "value";
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return name;
}

std::string roff(std::string_view text) { return replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"); }

std::string man_synopsis(const Usage& usage) {
  std::string text;
  for (const Usage& command : usage.commands) {
    text += fmt::format(".SY \"{} {}\"\n", usage.name, roff(command.name));
    for (const Option& option : command.options) {
      if (!option.is_required) continue;
      if (option.positional_name.empty()) text += fmt::format(".B {}\n", roff(option.names.front()));
      text += fmt::format(".I {}\n", roff(value_name(option)));
    }
    text += ".RI [ OPTION ...]\n";
  }
  return text + ".YS\n";
}

std::string man_options(const Usage& command) {
  std::string text;
  for (const Option& option : command.options) {
    std::vector<std::string> forms;
    if (!option.positional_name.empty()) forms.push_back(fmt::format("\\fI{}\\fR", option.positional_name));
    for (const std::string& name : option.names) forms.push_back(fmt::format("\\fB{}\\fR", roff(name)));
    if (!option.type.empty() && !option.names.empty())
      forms.back() += fmt::format(" \\fI{}\\fR", roff(value_name(option)));
    text += fmt::format(".TP\n{}\n\\&{}.\n", fmt::join(forms, ", "), roff(option.description));
    if (contains(option.type, "{"))
      text += roff(fmt::format("One of {}.\n", fmt::join(choices_of(option), ", ")));
    if (option.is_repeatable && !contains(option.description, "repeated")) text += "May be repeated.\n";
  }
  return text;
}

std::string man_commands(const Usage& usage) {
  std::string text;
  for (const Usage& command : usage.commands) {
    text += fmt::format(".SS {}\n{}.\n", roff(command.name), roff(command.description));
    if (!command.footer.empty()) text += fmt::format("\\&{}\n", roff(command.footer));
    text += man_options(command);
  }
  return text;
}

std::string quoted_for_shell(std::string_view text) {
  return fmt::format("'{}'", replace_all(text, "'", "'\\''"));
}

/// An entry for the command, and one for each of its options that takes a value.
std::string bash_table(const Usage& command) {
  std::vector<std::string_view> words;
  std::string entries;
  for (const Option& option : command.options) {
    for (const std::string& name : option.names) {
      words.emplace_back(name);
      if (!option.type.empty())
        entries +=
            fmt::format("    ['{} {}']='{}'\n", command.name, name, fmt::join(choices_of(option), " "));
    }
  }
  for (const Usage& inner : command.commands) {
    words.emplace_back(inner.name);
    entries += bash_table(inner);
  }
  return fmt::format("    ['{}']='{}'\n{}", command.name, fmt::join(words, " "), entries);
}

/// The arguments of `_arguments`, each on a continued line.
std::string zsh_options(const Usage& command) {
  std::string text;
  const auto add = [&](const std::string& entry) {
    text += fmt::format(" \\\n      {}", quoted_for_shell(entry));
  };
  for (const Option& option : command.options) {
    std::string value;
    if (!option.type.empty()) {
      const std::vector<std::string_view> choices = choices_of(option);
      const std::string others = takes_number(option) ? " " : "_files";
      value = fmt::format(":{}:{}", replace_all(value_name(option), ":", "\\:"),
                          choices.empty() ? others : fmt::format("({})", fmt::join(choices, " ")));
    }
    for (const std::string& name : option.names) {
      const char* joiner = name.starts_with("--") ? "=" : "+";
      add(fmt::format("{}{}{}[{}]{}", option.is_repeatable ? "*" : "", name, value.empty() ? "" : joiner,
                      replace_all(option.description, "]", "\\]"), value));
    }
    if (!option.positional_name.empty()) add("*" + value);
  }
  return text;
}

std::string zsh_commands(const Usage& usage) {
  std::string text;
  for (const Usage& command : usage.commands)
    text += fmt::format("    {}\n", quoted_for_shell(command.name + ":" + command.description));
  return text;
}

std::string zsh_cases(const Usage& usage) {
  std::string text;
  for (const Usage& command : usage.commands)
    text += fmt::format("    {}) _arguments -s -S{} ;;\n", command.name, zsh_options(command));
  return text;
}

std::string fish_rules(const Usage& command, const std::string& condition) {
  const std::string start = fmt::format("complete -c crosswarp -n {}", quoted_for_shell(condition));
  std::string text;
  for (const Option& option : command.options) {
    if (!option.positional_name.empty()) text += start + " -F\n";
    if (option.names.empty()) continue;
    text += start;
    for (const std::string& name : option.names)
      text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    if (const std::vector<std::string_view> choices = choices_of(option); !choices.empty()) {
      text += fmt::format(" -x -a '{}'", fmt::join(choices, " "));
    } else if (!option.type.empty()) {
      text += takes_number(option) ? " -x" : " -r -F";
    }
    text += fmt::format(" -d {}\n", quoted_for_shell(option.description));
  }
  for (const Usage& inner : command.commands) {
    text += fmt::format("\n{} -a {} -d {}\n", start, inner.name, quoted_for_shell(inner.description));
    text += fish_rules(inner, "__fish_seen_subcommand_from " + inner.name);
  }
  return text;
}

}  // namespace

int run_write_manual(const Usage& usage, const fs::path& templates, const fs::path& output) {
  const std::vector<std::pair<std::string_view, std::string>> parts = {
      {"@VERSION@", CROSSWARP_VERSION},
      {"@MAN_SYNOPSIS@\n", man_synopsis(usage)},
      {"@MAN_OPTIONS@\n", man_options(usage)},
      {"@MAN_COMMANDS@\n", man_commands(usage)},
      {"@BASH_TABLE@\n", bash_table(usage)},
      {" @ZSH_OPTIONS@", zsh_options(usage)},
      {"@ZSH_COMMANDS@\n", zsh_commands(usage)},
      {"@ZSH_CASES@\n", zsh_cases(usage)},
      {"@FISH_RULES@\n", fish_rules(usage, "__fish_use_subcommand")}};
  for (const fs::directory_entry& file : fs::directory_iterator(templates)) {
    std::string text = read_file(file);
    for (const auto& [placeholder, part] : parts) text = replace_all(text, placeholder, part);
    write_file(output / file.path().stem(), text);
  }
  return exit_complete;
}

}  // namespace crosswarp::cli
