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

set(core ${SILT_ROOT}/core)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${core}/base/*.cpp ${core}/goals/*.cpp ${core}/cells/engine/*.cpp ${core}/cells/render/*.cpp)
list(FILTER sources EXCLUDE REGEX "/base/(assert|packer|workers)\\.cpp$")
file(GLOB own CONFIGURE_DEPENDS ${core}/runtime/*.cpp *.cpp)

add_executable(engine.wasm ${sources} ${own})
silt_compile_in_units(engine.wasm ON)
target_include_directories(engine.wasm SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(engine.wasm PRIVATE XXH_INLINE_ALL)
# From 0.8.2 on, xxHash would take Clang's arm_neon.h for Emscripten's, which works in WebAssembly.
target_compile_options(engine.wasm PRIVATE "-DXXH_HAS_INCLUDE(header)=0")
target_compile_options(engine.wasm PRIVATE -O2 -fno-trapping-math -fno-math-errno
    -Wno-missing-designated-field-initializers)
target_link_options(engine.wasm PRIVATE -mexec-model=reactor
    LINKER:-z,stack-size=1048576 LINKER:--stack-first LINKER:--strip-all)
