#include "app/dialogs/Prompts.h"

#include "app/widgets/Controls.h"

#include <QFileDialog>

namespace rddlab::app {

static QFileDialog* makeFilePrompt(QWidget* parent, const QString& title, const PathUse& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] { use(dialog->selectedFiles().value(0)); });
    return dialog;
}

void askToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use) {
    QFileDialog* dialog = makeFilePrompt(parent, title, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!filter.isEmpty()) {
        dialog->setNameFilter(filter);
    }
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const PathUse& use) {
    QFileDialog* dialog = makeFilePrompt(parent, title, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathUse& use) {
    QFileDialog* dialog = makeFilePrompt(parent, title, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    dialog->open();
}

void askToChoose(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("question");
    dialog->setMinimumWidth(460);
    QPushButton* cancel = makeButton("cancel", QCoreApplication::translate("Prompts", "Cancel"));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout* buttons = makeRow({nullptr, cancel});
    for (const Answer& answer : answers) {
        QPushButton* button = makeButton(answer.name, answer.text, &answer == &answers.last() ? "primary" : "");
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, action = answer.action] {
            dialog->accept();
            action();
        });
        buttons->addWidget(button);
    }
    QVBoxLayout* column = makeColumn(dialog, 12);
    column->setContentsMargins(20, 18, 20, 16);
    column->addWidget(makeParagraph(question, "title"));
    column->addWidget(makeParagraph(detail, "muted"));
    column->addLayout(buttons);
    cancel->setDefault(true);
    dialog->open();
}

} // namespace rddlab::app
