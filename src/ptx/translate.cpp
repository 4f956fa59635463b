#include "ptx/translate.hpp"

namespace crosswarp::ptx {

Translation translate_to_cpp(const AsmStatement& /*statement*/) {
  return {.errors = {{"inline PTX is not translated", "write it in C++"}}};
}

}  // namespace crosswarp::ptx
