#include "frontend/clang/file_system.hpp"

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "frontend/clang/recorder.hpp"
#include "frontend/clang/saved_files.hpp"
#include "frontend/dialect.hpp"
#include "support/dependencies.hpp"

namespace crosswarp::frontend {
namespace {

namespace vfs = llvm::vfs;

class PreparedFile : public vfs::File {
 public:
  PreparedFile(std::unique_ptr<vfs::File> file, const std::string* substitute)
      : file_(std::move(file)), substitute_(substitute) {}

  llvm::ErrorOr<vfs::Status> status() override {
    auto status = file_->status();
    if (!status || substitute_ == nullptr) return status;
    return vfs::Status::copyWithNewSize(*status, substitute_->size());
  }

  std::error_code close() override { return file_->close(); }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, int64_t size,
                                                               bool terminated, bool is_volatile) override {
    auto buffer = file_->getBuffer(name, substitute_ != nullptr ? -1 : size, terminated, is_volatile);
    if (!buffer) return buffer;
    const TokenFile tokens(substitute_ != nullptr ? *substitute_ : (*buffer)->getBuffer().str());
    return llvm::MemoryBuffer::getMemBufferCopy(in_clang_dialect(tokens), name);
  }

 private:
  std::unique_ptr<vfs::File> file_;
  const std::string* substitute_;
};

// Clang's own std::min and std::max serve C++11. They would make a call mean one function with <algorithm>
// and another without it, which one precompiled header could not stand for.
bool is_hidden(const llvm::Twine& name) { return name.str().ends_with("/cuda_wrappers/algorithm"); }

class PreparedDisk : public vfs::ProxyFileSystem {
 public:
  explicit PreparedDisk(const Substitutes& substitutes)
      : ProxyFileSystem(vfs::getRealFileSystem()), substitutes_(substitutes) {}

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine& name) override {
    if (is_hidden(name)) return std::make_error_code(std::errc::no_such_file_or_directory);
    depend_on(name.str());
    return ProxyFileSystem::status(name);
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& name) override {
    if (is_hidden(name)) return std::make_error_code(std::errc::no_such_file_or_directory);
    depend_on(name.str());
    const std::filesystem::path path = source_path(name.str());
    if (is_system_folder(path) || is_cuda_header(path)) return ProxyFileSystem::openFileForRead(name);
    auto file = open_saved(name);
    if (!file) return file;
    const auto substitute = substitutes_.find(path);
    return std::make_unique<PreparedFile>(std::move(*file),
                                          substitute == substitutes_.end() ? nullptr : &substitute->second);
  }

 private:
  const Substitutes& substitutes_;
};

llvm::IntrusiveRefCntPtr<vfs::FileSystem> make_placeholders() {
  auto placeholders = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const catalog::Entry& entry : catalog::Catalog::builtin().entries()) {
    if (entry.kind != catalog::Kind::header) continue;
    placeholders->addFile(llvm::Twine(placeholder_folder) + "/" + entry.cuda, 0,
                          llvm::MemoryBuffer::getMemBuffer(""));
  }
  return placeholders;
}

}  // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem> source_file_system(const Substitutes& substitutes) {
  // An overlay sets the working folder of its parts, so threads cannot share one.
  thread_local const llvm::IntrusiveRefCntPtr<vfs::FileSystem> placeholders = make_placeholders();
  auto all =
      llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(llvm::makeIntrusiveRefCnt<PreparedDisk>(substitutes));
  all->pushOverlay(placeholders);
  return all;
}

}  // namespace crosswarp::frontend
