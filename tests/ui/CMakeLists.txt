signalbox_tests(ui_tests USES ui_shell core_ssh PRECOMPILE <QApplication> <QMainWindow> <QGraphicsView> <QLabel> <QLineEdit> <QMenu>
                <QPushButton> <QToolButton> ENVIRONMENT QT_QPA_PLATFORM=offscreen LANGUAGE=en LC_ALL=C.UTF-8)
signalbox_expose(ui_tests tests/ui)
