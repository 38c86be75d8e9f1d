#pragma once

#include "app/run/Request.h"
#include "core/trace/Advice.h"

#include <QElapsedTimer>
#include <QPointer>

namespace rddlab::app {

struct RunResult {
    /// Null only if there is a `failure`. A script's own errors are in its trace.
    trace::ReplayPtr replay{};
    std::vector<trace::Advice> advice{};
    QString failure{};
    qint64 milliseconds = 0;

    bool isOk() const { return replay && replay->trace().outcome == trace::Outcome::Ok; }
};

/// Runs one script at a time in a worker and reads its trace off the GUI thread. It shows nothing, and needs only a
/// QCoreApplication. Starting anew drops what was under way.
class Runner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void run(const Request& request);
    /// Reads a saved trace, and finishes as a run does.
    void load(const QString& path);
    /// `finished` does not follow.
    void stop();
    bool isRunning() const { return m_job; }

Q_SIGNALS:
    void progressed(const rddlab::engine::Progress& progress);
    /// The beginning of the output, as it is printed.
    void printed(const QString& text);
    void finished(const rddlab::app::RunResult& result);

private:
    void finish(RunResult result);

    /// Whatever is under way belongs to this object, and dies with it.
    QPointer<QObject> m_job;
    QElapsedTimer m_clock;
};

/// Several times the largest trace that a run writes.
constexpr qint64 maxTraceFileBytes = qint64(1) << 30;
QString traceTooLargeMessage(const QString& name);
bool isTraceFile(const QString& path);

} // namespace rddlab::app
