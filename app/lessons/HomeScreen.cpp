#include "app/lessons/HomeScreen.h"

#include "app/Language.h"
#include "app/lessons/MarkdownLabel.h"
#include "app/widgets/Controls.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QScrollArea>

namespace rddlab::app {
namespace {

constexpr int homeColumns = 3;
/// The room that a card takes beyond its lessons, counted in lessons.
constexpr int cardOverhead = 2;

QFrame* makeHomeCard() {
    auto* card = new QFrame;
    setRole(card, "card");
    makeColumn(card, 2)->setContentsMargins(14, 12, 14, 12);
    return card;
}

/// In every language, so that a learner finds a lesson by a term from either.
bool mentionsAll(const Shelf::Entry& entry, const QStringList& words) {
    QString all = entry.chapter + ' ' + entry.lesson.id;
    for (const lesson::LessonText& text : entry.lesson.texts) {
        all += ' ' + text.title + ' ' + text.summary;
        for (const lesson::StepText& step : text.steps) {
            all += ' ' + step.title + ' ' + step.body + ' ' + step.reveal;
        }
    }
    return std::ranges::all_of(words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

QString titleOfEntry(const Shelf::Entry& entry) {
    return markdownAsPlainText(entry.lesson.textIn(currentLanguage()).title);
}

} // namespace

HomeScreen::HomeScreen(const Shelf& shelf)
    : m_shelf(shelf), m_search(makeField("searchLessons", tr("Search the lessons"))), m_scroll(new QScrollArea) {
    const auto action = [this](const QString& name, const QString& text, void (HomeScreen::*signal)()) {
        QPushButton* button = makeButton(name, text, "quiet");
        connect(button, &QPushButton::clicked, this, signal);
        return button;
    };
    m_closeFolder = action("closeFolder", tr("Close the folder"), &HomeScreen::folderClosed);
    m_search->setFixedWidth(300);
    m_search->setClearButtonEnabled(true);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    setRole(m_scroll, "clear");
    QVBoxLayout* column = makeColumn(this, 10);
    column->setContentsMargins(24, 12, 24, 8);
    column->addLayout(
        makeRow({m_search, nullptr, action("openFolder", tr("Open a folder of lessons…"), &HomeScreen::folderRequested),
                 m_closeFolder, action("exportProgress", tr("Export progress…"), &HomeScreen::exportRequested),
                 action("importProgress", tr("Import progress…"), &HomeScreen::importRequested)}));
    column->addWidget(m_scroll, 1);
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &HomeScreen::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QList<Chapter> found = matchingChapters(); !found.isEmpty() && !m_search->text().isEmpty()) {
            Q_EMIT lessonChosen(found.first().first()->key);
        }
    });
}

QList<HomeScreen::Chapter> HomeScreen::matchingChapters() const {
    const QStringList words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    QList<Chapter> chapters;
    for (const Shelf::Entry& entry : m_shelf.entries()) {
        if (words.isEmpty() || mentionsAll(entry, words)) {
            if (chapters.isEmpty() || chapters.last().first()->chapter != entry.chapter) {
                chapters.emplaceBack();
            }
            chapters.last().append(&entry);
        }
    }
    return chapters;
}

void HomeScreen::refresh() {
    const bool isSearching = !m_search->text().trimmed().isEmpty();
    const QList<Chapter> chapters = matchingChapters();
    auto* content = new QWidget;
    setRole(content, "clear");
    QVBoxLayout* page = makeColumn(content, 10);
    if (!isSearching) {
        page->addWidget(makeWelcome());
    } else if (chapters.isEmpty()) {
        page->addWidget(makeParagraph(tr("No lesson mentions “%1”.").arg(m_search->text()), "muted"));
    }
    QHBoxLayout* row = makeRow({}, 10);
    page->addLayout(row, 1);
    QList<QVBoxLayout*> columns;
    for (int i = 0; i < homeColumns; ++i) {
        columns.append(makeColumn(nullptr, 10));
        row->addLayout(columns.last(), 1);
    }

    // Chapters keep their order, down one column and on to the next.
    qsizetype total = isSearching ? 0 : 3 + cardOverhead;
    for (const Chapter& chapter : chapters) {
        total += chapter.size() + cardOverhead;
    }
    qsizetype filled = 0;
    for (const Chapter& chapter : chapters) {
        const qsizetype height = chapter.size() + cardOverhead;
        columns[filled == 0 ? 0 : (filled + height / 2) * homeColumns / total]->addWidget(makeChapter(chapter));
        filled += height;
    }
    if (!isSearching) {
        columns.last()->addWidget(makePractice());
    }
    for (QVBoxLayout* column : columns) {
        column->addStretch();
    }
    // A button of the old content may be the one whose click led here.
    if (QWidget* old = m_scroll->takeWidget()) {
        old->setParent(this);
        old->hide();
        old->deleteLater();
    }
    m_scroll->setWidget(content);
    content->setAutoFillBackground(false);
    m_closeFolder->setVisible(!m_shelf.folder().isEmpty());
}

QWidget* HomeScreen::makeWelcome() {
    const Shelf::Entry* resumed = m_shelf.toResume();
    const QList<Shelf::Entry>& entries = m_shelf.entries();
    const auto open =
        std::ranges::find_if(entries, [this](const Shelf::Entry& each) { return !m_shelf.isFinished(each); });
    const Shelf::Entry& entry = resumed ? *resumed : open != entries.end() ? *open : entries.first();
    const bool isNew = !resumed && &entry == &entries.first() && m_shelf.folder().isEmpty();

    QVBoxLayout* texts = makeColumn(nullptr, 3);
    texts->addWidget(makeParagraph(isNew ? tr("Learn Spark by watching your own records move")
                                         : entry.chapter + "  ›  " + titleOfEntry(entry),
                                   "title"));
    texts->addWidget(makeParagraph(
        isNew
            ? tr("In each lesson you watch a small script run, predict what happens next, and then write code yourself.")
            : markdownAsPlainText(entry.lesson.textIn(currentLanguage()).summary),
        "muted"));
    QPushButton* button = makeButton("resume",
                                     isNew     ? tr("Watch a shuffle")
                                     : resumed ? tr("Continue")
                                               : tr("Start"),
                                     "primary");
    connect(button, &QPushButton::clicked, this, [this, key = entry.key] { Q_EMIT lessonChosen(key); });
    auto* card = new QFrame;
    setRole(card, "note");
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(18, 12, 18, 12);
    row->addLayout(texts, 1);
    row->addWidget(button);
    return card;
}

QWidget* HomeScreen::makeChapter(const Chapter& chapter) {
    const int finished =
        int(std::ranges::count_if(chapter, [this](const Shelf::Entry* each) { return m_shelf.isFinished(*each); }));
    auto* bar = new QProgressBar;
    bar->setRange(0, int(chapter.size()));
    bar->setValue(finished);
    bar->setTextVisible(false);
    bar->setFixedWidth(80);
    QFrame* card = makeHomeCard();
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    QHBoxLayout* header = makeRow({makeParagraph(chapter.first()->chapter, "title"), bar,
                                   makeLabel(QString("%1/%2").arg(finished).arg(chapter.size()), "small")});
    header->setStretch(0, 1);
    column->addLayout(header);
    column->addSpacing(4);
    for (const Shelf::Entry* entry : chapter) {
        column->addWidget(makeLessonRow(*entry));
    }
    return card;
}

QWidget* HomeScreen::makeLessonRow(const Shelf::Entry& entry) {
    const int done = m_shelf.stepsDone(entry);
    const QString state = !entry.lesson.problems.isEmpty() ? tr("has a fault")
                          : m_shelf.isFinished(entry)      ? tr("✓ done")
                          : done > 0 ? tr("%1 of %2 steps").arg(done).arg(entry.lesson.steps.size())
                                     : QString();
    auto* title = new ShortLabel("");
    title->setText(titleOfEntry(entry));
    title->setAttribute(Qt::WA_TransparentForMouseEvents);
    QPushButton* button = makeButton("lesson:" + entry.key, {}, "row");
    button->setLayout(makeRow({title, makeLabel(state, m_shelf.isFinished(entry) ? "done" : "small")}));
    button->layout()->setContentsMargins(6, 0, 6, 0);
    button->setAccessibleName(title->text());
    button->setAccessibleDescription(state);
    button->setToolTip(plainToolTip(markdownAsPlainText(entry.lesson.textIn(currentLanguage()).summary)));
    connect(button, &QPushButton::clicked, this, [this, key = entry.key] { Q_EMIT lessonChosen(key); });
    return button;
}

QWidget* HomeScreen::makePractice() {
    using lesson::PracticeTopic;
    QFrame* card = makeHomeCard();
    card->layout()->addWidget(makeLabel(tr("Practice"), "title"));
    card->layout()->addWidget(makeParagraph(tr("Fresh questions on random data, as many as you like."), "small"));
    for (const auto& [topic, title] : {std::pair{PracticeTopic::Keys, tr("Where does the key go?")},
                                       std::pair{PracticeTopic::Joins, tr("What does this join return?")},
                                       std::pair{PracticeTopic::Stages, tr("How many stages?")}}) {
        QPushButton* button = makeButton(QString("practice:%1").arg(int(topic)), title, "row");
        connect(button, &QPushButton::clicked, this, [this, chosen = topic] { Q_EMIT practiceChosen(chosen); });
        card->layout()->addWidget(button);
    }
    return card;
}

} // namespace rddlab::app
