#include "executor/c_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "executor/embedded.hpp"
#include "executor/scan.hpp"
#include "executor/signature.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

using CTokens = std::vector<std::string_view>;

int nesting_of(std::string_view token) {
  return token.size() != 1
             ? 0
             : static_cast<int>(contains("([{", token)) - static_cast<int>(contains(")]}", token));
}

/// The declaration of each parameter of the function that preprocessed text defines.
std::optional<std::vector<CTokens>> parameter_declarations(std::string_view text, std::string_view function) {
  CTokens tokens = tokens_of(text);
  std::erase(tokens, "\n");
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); depth += nesting_of(tokens[i++])) {
    if (depth != 0 || tokens[i] != function || tokens[i + 1] != "(") continue;
    std::vector<CTokens> declarations(1);
    size_t at = i + 2;
    for (int inner = 0; at < tokens.size() && (inner += nesting_of(tokens[at])) >= 0; ++at) {
      if (inner == 0 && tokens[at] == ",") {
        declarations.emplace_back();
      } else {
        declarations.back().push_back(tokens[at]);
      }
    }
    if (at + 1 >= tokens.size() || tokens[at + 1] != "{") continue;
    if (declarations.size() == 1 && declarations[0].size() < 2) declarations.clear();
    return declarations;
  }
  return std::nullopt;
}

/// Without the name, and with an array as the pointer that it is.
std::string type_declared_by(CTokens tokens) {
  std::erase_if(tokens, [](std::string_view token) {
    return token == "register" || token == "restrict" || token.starts_with("__restrict");
  });
  const auto mark =
      std::ranges::find_if(tokens, [](std::string_view token) { return contains("*[(", token); });
  const auto marks =
      std::count_if(mark, tokens.end(), [](std::string_view token) { return contains("*[(", token); });
  if (marks > 1) return "void*";
  const bool has_name_before = mark != tokens.begin() && (marks == 0 || *mark != "*");
  return fmt::format("{}{}", fmt::join(tokens.begin(), has_name_before ? mark - 1 : mark, " "),
                     marks == 0 ? "" : "*");
}

/// The macros that c_entry.h needs, and that header.
std::string entry_text(std::string_view function, const std::vector<std::string>& types) {
  std::vector<std::string> arguments;
  std::string shapes;
  for (const std::string& type : types) {
    const std::string_view passed = type.ends_with('*') ? "void*" : std::string_view(type);
    arguments.push_back(fmt::format("CROSSWARP_ARGUMENT({}, {})", arguments.size(), passed));
    shapes += fmt::format("CROSSWARP_SHAPE({}), ", passed);
  }
  return fmt::format("\n#define CROSSWARP_CALL {}({})\n#define CROSSWARP_SHAPES {}\n{}", function,
                     fmt::join(arguments, ", "), shapes, embedded_headers().at("crosswarp/c_entry.h"));
}

std::vector<std::string> c_command(const Settings& settings, const fs::path& headers) {
  std::vector<std::string> command;
  if (const char* chosen = std::getenv("CC")) {
    for (const std::string_view word : split_words(chosen)) command.emplace_back(word);
  }
  for (const char* name : {"cc", "gcc", "clang"}) {
    if (command.empty() && find_program(name)) command.emplace_back(name);
  }
  if (command.empty()) throw DeviceError("found no C compiler: install one, or name it in CC");
  command.insert(command.end(), {"-O2", "-fPIC", "-fno-strict-aliasing", "-I" + headers.string()});
  if (!contains(settings.standard, "++")) command.push_back("-std=" + settings.standard);
  // -ffast-math would also make the library change how the whole process treats small numbers.
  if (settings.fast_math) command.insert(command.end(), {"-fno-math-errno", "-freciprocal-math"});
  if (settings.fmad) command.emplace_back(*settings.fmad ? "-ffp-contract=fast" : "-ffp-contract=off");
  command.insert(command.end(), settings.macros.begin(), settings.macros.end());
  for (const std::string& folder : settings.include_paths) command.push_back("-I" + folder);
  for (const std::string& header : settings.pre_includes) command.insert(command.end(), {"-include", header});
  return command;
}

class CCompiler final : public Compiler {
 public:
  std::string identity() override { return {}; }

  Image compile(const Request& request) override {
    try {
      return build(request);
    } catch (const v1::Error&) {
      throw;
    } catch (const std::runtime_error& error) {
      throw DeviceError(error.what());
    }
  }

 private:
  static Image build(const Request& request) {
    const TemporaryFolder folder;
    const fs::path headers = folder.path() / "include";
    for (const auto& [name, text] : request.headers) {
      // One that would lie outside is a file's, and the compiler finds that.
      if (const fs::path file = normal_path(headers / name); is_within(file, headers)) write_file(file, text);
    }
    const fs::path file = folder.path() / fs::path(request.file_name).filename().replace_extension(".c");
    const auto run = [&](const std::string& text, std::initializer_list<std::string> step) {
      write_file(file, text);
      std::vector<std::string> command = c_command(request.settings, headers);
      command.push_back(file.string());
      command.insert(command.end(), step);
      command.insert(command.end(), request.settings.flags.begin(), request.settings.flags.end());
      ProcessResult result = run_process(command);
      result.err = replace_all(result.err, folder.path().string() + '/', "");
      if (result.exit_code != 0)
        throw CompileError(fmt::format("cannot compile {}", request.name), result.err);
      return result;
    };

    const std::string preprocessed = run(request.source, {"-E", "-P"}).out;
    const auto declarations = parameter_declarations(preprocessed, request.name);
    if (!declarations) {
      run(request.source, {"-fsyntax-only"});
      throw KernelNotFound(fmt::format("the C source defines no function named '{}'", request.name));
    }
    std::vector<std::string> types;
    std::ranges::transform(*declarations, std::back_inserter(types), type_declared_by);
    const fs::path library = folder.path() / "function.so";
    Image image{.symbol = request.name, .details = fmt::to_string(fmt::join(types, "\n"))};
    image.log = run(request.source + entry_text(request.name, types),
                    {"-shared", "-Wl,-Bsymbolic,--no-undefined", "-o", library.string(), "-lm"})
                    .err;
    image.binary = read_file(library);
    return image;
  }
};

}  // namespace

Compiler& c_compiler() {
  static CCompiler compiler;
  return compiler;
}

std::vector<Parameter> c_parameters(std::string_view details, const int* shapes) {
  // What __builtin_classify_type gives.
  constexpr int last_integer_class = 4;
  constexpr int pointer_class = 5;
  constexpr int real_class = 8;
  std::vector<Parameter> parameters;
  if (details.empty()) return parameters;
  for (const std::string_view type : split(details, '\n')) {
    const int type_class = *shapes++;
    TypeKind& kind = parameters.emplace_back(parameter_of(type, static_cast<size_t>(*shapes++))).shape.kind;
    if (type_class <= last_integer_class) kind = TypeKind::integer;
    if (type_class == pointer_class) kind = TypeKind::pointer;
    if (type_class == real_class) kind = TypeKind::floating;
  }
  return parameters;
}

}  // namespace crosswarp::executor
