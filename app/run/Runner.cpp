#include "app/run/Runner.h"

#include "app/run/Background.h"
#include "app/run/WorkerCall.h"
#include "core/trace/TraceFile.h"

#include <QDir>
#include <QFile>

namespace rddlab::app {
namespace {

/// Freeing more records than this would be felt as a pause.
constexpr std::size_t slowToFreeRecords = 10'000;

void freeReplay(const trace::Replay* replay) {
    QThreadPool* pool = QThreadPool::globalInstance();
    if (pool && replay->trace().records.size() > slowToFreeRecords) {
        pool->start([replay] { delete replay; });
    } else {
        delete replay;
    }
}

RunResult resultFrom(const QByteArray& bytes) {
    try {
        const trace::ReplayPtr replay(new trace::Replay(trace::deserialize({bytes.data(), std::size_t(bytes.size())})),
                                      freeReplay);
        return {.replay = replay, .advice = trace::adviceFor(*replay)};
    } catch (const trace::TraceFileError& error) {
        return {.failure = QString::fromUtf8(error.what())};
    }
}

RunResult resultFromFile(const QString& path) {
    QFile file(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.failure = Runner::tr("Could not open %1: %2").arg(name, file.errorString())};
    }
    if (file.size() > maxTraceFileBytes) {
        return {.failure = traceTooLargeMessage(name)};
    }
    return resultFrom(file.readAll());
}

} // namespace

void Runner::run(const Request& request) {
    stop();
    m_clock.start();
    auto* call = new WorkerCall(request, this);
    m_job = call;
    connect(call, &WorkerCall::progressed, this, &Runner::progressed);
    connect(call, &WorkerCall::printed, this, &Runner::printed);
    connect(call, &WorkerCall::failed, this, [this](const QString& message) { finish({.failure = message}); });
    connect(call, &WorkerCall::answered, this, [this](const QByteArrayList& answer) {
        inBackground(
            m_job, [answer] { return resultFrom(answer.join()); }, [this](const RunResult& result) { finish(result); });
    });
}

void Runner::load(const QString& path) {
    stop();
    m_clock.start();
    m_job = new QObject(this);
    inBackground(
        m_job, [path] { return resultFromFile(path); }, [this](const RunResult& result) { finish(result); });
}

void Runner::stop() {
    delete m_job;
}

void Runner::finish(RunResult result) {
    std::exchange(m_job, nullptr)->deleteLater();
    result.milliseconds = m_clock.elapsed();
    Q_EMIT finished(result);
}

QString traceTooLargeMessage(const QString& name) {
    return Runner::tr("%1 is too large for a trace: the limit is 1 GB.").arg(name);
}

bool isTraceFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           trace::looksLikeTrace(file.read(64).toStdString());
}

} // namespace rddlab::app
