# What `cmake --install` puts where, and the Debian package that `cpack` makes of that.

set(data ${CMAKE_INSTALL_DATADIR})
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

install(TARGETS silt silt-cli)
install(DIRECTORY resources/examples resources/tutorial DESTINATION ${data}/silt)
install(DIRECTORY resources/samples DESTINATION ${data}/silt COMPONENT library)
install(DIRECTORY docs/ DESTINATION ${data}/doc/silt PATTERN *.gif EXCLUDE)
install(FILES ${desktop}/copyright DESTINATION ${data}/doc/silt)
install(FILES resources/icons/LICENSE DESTINATION ${data}/doc/silt RENAME LICENSE.icons)
install(FILES resources/icons/silt.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME org.silt.Silt.svg)
install(FILES ${desktop}/org.silt.Silt.desktop DESTINATION ${data}/applications)
install(FILES ${desktop}/org.silt.Silt.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${desktop}/org.silt.Silt.xml DESTINATION ${data}/mime/packages)
foreach(program silt silt-cli)
    install(FILES ${desktop}/completion.bash
        DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(CODE "
    cmake_policy(VERSION 3.25)
    set(programs \"$<TARGET_FILE_DIR:silt>\")
    set(pages \"${PROJECT_BINARY_DIR}/man\")
    set(destination \"${CMAKE_INSTALL_MANDIR}/man1\")
    set(version ${PROJECT_VERSION})
    include(\"${PROJECT_SOURCE_DIR}/cmake/InstallManPages.cmake\")")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME silt)
set(CPACK_PACKAGE_CONTACT "The Silt developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and simulation studio for sand, liquids and fire")
set(CPACK_PACKAGE_DESCRIPTION
    "Design a scene of 2D cells, 3D terrain or 3D particles; play, rewind, measure
and film it. A command line runs the same scenes without a display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where the search for libraries cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
