# `cmake --build build --target update_translations` brings the .ts files in line with the source.

file(GLOB ts_files CONFIGURE_DEPENDS silt_*.ts)

add_library(silt_translations STATIC)
target_link_libraries(silt_translations PRIVATE Qt6::Core)
silt_add_placeholder(silt_translations)
qt_add_lrelease(silt_translations TS_FILES ${ts_files} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE qm_files)
qt_add_resources(silt_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

# lupdate reads only source, so the texts of the materials and examples are written out as some.
# This adds to `texts` those of each entry in a list of a JSON file.
function(silt_collect_texts context path list)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} json)
    string(JSON count ERROR_VARIABLE is_absent LENGTH "${json}" ${list})
    while(count GREATER 0)
        math(EXPR count "${count} - 1")
        string(JSON entry GET "${json}" ${list} ${count})
        foreach(key name category description)
            string(JSON text ERROR_VARIABLE is_absent GET "${entry}" ${key})
            if(NOT is_absent)
                string(APPEND texts "QT_TRANSLATE_NOOP(\"${context}\", \"${text}\")\n")
            endif()
        endforeach()
    endwhile()
    return(PROPAGATE texts)
endfunction()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB libraries ${resources}/materials/*.json ${resources}/examples/*/scene.json)
foreach(library ${libraries})
    silt_collect_texts(Materials ${library} materials)
    silt_collect_texts(Materials ${library} types)
endforeach()
silt_collect_texts(Examples ${resources}/gallery/gallery.json examples)
file(CONFIGURE OUTPUT data_texts.cpp CONTENT "${texts}" @ONLY)

set(SILT_LUPDATE $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete
    -tr-function-alias QT_TR_NOOP+=SILT_TEXT,Q_DECLARE_TR_FUNCTIONS+=SILT_TEXT_CONTEXT
    -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core
    ${PROJECT_SOURCE_DIR}/editor ${CMAKE_CURRENT_BINARY_DIR}/data_texts.cpp)
# For the test that nothing is left untranslated.
file(GENERATE OUTPUT lupdate_command.txt CONTENT "${SILT_LUPDATE}")

set(english ${CMAKE_CURRENT_SOURCE_DIR}/silt_en.ts)
list(REMOVE_ITEM ts_files ${english})
add_custom_target(update_translations
    COMMAND ${SILT_LUPDATE} -pluralonly -ts ${english}
    COMMAND ${SILT_LUPDATE} -ts ${ts_files})
