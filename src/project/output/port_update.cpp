#include "project/output/port_update.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "project/output/plain_names.hpp"
#include "support/dependencies.hpp"
#include "support/drafts.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

constexpr size_t most_bytes_held = size_t{256} << 10;

fs::file_type type_of(const fs::path& path) {
  std::error_code absent;
  return fs::symlink_status(path, absent).type();
}

fs::perms right_to_run(const fs::path& file) {
  return fs::status(file).permissions() &
         (fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec);
}

void put_file(const fs::path& path, const FileContent& content) {
  const auto* original = std::get_if<fs::path>(&content);
  if (original == nullptr) {
    write_file(path, std::get<std::string>(content));
    return;
  }
  write_file(path, read_file(*original));
  std::error_code ignored;  // not every file system has permissions
  if (const fs::perms rights = right_to_run(*original); rights != fs::perms::none)
    fs::permissions(path, rights, fs::perm_options::add, ignored);
}

void put_link(const fs::path& path, const fs::path& target) {
  std::error_code error;
  fs::remove(path, error);
  if (!error) fs::create_symlink(target, path, error);
  if (error)
    throw Error(fmt::format("cannot make the link '{}': {}", printable(path.string()), error.message()));
}

bool is_up_to_date(const fs::path& path, const FileContent& content, const std::string& hash) {
  if (hash_on_disk(path) != hash) return false;
  const auto* original = std::get_if<fs::path>(&content);
  return original == nullptr || right_to_run(*original) == fs::perms::none ||
         right_to_run(path) != fs::perms::none;
}

}  // namespace

PortUpdate::PortUpdate(fs::path folder, bool force)
    : folder_(std::move(folder)),
      force_(force),
      claim_(folder_),
      before_(Manifest::read(folder_)),
      spool_(folder_) {}

void PortUpdate::add(Tree files) {
  Manifest::Hashes hashes;
  decltype(links_) links;
  std::erase_if(files, [&](const Tree::value_type& file) {
    const auto* text = std::get_if<std::string>(&file.second);
    if (const auto* original = std::get_if<fs::path>(&file.second)) depend_on(*original);
    const std::string hash = text != nullptr ? hash_of(*text) : hash_of(text_of(file.second));
    if (text != nullptr) links.merge(links_for(file.first));
    hashes.emplace(file.first.string(), hash);
    return is_up_to_date(folder_ / file.first, file.second, hash);
  });
  const std::scoped_lock lock(mutex_);
  after_.files.merge(hashes);
  set_aside(files);
  changed_.merge(files);
  links_.merge(links);
}

void PortUpdate::set_aside(Tree& files) {
  for (auto& [name, content] : files) {
    auto* text = std::get_if<std::string>(&content);
    if (text == nullptr || changed_.contains(name)) continue;
    text_bytes_ += text->size();
    if (text_bytes_ <= most_bytes_held) continue;
    if (const std::optional<Spool::Place> place = spool_.put(*text)) {
      set_aside_.emplace(name, *place);
      std::string().swap(*text);
    }
  }
}

std::vector<fs::path> PortUpdate::plan() {
  plan_links();
  for (const auto& [name, hash] : before_.files) plan_removal(name, hash);
  for (const auto& [name, hash] : before_.earlier) plan_removal(name, hash);
  for (const auto& file : changed_) plan_write(file.first);
  for (const auto& link : links_) plan_write(link.first);
  std::vector<fs::path> paths;
  paths.reserve(foreign_.size());
  for (const fs::path& name : foreign_) paths.push_back(folder_ / name);
  return paths;
}

std::optional<fs::path> PortUpdate::obstacle_to(const fs::path& name) const {
  fs::path walked;
  for (const fs::path& step : name.parent_path()) {
    const fs::file_type type = type_of(folder_ / (walked /= step));
    if (type == fs::file_type::not_found) break;
    if (type != fs::file_type::directory) return walked;
  }
  return std::nullopt;
}

void PortUpdate::plan_links() {
  std::erase_if(links_, [&](const auto& link) {
    const auto& [name, target] = link;
    const auto below = after_.files.lower_bound(name / "");
    if ((below != after_.files.end() && is_within(below->first, name)) ||
        !after_.files.emplace(name, hash_of_link(target)).second) {
      throw Error(fmt::format("the port needs the name '{}' for a link to '{}'; rename one of them",
                              printable(name.string()), printable(target.string())));
    }
    return hash_on_disk(folder_ / name) == hash_of_link(target);
  });
}

void PortUpdate::plan_removal(const std::string& name, const std::string& known_hash) {
  if (after_.files.contains(name) || obstacle_to(name)) return;
  const std::string found = hash_on_disk(folder_ / name);
  if (found.empty()) return;
  const bool is_ours = before_.vouches_for(name, found);
  after_.earlier.emplace(name, is_ours ? found : known_hash);
  if (!is_ours && !force_) {
    kept_.emplace(name, known_hash);
    return;
  }
  unwanted_.insert(name);
  if (!is_ours) foreign_.insert(name);
}

void PortUpdate::plan_write(const fs::path& name) {
  if (const std::optional<fs::path> obstacle = obstacle_to(name)) {
    if (type_of(folder_ / *obstacle) == fs::file_type::symlink && !unwanted_.contains(*obstacle)) {
      throw Error(fmt::format("'{}' is a symbolic link where the port has a folder; remove it",
                              printable((folder_ / *obstacle).string())));
    }
    if (unwanted_.insert(*obstacle).second) foreign_.insert(*obstacle);
    return;
  }
  const fs::path path = folder_ / name;
  const fs::file_type type = type_of(path);
  if (type == fs::file_type::not_found) return;
  if (type == fs::file_type::directory) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
      const fs::path inner = entry.path().lexically_relative(folder_);
      if (type_of(entry) != fs::file_type::directory && !unwanted_.contains(inner))
        throw Error(
            fmt::format("'{}' is a folder where the port has a file; move it", printable(path.string())));
    }
    unwanted_.insert(name);
  } else if (const std::string found = hash_on_disk(path); before_.vouches_for(name, found)) {
    after_.earlier.emplace(name, found);
  } else {
    foreign_.insert(name);
  }
}

void PortUpdate::remove(const fs::path& name) const {
  std::error_code error;
  fs::remove_all(folder_ / name, error);
  if (error)
    throw Error(fmt::format("cannot remove '{}': {}", printable((folder_ / name).string()), error.message()));
  for (fs::path parent = name.parent_path(); !parent.empty() && rmdir((folder_ / parent).c_str()) == 0;)
    parent = parent.parent_path();
}

void PortUpdate::apply(FileChanges& changes, unsigned jobs) {
  std::set<fs::path> busy_folders = {""};
  for (const auto& file : changed_) busy_folders.insert(file.first.parent_path());
  for (const auto& file : before_.earlier) busy_folders.insert(fs::path(file.first).parent_path());
  for (const fs::path& folder : busy_folders) {
    if (!obstacle_to(folder / "")) remove_abandoned_drafts(folder_ / folder);
  }

  // The manifest comes first, with both versions of each file that is about to change.
  after_.write(folder_);
  for (const fs::path& name : unwanted_) remove(name);
  std::vector<const Tree::value_type*> files;
  files.reserve(changed_.size());
  for (const Tree::value_type& file : changed_) files.push_back(&file);
  write_in_parallel(files.size(), jobs, [&](size_t i) {
    const auto aside = set_aside_.find(files[i]->first);
    put_file(folder_ / files[i]->first,
             aside != set_aside_.end() ? spool_.get(aside->second) : files[i]->second);
  });
  for (const auto& [name, target] : links_) put_link(folder_ / name, target);
  if (after_.earlier != kept_) {
    after_.earlier = kept_;
    after_.write(folder_);
  }

  const size_t written = changed_.size() + links_.size();
  changes.written += written;
  changes.unchanged += after_.files.size() - written;
  changes.removed += unwanted_.size();
  for (const auto& file : kept_) changes.kept.push_back(folder_ / file.first);
}

std::string PortUpdate::manifest_fault() const {
  if (before_.fault.empty()) return "";
  return fmt::format("'{}' {}", printable((folder_ / Manifest::file_name).string()), before_.fault);
}

}  // namespace crosswarp::project
