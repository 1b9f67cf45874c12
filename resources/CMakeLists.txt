# silt_resources(NAME PREFIX BASE PATTERN...) compiles files into the library silt_NAME.
function(silt_resources name prefix base)
    list(TRANSFORM ARGN PREPEND ${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    add_library(silt_${name} STATIC)
    target_link_libraries(silt_${name} PRIVATE Qt6::Core)
    silt_add_placeholder(silt_${name})
    qt_add_resources(silt_${name} ${name} PREFIX ${prefix} BASE ${base} FILES ${files})
endfunction()

# Each folder keeps its name: materials/cells.json is ":/materials/cells.json".
foreach(folder examples gallery icons imports materials shaders)
    silt_resources(${folder} / ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
endforeach()

silt_resources(manual /manual ${PROJECT_SOURCE_DIR}/docs *.md *.png)
qt_add_resources(silt_manual notices PREFIX / BASE desktop FILES desktop/copyright)
qt_add_resources(silt_manual licence PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)
