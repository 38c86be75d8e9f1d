#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string>
#include <string_view>
#include <utility>

namespace rddlab {

class Copier;
class Iterator;
class Object;
class Value;
template <typename T>
class Ref;

enum class Kind : std::uint8_t {
    Unit,
    Null,
    Boolean,
    Char,
    Byte,
    Short,
    Int,
    Long,
    Float,
    Double,
    ShortString,
    LongString,
    Instance,
    Function,
    Iterator,
    Collection,
    Object,
};

/// What every allocation and call needs to know about its thread. Plain data, so that reaching it costs one load.
struct ThreadState {
    static constexpr std::size_t blockStep = 16;
    static constexpr std::size_t largestSpareBlock = 288;
    static constexpr std::uint32_t sparesPerSize = 512;

    /// An Object keeps only the low 24 bits, so none has this owner.
    static constexpr std::uint32_t noTask = 1U << 24U;

    struct Spares {
        void* first;
        std::uint32_t room;
    };
    /// Freed blocks by size. Only a LargeStackThread gives them room, and it returns them when it ends.
    Spares spares[largestSpareBlock / blockStep + 1]{};
    /// The number of the task that this thread runs, or `noTask`.
    std::uint32_t task = noTask;
    /// Not 0 while that task runs beside others.
    std::uint32_t parallelTask = 0;
    std::uintptr_t stackLimit = 0;

    /// References that the task has taken to an object that it did not make, and not yet told the object about. All
    /// tasks read the same broadcast value or regex, and would otherwise fight over its count for every record.
    struct Loan {
        const Object* object;
        std::uint32_t taken;
    };
    Loan loans[32]{};
};
inline constinit thread_local ThreadState threadState{};

inline bool isStackSpent() {
    const char marker = 0;
    return reinterpret_cast<std::uintptr_t>(&marker) < threadState.stackLimit;
}

/// Most pairs and small lists die before the next is made, so their blocks are reused without asking the allocator.
inline void* allocateBlock(std::size_t size) {
    if (size > ThreadState::largestSpareBlock)
        return ::operator new(size);
    const std::size_t steps = (size + ThreadState::blockStep - 1) / ThreadState::blockStep;
    ThreadState::Spares& spares = threadState.spares[steps];
    void* const block = spares.first;
    if (block == nullptr)
        return ::operator new(steps* ThreadState::blockStep);
    spares.first = *static_cast<void**>(block);
    ++spares.room;
    return block;
}

inline void freeBlock(void* block, std::size_t size) noexcept {
    if (size <= ThreadState::largestSpareBlock) {
        ThreadState::Spares& spares = threadState.spares[(size + ThreadState::blockStep - 1) / ThreadState::blockStep];
        if (spares.room > 0) {
            *static_cast<void**>(block) = spares.first;
            spares.first = block;
            --spares.room;
            return;
        }
    }
    ::operator delete(block);
}

/// Thrown when a task that runs beside others is about to change an object that it did not make. Nothing has changed
/// yet, so the scheduler can discard the attempt and run the stage in order on one thread.
struct SharedStateTouched {};

/// Anything a script holds by reference. Counted, and safe to read from several threads at once: so no lazily filled
/// caches, unless they are atomic.
class Object {
public:
    explicit Object(Kind kind = Kind::Object)
        : m_ownerAndKind(threadState.task << 8U | static_cast<std::uint32_t>(kind)) {}
    Object(const Object& other) : Object(other.kind()) {}
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    static void* operator new(std::size_t size) { return allocateBlock(size); }
    static void operator delete(void* block, std::size_t size) noexcept { freeBlock(block, size); }

    /// The qualified name of a class in the built-in table. Type tests and calls on an unknown type go by it.
    virtual std::string_view className() const = 0;
    /// `toString`, in CESU-8. By default the class, `@` and the hash.
    virtual void appendTo(std::string& out) const;
    /// By identity, unless overridden together with `equals`.
    virtual std::int32_t hashCode() const;
    virtual bool equals(const Value& other) const;
    /// A fresh iterator for a collection; by default a ClassCastException.
    virtual Ref<Iterator> iterator() const;
    /// What Java serialization would give; by default this very object. Whatever is mutable, holds values that may be,
    /// or is not serializable overrides it: see Copier.
    virtual Value copied(Copier& copier) const;

    /// Call before every change that a script can observe. `Value::mutate` does.
    void beforeMutation() const {
        if (threadState.parallelTask != 0 && !isOwn())
            throw SharedStateTouched{};
    }

    Kind kind() const { return static_cast<Kind>(m_ownerAndKind & 0xFFU); }
    /// With one reference nobody else can see a change, so an "immutable" object may then be updated in place.
    bool isUnique() const { return m_references.load(std::memory_order_acquire) == 1; }
    void retain() const {
        if (isOwn())
            m_references.store(m_references.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
        else
            retainShared();
    }
    void release() const noexcept;
    /// Call when a task ends, before another thread can release what it retained.
    static void settleLoans() noexcept;
    /// Call before other threads can reach an object while the task that made it still runs, as with a static.
    void publish() const {
        if (isOwn())
            m_ownerAndKind &= 0xFFU;
    }

protected:
    /// Overridden by classes with storage behind them, which come from `allocateBlock`.
    virtual void destroy() noexcept { delete this; }

private:
    /// Made by the task that this thread is running. No other thread can see it yet, so counting needs no lock.
    bool isOwn() const { return m_ownerAndKind >> 8U == threadState.task; }

    void retainShared() const;
    void releaseShared() const noexcept;
    void dispose() const noexcept;
    void disposeInTurn() const noexcept;
    static void settle(ThreadState::Loan loan) noexcept;

    mutable std::atomic<std::uint32_t> m_references{1};
    mutable std::uint32_t m_ownerAndKind;
};

/// An owning pointer to an Object, or null.
template <typename T>
class Ref {
public:
    Ref() = default;
    Ref(std::nullptr_t) {}
    /// Another reference to an object that already has one.
    explicit Ref(const T* object) : m_object(const_cast<T*>(object)) {
        if (m_object)
            m_object->retain();
    }
    Ref(const Ref& other) : Ref(other.m_object) {}
    Ref(Ref&& other) noexcept : m_object(other.leak()) {}
    template <typename U>
    requires std::is_base_of_v<T, U> Ref(Ref<U> other) : m_object(other.leak()) {}
    Ref& operator=(Ref other) noexcept {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~Ref() {
        if (m_object)
            m_object->release();
    }

    /// Takes over the reference that a new object starts with.
    static Ref adopt(T* object) {
        Ref ref;
        ref.m_object = object;
        return ref;
    }
    T* leak() { return std::exchange(m_object, nullptr); }

    T* get() const { return m_object; }
    T* operator->() const { return m_object; }
    T& operator*() const { return *m_object; }
    explicit operator bool() const { return m_object != nullptr; }
    friend bool operator==(const Ref& a, const Ref& b) { return a.m_object == b.m_object; }

private:
    T* m_object = nullptr;
};

template <typename T, typename... Arguments>
Ref<T> make(Arguments&&... arguments) {
    return Ref<T>::adopt(new T(std::forward<Arguments>(arguments)...));
}

} // namespace rddlab
