#include "app/gallery/GalleryDialog.h"

#include "app/editor/CodeEditor.h"
#include "app/look/Look.h"
#include "app/run/WorkerCall.h"
#include "app/widgets/Controls.h"
#include "app/workbench/PictureView.h"

#include <QLineEdit>
#include <QListWidget>

namespace rddlab::app {

GalleryDialog::GalleryDialog(QWidget* parent)
    : QDialog(parent), m_list(new QListWidget), m_name(new ShortLabel("title")), m_help(new ShortLabel("muted")),
      m_code(new CodeEditor) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Examples"));
    resize(QSize(1120, 720).boundedTo(parent->window()->size() - QSize(40, 60)));
    QLineEdit* search = makeField("search", tr("Search the operators"));
    m_list->setAccessibleName(tr("Examples"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_help->setObjectName("help");
    m_code->setReadOnly(true);
    QPushButton* open = makeButton("open", tr("Open in the playground"), "primary");
    QPushButton* close = makeButton("close", tr("Close"));
    open->setDefault(true);

    auto* index = new QWidget;
    index->setFixedWidth(260);
    QVBoxLayout* left = makeColumn(index);
    left->addWidget(search);
    left->addWidget(m_list);
    QVBoxLayout* right = makeColumn(nullptr);
    right->addWidget(m_name);
    right->addWidget(m_help);
    m_code->setFixedHeight(11 * m_code->fontMetrics().lineSpacing());
    right->addWidget(m_code);
    right->addWidget(new PictureView(m_session, "flow"), 1);
    right->addLayout(makeRow({nullptr, close, open}));
    QHBoxLayout* row = makeRow({index}, 16);
    row->setContentsMargins(14, 14, 16, 14);
    row->addLayout(right, 1);
    setLayout(row);

    connect(search, &QLineEdit::textChanged, this, &GalleryDialog::listMatches);
    connect(m_list, &QListWidget::currentRowChanged, this, &GalleryDialog::preview);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &GalleryDialog::choose);
    connect(open, &QPushButton::clicked, this, &GalleryDialog::choose);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    listMatches({});
    search->setFocus();
}

/// The picture refers to the session, so it goes first.
GalleryDialog::~GalleryDialog() {
    m_list->disconnect(this);
    delete findChild<PictureView*>();
}

void GalleryDialog::listMatches(const QString& search) {
    m_list->clear();
    QString group;
    int best = -1;
    for (const Example& example : m_examples) {
        if (!example.name.contains(search.trimmed(), Qt::CaseInsensitive) &&
            !example.group.contains(search, Qt::CaseInsensitive)) {
            continue;
        }
        if (std::exchange(group, example.group) != example.group) {
            auto* heading = new QListWidgetItem(group.toUpper(), m_list);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(visual::fontOf(visual::Face::Caption));
            heading->setTextAlignment(Qt::AlignBottom);
            heading->setSizeHint({0, 30});
        }
        if (best < 0 || example.name.compare(search.trimmed(), Qt::CaseInsensitive) == 0) {
            best = m_list->count();
        }
        (new QListWidgetItem(example.name, m_list))->setData(Qt::UserRole, int(&example - m_examples.data()));
    }
    m_list->setCurrentRow(best);
    preview();
}

const Example* GalleryDialog::current() const {
    const QListWidgetItem* item = m_list->currentItem();
    return item && item->data(Qt::UserRole).isValid() ? &m_examples[item->data(Qt::UserRole).toInt()] : nullptr;
}

void GalleryDialog::preview() {
    const Example* example = current();
    findChild<QPushButton*>("open")->setEnabled(example);
    m_name->setText(example ? example->name : tr("No operator has such a name."));
    if (example && example->script != m_code->script()) {
        m_code->setScript(example->script);
        m_session.start(example->script);
        m_session.playback().aimAtEnd();
        askForHelp(*example);
    }
}

void GalleryDialog::askForHelp(const Example& example) {
    m_help->clear();
    delete m_helpCall;
    QTextCursor name(m_code->document());
    name.setPosition(
        int(example.script.lastIndexOf(QRegularExpression("\\." + example.name.section(' ', 0, 0) + "\\b"))) + 1);
    m_helpCall =
        askForNames({.kind = Request::Kind::Hover, .source = example.script, .position = m_code->positionOf(name)},
                    this, [this](const std::vector<scala::NameInfo>& names) {
                        m_help->setText(names.empty() ? "" : names.front().help.c_str());
                    });
}

void GalleryDialog::choose() {
    if (const Example* example = current()) {
        accept();
        Q_EMIT chosen(example->script);
    }
}

/// The arrows move in the list while the search field keeps the focus.
void GalleryDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int direction = event->key() == Qt::Key_Up ? -1 : 1;
    int row = m_list->currentRow() + direction;
    row += m_list->item(row) && !m_list->item(row)->flags() ? direction : 0;
    if (m_list->item(row)) {
        m_list->setCurrentRow(row);
    }
}

} // namespace rddlab::app
