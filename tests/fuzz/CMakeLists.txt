add_library(fuzz_oracles OBJECT ../core/oracles.cpp)
target_link_libraries(fuzz_oracles PUBLIC core_logs)
signalbox_expose(fuzz_oracles tests/core)

foreach(reader record event table compare)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE fuzz_oracles)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(compare_fuzzer PRIVATE core_compare)

foreach(reader config edit)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE core_config)
    signalbox_expose(${reader}_fuzzer tests/core)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()

# RapidJSON 1.1 adds an offset to the null pointer of its empty stack, which Clang's UBSan would stop at every time.
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/logs/json_rows.cpp ${PROJECT_SOURCE_DIR}/core/logs/json_tree.cpp
    TARGET_DIRECTORY core_logs
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow SKIP_PRECOMPILE_HEADERS ON)
