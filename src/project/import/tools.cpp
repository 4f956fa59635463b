#include "project/import/tools.hpp"

#include "support/text.hpp"

namespace crosswarp::project::importer {

std::string_view program_name(std::string_view program) {
  if (program.ends_with(".exe")) program.remove_suffix(4);
  return program.substr(program.find_last_of("/\\") + 1);
}

Tool identify_tool(std::string_view program) {
  std::string_view name = program_name(program);
  name = name.substr(0, name.find_last_not_of("0123456789.-") + 1);
  if (name.ends_with(".openmpi") || name.ends_with(".mpich")) name = name.substr(0, name.rfind('.'));
  name = name.substr(name.rfind('-') + 1);
  if (is_one_of(name, {"nvcc", "nvcc_wrapper"})) return Tool::nvcc;
  if (is_one_of(name, {"cc", "gcc", "clang", "icc", "icx", "nvc", "pgcc", "mpicc", "mpiicc", "ld"})) {
    return Tool::c_compiler;
  }
  if (is_one_of(name, {"c++", "g++", "clang++", "CC", "icpc", "icpx", "nvc++", "pgc++", "mpicxx", "mpic++",
                       "mpiCC", "mpiicpc"})) {
    return Tool::cxx_compiler;
  }
  if (is_one_of(name, {"gfortran", "f", "ifort", "ifx", "flang", "nvfortran", "pgfortran", "mpif", "mpifort",
                       "as", "nasm", "yasm"})) {
    return Tool::fortran_or_assembler;
  }
  if (is_one_of(name, {"hipcc", "amdclang++", "dpcpp", "syclcc", "acpp"})) return Tool::other_gpu_compiler;
  return name == "ar" ? Tool::archiver : Tool::other;
}

WordSpan without_launchers(WordSpan words) {
  while (!words.empty() && is_one_of(program_name(words[0]), {"ccache", "sccache", "distcc", "icecc", "env",
                                                              "time", "nice", "exec", "libtool"})) {
    words = words.subspan(1);
    while (!words.empty() && (words[0].starts_with('-') || contains(words[0], "="))) words = words.subspan(1);
  }
  return words;
}

}  // namespace crosswarp::project::importer
