#include "core/base/sentences.h"

namespace signalbox {

QString paragraphOf(const QStringList& sentences) {
    QString paragraph;
    for (const QString& sentence : sentences) {
        if (!paragraph.isEmpty() && !sentence.isEmpty() && !QStringView(u"。！？").contains(paragraph.back()))
            paragraph += u' ';
        paragraph += sentence;
    }
    return paragraph;
}

} // namespace signalbox
