silt_program(silt-cli cli HEADERS core USES core_kinds core_project core_run)
silt_program(silt studio HEADERS widgets USES editor_shell)
