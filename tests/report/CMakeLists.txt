crosswarp_suite(report crosswarp_report crosswarp_project)
target_sources(report_tests PRIVATE ../migrate/project.cpp)
add_dependencies(report_tests crosswarp)

function(script_test name script)
  add_test(NAME report.${name}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:crosswarp> ${CMAKE_CURRENT_BINARY_DIR}/${name} ${ARGN})
  set_tests_properties(report.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
endfunction()

script_test(readme readme.sh ${PROJECT_SOURCE_DIR})
script_test(odd_names.hip odd_names.sh hip)
script_test(odd_names.opencl odd_names.sh opencl)
if(CROSSWARP_EVERY_PORT)
  script_test(odd_names.sycl odd_names.sh sycl)
  script_test(odd_names.rust odd_names.sh rust)
endif()
