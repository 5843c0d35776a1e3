// A small window that offers a path for dragging, as a file manager does. It prints the action that the drop chose.
#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

#include <cstdio>

namespace {

class DragSource final : public QWidget {
protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        auto* mime = new QMimeData;
        mime->setUrls({QUrl::fromLocalFile(QApplication::arguments().value(1))});
        auto* drag = new QDrag(this);
        drag->setMimeData(mime);
        const Qt::DropAction action = drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
        std::puts(action == Qt::CopyAction ? "copy" : action == Qt::MoveAction ? "move" : "none");
        std::fflush(stdout);
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    DragSource source;
    source.setWindowTitle("Drag source");
    source.setGeometry(1420, 100, 160, 160);
    source.show();
    return QApplication::exec();
}
