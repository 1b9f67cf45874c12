silt_program(silt-cli cli HEADERS core USES core_experiment core_kinds core_project core_record)
silt_program(silt studio HEADERS widgets USES editor_shell)
