#pragma once

// All that depends on the operating system. Platform.cpp is written for Linux; a port replaces that one file.

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>

namespace rddlab::platform {

enum class StopReason { Interrupted, MemoryLimit, OutOfMemory, InternalFault };

/// 4 GB, or half of what this machine or container has if that is less.
std::int64_t defaultMemoryLimit();

/// From now on, Ctrl-C, a request to terminate, holding more than `memoryLimit` bytes, a failed allocation and a
/// crash all call `lastWords` and then end the process with status 1. It is called once, on a thread of its own, while
/// the others still run, and has two seconds. Writing to a closed pipe becomes an ordinary failed write. Call this
/// once.
void guardProcess(std::int64_t memoryLimit, std::function<void(StopReason)> lastWords);

/// While it lasts, the guard also hears of this thread running off the end of its stack.
class FaultStack {
public:
    FaultStack();
    FaultStack(const FaultStack&) = delete;
    ~FaultStack();

private:
    std::unique_ptr<char[]> m_bytes;
};

/// Makes this process end when the thread that started it does, even if that one is killed.
void endWithParent();

/// Makes this process lead a group of its own, so that `endProcessGroup` reaches whatever it starts.
void leadProcessGroup();
void endProcessGroup(std::int64_t leader);

bool isTerminal(std::FILE* stream);

/// Whether a window could be shown.
bool hasDisplay();

} // namespace rddlab::platform
