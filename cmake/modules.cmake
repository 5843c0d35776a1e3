# What every Signalbox target shares: warnings, precompiled headers, ccache and the rule on includes.

find_program(CCACHE ccache)
if(CCACHE)
    # Without these two relaxations ccache refuses everything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -fPIC $<$<BOOL:${SIGNALBOX_WERROR}>:-Werror>)
# GCC reports this falsely for std::optional once it has inlined.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# It takes joined sources for headers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
set(CMAKE_AUTOMOC ON)

# Compiles `headers` once, for signalbox_precompiled() to reuse.
function(signalbox_header_set name library)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${library})
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(common_headers <algorithm> <array> <atomic> <chrono> <cmath> <functional> <map> <memory> <mutex> <optional> <span>
    <string> <thread> <unordered_map> <vector> <QCoreApplication> <QHash> <QJsonObject> <QObject> <QString>)
signalbox_header_set(core_headers Qt6::Core ${common_headers})
if(SIGNALBOX_GUI)
    signalbox_header_set(ui_headers Qt6::Widgets ${common_headers} <QApplication> <QBoxLayout> <QLabel> <QMenu>
        <QMouseEvent> <QPainter> <QPushButton> <QWidget>)
endif()

# `layer` is core or ui.
function(signalbox_precompiled target layer)
    target_precompile_headers(${target} REUSE_FROM ${layer}_headers)
endfunction()

# Compiles several sources at a time, which halves the build. So no two sources of a target may use one name, even in
# their unnamed namespaces.
function(signalbox_joined target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SIGNALBOX_UNITY} UNITY_BUILD_BATCH_SIZE 8)
endfunction()

# Makes "folder/file.h" includable by `target` and by those that link it. The source root is on no include
# path, so including a header of a module that is not linked fails to compile.
function(signalbox_expose target folder)
    set(root ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# Without a source that changes with the list, moc does not run again when a glob finds a new file.
function(signalbox_list_sources target sources)
    string(REPLACE "${PROJECT_SOURCE_DIR}/" "" names "${sources}")
    file(CONFIGURE OUTPUT ${target}_sources.h CONTENT "// @names@\n" @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.h)
endfunction()

# signalbox_module(core/logs USES core_host ... [PRIVATE library ...]) builds the folder as the library core_logs.
function(signalbox_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATE")
    string(REPLACE "/" "_" target ${folder})
    string(REGEX MATCH "^[a-z]+" layer ${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    signalbox_list_sources(${target} "${sources}")
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    signalbox_expose(${target} ${folder})
    signalbox_precompiled(${target} ${layer})
    signalbox_joined(${target})
endfunction()
