#include "core/host/node_script.h"

#include <QFile>

namespace signalbox {

QStringList nodeModules(const QString& family) {
    QFile list(":/node/" + family + "_modules.txt");
    const QByteArray names = list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray();
    return QString::fromLatin1(names).split(u'\n', Qt::SkipEmptyParts);
}

Command nodeScript(const QStringList& modules, const std::vector<std::string>& arguments) {
    std::string script = R"(exec python3 -I -S -B -c 'exec(open(3).read())' "$@" 3<<'END_OF_SCRIPT'
import binascii, sys, zlib
def load(name, packed):
    module = sys.modules[name] = type(sys)(name)
    module.__source__ = zlib.decompress(binascii.a2b_base64(packed)).decode()
    exec(module.__source__, module.__dict__)
)";
    for (const QString& module : modules) {
        QFile file(":/node/" + module + ".py");
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : "raise SystemExit(1)";
        script += "load('" + (module == modules.back() ? "__main__" : module.toStdString()) + "', '" +
                  qCompress(text).mid(4).toBase64().toStdString() + "')\n";
    }
    Command command{{"sh", "-c", script + "END_OF_SCRIPT\n", "sh"}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace signalbox
