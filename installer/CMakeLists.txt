include(GNUInstallDirs)
# So that the installed program still finds a Qt that is not the system's.
set_target_properties(signalbox PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS signalbox)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/signalbox)

# The man page and the completions come from running the program.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
    file(GLOB inputs CONFIGURE_DEPENDS *.py desktop/*)
    set(share ${CMAKE_CURRENT_BINARY_DIR}/share)
    add_custom_command(OUTPUT ${share}/man/man1/signalbox.1
                       COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/share.py $<TARGET_FILE:signalbox> ${share}
                       DEPENDS signalbox ${inputs} ${PROJECT_SOURCE_DIR}/resources/icons/signalbox.svg VERBATIM)
    add_custom_target(desktop_files ALL DEPENDS ${share}/man/man1/signalbox.1)
    install(DIRECTORY ${share}/ TYPE DATA)
endif()
