#include "core/engine/WorkerPool.h"

#include <QThread>

#include <algorithm>

namespace rddlab::engine {

WorkerPool::WorkerPool(int threadCount) : m_threadCount(threadCount > 0 ? threadCount : QThread::idealThreadCount()) {}

WorkerPool::~WorkerPool() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_wakeUp.notify_all();
    m_threads.clear();
}

void WorkerPool::run(std::size_t mostThreads, const std::function<void()>& work) {
    const std::size_t helpers = std::min(mostThreads, m_threadCount) - 1;
    while (m_threads.size() < helpers)
        m_threads.emplace_back([this] { serve(); });
    std::unique_lock lock(m_mutex);
    m_work = &work;
    m_wanted = helpers;
    lock.unlock();
    m_wakeUp.notify_all();
    work();
    lock.lock();
    m_wanted = 0;
    m_allDone.wait(lock, [this] { return m_busy == 0; });
}

void WorkerPool::serve() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_wakeUp.wait(lock, [this] { return m_wanted > 0 || m_isClosing; });
        if (m_isClosing)
            return;
        --m_wanted;
        ++m_busy;
        const std::function<void()>& work = *m_work;
        lock.unlock();
        work();
        lock.lock();
        if (--m_busy == 0)
            m_allDone.notify_one();
    }
}

} // namespace rddlab::engine
