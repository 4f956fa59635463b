#pragma once

#include "migrate/port.hpp"
#include "migrate/settings.hpp"

/// Has a target's Clang look at a unit of a written port, without generating code.
namespace crosswarp::migrate {

/// `language` are the flags that make the unit device code; none for a host file.
Port::Check plan_compile(const project::Unit& unit, const project::Layout& layout, const Settings& settings,
                         const Strings& language);

/// The compiler's first error, or an empty diagnostic.
Diagnostic compile(Strings compiler, const Port::Check& check, const std::filesystem::path& folder,
                   const catalog::Target& target);

/// For a check that cannot run: a warning if the front end could not check the unit either, else an empty
/// one.
Diagnostic not_checked(const Port::Check& check, std::string_view toolchain, const catalog::Target& target);

}  // namespace crosswarp::migrate
