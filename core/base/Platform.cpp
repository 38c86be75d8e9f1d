#include "core/base/Platform.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>

#include <thread>

#include <poll.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace rddlab::platform {

namespace {

/// Short enough that a runaway script overshoots the memory limit by only some tens of megabytes.
constexpr int guardPeriodMilliseconds = 20;
constexpr unsigned lastWordsSeconds = 2;

std::atomic<bool> mustStop = false;
std::atomic<StopReason> stopReason = StopReason::Interrupted;

void requestStop(StopReason reason) {
    stopReason = reason;
    mustStop = true;
    alarm(lastWordsSeconds);
}

/// The faulting thread cannot go on, so it waits for the guard to end the process.
[[noreturn]] void noteFault(int signal) {
    // The allocator aborts when the system refuses it memory.
    requestStop(signal == SIGABRT && errno == ENOMEM ? StopReason::OutOfMemory : StopReason::InternalFault);
    while (true)
        pause();
}

void giveUp(int /*signal*/) {
    _exit(EXIT_FAILURE);
}

std::int64_t residentBytes() {
    std::int64_t mappedPages = 0;
    std::int64_t residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

StopReason awaitStop(std::int64_t memoryLimit) {
    while (true) {
        poll(nullptr, 0, guardPeriodMilliseconds);
        if (mustStop)
            return stopReason;
        if (residentBytes() > memoryLimit)
            return StopReason::MemoryLimit;
    }
}

} // namespace

std::int64_t defaultMemoryLimit() {
    std::int64_t available = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    if (std::int64_t container = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> container)
        available = std::min(available, container);
    return std::min(available / 2, std::int64_t{4} << 30);
}

void guardProcess(std::int64_t memoryLimit, std::function<void(StopReason)> lastWords) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGALRM, giveUp);
    for (const int signal : {SIGINT, SIGTERM, SIGXCPU})
        std::signal(signal, [](int) { requestStop(StopReason::Interrupted); });

    for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) {
        // A sanitizer's own handler says more than ours.
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler == SIG_DFL) {
            action.sa_handler = noteFault;
            action.sa_flags = SA_ONSTACK;
            sigaction(signal, &action, nullptr);
        }
    }
    std::thread([memoryLimit, lastWords = std::move(lastWords)] {
        const StopReason reason = awaitStop(memoryLimit);
        alarm(lastWordsSeconds);
        lastWords(reason);
        _exit(EXIT_FAILURE);
    }).detach();
}

FaultStack::FaultStack() {
    constexpr std::size_t size = 64 << 10;
    stack_t present{};
    sigaltstack(nullptr, &present);
    // A sanitizer brings its own.
    if (present.ss_flags == SS_DISABLE) {
        m_bytes = std::make_unique_for_overwrite<char[]>(size);
        const stack_t own{.ss_sp = m_bytes.get(), .ss_flags = 0, .ss_size = size};
        sigaltstack(&own, nullptr);
    }
}

FaultStack::~FaultStack() {
    const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
    if (m_bytes)
        sigaltstack(&none, nullptr);
}

void endWithParent() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void leadProcessGroup() {
    setsid();
}

void endProcessGroup(std::int64_t leader) {
    if (leader > 1)
        kill(-static_cast<pid_t>(leader), SIGKILL);
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool hasDisplay() {
    const auto isSet = [](const char* name) {
        const char* value = std::getenv(name);
        return value && *value != '\0';
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("QT_QPA_PLATFORM");
}

} // namespace rddlab::platform
