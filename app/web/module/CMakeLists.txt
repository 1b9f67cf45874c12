# A project of its own, since CMake has one compiler for each. The main build runs it.

cmake_minimum_required(VERSION 3.25)
project(SiltModule LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
include(../../../cmake/Compiling.cmake)

# The machine's own headers cannot be on the path, so those of these libraries get a folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(headers ${SILT_LIBRARY_HEADERS})
    cmake_path(GET headers FILENAME name)
    file(CREATE_LINK ${headers} ${PROJECT_BINARY_DIR}/include/${name} SYMBOLIC)
endforeach()

include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
add_compile_definitions(XXH_INLINE_ALL)
# From 0.8.2 on, xxHash would take Clang's arm_neon.h for Emscripten's, which works in WebAssembly.
add_compile_options("-DXXH_HAS_INCLUDE(header)=0")
add_compile_options(-fno-trapping-math -fno-math-errno -Wno-missing-designated-field-initializers)

set(core ${SILT_ROOT}/core)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${core}/base/*.cpp ${core}/cells/engine/*.cpp ${core}/cells/render/*.cpp)
list(FILTER sources EXCLUDE REGEX "/base/(assert|packer|workers)\\.cpp$")

# Every page carries the module, so what takes little of a tick is compiled for size.
file(GLOB small CONFIGURE_DEPENDS *.cpp ${core}/runtime/*.cpp ${core}/goals/*.cpp
    ${core}/cells/engine/materials/*.cpp ${core}/cells/engine/play/*.cpp)
list(REMOVE_ITEM sources ${small})
add_library(small OBJECT ${small})
silt_compile_in_units(small ON)
target_compile_options(small PRIVATE -Os)

add_executable(engine.wasm ${sources})
silt_compile_in_units(engine.wasm ON)
target_compile_options(engine.wasm PRIVATE -O2)
target_precompile_headers(engine.wasm PRIVATE <core/cells/engine/state/live_state.h>)
target_link_libraries(engine.wasm PRIVATE small)
target_link_options(engine.wasm PRIVATE -mexec-model=reactor
    LINKER:-z,stack-size=1048576 LINKER:--stack-first LINKER:--strip-all)
