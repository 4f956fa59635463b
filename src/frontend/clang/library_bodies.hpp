#pragma once

namespace clang {
class FunctionDecl;
class Sema;
}  // namespace clang

namespace crosswarp::frontend {

/// Call it as soon as Clang has queued the function to be instantiated. Takes it off the queue again if it is
/// the C++ library's host code for the library's own types, like all of `std::vector<float>`. Such a body can
/// hold nothing of the user's.
void spare_library_body(clang::Sema& sema, const clang::FunctionDecl& function);

}  // namespace crosswarp::frontend
