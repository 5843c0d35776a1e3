add_library(test_support STATIC event_records.cpp log_folder.cpp s3_testbed.cpp slurm_testbed.cpp ssh_testbed.cpp
            test_registry.cpp)
set_target_properties(test_support PROPERTIES AUTOMOC OFF)
target_link_libraries(test_support PUBLIC Qt6::Test core_events core_host)
signalbox_expose(test_support tests/support)
signalbox_precompiled(test_support core)
set_source_files_properties(s3_testbed.cpp slurm_testbed.cpp ssh_testbed.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS "SIGNALBOX_TESTBED=\"${PROJECT_SOURCE_DIR}/tests/testbed\"")

# signalbox_tests(core_tests USES library ... [PRECOMPILE header ...] [ENVIRONMENT NAME=VALUE ...]) builds every source
# below the current folder, main() included, as one program. Each NAME_test.cpp is a CTest test: core/logs/NAME.
function(signalbox_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRECOMPILE;ENVIRONMENT")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support ${arg_USES})
    signalbox_list_sources(${target} "${sources}")
    signalbox_joined(${target})
    # Optimising the tests' own code would take far longer than running it.
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} PRIVATE ${common_headers} <random> <QTest> ${arg_PRECOMPILE})

    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/tests ${source})
        string(REGEX REPLACE "_test\\.cpp$" "" name ${name})
        add_test(NAME ${name} COMMAND ${target} ${stem})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${arg_ENVIRONMENT}")
    endforeach()
endfunction()
