#include "app/workbench/ScriptPanel.h"

#include "app/editor/CodeAssist.h"
#include "app/editor/CodeEditor.h"
#include "app/editor/FindBar.h"
#include "app/widgets/Controls.h"
#include "app/workbench/ProblemBanner.h"
#include "app/workbench/Session.h"

#include <QProgressBar>

namespace rddlab::app {

using visual::Subject;

/// A run that ends sooner shows no Stop button or progress, which would only flicker.
constexpr int runningDelayMs = 250;

ScriptPanel::ScriptPanel(Session& session, const QString& caption, QWidget* keyScope)
    : Panel("scriptPanel", caption), m_session(session), m_editor(new CodeEditor), m_assist(new CodeAssist(m_editor)),
      m_status(new ShortLabel("small", Qt::AlignRight)), m_run(makeButton("run", tr("Run"), "quiet")),
      m_stop(makeButton("stop", tr("Stop"), "quiet")), m_progress(new QProgressBar), m_runningDelay(new QTimer(this)) {
    m_status->setObjectName("status");
    m_run->setToolTip(tr("Run the script again (Ctrl+Enter)"));
    m_stop->setToolTip(tr("Stop the run (Ctrl+.)"));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress of the run"));
    m_editor->setPlaceholderText(tr("Paste Spark code in Scala here. sc is ready to use."));
    m_editor->setMinimumHeight(60);
    auto* problems = new ProblemBanner(session, m_editor);
    header()->addLayout(makeRow({m_status, m_run, m_stop}), 1);
    body()->addWidget(m_progress);
    body()->addWidget(new FindBar(m_editor));
    body()->addWidget(m_editor, 1);
    body()->addWidget(problems);

    m_runningDelay->setSingleShot(true);
    m_runningDelay->setInterval(runningDelayMs);
    Playback& playback = session.playback();
    connect(m_runningDelay, &QTimer::timeout, this, &ScriptPanel::showRunning);
    connect(m_run, &QPushButton::clicked, &session, &Session::run);
    connect(m_stop, &QPushButton::clicked, &session, &Session::stop);
    connect(problems, &ProblemBanner::lessonRequested, this, &ScriptPanel::lessonRequested);
    connect(m_editor, &CodeEditor::edited, this, [this] { m_session.edit(m_editor->script()); });
    connect(m_editor, &CodeEditor::composingChanged, &session, &Session::setHeld);
    connect(m_editor, &CodeEditor::lineNumberClicked, &playback, &Playback::goToLine);
    connect(m_editor, &CodeEditor::clicked, this, &ScriptPanel::selectRddAt);
    connect(&session, &Session::scriptReplaced, this, [this] { m_editor->setScript(m_session.script()); });
    connect(&session, &Session::started, this, [this] {
        m_progress->setRange(0, 0);
        m_runningDelay->start();
    });
    connect(&session, &Session::stateChanged, this, &ScriptPanel::showState);
    connect(&session, &Session::progressed, this, [this](const engine::Progress& progress) {
        m_progress->setRange(0, progress.taskCount);
        m_progress->setValue(progress.tasksDone);
        if (!m_runningDelay->isActive()) {
            m_status->setText(tr("job %1, stage %2: %3 of %4 tasks")
                                  .arg(progress.job)
                                  .arg(progress.stage)
                                  .arg(progress.tasksDone)
                                  .arg(progress.taskCount));
        }
    });
    connect(&playback, &Playback::stepChanged, this, &ScriptPanel::showStep);
    connect(&playback, &Playback::selectionChanged, this, &ScriptPanel::showSelection);
    addShortcuts(keyScope);
    showState();
}

void ScriptPanel::addShortcuts(QWidget* keyScope) {
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] { m_session.run(); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_Period}, [this] { m_session.stop(); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] { m_editor->zoomBy(1); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_Minus}, [this] { m_editor->zoomBy(-1); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_0}, [this] { m_editor->resetZoom(); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_L},
                [this] { m_session.playback().goToLine(m_editor->textCursor().blockNumber() + 1); });
    addShortcut(keyScope, {Qt::Key_F2}, [this] {
        setFolded(false);
        m_editor->setFocus();
    });
    addShortcut(keyScope, {QKeySequence::Find}, [this] {
        setFolded(false);
        findChild<FindBar*>()->open();
    });
}

void ScriptPanel::useDataFile(const QString& file) {
    QString path = m_session.missingInput();
    if (path.isEmpty()) {
        path = file;
        const QString literal = QString(file).replace('\\', "\\\\").replace('"', "\\\"");
        QTextCursor cursor = m_editor->textCursor();
        cursor.movePosition(QTextCursor::End);
        cursor.insertText(QString(cursor.atBlockStart() ? "" : "\n") + "val data = sc.textFile(\"" + literal +
                          "\")\ndata.take(5).foreach(println)\n");
        m_editor->setTextCursor(cursor);
        m_session.playback().aimAtEnd();
    }
    m_session.redirect(path, file);
}

bool ScriptPanel::isInStep() const {
    return m_session.playback().replay() && m_session.state() == Session::State::Current && !m_session.isOld();
}

void ScriptPanel::showState() {
    const Session::State state = m_session.state();
    if (state == Session::State::Running) {
        if (m_session.isOld()) {
            showStep();
        }
        return;
    }
    m_runningDelay->stop();
    m_progress->hide();
    m_stop->hide();
    m_run->show();
    if (state == Session::State::Waiting) {
        m_status->setText(tr("waiting for Run (Ctrl+Enter)"));
    } else if (m_session.playback().isConcealing()) {
        m_status->setText(tr("waiting for your prediction"));
    } else if (m_session.isSlow()) {
        m_status->setText(tr("took %L1 s").arg(double(m_session.result().milliseconds) / 1000, 0, 'f', 1));
    } else {
        m_status->setText(tr("reruns as you type"));
    }
    showEchoes();
    showStep();
}

void ScriptPanel::showRunning() {
    m_status->setText(tr("running…"));
    m_run->hide();
    m_stop->show();
    m_progress->show();
}

void ScriptPanel::showStep() {
    const Playback& playback = m_session.playback();
    m_assist->setHoverEnabled(!playback.isConcealing());
    if (m_areEchoesConcealed != playback.isConcealing()) {
        showEchoes();
        showState();
    }
    const int line = isInStep() ? playback.replay()->timeline().rangeAt(playback.step()).begin.line : 0;
    m_editor->setPlayingLine(line);
    if (!m_editor->hasFocus() || playback.isPlaying() || !playback.isAtRest()) {
        m_editor->reveal(line);
    }
}

void ScriptPanel::showEchoes() {
    m_areEchoesConcealed = m_session.playback().isConcealing();
    QMap<int, QString> echoes;
    if (isInStep() && !m_areEchoesConcealed) {
        for (const trace::Echo& echo : m_session.playback().replay()->trace().echoes) {
            echoes[echo.range.end.line] = QString::fromStdString(echo.text);
        }
    }
    m_editor->setEchoes(echoes);
}

void ScriptPanel::showSelection() {
    const Subject selection = m_session.playback().selection();
    SourceRange range;
    if (isInStep()) {
        const trace::Trace& run = m_session.playback().replay()->trace();
        const trace::ScopeId scope = selection.kind == Subject::Kind::Rdd     ? run.rdds[selection.id].scope
                                     : selection.kind == Subject::Kind::Scope ? selection.id
                                                                              : trace::none;
        range = scope == trace::none ? range : run.scopes[scope].range;
    }
    m_editor->setMarkedRange(range);
    if (!m_editor->hasFocus()) {
        m_editor->reveal(range.begin.line);
    }
}

void ScriptPanel::selectRddAt(SourcePosition position) {
    if (!isInStep()) {
        return;
    }
    // The innermost call around the cursor; failing that, the last on its line, whose result a val there names.
    const trace::Scope* around = nullptr;
    const trace::Scope* onLine = nullptr;
    const trace::Moment moment = m_session.playback().moment();
    for (const trace::Scope& scope : moment.trace().scopes) {
        if (scope.rdds.empty() || (m_session.playback().isConcealing() && !moment.hasRdd(scope.rdds.back()))) {
            continue;
        }
        if (scope.range.contains(position) && (!around || scope.range.end < around->range.end)) {
            around = &scope;
        }
        onLine = scope.range.begin.line == position.line ? &scope : onLine;
    }
    const trace::Scope* found = around ? around : onLine;
    m_session.playback().select(found ? Subject{Subject::Kind::Rdd, found->rdds.back()} : Subject());
    // Shading here would look like selected text to someone who clicked in order to type.
    m_editor->setMarkedRange({});
}

} // namespace rddlab::app
