find_package(rapidcheck REQUIRED)

set(SIGNALBOX_SAMPLES ${PROJECT_SOURCE_DIR}/../shared/samples CACHE PATH "Real logs to test with, where there are any")

signalbox_tests(core_tests USES core_workspace core_demo core_ssh rapidcheck PRECOMPILE <QDir> <QVariantMap> <tl/expected.hpp>
                ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)
signalbox_expose(core_tests tests/core)
set_source_files_properties(test_paths.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
    "SIGNALBOX_SAMPLES=\"${SIGNALBOX_SAMPLES}\";SIGNALBOX_FIXTURES=\"${PROJECT_SOURCE_DIR}/tests/fixtures\"")
