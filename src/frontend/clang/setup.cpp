#include "frontend/clang/setup.hpp"

#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>

#include <algorithm>
#include <mutex>

#include "support/files.hpp"

namespace crosswarp::frontend {
namespace {

using Words = std::vector<std::string>;

// A first run would only be slower for building them, and few units share macros that change the headers.
constexpr unsigned usual_patience = 2;
constexpr unsigned patience_with_macros = 4;

constexpr const char* header_name = "/crosswarp-precompiled.pch";

class HeaderFile : public llvm::vfs::File {
 public:
  explicit HeaderFile(llvm::StringRef bytes) : bytes_(bytes) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override {
    return llvm::vfs::Status(header_name, {UINT64_MAX, 0}, {}, 0, 0, bytes_.size(),
                             llvm::sys::fs::file_type::regular_file, llvm::sys::fs::all_read);
  }

  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& /*name*/, int64_t /*size*/,
                                                               bool /*terminated*/,
                                                               bool /*is_volatile*/) override {
    return llvm::MemoryBuffer::getMemBuffer(bytes_, header_name, false);
  }

  std::error_code close() override { return {}; }

 private:
  llvm::StringRef bytes_;
};

/// Adds the precompiled header as a file. LLVM's file system in memory would hash all of it for each parse.
class WithHeader : public llvm::vfs::ProxyFileSystem {
 public:
  WithHeader(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files, llvm::StringRef bytes)
      : ProxyFileSystem(std::move(files)), bytes_(bytes) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& name) override {
    return name.str() == header_name ? HeaderFile(bytes_).status() : ProxyFileSystem::status(name);
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& name) override {
    if (name.str() == header_name) return std::make_unique<HeaderFile>(bytes_);
    return ProxyFileSystem::openFileForRead(name);
  }

 private:
  llvm::StringRef bytes_;
};

std::vector<const char*> pointers_to(const Words& words) {
  std::vector<const char*> pointers;
  pointers.reserve(words.size());
  for (const std::string& word : words) pointers.push_back(word.c_str());
  return pointers;
}

std::string header_list() {
  static const std::string path = resource_folder("cuda") / "detail/precompiled.h";
  return path;
}

// What Clang's driver makes of the arguments, without an input. It searches the disk, so it runs once for
// each.
const Words* compiler_words(const Words& arguments, clang::DiagnosticConsumer& errors) {
  static std::mutex mutex;
  static std::map<Words, Words> known;
  const std::scoped_lock lock(mutex);
  if (const auto found = known.find(arguments); found != known.end()) return &found->second;
  Words command = arguments;
  command.insert(command.end(), {"-ffile-compilation-dir=.", "-fuse-cuid=none", header_list()});
  Words words;
  clang::CreateInvocationOptions options;
  options.Diags = clang::CompilerInstance::createDiagnostics(new clang::DiagnosticOptions, &errors, false);
  options.CC1Args = &words;
  if (!clang::createInvocation(pointers_to(command), options)) return nullptr;
  std::erase(words, header_list());
  std::erase(words, "-cc1");
  return &(known[arguments] = std::move(words));
}

std::shared_ptr<const precompiled::Headers> headers_with(
    const Words& arguments, unsigned patience, const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>& files) {
  clang::DiagnosticConsumer errors;
  const Words* words = compiler_words(arguments, errors);
  if (words == nullptr || errors.getNumErrors() > 0) return nullptr;
  // Two installations may share a cache.
  Words key = *words;
  key.push_back(header_list());
  return precompiled::find_headers(key, patience, [&] {
    const auto compiler = make_compiler({arguments, {header_list()}}, files, errors);
    return compiler ? precompiled::build(*compiler) : precompiled::Built();
  });
}

}  // namespace

std::unique_ptr<clang::CompilerInstance> make_compiler(const CommandLine& arguments,
                                                       llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
                                                       clang::DiagnosticConsumer& errors,
                                                       const precompiled::Headers* headers) {
  const Words* shared = compiler_words(arguments.shared, errors);
  if (shared == nullptr) return nullptr;
  Words words = *shared;
  // The unit's folders come before those of CPATH.
  Words folders;
  for (const std::string& word : arguments.own) (word.starts_with("-I") ? folders : words).push_back(word);
  words.insert(words.begin(), folders.begin(), folders.end());

  auto compiler = std::make_unique<clang::CompilerInstance>();
  const auto early = clang::CompilerInstance::createDiagnostics(new clang::DiagnosticOptions, &errors, false);
  if (!clang::CompilerInvocation::CreateFromArgs(compiler->getInvocation(), pointers_to(words), *early))
    return nullptr;
  compiler->getFrontendOpts().DisableFree = false;
  compiler->getDiagnosticOpts().ShowCarets = false;  // or Clang prints its own count of errors
  compiler->createDiagnostics(&errors, false);

  if (headers != nullptr) {
    files = llvm::makeIntrusiveRefCnt<WithHeader>(std::move(files), headers->header);
    compiler->getPreprocessorOpts().ImplicitPCHInclude = header_name;
    compiler->getDiagnostics().setErrorsAsFatal(true);  // the unit is then parsed again without them
  }
  compiler->createSourceManager(*compiler->createFileManager(files));
  return compiler;
}

std::shared_ptr<const precompiled::Headers> headers_for(
    const CommandLine& arguments, const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>& files) {
  std::shared_ptr<const precompiled::Headers> headers = headers_with(arguments.shared, usual_patience, files);
  Words shared = arguments.shared;
  // A macro may open arms that mention others.
  for (size_t count = 0; headers && count != shared.size();) {
    count = shared.size();
    shared = arguments.shared;
    for (const std::string_view word : arguments.own) {
      if (word.starts_with("-D") && !headers->index.mentions_of(macro_name(word.substr(2))).empty())
        shared.emplace_back(word);
    }
    if (shared.size() < count) return nullptr;
    if (shared.size() > count) headers = headers_with(shared, patience_with_macros, files);
  }
  const auto shadows = [&](const std::string& word) {
    return word.starts_with("-I") && headers->is_shadowed_by(word.substr(2));
  };
  return headers && std::ranges::none_of(arguments.own, shadows) ? headers : nullptr;
}

}  // namespace crosswarp::frontend
