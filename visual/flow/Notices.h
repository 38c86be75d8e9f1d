#pragma once

// What the Flow view shows around, or instead of, its diagram.

#include "core/trace/Moment.h"
#include "visual/picture/Picture.h"

namespace rddlab::visual::flow {

inline constexpr qreal noticeHeight = 24;

/// Before the first job: the RDDs defined so far, all empty, and why they are.
Picture idlePicture(const trace::Moment& moment, QSizeF size);

/// The stages of a job, as many as fit around `current`.
void drawStageStrip(const trace::Moment& moment, trace::StageId current, const QRectF& room, Picture& picture);

/// One line on a tinted strip.
void drawNotice(const QString& text, const QRectF& room, Picture& picture);

QString samplingNotice(const trace::Trace& trace);
/// "Job 0 · 8 records shuffled", so far.
QString jobSummary(const trace::Moment& moment);

} // namespace rddlab::visual::flow
