#include "app/workbench/ProblemBanner.h"

#include "app/dialogs/Prompts.h"
#include "app/editor/CodeEditor.h"
#include "app/workbench/Session.h"
#include "core/scala/syntax/Parser.h"

namespace rddlab::app {

/// A message may quote a record of any length; the editor's tooltip has all of it.
constexpr qsizetype maxProblemLength = 420;

static QString shortenedProblem(const std::string& text) {
    QString shown = QString::fromStdString(text);
    shown = shown.size() > maxProblemLength ? shown.left(maxProblemLength) + "…" : shown;
    return shown.count('\n') > 6 ? shown.section('\n', 0, 6) + "…" : shown;
}

ProblemBanner::ProblemBanner(Session& session, CodeEditor* editor)
    : Banner("problem"), m_session(session), m_editor(editor) {
    connect(&session, &Session::stateChanged, this, &ProblemBanner::collect);
    connect(editor, &CodeEditor::pasteRefused, this, [this] {
        say(Tone::Bad,
            tr("That text was not pasted: a script can be at most %1 MB.").arg(scala::syntax::maxScriptBytes >> 20U),
            tr("Keep data in a file of its own, and drop the file on this window."));
        offer("dismiss", tr("Dismiss"), [this] { collect(); });
    });
    connect(&session.playback(), &Playback::stepChanged, this, [this] {
        const bool isConcealing = m_session.playback().isConcealing();
        if (std::exchange(m_wasConcealing, isConcealing) != isConcealing) {
            collect();
        }
    });
}

void ProblemBanner::collect() {
    // Until the next run the places named are those of other text. A message stays through a quick rerun, so that the
    // page does not jump at each key.
    const Session::State state = m_session.state();
    setEnabled(state == Session::State::Current);
    if (state == Session::State::Pending || state == Session::State::Running) {
        return;
    }
    m_problems.clear();
    const RunResult& result = m_session.result();
    if (state == Session::State::Current && result.replay) {
        for (const Diagnostic& diagnostic : result.replay->trace().diagnostics) {
            m_problems.push_back({diagnostic});
        }
        for (const auto& [range, message, lesson] : result.advice) {
            if (m_session.isAdvising()) {
                m_problems.push_back({{Severity::Note, range, message}, QString::fromStdString(lesson)});
            }
        }
    } else if (state == Session::State::Current && !result.failure.isEmpty()) {
        m_problems.push_back({{.message = result.failure.toStdString()}});
    }
    const auto isError = [](const Problem& problem) { return problem.diagnostic.severity != Severity::Note; };
    std::erase_if(m_problems, [&](const Problem& problem) {
        // Where a script fails may be the very thing to predict.
        return m_session.playback().isConcealing() ||
               (!isError(problem) && m_dismissed.contains(problem.diagnostic.message));
    });
    std::stable_partition(m_problems.begin(), m_problems.end(), isError);

    std::vector<Diagnostic> underlined;
    std::ranges::transform(m_problems, std::back_inserter(underlined), &Problem::diagnostic);
    m_editor->setDiagnostics(underlined);
    m_problems.empty() ? hide() : present(0);
}

void ProblemBanner::present(std::size_t index) {
    const Problem problem = m_problems[index];
    const Diagnostic& diagnostic = problem.diagnostic;
    say(diagnostic.severity == Severity::Error ? Tone::Bad : Tone::Note, shortenedProblem(diagnostic.message),
        shortenedProblem(diagnostic.hint));
    if (diagnostic.range.isKnown()) {
        offer("problemLine", tr("Line %1").arg(diagnostic.range.begin.line), [this, range = diagnostic.range] {
            m_editor->setTextCursor(m_editor->cursorOver(range));
            m_editor->setFocus();
        });
    }
    offerRemedies(problem);
    if (m_problems.size() > 1) {
        offer("nextProblem", tr("%1 of %2 ›").arg(index + 1).arg(m_problems.size()),
              [this, index] { present((index + 1) % m_problems.size()); });
    }
}

void ProblemBanner::offerRemedies(const Problem& problem) {
    const Diagnostic& diagnostic = problem.diagnostic;
    if (diagnostic.replacement && !m_editor->isReadOnly()) {
        offer("fix", tr("Fix it"), [this, diagnostic] {
            m_editor->cursorOver(diagnostic.range).insertText(QString::fromStdString(*diagnostic.replacement));
        });
    }
    if (!problem.lesson.isEmpty()) {
        offer("lesson", tr("Open the lesson"), [this, problem] { Q_EMIT lessonRequested(problem.lesson); });
    }
    if (diagnostic.severity == Severity::Note) {
        offer("dismiss", tr("Dismiss"), [this, diagnostic] {
            m_dismissed.insert(diagnostic.message);
            collect();
        });
    } else if (const QString path = m_session.missingInput(); !path.isEmpty()) {
        offer("chooseFile", tr("Choose the file…"), [this, path] { askForFile(path); });
    } else if (const trace::ReplayPtr& replay = m_session.result().replay;
               replay && replay == m_session.playback().replay()) {
        const std::vector<trace::Event>& events = replay->trace().events;
        const auto failure =
            std::ranges::find(events.rbegin(), events.rend(), trace::EventKind::TaskFailed, &trace::Event::kind);
        if (failure != events.rend()) {
            offer("showFailure", tr("Show the failure"),
                  [this, step = trace::Step(events.rend() - failure), record = failure->record] {
                      m_session.playback().goTo(step);
                      if (record != trace::none) {
                          m_session.playback().select({visual::Subject::Kind::Record, record});
                      }
                  });
        }
    }
}

void ProblemBanner::askForFile(const QString& path) {
    askToOpen(this, tr("The file to read for %1").arg(path), {},
              [this, path](const QString& file) { m_session.redirect(path, file); });
}

} // namespace rddlab::app
