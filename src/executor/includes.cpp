#include "executor/includes.hpp"

#include "executor/scan.hpp"
#include "support/files.hpp"

namespace crosswarp::executor {
namespace {

class IncludeWalk {
 public:
  explicit IncludeWalk(const Request& request)
      : request_(request), source_folder_(fs::path(request.file_name).parent_path()) {}

  IncludedFiles run() && {
    for (const std::string& name : request_.settings.pre_includes) follow({name, true}, {});
    scan(request_.source, {});
    for (const auto& [name, text] : request_.headers) scan(text, (fs::path(".") / name).parent_path());
    while (!unscanned_.empty()) {
      const fs::path file = std::move(unscanned_.back());
      unscanned_.pop_back();
      scan(files_.texts.at(file.string()), file.parent_path());
    }
    return std::move(files_);
  }

 private:
  void scan(std::string_view text, const fs::path& folder) {
    for (const HeaderUse& use : header_uses(text)) {
      if (use.name.empty()) {
        files_.is_complete = false;
      } else {
        follow(use, folder);
      }
    }
  }

  void follow(const HeaderUse& use, const fs::path& folder) {
    if (!folder.empty()) add(folder / use.name);
    for (const std::string& include_path : request_.settings.include_paths)
      add(fs::path(include_path) / use.name);
    // Compilers take a source with no folder to lie in the working folder.
    if (source_folder_.empty() && add(use.name) && use.is_quoted) files_.uses_working_folder = true;
  }

  bool add(const fs::path& candidate) {
    std::error_code absent;
    if (!fs::is_regular_file(candidate, absent)) return false;
    // With its folder resolved, a file that includes itself through ".." or a link is still one file.
    const fs::path file = fs::canonical(fs::absolute(candidate).parent_path(), absent) / candidate.filename();
    if (files_.texts.contains(file.string())) return true;
    try {
      files_.texts.emplace(file.string(), read_file(file));
      unscanned_.push_back(file);
    } catch (const std::runtime_error&) {
      files_.is_complete = false;  // The compiler complains, if it needs the file.
    }
    return true;
  }

  const Request& request_;
  fs::path source_folder_;
  IncludedFiles files_;
  std::vector<fs::path> unscanned_;
};

}  // namespace

IncludedFiles included_files(const Request& request) { return IncludeWalk(request).run(); }

void link_headers(std::map<std::string, std::string>& headers) {
  for (auto& [name, text] : headers) {
    const fs::path folder = fs::path(name).parent_path();
    std::string linked;
    const char* copied = text.data();
    for (const HeaderUse& use : header_uses(text)) {
      const std::string neighbour = (folder / use.name).lexically_normal().string();
      if (!use.is_quoted || !headers.contains(neighbour)) continue;
      linked.append(copied, use.name.begin()).append(neighbour);
      copied = use.name.end();
    }
    linked += copied;
    text = std::move(linked);
  }
}

}  // namespace crosswarp::executor
