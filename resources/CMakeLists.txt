# Each folder is compiled in under its own name: materials/cells.json is ":/materials/cells.json".
foreach(folder examples icons imports materials shaders)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    add_library(silt_${folder} STATIC)
    target_link_libraries(silt_${folder} PRIVATE Qt6::Core)
    qt_add_resources(silt_${folder} ${folder} PREFIX / FILES ${files})
    silt_add_placeholder(silt_${folder})
endforeach()
