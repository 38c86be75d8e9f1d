#include "core/value/Isolation.h"

#include "core/base/Platform.h"
#include "core/value/Errors.h"

#include <QThread>

#include <exception>

namespace rddlab {

namespace {

constexpr unsigned mebibyte = 1U << 20U;
/// Deeper than the JVM's default allows. The rest of the stack is for what recurses between checks.
constexpr unsigned scriptStackBytes = 32 * mebibyte;
constexpr unsigned threadStackBytes = 256 * mebibyte;

std::uint32_t freshTaskNumber() {
    // An Object keeps its owner in 24 bits, and 0 is the driver.
    constexpr std::uint32_t numbers = ThreadState::noTask - 1;
    static std::atomic<std::uint32_t> issued = 0;
    return issued++ % numbers + 1;
}

void keepSpareBlocks() {
    // A reused block would hide a use after free from the sanitizer.
#ifndef __SANITIZE_ADDRESS__
    for (ThreadState::Spares& spares : threadState.spares)
        spares.room = ThreadState::sparesPerSize;
#endif
}

void returnSpareBlocks() {
    for (ThreadState::Spares& spares : threadState.spares) {
        spares.room = 0;
        while (void* const block = spares.first) {
            spares.first = *static_cast<void**>(block);
            ::operator delete(block);
        }
    }
}

} // namespace

Value Copier::copyObject(const Value& value) {
    const Object* const object = value.tryAs<Object>();
    if (!m_twins.empty()) {
        if (const auto known = m_twins.find(object); known != m_twins.end())
            return known->second.second;
    }
    checkStack();
    try {
        return object->copied(*this);
    } catch (const Thrown&) {
        // A second attempt must not find a half-filled twin.
        m_twins.erase(object);
        throw;
    }
}

void Copier::remember(const Object& original, Value twin) {
    m_twins.try_emplace(&original, Value::of(original), std::move(twin));
}

bool Copier::copyIfAnyDiffers(std::span<const Value> values, std::vector<Value>& copies) {
    bool differs = false;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i].kind() <= Kind::LongString)
            continue;
        Value twin = copyObject(values[i]);
        if (twin.isIdenticalTo(values[i]))
            continue;
        if (!std::exchange(differs, true))
            copies.assign(values.begin(), values.end());
        copies[i] = std::move(twin);
    }
    return differs;
}

void Copier::refuse(const Object& object) {
    throw NotSerializable{std::string(object.className())};
}

TaskScope::TaskScope(bool isParallel)
    : m_outer(std::exchange(s_current, this)), m_outerTask(std::exchange(threadState.task, freshTaskNumber())),
      m_outerParallelTask(std::exchange(threadState.parallelTask, isParallel ? threadState.task : 0)) {}

TaskScope::~TaskScope() {
    s_current = m_outer;
    threadState.task = m_outerTask;
    threadState.parallelTask = m_outerParallelTask;
    Object::settleLoans();
}

LargeStackThread::LargeStackThread(std::function<void()> work)
    : m_thread(QThread::create([work = std::move(work)] {
          const platform::FaultStack faultStack;
          const char top = 0;
          threadState.stackLimit = reinterpret_cast<std::uintptr_t>(&top) - scriptStackBytes;
          keepSpareBlocks();
          work();
          returnSpareBlocks();
      })) {
    m_thread->setStackSize(threadStackBytes);
    m_thread->start();
    if (!m_thread->isRunning() && !m_thread->isFinished())
        throw std::bad_alloc();
}

LargeStackThread::~LargeStackThread() {
    m_thread->wait();
}

void runWithLargeStack(const std::function<void()>& work) {
    std::exception_ptr failure;
    {
        const LargeStackThread thread([&] {
            try {
                work();
            } catch (...) {
                failure = std::current_exception();
            }
        });
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace rddlab
