find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
find_library(CLANG_CPP_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIR} REQUIRED)

# Only the shared libraries: a mix of static and shared LLVM crashes at exit.
add_library(crosswarp_clang INTERFACE)
target_link_libraries(crosswarp_clang INTERFACE ${CLANG_CPP_LIBRARY} ${LLVM_LIBRARY_DIR}/libLLVM.so)
target_include_directories(crosswarp_clang SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})

crosswarp_module(frontend crosswarp_catalog crosswarp_project)
target_link_libraries(crosswarp_frontend PRIVATE crosswarp_clang)
target_compile_definitions(crosswarp_frontend PRIVATE CLANG_PROGRAM="${LLVM_TOOLS_BINARY_DIR}/clang")
# Each batch reads Clang's headers once.
set_target_properties(crosswarp_frontend PROPERTIES UNITY_BUILD_MODE GROUP)
file(GLOB plain CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE walks CONFIGURE_DEPENDS clang/*.cpp)
file(GLOB parse CONFIGURE_DEPENDS clang/precompiled/*.cpp)
set_source_files_properties(${plain} PROPERTIES UNITY_GROUP plain)
set_source_files_properties(${walks} PROPERTIES UNITY_GROUP walks)
set_source_files_properties(${parse} clang/action.cpp clang/compiler.cpp clang/file_system.cpp
  clang/library_bodies.cpp clang/limits.cpp clang/preprocessor.cpp clang/quick_check.cpp clang/setup.cpp
  PROPERTIES UNITY_GROUP parse)
