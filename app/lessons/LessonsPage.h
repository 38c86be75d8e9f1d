#pragma once

#include "app/lessons/Shelf.h"
#include "app/pages/Page.h"
#include "core/lesson/Practice.h"

class QStackedWidget;

namespace rddlab::app {

class Banner;
class HomeScreen;
class LessonPlayer;

/// Shows the home screen, a lesson or practice, and saves progress as it is made.
class LessonsPage : public Page {
    Q_OBJECT

public:
    LessonsPage();

    QString title() const override;
    QList<Session*> sessions() override;
    QString viewName() const override;
    /// A built-in lesson's id, or a teacher's folder.
    bool open(const QString& idOrFolder) override;
    bool flush() override;
    QVariantMap state() const override;
    void restore(const QVariantMap& state) override;

private:
    struct Practice {
        lesson::PracticeTopic topic{};
        quint32 seed = 0;
        int asked = 0;
        int right = 0;
        bool isAnswered = false;
    };

    void connectHome();
    LessonPlayer& player();
    bool isPlaying() const;
    void showPanel(QWidget* panel);
    void showHome();
    /// Without a step it resumes.
    void showLesson(QString key, const QString& step = {});
    void showPractice(const Practice& practice);
    void goOn();
    void record(const QString& step, bool isUnaided);
    void openFolder(const QString& folder);
    void reload();
    void showFaults();
    void saveProgress();
    void report(const QString& error, const QString& success = {});

    Shelf m_shelf;
    Banner* m_notice;
    Banner* m_faults;
    QStackedWidget* m_stack;
    HomeScreen* m_home;
    LessonPlayer* m_player = nullptr;
    /// What the player shows; neither on the home screen.
    QString m_key;
    std::optional<Practice> m_practice;
    QString m_lastSaveError;
};

} // namespace rddlab::app
