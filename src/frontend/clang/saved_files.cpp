#include "frontend/clang/saved_files.hpp"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>

#include "frontend/arguments.hpp"
#include "frontend/clang/recorder.hpp"
#include "frontend/windows_names.hpp"
#include "support/guard.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::frontend {
namespace {

class SavedFile : public llvm::vfs::File {
 public:
  SavedFile(llvm::vfs::Status status, const std::string& path) : status_(std::move(status)) {
    try {
      text_ = read_source(path).text;
    } catch (const UnreadableSource& fault) {
      fault_ = {Code::unreadable_file, fault.what(), fault.help};
    }
  }

  llvm::ErrorOr<llvm::vfs::Status> status() override {
    return llvm::vfs::Status::copyWithNewSize(status_, text_.size());
  }

  std::error_code close() override { return {}; }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, int64_t /*size*/,
                                                               bool /*terminated*/,
                                                               bool /*is_volatile*/) override {
    if (fault_) {
      stop_guarded(*fault_);
      return std::make_error_code(std::errc::io_error);
    }
    allow_for_text(text_.size());
    return llvm::MemoryBuffer::getMemBufferCopy(text_, name);
  }

 private:
  llvm::vfs::Status status_;
  std::string text_;
  std::optional<Stop> fault_;
};

// A buffer of its own leaves `#pragma once` and include guards to Clang.
void enter_include(clang::Preprocessor& preprocessor, const std::string& name, clang::SourceLocation hash) {
  auto text = llvm::MemoryBuffer::getMemBufferCopy("#include <" + name + ">\n", mended_include_buffer);
  const clang::FileID file =
      preprocessor.getSourceManager().createFileID(std::move(text), clang::SrcMgr::C_User, 0, 0, hash);
  preprocessor.EnterSourceFile(file, nullptr, hash);
}

}  // namespace

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> open_saved(const llvm::Twine& name) {
  const auto disk = llvm::vfs::getRealFileSystem();
  const llvm::ErrorOr<llvm::vfs::Status> status = disk->status(name);
  if (status.getError() == std::errc::too_many_symbolic_link_levels)
    return std::make_unique<SavedFile>(llvm::vfs::Status::copyWithNewName(llvm::vfs::Status(), name),
                                       name.str());
  if (!status) return status.getError();
  if (status->isDirectory()) return disk->openFileForRead(name);
  return std::make_unique<SavedFile>(*status, name.str());
}

std::optional<Include> include_as_on_windows(clang::Preprocessor& preprocessor, llvm::StringRef name,
                                             bool is_angled, clang::SourceLocation hash) {
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  const clang::OptionalFileEntryRef includer = sources.getFileEntryRefForID(sources.getFileID(hash));
  if (!includer) return std::nullopt;
  std::vector<std::pair<std::filesystem::path, bool>> folders;  // and whether each is the user's
  if (!is_angled) folders.emplace_back(source_path(includer->getNameAsRequested()).parent_path(), true);
  for (const clang::DirectoryLookup& lookup : preprocessor.getHeaderSearchInfo().search_dir_range())
    folders.emplace_back(source_path(lookup.getName()), !lookup.isSystemHeaderDirectory());

  for (const auto& [folder, is_users] : folders) {
    const std::optional<std::string> spelling =
        folder == placeholder_folder ? spelling_in_catalog(name) : spelling_on_disk(folder, name);
    if (!spelling) continue;
    const std::filesystem::path file = is_users ? source_path((folder / *spelling).native()) : "";
    enter_include(preprocessor, is_users ? file.native() : *spelling, hash);
    return Include{is_system_folder(file) || is_cuda_header(file) ? "" : file, folder};
  }
  return std::nullopt;
}

}  // namespace crosswarp::frontend
