#pragma once

#include <concepts>
#include <crosswarp/executor/internals.hpp>
#include <crosswarp/executor/kernel.hpp>
#include <crosswarp/executor/text.hpp>
#include <crosswarp/export.hpp>
#include <crosswarp/portable_source.hpp>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crosswarp::inline v1 {

/// A header that a program may include under its name.
class Header {
 public:
  Header(std::string name, std::string content) : name_(std::move(name)), content_(std::move(content)) {}
  /// Reads the file now. Its name is the path as given, and its folder joins the include paths.
  explicit Header(const std::filesystem::path& file) : Header(file.string(), load(file)) {
    folder_ = std::filesystem::absolute(file).parent_path();
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& content() const { return content_; }
  /// Empty for a header from memory.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::string name_;
  std::string content_;
  std::filesystem::path folder_;
};

/// Of two headers with one name, the later holds.
class Headers {
 public:
  Headers() = default;
  Headers(std::vector<Header> all) : all_(std::move(all)) {}
  Headers(Header header) { insert(std::move(header)); }
  /// Each is a Header, or the path of a file.
  template <class... Each>
    requires(std::constructible_from<Header, const Each&> && ...)
  explicit Headers(const Each&... each) : all_{Header(each)...} {}
  Headers(std::initializer_list<Header> all) : all_(all) {}

  void insert(Header header) { all_.push_back(std::move(header)); }
  void insert(const std::filesystem::path& file) { all_.emplace_back(file); }
  void insert(std::string name, std::string content) {
    all_.emplace_back(std::move(name), std::move(content));
  }

  [[nodiscard]] std::size_t size() const { return all_.size(); }
  [[nodiscard]] auto begin() const { return all_.begin(); }
  [[nodiscard]] auto end() const { return all_.end(); }

 private:
  std::vector<Header> all_;
};

/// CUDA text, or what <crosswarp/ir.hpp> built. Copies refer to the same program, and its kernels keep it
/// alive. Those that are compiled with the same options for the same device share its device variables.
class CROSSWARP_API Program {
 public:
  explicit Program(std::string_view source, const Headers& headers = {});
  explicit Program(const LoadedFile& file, const Headers& headers = {});
  explicit Program(const PortableSource& built);

  /// "fill", "filters::blur", or with its template arguments, "fill<int, 5>".
  [[nodiscard]] Kernel kernel(std::string_view name) const { return {state_, name}; }
  /// The program's one kernel.
  [[nodiscard]] Kernel kernel() const;
  /// yacx's spelling of `kernel`.
  [[nodiscard]] Kernel program(std::string_view name) const { return kernel(name); }

 private:
  std::shared_ptr<executor::ProgramState> state_;
};

using Source = Program;

}  // namespace crosswarp::inline v1
