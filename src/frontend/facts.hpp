#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "frontend/device_facts.hpp"
#include "frontend/sycl_facts.hpp"
#include "project/output/symbols.hpp"
#include "support/diagnostic.hpp"

/// What Clang learned about the user's files, as plain data. Places are byte offsets of the text as written:
/// for code that a macro makes, the place in the macro's definition.
namespace crosswarp::frontend {

struct Include {
  std::filesystem::path file;    ///< The user's file that it found; empty for any other.
  std::filesystem::path folder;  ///< Where the search found it.

  auto operator<=>(const Include&) const = default;
};

struct Launch {
  unsigned offset = 0;  ///< Of `<<<`.
  std::string kernel;
  unsigned config_count = 0;  ///< Two to four.
  bool is_statement = false;  ///< Not part of a larger expression.

  auto operator<=>(const Launch&) const = default;
};

struct Kernel {
  unsigned offset = 0;
  std::string name;
  std::string parameters;
  bool is_template = false;

  auto operator<=>(const Kernel&) const = default;
};

enum class Side : std::uint8_t { host, device, both };

struct Assembly {
  unsigned offset = 0;  ///< Of the keyword.
  Side side = Side::device;
  std::string text;  ///< With macros expanded.
  std::vector<std::string> constraints;
  bool in_kernel = false;  ///< Directly in the body of one.

  auto operator<=>(const Assembly&) const = default;
};

/// Values that initialise one built-in vector, which is an aggregate in CUDA.
struct VectorInitializer {
  struct Value {
    unsigned component = 0;
    unsigned designator = 0;  ///< Where `.x =` starts; the same as `text.begin` if there is none.
    Span text;

    auto operator<=>(const Value&) const = default;
  };
  std::vector<Value> values;
  unsigned components = 0;
  bool has_braces = false;
  bool is_zero = false;  ///< Written as `{0}`.

  auto operator<=>(const VectorInitializer&) const = default;
};

/// A use of the user's operator on built-in vectors that is not an exact match of a plain function.
struct OperatorUse {
  struct Operand {
    std::string given;      ///< The type at the call.
    std::string parameter;  ///< The operator's.

    auto operator<=>(const Operand&) const = default;
  };
  unsigned after = 0;  ///< Where the operator's first declaration ends.
  std::string name;
  std::string template_arguments;
  std::string result;
  std::vector<Operand> operands;
  Side side = Side::both;

  auto operator<=>(const OperatorUse&) const = default;
};

/// An implicit conversion between two of CUDA's types that a target's may lack.
struct Conversion {
  Span text;
  std::string type;
  bool from_list = false;  ///< The text is a list in braces.

  auto operator<=>(const Conversion&) const = default;
};

/// A shift in device code, or a `<<=` or `>>=`, whose count may reach the width of its type.
struct Shift {
  Span text;
  unsigned operation = 0;

  auto operator<=>(const Shift&) const = default;
};

/// A construct whose meaning depends on how NVIDIA's GPUs schedule threads or lay out data.
struct Hazard {
  enum class Kind : std::uint8_t {
    warp_meets_across_branches,
    warp_may_meet_across_branches,
    barrier_in_both_branches,
    spin_lock,
    number_as_enumerator,
    launch_from_device,
    unmarked_vector_member,
    hidden_vector_initializer,
  };
  unsigned offset = 0;
  Kind kind = Kind::spin_lock;
  std::string name;

  auto operator<=>(const Hazard&) const = default;
};

struct FileFacts {
  /// For each way in which the preprocessor went through the file, what it skipped.
  std::set<std::vector<Span>> passes;
  std::map<unsigned, Include> includes;  ///< By the offset of the `#`.
  std::set<unsigned> used_macros;        ///< The names in `#define`s that were expanded.
  std::map<unsigned, NameSet> pastes;  ///< The identifiers that `##` made, by the offset of the first piece.
  std::set<std::pair<unsigned, unsigned>> config_commas;  ///< Of each `<<<`: how many, with macros expanded.

  std::set<unsigned> cuda_names;  ///< Identifiers that refer to CUDA's declarations.
  NameSet user_names;             ///< Those that look like CUDA's but that the unit declares, in any scope.
  NameSet user_globals;           ///< Those of them at global scope that a target reserves.
  std::map<std::string, std::string, std::less<>> namespace_aliases;
  NameSet used_namespaces;  ///< By `using namespace`.

  std::set<Kernel> kernels;
  std::set<Launch> launches;
  std::map<Span, unsigned>
      config_macros;  ///< Uses of a macro that is all of a `<<<...>>>`, and where its `<<<` is.
  std::set<Assembly> assemblies;
  std::set<unsigned> overloads;  ///< Declarations that add to the functions or operators of built-in types.
  std::set<VectorInitializer> vector_initializers;
  std::set<OperatorUse> operator_uses;
  std::map<unsigned, unsigned>
      vector_fields;  ///< CUDA's alignment, for members that a target may align otherwise.
  std::set<Hazard> hazards;
  std::set<Conversion> conversions;
  std::set<Shift> shifts;
  /// Uses of globals that `using namespace std` makes ambiguous, once more of the library is included.
  std::set<unsigned> names_also_in_std;
  std::map<unsigned, NameSet> static_device_variables;  ///< By where their declaration ends.
  DeviceFacts device;
  sycl::FileFacts sycl;

  // What nvcc accepts and Clang does not.
  std::map<unsigned, NameSet>
      missing_keywords;                ///< Such as `template`, or the `__device__` of an earlier declaration.
  std::set<unsigned> ignored_pragmas;  ///< A place in each.
  std::set<unsigned> constructed_shared;  ///< The names of `__shared__` variables that have a constructor.

  bool needs_plain_vectors = false;  ///< It uses a vector in a way that only a plain struct allows.
  bool is_in_nvcc_dialect = false;   ///< Clang could not follow all of a unit that includes it.
  bool is_relocatable = false;       ///< Its device code is linked with other units'.
  bool compiled_as_cuda = false;
  bool compiled_as_host = false;
  bool compiled_as_c = false;
  bool sees_cuda = false;  ///< A unit that includes the file also includes a CUDA header.

  /// Whether any unit compiled the text at the offset.
  [[nodiscard]] bool is_active(unsigned offset) const;
  void merge(const FileFacts& other);
};

/// What spares the lowering its work on a unit's host code.
struct HostOutline {
  /// Whether the bodies of host functions can change the device's code: by instantiating it, or by naming a
  /// constant.
  bool shapes_device_code = false;
  /// Something that `main` is sure to reach, and that is beyond C's style. There may be such without it.
  std::optional<Diagnostic> obstacle;
};

struct UnitFacts {
  std::map<std::filesystem::path, FileFacts> files;
  project::Symbols symbols;
  sycl::UnitFacts sycl;
  NameSet redeclared;  ///< CUDA's global names that the user declares again, overloads or defines as macros.
  /// What the text that stays with each key mentions, of what is for the device alone. The host's key is
  /// empty.
  std::map<std::string, NameSet> mentions;
  NameSet host_side;  ///< The keys of the kernels and device variables that the host's pass defines.
  HostOutline host;
  std::vector<Diagnostic> diagnostics;
  bool type_checked = true;  ///< False if a header was missing, or is of a library that has no declarations.
};

}  // namespace crosswarp::frontend
