#pragma once

#include <functional>
#include <span>

#include "lower/lower.hpp"
#include "migrate/analysis.hpp"
#include "rewrite/file_rewrite.hpp"

/// Keeps a file that a step cannot finish from stopping the others, and from having a port that builds.
namespace crosswarp::migrate {

/// If the rules are stopped, the file keeps its text, and gets an error and a marker.
void guard_rewrite(rewrite::FileRewrite& file, const std::function<void()>& rules);

/// If the emitter is stopped, the result loses its module and gets an error, and the emitter runs on that.
void guard_emitter(const lower::Request& request, lower::Result& result, const std::function<void()>& emit);

/// Stops the guarded emitter if its code has brackets deeper than compilers take. Printing adds some.
void stop_if_too_deep_for_c(const std::string& code);

/// Runs `mend` on the modules, apart for those that share no file. If it is stopped, their sources get an
/// error and a marker.
void guard_mending(std::vector<ir::Module> modules, std::map<fs::path, rewrite::FileRewrite>& files,
                   const std::function<void(std::span<ir::Module>)>& mend);

/// Puts a marker into the source of each unit whose parse was stopped.
void mark_stopped_units(const Analysis& analysis, std::map<fs::path, rewrite::FileRewrite>& files);

}  // namespace crosswarp::migrate
