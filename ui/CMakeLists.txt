signalbox_module(ui/theme USES Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_theme theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)

signalbox_module(ui/widgets USES ui_theme)
signalbox_module(ui/charts USES ui_theme core_series PRIVATE Qt6::Charts Qt6::Svg)
# Its loops over pixels are written to be vectorised, which GCC does only from -O3.
set_source_files_properties(charts/canvas.cpp charts/stroke.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
signalbox_module(ui/runlist USES core_workspace ui_widgets ui_attention)
signalbox_module(ui/metrics USES core_workspace ui_widgets ui_charts)
signalbox_module(ui/runs USES core_workspace ui_widgets ui_charts ui_runlist)
signalbox_module(ui/attention USES core_workspace ui_widgets)
signalbox_module(ui/hosts USES core_workspace ui_widgets)
signalbox_module(ui/power USES core_workspace ui_widgets ui_charts)
signalbox_module(ui/config USES core_workspace ui_widgets)
signalbox_module(ui/jobs USES core_workspace ui_widgets)
signalbox_module(ui/data USES core_workspace ui_widgets)
signalbox_module(ui/shell USES ui_config ui_jobs ui_data ui_hosts ui_power ui_metrics ui_runs ui_attention ui_runlist)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(ui_shell manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/LICENSE)
if(TARGET Qt6::DBus)
    target_link_libraries(ui_shell PRIVATE Qt6::DBus)
endif()

foreach(language en ru ja pt_BR nl)
    set(source ${PROJECT_SOURCE_DIR}/translations/signalbox_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/signalbox_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND translation_sources ${source})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(ui_shell translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
set(lupdate_arguments -locations none -no-obsolete -I . app core ui)
list(REMOVE_ITEM translation_sources ${PROJECT_SOURCE_DIR}/translations/signalbox_en.ts)
add_custom_target(update_translations
                  COMMAND Qt6::lupdate ${lupdate_arguments} -ts ${translation_sources}
                  COMMAND Qt6::lupdate ${lupdate_arguments} -pluralonly -ts translations/signalbox_en.ts
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
