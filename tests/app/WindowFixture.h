#pragma once

#include "app/MainWindow.h"
#include "app/workbench/Workbench.h"

#include <QDir>
#include <QTest>

namespace rddlab::app {

/// The real window at 1366 × 768, with real workers, worked by key and mouse events. A test class derives from it.
class WindowFixture : public QObject {
public:
    /// Forgets drafts and settings, and opens the window.
    void openFreshWindow();
    /// As closing the program and starting it again would.
    void reopenWindow();
    void closeWindow() { m_window.reset(); }

    MainWindow& window() const { return *m_window; }
    /// These are of the page on show.
    Workbench& workbench() const { return *find<Workbench>(); }
    Session& session() const;
    Playback& playback() const { return session().playback(); }
    const trace::Trace& run() const;

    /// The visible widget of that type and name, looking in the topmost dialog if there is one; else null.
    template <typename Widget = QWidget>
    Widget* find(const QString& name = {}) const {
        const QList<Widget*> found = topmost()->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(found, &QWidget::isVisible);
        return visible == found.end() ? nullptr : *visible;
    }
    /// Of a label, button, banner or text box; empty if none is visible.
    QString textOf(const QString& name) const;

    void click(const QString& name) const;
    /// Opens a button's menu, and clicks an item.
    void choose(const QString& buttonName, const QString& item) const;
    /// These go to the widget with the focus.
    void press(QKeyCombination keys) const;
    void type(const QString& text) const;
    /// Replaces the script through the clipboard, and waits for its run.
    void paste(const QString& script) const;
    void waitForRun() const;
    /// The middle of the first `text` in a text box, in its viewport.
    QPoint placeOf(const QString& boxName, const QString& text) const;
    void clickText(const QString& boxName, const QString& text) const;
    /// The first item of the picture that matches, in its viewport; null if none does.
    QRect placeInPicture(const std::function<bool(const visual::Item&)>& matches) const;
    void clickInPicture(const std::function<bool(const visual::Item&)>& matches) const;
    void answerFileDialog(const QString& path) const;
    void drop(const QString& path) const;

    /// An empty folder for each fresh window.
    static QString scratch(const QString& name);
    static QString write(const QString& name, const QByteArray& bytes);
    static QByteArray read(const QString& path);

private:
    QWidget* topmost() const;

    std::unique_ptr<MainWindow> m_window;
};

/// Runs a test class with drafts and settings in a temporary folder. The window starts its own program as a worker, so
/// this is one too; started as `verify`, it stands in for Spark and repeats its call and its input.
int runWindowTest(int argc, char** argv, QObject* (*makeTest)());

} // namespace rddlab::app

#define RDDLAB_WINDOW_TEST_MAIN(Test)                                                                                  \
    int main(int argc, char** argv) {                                                                                  \
        return rddlab::app::runWindowTest(argc, argv, []() -> QObject* { return new Test; });                          \
    }
