// Turns what a BuildGraph has seen into a Build.
#include "project/import/build_graph.hpp"
#include "project/import/paths.hpp"

namespace crosswarp::project::importer {
namespace {

std::string name_of(const fs::path& file, ArtifactKind kind) {
  if (kind == ArtifactKind::static_library || kind == ArtifactKind::shared_library) {
    return library_name(file).value_or(file.stem());
  }
  return extension_of(file) == ".exe" ? file.stem() : file.filename();
}

}  // namespace

class BuildGraph::Collector {
 public:
  explicit Collector(const BuildGraph& graph) : graph_(graph), diagnostics_(graph.diagnostics_) {
    for (size_t i = 0; i < graph.products_.size(); ++i) {
      const Product& product = graph.products_[i];
      if (const auto name = library_name(product.file)) libraries_[*name].push_back(i);
    }
  }

  Build collect() && {
    const std::vector<Product>& products = graph_.products_;
    for (size_t i = 0; i < products.size(); ++i) {
      if (!products[i].optional) keep(i);
    }
    for (size_t i = 0; i < products.size(); ++i) {
      if (products[i].optional && adds_something(products[i])) keep(i);
    }
    for (const auto& [file, object] : graph_.objects_) {
      if (object.wanted_alone && !object.code.other_gpu_model) keep_loose(object.code);
    }
    build_.diagnostics.assign(diagnostics_.begin(), diagnostics_.end());
    return std::move(build_);
  }

 private:
  /// The product that a library's name means: the one in the given folders, or else any.
  [[nodiscard]] std::optional<size_t> find_library(const std::string& name,
                                                   const std::vector<fs::path>& folders) const {
    const auto named = libraries_.find(name);
    if (named == libraries_.end()) return std::nullopt;
    for (const fs::path& folder : folders) {
      for (const size_t index : named->second) {
        if (graph_.products_[index].file.parent_path() == folder) return index;
      }
    }
    return named->second.front();
  }

  /// The project's own libraries that the product links. The others are added to `outside`.
  std::vector<size_t> links_of(const Product& product, Words& outside) const {
    std::vector<size_t> links;
    const auto add = [&](const std::string& name, const std::vector<fs::path>& folders) {
      const auto index = find_library(name, folders);
      if (index && &graph_.products_[*index] != &product) {
        add_once(links, *index);
      } else {
        add_once(outside, name);
      }
    };
    for (const fs::path& given : product.library_files) {
      const fs::path file = graph_.original(given);
      add(library_name(file).value_or(file.stem()), {file.parent_path()});
    }
    for (const std::string& name : product.libraries) add(name, product.library_folders);
    return links;
  }

  [[nodiscard]] bool adds_something(const Product& product) const {
    const auto is_new = [&](const Unit& unit) { return !covered_.contains(unit.source); };
    const auto is_error = [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; };
    if (std::ranges::none_of(product.code.units, is_new) ||
        std::ranges::any_of(product.code.diagnostics, is_error)) {
      return false;
    }
    Artifact whole{.units = product.code.units};
    for (const size_t index : links_of(product, whole.libraries))
      append(whole.units, graph_.products_[index].code.units);
    return uses_cuda(whole);
  }

  /// Gives the artifact's index; nothing for a product without code, or one that a cycle leads back to.
  std::optional<size_t> keep(size_t index) {
    if (const auto [known, is_new] = kept_.try_emplace(index); !is_new) return known->second;
    const Budget::Level level(budget_);
    const Product& product = graph_.products_[index];
    if (product.code.other_gpu_model) return std::nullopt;

    Artifact artifact{.name = name_of(product.file, product.kind),
                      .kind = product.kind,
                      .folder = product.place.file.parent_path(),
                      .units = product.code.units};
    for (const size_t link : links_of(product, artifact.libraries)) {
      if (const auto dependency = keep(link)) artifact.dependencies.push_back(*dependency);
    }
    note(product.code);
    report_unbuilt_libraries(product);
    if (artifact.units.empty() && artifact.dependencies.empty()) return std::nullopt;
    build_.artifacts.push_back(std::move(artifact));
    return kept_[index] = build_.artifacts.size() - 1;
  }

  void report_unbuilt_libraries(const Product& product) {
    for (const fs::path& given : product.library_files) {
      const fs::path file = graph_.original(given);
      const std::string name = library_name(file).value_or(file.stem());
      if (libraries_.contains(name) || is_cuda_library(name) || is_within(file, "/usr")) continue;
      diagnostics_.insert(
          product.place.report(Severity::error, Code::unsupported_library,
                               "no command was found that builds '" + file.filename().string() +
                                   "', so the port links it as -l" + name,
                               "build that library, and give its folder to the port's linker"));
    }
  }

  void keep_loose(const Compiled& code) {
    for (const Unit& unit : code.units) {
      if (!covered_.contains(unit.source)) {
        build_.loose_units.push_back(unit);
      } else if (const auto first = std::ranges::find(build_.loose_units, unit.source, &Unit::source);
                 first != build_.loose_units.end() && *first != unit) {
        diagnostics_.insert(
            Place{unit.source}.doubt("the build compiles this file in several ways, and only one is ported"));
      }
    }
    note(code);
  }

  void note(const Compiled& code) {
    for (const Unit& unit : code.units) covered_.insert(unit.source);
    diagnostics_.insert(code.diagnostics.begin(), code.diagnostics.end());
  }

  const BuildGraph& graph_;
  Budget budget_;
  Build build_;
  std::map<std::string, std::vector<size_t>> libraries_;
  std::map<size_t, std::optional<size_t>> kept_;
  std::set<fs::path> covered_;
  std::set<Diagnostic> diagnostics_;
};

Import BuildGraph::finish() const {
  return {.build = Collector(*this).collect(), .generated = generated_, .other_gpu_model = other_gpu_model_};
}

}  // namespace crosswarp::project::importer
