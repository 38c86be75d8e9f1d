#include "app/cli/ExportCommand.h"

#include "app/cli/Command.h"
#include "app/cli/RunCommand.h"
#include "app/run/Runner.h"
#include "core/base/StopMessage.h"
#include "core/engine/Environment.h"
#include "core/engine/Settings.h"
#include "core/scala/Script.h"
#include "core/trace/TraceFile.h"
#include "visual/export/Export.h"

#include <QFileInfo>

namespace rddlab::app {
namespace {

class ExportCall {
    Q_DECLARE_TR_FUNCTIONS(ExportCall)

public:
    explicit ExportCall(const QStringList& arguments) {
        m_parser.addOptions({{QStringList{"o", "output"}, {}, "OUT"},
                             {"view", {}, "NAME", "flow"},
                             {"step", {}, "N"},
                             {"job", {}, "N"},
                             {"by", {}, "GRAIN", "record"},
                             {"title", {}, "TEXT"},
                             {"master", {}, "URL", "local[*]"},
                             QCommandLineOption("dark")});
        parseArguments(m_parser, arguments);
        m_input = fileArgument(m_parser);
        m_request = {.path = m_parser.value("output"),
                     .view = m_parser.value("view"),
                     .dark = m_parser.isSet("dark"),
                     .title = m_parser.value("title")};
        // Everything that can be refused without running the script is refused now.
        const std::optional<visual::ExportFormat> format = visual::exportFormatOf(m_request.path);
        if (!format)
            throw CallError{tr("export needs -o OUT, ending in .png, .svg, .pdf, .gif, .html or .dot.")};
        checkOutputPath(m_request.path, m_input);
        choice("view", visual::viewNames());
        m_grain = trace::Grain(choice("by", grainNames()));
        m_step = number("step");
        m_job = number("job");
        const bool isMoving = format == visual::ExportFormat::Gif || format == visual::ExportFormat::Html;
        m_takesAllSteps = m_parser.isSet("step") ? m_parser.value("step") == "all" : isMoving;
    }

    int run() {
        const auto replay = std::make_shared<const trace::Replay>(readTrace());
        const trace::Trace& trace = replay->trace();
        printDiagnostics(trace.diagnostics, trace.source, m_input);
        if (trace.outcome == trace::Outcome::CompileError)
            return exitFailed;
        m_request.steps = chosenSteps(*replay);
        if (!m_parser.isSet("by"))
            coarsenToFit(*replay);
        try {
            visual::exportRun(replay, m_request);
        } catch (const visual::ExportError& error) {
            throw CallError{QString::fromUtf8(error.what())};
        }
        return trace.outcome == trace::Outcome::Ok ? exitFine : exitFailed;
    }

private:
    static QStringList grainNames() { return {"call", "record", "task", "stage", "job"}; }

    void coarsenToFit(const trace::Replay& replay) {
        const trace::Grain asked = m_grain;
        while (std::ssize(m_request.steps) > visual::exportStepLimit && m_grain != trace::Grain::Job) {
            m_grain = trace::Grain(int(m_grain) + 1);
            m_request.steps = chosenSteps(replay);
        }
        if (m_grain != asked)
            printErrorLine(tr("By record there would be more than %1 steps, so this export uses --by %2.")
                               .arg(visual::exportStepLimit)
                               .arg(grainNames().at(int(m_grain))));
    }

    qsizetype choice(const char* option, const QStringList& names) const {
        const qsizetype found = names.indexOf(m_parser.value(option));
        if (found < 0)
            throw CallError{tr("--%1 takes one of: %2.").arg(option, names.join(", "))};
        return found;
    }

    std::optional<int> number(const char* option) const {
        const QString text = m_parser.value(option);
        if (!m_parser.isSet(option) || text == "last" || text == "all")
            return std::nullopt;
        bool isNumber = false;
        if (const int number = text.toInt(&isNumber); isNumber && number >= 0)
            return number;
        throw CallError{tr("--%1 takes a number from 0, last or all.").arg(option)};
    }

    trace::Trace readTrace() const {
        const std::int64_t memoryLimit = platform::defaultMemoryLimit();
        engine::Settings settings{.cores = coresOption(m_parser.value("master")),
                                  .detail = engine::TraceDetail::Records};
        platform::guardProcess(memoryLimit, [memoryLimit, input = m_input](platform::StopReason reason) {
            printDiagnostics({stopMessage(reason, memoryLimit)}, {}, input);
        });
        const std::string bytes = readInputFile(m_input, maxTraceFileBytes);
        if (std::ssize(bytes) > maxTraceFileBytes)
            throw CallError{traceTooLargeMessage(m_input)};
        if (trace::looksLikeTrace(bytes)) {
            try {
                return trace::deserialize(bytes);
            } catch (const trace::TraceFileError& error) {
                throw CallError{QString::fromUtf8(error.what())};
            }
        }
        settings.dataFolders = dataFoldersFor(m_input);
        settings.hasVirtualSaves = true;
        engine::Environment environment(settings, bytes, QFileInfo(m_input).fileName().toStdString());
        scala::runScript(bytes, environment);
        return environment.takeTrace();
    }

    /// Without --job, a numbered step counts through the whole run, as the window does.
    std::vector<trace::Step> chosenSteps(const trace::Replay& replay) const {
        const int jobs = int(replay.trace().jobs.size());
        if (m_job && *m_job >= jobs)
            throw CallError{jobs == 0 ? tr("The script runs no job, since it calls no action.")
                                      : tr("There is no job %1; the last is job %2.").arg(*m_job).arg(jobs - 1)};
        const std::span<const trace::Step> stops = replay.timeline().stops(m_grain);
        const bool isWholeRun = jobs == 0 || m_parser.value("job") == "all" || (m_step && !m_parser.isSet("job"));
        std::vector<trace::Step> steps = isWholeRun ? std::vector(stops.begin(), stops.end())
                                                    : visual::stepsOfJob(replay, m_job.value_or(jobs - 1), m_grain);
        if (m_takesAllSteps || steps.empty())
            return steps;
        if (m_step && *m_step >= std::ssize(steps))
            throw CallError{tr("There is no step %1; the steps are 0 to %2.").arg(*m_step).arg(steps.size() - 1)};
        return {m_step ? steps[*m_step] : steps.back()};
    }

    QCommandLineParser m_parser;
    QString m_input;
    visual::ExportRequest m_request;
    trace::Grain m_grain = trace::Grain::Record;
    std::optional<int> m_step;
    std::optional<int> m_job;
    bool m_takesAllSteps = false;
};

} // namespace

int exportCommand(const QStringList& arguments) {
    return ExportCall(arguments).run();
}

} // namespace rddlab::app
