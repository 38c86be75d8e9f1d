#include "app/cli/Command.h"
#include "app/cli/RunCommand.h"
#include "app/cli/VerifyCommand.h"
#include "core/base/Platform.h"

#ifdef RDDLAB_WINDOW
#include "app/Entry.h"
#include "app/Language.h"
#include "app/cli/ExportCommand.h"
#include "app/cli/LessonCommand.h"

#include <QApplication>
#endif

#include <QFileInfo>
#include <QLoggingCategory>

#include <algorithm>
#include <array>

namespace rddlab::app {

namespace {

template <typename Application>
std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv) {
    // Subcommands paint only into files.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // On a server with no desktop session, Qt would warn of that before every export.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<Application>(argc, argv);
#ifdef RDDLAB_WINDOW
    installLanguage(systemLanguage());
#endif
    return application;
}

struct Subcommand {
    std::string_view name;
    int (*run)(const QStringList& arguments);
    std::unique_ptr<QCoreApplication> (*start)(int& argc, char** argv);
    const char* help;
};

const std::array subcommands{
    Subcommand{
        "run", runCommand, startApplication<QCoreApplication>,
        QT_TRANSLATE_NOOP("CommandLine",
                          "rddlab run FILE [-- ARGS]          Run a Scala script or program; FILE may be -\n"
                          "    --master local[N]              Simulate N cores (default 4); a script's setMaster wins\n"
                          "    --echo                         Also print each value and its type, as spark-shell does\n"
                          "    --report OUT.json              Write the outcome, jobs and stages\n"
                          "    --trace OUT                    Write a trace that the window opens\n"
                          "    --memory MB                    Stop past this much memory (default at most 4096)")},
    Subcommand{
        "verify", verifyCommand, startApplication<QCoreApplication>,
        QT_TRANSLATE_NOOP("CommandLine",
                          "rddlab verify FILE                 Run FILE on a real Spark too, and show any difference\n"
                          "    --master URL                   local[N] (default local[4]), or your cluster")},
#ifdef RDDLAB_WINDOW
    Subcommand{"export", exportCommand, startApplication<QGuiApplication>,
               QT_TRANSLATE_NOOP(
                   "CommandLine",
                   "rddlab export FILE -o OUT          Draw a script or a trace as .png .svg .pdf .gif .html or .dot\n"
                   "    --view NAME                    flow (default), lineage, pipeline, partitions, join or cluster\n"
                   "    --step N|last|all              Default: last, or all for .gif and .html\n"
                   "    --job N|last|all               Default: last\n"
                   "    --by GRAIN                     A step is a call, record (default), task, stage or job\n"
                   "    --master local[N]              As for run\n"
                   "    --title TEXT, --dark           The heading (default: the file's name), and the dark theme")},
    Subcommand{
        "lesson", lessonCommand, startApplication<QCoreApplication>,
        QT_TRANSLATE_NOOP(
            "CommandLine",
            "rddlab lesson list [DIR...]        Print each lesson's id and title; by default, the built-in ones\n"
            "rddlab lesson check [DIR...]       Play lessons with no display, and report what is wrong\n"
            "    --scripts DIR                  Also write every script that is run, for rddlab verify\n"
            "rddlab lesson new DIR              Make a working lesson to start from")},
#endif
};

QString helpOf(const Subcommand& subcommand) {
    return QCoreApplication::translate("CommandLine", subcommand.help);
}

void printHelp() {
    printLine(QCoreApplication::translate(
        "CommandLine", "RDD Lab runs Spark RDD code written in Scala, and shows how the records move.\n\n"
                       "rddlab [FILE | LESSON]             Open the window on a script, a trace or a lesson\n"
                       "rddlab --help | --version"));
    for (const Subcommand& subcommand : subcommands)
        printLine(helpOf(subcommand));
    printLine('\n' + QCoreApplication::translate(
                         "CommandLine", "Exit status: 0 fine, 1 the script failed or a check found a difference,\n"
                                        "2 a wrong call or an unreadable file."));
}

bool isHelpOption(const QString& argument) {
    return argument == "--help" || argument == "-h";
}

int printCallError(const QString& message) {
    printErrorLine("rddlab: " + message);
    return exitWrongCall;
}

int runSubcommand(const Subcommand& subcommand, const QStringList& arguments) {
    if (std::any_of(arguments.begin(), std::find(arguments.begin(), arguments.end(), "--"), isHelpOption)) {
        printLine(helpOf(subcommand));
        return exitFine;
    }
    try {
        return subcommand.run(arguments);
    } catch (const CallError& error) {
        return printCallError(error.message);
    }
}

/// Every call that neither names a subcommand nor can open the window.
int answerOtherCall(const QStringList& arguments, bool isWindowCall) {
    const QString first = arguments.value(0);
    if (isHelpOption(first) || first == "help") {
        printHelp();
        return exitFine;
    }
    if (first == "--version") {
        printLine("rddlab " RDDLAB_VERSION);
        return exitFine;
    }
    if (isWindowCall)
        return printCallError(QCoreApplication::translate(
            "CommandLine", "There is no display to show the window on. rddlab run FILE needs none."));
    if (first.startsWith('-'))
        return printCallError(
            QCoreApplication::translate("CommandLine", "Unknown option %1. See rddlab --help.").arg(first));
    if (QFileInfo::exists(first))
        return printCallError(QCoreApplication::translate(
            "CommandLine", "The window opens one file, and takes no options. See rddlab --help."));
    return printCallError(
        QCoreApplication::translate("CommandLine", "%1 is not a command, a file or a lesson. See rddlab --help.")
            .arg(first));
}

int dispatch(int argc, char** argv) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    const QString first = arguments.value(0);
    // Qt would take options such as -style for itself, even from a script's arguments.
    int programNameOnly = 1;
    for (const Subcommand& subcommand : subcommands) {
        if (first.toStdString() == subcommand.name) {
            const auto application = subcommand.start(programNameOnly, argv);
            return runSubcommand(subcommand, arguments.mid(1));
        }
    }
    bool isWindowCall = arguments.empty() || (arguments.size() == 1 && QFileInfo::exists(first));
#ifdef RDDLAB_WINDOW
    isWindowCall = isWindowCall || (arguments.size() == 1 && isBuiltInLesson(first));
    if (first == "worker")
        return runWorker(argc, argv);
    if (isWindowCall && platform::hasDisplay())
        return runWindow(programNameOnly, argv, first);
#endif
    const auto application = startApplication<QCoreApplication>(programNameOnly, argv);
    return answerOtherCall(arguments, isWindowCall);
}

} // namespace

} // namespace rddlab::app

int main(int argc, char** argv) {
    return rddlab::app::dispatch(argc, argv);
}
