# Lessons, samples and translations are compiled into the program, so it is all that has to be found at run time.
include(GNUInstallDirs)

# Graphviz keeps its layout plugin outside the loader's path.
set_target_properties(rddlab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS rddlab)
install(FILES ${PROJECT_SOURCE_DIR}/resources/rddlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/rddlab.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES rddlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "RDD Lab developers")
set(CPACK_PACKAGE_DESCRIPTION "RDD Lab runs Spark RDD code written in Scala as Spark would, without a JVM,
and shows its lineage, partitions and shuffles step by step.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-jetbrains-mono, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-translations-l10n)
include(CPack)
