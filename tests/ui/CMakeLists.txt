signalbox_tests(ui_tests USES ui_shell core_ssh PRECOMPILE <QApplication> <QMainWindow> <QGraphicsView> <QLabel> <QLineEdit> <QMenu>
                <QPushButton> <QToolButton> ENVIRONMENT QT_QPA_PLATFORM=offscreen LANGUAGE=en LC_ALL=C.UTF-8
                ${libraries_found})
signalbox_expose(ui_tests tests/ui)
set_source_files_properties(power/recording_test.cpp jobs/launching_test.cpp hosts/scaling_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS
                            "SIGNALBOX_TESTBED=\"${PROJECT_SOURCE_DIR}/tests/testbed\"")
set_source_files_properties(config/config_keeping_test.cpp shell/stored_files_test.cpp PROPERTIES COMPILE_DEFINITIONS
                            "SIGNALBOX_FIXTURES=\"${PROJECT_SOURCE_DIR}/tests/fixtures\"")
# It goes through the whole program six times.
set_tests_properties(ui/shell/languages PROPERTIES TIMEOUT 900)
