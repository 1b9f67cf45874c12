silt_module(support HEADERS core
    USES core_cells_formats core_clouds_formats core_experiment core_kinds core_project
        core_record core_terrain_formats Qt6::Test
    PRIVATE BZip2::BZip2 TIFF::TIFF zstd::libzstd_shared)
target_compile_definitions(tests_support PUBLIC SILT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
silt_module(studio HEADERS widgets USES editor_shell tests_support)

# Only the `tsan` preset links it.
add_library(tests_tsan STATIC tsan/qt_futures.cpp)
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    file(STRINGS tsan/qt_futures.cpp wraps REGEX "^SILT_WRAP")
    list(TRANSFORM wraps REPLACE "SILT_WRAP.(.*).$" "LINKER:--wrap=\\1")
    target_link_options(tests_studio INTERFACE ${wraps})
    target_link_libraries(tests_studio INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,tests_tsan>)
endif()

add_custom_target(test_mocs)

# Each tst_NAME.cpp below the folder is the program tst_NAME. Sets `names`.
function(silt_test_programs folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    set(names)
    foreach(source ${sources})
        cmake_path(GET source STEM target)
        add_executable(${target} ${source})
        silt_configure(${target} ${ARGN})
        set_target_properties(${target} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
            AUTOGEN_ORIGIN_DEPENDS OFF)
        add_dependencies(test_mocs ${target}_autogen)
        string(REGEX REPLACE ^tst_ "" name ${target})
        list(APPEND names ${name})
    endforeach()
    return(PROPAGATE names)
endfunction()

# A display of its own for each, so that tests running side by side do not share the focus.
set(display 100)
macro(silt_window_test test name)
    math(EXPR display "${display} + 10")
    add_test(NAME ${test} COMMAND xvfb-run --auto-servernum --server-num=${display}
        "--server-args=-screen 0 2560x1600x24" $<TARGET_FILE:tst_${name}>)
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;LC_ALL=C.UTF-8;${ARGN}")
endmacro()

foreach(folder core app)
    silt_test_programs(${folder} HEADERS core USES tests_support)
    foreach(name ${names})
        add_test(NAME ${name} COMMAND tst_${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT LC_ALL=C.UTF-8)
    endforeach()
endforeach()
foreach(target tst_cli tst_outputs)
    target_compile_definitions(${target} PRIVATE SILT_CLI="$<TARGET_FILE:silt-cli>")
    add_dependencies(${target} silt-cli)
endforeach()
target_compile_definitions(tst_translations PRIVATE
    SILT_LUPDATE_COMMAND="${PROJECT_BINARY_DIR}/translations/lupdate_command.txt")

silt_test_programs(editor HEADERS widgets USES tests_studio)
foreach(name ${names})
    silt_window_test(${name} ${name})
endforeach()
foreach(target tst_panels tst_time_travel)
    target_link_libraries(${target} PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
endforeach()

foreach(name clouds peers scaling seeking terrain)
    silt_program(bench-${name} bench/${name} HEADERS core USES tests_support)
endforeach()
foreach(name editing window)
    silt_program(bench-${name} bench/${name} HEADERS widgets USES tests_studio)
endforeach()

silt_program(tour tour HEADERS widgets USES tests_studio)

# Only the `fuzz` preset can link it, but it is compiled with the rest so that it stays sound.
add_library(tests_fuzz OBJECT fuzz/main.cpp)
silt_configure(tests_fuzz HEADERS core USES tests_support)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(silt-fuzz)
    target_link_libraries(silt-fuzz PRIVATE tests_fuzz -fsanitize=fuzzer)
endif()

foreach(scale 1.25 1.5 2)
    silt_window_test(canvas_at_${scale} canvas QT_SCALE_FACTOR=${scale})
endforeach()
silt_window_test(canvas_without_opengl canvas QT_XCB_GL_INTEGRATION=none SILT_TEST_NO_OPENGL=1)
silt_window_test(canvas_on_old_opengl canvas MESA_GL_VERSION_OVERRIDE=2.1 SILT_TEST_NO_OPENGL=1)
