#include "visual/export/SvgMarkup.h"

#include "visual/picture/Painter.h"

#include <cmath>

namespace rddlab::visual {
namespace {

QString svgNumber(qreal value) {
    return QString::number(std::round(value * 100) / 100, 'g', 8);
}

QString svgPoint(QPointF point) {
    return svgNumber(point.x()) + u' ' + svgNumber(point.y());
}

QString svgAttribute(const char* name, const QString& value) {
    return u' ' + QLatin1String(name) + QLatin1String("='") + value + u'\'';
}

QString svgAttribute(const char* name, qreal value) {
    return svgAttribute(name, svgNumber(value));
}

QString svgRect(const QRectF& rect, const QString& attributes) {
    return "<rect" + svgAttribute("x", rect.x()) + svgAttribute("y", rect.y()) + svgAttribute("width", rect.width()) +
           svgAttribute("height", rect.height()) + attributes + "/>";
}

/// Writes an item relative to its own top left corner.
class SvgItem {
public:
    SvgItem(const Item& item, const Theme& theme) : m_item(item), m_theme(theme) {}

    QString markup() const {
        QString markup = m_item.tooltip.isEmpty() ? QString() : "<title>" + markupText(m_item.tooltip) + "</title>";
        if (m_item.role == Role::Curve)
            markup += curveMarkup();
        else if (m_item.fill != Ink::None || m_item.stroke != Ink::None)
            markup += svgRect(outlineOf(m_item).translated(-m_item.rect.topLeft()),
                              svgAttribute("rx", m_item.radius) + paintAttributes());
        for (const TextLine& line : textLinesOf(m_item))
            markup += textMarkup(line);
        return markup;
    }

private:
    QString colour(Ink ink) const { return ink == Ink::None ? "none" : m_theme.color(ink, m_item.key).name(); }
    QString point(QPointF at) const { return svgPoint(at - m_item.rect.topLeft()); }

    QString paintAttributes() const {
        QString attributes = svgAttribute("fill", colour(m_item.fill));
        if (m_item.stroke == Ink::None)
            return attributes;
        attributes += svgAttribute("stroke", colour(m_item.stroke));
        if (m_item.strokeWidth != 1)
            attributes += svgAttribute("stroke-width", m_item.strokeWidth);
        if (m_item.dashed)
            attributes += svgAttribute("stroke-dasharray",
                                       svgPoint(QPointF(dashLength, dashGap) * std::sqrt(m_item.strokeWidth)));
        return attributes;
    }

    QString path(const QList<QPointF>& points, QChar command, const QString& attributes) const {
        if (points.size() < 2)
            return {};
        QStringList rest;
        for (const QPointF& each : points.sliced(1))
            rest.append(point(each));
        return "<path" + svgAttribute("d", u'M' + point(points.first()) + command + rest.join(u' ')) + attributes +
               "/>";
    }

    QString curveMarkup() const {
        const QString line = path(m_item.points, u'C', paintAttributes());
        return m_item.arrow ? line + path(arrowheadOf(m_item), u'L', svgAttribute("fill", colour(m_item.stroke)))
                            : line;
    }

    QString textMarkup(const TextLine& line) const {
        const QFont& font = fontOf(m_item.face);
        const QPointF start = line.start - m_item.rect.topLeft();
        QString attributes = svgAttribute("x", start.x()) + svgAttribute("y", start.y()) +
                             svgAttribute("textLength", line.width) + svgAttribute("font-size", font.pixelSize()) +
                             svgAttribute("fill", colour(m_item.ink));
        if (font.styleHint() == QFont::Monospace)
            attributes += svgAttribute("font-family", "JetBrains Mono,monospace");
        if (font.weight() != QFont::Normal)
            attributes += svgAttribute("font-weight", font.weight());
        if (m_item.struck)
            attributes += svgAttribute("text-decoration", "line-through");
        if (line.text.startsWith(u' ') || line.text.endsWith(u' ') || line.text.contains(QLatin1String("  ")))
            attributes += svgAttribute("xml:space", "preserve");
        return "<text" + attributes + u'>' + markupText(line.text) + "</text>";
    }

    const Item& m_item;
    const Theme& m_theme;
};

void addSvgItems(QStringList& pieces, const Picture& picture, const Theme& theme, const QRectF& visible) {
    for (const Item& item : picture.items) {
        if (item.opacity <= 0 || !reachesInto(item, visible))
            continue;
        pieces.append("<g transform='translate(" + svgPoint(item.rect.topLeft()) + ")'" +
                      (item.opacity < 1 ? svgAttribute("opacity", item.opacity) : QString()) + u'>');
        pieces.append(SvgItem(item, theme).markup() + "</g>\n");
    }
}

} // namespace

QStringList svgPieces(const Slide& slide, bool dark) {
    const Theme theme{.dark = dark};
    const QRectF page({}, slide.page.size);
    QStringList pieces{"<svg xmlns='http://www.w3.org/2000/svg'" + svgAttribute("width", page.width()) +
                       svgAttribute("height", page.height()) +
                       svgAttribute("viewBox", "0 0 " + svgPoint(page.bottomRight())) +
                       " font-family='Inter,sans-serif' style='font-variant-ligatures:none'>\n" +
                       svgRect(page, svgAttribute("fill", theme.color(Ink::Paper).name())) + u'\n'};
    addSvgItems(pieces, slide.page, theme, page);
    const bool isCut = !slide.visible().adjusted(-1, -1, 1, 1).contains(QRectF({}, slide.view.size));
    pieces.append(isCut ? "<clipPath id='view'>" + svgRect(slide.window, {}) + "</clipPath><g clip-path='url(#view)'>"
                        : "<g>");
    pieces.append("<g transform='translate(" + svgPoint(slide.origin) + ") scale(" + QString::number(slide.zoom) +
                  ")'>\n");
    addSvgItems(pieces, slide.view, theme, slide.visible());
    pieces.append(QStringLiteral("</g></g></svg>\n"));
    return pieces;
}

QString markupText(const QString& text) {
    QString escaped = text.toHtmlEscaped();
    // XML has no way to write these.
    for (QChar& character : escaped) {
        if ((character < u' ' && character != u'\n') || character.unicode() >= 0xfffe)
            character = QChar::ReplacementCharacter;
    }
    return escaped;
}

} // namespace rddlab::visual
