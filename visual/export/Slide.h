#pragma once

#include "visual/View.h"

#include <span>

class QImage;
class QPainter;

namespace rddlab::visual {

/// One step, composed for export: a view's picture with a title above it and the narration below.
struct Slide {
    /// Everything but the view. Its size is the slide's.
    Picture page;
    Picture view;
    /// Where the view shows on the page; the rest of it is cut off.
    QRectF window;
    /// Where the view's origin lies on the page, and how much it is magnified.
    QPointF origin;
    qreal zoom = 1;
    QString narration;

    /// The window in the view's own coordinates.
    QRectF visible() const { return {(window.topLeft() - origin) / zoom, window.size() / zoom}; }
};

enum class SlideKind : std::uint8_t {
    Still,     ///< As large as its picture.
    Animation, ///< Of one size, for a GIF.
    Lecture,   ///< Of one size, 16 by 9, with the script beside the narration.
};

/// Composes the slides of one export.
class SlideDeck {
public:
    SlideDeck(const trace::ReplayPtr& replay, View& view, const Frame& frame, QString title, SlideKind kind,
              std::span<const trace::Step> steps);

    int count() const { return int(m_steps.size()); }
    const QString& title() const { return m_title; }
    Slide slide(int index, qreal fraction = 1);

private:
    QRectF viewRoom(QSizeF page) const;
    /// The title, the progress, the script and the narration.
    void addSurroundings(Slide& slide, int index) const;
    void addScript(Picture& page, const QRectF& room, SourceRange current) const;

    trace::ReplayPtr m_replay;
    View& m_view;
    Frame m_frame;
    QString m_title;
    SlideKind m_kind;
    std::span<const trace::Step> m_steps;
    QStringList m_script;
};

/// Paper included.
void paint(QPainter& painter, const Slide& slide, bool dark);
QImage toImage(const Slide& slide, bool dark, qreal scale);

} // namespace rddlab::visual
