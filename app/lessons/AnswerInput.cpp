#include "app/lessons/AnswerInput.h"

#include "app/lessons/MarkdownLabel.h"
#include "app/lessons/SortingBoard.h"
#include "app/widgets/Controls.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>

namespace rddlab::app {
namespace {

/// The width of the card at its usual size, less its margins.
constexpr int optionsWidth = 390;

class OptionsInput : public AnswerInput {
public:
    OptionsInput(const QStringList& values, const QStringList& labels) : m_values(values) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(5);
        int widest = 0;
        for (const QString& label : labels) {
            widest = std::max(widest, fontMetrics().horizontalAdvance(label) + 40);
        }
        const int count = int(values.size());
        const int columns = widest * count <= optionsWidth ? count : widest * 2 <= optionsWidth ? 2 : 1;
        for (int i = 0; i < count; ++i) {
            QPushButton* button = makeButton("option:" + values[i], labels[i]);
            button->setCheckable(true);
            button->setToolTip(plainToolTip(labels[i]));
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_buttons.addButton(button, i);
            grid->addWidget(button, i / columns, i % columns);
        }
        connect(&m_buttons, &QButtonGroup::idToggled, this, &AnswerInput::changed);
    }

    QStringList answer() const override {
        return m_buttons.checkedId() < 0 ? QStringList() : QStringList{m_values[m_buttons.checkedId()]};
    }

    void settle(const QStringList& values) override {
        for (QAbstractButton* button : m_buttons.buttons()) {
            const bool isRight = m_values[m_buttons.id(button)] == values.first();
            button->setChecked(isRight);
            button->setEnabled(isRight);
        }
    }

    void offerPartition(int partition, const QString&) override {
        if (QAbstractButton* button = m_buttons.button(partition)) {
            button->setChecked(true);
        }
    }

private:
    QStringList m_values;
    QButtonGroup m_buttons;
};

class NumberInput : public AnswerInput {
public:
    NumberInput() : m_field(makeField("number", AnswerInput::tr("A number"))) {
        m_field->setMaximumWidth(140);
        m_field->setMaxLength(30);
        setLayout(makeRow({m_field, nullptr}));
        setFocusProxy(m_field);
        connect(m_field, &QLineEdit::textEdited, this, &AnswerInput::changed);
        connect(m_field, &QLineEdit::returnPressed, this, &AnswerInput::submitted);
    }

    QStringList answer() const override {
        return m_field->text().trimmed().isEmpty() ? QStringList() : QStringList{m_field->text()};
    }

    void settle(const QStringList& values) override {
        m_field->setText(values.first());
        m_field->setReadOnly(true);
    }

private:
    QLineEdit* m_field;
};

} // namespace

AnswerInput* makeAnswerInput(const lesson::Question& question, const lesson::AnswerKey& key,
                             const lesson::StepText& text) {
    using Kind = lesson::Question::Kind;
    if (question.kind == Kind::Number) {
        return new NumberInput;
    }
    if (question.kind == Kind::Drag) {
        return new SortingBoard(key.records, key.partitionCount);
    }
    QStringList values;
    QStringList labels;
    for (const QString& option : question.options) {
        values.append(option);
        labels.append(text.options.contains(option) ? markdownAsPlainText(text.options[option]) : option);
    }
    for (int partition = 0; partition < key.partitionCount; ++partition) {
        values.append(QString::number(partition));
        labels.append('P' + values.last());
    }
    return new OptionsInput(values, labels);
}

} // namespace rddlab::app
