#include "app/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

void signalbox::addBundledFonts() {
    const QFileInfoList fonts =
        QDir(QCoreApplication::applicationDirPath() + "/../share/signalbox/fonts").entryInfoList(QDir::Files);
    if (fonts.isEmpty() || !QFontDatabase::families(QFontDatabase::Japanese).isEmpty())
        return;
    for (const QFileInfo& font : fonts)
        QFontDatabase::addApplicationFont(font.canonicalFilePath());
}
