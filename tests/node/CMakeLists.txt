find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM stem)
    string(REPLACE "test_" "node/" name ${stem})
    add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest -v ${stem} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300
                         ENVIRONMENT "SIGNALBOX_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()
