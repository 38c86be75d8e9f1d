#include "app/Entry.h"

#include <QApplication>

namespace rddlab::app {

int runWindow(int& argc, char** argv, const QString&) {
    const QApplication application(argc, argv);
    return 0;
}

int runWorker(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return 0;
}

} // namespace rddlab::app
