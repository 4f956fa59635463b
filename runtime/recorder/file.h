// Writes records. Nothing is buffered, so a program that is killed loses at most the one under way.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <string_view>
#include <unordered_map>

#include "format.h"

namespace cw::recorder {

inline bool write_all(int descriptor, const void* bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t written = ::write(descriptor, static_cast<const char*>(bytes) + done, size - done);
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) done += written;
  }
  return true;
}

/// The body of a record.
class Fields {
 public:
  Fields& number(uint64_t value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }
  Fields& text(std::string_view value) {
    number(value.size()).bytes_.append(value);
    return *this;
  }
  std::string_view bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class File {
 public:
  /// `end` is kept at the end of the last whole record. It may be in memory that processes share.
  File(int descriptor, uint64_t& end) : descriptor_(descriptor), end_(end) {
    const FileHeader header;
    if (write(&header, sizeof header)) end_ = sizeof header;
  }

  uint64_t size() const { return end_; }
  bool has_failed() const { return has_failed_; }

  /// Returns the record's position.
  uint64_t add(Kind kind, std::string_view body) { return add(header_of(kind, body), body); }

  /// Likewise, but takes an earlier record that is the same if there is one.
  Piece add_once(Kind kind, std::string_view body) {
    const RecordHeader header = header_of(kind, body);
    uint64_t& position = stored_[header.checksum];
    if (position == 0) position = add(header, body);
    return {position, header.checksum};
  }

  /// Takes the file over from another process, which may have died in the middle of a record.
  void resume() {
    const auto end = static_cast<off_t>(end_);
    if (ftruncate(descriptor_, end) != 0 || lseek(descriptor_, end, SEEK_SET) != end) fail();
  }

 private:
  static RecordHeader header_of(Kind kind, std::string_view body) {
    const auto code = static_cast<uint32_t>(kind);
    return {code, static_cast<uint32_t>(body.size()), checksum(code, body.data(), body.size())};
  }

  uint64_t add(const RecordHeader& header, std::string_view body) {
    const uint64_t position = end_;
    if (write(&header, sizeof header) && write(body.data(), body.size())) end_ += sizeof header + body.size();
    return position;
  }

  bool write(const void* bytes, size_t size) {
    if (!has_failed_ && !write_all(descriptor_, bytes, size)) fail();
    return !has_failed_;
  }

  void fail() {
    std::perror("crosswarp: the recording cannot be written");
    has_failed_ = true;
  }

  int descriptor_;
  uint64_t& end_;
  bool has_failed_ = false;
  std::unordered_map<uint64_t, uint64_t> stored_;  ///< Positions, by checksum.
};

}  // namespace cw::recorder
