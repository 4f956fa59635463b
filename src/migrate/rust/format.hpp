#pragma once

#include <string>
#include <vector>

namespace crosswarp::migrate::rust {

bool has_rustfmt();

/// Passes the texts through rustfmt, with its default settings. Returns false if that is not installed.
/// A text that it cannot read stays as it is, and one with CRLF keeps that.
bool format_rust(const std::vector<std::string*>& texts);

}  // namespace crosswarp::migrate::rust
