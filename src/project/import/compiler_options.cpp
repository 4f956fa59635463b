#include "project/import/compiler_options.hpp"

#include <map>

#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

/// nvcc's long names, and GCC's that mean the same.
std::string short_name(std::string_view name) {
  static const std::map<std::string_view, std::string_view> names = {
      {"--include-path", "-I"},
      {"--system-include", "-isystem"},
      {"--pre-include", "-include"},
      {"--define-macro", "-D"},
      {"--undefine-macro", "-U"},
      {"--library", "-l"},
      {"--library-path", "-L"},
      {"--output-file", "-o"},
      {"--output", "-o"},
      {"--output-directory", "-odir"},
      {"--compile", "-c"},
      {"--device-c", "-dc"},
      {"--device-w", "-dw"},
      {"--device-link", "-dlink"},
      {"--preprocess", "-E"},
      {"--generate-dependencies", "-M"},
      {"--generate-nonsystem-dependencies", "-MM"},
      {"--dependency-output", "-MF"},
      {"--dependency-target-name", "-MT"},
      {"--gpu-architecture", "-arch"},
      {"--gpu-code", "-code"},
      {"--generate-code", "-gencode"},
      {"--relocatable-device-code", "-rdc"},
      {"--compiler-options", "-Xcompiler"},
      {"--linker-options", "-Xlinker"},
      {"--ptxas-options", "-Xptxas"},
      {"--nvlink-options", "-Xnvlink"},
      {"--archive-options", "-Xarchive"},
      {"--compiler-bindir", "-ccbin"},
      {"--options-file", "-optf"},
      {"--machine", "-m"},
      {"--optimize", "-O"},
      {"--threads", "-t"},
      {"--device-as-default-execution-space", "-default-device"}};
  if (names.contains(name)) return std::string(names.at(name));
  return std::string(name.starts_with("--") ? name.substr(1) : name);
}

/// Whether the value is the next argument, when it is not attached.
bool takes_value(std::string_view name, OptionSyntax syntax) {
  if (is_one_of(name, {"-I", "-D", "-U", "-l", "-L", "-o", "-x", "-isystem", "-iquote", "-idirafter",
                       "-include", "-imacros", "-isysroot", "-MF", "-MT", "-MQ", "-Xlinker", "-std"})) {
    return true;
  }
  if (syntax == OptionSyntax::gcc) {
    return is_one_of(name, {"-Xassembler", "-Xcuda-ptxas", "-mllvm", "-target", "-param", "-framework",
                            "-arch", "-T", "-u", "-z", "-soname", "-rpath", "-include-pch"});
  }
  return name.starts_with("-X") || is_one_of(name, {"-arch",
                                                    "-code",
                                                    "-gencode",
                                                    "-rdc",
                                                    "-fmad",
                                                    "-ftz",
                                                    "-prec-div",
                                                    "-prec-sqrt",
                                                    "-default-stream",
                                                    "-ccbin",
                                                    "-optf",
                                                    "-odir",
                                                    "-m",
                                                    "-t",
                                                    "-maxrregcount",
                                                    "-cudart",
                                                    "-cudadevrt",
                                                    "-keep-dir",
                                                    "-Werror",
                                                    "-diag-suppress",
                                                    "-diag-warn",
                                                    "-diag-error",
                                                    "-time",
                                                    "-split-compile",
                                                    "-target-dir",
                                                    "-run-args",
                                                    "-dopt"});
}

/// nvcc splits these values at commas, except for quoted and escaped ones.
Words split_commas(std::string_view text) {
  Words items(1);
  bool quoted = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') quoted = !quoted;
    if (text.substr(i).starts_with("\\,")) {
      items.back() += text[++i];
    } else if (text[i] == ',' && !quoted) {
      items.emplace_back();
    } else {
      items.back() += text[i];
    }
  }
  std::erase(items, "");
  return items;
}

/// An argument's name and the value that is attached to it, if any.
std::pair<std::string, std::optional<std::string>> split_argument(const std::string& word,
                                                                  OptionSyntax syntax) {
  const size_t equals = word.find('=');
  const std::string name = short_name(std::string_view(word).substr(0, equals));
  const bool whole = takes_value(name, syntax) || word.starts_with("--") ||
                     is_one_of(name, {"-lib", "-link", "-lineinfo", "-lto", "-ltoir", "-ldir", "-openmp",
                                      "-optix-ir", "-opt-info", "-objtemp"});
  if (!whole) {
    for (const std::string prefix :
         {"-isystem", "-iquote", "-idirafter", "-include", "-I", "-D", "-U", "-l", "-L", "-o", "-x"}) {
      if (word.starts_with(prefix)) return {prefix, word.substr(prefix.size())};
    }
  }
  if (equals == npos) return {name, std::nullopt};
  return {name, word.substr(equals + 1)};
}

class Splitter {
 public:
  Splitter(const fs::path& folder, Budget& budget) : folder_(folder), budget_(budget) {}

  std::vector<Option> take() { return std::move(options_); }

  void add_all(WordSpan words, OptionSyntax syntax) {
    const Budget::Level level(budget_);
    for (size_t i = 0; i < words.size(); ++i) {
      const std::string& word = words[i];
      // Each option is compared with the earlier ones.
      budget_.spend(word.size() + options_.size() / 4);
      if (word.starts_with('@')) {
        add_file(word.substr(1), syntax);
      } else if (word.starts_with("-Wp,")) {
        add_for_preprocessor(split_commas(word.substr(4)));
      } else if (word.starts_with('-')) {
        auto [name, value] = split_argument(word, syntax);
        // A variable that came out empty must not make its option swallow the next one.
        const bool may_be_option = name.starts_with("-X");
        if (!value && takes_value(name, syntax) && i + 1 < words.size() &&
            (may_be_option || !words[i + 1].starts_with('-'))) {
          value = words[++i];
        }
        add(name, value.value_or(""), syntax);
      } else if (!word.empty()) {
        options_.push_back({"", word});
      }
    }
  }

 private:
  void add(const std::string& name, const std::string& value, OptionSyntax syntax) {
    if (syntax == OptionSyntax::nvcc && name == "-Xcompiler") {
      Words arguments;
      for (const std::string& item : split_commas(value)) {
        // Quotes round several options are for the shell that nvcc runs the host compiler with.
        append(arguments, split_quoted(item.starts_with('"') ? join(split_quoted(item)) : item));
      }
      add_all(arguments, OptionSyntax::gcc);
    } else if (syntax == OptionSyntax::nvcc && name == "-optf") {
      for (const std::string& file : split_commas(value)) add_file(file, syntax);
    } else if (syntax == OptionSyntax::nvcc &&
               is_one_of(name, {"-I", "-isystem", "-include", "-D", "-U", "-l", "-L"})) {
      for (const std::string& item : split_commas(value)) {
        budget_.spend(options_.size() / 4);
        options_.push_back({name, item});
      }
    } else {
      options_.push_back({name, value});
    }
  }

  // Its other options, such as `-MD,file`, take values that the driver's do not.
  void add_for_preprocessor(const Words& words) {
    Splitter inner(folder_, budget_);
    inner.add_all(words, OptionSyntax::gcc);
    std::ranges::copy_if(inner.take(), std::back_inserter(options_), [](const Option& option) {
      return is_one_of(option.name, {"-I", "-isystem", "-iquote", "-include", "-D", "-U"});
    });
  }

  void add_file(const std::string& name, OptionSyntax syntax) {
    budget_.spend(Budget::file_cost);
    const fs::path file = resolve(folder_, name);
    const auto text = has_word(open_files_, file.native()) ? std::nullopt : read_text(file);
    if (!text) {
      options_.push_back({"@", name});
      return;
    }
    budget_.spend(text->size());
    open_files_.push_back(file);
    add_all(split_quoted(*text), syntax);
    open_files_.pop_back();
  }

  const fs::path& folder_;
  Budget& budget_;
  Words open_files_;
  std::vector<Option> options_;
};

}  // namespace

std::vector<Option> split_options(WordSpan arguments, OptionSyntax syntax, const fs::path& folder,
                                  Budget& budget) {
  Splitter splitter(folder, budget);
  splitter.add_all(arguments, syntax);
  return splitter.take();
}

}  // namespace crosswarp::project::importer
