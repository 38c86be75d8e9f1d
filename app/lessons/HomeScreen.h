#pragma once

#include "app/lessons/Shelf.h"
#include "core/lesson/Practice.h"

#include <QWidget>

class QLineEdit;
class QScrollArea;

namespace rddlab::app {

/// The chapters with their progress, a search over all their text, practice, and the way back in.
class HomeScreen : public QWidget {
    Q_OBJECT

public:
    explicit HomeScreen(const Shelf& shelf);

    /// Shows the shelf as it is now.
    void refresh();

Q_SIGNALS:
    void lessonChosen(const QString& key);
    void practiceChosen(rddlab::lesson::PracticeTopic topic);
    void folderRequested();
    void folderClosed();
    void exportRequested();
    void importRequested();

private:
    using Chapter = QList<const Shelf::Entry*>;

    QList<Chapter> matchingChapters() const;
    QWidget* makeWelcome();
    QWidget* makeChapter(const Chapter& chapter);
    QWidget* makeLessonRow(const Shelf::Entry& entry);
    QWidget* makePractice();

    const Shelf& m_shelf;
    QLineEdit* m_search;
    QWidget* m_closeFolder;
    QScrollArea* m_scroll;
};

} // namespace rddlab::app
