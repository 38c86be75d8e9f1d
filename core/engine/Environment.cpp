#include "core/engine/Environment.h"

#include "core/base/Phrase.h"
#include "core/engine/Handles.h"
#include "core/engine/SharedVariables.h"
#include "core/engine/Task.h"
#include "core/engine/io/FileSystem.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QRandomGenerator>

#include <cstdio>

namespace rddlab::engine {
namespace {

constexpr std::int64_t nanosecondsPerMillisecond = 1'000'000;

/// SplitMix64's step, which turns neighbouring numbers into unrelated ones.
std::uint64_t scrambled(std::uint64_t state, std::int64_t addition) {
    std::uint64_t bits = state + (static_cast<std::uint64_t>(addition) + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

std::string_view elementTypeIn(std::string_view typeText) {
    const std::size_t open = typeText.find('[');
    return open == std::string_view::npos ? "" : typeText.substr(open + 1, typeText.size() - open - 2);
}

} // namespace

struct Environment::State {
    explicit State(Settings chosen) : settings(std::move(chosen)), recorder(settings), files(settings, recorder) {}

    void print(Environment& environment, Stream stream, std::string_view text);

    Settings settings;
    Recorder recorder;
    FileSystem files;
    std::optional<Context> context;
    Value shellSession = nullptr;
    QElapsedTimer timer;
    std::atomic<std::int64_t> sleptMilliseconds = 0;
    std::int64_t seedCount = 0;
    std::int64_t writtenBytes = 0;
};

void Environment::State::print(Environment& environment, Stream stream, std::string_view text) {
    if (isTakingSnapshot() || text.empty())
        return;
    std::string converted;
    if (!isAscii(text))
        text = converted = toUtf8(text);
    if (Task* const task = Task::current())
        return task->print(stream, text);
    environment.write(stream, text);
    if (recorder.isDetailed())
        recorder.printed({stream, std::string(text), trace::none}, trace::none);
}

Environment::Environment(Settings settings, std::string source, std::string fileName)
    : m_state(std::make_unique<State>(std::move(settings))) {
    trace::Trace& trace = recorder().trace();
    trace.source = std::move(source);
    trace.fileName = std::move(fileName);
    const Settings& chosen = m_state->settings;
    trace.seed = chosen.seed ? *chosen.seed : static_cast<std::int64_t>(QRandomGenerator::system()->generate64());
    trace.clock = chosen.clock.value_or(QDateTime::currentMSecsSinceEpoch());
    m_state->timer.start();
    m_state->context.emplace(*this);
}

Environment::~Environment() = default;

void Environment::print(std::string_view text) {
    m_state->print(*this, Stream::Output, text);
}

void Environment::printError(std::string_view text) {
    m_state->print(*this, Stream::Error, text);
}

void Environment::write(Stream stream, std::string_view text) {
    const std::int64_t limit = settings().outputLimit;
    m_state->writtenBytes += std::ssize(text);
    if (limit > 0 && m_state->writtenBytes > limit) {
        throwUnsupported(translate("Engine", "The script printed more than the limit of %1 bytes.").with(limit),
                         translate("Engine", "Print a few records with take(10), or check that its loops end."));
    }
    if (settings().output)
        settings().output(stream, text);
}

std::optional<std::string> Environment::readLine() {
    if (!settings().hasStandardInput || Task::current())
        return std::nullopt;
    std::string line;
    int byte = std::getchar();
    if (byte == EOF)
        return std::nullopt;
    for (; byte != EOF && byte != '\n'; byte = std::getchar())
        line += static_cast<char>(byte);
    if (line.ends_with('\r'))
        line.pop_back();
    return fromUtf8(line);
}

std::int64_t Environment::now() {
    const auto milliseconds = static_cast<std::uint64_t>(recorder().trace().clock) + m_state->sleptMilliseconds;
    return static_cast<std::int64_t>(milliseconds * nanosecondsPerMillisecond + m_state->timer.nsecsElapsed());
}

void Environment::sleep(std::int64_t milliseconds) {
    m_state->sleptMilliseconds += milliseconds;
}

std::int64_t Environment::freshSeed() {
    const auto seed = static_cast<std::uint64_t>(recorder().trace().seed);
    Task* const task = Task::current();
    if (task == nullptr)
        return static_cast<std::int64_t>(scrambled(seed, m_state->seedCount++));
    const std::uint64_t ofTask = scrambled(scrambled(~seed, task->plan().stageNumber), task->plan().partition);
    return static_cast<std::int64_t>(scrambled(ofTask, task->nextSeedIndex()));
}

std::optional<std::string> Environment::readFile(std::string_view path) {
    const std::optional<DataFile> file = files().find(toUtf8(path));
    return file ? std::optional(DataReader(*file).readAll()) : std::nullopt;
}

bool Environment::fileExists(std::string_view path) {
    return files().exists(toUtf8(path));
}

void Environment::note(Diagnostic diagnostic) {
    Task* const task = Task::current();
    if (task == nullptr)
        recorder().note(std::move(diagnostic));
    else if (task->notes.empty() || task->notes.back().message != diagnostic.message)
        task->notes.push_back(std::move(diagnostic));
}

void Environment::capturedChanged(std::string_view variable) {
    if (const Task* const task = Task::current(); task && task->log())
        task->log()->capturedChanged(variable);
}

bool Environment::isTracing() const {
    return m_state->recorder.isDetailed();
}

void Environment::statementReached(SourceRange range) {
    if (isTracing() && !Task::current())
        recorder().statementReached(range);
}

void Environment::valueNamed(std::string_view name, const Value& value, std::string_view typeText) {
    if (value.kind() != Kind::Object || Task::current())
        return;
    trace::Trace& trace = recorder().trace();
    const auto nameIfNameless = [&](std::string& known) {
        if (known.empty())
            known = name;
    };
    if (const Rdd* const rdd = value.tryAs<Rdd>()) {
        trace::Rdd& description = trace.rdds[rdd->id()];
        if (description.elementType.empty())
            description.elementType = elementTypeIn(typeText);
        if (description.variable.empty() && isTracing())
            recorder().emit({.kind = trace::EventKind::RddNamed,
                             .rdd = rdd->id(),
                             .subject = recorder().addText(std::string(name))});
        nameIfNameless(description.variable);
    } else if (const auto* const broadcast = value.tryAs<Broadcast>()) {
        nameIfNameless(trace.broadcasts[broadcast->id()].variable);
    } else if (const auto* const accumulator = value.tryAs<Accumulator>(); accumulator && accumulator->isRegistered()) {
        nameIfNameless(trace.accumulators[accumulator->id()].name);
    }
}

void Environment::echoed(SourceRange range, std::string text) {
    if (!isTracing() || Task::current())
        return;
    std::vector<trace::Echo>& echoes = recorder().trace().echoes;
    echoes.push_back({range, std::move(text)});
    recorder().emit({.kind = trace::EventKind::Echoed, .subject = lastIdOf(echoes)});
}

void Environment::failed(Diagnostic diagnostic, trace::Outcome outcome, std::string exceptionClass) {
    trace::Trace& trace = recorder().trace();
    trace.diagnostics.push_back(std::move(diagnostic));
    trace.outcome = outcome;
    trace.exceptionClass = std::move(exceptionClass);
}

Value Environment::shellContext() {
    // The shell's `sc` is transient, so a task finds null in its place.
    return Task::current() ? Value(nullptr) : Value(shellSession().as<SessionHandle>().context());
}

Value Environment::shellSession() {
    if (m_state->shellSession.isNull() && !Task::current()) {
        if (!context().isRunning())
            context().start({{"spark.app.name", "Spark shell"}});
        m_state->shellSession = context().session();
    }
    return m_state->shellSession;
}

void Environment::releaseValues() {
    context().stop();
}

trace::Trace Environment::takeTrace() {
    return std::move(recorder().trace());
}

const Settings& Environment::settings() const {
    return m_state->settings;
}

Recorder& Environment::recorder() {
    return m_state->recorder;
}

FileSystem& Environment::files() {
    return m_state->files;
}

Context& Environment::context() {
    return *m_state->context;
}

} // namespace rddlab::engine
