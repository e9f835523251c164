# What `cmake --install` installs and `cpack` packs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The library, for find_package(leapslide).
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/leapslide)
install(TARGETS leapslide EXPORT leapslideTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES core/include/leapslide.h TYPE INCLUDE)
install(EXPORT leapslideTargets NAMESPACE leapslide:: DESTINATION ${package_dir})
write_basic_package_version_file(leapslideConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/leapslideConfig.cmake cmake/libraries.cmake cmake/lmdb.cmake
              ${PROJECT_BINARY_DIR}/leapslideConfigVersion.cmake
        DESTINATION ${package_dir})

# The programs. Their man pages are made from their --help, and completion asks it as you type.
add_custom_target(leapslide-programs)
foreach(program pdbgen query leapslide-serve)
  if(NOT TARGET ${program})
    continue()
  endif()
  install(TARGETS ${program})
  add_dependencies(leapslide-programs ${program})
  if(program STREQUAL leapslide-serve)
    continue()
  endif()
  set(page ${PROJECT_BINARY_DIR}/${program}.1.gz)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND bash
    [[${PROJECT_SOURCE_DIR}/cmake/man_page.sh]] [[$<TARGET_FILE:${program}>]] [[${page}]])")
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES cmake/completion.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
install(FILES cmake/completion.zsh RENAME _pdbgen_query
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Leapslide project")
set(CPACK_PACKAGE_DESCRIPTION "pdbgen stores distance tables and query answers from them. The
package also holds the C++ library that both are built on.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "liblmdb-dev, libutf8proc-dev, libxxhash-dev, libzstd-dev")
include(CPack)
