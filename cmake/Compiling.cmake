# How every file is compiled, for this machine and for WebAssembly.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH SILT_ROOT)
include_directories(${SILT_ROOT})
add_compile_definitions(QT_NO_EMIT SILT_VERSION="${PROJECT_VERSION}")
# Each Highway target compiles every kernel again. SSSE3 serves only processors from before 2009, and
# SVE's vectors cannot be members of a class.
add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers -ffp-contract=off)
    # GCC suspects any reference that a function returns when it was given a temporary, such as an id.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-Wno-dangling-reference)
    endif()
    # GCC collects its garbage so often that a large unit takes 6% longer, and saves little memory.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_compile_options(--param=ggc-min-heapsize=1048576)
    endif()
    # Only the engines gain from -O3, and they ask for it; it doubles the time to compile the rest.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Most of a file's time goes on its headers, so a target's files are compiled as one unit, or with
# BY_FOLDER as one for each folder, which keeps an edit quick to test. A name that is local to a file
# must be unique in its unit. A Highway kernel includes itself, and is compiled alone.
function(silt_compile_in_units target by_folder)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        file(STRINGS ${source} is_kernel REGEX HWY_TARGET_INCLUDE LIMIT_COUNT 1)
        if(NOT is_kernel)
            set(group all)
            if(by_folder)
                cmake_path(GET source PARENT_PATH folder)
                cmake_path(GET folder FILENAME group)
            endif()
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()
