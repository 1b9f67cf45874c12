# `cmake --build build --target update_translations` brings the .ts files in line with the source.
# To add a language, add a silt_LANGUAGE.ts that holds only its root element, and run that.

file(GLOB ts_files CONFIGURE_DEPENDS silt_*.ts)

add_library(silt_translations STATIC)
target_link_libraries(silt_translations PRIVATE Qt6::Core)
silt_add_placeholder(silt_translations)
qt_add_lrelease(silt_translations TS_FILES ${ts_files} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE qm_files)
qt_add_resources(silt_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# lupdate reads only source, so the texts of the built-in materials are written out as some.
file(GLOB libraries ${PROJECT_SOURCE_DIR}/resources/materials/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${libraries})
foreach(library ${libraries})
    file(STRINGS ${library} own ENCODING UTF-8 REGEX "^ *\"(name|category|description)\": ")
    list(APPEND texts "${own}")
endforeach()
# Joined first, as any other command on the list would split a text at its semicolons.
list(JOIN texts "\n" texts)
string(REGEX REPLACE " *\"[a-z]+\": (\"[^\n]*\"),?" "QT_TRANSLATE_NOOP(\"Materials\", \\1)"
    texts "${texts}")
file(CONFIGURE OUTPUT material_texts.cpp CONTENT "${texts}\n" @ONLY)

set(update Qt6::lupdate -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/editor
    ${CMAKE_CURRENT_BINARY_DIR}/material_texts.cpp)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/silt_en.ts)
list(REMOVE_ITEM ts_files ${english})
add_custom_target(update_translations COMMAND ${update} -pluralonly -ts ${english})
if(ts_files)
    add_custom_command(TARGET update_translations POST_BUILD COMMAND ${update} -ts ${ts_files})
endif()
