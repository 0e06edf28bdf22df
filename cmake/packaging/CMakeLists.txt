include(GNUInstallDirs)

set(languages "${PROJECT_SOURCE_DIR}/scoring/languages")
set(words "${languages}/en")
set(manual "${CMAKE_CURRENT_BINARY_DIR}/wordrace.1.gz")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wordrace.1)
file(ARCHIVE_CREATE OUTPUT "${manual}" PATHS "${CMAKE_CURRENT_SOURCE_DIR}/wordrace.1" FORMAT raw COMPRESSION GZip)

install(TARGETS wordrace COMPONENT program)
install(FILES wordrace.service DESTINATION lib/systemd/system COMPONENT program)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright COMPONENT program)
install(FILES "${PROJECT_SOURCE_DIR}/docs/hosting.md" "${PROJECT_SOURCE_DIR}/docs/public-site.md"
        "${words}/CREDITS.md" TYPE DOC COMPONENT program)
install(DIRECTORY "${words}/licences" TYPE DOC COMPONENT program)
install(DIRECTORY "${languages}" TYPE DOC COMPONENT program FILES_MATCHING REGEX "/CREDITS.md$|/licences/"
        PATTERN derive EXCLUDE PATTERN en EXCLUDE)

# Only in the package, so that `cmake --install` stays inside its prefix. Private, as it may hold Redis's password.
install(FILES wordrace.default DESTINATION /etc/default RENAME wordrace PERMISSIONS OWNER_READ OWNER_WRITE
        COMPONENT settings EXCLUDE_FROM_ALL)

add_executable(launcher EXCLUDE_FROM_ALL launcher.cpp)
target_link_options(launcher PRIVATE -static -s)
add_custom_target(archive
  COMMAND "${CMAKE_COMMAND}" "-Dbuild=${PROJECT_BINARY_DIR}" "-Dlauncher=$<TARGET_FILE:launcher>"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteArchive.cmake"
  DEPENDS wordrace launcher
  VERBATIM)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};wordrace;program;/" "${PROJECT_BINARY_DIR};wordrace;settings;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The wordrace contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Friends join in their browsers and race to guess the same word. This is the\nserver, with its pages and word lists built in, and a service that runs it.")
set(CPACK_DEBIAN_FILE_NAME wordrace.deb)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS sqlite3)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA CONFIGURE_DEPENDS debian/*)
include(CPack)
