# Run by `cmake --install`. It makes the man pages from the programs' own --help.
# Needs `programs`, the folder that has them; `pages`, one to work in; `destination` and `version`.

find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
    message(WARNING "There is no help2man, so the man pages are left out.")
    return()
endif()

set(ENV{PATH} "${programs}:$ENV{PATH}")
set(ENV{LC_ALL} C.UTF-8)
set(ENV{LANGUAGE} "")
set(ENV{QT_QPA_PLATFORM} offscreen)
file(MAKE_DIRECTORY ${pages})

function(install_page command summary see_also)
    string(REPLACE " " - name ${command})
    file(WRITE ${pages}/more "[name]\n${name} \\- ${summary}\n[see also]\n${see_also}\n.PP\n"
        "The manual is in the studio's Help menu, and in share/doc/silt.\n")
    execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_FILE ${pages}/${name}.1.gz
        COMMAND ${HELP2MAN} --no-info --locale=C.UTF-8 --version-string=${version} "--source=Silt ${version}"
            --include=${pages}/more ${command}
        COMMAND gzip -9n)
    file(INSTALL ${pages}/${name}.1.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/${destination})
    return(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)
endfunction()

execute_process(COMMAND silt-cli --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE ";" "," overview "${overview}")
string(REGEX MATCHALL "\n  [a-z][^\n]*" verbs "${overview}")
set(see_also "silt(1)")
foreach(line ${verbs})
    string(REGEX MATCH "([a-z]+).*  (.*)\\.$" line "${line}")
    string(APPEND see_also ", silt-cli-${CMAKE_MATCH_1}(1)")
    install_page("silt-cli ${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}" "silt-cli(1)")
endforeach()
install_page(silt-cli "run, check and convert Silt's scenes without a display" "${see_also}")
install_page(silt "level editor and simulation studio for sand, liquids and fire" "silt-cli(1)")
