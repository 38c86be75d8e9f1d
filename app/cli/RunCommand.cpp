#include "app/cli/RunCommand.h"

#include "app/cli/Command.h"
#include "app/cli/Console.h"
#include "core/base/StopMessage.h"
#include "core/engine/Environment.h"
#include "core/scala/Script.h"
#include "core/scala/syntax/Parser.h"
#include "core/trace/TraceFile.h"
#include "core/verify/Report.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace rddlab::app {

namespace {

/// Each core is a partition by default, and no lecture needs more.
constexpr int maxSimulatedCores = 10'000;

struct RunRequest {
    QString path;
    QString reportPath;
    QString tracePath;
    std::int64_t memoryLimit = platform::defaultMemoryLimit();
    engine::Settings settings;
    scala::ScriptOptions options;

    QString shownName() const { return path == "-" ? "<stdin>" : path; }
};

std::int64_t memoryOption(const QString& megabytes) {
    if (const std::int64_t number = megabytes.toInt(); number > 0)
        return number << 20;
    throw CallError{QCoreApplication::translate("CommandLine", "--memory takes a number of megabytes, such as 8000.")};
}

RunRequest runRequestOf(const QStringList& arguments) {
    const qsizetype separator = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
    QCommandLineParser parser;
    parser.addOptions({{"master", {}, "URL"},
                       {"memory", {}, "MB"},
                       {"report", {}, "OUT"},
                       {"trace", {}, "OUT"},
                       QCommandLineOption("echo")});
    parseArguments(parser, arguments.first(separator));

    RunRequest request;
    request.path = fileArgument(parser);
    request.reportPath = parser.value("report");
    request.tracePath = parser.value("trace");
    for (const char* output : {"report", "trace"}) {
        if (parser.isSet(output))
            checkOutputPath(parser.value(output), request.path);
    }
    if (parser.isSet("master"))
        request.settings.cores = coresOption(parser.value("master"));
    if (parser.isSet("memory"))
        request.memoryLimit = memoryOption(parser.value("memory"));
    request.settings.detail = parser.isSet("trace") ? engine::TraceDetail::Records : engine::TraceDetail::Off;
    request.settings.dataFolders = dataFoldersFor(request.path);
    request.settings.hasStandardInput = request.path != "-";
    request.options.echo = parser.isSet("echo");
    for (const QString& argument : arguments.mid(separator + 1))
        request.options.arguments.push_back(argument.toStdString());
    return request;
}

void writeReport(const QString& path, const trace::Trace& trace) {
    if (!path.isEmpty())
        writeOutputFile(path, QJsonDocument(verify::reportOf(trace)).toJson().toStdString());
}

void guardRun(const RunRequest& request) {
    platform::guardProcess(request.memoryLimit, [request](platform::StopReason reason) {
        const trace::Trace stopped{.outcome = trace::Outcome::RuntimeError,
                                   .diagnostics = {stopMessage(reason, request.memoryLimit)}};
        try {
            writeReport(request.reportPath, stopped);
        } catch (const CallError& error) {
            printErrorLine(error.message);
        }
        printDiagnostics(stopped.diagnostics, {}, request.shownName());
    });
}

} // namespace

std::optional<int> coresOfLocalMaster(const QString& master) {
    if (master == "local")
        return 1;
    if (master == "local[*]")
        return engine::Settings().cores;
    const QString prefix = "local[";
    const int cores =
        master.startsWith(prefix) && master.endsWith(']') ? master.chopped(1).mid(prefix.size()).toInt() : 0;
    return cores >= 1 && cores <= maxSimulatedCores ? std::optional(cores) : std::nullopt;
}

int coresOption(const QString& master) {
    if (const std::optional<int> cores = coresOfLocalMaster(master))
        return *cores;
    throw CallError{
        QCoreApplication::translate("CommandLine", "--master takes local, local[*] or local[N] with N from 1 to %1.")
            .arg(maxSimulatedCores)};
}

int runCommand(const QStringList& arguments) {
    RunRequest request = runRequestOf(arguments);
    guardRun(request);
    const std::string source = readInputFile(request.path, scala::syntax::maxScriptBytes);

    Console console;
    request.settings.output = [&](engine::Stream stream, std::string_view text) { console.print(stream, text); };
    if (platform::isTerminal(stderr))
        request.settings.progress = [&](const engine::Progress& progress) { console.showProgress(progress); };
    engine::Environment environment(request.settings, source, QFileInfo(request.shownName()).fileName().toStdString());
    scala::runScript(source, environment, request.options);
    const trace::Trace trace = environment.takeTrace();
    console.finish();

    printDiagnostics(trace.diagnostics, source, request.shownName());
    writeReport(request.reportPath, trace);
    if (!request.tracePath.isEmpty())
        writeOutputFile(request.tracePath, trace::serialize(trace));
    // The system reclaims a large run's shuffles and caches far sooner than their destructors would.
    std::exit(trace.outcome == trace::Outcome::Ok ? exitFine : exitFailed);
}

} // namespace rddlab::app
