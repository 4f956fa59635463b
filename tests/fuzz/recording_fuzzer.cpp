// A recording, read by itself and beside a good one.
#include "fuzzer.hpp"
#include "recorder/format.h"
#include "recording/compare.hpp"
#include "recording/summary.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::fuzz {
namespace {

// Otherwise the checksums would turn away every mutation.
std::string resealed(std::string bytes) {
  cw::recorder::RecordHeader header{};
  for (size_t at = sizeof(cw::recorder::FileHeader); at + sizeof header <= bytes.size();) {
    std::memcpy(&header, &bytes[at], sizeof header);
    const size_t body = at + sizeof header;
    if (header.size > bytes.size() - body) break;
    header.checksum = cw::recorder::checksum(header.kind, bytes.data() + body, header.size);
    std::memcpy(&bytes[at], &header, sizeof header);
    at = body + header.size;
  }
  return bytes;
}

template <typename Read>
bool is_accepted(Read read) {
  try {
    read();
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void try_input(std::string_view input) {
  static const TemporaryFolder folder;
  const fs::path file = folder.path() / "recording";
  write_file(file, resealed(std::string(input)));
  is_accepted([&] { recording::summarize(file); });
  is_accepted([&] { describe(recording::compare(REFERENCE, file, {}, {})); });
  is_accepted([&] { describe(recording::compare(file, REFERENCE, {}, {})); });
}

}  // namespace crosswarp::fuzz
