// Records launches, with the memory that each can reach before and after it.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "file.h"
#include "recorder.h"

namespace cw::recorder {

/// Its caller keeps threads apart.
class Session {
 public:
  /// No launch is begun once the file has `most_bytes`, or sixteen times as much has been read for it.
  Session(File& file, uint64_t most_bytes) : file_(file), most_bytes_(most_bytes) {}

  void add_allocation(const void* start, size_t size, size_t pitch, size_t width) {
    if (start != nullptr && size != 0) allocations_[address_of(start)] = {"", start, size, pitch, width};
  }
  void remove_allocation(const void* start) { allocations_.erase(address_of(start)); }
  void remove_allocations() { allocations_.clear(); }

  /// False if the launch is not recorded.
  bool begin(const Launch& launch, unsigned thread) {
    if (!has_room()) return false;
    file_.add_once(Kind::device, Fields().text(launch.device).bytes());
    Fields fields;
    fields.number(thread).text(launch.kernel).text(launch.file).number(launch.line);
    for (const uint32_t extent : launch.grid) fields.number(extent);
    for (const uint32_t extent : launch.block) fields.number(extent);
    fields.number(launch.shared_bytes).number(launch.is_converted).number(launch.argument_count);

    read_ = launch.read;
    reached_.clear();
    is_reached_.clear();
    for (size_t i = 0; i < launch.variable_count; ++i) {
      const Variable& variable = launch.variables[i];
      if (variable.size != 0) reach({variable.name, variable.address, variable.size, 0, 0});
    }
    for (size_t i = 0; i < launch.argument_count; ++i) {
      const std::string_view bytes(static_cast<const char*>(launch.arguments[i]), launch.argument_sizes[i]);
      fields.text(bytes);
      follow_pointers(bytes);
    }
    // The list grows as the pointers in its buffers are found.
    std::vector<uint64_t> contents;
    while (contents.size() < reached_.size()) contents.push_back(store(reached_[contents.size()], true));

    fields.number(reached_.size());
    for (size_t i = 0; i < reached_.size(); ++i) {
      const Buffer& buffer = reached_[i];
      fields.text(buffer.name).number(address_of(buffer.start)).number(buffer.size);
      fields.number(buffer.pitch).number(buffer.width).number(contents[i]);
    }
    file_.add(Kind::launch, fields.bytes());
    return true;
  }

  void end(Outcome outcome) {
    Fields fields;
    fields.number(static_cast<uint64_t>(outcome));
    for (const Buffer& buffer : reached_)
      fields.number(outcome == Outcome::finished ? store(buffer, false) : 0);
    file_.add(Kind::result, fields.bytes());
  }

 private:
  struct Buffer {
    const char* name;  ///< Empty for an allocation.
    const void* start;
    size_t size;
    size_t pitch;
    size_t width;
  };

  static uint64_t address_of(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

  bool has_room() {
    if (file_.size() < most_bytes_ && bytes_read_ / 16 < most_bytes_) return !file_.has_failed();
    file_.add_once(Kind::limit, "");
    return false;
  }

  void reach(const Buffer& buffer) {
    if (is_reached_.insert(buffer.start).second) reached_.push_back(buffer);
  }

  /// Types are not known here, so any word that points into an allocation, or just past one, may be a
  /// pointer.
  void follow_pointers(std::string_view bytes) {
    if (allocations_.empty()) return;
    const uint64_t lowest = allocations_.begin()->first;
    const uint64_t span = allocations_.rbegin()->first + allocations_.rbegin()->second.size - lowest;
    for (size_t at = 0; at + sizeof(uint64_t) <= bytes.size(); at += sizeof(uint64_t)) {
      uint64_t word = 0;
      std::memcpy(&word, bytes.data() + at, sizeof word);
      if (word - lowest > span) continue;
      for (auto next = allocations_.upper_bound(word); next != allocations_.begin();) {
        const auto& [start, allocation] = *--next;
        if (word - start > allocation.size) break;
        reach(allocation);
      }
    }
  }

  /// Returns the position of the buffer's `contents` record, or 0 if the device would not give them.
  uint64_t store(Buffer buffer, bool follows_pointers) {
    Fields pieces;
    std::string piece;
    const auto flush = [&] {
      if (follows_pointers) follow_pointers(piece);
      const Piece stored = file_.add_once(Kind::piece, piece);
      pieces.number(stored.position).number(stored.checksum);
      piece.clear();
    };
    // Each platform pads rows in its own way, so the padding is left out.
    const size_t pitch = buffer.pitch != 0 ? buffer.pitch : buffer.size;
    const size_t width = buffer.pitch != 0 ? buffer.width : buffer.size;
    for (size_t done = 0; done < buffer.size; done += staging_.size()) {
      const size_t size = std::min(staging_.size(), buffer.size - done);
      if (!read_(staging_.data(), static_cast<const char*>(buffer.start) + done, size)) return 0;
      bytes_read_ += size;
      for (size_t at = 0, run = 0; at < size; at += run) {
        const size_t column = (done + at) % pitch;
        run = column < width ? std::min({width - column, size - at, piece_size - piece.size()})
                             : pitch - column;
        if (column < width) piece.append(staging_.data() + at, run);
        if (piece.size() == piece_size) flush();
      }
    }
    if (!piece.empty()) flush();
    return file_.add_once(Kind::contents, pieces.bytes()).position;
  }

  File& file_;
  uint64_t most_bytes_;
  uint64_t bytes_read_ = 0;
  std::map<uint64_t, Buffer> allocations_;
  std::vector<char> staging_ = std::vector<char>(64 * piece_size);

  // Of the launch under way.
  decltype(Launch::read) read_ = nullptr;
  std::vector<Buffer> reached_;
  std::set<const void*> is_reached_;
};

}  // namespace cw::recorder
