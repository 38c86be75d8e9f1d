#include "app/dialogs/SavedFilesDialog.h"

#include "app/dialogs/Prompts.h"
#include "app/document/TextFile.h"
#include "app/look/Look.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace rddlab::app {

constexpr std::size_t savedFilePreviewBytes = 100'000;

/// A trace may come from anyone, so nothing in it chooses where a file goes.
static QString lastPathPart(const std::string& path) {
    const QString name = QString::fromStdString(path)
                             .split(QRegularExpression(R"([/\\:])"), Qt::SkipEmptyParts)
                             .join('/')
                             .section('/', -1);
    return name.count('.') == name.size() ? "output" : name;
}

SavedFilesDialog::SavedFilesDialog(trace::ReplayPtr replay, QWidget* parent)
    : QDialog(parent), m_replay(std::move(replay)), m_outcome(new Banner("outcome")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Saved files"));
    resize(760, 460);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Files"));
    list->setFixedWidth(240);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QPlainTextEdit;
    content->setAccessibleName(tr("Content"));
    content->setReadOnly(true);
    content->setFont(contentFont(visual::Face::Code));
    content->setPlaceholderText(tr("This file is empty."));
    setRole(content, "inset");
    QPushButton* save = makeButton("saveFolder", tr("Save this folder…"), "primary");
    QPushButton* close = makeButton("close", tr("Close"));
    QVBoxLayout* column = makeColumn(this, 10);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(makeParagraph(
        tr("saveAsTextFile writes one file for each partition. The script reruns as you type, so nothing goes to the disk until you save it here."),
        "muted"));
    column->addLayout(makeRow({list, content}, 10), 1);
    column->addWidget(m_outcome);
    column->addLayout(makeRow({nullptr, close, save}));

    const std::vector<trace::SavedFile>& files = m_replay->trace().savedFiles;
    for (const trace::SavedFile& file : files) {
        list->addItem(QString::fromStdString(file.folder + '/' + file.name));
    }
    connect(list, &QListWidget::currentRowChanged, this, [&files, content](int row) {
        const trace::SavedFile& file = files[std::max(row, 0)];
        const bool isCut = file.isCut || file.content.size() > savedFilePreviewBytes;
        content->setPlainText(QString::fromStdString(file.content.substr(0, savedFilePreviewBytes)) +
                              (isCut ? "\n…" : ""));
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(save, &QPushButton::clicked, this, [this, &files, list] {
        const std::string folder = files[std::max(list->currentRow(), 0)].folder;
        askForFolder(this, tr("Where to put %1").arg(lastPathPart(folder)),
                     [this, folder](const QString& into) { saveFolder(folder, into); });
    });
    list->setCurrentRow(0);
}

/// As Spark does, it refuses a folder that exists. The folder appears whole or not at all.
void SavedFilesDialog::saveFolder(const std::string& folder, const QString& into) {
    const QString target = QDir(into).filePath(lastPathPart(folder));
    const QString shown = QDir::toNativeSeparators(target);
    const QTemporaryDir scratch(target + ".XXXXXX");
    const QDir staging(scratch.filePath("files"));
    QString error;
    if (QFileInfo::exists(target)) {
        error = tr("%1 already exists. Choose another place.").arg(shown);
    } else if (!scratch.isValid() || !staging.mkpath(".")) {
        error = tr("Could not save %1: %2").arg(shown, scratch.errorString());
    }
    for (const trace::SavedFile& file : m_replay->trace().savedFiles) {
        if (error.isEmpty() && file.folder == folder) {
            error = file.isCut ? tr("These files are too large for the window to keep. Use rddlab run to write them.")
                               : saveAtomically(staging.filePath(lastPathPart(file.name)),
                                                QByteArray::fromStdString(file.content));
        }
    }
    if (error.isEmpty() && !QDir().rename(staging.path(), target)) {
        error = tr("Could not create %1.").arg(shown);
    }
    m_outcome->say(error.isEmpty() ? Banner::Tone::Good : Banner::Tone::Bad,
                   error.isEmpty() ? tr("Saved in %1.").arg(shown) : error);
}

} // namespace rddlab::app
