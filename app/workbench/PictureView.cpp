#include "app/workbench/PictureView.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "visual/lineage/LineageView.h"
#include "visual/picture/Drawing.h"
#include "visual/picture/Painter.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace rddlab::app {

using visual::Ink;
using visual::Subject;

/// Shrunk further than this to fit, records could not be read.
constexpr qreal smallestUsualScale = 0.78;

PictureView::PictureView(Session& session, const QString& viewName, QWidget* parent)
    : QAbstractScrollArea(parent), m_session(session), m_playback(session.playback()), m_viewName(viewName) {
    setObjectName("picture");
    setAccessibleName(tr("Picture"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_scrolling.setDuration(260);
    m_scrolling.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_scrolling, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (m_scrolling.state() == QAbstractAnimation::Running) {
            setScrollPosition(value.toPoint());
        }
    });
    connect(&m_playback, &Playback::replayChanged, this, [this] {
        m_view.reset();
        m_carried.reset();
    });
    connect(&m_playback, &Playback::frameChanged, this, &PictureView::redraw);
    connect(&session, &Session::stateChanged, this, [this] {
        if (!m_playback.replay() || m_session.state() != Session::State::Running) {
            redraw();
        }
        viewport()->update();
    });
    followTheme(this, [this] { redraw(); });
}

void PictureView::setViewName(const QString& name) {
    if (std::exchange(m_viewName, name) != name) {
        m_view.reset();
        m_zoom = Zoom::Usual;
        m_followedFocus = {};
        m_scrolling.stop();
        setScrollPosition({});
        redraw();
    }
}

visual::Picture PictureView::placeholder(QSizeF size) const {
    switch (m_session.state()) {
    case Session::State::Running: return visual::messagePicture(size, tr("Running…"));
    case Session::State::Waiting:
        return visual::messagePicture(size, tr("Nothing has run yet"),
                                      tr("Press Run (Ctrl+Enter) when the script is ready."));
    default:
        return visual::messagePicture(size, tr("The script has not run"), tr("The message under the script says why."));
    }
}

void PictureView::setUnfolded(bool isUnfolded) {
    m_isUnfolded = isUnfolded;
    redraw();
}

void PictureView::pointAt(const std::vector<Subject>& subjects) {
    m_pointedAt = subjects;
    QRectF all;
    for (const visual::Item& item : m_picture.items) {
        if (item.subject && std::ranges::count(subjects, item.subject) > 0) {
            all |= item.rect;
        }
    }
    scrollTo(all);
    viewport()->update();
}

void PictureView::redraw() {
    if (!isVisible()) {
        return;
    }
    if (!m_view && m_playback.replay()) {
        m_view = visual::makeView(m_viewName, m_playback.replay());
    }
    visual::Frame frame = m_playback.frame();
    frame.size = QSizeF(size()) / theme().scale;
    frame.unfold = m_isUnfolded;
    m_picture = m_view ? m_view->draw(frame) : placeholder(frame.size);
    if (m_viewName == "cluster" && !(m_offersLosses && m_session.canVary())) {
        std::erase_if(m_picture.items,
                      [](const visual::Item& item) { return item.subject.kind == Subject::Kind::Control; });
    }
    rescale();
    if (std::exchange(m_followedFocus, m_picture.focus) != m_picture.focus) {
        scrollTo(m_picture.focus);
    }
    Q_EMIT redrawn();
}

void PictureView::rescale() {
    const QSizeF whole = m_picture.size.expandedTo({1, 1});
    const qreal usual = theme().scale;
    const qreal acrossFit = std::min(usual, width() / whole.width());
    const qreal fit = std::min(acrossFit, height() / whole.height());
    const int barWidth = verticalScrollBar()->sizeHint().width();
    if (m_zoom == Zoom::Fit || (m_zoom == Zoom::Usual && fit >= smallestUsualScale * usual)) {
        m_scale = fit;
    } else if (m_zoom == Zoom::Usual) {
        m_scale = std::clamp((width() - barWidth) / whole.width(), smallestUsualScale * usual, usual);
    }
    // Decided here, since bars that came and went by themselves would change the room and so the picture.
    const QSize shown(int(whole.width() * m_scale), int(whole.height() * m_scale));
    const bool isTall = shown.height() > height() - (shown.width() > width() ? barWidth : 0);
    const bool isWide = shown.width() > width() - (isTall ? barWidth : 0);
    const QSize room = size() - QSize(isTall ? barWidth : 0, isWide ? barWidth : 0);
    const auto adjust = [](QScrollBar* bar, int content, int page) {
        bar->setRange(0, std::max(0, content - page));
        bar->setPageStep(page);
        bar->setSingleStep(24);
    };
    adjust(horizontalScrollBar(), shown.width(), room.width());
    adjust(verticalScrollBar(), shown.height(), room.height());
    viewport()->update();
}

QPoint PictureView::scrollPosition() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void PictureView::setScrollPosition(QPoint position) {
    horizontalScrollBar()->setValue(position.x());
    verticalScrollBar()->setValue(position.y());
}

void PictureView::scrollTo(const QRectF& rect) {
    if (rect.isNull()) {
        return;
    }
    const QRectF shown = toViewport(rect).adjusted(-16, -30, 16, 16);
    // The least move that shows it, or its beginning if it is too large.
    const auto shift = [](qreal begin, qreal end, int room) {
        return qRound(std::min(begin, std::max(0.0, end - room)));
    };
    const QPoint offset(shift(shown.left(), shown.right(), horizontalScrollBar()->pageStep()),
                        shift(shown.top(), shown.bottom(), verticalScrollBar()->pageStep()));
    m_scrolling.stop();
    if (m_playback.isAtRest()) {
        setScrollPosition(scrollPosition() + offset);
    } else if (!offset.isNull()) {
        m_scrolling.setStartValue(scrollPosition());
        m_scrolling.setEndValue(scrollPosition() + offset);
        m_scrolling.start();
    }
}

void PictureView::zoomBy(qreal factor) {
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    const QPointF pivot = viewport()->rect().contains(pointer) ? pointer : QPoint();
    const QPointF held = toPicture(pivot);
    m_zoom = Zoom::Chosen;
    m_scale = std::clamp(m_scale * factor, 0.05, 4.0);
    rescale();
    setScrollPosition((held * m_scale - pivot).toPoint());
}

void PictureView::toggleFit() {
    m_zoom = m_zoom == Zoom::Fit ? Zoom::Usual : Zoom::Fit;
    rescale();
    scrollTo(m_picture.focus);
}

QRectF PictureView::toViewport(const QRectF& rect) const {
    return {rect.topLeft() * m_scale - scrollPosition(), rect.size() * m_scale};
}

QPointF PictureView::toPicture(QPointF point) const {
    return (point + scrollPosition()) / m_scale;
}

void PictureView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    const QRect area = viewport()->rect();
    painter.fillRect(area, colorOf(Ink::Paper));
    painter.save();
    painter.translate(-scrollPosition());
    visual::paint(painter, m_picture, {theme().dark, m_scale}, {toPicture({}), QSizeF(area.size()) / m_scale});
    painter.restore();
    paintMarks(painter);
    if (m_session.isOld()) {
        painter.setOpacity(0.55);
        painter.fillRect(area, colorOf(Ink::Paper));
    }
}

void PictureView::paintMarks(QPainter& painter) const {
    const bool isCarrying = m_carried && m_isDragging;
    const Subject target = isCarrying ? dropTargetAt(toPicture(m_pointer)) : Subject();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colorOf(Ink::Accent), 2.5));
    for (const visual::Item& item : m_picture.items) {
        const bool isShape = item.role == visual::Role::Box || item.role == visual::Role::Chip;
        if (isShape && item.subject && (item.subject == target || std::ranges::count(m_pointedAt, item.subject) > 0)) {
            painter.drawRoundedRect(toViewport(item.rect).adjusted(-2, -2, 2, 2), 7, 7);
        }
    }
    if (isCarrying) {
        visual::Picture held{.items = {*m_carried}};
        held.items.front().rect.moveCenter(QPointF(m_pointer) / m_scale);
        visual::paint(painter, held, {theme().dark, m_scale});
    }
}

Subject PictureView::dropTargetAt(QPointF point) const {
    for (const visual::Item& item : m_picture.items) {
        if (item.subject.kind == Subject::Kind::Partition && item.rect.contains(point)) {
            return item.subject;
        }
    }
    const visual::Item* item = m_picture.itemAt(point);
    return item ? item->subject : Subject();
}

bool PictureView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const visual::Item* item = m_picture.itemAt(toPicture(help->pos()));
    QToolTip::showText(help->globalPos(), item ? plainToolTip(item->tooltip) : QString(), viewport(),
                       item ? toViewport(item->rect).toAlignedRect() : QRect());
    return true;
}

void PictureView::resizeEvent(QResizeEvent*) {
    // Only the viewport changes when a scroll bar comes or goes, and the picture does not depend on that.
    if (std::exchange(m_drawnFor, size()) != size()) {
        m_followedFocus = {};
        redraw();
    }
}

void PictureView::showEvent(QShowEvent*) {
    redraw();
}

void PictureView::choose(Subject subject) {
    const bool isControl = subject.kind == Subject::Kind::Control;
    if (auto* lineage = dynamic_cast<visual::LineageView*>(m_view.get()); lineage && isControl) {
        lineage->press(subject);
        redraw();
    }
    if (!isControl) {
        m_playback.select(subject == m_playback.selection() ? Subject() : subject);
    }
    Q_EMIT clicked(subject);
}

void PictureView::selectNeighbour(int direction) {
    std::vector<const visual::Item*> chips;
    for (const visual::Item& item : m_picture.items) {
        if (item.subject.kind == Subject::Kind::Record) {
            chips.push_back(&item);
        }
    }
    // A record may be drawn twice; it is visited once.
    const auto subjectOf = [](const visual::Item* item) { return item->subject.id; };
    std::ranges::stable_sort(chips, {}, subjectOf);
    const auto isSame = [&](const auto* a, const auto* b) { return subjectOf(a) == subjectOf(b); };
    chips.erase(std::unique(chips.begin(), chips.end(), isSame), chips.end());
    if (chips.empty()) {
        return;
    }
    const auto count = std::ssize(chips);
    const auto index = std::ranges::find(chips, m_playback.highlight().record(), subjectOf) - chips.begin();
    const visual::Item next = *chips[index == count ? 0 : (index + direction + count) % count];
    m_playback.select(next.subject);
    scrollTo(next.rect);
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Down: selectNeighbour(1); break;
    case Qt::Key_Up: selectNeighbour(-1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: toggleFit(); break;
    default: event->ignore();
    }
}

void PictureView::wheelEvent(QWheelEvent* event) {
    m_scrolling.stop();
    if (event->modifiers() & Qt::ControlModifier) {
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = m_pointer = event->pos();
    m_isDragging = false;
    m_carried.reset();
    const visual::Item* item = m_picture.itemAt(toPicture(m_pointer));
    if (m_areRecordsDraggable && item && item->subject.kind == Subject::Kind::Record) {
        m_carried = *item;
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint moved = event->pos() - std::exchange(m_pointer, event->pos());
    if (!(event->buttons() & Qt::LeftButton)) {
        const visual::Item* item = m_picture.itemAt(toPicture(m_pointer));
        viewport()->setCursor(item && item->subject ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    m_isDragging = m_isDragging || (m_pointer - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        setScrollPosition(scrollPosition() - (m_carried ? QPoint() : moved));
        viewport()->update();
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<visual::Item> carried = std::exchange(m_carried, std::nullopt);
    const QPointF point = toPicture(event->pos());
    viewport()->unsetCursor();
    viewport()->update();
    if (!std::exchange(m_isDragging, false)) {
        const visual::Item* item = m_picture.itemAt(point);
        choose(item ? item->subject : Subject());
    } else if (carried) {
        Q_EMIT recordDropped(carried->subject.id, dropTargetAt(point));
    }
}

} // namespace rddlab::app
