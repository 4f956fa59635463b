# The examples of crosswarp's libraries, as a project of their own:
#   cmake -S examples -B B -DCMAKE_PREFIX_PATH=PREFIX && cmake --build B && ctest --test-dir B -V
cmake_minimum_required(VERSION 3.20)
project(crosswarp_examples CXX)

find_package(crosswarp REQUIRED)
enable_testing()

# add_examples(FOLDER LIBRARY...): each source is a program that checks its own results, and runs in its folder.
function(add_examples folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    set(name ${folder}_${stem})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  endforeach()
endfunction()

add_examples(executor crosswarp::executor)
add_examples(builder crosswarp::ir crosswarp::executor)
