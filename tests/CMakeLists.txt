find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# The tests of an optional library skip in a build without it.
set(libraries_found SIGNALBOX_HAS_FreeIPMI=$<BOOL:${freeipmi_FOUND}> SIGNALBOX_HAS_QtKeychain=$<BOOL:${Qt6Keychain_FOUND}>)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(benchmarks)
if(SIGNALBOX_GUI)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(node)
endif()
