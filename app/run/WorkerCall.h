#pragma once

// Scripts are run, and even analysed, in a worker process (this program's hidden `worker` subcommand), so that nothing
// in them can hang or crash the window. A worker gets one request as a line on its input, tells of progress and output
// as lines of JSON on its error stream, writes its answer to its output, and ends. It also ends when its input does, so
// none outlives the window. One spare worker is kept started and warm.

#include "app/run/Request.h"
#include "core/scala/Analysis.h"

#include <QByteArrayList>
#include <QObject>

class QProcess;

namespace rddlab::app {

/// Has a worker ready for the next call.
void prepareWorker();

/// One request to one worker. Deleting it kills the worker at once.
class WorkerCall : public QObject {
    Q_OBJECT

public:
    explicit WorkerCall(Request request, QObject* parent = nullptr);
    ~WorkerCall() override;

Q_SIGNALS:
    void progressed(const rddlab::engine::Progress& progress);
    void printed(const QString& text);
    /// In pieces, since joining a large trace is no work for the GUI thread.
    void answered(const QByteArrayList& answer);
    void failed(const QString& message);

private:
    void readNews();
    void finish();

    QProcess* m_process;
    QByteArrayList m_answer;
    QString m_lastWords;
};

using NamesUse = std::function<void(const std::vector<scala::NameInfo>&)>;

/// Asks for a hover, which has one name or none, or for completions. Deleting the result drops the question.
QObject* askForNames(const Request& request, QObject* context, const NamesUse& use);

} // namespace rddlab::app
