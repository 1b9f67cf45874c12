cmake_minimum_required(VERSION 3.25)
project(Silt VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)

find_package(Qt6 6.4 REQUIRED
    COMPONENTS Concurrent LinguistTools OpenGLWidgets PrintSupport Svg Test Widgets)
find_package(GIF REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(TBB REQUIRED)
find_package(assimp REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(zstd REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(imagequant REQUIRED IMPORTED_TARGET imagequant)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

include(cmake/Modules.cmake)

add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
