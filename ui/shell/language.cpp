#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <tuple>

namespace signalbox {

QString Language::QtTranslator::translate(const char* context, const char* source, const char* comment, int n) const {
    // Qt names the main key Return, but keyboards say Enter.
    if (QByteArrayView(context) == "QShortcut" && QByteArrayView(source) == "Return")
        return QStringLiteral("Enter");
    QString text = QTranslator::translate(context, source, comment, n);
    if (text.isEmpty() && QByteArrayView(context) == "QAbstractFileIconProvider")
        text = QTranslator::translate("QFileDialog", source, comment, n);
    // Qt 6.11 has given two labels access keys that its translations lack.
    if (text.isEmpty() && QByteArrayView(context) == "QFileDialog")
        text = QTranslator::translate(context, QByteArray(source).replace("&", "").constData(), comment, n);
    return text;
}

QStringList Language::codes() {
    return {"en", "ru", "ja", "pt", "nl"};
}

QString Language::choose(const QStringList& preferred) {
    for (const QString& name : preferred) {
        if (QString code = name.section(u'-', 0, 0).section(u'_', 0, 0); codes().contains(code))
            return code;
    }
    return codes().front();
}

QString Language::inUse() {
    return QLocale().language() == QLocale::Portuguese ? QStringLiteral("pt_BR") : choose({QLocale().name()});
}

void Language::use(const QString& code) {
    const QString chosen = codes().contains(code) ? code : choose(QLocale::system().uiLanguages());
    // Qt ships Brazilian Portuguese only, and loads nothing for "pt".
    const QString name = chosen == u"pt" ? QStringLiteral("pt_BR") : chosen;
    const QLocale locale(name);
    // The system's own locale knows the region, and so how the user writes numbers.
    const bool systemFits = QLocale::system().language() == locale.language();
    QLocale::setDefault(systemFits ? QLocale::system() : locale);
    // The desktop's own file dialog would stay in the system's language.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, chosen != choose(QLocale::system().uiLanguages()));

    QCoreApplication::removeTranslator(&own_);
    QCoreApplication::removeTranslator(&qt_);
    // English has a file too, for its plurals.
    if (own_.load(":/translations/signalbox_" + name))
        QCoreApplication::installTranslator(&own_);
    // Without a file it is empty, and still mends the names of keys.
    std::ignore = qt_.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    QCoreApplication::installTranslator(&qt_);
}

} // namespace signalbox
