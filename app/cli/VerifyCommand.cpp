#include "app/cli/VerifyCommand.h"

#include "app/cli/Command.h"
#include "app/cli/RunCommand.h"
#include "core/base/StopMessage.h"
#include "core/scala/syntax/Parser.h"
#include "core/verify/Verification.h"

#include <QRegularExpression>

namespace rddlab::app {

namespace {

verify::Request verifyRequestOf(const QString& path, const QString& master) {
    const std::optional<int> cores = coresOfLocalMaster(master);
    if (!cores && !master.contains(QRegularExpression(R"(^(yarn|local-cluster\[[\d,]+\]|(spark|k8s)://[^\s"\\]+)$)")))
        throw CallError{QCoreApplication::translate("CommandLine",
                                                    "--master takes local[N], spark://HOST:PORT, k8s://URL or yarn.")};
    verify::Request request{readInputFile(path, scala::syntax::maxScriptBytes), dataFoldersFor(path), {master, false}};
    if (cores) {
        request.master = {master == "local" ? master : QString("local[%1]").arg(*cores)};
        request.cores = *cores;
    }
    return request;
}

} // namespace

int verifyCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"master", {}, "URL", "local[*]"});
    parseArguments(parser, arguments);
    const QString path = fileArgument(parser);
    const verify::Request request = verifyRequestOf(path, parser.value("master"));
    try {
        verify::SparkShell shell;
        const std::int64_t memoryLimit = platform::defaultMemoryLimit();
        platform::guardProcess(memoryLimit, [&shell, memoryLimit, path](platform::StopReason reason) {
            shell.abandon();
            printDiagnostics({stopMessage(reason, memoryLimit)}, {}, path);
        });
        printErrorLine(
            QCoreApplication::translate("CommandLine", "Running on Spark (%1), which takes a while to start.")
                .arg(request.master.url));
        const verify::Verdict verdict = verify::verifyOnSpark(request, shell);
        printLine(verdict.lines.join('\n'));
        printDiagnostics(verdict.diagnostics, request.source, path);
        return verdict.differs ? exitFailed : exitFine;
    } catch (const verify::SparkUnavailable& problem) {
        throw CallError{problem.message};
    }
}

} // namespace rddlab::app
