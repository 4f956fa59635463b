#pragma once

#include <map>
#include <optional>
#include <vector>

#include "frontend/span.hpp"

/// Where the device's code is in the text, as the host's pass sees it: what a target needs to take it out.
/// A key is a qualified name without template arguments, so it stands for all overloads and specialisations.
namespace crosswarp::frontend {

/// A __device__ function or a __shared__ variable, outside any other.
struct DeviceDeclaration {
  Span text;  ///< Without a final semicolon.
  std::string key;
  bool has_body = false;

  auto operator<=>(const DeviceDeclaration&) const = default;
};

/// Names are spelled so that they hold inside the body, also where that is part of a macro.
struct KernelBody {
  struct Parameter {
    std::string name;
    bool is_pack = false;
    bool is_reference = false;

    auto operator<=>(const Parameter&) const = default;
  };
  Span text;         ///< With its braces.
  std::string name;  ///< With its template arguments.
  std::vector<Parameter> parameters;

  auto operator<=>(const KernelBody&) const = default;
};

/// A lambda of a host function that is marked __device__.
struct ExtendedLambda {
  struct Capture {
    std::string name;                ///< `n`, `this` or `*this`.
    std::optional<Span> expression;  ///< That of `name = expression`.

    auto operator<=>(const Capture&) const = default;
  };
  Span text;                    ///< For one that a macro makes, the start of the macro's use.
  std::string stand_in;         ///< For such a one, the name that takes its place in the macro.
  unsigned introducer_end = 0;  ///< Where its parameters, or else its body, start.
  std::vector<Capture> captures;
  /// The template parameters of the function around it, each spelled as a type. Only a template's own lambda
  /// has them, and only its instantiations know the captures.
  std::vector<std::string> context;
  bool is_template = false;
  bool is_on_host = false;
  bool in_macro_argument = false;

  auto operator<=>(const ExtendedLambda&) const = default;
};

struct ManagedVariable {
  Span text;               ///< From the start of the declaration, which several variables may share.
  std::string declarator;  ///< As a reference: `int (&name)[3]`, or `auto& name`.
  std::string type;        ///< Empty unless this is the definition.
  std::optional<Span> initializer;
  bool is_static = false;

  auto operator<=>(const ManagedVariable&) const = default;
};

struct DeviceFacts {
  std::set<DeviceDeclaration> declarations;
  std::set<unsigned> host_functions;  ///< Their names. Another unit may see a __device__ function as one.
  std::set<KernelBody> kernels;
  std::map<unsigned, std::string>
      unnamed_parameters;  ///< Names for those that new text needs, by the token after them.
  std::set<ExtendedLambda> lambdas;
  std::map<Span, std::string> macro_lambdas;  ///< The text of each in a macro's body, and its stand-in.
  std::set<unsigned>
      shadows;  ///< The definitions of variables that nvcc makes static unless it links device code.
  std::set<ManagedVariable> managed;
  std::map<unsigned, std::string> hidden_kernels;    ///< Those whose braces are in different macros.
  std::map<unsigned, std::string> hidden_variables;  ///< The managed ones that no text of their own declares.

  void merge(const DeviceFacts& other);
};

}  // namespace crosswarp::frontend
