#pragma once

#include "app/widgets/Panel.h"
#include "core/base/SourceRange.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace rddlab::app {

class CodeAssist;
class CodeEditor;
class Session;

/// The editor of a session's script, tied to its runs: Run and Stop, problems, the line being played, the values of
/// lines, and the code of the selected RDD.
class ScriptPanel : public Panel {
    Q_OBJECT

public:
    /// Its shortcuts work wherever the focus is inside `keyScope`.
    ScriptPanel(Session& session, const QString& caption, QWidget* keyScope);

    CodeEditor* editor() const { return m_editor; }
    /// Stands a file in for the one that the script missed, or else adds a line that reads it.
    void useDataFile(const QString& file);

Q_SIGNALS:
    void lessonRequested(const QString& lesson);

private:
    void addShortcuts(QWidget* keyScope);
    void showState();
    void showRunning();
    void showStep();
    void showEchoes();
    void showSelection();
    void selectRddAt(SourcePosition position);
    /// Whether the places in the playback's trace are places in the editor's text.
    bool isInStep() const;

    Session& m_session;
    CodeEditor* m_editor;
    CodeAssist* m_assist;
    QLabel* m_status;
    QPushButton* m_run;
    QPushButton* m_stop;
    QProgressBar* m_progress;
    QTimer* m_runningDelay;
    bool m_areEchoesConcealed = false;
};

} // namespace rddlab::app
