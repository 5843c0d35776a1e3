file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(signalbox ${sources})
target_link_libraries(signalbox PRIVATE ui_shell core_ssh Qt6::Network)
signalbox_expose(signalbox app)
signalbox_precompiled(signalbox ui)
signalbox_joined(signalbox)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SIGNALBOX_VERSION="${PROJECT_VERSION}"
                                                SKIP_PRECOMPILE_HEADERS ON)
