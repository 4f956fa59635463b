#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "recorder/format.h"

/// Reads the files that runtime/recorder writes, and compares them. docs/recordings.md has the format.
namespace crosswarp::recording {

using cw::recorder::Kind;
using cw::recorder::Outcome;
using cw::recorder::piece_size;

/// An allocation or a device variable that a launch can reach.
struct Buffer {
  std::string name;  ///< Empty for an allocation.
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  std::uint64_t pitch = 0;  ///< Zero if it has no rows.
  std::uint64_t width = 0;
  std::uint64_t before = 0;  ///< The position of its contents; zero if there are none.
  std::uint64_t after = 0;

  /// Where the byte at this distance from the start is in the contents, which leave out the padding of rows.
  [[nodiscard]] std::uint64_t stored_offset(std::uint64_t distance) const;
  [[nodiscard]] std::uint64_t stored_size() const { return stored_offset(size); }
};

struct Launch {
  std::uint64_t thread = 0;
  std::string kernel;
  std::string file;
  std::uint64_t line = 0;
  std::array<std::uint64_t, 3> grid = {};
  std::array<std::uint64_t, 3> block = {};
  std::uint64_t shared_bytes = 0;
  bool is_converted = true;
  std::vector<std::string> arguments;
  std::vector<Buffer> buffers;
  std::optional<Outcome> outcome;  ///< Nothing if the program ended while the kernel ran.
};

/// An open file, of which only an index is in memory. Whatever reads it throws Error if that part is damaged.
class Recording {
 public:
  /// A file that is cut short opens, and has no exit code.
  explicit Recording(std::filesystem::path path);

  [[nodiscard]] size_t launch_count() const { return launches_.size(); }
  [[nodiscard]] Launch launch(size_t index) const;
  [[nodiscard]] std::string output() const;
  /// The body of the record at the position, which must be of that kind.
  [[nodiscard]] std::string record(std::uint64_t position, Kind kind) const;
  /// Reads every record, and so finds any damage.
  void check() const;
  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void fail_damaged(std::uint64_t position) const;

  std::string platform;
  std::string device;
  std::vector<std::string> command;
  std::optional<int> exit_code;
  bool reached_limit = false;  ///< The program may have made more launches than are here.

 private:
  struct Positions {
    std::uint64_t launch = 0;
    std::uint64_t result = 0;
  };

  void open();
  void add_to_index(std::uint64_t position, std::uint32_t kind);
  void read(std::uint64_t position, void* bytes, size_t size) const;
  /// Nothing unless the whole record lies in the file.
  [[nodiscard]] std::optional<cw::recorder::RecordHeader> header_at(std::uint64_t position) const;
  [[nodiscard]] std::string body_at(std::uint64_t position, const cw::recorder::RecordHeader& header) const;

  std::filesystem::path path_;
  mutable std::ifstream stream_;
  std::uint64_t size_ = 0;
  std::vector<Positions> launches_;
  std::vector<std::uint64_t> outputs_;
};

/// A buffer's bytes at one moment, or an argument's. One piece at a time is in memory.
class Contents {
 public:
  Contents(const Recording& recording, std::uint64_t position, std::uint64_t size);
  explicit Contents(std::string bytes) : size_(bytes.size()), piece_(std::move(bytes)), loaded_(0) {}

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::uint64_t checksum(size_t piece) const;
  /// Good until another piece is read.
  std::string_view piece(size_t index);
  /// At most eight bytes, as a number.
  std::uint64_t bits(std::uint64_t offset, unsigned size);

 private:
  const Recording* recording_ = nullptr;
  std::uint64_t size_;
  std::vector<cw::recorder::Piece> pieces_;
  std::string piece_;
  std::optional<size_t> loaded_;
};

}  // namespace crosswarp::recording
