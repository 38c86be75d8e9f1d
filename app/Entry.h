#pragma once

class QString;

namespace rddlab::app {

/// Shows the window until it is closed. `path` is a script, a saved trace, a lesson's folder, or empty. Makes its own
/// QApplication.
int runWindow(int& argc, char** argv, const QString& path);

/// The hidden `worker` subcommand: runs one script for the window that started it. Makes its own QCoreApplication.
int runWorker(int& argc, char** argv);

} // namespace rddlab::app
