#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

/// What each CUDA name is on each target. data/README.md gives the format of the rows.
namespace crosswarp::catalog {

enum class Kind : std::uint8_t {
  function,
  device,
  type,
  constant,
  macro,
  variable,
  name_space,
  header,
  reserved
};

std::string_view to_string(Kind kind);

struct Target {
  std::string_view name;   ///< On the command line, and of its folders.
  std::string_view title;  ///< In messages.
};

constexpr Target hip{"hip", "HIP"};
constexpr Target opencl{"opencl", "OpenCL"};
constexpr Target sycl{"sycl", "SYCL"};

/// One of the main data files.
struct Group {
  std::string id;  ///< The file's stem.
  std::string title;
  std::string cuda_library;
  std::string hip_library;
  std::vector<std::string> prefixes;
  std::vector<std::string> closed_namespaces;
  bool unparsed = false;
  bool needs_check = false;
  std::set<std::string, std::less<>> folders;  ///< Those of the targets' data that support any of its names.

  /// Whether the target has any of the group's names.
  [[nodiscard]] bool is_on(const Target& target) const;
};

/// What a name is on one target.
struct Mapping {
  std::string spelling;  ///< Empty if the target has nothing with this meaning.
  std::string runtime_header;
  std::string note;

  [[nodiscard]] bool supported() const { return !spelling.empty(); }
};

struct Entry {
  std::string cuda;
  Kind kind = Kind::function;
  Group* group = nullptr;
  std::map<std::string, Mapping, std::less<>> rows;  ///< By a target's name, or "portable".

  /// The target's own row, or else the portable one. Null if there is neither.
  [[nodiscard]] const Mapping* row(const Target& target) const;
  /// Likewise, but a name with no row is unsupported.
  [[nodiscard]] const Mapping& on(const Target& target) const;
};

class Catalog {
 public:
  /// Reads every .tsv file in the folder, and then the targets' rows in its subfolders. Throws Error, with
  /// file and line, for a malformed or repeated row.
  explicit Catalog(const std::filesystem::path& folder);
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  /// The catalog that ships with crosswarp.
  static const Catalog& builtin();

  [[nodiscard]] const Entry* find(std::string_view name) const;
  [[nodiscard]] const Entry* find_header(std::string_view path) const;

  /// Whether some `namespace::name` row ends in this name.
  [[nodiscard]] bool is_member_name(std::string_view name) const { return member_names_.contains(name); }

  /// The group whose prefix or closed namespace covers the name, whether or not the name has a row.
  [[nodiscard]] const Group* owner_of(std::string_view name) const;

  [[nodiscard]] const std::deque<Group>& groups() const { return groups_; }
  [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

 private:
  using Index = std::unordered_map<std::string_view, Entry*>;

  void read_group(const std::filesystem::path& file);
  void add_row(std::string_view line, Group& group);
  void add_target_row(std::string_view line, const std::string& folder);

  std::deque<Group> groups_;
  std::deque<Entry> entries_;
  Index names_;
  Index headers_;
  std::unordered_set<std::string_view> member_names_;
};

}  // namespace crosswarp::catalog
