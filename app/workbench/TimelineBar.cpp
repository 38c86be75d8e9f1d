#include "app/workbench/TimelineBar.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Playback.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace rddlab::app {

using trace::Step;
using visual::Ink;

constexpr qreal trackTop = 17;
constexpr qreal trackHeight = 12;
constexpr qreal trackInset = 4;
constexpr qreal narrowestSegment = 5;
constexpr qreal narrowestName = 8;

static std::span<const Step> timelineStops(const Playback& playback) {
    return playback.replay()->timeline().stops(trace::Grain::Record, playback.isTogether());
}

TimelineBar::TimelineBar(Playback& playback, QWidget* parent) : QAbstractSlider(parent), m_playback(playback) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::valueChanged, this, [this](int stop) { m_playback.goTo(stepAt(stop)); });
    connect(&playback, &Playback::stepChanged, this, &TimelineBar::follow);
    follow();
}

void TimelineBar::follow() {
    const QSignalBlocker blocker(this);
    setEnabled(m_playback.replay() != nullptr);
    if (m_playback.replay()) {
        const std::span<const Step> stops = timelineStops(m_playback);
        const auto indexOf = [&](Step step) { return int(std::ranges::upper_bound(stops, step) - stops.begin()) - 1; };
        // Concealed, the future is a stub of fixed share, whose length tells nothing.
        const int reachable = indexOf(m_playback.lastReachable());
        setRange(0, m_playback.isConcealing() ? reachable + std::max(1, reachable / 4) : int(stops.size()) - 1);
        setValue(indexOf(m_playback.step()));
    }
    update();
}

int TimelineBar::stepAt(int stop) const {
    const std::span<const Step> stops = timelineStops(m_playback);
    return stops[std::min<std::size_t>(stop, stops.size() - 1)];
}

int TimelineBar::stopAt(qreal x) const {
    return std::clamp(qRound((x - trackInset) / (width() - 2 * trackInset) * maximum()), 0, maximum());
}

qreal TimelineBar::xOf(int step) const {
    const std::span<const Step> stops = timelineStops(m_playback);
    const Step shown = m_playback.isConcealing() ? std::min(step, m_playback.lastReachable()) : step;
    const auto stop = std::ranges::upper_bound(stops, shown) - stops.begin() - 1;
    return trackInset + (width() - 2 * trackInset) * qreal(stop) / std::max(1, maximum());
}

QString TimelineBar::describe(int step) const {
    const trace::Moment moment(*m_playback.replay(), step);
    const trace::Trace& run = moment.trace();
    if (step > m_playback.lastReachable()) {
        return tr("Not yet");
    }
    if (moment.job() == trace::none || moment.jobPhase(moment.job()) == trace::Phase::Ended) {
        return tr("On the driver, with no job running");
    }
    const QString action = QString::fromStdString(run.jobs[moment.job()].action);
    const std::vector<trace::TaskId> tasks = moment.runningTasks();
    if (tasks.empty()) {
        return tr("Job %1 (%2)").arg(QString::number(moment.job()), action);
    }
    const trace::Task& task = run.tasks[tasks.front()];
    return tr("Job %1 (%2), stage %3, task of partition %4")
        .arg(QString::number(moment.job()), action, QString::number(run.stages[task.stage].number),
             QString::number(task.partition));
}

void TimelineBar::paintTasks(QPainter& painter) const {
    const trace::Timeline& timeline = m_playback.replay()->timeline();
    const trace::Trace& run = m_playback.replay()->trace();
    const qreal now = xOf(m_playback.step());
    qreal left = trackInset;
    // A segment too narrow to see runs on into the next.
    const auto segmentTo = [&](qreal right, Ink past, Ink future) {
        if (right - left < narrowestSegment) {
            return;
        }
        const QRectF segment(left, trackTop, right - left - 2, trackHeight);
        for (const bool isPast : {false, true}) {
            painter.setClipRect(QRectF(0, 0, isPast ? now : width(), height()));
            painter.setBrush(colorOf(isPast ? past : future));
            painter.drawRoundedRect(segment, 3, 3);
        }
        left = right;
    };
    // Jobs and tasks that end within such a segment are passed over by bisection, as a long run has thousands.
    const auto firstToShow = [&](trace::Id first, trace::Id end, const auto& lastStepOf) {
        while (first < end) {
            const trace::Id middle = std::midpoint(first, end);
            if (xOf(lastStepOf(middle)) - left < narrowestSegment) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        return first;
    };
    const auto jobs = trace::JobId(run.jobs.size());
    const auto endOfJob = [&](trace::JobId job) { return timeline.jobSpan(job).end; };
    painter.setPen(Qt::NoPen);
    for (trace::JobId job = 0; (job = firstToShow(job, jobs, endOfJob)) < jobs; ++job) {
        const trace::Span span = timeline.jobSpan(job);
        segmentTo(xOf(span.begin), Ink::Line, Ink::Border);
        const trace::TaskId end = timeline.latestTask(span.end) + 1;
        const auto endOfTask = [&](trace::TaskId task) {
            return task + 1 == end ? span.end : timeline.taskSpan(task).end;
        };
        for (trace::TaskId task = timeline.latestTask(span.begin) + 1; (task = firstToShow(task, end, endOfTask)) < end;
             ++task) {
            const bool hasFailed = run.tasks[task].status == trace::Status::Failed &&
                                   timeline.taskSpan(task).end <= m_playback.lastReachable();
            segmentTo(xOf(endOfTask(task)), hasFailed ? Ink::Bad : Ink::AccentMid,
                      hasFailed ? Ink::BadSoft : Ink::Border);
        }
    }
    segmentTo(width() - trackInset + 2, Ink::Line, Ink::Border);
    painter.setClipping(false);
}

void TimelineBar::paintNames(QPainter& painter) const {
    const trace::Timeline& timeline = m_playback.replay()->timeline();
    const trace::Trace& run = m_playback.replay()->trace();
    // The first of the texts that fits is written; the names in a row never touch.
    const auto name = [&](trace::Span span, qreal top, bool isCurrent, const auto& texts) {
        // A span has no more stops than steps, which rules out most spans of a long run without a search.
        if (qreal(span.end - span.begin) * width() < narrowestName * maximum()) {
            return;
        }
        const qreal left = xOf(span.begin);
        const QRectF room(left, top, xOf(span.end) - left - 3, 15);
        if (room.width() < narrowestName) {
            return;
        }
        for (const QString& text : texts()) {
            if (painter.fontMetrics().horizontalAdvance(text) <= room.width()) {
                painter.setPen(colorOf(isCurrent ? Ink::Accent : Ink::Muted));
                painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, text);
                return;
            }
        }
    };
    const trace::Moment moment = m_playback.moment();
    painter.setFont(visual::fontOf(visual::Face::Caption));
    if (!run.rdds.empty()) {
        const Step firstJob = run.jobs.empty() ? timeline.lastStep() : timeline.jobSpan(0).begin;
        name({0, firstJob}, 0, moment.step() < firstJob, [] { return QStringList{tr("build lineage"), tr("build")}; });
    }
    for (trace::StageId stage = 0; stage < std::ssize(run.stages); ++stage) {
        name(timeline.stageSpan(stage), 0, moment.stagePhase(stage) == trace::Phase::Running, [&] {
            const QString number = QString::number(run.stages[stage].number);
            return QStringList{tr("Stage %1").arg(number), number};
        });
    }
    painter.setFont(visual::fontOf(visual::Face::Small));
    for (trace::JobId job = 0; job < std::ssize(run.jobs); ++job) {
        name(timeline.jobSpan(job), trackTop + trackHeight + 2, moment.jobPhase(job) == trace::Phase::Running, [&] {
            const QString title = tr("Job %1").arg(job);
            return QStringList{title + " · " + QString::fromStdString(run.jobs[job].action), title};
        });
    }
}

void TimelineBar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (!m_playback.replay()) {
        painter.setBrush(colorOf(Ink::Border));
        painter.drawRoundedRect(QRectF(trackInset, trackTop, width() - 2 * trackInset, trackHeight), 3, 3);
        return;
    }
    paintTasks(painter);
    paintNames(painter);
    painter.setPen(QPen(colorOf(Ink::Paper), 1));
    painter.setBrush(colorOf(Ink::Accent));
    const qreal half = hasFocus() ? 3.5 : 2.5;
    painter.drawRoundedRect(QRectF(xOf(m_playback.step()) - half, trackTop - 4, 2 * half, trackHeight + 8), 2.5, 2.5);
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && m_playback.replay()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(stepAt(stopAt(help->x())))), this);
        return true;
    }
    return QAbstractSlider::event(event);
}

/// The transport's keys, which know the grain, serve here too.
void TimelineBar::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    m_playback.pause();
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    setValue(stopAt(event->position().x()));
}

} // namespace rddlab::app
