// A seeded random walk through the window. RDDLAB_WALK_STEPS sets its length and RDDLAB_WALK_SEED its seed.

#include "app/gallery/Gallery.h"
#include "app/pages/Page.h"
#include "tests/app/WindowFixture.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenu>
#include <QPixmapCache>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

#include <malloc.h>

namespace rddlab::app {

class WalkTest : public WindowFixture {
    Q_OBJECT

    int below(qsizetype bound) { return m_random.bounded(std::max(1, int(bound))); }
    template <typename Item>
    Item anyOf(const QList<Item>& items) {
        return items.value(below(items.size()));
    }
    template <typename Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = window().findChildren<Widget*>();
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return anyOf(widgets);
    }
    QPoint anyPointIn(const QWidget* widget) { return {below(widget->width()), below(widget->height())}; }

    void clickAButton() {
        auto* button = anyVisible<QAbstractButton>();
        auto* menu = button->findChild<QMenu*>();
        if (menu && !menu->isEmpty()) {
            anyOf(menu->actions())->trigger();
        } else if (!menu && button->objectName() != "menu") {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    }

    void clickOrDragInAView() {
        auto* area = anyVisible<QAbstractScrollArea>();
        const QPointer<QWidget> target = below(5) == 0 || !area ? find("timeline") : area->viewport();
        if (!target) {
            return;
        }
        const QPoint from = anyPointIn(target);
        const QPoint to = below(4) == 0 ? anyPointIn(target) : from;
        QTest::mousePress(target, Qt::LeftButton, {}, from);
        QTest::mouseMove(target, to);
        QTest::mouseRelease(target, Qt::LeftButton, {}, to);
    }

    void pressAKey() {
        press(anyOf<QKeyCombination>({Qt::Key_Space,
                                      Qt::Key_Left,
                                      Qt::Key_Right,
                                      Qt::Key_Up,
                                      Qt::Key_Down,
                                      Qt::Key_Home,
                                      Qt::Key_End,
                                      Qt::Key_PageDown,
                                      Qt::Key_BracketLeft,
                                      Qt::Key_BracketRight,
                                      Qt::Key_T,
                                      Qt::Key_Plus,
                                      Qt::Key_Minus,
                                      Qt::Key_0,
                                      Qt::Key_Escape,
                                      Qt::Key_Period,
                                      Qt::Key_Backspace,
                                      Qt::Key_F1,
                                      Qt::Key_F2,
                                      Qt::Key_F5,
                                      Qt::CTRL | Qt::Key_Z,
                                      Qt::CTRL | Qt::Key_B,
                                      Qt::CTRL | Qt::Key_F,
                                      Qt::CTRL | Qt::Key_L,
                                      Qt::CTRL | Qt::Key_Return,
                                      Qt::CTRL | Qt::Key_Period,
                                      Qt::CTRL | Qt::Key_6,
                                      Qt::ALT | Qt::Key_Right,
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_D}));
    }

    void pasteAnExample() {
        if (QWidget* editor = find("editor")) {
            QApplication::clipboard()->setText(anyOf(m_examples).script);
            QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(editor, Qt::Key_V, Qt::ControlModifier);
            // Half of the time the walk goes on while the script runs.
            if (below(2) == 0) {
                session().run();
                waitForRun();
            }
        }
    }

    void act() {
        const int choice = below(100);
        if (choice < 30) {
            clickAButton();
        } else if (choice < 55) {
            clickOrDragInAView();
        } else if (choice < 90) {
            pressAKey();
        } else if (choice < 98) {
            pasteAnExample();
        } else {
            window().resize(1100 + below(800), 640 + below(440));
        }
        QTest::qWait(1);
        // Dialogs lead to the disk and to Spark; they are opened, and closed again.
        for (QWidget* top = nullptr;
             (top = QApplication::activePopupWidget()) || (top = QApplication::activeModalWidget());) {
            top->close();
        }
    }

    /// Always at one size and with no cached pixmaps, which would otherwise outweigh a leak.
    qint64 heapBytes() {
        window().resize(1366, 768);
        QTest::qWait(50);
        QPixmapCache::clear();
        const auto heap = mallinfo2();
        return qint64(heap.uordblks + heap.hblkhd);
    }

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("RDDLAB_WALK_SEED"))};
    const QList<Example> m_examples = galleryExamples();

private Q_SLOTS:
    void survivesWithLevelMemory() {
        const int steps = std::max(400, qEnvironmentVariableIntValue("RDDLAB_WALK_STEPS"));
        openFreshWindow();
        QList<qint64> heaps;
        for (int step = 0; step < steps; ++step) {
            act();
            for (Session* each : window().currentPage()->sessions()) {
                QVERIFY(each->playback().step() <= each->playback().lastReachable());
                QVERIFY2(each->result().failure.isEmpty(), qPrintable(each->result().failure + '\n' + each->script()));
            }
            if (step % (steps / 10) == 0) {
                heaps.append(heapBytes() >> 20);
            }
        }
        // Not through the log, which the off-screen platform's warnings fill on a long walk.
        std::printf("heap in MB: %s\n", qPrintable(QDebug::toString(heaps)));
        // Caches of glyphs and chips fill and empty, so it is the low points that must stay level.
        QVERIFY(std::ranges::min(heaps.mid(7)) < std::ranges::min(heaps.mid(4, 3)) + 24);
    }
};

} // namespace rddlab::app

RDDLAB_WINDOW_TEST_MAIN(rddlab::app::WalkTest)
#include "WalkTest.moc"
