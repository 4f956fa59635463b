# The sources of the runtime API. They are C++17, and need a back end to link.
file(GLOB CROSSWARP_HOST_SOURCES CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/core/*.cpp")
