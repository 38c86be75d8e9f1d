#include "app/dialogs/KeysDialog.h"

#include "app/widgets/Controls.h"

#include <QFormLayout>

namespace rddlab::app {

KeysDialog::KeysDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(22, 18, 22, 20);
    columns->setSpacing(36);
    const auto addColumn = [columns](const QString& title,
                                     std::initializer_list<std::pair<const char*, QString>> keys) {
        auto* form = new QFormLayout;
        form->setHorizontalSpacing(16);
        form->setVerticalSpacing(7);
        form->addRow(makeLabel(title, "title"));
        for (const auto& [key, meaning] : keys) {
            form->addRow(makeLabel(key, "strong"), makeLabel(meaning, "muted"));
        }
        columns->addLayout(form);
    };
    addColumn(tr("In the picture"), {{"Space", tr("Play or pause")},
                                     {"←  →  PgUp  PgDn", tr("Step back or forward")},
                                     {"Home  End", tr("To the start or the end")},
                                     {"[  ]", tr("Finer or coarser steps")},
                                     {",  .", tr("Slower or faster")},
                                     {"T", tr("Play tasks together")},
                                     {"↑  ↓", tr("Select a record")},
                                     {"+  -  0", tr("Zoom in, out, or to fit")},
                                     {"Esc", tr("Select nothing")},
                                     {"F2", tr("Go to the editor")}});
    addColumn(tr("In the editor"), {{"Ctrl+Space  Alt+/", tr("Complete a name")},
                                    {"F1", tr("Type and help")},
                                    {"Ctrl+/", tr("Comment lines in or out")},
                                    {"Ctrl+F", tr("Find and replace")},
                                    {"Ctrl++  Ctrl+-", tr("Larger or smaller text")},
                                    {"Ctrl+L", tr("Go to this line's next step")},
                                    {"Esc", tr("Go to the picture")}});
    addColumn(tr("Anywhere"), {{"Ctrl+Enter", tr("Run")},
                               {"Ctrl+.", tr("Stop")},
                               {"Ctrl+P", tr("Play or pause")},
                               {"Alt+←  Alt+→", tr("Step back or forward")},
                               {"Ctrl+G", tr("Go to a step")},
                               {"Ctrl+1 … Ctrl+6", tr("Choose a view")},
                               {"Alt+1 … Alt+3", tr("Choose a page")},
                               {"Ctrl+B", tr("Hide or show the script")},
                               {"F5", tr("Presenter mode")}});
}

} // namespace rddlab::app
