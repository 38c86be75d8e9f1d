#include "app/lessons/LessonCard.h"

#include "app/lessons/AnswerInput.h"
#include "app/lessons/MarkdownLabel.h"
#include "app/look/Look.h"
#include "app/widgets/Controls.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace rddlab::app {

/// More marks than this would not fit beside the caption.
constexpr int maxStepMarks = 12;

LessonCard::LessonCard()
    : m_caption(makeLabel({}, "caption")), m_marks(makeRow({}, 3)), m_scroll(new QScrollArea),
      m_title(makeParagraph({})), m_body(new MarkdownLabel("stepText")),
      m_question(new MarkdownLabel("question", true)), m_inputPlace(makeColumn(nullptr)),
      m_hints(new MarkdownLabel("hints")), m_feedback(new QFrame), m_heading(makeParagraph({})),
      m_finding(makeParagraph({})), m_explanation(new MarkdownLabel("explanation")),
      m_buttons{{Button::Home, makeButton("home", tr("All lessons"), "quiet")},
                {Button::Back, makeButton("previousStep", tr("Back"))},
                {Button::Hint, makeButton("hint", tr("Hint"), "quiet")},
                {Button::GiveUp, makeButton("giveUp", {}, "quiet")},
                {Button::Again, makeButton("askAgain", tr("Ask me again"), "quiet")},
                {Button::Reset, makeButton("resetScript", tr("Reset script"), "quiet")},
                {Button::Check, makeButton("check", tr("Check"), "primary")},
                {Button::Next, makeButton("nextStep", {}, "primary")}} {
    setObjectName("lessonCard");
    setRole(this, "card");
    m_caption->setObjectName("stepCaption");
    QHBoxLayout* header = makeRow({m_caption, nullptr});
    header->addLayout(m_marks);
    header->addWidget(button(Button::Home));
    m_scroll->setWidget(makeContent());
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setMinimumHeight(70);
    setRole(m_scroll, "clear");

    QVBoxLayout* column = makeColumn(this, 4);
    column->setContentsMargins(12, 6, 8, 8);
    column->addLayout(header);
    column->addWidget(m_scroll, 1);
    column->addLayout(
        makeRow({button(Button::Back), button(Button::Hint), button(Button::GiveUp), button(Button::Again),
                 button(Button::Reset), nullptr, button(Button::Check), button(Button::Next)},
                2));
    followTheme(this, [this] {
        const auto style = [](visual::Face face) {
            const QFont font = readingFont(face);
            return QString("font-size: %1px; font-weight: %2").arg(font.pixelSize()).arg(font.weight());
        };
        m_title->setStyleSheet(style(visual::Face::Title));
        m_heading->setStyleSheet(style(visual::Face::Strong));
        m_finding->setStyleSheet(style(visual::Face::Body));
    });
}

QWidget* LessonCard::makeContent() {
    m_title->setObjectName("stepTitle");
    m_heading->setObjectName("verdict");
    m_finding->setObjectName("finding");
    setRole(m_hints, "inset");
    m_hints->setMargin(6);
    QVBoxLayout* feedback = makeColumn(m_feedback, 4);
    feedback->setContentsMargins(9, 7, 9, 7);
    feedback->addWidget(m_heading);
    feedback->addWidget(m_finding);
    feedback->addWidget(m_explanation);

    auto* content = new QWidget;
    setRole(content, "clear");
    QVBoxLayout* column = makeColumn(content, 7);
    column->setContentsMargins(0, 0, 4, 2);
    column->addWidget(m_title);
    column->addWidget(m_body);
    column->addWidget(m_question);
    column->addLayout(m_inputPlace);
    column->addWidget(m_hints);
    column->addWidget(m_feedback);
    column->addStretch();
    return content;
}

void LessonCard::showStep(const QString& caption, const lesson::StepText& text) {
    m_caption->setText(caption);
    m_title->setText(markdownAsPlainText(text.title));
    m_body->setMarkdown(text.body);
    m_question->setMarkdown(text.question);
    m_hints->setMarkdown({});
    setInput(nullptr);
    dropFeedback();
    m_scroll->verticalScrollBar()->setValue(0);
}

void LessonCard::showMarks(const QStringList& titles, const QList<bool>& areDone, int current) {
    while (const std::unique_ptr<QLayoutItem> item{m_marks->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const int count = titles.size() > 1 ? int(titles.size()) : 0;
    const int first = std::max(0, std::min(current - maxStepMarks / 2, count - maxStepMarks));
    for (int i = first; i < std::min(count, first + maxStepMarks); ++i) {
        QPushButton* mark = makeButton(QString("step:%1").arg(i), {}, "mark");
        mark->setProperty("done", areDone[i]);
        mark->setProperty("current", i == current);
        mark->setAccessibleName((areDone[i] ? tr("%1 (done)") : "%1").arg(markdownAsPlainText(titles[i])));
        mark->setToolTip(plainToolTip(mark->accessibleName()));
        connect(mark, &QPushButton::clicked, this, [this, i] { Q_EMIT stepChosen(i); });
        m_marks->addWidget(mark);
    }
}

void LessonCard::setInput(AnswerInput* input) {
    if (m_input) {
        m_input->hide();
        m_input->deleteLater();
    }
    m_input = input;
    if (input) {
        m_inputPlace->addWidget(input);
        input->show();
    }
}

void LessonCard::showHints(const QStringList& hints) {
    QStringList paragraphs;
    for (const QString& hint : hints) {
        paragraphs.append(tr("**Hint %1** · %2").arg(QString::number(paragraphs.size() + 1), hint));
    }
    m_hints->setMarkdown(paragraphs.join("\n\n"));
    dropFeedback();
    scrollTo(m_hints);
}

void LessonCard::say(Banner::Tone tone, const QString& heading, const QString& explanation, const QString& finding) {
    setRole(m_feedback, tone == Banner::Tone::Bad ? "bad" : tone == Banner::Tone::Good ? "good" : "note");
    m_heading->setText(heading);
    m_finding->setText(finding);
    m_finding->setVisible(!finding.isEmpty());
    m_explanation->setMarkdown(explanation);
    if (tone == Banner::Tone::Good) {
        m_hints->setMarkdown({});
    }
    m_feedback->show();
    scrollTo(m_feedback);
}

void LessonCard::dropFeedback() {
    m_feedback->hide();
}

/// To its end, unless that would hide its beginning.
void LessonCard::scrollTo(QWidget* widget) {
    // Wrapped text has its height only after the layouts have run.
    QTimer::singleShot(30, widget, [this, widget] {
        if (widget->isVisible()) {
            m_scroll->verticalScrollBar()->setValue(
                std::min(widget->y(), widget->geometry().bottom() + 3 - m_scroll->viewport()->height()));
        }
    });
}

} // namespace rddlab::app
