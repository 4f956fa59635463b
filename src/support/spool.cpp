#include "support/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "support/error.hpp"

namespace crosswarp {

Spool::Spool(const std::filesystem::path& folder)
    : file_(open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR)) {}

Spool::~Spool() {
  if (file_ >= 0) close(file_);
}

std::optional<Spool::Place> Spool::put(std::string_view text) {
  if (pwrite(file_, text.data(), text.size(), static_cast<off_t>(end_)) != std::ssize(text))
    return std::nullopt;
  return Place{std::exchange(end_, end_ + text.size()), text.size()};
}

std::string Spool::get(Place place) const {
  std::string text(place.size, '\0');
  const ssize_t count = pread(file_, text.data(), text.size(), static_cast<off_t>(place.offset));
  if (count != std::ssize(text)) {
    throw Error("cannot read back what was set aside on the output's disk: " +
                std::generic_category().message(count < 0 ? errno : EIO));
  }
  return text;
}

}  // namespace crosswarp
