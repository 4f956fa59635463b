find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
find_library(CLANG_CPP_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIR} REQUIRED)

# Only the shared libraries: a mix of static and shared LLVM crashes at exit.
add_library(crosswarp_clang INTERFACE)
target_link_libraries(crosswarp_clang INTERFACE ${CLANG_CPP_LIBRARY} ${LLVM_LIBRARY_DIR}/libLLVM.so)
target_include_directories(crosswarp_clang SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})

crosswarp_module(frontend crosswarp_catalog crosswarp_project)
target_link_libraries(crosswarp_frontend PRIVATE crosswarp_clang)
target_compile_definitions(crosswarp_frontend PRIVATE CLANG_PROGRAM="${LLVM_TOOLS_BINARY_DIR}/clang")
