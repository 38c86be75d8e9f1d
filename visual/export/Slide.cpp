#include "visual/export/Slide.h"

#include "visual/narration/Narration.h"
#include "visual/picture/Drawing.h"
#include "visual/picture/Painter.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <span>

namespace rddlab::visual {
namespace {

constexpr qreal slideMargin = 20;
constexpr qreal slideHeadHeight = 46;
constexpr qreal slideFootHeight = 84;
constexpr qreal lectureFootHeight = 232;
constexpr qreal slideScriptWidth = 720;
/// A still picture larger than this is cut around its focus.
constexpr QSizeF largestStillView{6000, 4000};
/// A picture is shrunk or magnified no further than this to fit a slide.
constexpr qreal smallestSlideZoom = 0.6;
constexpr qreal largestSlideZoom = 1.4;

QSizeF usualSizeOf(SlideKind kind) {
    switch (kind) {
    case SlideKind::Animation: return {1140, 620};
    case SlideKind::Lecture: return {1280, 720};
    default: return {1340, 696};
    }
}

/// Where a picture `length` long begins in its room: centred if it fits, and else with `focus` in sight.
qreal slideOffset(qreal length, qreal room, qreal focus) {
    return length <= room ? (room - length) / 2 : std::clamp(room / 2 - focus, room - length, 0.0);
}

qreal heightInUse(const Picture& picture) {
    qreal bottom = 0;
    for (const Item& item : picture.items)
        bottom = std::max(bottom, item.rect.bottom());
    return bottom + 8;
}

/// Code is broken anywhere, since leading blanks matter and a long line has few others.
QStringList scriptRows(const QString& line, qreal width) {
    constexpr qsizetype mostRows = 4;
    QStringList rows;
    QString rest = line;
    while (rows.size() + 1 < mostRows && textWidth(rest, Face::Code) > width) {
        const qsizetype fitting = std::max<qsizetype>(elided(rest, Face::Code, width).size() - 1, 1);
        const qsizetype pause = std::max(rest.lastIndexOf(u' ', fitting), rest.lastIndexOf(u'.', fitting));
        const qsizetype cut = pause > fitting / 2 ? pause : fitting;
        rows.append(rest.first(cut));
        rest = QLatin1String("    ") + rest.sliced(cut).trimmed();
    }
    return rows << rest;
}

} // namespace

SlideDeck::SlideDeck(const trace::ReplayPtr& replay, View& view, const Frame& frame, QString title, SlideKind kind,
                     std::span<const trace::Step> steps)
    : m_replay(replay), m_view(view), m_frame(frame), m_title(std::move(title)), m_kind(kind), m_steps(steps),
      m_script(QString::fromStdString(replay->trace().source)
                   .remove(u'\r')
                   .replace(u'\t', QLatin1String("  "))
                   .split(u'\n')) {
    m_frame.size = viewRoom(usualSizeOf(kind)).size();
    if (m_script.size() > 1 && m_script.last().isEmpty())
        m_script.removeLast();
}

QRectF SlideDeck::viewRoom(QSizeF page) const {
    const qreal foot = m_kind == SlideKind::Lecture ? lectureFootHeight : slideFootHeight;
    return QRectF({}, page).adjusted(slideMargin, slideHeadHeight, -slideMargin, -foot);
}

Slide SlideDeck::slide(int index, qreal fraction) {
    m_frame.step = m_steps[index];
    m_frame.fraction = fraction;
    const trace::Moment moment(*m_replay, m_frame.step, m_frame.together);
    Slide slide{.page = {.size = usualSizeOf(m_kind)},
                .view = m_view.draw(m_frame),
                .window = {},
                .origin = {},
                .narration = narrate(moment)};
    std::erase_if(slide.view.items, [](const Item& item) { return item.subject.kind == Subject::Kind::Control; });
    if (m_kind == SlideKind::Still && count() == 1)
        slide.view.size.setHeight(std::min(slide.view.size.height(), heightInUse(slide.view)));
    const QSizeF whole = slide.view.size.expandedTo({1, 1});
    if (m_kind == SlideKind::Still)
        slide.page.size += whole.boundedTo(largestStillView).expandedTo({760, 120}) + QSizeF(0, 8) - m_frame.size;
    slide.window = viewRoom(slide.page.size);
    if (m_kind != SlideKind::Still)
        slide.zoom = std::clamp(std::min(slide.window.width() / whole.width(), slide.window.height() / whole.height()),
                                smallestSlideZoom, largestSlideZoom);
    const QPointF focus = slide.view.focus.center() * slide.zoom;
    slide.origin =
        slide.window.topLeft() + QPointF(slideOffset(whole.width() * slide.zoom, slide.window.width(), focus.x()),
                                         slideOffset(whole.height() * slide.zoom, slide.window.height(), focus.y()));
    addSurroundings(slide, index);
    return slide;
}

void SlideDeck::addSurroundings(Slide& slide, int index) const {
    Picture& page = slide.page;
    const qreal width = page.size.width() - 2 * slideMargin;
    QStringList corner{slide.view.summary};
    if (count() > 1)
        corner.append(QCoreApplication::translate("Export", "step %1 of %2").arg(index).arg(count() - 1));
    corner.removeAll(QString());
    page.add(label({slideMargin, 14, width * 0.45, 24}, m_title, Face::Title));
    page.add(label({slideMargin + width / 2, 14, width / 2, 24}, corner.join(QStringLiteral(" · ")), Face::Body,
                   Ink::Muted, Qt::AlignRight));
    const QRectF rule(slideMargin, slide.window.bottom() + 6, width, 2);
    page.add({.role = Role::Box, .rect = rule, .fill = Ink::Border});
    if (count() > 1)
        page.add({.role = Role::Box,
                  .rect = {rule.topLeft(), QSizeF(width * index / (count() - 1), 2)},
                  .fill = Ink::Accent});
    QRectF foot(QPointF(slideMargin, rule.bottom() + 9), QPointF(rule.right(), page.size.height() - 8));
    if (m_kind == SlideKind::Lecture) {
        addScript(page, {foot.topLeft(), QSizeF(slideScriptWidth, foot.height())},
                  m_replay->timeline().rangeAt(m_frame.step));
        foot.adjust(slideScriptWidth + slideMargin, 4, 0, 0);
    }
    page.add(paragraph(foot, slide.narration, Face::Large));
}

void SlideDeck::addScript(Picture& page, const QRectF& room, SourceRange current) const {
    constexpr qreal pitch = 18;
    constexpr qreal gutter = 42;
    const qreal width = room.width() - gutter - 8;
    const int capacity = int((room.height() - 8) / pitch);
    const int lines = int(m_script.size());
    const auto rowsOf = [&](int line) { return scriptRows(m_script[line].left(400), width); };

    // Grows from the current line in both directions, so that a long script scrolls with it.
    int first = std::clamp(current.begin.line - 1, 0, lines - 1);
    int end = first;
    for (qsizetype used = 0; first > 0 || end < lines;) {
        const bool growsDown = end < lines && (first == 0 || (end - first) % 2 == 0);
        used += rowsOf(growsDown ? end : first - 1).size();
        if (used > capacity)
            break;
        growsDown ? ++end : --first;
    }
    page.add(panel(room));
    qreal top = room.top() + 4;
    for (int line = first; line < end; ++line) {
        const QStringList rows = rowsOf(line);
        const bool isCurrent = line + 1 >= current.begin.line && line + 1 <= current.end.line;
        if (isCurrent)
            page.add({.role = Role::Box,
                      .rect = {room.left() + 1, top, room.width() - 2, pitch * qreal(rows.size())},
                      .fill = Ink::AccentSoft});
        page.add(label({room.left(), top, gutter - 8, pitch}, QString::number(line + 1), Face::Code,
                       isCurrent ? Ink::Accent : Ink::Faint, Qt::AlignRight));
        for (const QString& row : rows) {
            page.add(label({room.left() + gutter, top, width, pitch}, row, Face::Code));
            top += pitch;
        }
    }
}

void paint(QPainter& painter, const Slide& slide, bool dark) {
    const Theme theme{.dark = dark};
    painter.fillRect(QRectF({}, slide.page.size).adjusted(0, 0, 1, 1), theme.color(Ink::Paper));
    paint(painter, slide.page, theme);
    painter.save();
    painter.setClipRect(slide.window);
    painter.translate(slide.origin);
    paint(painter, slide.view, {dark, slide.zoom}, slide.visible());
    painter.restore();
}

QImage toImage(const Slide& slide, bool dark, qreal scale) {
    QImage image((slide.page.size * scale).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, slide, dark);
    painter.end();
    return image;
}

} // namespace rddlab::visual
