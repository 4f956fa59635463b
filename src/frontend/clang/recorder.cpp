#include "frontend/clang/recorder.hpp"

#include <llvm/ADT/StringMap.h>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "support/files.hpp"

namespace crosswarp::frontend {

namespace {

fs::path resolve(const fs::path& given) {
  fs::path normal = normal_path(given);
  std::error_code error;
  if (normal.native() == given.native() || fs::equivalent(normal, given, error)) return normal;
  return fs::weakly_canonical(given, error);
}

}  // namespace

fs::path source_path(llvm::StringRef name) {
  if (!name.starts_with("/usr/lib/")) return resolve(name.str());
  // Clang's names for the C++ library's headers are long detours, and every unit has them.
  thread_local llvm::StringMap<fs::path> known;
  const auto [entry, is_new] = known.try_emplace(name);
  if (is_new) entry->second = resolve(name.str());
  return entry->second;
}

bool is_cuda_header(const fs::path& path) {
  static const fs::path declarations = resource_folder("cuda");
  return is_within(path, declarations) || is_within(path, placeholder_folder);
}

const Recorder::Origin& Recorder::classify(clang::FileID file) {
  const auto [entry, is_new] = origins_.try_emplace(file);
  Origin& origin = entry->second;
  const clang::OptionalFileEntryRef opened = is_new ? sources_.getFileEntryRefForID(file) : std::nullopt;
  if (!opened) return origin;

  const fs::path path = source_path(opened->getNameAsRequested());
  origin.is_cuda = is_cuda_header(path);
  if (!origin.is_cuda && !is_system_folder(path) &&
      !sources_.isInSystemHeader(sources_.getLocForStartOfFile(file))) {
    origin.path = path;
    origin.facts = &unit.files[path];
  }
  return origin;
}

Place Recorder::spelling(clang::SourceLocation location) {
  if (location.isInvalid() || sources_.isLoadedSourceLocation(location)) return {};
  const auto [file, offset] = sources_.getDecomposedSpellingLoc(location);
  FileFacts* facts = classify(file).facts;
  if (facts == nullptr) return {};
  // As TokenFile does, leave out a line continuation that touches the token.
  const llvm::StringRef text = sources_.getBufferData(file);
  size_t start = offset;
  while (text.substr(start).starts_with("\\\n") || text.substr(start).starts_with("\\\r\n")) {
    start = text.find('\n', start) + 1;
  }
  return {facts, static_cast<unsigned>(start)};
}

bool Recorder::is_cuda(clang::SourceLocation location) {
  return location.isValid() && classify(sources_.getFileID(sources_.getExpansionLoc(location))).is_cuda;
}

void Recorder::declare(llvm::StringRef name) {
  const catalog::Catalog& names = catalog::Catalog::builtin();
  if (names.find(name) != nullptr || names.owner_of(name) != nullptr || names.is_member_name(name)) {
    whole_unit.user_names.emplace(name);
  }
}

void Recorder::finish() {
  for (auto& [path, facts] : unit.files) facts.merge(whole_unit);
}

}  // namespace crosswarp::frontend
