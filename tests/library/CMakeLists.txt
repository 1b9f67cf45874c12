# These use the library as a game programmer gets it: installed, and away from the checkout.

foreach(sample c love)
    add_test(NAME library_${sample}_sample COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${sample}_sample.sh)
    # Both installations write the same manifest into the build folder.
    set_tests_properties(library_${sample}_sample PROPERTIES RESOURCE_LOCK install_manifest
        ENVIRONMENT "LC_ALL=C.UTF-8;SILT_ASSERT=1;CMAKE=${CMAKE_COMMAND};SILT_BUILD=${PROJECT_BINARY_DIR};SILT_CLI=$<TARGET_FILE:silt-cli>")
endforeach()
