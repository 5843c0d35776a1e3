find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_subdirectory(support)
add_subdirectory(core)
add_subdirectory(benchmarks)
if(SIGNALBOX_GUI)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
