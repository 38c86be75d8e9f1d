#include "app/run/WorkerCall.h"

#include "app/Language.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QProcess>
#include <QTimer>

namespace rddlab::app {
namespace {

/// From the end of a call, so that starting the next worker slows neither the run nor its first picture.
constexpr int spareDelayMs = 30;

QPointer<QProcess> spareWorker;

class WorkerProcess : public QProcess {
public:
    WorkerProcess() : QProcess(QCoreApplication::instance()) {
        setReadChannel(QProcess::StandardError);
        start(QCoreApplication::applicationFilePath(), {"worker"});
    }
    ~WorkerProcess() override {
        kill();
        waitForFinished();
    }
};

QProcess* takeWorker() {
    prepareWorker();
    QObject::connect(spareWorker, &QProcess::finished, QCoreApplication::instance(),
                     [] { QTimer::singleShot(spareDelayMs, QCoreApplication::instance(), prepareWorker); });
    return std::exchange(spareWorker, nullptr);
}

} // namespace

void prepareWorker() {
    if (!spareWorker || spareWorker->state() == QProcess::NotRunning) {
        delete spareWorker;
        spareWorker = new WorkerProcess;
    }
}

WorkerCall::WorkerCall(Request request, QObject* parent) : QObject(parent), m_process(takeWorker()) {
    connect(m_process, &QProcess::readyReadStandardError, this, &WorkerCall::readNews);
    connect(m_process, &QProcess::readyReadStandardOutput, this,
            [this] { m_answer.append(m_process->readAllStandardOutput()); });
    connect(m_process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning) {
            QTimer::singleShot(0, this, &WorkerCall::finish);
        }
    });
    if (m_process->state() == QProcess::NotRunning) {
        QTimer::singleShot(0, this, &WorkerCall::finish);
        return;
    }
    request.language = currentLanguage();
    m_process->write(encode(std::move(request)).toBase64() + '\n');
}

WorkerCall::~WorkerCall() {
    m_process->disconnect(this);
    if (m_process->state() == QProcess::NotRunning) {
        m_process->deleteLater();
        return;
    }
    // A worker that holds gigabytes takes a while to die, and the window does not wait for it.
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    m_process->kill();
}

void WorkerCall::readNews() {
    QString output;
    while (m_process->canReadLine()) {
        const QJsonObject news = QJsonDocument::fromJson(m_process->readLine()).object();
        if (const QJsonArray counts = news["progress"].toArray(); !counts.isEmpty()) {
            Q_EMIT progressed({counts[0].toInt(), counts[1].toInt(), counts[2].toInt(), counts[3].toInt()});
        }
        m_lastWords += news["stopped"].toString();
        output += news["output"].toString();
    }
    if (!output.isEmpty()) {
        Q_EMIT printed(output);
    }
}

void WorkerCall::finish() {
    if (m_process->error() == QProcess::FailedToStart) {
        Q_EMIT failed(tr("Could not start the process that runs scripts: %1").arg(m_process->errorString()));
    } else if (m_process->exitStatus() == QProcess::NormalExit && m_process->exitCode() == 0) {
        Q_EMIT answered(std::exchange(m_answer, {}));
    } else if (m_lastWords.isEmpty()) {
        Q_EMIT failed(tr("The run ended unexpectedly. It may have needed more memory than this computer has."));
    } else {
        Q_EMIT failed(m_lastWords);
    }
}

QObject* askForNames(const Request& request, QObject* context, const NamesUse& use) {
    auto* call = new WorkerCall(request, context);
    QObject::connect(call, &WorkerCall::answered, context, [use](const QByteArrayList& answer) {
        std::vector<scala::NameInfo> names;
        for (const QJsonValue info : QJsonDocument::fromJson(answer.join()).array()) {
            names.push_back(
                {info[0].toString().toStdString(), info[1].toString().toStdString(), info[2].toString().toStdString()});
        }
        use(names);
    });
    return call;
}

} // namespace rddlab::app
