#include "app/Entry.h"

#include "app/MainWindow.h"
#include "app/run/WorkerCall.h"

#include <QApplication>

namespace rddlab::app {

int runWindow(int& argc, char** argv, const QString& path) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("rddlab");
    QApplication::setApplicationName("rddlab");
    QApplication::setDesktopFileName("rddlab");
    // It warms up while the window is built.
    prepareWorker();
    MainWindow window;
    if (!path.isEmpty() && !window.open(path)) {
        qWarning().noquote() << MainWindow::tr("%1 is not a script, a trace or a lesson.").arg(path);
        return 2;
    }
    window.show();
    return QApplication::exec();
}

} // namespace rddlab::app
