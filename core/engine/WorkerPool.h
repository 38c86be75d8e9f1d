#pragma once

#include "core/value/Isolation.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace rddlab::engine {

/// The real threads that tasks run on. They start when they are first needed, and the caller works beside them.
class WorkerPool {
public:
    /// 0 means one thread per processor.
    explicit WorkerPool(int threadCount);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    std::size_t threadCount() const { return m_threadCount; }
    /// Calls `work` on this thread and on up to `mostThreads - 1` others, and waits. `work` must not throw, and must
    /// share out the job by itself, since a thread that is late is not waited for.
    void run(std::size_t mostThreads, const std::function<void()>& work);

private:
    void serve();

    std::size_t m_threadCount;
    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    std::condition_variable m_allDone;
    const std::function<void()>* m_work = nullptr;
    std::size_t m_wanted = 0;
    std::size_t m_busy = 0;
    bool m_isClosing = false;
    std::deque<LargeStackThread> m_threads;
};

} // namespace rddlab::engine
