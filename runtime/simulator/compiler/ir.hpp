// LLVM's textual IR, as far as retargeting needs it: functions, blocks, and statements as lists of tokens.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::simulator::ir {

using Tokens = std::vector<std::string>;

struct Block {
  std::string label;  ///< As branches spell it: "%12". Empty for an unnamed entry block.
  std::vector<Tokens> instructions;
};

struct Function {
  std::string name;  ///< With its "@".
  Tokens header;
  std::vector<Block> blocks;  ///< None in a declaration.
  bool is_kernel = false;
  unsigned max_block_size = 1024;  ///< From __launch_bounds__.
};

struct Global {
  std::string name;  ///< With its "@".
  Tokens tokens;
  bool is_shared = false;
};

struct Module {
  std::vector<Tokens> types;
  std::vector<Tokens> comdats;
  std::vector<Global> globals;
  std::vector<Function> functions;
  std::vector<Tokens> attributes;
  std::vector<Tokens> metadata;

  /// Declarations that a pass needs. They are added, unless the module has them, when the pass ends.
  std::set<std::string> wanted;
  unsigned temporaries = 0;

  /// Parses more text into the module. The target's triple and layout are left out.
  void append(std::string_view text);
  void declare_wanted();
  std::string new_value() { return "%cw." + std::to_string(temporaries++); }
  [[nodiscard]] std::string print() const;
};

/// One statement's tokens.
Tokens tokenize(std::string_view text);
std::string join(const Tokens& tokens, std::size_t begin = 0, std::size_t end = std::string::npos);

/// The pattern, with each "{}" replaced by the next value.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values);

/// The index after the token at `index`, or after the whole bracketed group that it opens.
std::size_t skip(const Tokens& tokens, std::size_t index);

/// The index of the first `token` outside all brackets.
std::optional<std::size_t> find(const Tokens& tokens, std::string_view token);
bool is_one_of(std::string_view token, std::initializer_list<std::string_view> words);

/// The comma-separated parts of a range.
std::vector<Tokens> split(const Tokens& tokens, std::size_t begin, std::size_t end);

/// The type that starts at, or ends just before, `index`.
std::string type_at(const Tokens& tokens, std::size_t index);
std::string type_before(const Tokens& tokens, std::size_t index);

std::size_t opcode_index(const Tokens& instruction);
inline const std::string& opcode(const Tokens& instruction) { return instruction[opcode_index(instruction)]; }

/// The parts of a call, or of a function's header.
struct Signature {
  std::size_t callee = 0;  ///< The index of the token before the arguments.
  std::vector<Tokens> arguments;
};
Signature signature_of(const Tokens& tokens);

/// A symbol without its sigil and quotes.
std::string bare_name(std::string_view symbol);

}  // namespace crosswarp::simulator::ir
