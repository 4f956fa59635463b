# cmake -DROOT=FOLDER -DFILES=PATH;... -DNAME=IDENTIFIER -DOUTPUT=FILE -P embed.cmake
# Writes a C++ file that defines cw::embedded::NAME, the list of the files.
cmake_minimum_required(VERSION 3.20)

set(ENTRIES "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND ENTRIES "  {\"${path}\", R\"cw_embedded(${text})cw_embedded\"},\n")
endforeach()
configure_file("${CMAKE_CURRENT_LIST_DIR}/embedded.cpp.in" "${OUTPUT}" @ONLY)
file(TOUCH "${OUTPUT}")
