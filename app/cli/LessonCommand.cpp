#include "app/cli/LessonCommand.h"

#include "app/Language.h"
#include "app/Resources.h"
#include "app/cli/Command.h"
#include "app/lessons/BuiltInCourse.h"
#include "app/lessons/GoalRun.h"
#include "core/lesson/Check.h"
#include "core/lesson/Course.h"

#include <QCoreApplication>
#include <QDir>
#include <QEventLoop>

namespace rddlab::app {
namespace {

QString builtInLessonFolder(const QString& id) {
    return QString(builtInCourse) + '/' + id;
}

std::vector<lesson::Course> coursesIn(const QStringList& folders) {
    std::vector<lesson::Course> courses;
    for (const QString& folder : folders.isEmpty() ? QStringList{builtInCourse} : folders) {
        if (!QFileInfo(folder).isDir() && !isBuiltInLesson(folder)) {
            throw CallError{QCoreApplication::translate("CommandLine", "%1 is not a folder.").arg(folder)};
        }
        courses.push_back(lesson::readCourse(QFileInfo(folder).isDir() ? folder : builtInLessonFolder(folder)));
    }
    return courses;
}

qsizetype printProblems(const QList<lesson::Problem>& problems) {
    for (const lesson::Problem& problem : problems) {
        printErrorLine(problem.text());
    }
    return problems.size();
}

int listLessons(const QStringList& folders) {
    qsizetype problems = 0;
    for (const lesson::Course& course : coursesIn(folders)) {
        problems += printProblems(course.problems);
        for (const lesson::Lesson* each : course.lessons()) {
            printLine(each->id + '\t' + each->textIn(currentLanguage()).title.remove('`'));
            problems += printProblems(each->problems);
        }
    }
    return problems == 0 ? exitFine : exitFailed;
}

/// In a worker, as the window does, so that a script that never ends is only one more problem to report.
trace::ReplayPtr runForCheck(const lesson::Lesson& lesson, const lesson::ScriptRun& run) {
    Request request{.source = run.script, .fileName = "lesson.scala"};
    request.settings.dataFolders = {QDir(lesson.folder).absolutePath().toStdString()};
    request.settings.isSandboxed = true;
    if (run.loss) {
        request.settings.losses = {{run.loss->first, run.loss->second}};
    }
    RunResult result{.failure = QCoreApplication::translate("GoalRun", "The script did not end within %1 seconds.")
                                    .arg(lessonScriptSeconds)};
    QEventLoop loop;
    Runner runner;
    QObject::connect(&runner, &Runner::finished, &loop, [&](const RunResult& finished) {
        result = finished;
        loop.quit();
    });
    QTimer::singleShot(lessonScriptSeconds * 1000, &loop, &QEventLoop::quit);
    QTimer::singleShot(0, &runner, [&] { runner.run(request); });
    loop.exec();
    if (!result.replay) {
        throw lesson::LessonError{0, result.failure.simplified()};
    }
    return result.replay;
}

int checkLessons(const QStringList& folders, const QString& scriptsFolder) {
    if (!scriptsFolder.isEmpty()) {
        QDir().mkpath(scriptsFolder);
    }
    qsizetype lessons = 0;
    qsizetype problems = 0;
    for (const lesson::Course& course : coursesIn(folders)) {
        problems += printProblems(course.problems);
        for (const lesson::Lesson* each : course.lessons()) {
            ++lessons;
            int scripts = 0;
            problems += printProblems(lesson::checkLesson(*each, course.languages, [&](const lesson::ScriptRun& run) {
                if (!scriptsFolder.isEmpty() && !run.loss) {
                    const QString name =
                        QString(each->id).replace('/', '-') + '-' + QString::number(++scripts) + ".scala";
                    writeOutputFile(QDir(scriptsFolder).filePath(name), run.script.toStdString());
                }
                return runForCheck(*each, run);
            }));
        }
    }
    printLine(
        QCoreApplication::translate("CommandLine", "Lessons checked: %1. Problems: %2.").arg(lessons).arg(problems));
    return problems == 0 ? exitFine : exitFailed;
}

int writeNewLesson(const QString& folder) {
    const QDir target(folder);
    if (target.exists() && !target.isEmpty()) {
        throw CallError{QCoreApplication::translate("CommandLine", "%1 is not empty. Name a new folder.").arg(folder)};
    }
    if (!QDir().mkpath(folder)) {
        throw CallError{
            QCoreApplication::translate("CommandLine", "Cannot write %1: %2").arg(folder, qt_error_string())};
    }
    for (const QString& name : QDir(":/new-lesson").entryList(QDir::Files)) {
        writeOutputFile(target.filePath(name), bundled("new-lesson/" + name).toStdString());
    }
    printLine(QCoreApplication::translate("CommandLine", "A lesson is in %1. Give that folder to rddlab to open it.")
                  .arg(folder));
    return exitFine;
}

} // namespace

bool isBuiltInLesson(const QString& id) {
    return id == QDir::cleanPath(id) && QFileInfo::exists(builtInLessonFolder(id) + "/lesson.yaml");
}

int lessonCommand(const QStringList& arguments) {
    const QString action = arguments.value(0);
    const QCommandLineOption scripts("scripts", {}, "DIR");
    QCommandLineParser parser;
    if (action == "check") {
        parser.addOption(scripts);
    }
    parseArguments(parser, arguments.mid(1));
    const QStringList folders = parser.positionalArguments();
    if (action == "list") {
        return listLessons(folders);
    }
    if (action == "check") {
        return checkLessons(folders, parser.value(scripts));
    }
    if (action == "new" && folders.size() == 1 && !folders.first().isEmpty()) {
        return writeNewLesson(folders.first());
    }
    throw CallError{
        QCoreApplication::translate("CommandLine", "Use rddlab lesson list [DIR...], check [DIR...] or new DIR.")};
}

} // namespace rddlab::app
