#pragma once

// A view is a pure function from a Frame to a Picture, for one run. It may keep layouts between calls, but the same
// frame always gives the same picture, whatever was drawn before.

#include "core/trace/Moment.h"
#include "visual/Highlight.h"
#include "visual/picture/Picture.h"

#include <QStringList>

#include <memory>

namespace rddlab::visual {

struct Frame {
    trace::Step step = 0;
    /// How far the event of `step` has played, from 0 to 1. At 1 the picture is at rest.
    qreal fraction = 1;
    Subject selection{};
    /// The room on offer, at scale 1.
    QSizeF size{1300, 560};
    /// The tasks of a wave advance at once.
    bool together = false;
    /// For predictions: nothing later than `step` may show, or be guessed from the room kept for it.
    bool conceal = false;
    /// Shows every RDD, where a view would otherwise fold some to save room.
    bool unfold = false;
};

class View {
public:
    explicit View(trace::ReplayPtr replay) : m_replay(std::move(replay)) {}
    virtual ~View() = default;

    virtual Picture draw(const Frame& frame) = 0;

protected:
    const trace::Replay& replay() const { return *m_replay; }
    const trace::Trace& trace() const { return m_replay->trace(); }
    trace::Moment momentOf(const Frame& frame) const { return {*m_replay, frame.step, frame.together}; }
    /// Kept until the selection changes.
    const Highlight& highlightOf(const Frame& frame);

private:
    trace::ReplayPtr m_replay;
    Highlight m_highlight;
};

/// "flow", "lineage", "pipeline", "partitions", "join" and "cluster".
QStringList viewNames();
/// Null for an unknown name.
std::unique_ptr<View> makeView(const QString& name, const trace::ReplayPtr& replay);

} // namespace rddlab::visual
