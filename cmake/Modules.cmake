# Each folder of source is one target, made from the files in it, that links what it may use.

include(CheckLinkerFlag)
include(${CMAKE_CURRENT_LIST_DIR}/Compiling.cmake)

check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
if(HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# For a target that has no source of its own, which CMake does not allow.
function(silt_add_placeholder target)
    set(source ${PROJECT_BINARY_DIR}/placeholder.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    target_sources(${target} PRIVATE ${source})
endfunction()

# Parsing headers is most of the time that a small file takes, so targets share sets of
# precompiled ones. A set also fixes how far its users are optimised.
function(silt_precompile set library)
    add_library(silt_headers_${set} OBJECT)
    silt_add_placeholder(silt_headers_${set})
    target_link_libraries(silt_headers_${set} PRIVATE ${library})
    target_compile_options(silt_headers_${set} PRIVATE ${silt_options_${set}})
    target_precompile_headers(silt_headers_${set} PRIVATE ${ARGN})
endfunction()

# The editor's time goes in Qt, and that of the tests in the code that they test.
set(silt_options_widgets $<$<CONFIG:Release>:-O1>)
set(silt_options_tests -O0)
# Nothing traps on a float, and a loop that might cannot be vectorised. The results are the same.
set(silt_options_engine $<$<CONFIG:Release>:-O3> -fno-trapping-math)

set(common_headers <algorithm> <functional> <future> <map> <memory> <optional> <span> <vector>
    <QCoreApplication> <QDir> <QImage> <QMap> <QRegularExpression>)
silt_precompile(engine "glm::glm;hwy::hwy" <core/cells/engine/state/live_state.h>)
silt_precompile(core Qt6::Gui ${common_headers})
silt_precompile(widgets Qt6::Widgets ${common_headers}
    <QAction> <QApplication> <QDialog> <QLayout> <QMainWindow> <QMouseEvent> <QPainter> <QSettings>
    <QTimer> <QUndoStack>)

function(silt_use_moc target)
    # The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that already.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS
        AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

function(silt_configure target)
    cmake_parse_arguments(arg "BY_FOLDER;MOC" "HEADERS" "USES;PRIVATE" ${ARGN})
    silt_compile_in_units(${target} ${arg_BY_FOLDER})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    if(arg_HEADERS)
        target_precompile_headers(${target} REUSE_FROM silt_headers_${arg_HEADERS})
        target_compile_options(${target} PRIVATE ${silt_options_${arg_HEADERS}})
        # A program would get -fPIE, and could then not use headers that were compiled with -fPIC.
        target_compile_options(${target} PRIVATE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-fPIC>)
    endif()
    if(arg_MOC OR arg_HEADERS STREQUAL widgets)
        silt_use_moc(${target})
    endif()
endfunction()

# silt_module(FOLDER [BY_FOLDER] [MOC] [HEADERS engine|core|widgets|tests] [USES target...] [PRIVATE target...])
# The folder cells/engine of core/ becomes the library core_cells_engine.
function(silt_module folder)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE / _ target ${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    silt_configure(${target} ${ARGN})
endfunction()

# silt_program(NAME FOLDER ...) takes the same options.
function(silt_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    silt_configure(${name} ${ARGN})
endfunction()
