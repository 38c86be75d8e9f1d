#include "app/MainWindow.h"

#include "app/Language.h"
#include "app/TopBar.h"
#include "app/dialogs/ExportDialog.h"
#include "app/dialogs/KeysDialog.h"
#include "app/dialogs/Prompts.h"
#include "app/dialogs/VerifyDialog.h"
#include "app/gallery/GalleryDialog.h"
#include "app/lessons/LessonsPage.h"
#include "app/look/Look.h"
#include "app/pages/ComparePage.h"
#include "app/pages/PlaygroundPage.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Workbench.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace rddlab::app {

constexpr auto languageKey = "window/language";
constexpr auto inLessonsKey = "window/inLessons";
constexpr auto darkKey = "window/dark";
constexpr auto geometryKey = "window/geometry";

QList<MainWindow::PageKind> MainWindow::pageKinds() {
    return {{"lessons", tr("Lessons"), []() -> Page* { return new LessonsPage; }},
            {"playground", tr("Playground"), []() -> Page* { return new PlaygroundPage; }},
            {"compare", tr("Compare"), []() -> Page* { return new ComparePage; }}};
}

MainWindow::MainWindow() {
    const QSettings settings;
    installLanguage(settings.value(languageKey, systemLanguage()).toString());
    setTheme({.dark = settings.value(darkKey).toBool()});
    setWindowIcon(icon("rddlab"));
    setAcceptDrops(true);
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
    }
    build(settings.value(inLessonsKey).toBool() ? "lessons" : "playground");
}

void MainWindow::build(const QString& pageName) {
    auto* content = new QWidget;
    setCentralWidget(content);
    m_topBar = new TopBar;
    m_pages = new QStackedWidget;
    QVBoxLayout* column = makeColumn(content, 0);
    column->addWidget(m_topBar);
    column->addWidget(m_pages, 1);
    for (const PageKind& kind : pageKinds()) {
        m_topBar->addPage(kind.name, kind.title);
    }
    fillMenu(m_topBar->menu());
    content->addActions(m_topBar->menu()->actions());

    connect(m_topBar, &TopBar::pageChosen, this, &MainWindow::showPage);
    connect(m_topBar, &TopBar::galleryRequested, this, &MainWindow::showGallery);
    connect(m_topBar, &TopBar::exportRequested, this, &MainWindow::showExport);
    connect(m_topBar, &TopBar::otherLanguageRequested, this, &MainWindow::askToSwitchLanguage, Qt::QueuedConnection);
    connect(m_topBar, &TopBar::verifyRequested, this,
            [this] { (new VerifyDialog(frontSession()->request(), this))->open(); });
    connect(m_topBar, &TopBar::coresChosen, this, [this](int cores) {
        for (Session* session : currentPage()->sessions()) {
            session->setCores(cores);
        }
        refresh();
    });
    showPage(pageName);
    content->show();
}

void MainWindow::fillMenu(QMenu* menu) {
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys, const auto& action) {
        QAction* added = menu->addAction(text, keys, this, action);
        added->setObjectName(name);
        return added;
    };
    add("new", tr("New script"), QKeySequence::New, [this] { playground()->startOver({}); });
    add("open", tr("Open a script or a trace…"), QKeySequence::Open, [this] { playground()->askToOpen(); });
    add("save", tr("Save"), QKeySequence::Save, [this] { playground()->save(); });
    add("saveAs", tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { playground()->saveAs(); });
    add("examples", tr("Examples…"), Qt::CTRL | Qt::Key_E, [this] { showGallery(); });
    add("exportRun", tr("Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { showExport(); });
    menu->addSeparator();
    add("sidebar", tr("Hide or show the script"), Qt::CTRL | Qt::Key_B, [this] {
        if (Workbench* workbench = visibleWorkbench()) {
            workbench->toggleSidebar();
        }
    });
    QAction* dark = add("dark", tr("Dark theme"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [](bool isDark) {
        setTheme({isDark, theme().scale});
        QSettings().setValue(darkKey, isDark);
    });
    QAction* presenter = add("presenter", tr("Presenter mode"), Qt::Key_F5, [this](bool isOn) { setPresenting(isOn); });
    dark->setCheckable(true);
    presenter->setCheckable(true);
    followTheme(menu, [dark, presenter] {
        dark->setChecked(theme().dark);
        presenter->setChecked(isPresenting());
    });
    menu->addSeparator();
    add("keys", tr("Keys"), Qt::CTRL | Qt::Key_K, [this] { (new KeysDialog(this))->open(); });
    add("quit", tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

Page* MainWindow::page(const QString& name) {
    if (auto* existing = m_pages->findChild<Page*>(name, Qt::FindDirectChildrenOnly)) {
        return existing;
    }
    const QList<PageKind> kinds = pageKinds();
    Page* made = std::ranges::find(kinds, name, &PageKind::name)->make();
    made->setObjectName(name);
    m_pages->addWidget(made);
    made->restore(m_pageStates.take(name));
    connect(made, &Page::changed, this, &MainWindow::refresh);
    connect(made, &Page::openRequested, this, &MainWindow::open);
    return made;
}

Page* MainWindow::currentPage() const {
    return static_cast<Page*>(m_pages->currentWidget());
}

void MainWindow::showPage(const QString& name) {
    for (Session* session : currentPage() ? currentPage()->sessions() : QList<Session*>()) {
        session->playback().pause();
    }
    m_pages->setCurrentWidget(page(name));
    QSettings().setValue(inLessonsKey, name == "lessons");
    currentPage()->setFocus();
    refresh();
}

PlaygroundPage* MainWindow::playground() {
    if (currentPage()->objectName() != "playground") {
        showPage("playground");
    }
    return static_cast<PlaygroundPage*>(currentPage());
}

Workbench* MainWindow::visibleWorkbench() const {
    auto* workbench = currentPage()->findChild<Workbench*>();
    return workbench && workbench->isVisible() ? workbench : nullptr;
}

Session* MainWindow::frontSession() const {
    return currentPage()->sessions().value(0);
}

bool MainWindow::open(const QString& pathOrLesson) {
    // The playground is asked first, as it is made already.
    QStringList names{"playground"};
    std::ranges::transform(pageKinds(), std::back_inserter(names), &PageKind::name);
    const auto taker = std::ranges::find_if(names, [&](const QString& name) { return page(name)->open(pathOrLesson); });
    if (taker != names.end()) {
        showPage(*taker);
    }
    return taker != names.end();
}

void MainWindow::refresh() {
    Session* session = frontSession();
    if (session) {
        connect(session, &Session::stateChanged, this, &MainWindow::refresh, Qt::UniqueConnection);
    }
    const trace::ReplayPtr replay = session ? session->playback().replay() : nullptr;
    // A script's own setMaster wins, and the button shows what the run really had.
    const int cores = replay && session->state() == Session::State::Current && !session->isOld() ? replay->trace().cores
                      : session ? session->request().settings.cores
                                : 0;
    m_topBar->showPage(currentPage()->objectName(), currentPage()->title());
    m_topBar->showScript(session, replay != nullptr, cores);
    findChild<QAction*>("exportRun")->setEnabled(replay != nullptr);
    for (const char* name : {"save", "saveAs"}) {
        m_topBar->menu()->findChild<QAction*>(name)->setEnabled(currentPage()->objectName() == "playground");
    }
    setWindowTitle(tr("%1 – RDD Lab").arg(currentPage()->title()).replace("[*]", "[*][*]"));
}

void MainWindow::showGallery() {
    auto* gallery = new GalleryDialog(this);
    connect(gallery, &GalleryDialog::chosen, this, [this](const QString& script) { playground()->startOver(script); });
    gallery->open();
}

void MainWindow::showExport() {
    if (const Session* session = frontSession(); session && session->playback().replay()) {
        (new ExportDialog(session->playback(), currentPage()->viewName(), this))->open();
    }
}

/// The pages are made anew, and find their unsaved work in drafts.
void MainWindow::askToSwitchLanguage() {
    if (flushPages()) {
        switchLanguage();
    } else {
        askToChoose(this, tr("Switch language, and lose the unsaved changes?"),
                    tr("They could not be kept as a draft."),
                    {{"switch", tr("Switch anyway"), [this] { switchLanguage(); }}});
    }
}

void MainWindow::switchLanguage() {
    const QString pageName = currentPage()->objectName();
    for (const Page* made : m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly)) {
        m_pageStates[made->objectName()] = made->state();
        disconnect(made, nullptr, this, nullptr);
    }
    delete takeCentralWidget();
    installLanguage(currentLanguage() == "en" ? "zh_CN" : "en");
    QSettings().setValue(languageKey, currentLanguage());
    build(pageName);
}

void MainWindow::setPresenting(bool isPresenting) {
    // On a small projector the full magnification would leave no room for the picture.
    const qreal large = std::clamp(screen()->size().height() / 620.0, 1.2, visual::Theme::presenterScale);
    setTheme({theme().dark, isPresenting ? large : 1});
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    currentPage()->setFocus();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isPresenting()) {
        setPresenting(false);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

bool MainWindow::flushPages() const {
    const QList<Page*> pages = m_pages->findChildren<Page*>(Qt::FindDirectChildrenOnly);
    return std::ranges::count_if(pages, &Page::flush) == pages.size();
}

/// Closing asks nothing while drafts keep the unsaved work.
void MainWindow::closeEvent(QCloseEvent* event) {
    if (!flushPages() && !m_isLossAccepted) {
        event->ignore();
        const auto closeAnyway = [this] {
            m_isLossAccepted = true;
            close();
        };
        askToChoose(this, tr("Close, and lose the unsaved changes?"), tr("They could not be kept as a draft."),
                    {{"close", tr("Close anyway"), closeAnyway}});
    } else if (!isPresenting()) {
        QSettings().setValue(geometryKey, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    const bool isData =
        QFileInfo(path).isFile() && !path.endsWith(".scala") && !path.endsWith(".sc") && !isTraceFile(path);
    if (isData || !open(path)) {
        (visibleWorkbench() ? visibleWorkbench() : playground()->findChild<Workbench*>())->useDataFile(path);
    }
}

} // namespace rddlab::app
