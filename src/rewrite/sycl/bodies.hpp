#pragma once

#include <set>
#include <string>

#include "rewrite/file_rewrite.hpp"

namespace crosswarp::rewrite::sycl {

/// The bodies of a file's functions and lambdas, and the declarations that rules add at their starts.
class Bodies {
 public:
  explicit Bodies(FileRewrite& file) : file_(file) {}

  /// The innermost one. Null for a token of a directive, which a macro may take anywhere.
  [[nodiscard]] const frontend::sycl::Body* around(size_t token) const;

  /// Whether the token is in a device function, but in an arm that the AST knows nothing of.
  [[nodiscard]] bool is_uncompiled_device_code(size_t token) const;

  /// Whether the body can take declarations on lines of their own.
  [[nodiscard]] bool has_room(const frontend::sycl::Body& body) const;

  /// Starts the body with the statement, unless it does already.
  void declare(const frontend::sycl::Body& body, const std::string& statement);

 private:
  FileRewrite& file_;
  std::set<std::pair<unsigned, std::string>> declared_;
};

/// Whether the token follows `.` or `->`.
bool is_member(const frontend::TokenFile& tokens, size_t token);

}  // namespace crosswarp::rewrite::sycl
