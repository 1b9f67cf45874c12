# libsilt.so, and the files by which CMake and pkg-config find it.

include(CMakePackageConfigHelpers)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(silt-library SHARED ${sources})
silt_configure(silt-library PRIVATE core_runtime PkgConfig::deflate)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(silt-library PRIVATE LINKER:--version-script=${exports})
# A scripting language may unload it before it frees its levels, or while worker threads still spin.
target_link_options(silt-library PRIVATE LINKER:-z,nodelete)
# The number rises only when a program that was built with an earlier silt.h would break.
set_target_properties(silt-library PROPERTIES OUTPUT_NAME silt EXPORT_NAME silt SOVERSION 1
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib PUBLIC_HEADER silt.h LINK_DEPENDS ${exports})

set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/Silt)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS silt-library EXPORT Silt INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Silt NAMESPACE Silt:: FILE SiltConfig.cmake DESTINATION ${cmake_files})
write_basic_package_version_file(SiltConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SiltConfigVersion.cmake DESTINATION ${cmake_files})

file(RELATIVE_PATH prefix_from_pkgconfig /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(silt.pc.in silt.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/silt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
