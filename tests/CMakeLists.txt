silt_precompile(tests "Qt6::Test;Qt6::Widgets;hwy::hwy" ${common_headers}
    <QApplication> <QTemporaryDir> <QTest> <core/cells/design/cell_layer.h>
    <core/cells/design/cell_setup.h> <core/cells/design/cell_simulation.h> <core/scene/kind.h>)

silt_module(support BY_FOLDER HEADERS tests
    USES core_cells_formats core_clouds_formats core_experiment core_kinds core_project
        core_publish core_record core_runtime core_terrain_formats Qt6::Test Qt6::Widgets
    PRIVATE BZip2::BZip2 TIFF::TIFF zstd::libzstd_shared)
target_compile_definitions(tests_support PUBLIC SILT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
silt_module(studio HEADERS tests USES editor_shell tests_support)

# Only the `tsan` preset links it.
add_library(tests_tsan STATIC tsan/qt_futures.cpp)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    file(STRINGS tsan/qt_futures.cpp wraps REGEX "^SILT_WRAP")
    list(TRANSFORM wraps REPLACE "SILT_WRAP.(.*).$" "LINKER:--wrap=\\1")
    target_link_options(tests_studio INTERFACE ${wraps})
    target_link_libraries(tests_studio INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,tests_tsan>)
endif()

# The program tests-NAME has the suites of the folders: one for each tst_SUITE.cpp. Sets `suites`.
function(silt_test_program name)
    cmake_parse_arguments(arg "" "" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(tests-${name} ${sources})
    silt_configure(tests-${name} BY_FOLDER MOC HEADERS tests USES ${arg_USES})
    set_target_properties(tests-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    list(FILTER sources INCLUDE REGEX /tst_)
    list(TRANSFORM sources REPLACE ".*/tst_(.*)\\.cpp" "\\1" OUTPUT_VARIABLE suites)
    return(PROPAGATE suites)
endfunction()

silt_test_program(core FOLDERS core app USES silt-library tests_support ZLIB::ZLIB)
target_compile_definitions(tests-core PRIVATE SILT_CLI="$<TARGET_FILE:silt-cli>"
    SILT_LUPDATE_COMMAND="${PROJECT_BINARY_DIR}/translations/lupdate_command.txt")
add_dependencies(tests-core silt-cli)
foreach(suite ${suites})
    add_test(NAME ${suite} COMMAND tests-core ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "LC_ALL=C.UTF-8;SILT_ASSERT=1")
endforeach()

add_subdirectory(library)

# Each has a display of its own, so that tests running side by side do not share the focus.
set(display 100)
macro(silt_window_test test suite)
    math(EXPR display "${display} + 10")
    add_test(NAME ${test} COMMAND xvfb-run --auto-servernum --server-num=${display}
        "--server-args=-screen 0 2560x1600x24" $<TARGET_FILE:tests-editor> ${suite})
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;LC_ALL=C.UTF-8;SILT_ASSERT=1;${ARGN}")
endmacro()

silt_test_program(editor FOLDERS editor
    USES tests_studio QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
foreach(suite ${suites})
    silt_window_test(${suite} ${suite})
endforeach()

add_subdirectory(web)

# No test needs these programs, so they are built only when they are named. The linter checks them.
foreach(name bodies clouds peers picture scaling seeking terrain)
    silt_program(bench-${name} bench/${name} HEADERS core USES tests_support)
    list(APPEND tools bench-${name})
endforeach()
foreach(name editing window)
    silt_program(bench-${name} bench/${name} HEADERS tests USES tests_studio)
    list(APPEND tools bench-${name})
endforeach()
silt_program(tour tour HEADERS tests USES tests_studio)
set_target_properties(${tools} tour PROPERTIES EXCLUDE_FROM_ALL ON)

# Only the `fuzz` preset can link it, but it is compiled with the rest so that it stays sound.
add_library(tests_fuzz OBJECT fuzz/main.cpp)
silt_configure(tests_fuzz HEADERS tests USES tests_support)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(silt-fuzz)
    target_link_libraries(silt-fuzz PRIVATE tests_fuzz -fsanitize=fuzzer)
endif()

foreach(scale 1.25 2)
    silt_window_test(canvas_at_${scale} canvas QT_SCALE_FACTOR=${scale})
endforeach()
silt_window_test(first_layout_at_1600x1000 first_layout QT_SCALE_FACTOR=1.6)
silt_window_test(canvas_without_opengl canvas QT_XCB_GL_INTEGRATION=none SILT_TEST_NO_OPENGL=1)
silt_window_test(canvas_on_old_opengl canvas MESA_GL_VERSION_OVERRIDE=2.1 SILT_TEST_NO_OPENGL=1)
