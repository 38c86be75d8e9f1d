#pragma once

#include "app/widgets/Banner.h"
#include "core/lesson/Lesson.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace rddlab::app {

class AnswerInput;
class MarkdownLabel;

/// The card above the editor: one step's text, its question, what was said about the last answer, and the buttons. It
/// decides nothing; LessonPlayer does.
class LessonCard : public QFrame {
    Q_OBJECT

public:
    enum class Button { Home, Back, Hint, GiveUp, Again, Reset, Check, Next };

    LessonCard();

    /// Drops the last step's input, hints and feedback.
    void showStep(const QString& caption, const lesson::StepText& text);
    /// One mark for each step; none for a single step.
    void showMarks(const QStringList& titles, const QList<bool>& areDone, int current);
    /// Takes ownership, and deletes the one before. May be null.
    void setInput(AnswerInput* input);
    AnswerInput* input() const { return m_input; }
    void showHints(const QStringList& hints);
    /// The heading and the finding are plain text, and the explanation is Markdown.
    void say(Banner::Tone tone, const QString& heading, const QString& explanation = {}, const QString& finding = {});
    void dropFeedback();
    QPushButton* button(Button which) const { return m_buttons[which]; }

Q_SIGNALS:
    void stepChosen(int index);

private:
    QWidget* makeContent();
    void scrollTo(QWidget* widget);

    QLabel* m_caption;
    QHBoxLayout* m_marks;
    QScrollArea* m_scroll;
    QLabel* m_title;
    MarkdownLabel* m_body;
    MarkdownLabel* m_question;
    QVBoxLayout* m_inputPlace;
    AnswerInput* m_input = nullptr;
    MarkdownLabel* m_hints;
    QFrame* m_feedback;
    QLabel* m_heading;
    QLabel* m_finding;
    MarkdownLabel* m_explanation;
    QMap<Button, QPushButton*> m_buttons;
};

} // namespace rddlab::app
