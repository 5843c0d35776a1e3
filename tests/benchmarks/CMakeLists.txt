add_executable(make_logs make_logs.cpp)
set_target_properties(make_logs PROPERTIES AUTOMOC OFF)
# Fused multiply-adds would round differently, and the logs must be the same on every processor.
target_compile_options(make_logs PRIVATE -ffp-contract=off)
