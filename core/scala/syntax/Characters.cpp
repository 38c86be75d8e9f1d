#include "core/scala/syntax/Characters.h"

#include <QString>
#include <QStringDecoder>

namespace rddlab::scala::syntax {

DecodedSource decodeSource(std::string_view bytes) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())));
    return {text.toStdU16String(), !decoder.hasError()};
}

std::string utf8Of(std::u16string_view text) {
    return QStringView(text.data(), static_cast<qsizetype>(text.size())).toUtf8().toStdString();
}

bool isNameStart(char32_t c) {
    return c == '_' || c == '$' || QChar::isLetter(c) || (c > 127 && QChar::category(c) == QChar::Number_Letter);
}

bool isNamePart(char32_t c) {
    return isNameStart(c) || isDecimalDigit(c) || (c > 127 && QChar::isMark(c));
}

bool isOperatorCharacter(char32_t c) {
    if (c < 128)
        return std::string_view("!#%&*+-/:<=>?@\\^|~").find(static_cast<char>(c)) != std::string_view::npos;
    const QChar::Category category = QChar::category(c);
    return (category == QChar::Symbol_Math || category == QChar::Symbol_Other) && plainCounterpart(c) == 0 &&
           c != QChar::ReplacementCharacter;
}

bool isZeroWidth(char32_t c) {
    return c > 127 && QChar::category(c) == QChar::Other_Format;
}

bool isBlank(char32_t c) {
    return c != '\n' && c != '\r' && (QChar::isSpace(c) || isZeroWidth(c));
}

bool isVariableName(std::string_view name) {
    const QString text = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()));
    return text.startsWith(u'_') || (!text.isEmpty() && text.front().isLower());
}

char plainCounterpart(char32_t c) {
    constexpr char32_t fullWidthOffset = 0xFEE0;
    if (c >= U'！' && c <= U'～' && !QChar::isLetter(c))
        return static_cast<char>(c - fullWidthOffset);
    constexpr std::u32string_view typographic = U"“”„″‘’′。、【】《》–—−×";
    constexpr std::string_view plain = "\"\"\"\"'''.,[]<>---*";
    static_assert(typographic.size() == plain.size());
    const std::size_t index = typographic.find(c);
    return index == std::u32string_view::npos ? '\0' : plain[index];
}

std::string codePointName(char32_t c) {
    return QString::asprintf("U+%04X", static_cast<unsigned>(c)).toStdString();
}

} // namespace rddlab::scala::syntax
