silt_program(silt-cli cli HEADERS core USES core_experiment core_kinds core_project core_publish
    core_record)
silt_program(silt studio HEADERS widgets USES editor_shell)
add_subdirectory(library)
add_subdirectory(web)
