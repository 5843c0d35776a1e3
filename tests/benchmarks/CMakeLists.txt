add_executable(make_logs make_logs.cpp)
set_target_properties(make_logs PROPERTIES AUTOMOC OFF)
# Fused multiply-adds would round differently, and the logs must be the same on every processor.
target_compile_options(make_logs PRIVATE -ffp-contract=off)

if(SIGNALBOX_GUI)
    add_executable(window_benchmark window_benchmark.cpp window_benchmark.h comparing.cpp redraw.cpp responsiveness.cpp)
    target_link_libraries(window_benchmark PRIVATE ui_shell core_ssh Qt6::Charts)
    signalbox_precompiled(window_benchmark ui)
endif()
