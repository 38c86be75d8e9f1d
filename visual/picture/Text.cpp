#include "visual/picture/Text.h"

#include <QFontMetricsF>
#include <QHash>
#include <QLocale>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace rddlab::visual {
namespace {

/// Enough for every text of a large picture; past it a cache starts afresh.
constexpr qsizetype measuredTextLimit = 50'000;

} // namespace

QString codeLine(const std::string& source) {
    return QString::fromStdString(source).simplified();
}

QString oneLine(std::string_view text) {
    QString line = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    if (std::none_of(text.begin(), text.end(), [](unsigned char byte) { return byte < ' '; }))
        return line;
    return line.replace(u'\n', QLatin1String("\\n"))
        .replace(u'\r', QLatin1String("\\r"))
        .replace(u'\t', QLatin1String("\\t"));
}

QString countText(qint64 count) {
    static const QLocale grouping(QLocale::English);
    return grouping.toString(count);
}

qreal textWidth(const QString& text, Face face) {
    // Most records are plain ASCII in a font of one width, and a large run has too many to measure each.
    const auto isPlain = [](QChar character) { return character >= u' ' && character <= u'~'; };
    if (face == Face::Code && text.size() > 1 && std::all_of(text.begin(), text.end(), isPlain)) {
        thread_local const qreal advance = textWidth(QStringLiteral("0"), Face::Code);
        return advance * static_cast<qreal>(text.size());
    }
    thread_local QHash<std::pair<QString, int>, qreal> widths;
    const std::pair entry(text, static_cast<int>(face));
    if (const auto found = widths.constFind(entry); found != widths.constEnd())
        return *found;
    if (widths.size() > measuredTextLimit)
        widths.clear();
    return *widths.insert(entry, QFontMetricsF(fontOf(face)).horizontalAdvance(text));
}

qreal lineHeight(Face face) {
    return std::round(fontOf(face).pixelSize() * 1.3);
}

QString elided(const QString& text, Face face, qreal width) {
    if (textWidth(text, face) <= width + 0.01)
        return text;
    thread_local QHash<std::pair<QString, std::pair<int, int>>, QString> shortened;
    const int pixels = std::max(0, static_cast<int>(width));
    const std::pair entry(text, std::pair(pixels, static_cast<int>(face)));
    if (const auto found = shortened.constFind(entry); found != shortened.constEnd())
        return *found;
    if (shortened.size() > measuredTextLimit)
        shortened.clear();
    return *shortened.insert(entry, QFontMetricsF(fontOf(face)).elidedText(text, Qt::ElideRight, pixels));
}

QStringList wrapped(const QString& text, Face face, qreal width, int maxLines) {
    if (maxLines <= 1 || textWidth(text, face) <= width)
        return {elided(text, face, width)};
    QTextLayout layout(text, fontOf(face));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (lines.size() + 1 == maxLines) {
            lines.append(elided(text.mid(line.textStart()), face, width));
            break;
        }
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

} // namespace rddlab::visual
