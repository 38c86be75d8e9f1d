#include "app/workbench/OutputPanel.h"

#include "app/dialogs/SavedFilesDialog.h"
#include "app/widgets/Controls.h"
#include "app/workbench/OutputView.h"
#include "app/workbench/Session.h"

#include <QApplication>
#include <QClipboard>
#include <QGraphicsOpacityEffect>

namespace rddlab::app {

/// A run that is over sooner shows only its finished output, with no flicker.
constexpr int liveOutputDelayMs = 400;

OutputPanel::OutputPanel(Session& session, QWidget* parent)
    : Panel("outputPanel", tr("Output"), parent), m_session(session), m_view(new OutputView(session.playback())),
      m_note(makeParagraph({}, "small")), m_toCome(makeButton("toCome", {}, "quiet")),
      m_files(makeButton("savedFiles", {}, "quiet")), m_copy(makeButton("copyOutput", tr("Copy"), "quiet")) {
    m_toCome->setToolTip(tr("Go to the end (End)"));
    header()->addLayout(makeRow({nullptr, m_toCome, m_files, m_copy}, 0), 1);
    body()->addWidget(m_view, 1);
    body()->addWidget(m_note);
    auto* paleness = new QGraphicsOpacityEffect(m_view);
    paleness->setOpacity(0.45);
    m_view->viewport()->setGraphicsEffect(paleness);

    Playback& playback = session.playback();
    connect(m_view, &OutputView::linesChanged, this, &OutputPanel::showCounts);
    connect(m_toCome, &QPushButton::clicked, this, [&playback] { playback.goTo(playback.lastReachable()); });
    connect(m_copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_view->textSoFar()); });
    connect(m_files, &QPushButton::clicked, this,
            [this, &playback] { (new SavedFilesDialog(playback.replay(), this))->open(); });

    auto* liveDelay = new QTimer(this);
    liveDelay->setSingleShot(true);
    liveDelay->setInterval(liveOutputDelayMs);
    connect(liveDelay, &QTimer::timeout, this, [this] {
        if (m_session.state() == Session::State::Running) {
            m_view->showLive(m_live);
        }
    });
    connect(&session, &Session::stateChanged, this, &OutputPanel::showCounts);
    connect(&session, &Session::started, this, [this, liveDelay] {
        m_live.clear();
        liveDelay->stop();
    });
    connect(&session, &Session::printed, this, [this, liveDelay](const QString& text) {
        m_live += text;
        if (!liveDelay->isActive() && !m_session.playback().isConcealing()) {
            liveDelay->start();
        }
    });
    showCounts();
}

void OutputPanel::showCounts() {
    const Playback& playback = m_session.playback();
    const trace::Trace* run =
        playback.replay() && !playback.isConcealing() && !m_session.isOld() ? &playback.replay()->trace() : nullptr;
    const int toCome = m_view->lineCount() - m_view->linesSoFar();
    m_toCome->setText(toCome == 1 ? tr("1 line to come") : tr("%L1 lines to come").arg(toCome));
    m_toCome->setVisible(run && toCome > 0 && playback.step() < playback.lastReachable());
    m_files->setText(tr("Saved files (%L1)").arg(run ? run->savedFiles.size() : 0));
    m_files->setVisible(run && !run->savedFiles.empty());
    m_copy->setVisible(m_view->linesSoFar() > 0);

    QStringList notes;
    if (m_view->linesShown() < m_view->linesSoFar()) {
        notes.append(
            tr("The last %L1 of %L2 lines; Copy takes them all.").arg(m_view->linesShown()).arg(m_view->linesSoFar()));
    }
    if (run && run->sampling.isOutputCut && toCome == 0) {
        notes.append(tr("The script printed more than the window keeps. Use rddlab run to get all of it."));
    }
    m_note->setText(notes.join(' '));
    if (m_note->isHidden() != notes.isEmpty()) {
        m_note->setHidden(notes.isEmpty());
        // The note takes room from the latest lines.
        QTimer::singleShot(0, m_view, &QPlainTextEdit::ensureCursorVisible);
    }
    m_view->viewport()->graphicsEffect()->setEnabled(m_session.isOld() && m_view->linesSoFar() > 0);
}

} // namespace rddlab::app
