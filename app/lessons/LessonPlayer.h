#pragma once

#include "app/document/Draft.h"
#include "app/lessons/Director.h"
#include "app/lessons/GoalRun.h"
#include "visual/picture/Picture.h"

#include <QSet>
#include <QWidget>

namespace rddlab::app {

class LessonCard;

/// Takes a learner through one lesson: a card with the step, in a workbench that shows it.
class LessonPlayer : public QWidget {
    Q_OBJECT

public:
    LessonPlayer();
    ~LessonPlayer() override;

    Workbench& workbench() const { return *m_workbench; }
    const lesson::Lesson& lesson() const { return m_lesson; }
    QString stepId() const { return step().id; }

    /// The lesson must have no problems. An unknown `stepId` means the first step. `lastButton` leads on from the last.
    void open(const lesson::Lesson& lesson, const QSet<QString>& done, const QString& stepId,
              const QString& lastButton);
    /// In place of "Step 2 of 5".
    void setCaption(const QString& caption) { m_caption = caption; }
    /// Stops what is playing or running, when the player goes out of sight.
    void rest();
    /// False if an edited script could not be kept.
    bool flush();

Q_SIGNALS:
    void stepOpened(const QString& id);
    /// `isUnaided` if it took no wrong answer, hint or solution.
    void stepCompleted(const QString& id, bool isUnaided);
    void finished();
    void homeRequested();

private:
    const lesson::Step& step() const { return m_lesson.steps[m_index]; }
    void connectCard();
    void connectWorkbench();
    void showStep(int index);
    void goOn();
    void onReady();
    void offerPartition(visual::Subject target, const QString& record);
    void check();
    void accept(const lesson::Verdict& verdict);
    void giveUp();
    void complete();
    void reveal();
    void replaceScript(const QString& script);
    void reportFault(const lesson::LessonError& error);
    void refresh();
    void showMarks();
    bool isAsking() const { return step().question && !m_done.contains(step().id); }
    std::optional<lesson::Selector> barrier() const;
    QString caption() const;

    Workbench* m_workbench;
    LessonCard* m_card;
    Director m_director;
    GoalRun m_goalRun;
    lesson::Lesson m_lesson;
    QSet<QString> m_done;
    QString m_caption;
    QString m_lastButton;
    int m_index = 0;
    int m_cardHeight = 0;

    // Of the step on show.
    lesson::StepText m_text;
    lesson::AnswerKey m_key;
    std::unique_ptr<Draft> m_draft;
    /// The learner's script, while the solution stands in the editor unchanged.
    std::optional<QString> m_setAside;
    int m_hintsShown = 0;
    bool m_wasWrong = false;
    bool m_isBroken = false;
};

} // namespace rddlab::app
