#include "app/dialogs/VerifyDialog.h"

#include "app/Language.h"
#include "app/look/Look.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"

#include <QCoreApplication>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>

namespace rddlab::app {

VerifyDialog::VerifyDialog(Request request, QWidget* parent)
    : QDialog(parent), m_request(std::move(request)), m_message(new Banner("verdict")),
      m_text(new QPlainTextEdit(m_request.source)), m_progress(new QProgressBar),
      m_start(makeButton("runOnSpark", tr("Run it on Spark"), "primary")), m_close(makeButton("close", tr("Cancel"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Check on Spark"));
    resize(760, 480);
    m_message->say(
        Banner::Tone::Note,
        tr("Run this script on the real Spark installed on this computer, and compare the results?"),
        tr("There the script has all your rights: it can read, change and delete your files, and use the network. Go on only if you trust it."));
    m_text->setReadOnly(true);
    m_text->setWordWrapMode(QTextOption::WrapAnywhere);
    m_text->setAccessibleName(tr("Details"));
    m_text->setFont(contentFont(visual::Face::Code));
    setRole(m_text, "inset");
    m_progress->setRange(0, 0);
    m_progress->hide();
    m_close->setDefault(true);
    QVBoxLayout* column = makeColumn(this, 10);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(m_message);
    column->addWidget(m_progress);
    column->addWidget(m_text, 1);
    column->addLayout(makeRow({nullptr, m_close, m_start}));
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_start, &QPushButton::clicked, this, &VerifyDialog::start);
}

/// Asked to end rather than killed, verify takes Spark down with it.
VerifyDialog::~VerifyDialog() {
    if (m_process) {
        m_process->disconnect(this);
        m_process->terminate();
        m_process->waitForFinished(3000);
    }
}

void VerifyDialog::start() {
    m_start->hide();
    m_progress->show();
    m_message->say(Banner::Tone::Note, tr("Spark is running the script. It takes about ten seconds to start."));
    m_process = new QProcess(this);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", currentLanguage());
    m_process->setProcessEnvironment(environment);
    if (!m_request.settings.dataFolders.empty()) {
        m_process->setWorkingDirectory(QString::fromStdString(m_request.settings.dataFolders.back()));
    }
    connect(m_process, &QProcess::finished, this, &VerifyDialog::finish);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            finish();
        }
    });
    m_process->start(QCoreApplication::applicationFilePath(),
                     {"verify", "-", "--master", QString("local[%1]").arg(m_request.settings.cores)});
    m_process->write(m_request.source.toUtf8());
    m_process->closeWriteChannel();
}

void VerifyDialog::finish() {
    const QString answer = QString::fromUtf8(m_process->readAllStandardOutput()).trimmed();
    if (answer.isEmpty()) {
        m_message->say(Banner::Tone::Bad, tr("The script could not be checked on Spark."));
        const QString said = QString::fromUtf8(m_process->readAllStandardError());
        m_text->setPlainText(said.isEmpty() ? m_process->errorString() : said);
    } else {
        m_message->say(m_process->exitCode() == 0 ? Banner::Tone::Note : Banner::Tone::Bad, answer.section('\n', 0, 0));
        if (answer.contains('\n')) {
            m_text->setPlainText(answer.section('\n', 1).trimmed());
        }
    }
    m_progress->hide();
    m_close->setText(tr("Close"));
}

} // namespace rddlab::app
