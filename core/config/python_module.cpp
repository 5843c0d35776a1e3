#include "core/config/python_module.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

/// Past the string whose quote is at `i`.
qsizetype endOfString(QStringView source, qsizetype i) {
    const QString quote(source.mid(i, 3) == QString(3, source[i]) ? 3 : 1, source[i]);
    for (i += quote.size(); i < source.size(); i += source[i] == u'\\' ? 2 : 1) {
        if (source.mid(i, quote.size()) == quote)
            return i + quote.size();
        if (quote.size() == 1 && source[i] == u'\n')
            return i;
    }
    return source.size();
}

/// Each statement on one line, without comments, strings and what is inside inner brackets.
QStringList statementsOf(QStringView source) {
    QStringList lines{{}};
    int depth = 0;
    for (qsizetype i = 0; i < source.size(); ++i) {
        const QChar c = source[i];
        if (c == u'#') {
            while (i + 1 < source.size() && source[i + 1] != u'\n')
                ++i;
        } else if (c == u'"' || c == u'\'') {
            i = endOfString(source, i) - 1;
            lines.back() += u'"';
        } else if (c == u'\\') {
            ++i;
        } else if (c == u'\n' && depth == 0) {
            lines.append(QString());
        } else {
            depth += int(QStringView(u"([{").contains(c));
            if (depth < 2)
                lines.back() += c == u'\n' ? u' ' : c;
            depth = std::max(depth - int(QStringView(u")]}").contains(c)), 0);
        }
    }
    return lines;
}

bool takesOneArgument(const QStringList& parameters) {
    const auto isRequired = [](const QString& one) {
        return !one.contains(u'=') && !one.startsWith(u'*') && one != u"/";
    };
    return !parameters.isEmpty() && !parameters.front().startsWith(u"**") &&
           std::ranges::none_of(parameters.mid(1), isRequired);
}

} // namespace

PythonModule PythonModule::read(const QString& source) {
    constexpr auto kUnicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression definition(QStringLiteral(R"(\A(?:async\s+)?(def|class)\s+(\w+)\s*(?:\(([^)]*))?)"),
                                               kUnicode);
    static const QRegularExpression importing(QStringLiteral(R"(\bimport\b(.*))"), kUnicode);
    // Names that are assigned or imported, but not the attributes of one.
    static const QRegularExpression word(QStringLiteral(R"((?<![\w.])\w++)"), kUnicode);
    PythonModule module;
    qsizetype bodyOf = -1; // The indentation of the function or class whose body this is.
    for (const QString& line :
         statementsOf(QString(source).replace("\r\n", "\n").replace(u'\r', u'\n').remove(QChar(0xFEFF)))) {
        const QString statement = line.trimmed();
        const qsizetype indent = std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
        if (statement.isEmpty() || (bodyOf >= 0 && indent > bodyOf))
            continue;
        const QRegularExpressionMatch defined = definition.match(statement);
        bodyOf = defined.hasMatch() ? indent : -1;
        if (const QString name = defined.captured(2); !name.isEmpty()) {
            module.names.insert(name);
            if (defined.captured(1) != u"def")
                continue;
            module.functions.append(name);
            const QStringList parameters = defined.captured(3).remove(u' ').split(u',', Qt::SkipEmptyParts);
            const bool likely = name == u"handler" || parameters.value(0).contains(
                                                          QRegularExpression(QStringLiteral(R"(\A_?(context|ctx)\b)")));
            if (takesOneArgument(parameters) && (likely || name == u"main" || name == u"train" || name == u"run"))
                module.handlers.insert(likely ? 0 : module.handlers.size(), name);
            continue;
        }
        const QRegularExpressionMatch imported = importing.match(statement);
        const QString bound = imported.hasMatch() ? imported.captured(1)
                              : statement.section(u'=', 0, 0).contains(u'(') && !statement.startsWith(u'(')
                                  ? QString()
                                  : statement.section(u'=', 0, -2);
        for (const QRegularExpressionMatch& match :
             word.globalMatch(statement.contains(u'=') || imported.hasMatch() ? bound : QString()))
            module.names.insert(match.captured());
        module.hasUnknownNames =
            module.hasUnknownNames || imported.captured(1).contains(u'*') || statement.contains(u"globals(");
        module.isScript = module.isScript || (statement.startsWith(u"if") && statement.contains(u"__name__"));
    }
    module.hasUnknownNames = module.hasUnknownNames || module.names.contains(QStringLiteral("__getattr__"));
    module.functions.removeDuplicates();
    module.handlers.removeDuplicates();
    return module;
}

} // namespace signalbox
