#include "verify/stage.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>

#include "support/error.hpp"

namespace crosswarp::verify {
namespace {

// For files outside the input. A larger one is a data set, which a program only reads.
constexpr std::uintmax_t largest_copy = std::uintmax_t{16} << 20;
constexpr std::uintmax_t room_for_copies = std::uintmax_t{256} << 20;

// With the original's time, a copy shows a write however soon that comes.
bool copy_with_time(const fs::path& file, const fs::path& copy) {
  std::error_code error;
  if (fs::copy_file(file, copy, error)) fs::last_write_time(copy, fs::last_write_time(file, error), error);
  if (error == std::errc::permission_denied || error == std::errc::no_such_file_or_directory) return false;
  if (error) throw Error(fmt::format("cannot copy '{}' for the runs: {}", file.string(), error.message()));
  return true;
}

}  // namespace

bool holds_no_source(const fs::path& folder) {
  std::error_code unreadable;
  return folder.filename() == ".git" || fs::exists(folder / "CMakeCache.txt", unreadable) ||
         fs::exists(folder / "CACHEDIR.TAG", unreadable);
}

Stage::Stage(const fs::path& input)
    : input_(fs::weakly_canonical(input)),
      input_folder_(fs::is_directory(input_) ? input_ : input_.parent_path()),
      current_(fs::current_path()) {}

fs::path Stage::reset(const fs::path& program_folder) {
  const fs::path root = image_of("/");
  if (!clean_state_.empty() && state() == clean_state_) {
    for (const fs::path& link : borrowed_) fs::remove(link);
  } else {
    fs::remove_all(root);
    fs::create_directories(image_of(current_));
    room_ = room_for_copies;
    mirror("/");
  }
  borrowed_.clear();
  borrow_from(fs::weakly_canonical(program_folder));
  borrow_from(input_folder_);
  clean_state_ = state();
  return image_of(current_);
}

fs::path Stage::image_of(const fs::path& real) const {
  return scratch_.path() / "root" / real.relative_path();
}

bool Stage::is_mirrored(const fs::path& folder) const {
  return is_within(current_, folder) || is_within(input_, folder) ||
         (is_within(folder, input_) && !holds_no_source(folder));
}

bool Stage::claim_copy(const fs::directory_entry& file) {
  if (is_within(file.path(), input_)) return true;
  const fs::path folder = file.path().parent_path();
  std::error_code gone;
  const std::uintmax_t size = file.file_size(gone);
  if ((folder != current_ && folder != input_folder_) || size > std::min(largest_copy, room_)) return false;
  room_ -= size;
  return true;
}

void Stage::mirror(const fs::path& folder) {
  fs::create_directories(image_of(folder));
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const fs::path& path = entry.path();
    if (path == scratch_.path()) continue;
    std::error_code gone;
    if (entry.is_symlink(gone)) {
      // It may lead into the input, and must then lead to the copy.
      const fs::path target = fs::read_symlink(path, gone);
      fs::create_symlink(target.is_absolute() ? image_of(target) : target, image_of(path), gone);
    } else if (entry.is_directory(gone) && is_mirrored(path)) {
      mirror(path);
    } else if (!entry.is_regular_file(gone) || !claim_copy(entry) || !copy_with_time(path, image_of(path))) {
      fs::create_symlink(path, image_of(path), gone);
    }
  }
}

void Stage::borrow_from(const fs::path& folder) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(image_of(folder), unreadable)) {
    const fs::path link = image_of(current_) / entry.path().filename();
    std::error_code is_taken;
    fs::create_symlink(entry.path(), link, is_taken);
    if (!is_taken) borrowed_.push_back(link);
  }
}

std::string Stage::state() const {
  std::string state;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           image_of("/"), fs::directory_options::skip_permission_denied, unreadable)) {
    struct stat status{};
    lstat(entry.path().c_str(), &status);
    state += fmt::format("{} {} {} {}.{}\n", entry.path().string(), status.st_mode, status.st_size,
                         status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  }
  return state;
}

}  // namespace crosswarp::verify
