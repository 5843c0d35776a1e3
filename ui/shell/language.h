#pragma once

#include <QStringList>
#include <QTranslator>

namespace signalbox {

/// Installs Signalbox's and Qt's translations, and sets the locale that numbers are shown in.
class Language {
public:
    /// The languages' codes, English first.
    [[nodiscard]] static QStringList codes();
    /// The first of the preferred languages, such as "pt-PT", that Signalbox speaks. Else English.
    [[nodiscard]] static QString choose(const QStringList& preferred);

    /// The name of the files of the one that is installed, such as "pt_BR".
    [[nodiscard]] static QString inUse();
    /// An empty code follows the system.
    void use(const QString& code);

private:
    /// Qt's translations, mended. Qt 6.4 asks for the kinds of files under one context, and has them under another.
    class QtTranslator final : public QTranslator {
    public:
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* comment, int n) const override;
    };

    QTranslator own_;
    QtTranslator qt_;
};

} // namespace signalbox
