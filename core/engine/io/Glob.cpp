#include "core/engine/io/Glob.h"

namespace rddlab::engine {

bool isGlob(std::string_view path) {
    return path.find_first_of("*?[{") != std::string_view::npos;
}

std::vector<std::string> splitPathList(std::string_view list) {
    std::vector<std::string> parts(1);
    int depth = 0;
    for (const char character : list) {
        depth += static_cast<int>(character == '{') - static_cast<int>(character == '}');
        if (character == ',' && depth == 0)
            parts.emplace_back();
        else
            parts.back() += character;
    }
    return parts;
}

QRegularExpression expressionOfGlob(const QString& glob) {
    QString expression;
    bool isInClass = false;
    int braces = 0;
    for (const QChar character : glob) {
        if (isInClass || character == u'[') {
            expression += character == u'!' && expression.endsWith(u'[') ? u'^' : character;
            isInClass = character != u']';
        } else if (character == u'{' || (character == u'}' && braces > 0)) {
            braces += character == u'{' ? 1 : -1;
            expression += character == u'{' ? u'(' : u')';
        } else if (character == u',' && braces > 0) {
            expression += u'|';
        } else if (character == u'*' || character == u'?') {
            expression += QLatin1String(character == u'*' ? ".*" : ".");
        } else {
            expression +=
                character.unicode() < 0x80 ? QRegularExpression::escape(QString(character)) : QString(character);
        }
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression));
}

} // namespace rddlab::engine
