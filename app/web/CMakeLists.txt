# The player that an exported page is made of. The programs find it in ../share/silt/web, in the build
# as when they are installed.

include(ExternalProject)
find_program(ESBUILD esbuild REQUIRED)
find_path(HIGHWAY_HEADERS highway.h PATH_SUFFIXES hwy REQUIRED)
find_path(GLM_HEADERS glm.hpp PATH_SUFFIXES glm REQUIRED)
find_file(XXHASH_HEADER xxhash.h REQUIRED)
set(player ${PROJECT_BINARY_DIR}/share/silt/web)
file(MAKE_DIRECTORY ${player})

ExternalProject_Add(web-module
    SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/module
    BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/module
    CMAKE_ARGS --toolchain ${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake -DCMAKE_BUILD_TYPE=Release
        -DCMAKE_COMPILE_WARNING_AS_ERROR=${CMAKE_COMPILE_WARNING_AS_ERROR}
        -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${player}
    CMAKE_CACHE_ARGS "-DSILT_LIBRARY_HEADERS:STRING=${HIGHWAY_HEADERS};${GLM_HEADERS};${XXHASH_HEADER}"
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS src/*)
add_custom_command(OUTPUT ${player}/page.js ${player}/page.css ${player}/page.html
    COMMAND ${ESBUILD} src/page.ts src/page.css --bundle --minify --target=es2017 --charset=utf8
        --log-level=warning --outdir=${player}
    COMMAND ${CMAKE_COMMAND} -E copy src/page.html ${player}
    DEPENDS ${scripts}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

# A page has to carry the licences of the code in it.
find_file(APACHE_LICENCE NAMES Apache-2.0 Apache-2.0.txt
    PATHS /usr/share/common-licenses /usr/share/licenses/spdx REQUIRED)
set(notices ${CMAKE_CURRENT_SOURCE_DIR}/notices.txt ${PROJECT_SOURCE_DIR}/LICENSE ${APACHE_LICENCE})
add_custom_command(OUTPUT ${player}/notices.txt
    COMMAND ${CMAKE_COMMAND} -E cat ${notices} > ${player}/notices.txt
    DEPENDS ${notices})
add_custom_target(web-script DEPENDS ${player}/page.js ${player}/notices.txt)

add_custom_target(web-player ALL DEPENDS web-module web-script)
cmake_path(SET beside_programs NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/silt)
install(DIRECTORY ${player} DESTINATION ${beside_programs})

# Nothing links this. It is compiled with the rest so that the linter sees it.
add_library(web_module OBJECT module/exports.cpp module/platform.cpp module/reports.cpp)
silt_configure(web_module USES core_runtime)
