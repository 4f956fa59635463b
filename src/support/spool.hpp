#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace crosswarp {

/// Keeps texts out of memory until they are wanted, in a file that has no name and so cannot be left behind.
class Spool {
 public:
  struct Place {
    size_t offset = 0;
    size_t size = 0;
  };

  /// The file lies on the folder's disk.
  explicit Spool(const std::filesystem::path& folder);
  ~Spool();
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;

  /// Nothing if the disk cannot take it; the caller then keeps the text.
  std::optional<Place> put(std::string_view text);
  /// Throws Error if the disk fails.
  [[nodiscard]] std::string get(Place place) const;

 private:
  int file_;
  size_t end_ = 0;
};

}  // namespace crosswarp
