# Runs the unit tests under AddressSanitizer and UndefinedBehaviorSanitizer, in the tree that builds the product.
# The product is not changed: each module gets an unoptimised, instrumented twin, which tests link in its place.
option(CROSSWARP_SANITIZE "Build the unit tests with ASan and UBSan, and the fuzzers; needs Clang" OFF)
set(CROSSWARP_UNSANITIZED "" CACHE STRING "Modules that get no twin, for a quicker build")
set(fuzzed_modules project ptx recording support)

add_library(crosswarp_sanitizers INTERFACE)
target_compile_options(crosswarp_sanitizers INTERFACE
  -O0 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_definitions(crosswarp_sanitizers INTERFACE _GLIBCXX_ASSERTIONS)
target_link_options(crosswarp_sanitizers INTERFACE -fsanitize=address,undefined -fuse-ld=lld)

# crosswarp_sanitize(PROGRAM): instruments a test program, and has it link the twins.
function(crosswarp_sanitize program)
  if(CROSSWARP_SANITIZE)
    target_link_libraries(${program} PRIVATE crosswarp_sanitizers crosswarp_sanitizer_defaults)
    set_target_properties(${program} PROPERTIES LINKS_TWINS ON)
  endif()
endfunction()

function(crosswarp_sanitized_twin module)
  string(REGEX REPLACE "^crosswarp_" "" name ${module})
  if(CROSSWARP_SANITIZE AND NOT name IN_LIST CROSSWARP_UNSANITIZED)
    # Once the module's own CMakeLists.txt has said all about it.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL add_sanitized_twin ${module} ${name})")
  endif()
endfunction()

function(add_sanitized_twin module name)
  set(twin ${module}_sanitized)
  add_library(${twin} STATIC EXCLUDE_FROM_ALL)
  foreach(property SOURCES COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES
      UNITY_BUILD_MODE UNITY_BUILD_BATCH_SIZE)
    get_property(value TARGET ${module} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      set_property(TARGET ${twin} PROPERTY ${property} "${value}")
    endif()
  endforeach()
  target_link_libraries(${twin} PRIVATE crosswarp_sanitizers)
  if(name IN_LIST fuzzed_modules)
    target_compile_options(${twin} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  # The linter has seen these sources in the module.
  set_target_properties(${twin} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  # The twin comes before the module on the link line, so the linker takes nothing from the module.
  set_property(TARGET ${module} APPEND PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT
    $<$<BOOL:$<TARGET_PROPERTY:LINKS_TWINS>>:${twin}>)
endfunction()
