#include "recording/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>

#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/text.hpp"

namespace crosswarp::recording {
namespace {

using cw::recorder::FileHeader;
using cw::recorder::RecordHeader;
using std::uint64_t;

/// Takes the fields of a record's body in turn.
class Fields {
 public:
  Fields(const Recording& recording, uint64_t position, Kind kind)
      : recording_(recording), position_(position), body_(recording.record(position, kind)) {}

  uint64_t number() {
    uint64_t value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  std::string text() { return std::string(take(number())); }
  void require(bool condition) const {
    if (!condition) recording_.fail_damaged(position_);
  }

 private:
  std::string_view take(uint64_t size) {
    require(size <= body_.size() - taken_);
    taken_ += size;
    return std::string_view(body_).substr(taken_ - size, size);
  }

  const Recording& recording_;
  uint64_t position_;
  std::string body_;
  size_t taken_ = 0;
};

Buffer read_buffer(Fields& fields) {
  Buffer buffer{fields.text(),   fields.number(), fields.number(),
                fields.number(), fields.number(), fields.number()};
  fields.require(buffer.size != 0 && buffer.address + buffer.size > buffer.address &&
                 buffer.width <= buffer.pitch && (buffer.width != 0 || buffer.pitch == 0));
  return buffer;
}

}  // namespace

uint64_t Buffer::stored_offset(uint64_t distance) const {
  return pitch == 0 ? distance : distance / pitch * width + std::min(distance % pitch, width);
}

Recording::Recording(std::filesystem::path path) : path_(std::move(path)) {
  open();
  uint64_t position = sizeof(FileHeader);
  while (const std::optional<RecordHeader> header = header_at(position)) {
    if (exit_code || (position == sizeof(FileHeader)) != (header->kind == uint32_t(Kind::program)))
      fail_damaged(position);
    add_to_index(position, header->kind);
    position += sizeof *header + header->size;
  }
  if (position == size_) return;
  // A file that has its last record is not cut short, so some record's size must be wrong.
  constexpr uint64_t exit_size = sizeof(RecordHeader) + sizeof(uint64_t);
  const std::optional<RecordHeader> last = header_at(size_ - std::min(size_, exit_size));
  if (exit_code || (last && last->kind == uint32_t(Kind::exit) && last->size == sizeof(uint64_t)))
    fail_damaged(position);
}

void Recording::open() {
  std::error_code error;
  size_ = std::filesystem::file_size(path_, error);
  if (!error) stream_.open(path_, std::ios::binary);
  if (!error && !stream_) error.assign(errno, std::generic_category());
  if (error) fail("cannot be read: " + error.message());

  const FileHeader expected;
  FileHeader found;
  if (size_ >= sizeof found) read(0, &found, sizeof found);
  if (size_ < sizeof found || !std::ranges::equal(found.magic, expected.magic) || found.version == 0)
    fail("is not a recording");
  if (found.version > expected.version) {
    fail(fmt::format(
        "is a recording of version {}, and this crosswarp reads up to version {}; use a newer one",
        found.version, expected.version));
  }
}

void Recording::add_to_index(uint64_t position, uint32_t kind) {
  const auto is = [&](Kind wanted) { return kind == static_cast<uint32_t>(wanted); };
  if (is(Kind::program)) {
    Fields fields(*this, position, Kind::program);
    platform = fields.text();
    const std::string words = fields.text();
    for (const std::string_view word : split(words, '\0')) command.emplace_back(word);
    command.pop_back();  // What follows the last word's zero.
  } else if (is(Kind::device) && device.empty()) {
    device = Fields(*this, position, Kind::device).text();
  } else if (is(Kind::launch)) {
    launches_.push_back({position});
  } else if (is(Kind::result)) {
    if (launches_.empty() || launches_.back().result != 0) fail_damaged(position);
    launches_.back().result = position;
  } else if (is(Kind::limit)) {
    reached_limit = true;
  } else if (is(Kind::output)) {
    outputs_.push_back(position);
  } else if (is(Kind::exit)) {
    exit_code = static_cast<int>(Fields(*this, position, Kind::exit).number());
  }
}

Launch Recording::launch(size_t index) const {
  Fields fields(*this, launches_[index].launch, Kind::launch);
  Launch launch{fields.number(), fields.text(), fields.text(), fields.number()};
  for (uint64_t& extent : launch.grid) extent = fields.number();
  for (uint64_t& extent : launch.block) extent = fields.number();
  launch.shared_bytes = fields.number();
  launch.is_converted = fields.number() != 0;
  for (uint64_t count = fields.number(); count > 0; --count) {
    launch.arguments.push_back(fields.text());
    fields.require(launch.arguments.back().size() <= piece_size);
  }
  for (uint64_t count = fields.number(); count > 0; --count) launch.buffers.push_back(read_buffer(fields));
  if (launches_[index].result == 0) return launch;

  Fields result(*this, launches_[index].result, Kind::result);
  const uint64_t outcome = result.number();
  result.require(outcome <= static_cast<uint64_t>(Outcome::failed));
  launch.outcome = static_cast<Outcome>(outcome);
  for (Buffer& buffer : launch.buffers) buffer.after = result.number();
  return launch;
}

std::string Recording::output() const {
  std::string text;
  for (const uint64_t position : outputs_) text += record(position, Kind::output);
  return text;
}

std::string Recording::record(uint64_t position, Kind kind) const {
  const std::optional<RecordHeader> header = header_at(position);
  if (!header || header->kind != static_cast<uint32_t>(kind)) fail_damaged(position);
  return body_at(position, *header);
}

void Recording::check() const {
  uint64_t position = sizeof(FileHeader);
  while (const std::optional<RecordHeader> header = header_at(position))
    position += sizeof *header + body_at(position, *header).size();
}

void Recording::fail(std::string_view problem) const {
  throw Error(fmt::format("'{}' {}", printable(path_.string()), problem));
}

void Recording::fail_damaged(uint64_t position) const {
  fail(fmt::format("is damaged at byte {}; copy it or record it again", position));
}

void Recording::read(uint64_t position, void* bytes, size_t size) const {
  stream_.seekg(static_cast<std::streamoff>(position));
  if (!stream_.read(static_cast<char*>(bytes), static_cast<std::streamsize>(size)))
    fail(fmt::format("cannot be read at byte {}", position));
}

std::optional<RecordHeader> Recording::header_at(uint64_t position) const {
  RecordHeader header{};
  if (position > size_ || size_ - position < sizeof header) return std::nullopt;
  read(position, &header, sizeof header);
  if (size_ - position - sizeof header < header.size) return std::nullopt;
  return header;
}

std::string Recording::body_at(uint64_t position, const RecordHeader& header) const {
  std::string body(header.size, '\0');
  read(position + sizeof header, body.data(), body.size());
  if (cw::recorder::checksum(header.kind, body.data(), body.size()) != header.checksum)
    fail_damaged(position);
  return body;
}

Contents::Contents(const Recording& recording, uint64_t position, uint64_t size)
    : recording_(&recording), size_(size) {
  Fields fields(recording, position, Kind::contents);
  for (uint64_t left = size; left > 0; left -= std::min<uint64_t>(left, piece_size))
    pieces_.push_back({fields.number(), fields.number()});
}

uint64_t Contents::checksum(size_t piece) const {
  return recording_ != nullptr ? pieces_[piece].checksum
                               : cw::recorder::checksum(0, piece_.data(), piece_.size());
}

std::string_view Contents::piece(size_t index) {
  if (loaded_ != index) {
    piece_ = recording_->record(pieces_[index].position, Kind::piece);
    if (piece_.size() != std::min<uint64_t>(piece_size, size_ - index * piece_size))
      recording_->fail_damaged(pieces_[index].position);
    loaded_ = index;
  }
  return piece_;
}

uint64_t Contents::bits(uint64_t offset, unsigned size) {
  uint64_t value = 0;
  for (unsigned done = 0; done < size;) {
    const std::string_view part =
        piece((offset + done) / piece_size).substr((offset + done) % piece_size, size - done);
    std::memcpy(reinterpret_cast<char*>(&value) + done, part.data(), part.size());
    done += part.size();
  }
  return value;
}

}  // namespace crosswarp::recording
