#pragma once

#include "core/value/Value.h"

#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace rddlab {

/// What the instances of one class share: tuples, Options, exceptions and the script's own classes.
struct ClassInfo {
    enum class Shape { Plain, Tuple, CaseClass, CaseObject };
    struct Field {
        std::string name;
        bool isTransient = false;
        /// What a transient field holds in a copy.
        Value zero = nullptr;
    };
    struct Method {
        std::string name;
        /// Takes the instance first, then the parameters of every list.
        const Function* function;
    };

    /// The product's elements are all the fields, unless set otherwise.
    ClassInfo(std::string qualifiedName, Shape shape, const std::vector<std::string>& fieldNames);

    /// Gives the field's place.
    std::uint32_t addField(Field field);
    /// A method or field that the script wrote for this class or its parents, or null. `arity` leaves out the instance.
    const Function* findMethod(std::string_view methodName, std::size_t arity) const;

    std::string name;
    std::string simpleName;
    Shape shape;
    std::vector<Field> fields;
    /// `fields.size()`, without its division.
    std::uint32_t fieldCount = 0;
    std::uint32_t productBegin = 0;
    std::uint32_t productArity = 0;
    std::uint32_t productSeed = 0;
    bool isSerializable = true;
    /// Has a `var` or an identity that a copy must not share.
    bool isMutable = false;
    /// A compiled program's `object`: one per JVM, so never copied.
    bool isStatic = false;
    /// The first two fields are then the message and the cause.
    bool isThrowable = false;
    /// Of an exception class of the script: every class that it extends.
    std::vector<std::string> ancestors;
    std::vector<Method> methods;
    const Function* toStringMethod = nullptr;
    const Function* hashCodeMethod = nullptr;
    const Function* equalsMethod = nullptr;
    /// The evaluator's number for a class that has methods; 0 for the others.
    std::uint32_t dispatchIndex = 0;
};

/// An object of a ClassInfo; its fields follow it in memory.
class Instance final : public Object {
public:
    /// With every field Unit.
    static Ref<Instance> blank(const ClassInfo& info) {
        const std::size_t count = info.fieldCount;
        auto* const instance = ::new (allocateBlock(sizeFor(count))) Instance(info);
        for (std::size_t i = 0; i < count; ++i)
            ::new (instance->slots() + i) Value();
        return Ref<Instance>::adopt(instance);
    }
    /// With exactly the class's fields.
    template <typename... Fields>
    static Ref<Instance> of(const ClassInfo& info, Fields&&... fields) {
        auto* const instance = ::new (allocateBlock(sizeFor(sizeof...(fields)))) Instance(info);
        [[maybe_unused]] Value* slot = instance->slots();
        (::new (slot++) Value(std::forward<Fields>(fields)), ...);
        return Ref<Instance>::adopt(instance);
    }

    const ClassInfo& info() const { return *m_info; }
    std::size_t fieldCount() const { return m_info->fieldCount; }
    const Value& field(std::size_t index) const { return const_cast<Instance*>(this)->slots()[index]; }
    /// For filling a new instance, or after `beforeMutation`.
    Value* slots() { return reinterpret_cast<Value*>(this + 1); }
    std::span<const Value> productElements() const { return {&field(m_info->productBegin), m_info->productArity}; }

    std::string_view className() const override { return m_info->name; }
    void appendTo(std::string& out) const override;
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;
    /// Of an Option, or of a class with `iterator`, or with `hasNext` and `next`.
    Ref<Iterator> iterator() const override;
    Value copied(Copier& copier) const override;

    /// What `super.toString` and its kin give: the class's own methods are passed over.
    void appendInheritedTo(std::string& out) const;
    std::int32_t inheritedHashCode() const;
    bool inheritedEquals(const Value& other) const;

private:
    friend class Object;

    explicit Instance(const ClassInfo& info) : Object(Kind::Instance), m_info(&info) {}
    static constexpr std::size_t sizeFor(std::size_t fields) { return sizeof(Instance) + fields * sizeof(Value); }
    void destroy() noexcept override {
        const std::size_t count = fieldCount();
        std::destroy_n(slots(), count);
        freeBlock(this, sizeFor(count));
    }

    const ClassInfo* m_info;
};

constexpr std::size_t largestTuple = 22;
const ClassInfo& tupleClass(std::size_t arity);
extern const ClassInfo pairClass;
extern const ClassInfo someClass;
extern const ClassInfo noneClass;

inline Value makePair(Value first, Value second) {
    return Instance::of(pairClass, std::move(first), std::move(second));
}
Value makeTuple(std::span<const Value> elements);
inline Value makeSome(Value value) {
    return Instance::of(someClass, std::move(value));
}
const Value& none();

inline bool isInstanceOf(const Value& value, const ClassInfo& info) {
    const Instance* const instance = value.tryAs<Instance>();
    return instance != nullptr && &instance->info() == &info;
}
inline bool isPair(const Value& value) {
    return isInstanceOf(value, pairClass);
}
/// Checked. `field(0)` is the key and `field(1)` the value.
inline const Instance& asPair(const Value& value) {
    if (!isPair(value))
        throwBadCast(value, "scala.Tuple2");
    return *value.tryAs<Instance>();
}
/// What a Some holds; null for anything else.
inline const Value* contentOf(const Value& option) {
    return isInstanceOf(option, someClass) ? &option.tryAs<Instance>()->field(0) : nullptr;
}

/// Calls a method that the script wrote, such as a partitioner's `getPartition`. To call it often, keep `findMethod`'s.
Value invoke(const Value& receiver, std::string_view method, std::initializer_list<Value> arguments = {});

} // namespace rddlab
