#include "app/lessons/LessonsPage.h"

#include "app/Language.h"
#include "app/dialogs/Prompts.h"
#include "app/lessons/BuiltInCourse.h"
#include "app/lessons/HomeScreen.h"
#include "app/lessons/LessonPlayer.h"
#include "app/lessons/MarkdownLabel.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Workbench.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QSettings>
#include <QStackedWidget>

namespace rddlab::app {

constexpr auto lessonFolderKey = "lessons/folder";
constexpr int maxFaultsShown = 3;

LessonsPage::LessonsPage()
    : m_notice(new Banner("lessonNotice")), m_faults(new Banner("lessonFaults")), m_stack(new QStackedWidget),
      m_home(new HomeScreen(m_shelf)) {
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(m_notice);
    column->addWidget(m_faults);
    column->addWidget(m_stack, 1);
    m_stack->addWidget(m_home);
    connectHome();
    connect(&m_shelf, &Shelf::reloaded, this, &LessonsPage::reload);
}

void LessonsPage::connectHome() {
    connect(m_home, &HomeScreen::lessonChosen, this, [this](const QString& key) { showLesson(key); });
    connect(m_home, &HomeScreen::practiceChosen, this, [this](lesson::PracticeTopic topic) {
        showPractice({topic, QRandomGenerator::global()->generate()});
    });
    connect(m_home, &HomeScreen::folderClosed, this, [this] { openFolder({}); });
    connect(m_home, &HomeScreen::folderRequested, this, [this] {
        askForFolder(this, tr("Open a folder of lessons"), [this](const QString& folder) { openFolder(folder); });
    });
    connect(m_home, &HomeScreen::exportRequested, this, [this] {
        askToSave(this, tr("Export progress"), "rddlab-progress.json", [this](const QString& path) {
            saveProgress();
            report(m_shelf.store().exportTo(path), tr("Your progress has been written to %1.").arg(path));
        });
    });
    connect(m_home, &HomeScreen::importRequested, this, [this] {
        askToOpen(this, tr("Import progress"), tr("Progress (*.json);;All files (*)"), [this](const QString& path) {
            report(m_shelf.store().importFrom(path), tr("The progress in %1 has been added to yours.").arg(path));
            showHome();
        });
    });
}

LessonPlayer& LessonsPage::player() {
    if (!m_player) {
        m_player = new LessonPlayer;
        m_stack->addWidget(m_player);
        connect(m_player, &LessonPlayer::homeRequested, this, &LessonsPage::showHome);
        connect(m_player, &LessonPlayer::finished, this, &LessonsPage::goOn);
        connect(m_player, &LessonPlayer::stepCompleted, this, &LessonsPage::record);
        connect(m_player, &LessonPlayer::stepOpened, this, [this](const QString& step) {
            if (!m_practice) {
                m_shelf.store().visit(m_key, step, QDateTime::currentMSecsSinceEpoch());
                saveProgress();
            }
        });
    }
    return *m_player;
}

bool LessonsPage::isPlaying() const {
    return m_stack->currentWidget() != m_home;
}

QString LessonsPage::title() const {
    if (!isPlaying()) {
        return tr("Lessons");
    }
    const Shelf::Entry* entry = m_shelf.find(m_key);
    return (entry ? entry->chapter : tr("Practice")) + "  ›  " +
           markdownAsPlainText(m_player->lesson().textIn(currentLanguage()).title);
}

QList<Session*> LessonsPage::sessions() {
    return isPlaying() ? QList{&m_player->workbench().session()} : QList<Session*>();
}

QString LessonsPage::viewName() const {
    return isPlaying() ? m_player->workbench().viewName() : Page::viewName();
}

bool LessonsPage::open(const QString& idOrFolder) {
    if (m_shelf.find(idOrFolder)) {
        showLesson(idOrFolder);
    } else if (QFileInfo(idOrFolder).isDir()) {
        openFolder(idOrFolder);
    } else {
        return false;
    }
    return true;
}

bool LessonsPage::flush() {
    saveProgress();
    return !m_player || m_player->flush();
}

QVariantMap LessonsPage::state() const {
    if (m_practice) {
        return {{"topic", int(m_practice->topic)},
                {"seed", m_practice->seed},
                {"asked", m_practice->asked},
                {"right", m_practice->right},
                {"isAnswered", m_practice->isAnswered}};
    }
    return {{"lesson", m_key}, {"step", isPlaying() ? m_player->stepId() : QString()}};
}

void LessonsPage::restore(const QVariantMap& state) {
    saveProgress();
    const QString folder = QSettings().value(lessonFolderKey).toString();
    m_shelf.openFolder(QFileInfo(folder).isDir() ? folder : QString());
    if (state.contains("topic")) {
        showPractice({lesson::PracticeTopic(state["topic"].toInt()), state["seed"].toUInt(), state["asked"].toInt(),
                      state["right"].toInt(), state["isAnswered"].toBool()});
    } else if (m_shelf.find(state["lesson"].toString())) {
        showLesson(state["lesson"].toString(), state["step"].toString());
    }
}

void LessonsPage::showPanel(QWidget* panel) {
    m_stack->setCurrentWidget(panel);
    setFocusProxy(panel);
    panel->setFocus();
}

void LessonsPage::showHome() {
    if (m_player) {
        m_player->rest();
    }
    m_key.clear();
    m_practice.reset();
    saveProgress();
    m_home->refresh();
    showPanel(m_home);
    showFaults();
    Q_EMIT changed();
}

void LessonsPage::showLesson(QString key, const QString& step) {
    const Shelf::Entry* entry = m_shelf.find(key);
    if (!entry->lesson.problems.isEmpty()) {
        showHome();
        return;
    }
    m_key = std::move(key);
    m_practice.reset();
    const lesson::LessonProgress progress = m_shelf.progressOf(m_key);
    const QString resumed = m_shelf.isFinished(*entry) ? QString() : progress.lastStep;
    showPanel(&player());
    m_player->setCaption({});
    m_player->open(entry->lesson, progress.done, step.isEmpty() ? resumed : step,
                   m_shelf.after(m_key) ? tr("Next lesson") : tr("Finish"));
    showFaults();
    Q_EMIT changed();
}

void LessonsPage::showPractice(const Practice& practice) {
    m_key.clear();
    m_practice = practice;
    lesson::Lesson question = lesson::practiceQuestion(practice.topic, practice.seed);
    question.folder = builtInCourse;
    showPanel(&player());
    m_player->setCaption(
        practice.asked == 0
            ? tr("Practice").toUpper()
            : tr("Practice · %1 of %2 right unaided").arg(practice.right).arg(practice.asked).toUpper());
    m_player->open(question, practice.isAnswered ? QSet{question.steps.front().id} : QSet<QString>(), {},
                   tr("Another"));
    showFaults();
    Q_EMIT changed();
}

void LessonsPage::goOn() {
    if (m_practice) {
        showPractice({m_practice->topic, QRandomGenerator::global()->generate(), m_practice->asked, m_practice->right});
    } else if (const Shelf::Entry* next = m_shelf.after(m_key)) {
        showLesson(next->key);
    } else {
        showHome();
    }
}

void LessonsPage::record(const QString& step, bool isUnaided) {
    if (m_practice) {
        ++m_practice->asked;
        m_practice->right += isUnaided ? 1 : 0;
        m_practice->isAnswered = true;
    } else {
        m_shelf.store().complete(m_key, step);
        saveProgress();
    }
}

void LessonsPage::openFolder(const QString& folder) {
    showHome();
    m_shelf.openFolder(folder);
    QSettings().setValue(lessonFolderKey, m_shelf.folder());
    if (!folder.isEmpty() && m_shelf.entries().first().lesson.folder == m_shelf.folder()) {
        showLesson(m_shelf.entries().first().key);
    }
}

/// While a lesson is broken or gone, its last good version stays on show.
void LessonsPage::reload() {
    const Shelf::Entry* entry = m_shelf.find(m_key);
    if (!isPlaying()) {
        showHome();
    } else if (entry && entry->lesson.problems.isEmpty() && !entry->lesson.folder.startsWith(builtInCourse)) {
        showLesson(m_key, m_player->stepId());
    } else {
        showFaults();
    }
}

void LessonsPage::showFaults() {
    QStringList lines;
    for (const lesson::Problem& problem : m_shelf.problems().mid(0, maxFaultsShown)) {
        lines.append(problem.text());
    }
    if (lines.isEmpty() || (isPlaying() && m_player->lesson().folder.startsWith(builtInCourse))) {
        m_faults->hide();
    } else {
        m_faults->say(Banner::Tone::Bad, tr("The folder of lessons has a fault. It is read again when you save."),
                      lines.join('\n'));
    }
}

void LessonsPage::saveProgress() {
    const QString error = m_shelf.store().sync();
    if (error != std::exchange(m_lastSaveError, error) && !error.isEmpty()) {
        report(error);
    }
}

void LessonsPage::report(const QString& error, const QString& success) {
    m_notice->say(error.isEmpty() ? Banner::Tone::Good : Banner::Tone::Bad, error.isEmpty() ? success : error);
    m_notice->offerToDismiss();
}

} // namespace rddlab::app
