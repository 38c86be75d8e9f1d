#include "core/value/Instance.h"

#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Isolation.h"
#include "core/value/Iterator.h"

#include <algorithm>

namespace rddlab {

namespace {

ClassInfo describeTuple(std::size_t arity) {
    std::vector<std::string> names;
    for (std::size_t i = 1; i <= arity; ++i)
        names.push_back(std::string("_").append(std::to_string(i)));
    return {"scala.Tuple" + std::to_string(arity), ClassInfo::Shape::Tuple, names};
}

/// A script's own `extends Iterator[T]`.
class ScriptIterator final : public Iterator {
public:
    ScriptIterator(Value self, const Function& hasNext, const Function& next)
        : m_self(std::move(self)), m_hasNext(hasNext), m_next(next) {}
    bool hasNext() override { return m_hasNext.test(m_self); }
    Value next() override { return m_next(m_self); }

private:
    Value m_self;
    const Function& m_hasNext;
    const Function& m_next;
};

} // namespace

const ClassInfo pairClass = describeTuple(2);
const ClassInfo someClass("scala.Some", ClassInfo::Shape::CaseClass, {"value"});
const ClassInfo noneClass("scala.None", ClassInfo::Shape::CaseObject, {});

const ClassInfo& tupleClass(std::size_t arity) {
    static const std::vector<ClassInfo> classes = [] {
        std::vector<ClassInfo> all;
        for (std::size_t size = 0; size <= largestTuple; ++size)
            all.push_back(describeTuple(size));
        return all;
    }();
    return arity == 2 ? pairClass : classes.at(arity);
}

const Value& none() {
    static const Ref<Instance> instance = Instance::of(noneClass);
    static const Value value = Value::uncounted(*instance);
    return value;
}

Value makeTuple(std::span<const Value> elements) {
    Ref<Instance> tuple = Instance::blank(tupleClass(elements.size()));
    std::copy(elements.begin(), elements.end(), tuple->slots());
    return tuple;
}

ClassInfo::ClassInfo(std::string qualifiedName, Shape classShape, const std::vector<std::string>& fieldNames)
    : name(std::move(qualifiedName)), simpleName(name.substr(name.find_last_of(".$") + 1)), shape(classShape),
      productArity(static_cast<std::uint32_t>(fieldNames.size())),
      productSeed(murmur::mix(0xcafebabeU, static_cast<std::uint32_t>(stringHash(simpleName)))) {
    for (const std::string& fieldName : fieldNames)
        addField({fieldName});
}

std::uint32_t ClassInfo::addField(Field field) {
    fields.push_back(std::move(field));
    return fieldCount++;
}

const Function* ClassInfo::findMethod(std::string_view methodName, std::size_t arity) const {
    for (const Method& method : methods) {
        if (method.name == methodName && method.function->arity() == arity + 1)
            return method.function;
    }
    return nullptr;
}

void Instance::appendTo(std::string& out) const {
    if (m_info->toStringMethod)
        rddlab::appendTo(out, (*m_info->toStringMethod)(Value::of(*this)));
    else
        appendInheritedTo(out);
}

void Instance::appendInheritedTo(std::string& out) const {
    if (m_info->isThrowable) {
        const Function* const ownMessage = m_info->findMethod("getMessage", 0);
        const Value message = ownMessage ? (*ownMessage)(Value::of(*this)) : field(0);
        out += m_info->name;
        if (!message.isNull())
            rddlab::appendTo(out.append(": "), message);
        return;
    }
    if (m_info->shape == ClassInfo::Shape::Plain)
        return Object::appendTo(out);
    if (m_info->shape != ClassInfo::Shape::Tuple)
        out += m_info->simpleName;
    if (m_info->shape == ClassInfo::Shape::CaseObject)
        return;
    out += '(';
    const char* separator = "";
    for (const Value& element : productElements())
        rddlab::appendTo(out.append(std::exchange(separator, ",")), element);
    out += ')';
}

std::int32_t Instance::hashCode() const {
    return m_info->hashCodeMethod ? (*m_info->hashCodeMethod)(Value::of(*this)).asInt() : inheritedHashCode();
}

std::int32_t Instance::inheritedHashCode() const {
    if (m_info->shape == ClassInfo::Shape::Plain)
        return Object::hashCode();
    if (m_info->productArity == 0)
        return stringHash(m_info->simpleName);
    std::uint32_t hash = m_info->productSeed;
    for (const Value& element : productElements())
        hash = murmur::mix(hash, static_cast<std::uint32_t>(scalaHash(element)));
    return static_cast<std::int32_t>(murmur::finish(hash, m_info->productArity));
}

bool Instance::equals(const Value& other) const {
    return m_info->equalsMethod ? (*m_info->equalsMethod)(Value::of(*this), other).asBoolean() : inheritedEquals(other);
}

bool Instance::inheritedEquals(const Value& other) const {
    const Instance* const that = other.tryAs<Instance>();
    if (that == this)
        return true;
    if (that == nullptr || that->m_info != m_info || m_info->shape == ClassInfo::Shape::Plain)
        return false;
    checkStack();
    const std::span<const Value> elements = productElements();
    return std::equal(elements.begin(), elements.end(), that->productElements().begin(), scalaEquals);
}

Ref<Iterator> Instance::iterator() const {
    if (m_info == &noneClass)
        return emptyIterator();
    if (m_info == &someClass) {
        return makeIterator([content = field(0), isTaken = false](Value& element) mutable {
            if (std::exchange(isTaken, true))
                return false;
            element = std::move(content);
            return true;
        });
    }
    const Function* const hasNext = m_info->findMethod("hasNext", 0);
    const Function* const next = m_info->findMethod("next", 0);
    if (hasNext && next)
        return make<ScriptIterator>(Value::of(*this), *hasNext, *next);
    if (const Function* const own = m_info->findMethod("iterator", 0))
        return iterate((*own)(Value::of(*this)));
    return Object::iterator();
}

Value Instance::copied(Copier& copier) const {
    if (!m_info->isSerializable)
        Copier::refuse(*this);
    if (m_info->isStatic)
        return Value::of(*this);
    if (m_info->isMutable) {
        const Ref<Instance> twin = blank(*m_info);
        copier.remember(*this, twin);
        for (std::size_t i = 0; i < fieldCount(); ++i)
            twin->slots()[i] = m_info->fields[i].isTransient ? m_info->fields[i].zero : copier.copy(field(i));
        return twin;
    }
    std::vector<Value> copies;
    if (!copier.copyIfAnyDiffers({&field(0), fieldCount()}, copies))
        return Value::of(*this);
    Ref<Instance> twin = blank(*m_info);
    std::move(copies.begin(), copies.end(), twin->slots());
    return twin;
}

Value invoke(const Value& receiver, std::string_view method, std::initializer_list<Value> arguments) {
    const ClassInfo& info = receiver.as<Instance>().info();
    const Function* const function = info.findMethod(method, arguments.size());
    if (function == nullptr)
        throwJava("java.lang.AbstractMethodError", info.name + "." + std::string(method));
    std::vector<Value> all{receiver};
    all.insert(all.end(), arguments);
    return function->apply(all.data());
}

} // namespace rddlab
