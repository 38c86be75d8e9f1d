#include "core/value/Object.h"

#include "core/value/Hashing.h"
#include "core/value/Instance.h"
#include "core/value/Iterator.h"

#include <array>
#include <charconv>
#include <vector>

namespace rddlab {

namespace {

/// What a loan adds to the count, so that the object outlives it whatever other threads release.
constexpr std::uint32_t loanDeposit = 1U << 16U;

ThreadState::Loan& loanFor(const Object* object) {
    const std::uintptr_t block = reinterpret_cast<std::uintptr_t>(object) / ThreadState::blockStep;
    return threadState.loans[(block ^ block >> 5U ^ block >> 12U) % std::size(threadState.loans)];
}

} // namespace

[[gnu::always_inline]] inline void Object::dispose() const noexcept {
    auto* const self = const_cast<Object*>(this);
    if (isStackSpent())
        disposeInTurn();
    // Most objects are tuples, which are worth sparing the virtual call.
    else if (kind() == Kind::Instance)
        static_cast<Instance*>(self)->destroy();
    else
        self->destroy();
}

/// A chain of objects can be longer than any stack is deep.
[[gnu::noinline]] void Object::disposeInTurn() const noexcept {
    thread_local std::vector<Object*>* waiting = nullptr;
    if (waiting != nullptr)
        return waiting->push_back(const_cast<Object*>(this));
    std::vector<Object*> objects{const_cast<Object*>(this)};
    for (waiting = &objects; !objects.empty();) {
        Object* const next = objects.back();
        objects.pop_back();
        next->destroy();
    }
    waiting = nullptr;
}

void Object::release() const noexcept {
    const std::uint32_t count = m_references.load(std::memory_order_acquire);
    if (count == 1)
        dispose();
    else if (isOwn())
        m_references.store(count - 1, std::memory_order_relaxed);
    else
        releaseShared();
}

void Object::retainShared() const {
    ThreadState::Loan& loan = loanFor(this);
    if (loan.object == this) {
        ++loan.taken;
    } else if (threadState.task == ThreadState::noTask) {
        m_references.fetch_add(1, std::memory_order_relaxed);
    } else {
        m_references.fetch_add(loanDeposit, std::memory_order_relaxed);
        settle(std::exchange(loan, {this, 1}));
    }
}

[[gnu::noinline]] void Object::releaseShared() const noexcept {
    if (ThreadState::Loan& loan = loanFor(this); loan.object == this)
        --loan.taken;
    else if (m_references.fetch_sub(1, std::memory_order_acq_rel) == 1)
        dispose();
}

void Object::settle(ThreadState::Loan loan) noexcept {
    const std::uint32_t refund = loanDeposit - loan.taken;
    if (loan.object && loan.object->m_references.fetch_sub(refund, std::memory_order_acq_rel) == refund)
        loan.object->dispose();
}

void Object::settleLoans() noexcept {
    for (ThreadState::Loan& loan : threadState.loans)
        settle(std::exchange(loan, {}));
}

void Object::appendTo(std::string& out) const {
    std::array<char, 8> digits{};
    out.append(className()).append("@");
    out.append(digits.data(),
               std::to_chars(digits.begin(), digits.end(), static_cast<std::uint32_t>(hashCode()), 16).ptr);
}

std::int32_t Object::hashCode() const {
    const auto address = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(this) >> 4U);
    return static_cast<std::int32_t>(murmur::avalanche(address) >> 1U);
}

bool Object::equals(const Value& other) const {
    return other.tryAs<Object>() == this;
}

Ref<Iterator> Object::iterator() const {
    throwBadCast(Value::of(*this), "scala.collection.IterableOnce");
}

Value Object::copied(Copier&) const {
    return Value::of(*this);
}

} // namespace rddlab
