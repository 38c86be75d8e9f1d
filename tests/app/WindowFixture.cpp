#include "tests/app/WindowFixture.h"

#include "app/Entry.h"
#include "app/editor/CodeEditor.h"
#include "app/pages/Page.h"
#include "app/widgets/Banner.h"
#include "app/workbench/PictureView.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace rddlab::app {
namespace {

constexpr auto homeVariable = "RDDLAB_TEST_HOME";
/// Generous, for unoptimised builds under sanitizers.
constexpr int patienceMs = 60'000;

/// Ends the test function, from however deep.
void require(bool holds, const QString& what) {
    if (!holds) {
        QTest::qFail(qPrintable(what), __FILE__, __LINE__);
        throw std::runtime_error(what.toStdString());
    }
}

} // namespace

void WindowFixture::openFreshWindow() {
    closeWindow();
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
    QDir(scratch({})).removeRecursively();
    QDir().mkpath(scratch({}));
    reopenWindow();
}

void WindowFixture::reopenWindow() {
    closeWindow();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 768);
    m_window->show();
    require(QTest::qWaitForWindowActive(m_window.get()), "the window is not active");
    waitForRun();
}

Session& WindowFixture::session() const {
    return *m_window->currentPage()->sessions().first();
}

const trace::Trace& WindowFixture::run() const {
    require(playback().replay() != nullptr, "there is no run: " + textOf("problem"));
    return playback().replay()->trace();
}

QWidget* WindowFixture::topmost() const {
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : m_window.get();
}

QString WindowFixture::textOf(const QString& name) const {
    if (const auto* banner = find<Banner>(name)) {
        return banner->text();
    }
    const QWidget* widget = find(name);
    return !widget ? QString() : widget->property(widget->inherits("QPlainTextEdit") ? "plainText" : "text").toString();
}

void WindowFixture::click(const QString& name) const {
    QCoreApplication::processEvents();
    auto* button = find<QAbstractButton>(name);
    require(button && button->isEnabled(), "there is no button to click named " + name);
    QTest::mouseClick(button, Qt::LeftButton);
    QCoreApplication::processEvents();
}

void WindowFixture::choose(const QString& buttonName, const QString& item) const {
    const auto* button = find<QPushButton>(buttonName);
    require(button && button->menu(), "there is no menu named " + buttonName);
    QMenu* menu = button->menu();
    bool isFound = false;
    QTimer::singleShot(0, menu, [&] {
        const QList<QAction*> actions = menu->actions();
        const auto action =
            std::ranges::find_if(actions, [&](const QAction* each) { return each->text().contains(item); });
        isFound = action != actions.end();
        if (isFound) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        }
        menu->close();
    });
    QTest::mousePress(find(buttonName), Qt::LeftButton);
    QCoreApplication::processEvents();
    require(isFound, "the menu has no item " + item);
}

void WindowFixture::press(QKeyCombination keys) const {
    QWidget* target = QApplication::activePopupWidget();
    if (!target) {
        target = topmost();
        if (!target->isActiveWindow()) {
            target->activateWindow();
            require(QTest::qWaitForWindowActive(target), "the window is not active");
        }
        target = target->focusWidget() ? target->focusWidget() : target;
    }
    QTest::keyClick(target, keys.key(), keys.keyboardModifiers());
    QCoreApplication::processEvents();
}

void WindowFixture::type(const QString& text) const {
    for (const QChar letter : text) {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick(popup ? popup : topmost()->focusWidget(), letter == '\n' ? '\r' : letter.toLatin1());
    }
}

void WindowFixture::paste(const QString& script) const {
    QApplication::clipboard()->setText(script);
    press(Qt::Key_F2);
    press(Qt::CTRL | Qt::Key_A);
    press(Qt::CTRL | Qt::Key_V);
    press(Qt::CTRL | Qt::Key_Return);
    press(Qt::Key_Escape);
    waitForRun();
}

void WindowFixture::waitForRun() const {
    const auto isBusy = [](const Session* each) {
        return each->state() == Session::State::Running || each->state() == Session::State::Pending;
    };
    require(
        QTest::qWaitFor([&] { return std::ranges::none_of(m_window->currentPage()->sessions(), isBusy); }, patienceMs),
        "the run does not end");
    QCoreApplication::processEvents();
}

QPoint WindowFixture::placeOf(const QString& boxName, const QString& text) const {
    const auto* box = find<QPlainTextEdit>(boxName);
    QTextCursor cursor = box->document()->find(text, 0, QTextDocument::FindCaseSensitively);
    require(!cursor.isNull(), text + " is not in " + box->toPlainText());
    cursor.setPosition((cursor.anchor() + cursor.position()) / 2);
    return box->cursorRect(cursor).center();
}

void WindowFixture::clickText(const QString& boxName, const QString& text) const {
    QTest::mouseClick(find<QPlainTextEdit>(boxName)->viewport(), Qt::LeftButton, {}, placeOf(boxName, text));
}

QRect WindowFixture::placeInPicture(const std::function<bool(const visual::Item&)>& matches) const {
    const auto* view = find<PictureView>();
    const auto item = std::ranges::find_if(view->picture().items, matches);
    return item == view->picture().items.end() ? QRect() : view->toViewport(item->rect).toRect();
}

void WindowFixture::clickInPicture(const std::function<bool(const visual::Item&)>& matches) const {
    const QRect place = placeInPicture(matches);
    require(!place.isNull(), "the picture has no such item");
    QTest::mouseClick(find<PictureView>()->viewport(), Qt::LeftButton, {}, place.center());
}

void WindowFixture::answerFileDialog(const QString& path) const {
    auto* dialog = qobject_cast<QFileDialog*>(topmost());
    require(dialog, "no file dialog is open");
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void WindowFixture::drop(const QString& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = find("editor")->mapTo(m_window.get(), QPoint(80, 20));
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
}

QString WindowFixture::scratch(const QString& name) {
    return qEnvironmentVariable(homeVariable) + "/my files 文件/" + name;
}

QString WindowFixture::write(const QString& name, const QByteArray& bytes) {
    QFile file(scratch(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), file.errorString());
    return file.fileName();
}

QByteArray WindowFixture::read(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

int runWindowTest(int argc, char** argv, QObject* (*makeTest)()) {
    const std::string_view command = argc > 1 ? argv[1] : "";
    if (command == "worker") {
        return runWorker(argc, argv);
    }
    if (command == "verify") {
        std::cout << "Spark was asked with " << argv[argc - 1] << '\n' << std::cin.rdbuf();
        return 0;
    }
    // A test that starts this program again shares its folder with it.
    std::optional<QTemporaryDir> home;
    if (!qEnvironmentVariableIsSet(homeVariable)) {
        qputenv(homeVariable, home.emplace().path().toUtf8());
    }
    qputenv("XDG_DATA_HOME", qgetenv(homeVariable) + "/data");
    qputenv("XDG_CONFIG_HOME", qgetenv(homeVariable) + "/config");
    qputenv("LANGUAGE", "en");
    // A long walk outlasts QtTest's five minutes; CTest has a limit of its own.
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("rddlab");
    QApplication::setApplicationName("rddlab");
    const std::unique_ptr<QObject> test(makeTest());
    return QTest::qExec(test.get(), argc, argv);
}

} // namespace rddlab::app
