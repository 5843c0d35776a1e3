#include "core/host/node_script.h"

#include <QByteArrayList>
#include <QFile>

namespace signalbox {

QStringList nodeModules(const QString& family) {
    QFile list(":/node/" + family + "_modules.txt");
    const QByteArray names = list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray();
    return QString::fromLatin1(names).split(u'\n', Qt::SkipEmptyParts);
}

std::string nodeProgram(const QStringList& modules) {
    // As one stream they are a fifth smaller, and the whole must fit in one argument of 128 KiB.
    QByteArrayList parts;
    for (const QString& module : modules) {
        QFile file(":/node/" + module + ".py");
        parts << (module == modules.back() ? "__main__" : module.toLatin1())
              << (file.open(QIODevice::ReadOnly) ? file.readAll() : "raise SystemExit(1)");
    }
    return R"(import binascii, sys, zlib
def load(packed):
    parts = zlib.decompress(binascii.a2b_base64(packed)).decode().split(chr(0))
    for name, source in zip(parts[::2], parts[1::2]):
        module = sys.modules[name] = type(sys)(name)
        module.__source__ = source
        exec(source, module.__dict__)
load(')" + qCompress(parts.join('\0')).mid(4).toBase64().toStdString() +
           "')\n";
}

Command nodeScript(const QStringList& modules, const std::vector<std::string>& arguments) {
    const std::string start = "exec python3 -I -S -B -c 'exec(open(3).read())' \"$@\" 3<<'END_OF_SCRIPT'\n";
    Command command{{"sh", "-c", start + nodeProgram(modules) + "END_OF_SCRIPT\n", "sh"}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace signalbox
