# crosswarp finds its data in ../share/crosswarp, seen from the program, in the build tree as when installed.
function(crosswarp_resource name folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/crosswarp)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/crosswarp/${name} SYMBOLIC)
  install(DIRECTORY ${folder}/ DESTINATION share/crosswarp/${name})
endfunction()

crosswarp_resource(catalog src/catalog/data)
crosswarp_resource(cuda src/frontend/cuda)
crosswarp_resource(report src/report/data)
crosswarp_resource(runtime runtime)
