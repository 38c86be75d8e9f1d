#include "app/cli/Console.h"

#include "app/cli/Command.h"

#include <cerrno>

namespace rddlab::app {

namespace {

constexpr qint64 progressDelayMilliseconds = 1000;
constexpr qint64 progressPeriodMilliseconds = 100;

[[noreturn]] void endForLostOutput() {
    if (const int error = errno; error != EPIPE)
        printErrorLine(QCoreApplication::translate("CommandLine", "rddlab: cannot write the output: %1")
                           .arg(qt_error_string(error)));
    std::_Exit(exitFailed);
}

} // namespace

Console::Console() : m_nextProgressTime(progressDelayMilliseconds) {
    m_clock.start();
}

void Console::print(engine::Stream stream, std::string_view text) {
    if (text.empty())
        return;
    const std::lock_guard lock(m_mutex);
    clearProgress();
    m_isAtLineStart = text.ends_with('\n');
    if (stream == engine::Stream::Error) {
        std::fflush(stdout);
        std::fwrite(text.data(), 1, text.size(), stderr);
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        endForLostOutput();
    }
}

void Console::showProgress(const engine::Progress& progress) {
    const std::lock_guard lock(m_mutex);
    if (m_clock.elapsed() < m_nextProgressTime || !m_isAtLineStart)
        return;
    m_nextProgressTime = m_clock.elapsed() + progressPeriodMilliseconds;
    clearProgress();
    const QString line = QCoreApplication::translate("CommandLine", "[job %1, stage %2: %3 of %4 tasks]")
                             .arg(progress.job)
                             .arg(progress.stage)
                             .arg(progress.tasksDone)
                             .arg(progress.taskCount);
    std::fputs(line.toUtf8().constData(), stderr);
    m_showsProgress = true;
}

void Console::finish() {
    const std::lock_guard lock(m_mutex);
    clearProgress();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        endForLostOutput();
}

void Console::clearProgress() {
    if (m_showsProgress)
        std::fputs("\r\033[K", stderr);
    m_showsProgress = false;
}

} // namespace rddlab::app
