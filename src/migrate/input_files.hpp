#pragma once

#include "migrate/analysis.hpp"

/// Which files a port is made from, beyond those that Clang opened.
namespace crosswarp::migrate {

bool passes_filter(const fs::path& path, const fs::path& root, const std::string& filter);

/// Adds the file, without its tokens. Null, with a diagnostic, if it is not text.
SourceFile* add_source(Analysis& analysis, const fs::path& path);

/// Adds every file of the input, except those of its old build.
void add_input_files(Analysis& analysis, const InputOptions& options);

/// Adds the user's files that only inactive arms or unparsed files include.
void follow_inactive_includes(Analysis& analysis);

/// Gives the files that no unit includes what can be told about them without a parse.
void guess_unparsed_facts(Analysis& analysis);

/// The names, without folders, of the .cu files in its strings.
std::set<fs::path> cuda_files_named(const frontend::TokenFile& tokens);

/// The .cu files that no unit compiles and that a string names, as a program does that compiles them itself.
std::set<fs::path> sources_read_at_run_time(const Analysis& analysis);

/// For a project of headers alone: a unit for each header that no other includes.
std::map<project::Unit, frontend::UnitFacts> header_units(Analysis& analysis, project::CompileFlags flags);

}  // namespace crosswarp::migrate
