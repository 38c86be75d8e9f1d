#include "app/lessons/LessonPlayer.h"

#include "app/Language.h"
#include "app/editor/CodeEditor.h"
#include "app/lessons/AnswerInput.h"
#include "app/lessons/LessonCard.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Workbench.h"

#include <QDir>

namespace rddlab::app {

using CardButton = LessonCard::Button;

constexpr int cardHeight = 365;
/// A goal has little to read and much to write.
constexpr int goalCardHeight = 290;

LessonPlayer::LessonPlayer() : m_workbench(new Workbench), m_card(new LessonCard), m_director(*m_workbench) {
    makeColumn(this)->addWidget(m_workbench);
    m_workbench->setSidePanel(m_card);
    // Advice would give away what a lesson is about to teach.
    m_workbench->session().setAdvising(false);
    setFocusProxy(m_workbench);
    connectCard();
    connectWorkbench();
    connect(&m_director, &Director::ready, this, &LessonPlayer::onReady);
    connect(&m_director, &Director::failed, this, &LessonPlayer::reportFault);
    connect(&m_goalRun, &GoalRun::judged, this, &LessonPlayer::accept);
}

LessonPlayer::~LessonPlayer() = default;

void LessonPlayer::connectCard() {
    const auto on = [this](CardButton which, const auto& action) {
        connect(m_card->button(which), &QPushButton::clicked, this, action);
    };
    on(CardButton::Home, [this] { Q_EMIT homeRequested(); });
    on(CardButton::Back, [this] { showStep(m_index - 1); });
    on(CardButton::Next, [this] { goOn(); });
    on(CardButton::Check, [this] { check(); });
    on(CardButton::GiveUp, [this] { giveUp(); });
    on(CardButton::Reset, [this] { replaceScript(step().script); });
    on(CardButton::Hint, [this] {
        m_card->showHints(m_text.hints.first(++m_hintsShown));
        refresh();
    });
    on(CardButton::Again, [this] {
        m_done.remove(step().id);
        showStep(m_index);
    });
    connect(m_card, &LessonCard::stepChosen, this, &LessonPlayer::showStep);
}

void LessonPlayer::connectWorkbench() {
    Session& session = m_workbench->session();
    connect(&session, &Session::scriptEdited, this, [this, &session] {
        m_goalRun.stop();
        // Looking at the solution must not cost the learner their own attempt.
        if (!m_setAside || session.script() != step().goal->solution) {
            m_setAside.reset();
            session.script() == step().script ? m_draft->discard() : m_draft->keep(session.script());
        }
        if (step().goal) {
            m_card->dropFeedback();
        }
        refresh();
    });
    connect(m_workbench, &Workbench::clicked, this, [this](visual::Subject subject) { offerPartition(subject, {}); });
    connect(m_workbench, &Workbench::recordDropped, this, [this](trace::RecordId record, visual::Subject target) {
        offerPartition(target, QString::fromStdString(m_workbench->playback().replay()->trace().records[record].text));
    });
}

void LessonPlayer::open(const lesson::Lesson& lesson, const QSet<QString>& done, const QString& stepId,
                        const QString& lastButton) {
    m_lesson = lesson;
    m_done = done;
    m_lastButton = lastButton;
    m_workbench->session().setPlace("lesson.scala", lesson.folder, true);
    const auto named = std::ranges::find(m_lesson.steps, stepId, &lesson::Step::id);
    showStep(named == m_lesson.steps.end() ? 0 : int(named - m_lesson.steps.begin()));
}

void LessonPlayer::rest() {
    m_goalRun.stop();
    m_workbench->session().stop();
    m_workbench->playback().pause();
}

bool LessonPlayer::flush() {
    return !m_draft || m_draft->flush();
}

QString LessonPlayer::caption() const {
    if (!m_caption.isEmpty()) {
        return m_caption;
    }
    const QString form = step().question ? tr("Step %1 of %2 · Predict")
                         : step().goal   ? tr("Step %1 of %2 · Write")
                                         : tr("Step %1 of %2 · Watch");
    return form.arg(m_index + 1).arg(m_lesson.steps.size()).toUpper();
}

std::optional<lesson::Selector> LessonPlayer::barrier() const {
    for (auto later = m_lesson.steps.begin() + m_index; later != m_lesson.steps.end() && sharesRun(step(), *later);
         ++later) {
        if (later->question && !m_done.contains(later->id)) {
            return later->at;
        }
    }
    return std::nullopt;
}

void LessonPlayer::showStep(int index) {
    m_goalRun.stop();
    m_index = index;
    m_text = m_lesson.textOf(step(), currentLanguage());
    m_setAside.reset();
    m_hintsShown = 0;
    m_wasWrong = m_isBroken = false;
    if (const int height = step().goal ? goalCardHeight : cardHeight; height != std::exchange(m_cardHeight, height)) {
        m_workbench->setSideHeight(height);
    }
    // The control that has the focus may be about to go.
    m_workbench->setFocus();
    m_card->showStep(caption(), m_text);
    showMarks();

    // The script is part of the name, so that no draft hides a change that the teacher makes to it.
    m_draft.reset();
    m_draft = std::make_unique<Draft>(QStringList{"lesson", m_lesson.folder, step().id, step().script}.join('\n'));
    connect(m_draft.get(), &Draft::failed, this, [this](const QString& error) {
        m_card->say(Banner::Tone::Bad, tr("Your changes to the script are not being kept."), {}, error);
    });
    m_director.show(step(), isAsking() ? step().script : m_draft->recovered().value_or(step().script), barrier());
    refresh();
    if (!step().question && !step().goal) {
        m_card->button(CardButton::Next)->setFocus();
    }
    Q_EMIT stepOpened(step().id);
}

void LessonPlayer::onReady() {
    if (step().question && !m_card->input()) {
        try {
            m_key = lesson::solve(*step().question, *m_director.run());
        } catch (const lesson::LessonError& error) {
            reportFault(error);
            return;
        }
        AnswerInput* input = makeAnswerInput(*step().question, m_key, m_text);
        m_card->setInput(input);
        connect(input, &AnswerInput::changed, this, &LessonPlayer::refresh);
        connect(input, &AnswerInput::submitted, this, &LessonPlayer::check);
        if (!isAsking()) {
            input->settle(m_key.values);
            m_card->say(Banner::Tone::Good, tr("You have answered this."), m_text.reveal);
        } else if (input->focusProxy()) {
            input->setFocus();
        }
    }
    if (!isAsking()) {
        m_director.playOn(barrier());
    }
    refresh();
}

void LessonPlayer::reportFault(const lesson::LessonError& error) {
    m_isBroken = true;
    const lesson::Problem problem{QDir::toNativeSeparators(m_lesson.stepsFile()), error.line, error.message};
    m_card->say(Banner::Tone::Bad, tr("This step cannot be played."), {}, problem.text());
    refresh();
}

void LessonPlayer::offerPartition(visual::Subject target, const QString& record) {
    const trace::Trace* run = m_director.run();
    if (run && isAsking() && m_card->input() && m_key.rdd != trace::none &&
        target.kind == visual::Subject::Kind::Partition && run->rdds[target.id].scope == run->rdds[m_key.rdd].scope) {
        m_card->input()->offerPartition(target.index, record);
    }
}

void LessonPlayer::check() {
    if (step().goal) {
        m_card->say(Banner::Tone::Note, tr("Running your script on this data and on other data…"));
        m_goalRun.start(*step().goal, m_workbench->session().request());
        refresh();
    } else if (isAsking() && !m_card->input()->answer().isEmpty()) {
        accept(lesson::judge(*step().question, m_key, m_card->input()->answer()));
    }
}

void LessonPlayer::accept(const lesson::Verdict& verdict) {
    if (!verdict.isRight) {
        m_wasWrong = true;
        m_card->say(Banner::Tone::Bad, tr("Not yet."), lesson::explain(verdict, m_text), verdict.finding);
        refresh();
        return;
    }
    m_card->say(Banner::Tone::Good, step().goal ? tr("Goal reached, on other data too.") : tr("Right."), m_text.reveal);
    reveal();
}

void LessonPlayer::giveUp() {
    m_wasWrong = true;
    if (step().question) {
        m_card->say(Banner::Tone::Note, tr("Here is the answer."), m_text.reveal);
        reveal();
    } else if (m_setAside) {
        replaceScript(std::exchange(m_setAside, std::nullopt).value());
    } else {
        m_setAside = m_workbench->session().script();
        replaceScript(step().goal->solution);
        m_card->say(Banner::Tone::Note, tr("The editor shows one solution. Your own script is kept."));
    }
    refresh();
}

void LessonPlayer::reveal() {
    complete();
    if (step().question) {
        m_card->input()->settle(m_key.values);
        m_director.playOn(barrier());
    }
    refresh();
    m_card->button(CardButton::Next)->setFocus();
}

void LessonPlayer::complete() {
    m_done.insert(step().id);
    showMarks();
    Q_EMIT stepCompleted(step().id, !m_wasWrong && m_hintsShown == 0);
}

void LessonPlayer::goOn() {
    if (!step().question && !step().goal) {
        complete();
    }
    if (m_index + 1 < std::ssize(m_lesson.steps)) {
        showStep(m_index + 1);
    } else {
        Q_EMIT finished();
    }
}

/// As an edit, so that Undo brings the old text back.
void LessonPlayer::replaceScript(const QString& script) {
    QTextCursor cursor(m_workbench->editor()->document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(script);
}

void LessonPlayer::refresh() {
    const bool isOpen = (step().question || step().goal) && !m_done.contains(step().id) && !m_isBroken;
    const bool hasAnswer = m_card->input() && !m_card->input()->answer().isEmpty();
    const bool isStuck = m_wasWrong || (m_hintsShown > 0 && m_hintsShown == m_text.hints.size());
    const bool isEdited = m_workbench->session().script() != step().script;
    const auto show = [this](CardButton which, bool isShown) { m_card->button(which)->setVisible(isShown); };
    show(CardButton::Back, m_index > 0);
    show(CardButton::Hint, isOpen && m_hintsShown < m_text.hints.size());
    show(CardButton::GiveUp, step().goal || (isOpen && m_card->input() && isStuck));
    show(CardButton::Again, step().question && !isAsking() && m_caption.isEmpty());
    show(CardButton::Reset, isEdited && !isAsking() && !m_setAside);
    show(CardButton::Check, isOpen || step().goal);
    show(CardButton::Next, !isOpen);
    m_card->button(CardButton::Check)->setEnabled(step().goal ? !m_goalRun.isRunning() : hasAnswer);
    setRole(m_card->button(CardButton::Check), isOpen ? "primary" : "");
    m_card->button(CardButton::Hint)->setText(m_hintsShown == 0 ? tr("Hint") : tr("Next hint"));
    m_card->button(CardButton::GiveUp)
        ->setText(!step().goal ? tr("Show the answer")
                  : m_setAside ? tr("My script")
                               : tr("Solution"));
    m_card->button(CardButton::Next)->setText(m_index + 1 < std::ssize(m_lesson.steps) ? tr("Next") : m_lastButton);
    m_workbench->editor()->setReadOnly(isAsking());
    m_workbench->setRecordsDraggable(isAsking() && step().question->kind == lesson::Question::Kind::Drag);
}

void LessonPlayer::showMarks() {
    QStringList titles;
    QList<bool> areDone;
    for (const lesson::Step& each : m_lesson.steps) {
        titles.append(m_lesson.textOf(each, currentLanguage()).title);
        areDone.append(m_done.contains(each.id));
    }
    m_card->showMarks(titles, areDone, m_index);
}

} // namespace rddlab::app
