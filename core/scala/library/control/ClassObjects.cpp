#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/Instance.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

#include <array>

// getClass and classOf.

namespace rddlab::scala {

namespace {

Value classNamed(std::string_view name) {
    const bool isPrimitive = name.find_first_of(".[") == std::string_view::npos && name[0] >= 'a';
    return make<NamedConstant>("java.lang.Class", (isPrimitive ? "" : "class ") + std::string(name));
}

std::string_view nameOfClass(const Call& call) {
    const std::string_view text = call.self().as<NamedConstant>().name();
    return text.substr(text.find(' ') + 1);
}

/// As the JVM names it: `int` for Int, `java.lang.Object` for Any.
std::string jvmNameOf(const Type& type) {
    const std::string_view name = type.className();
    for (const std::string_view primitive : {"Int", "Long", "Double", "Float", "Boolean", "Char", "Byte", "Short"}) {
        if (name == "scala." + std::string(primitive))
            return static_cast<char>(primitive[0] | 0x20) + std::string(primitive.substr(1));
    }
    if (name == "scala.Array")
        return ElementClass::named(type.argument(0).className()).arrayName();
    return name == "scala.Unit"                            ? "void"
           : name.empty() || name.starts_with("scala.Any") ? "java.lang.Object"
                                                           : std::string(name);
}

Value classOfReceiver(Call& call) {
    const Value& self = nonNullSelf(call);
    const Type* const type = call.site().receiverType;
    if (self.kind() <= Kind::Double && type != nullptr && type->className() == classNameOf(self))
        return classNamed(jvmNameOf(*type));
    if (isArray(self))
        return classNamed(self.as<Sequence>().elementClass().arrayName());
    if (isCollectionOf(self, CollectionKind::List))
        return classNamed(iterate(self)->hasNext() ? "scala.collection.immutable.$colon$colon"
                                                   : "scala.collection.immutable.Nil$");
    const Instance* const instance = self.tryAs<Instance>();
    const bool isObject =
        instance && (instance->info().isStatic || instance->info().shape == ClassInfo::Shape::CaseObject);
    const std::string name(boxedClassNameOf(self));
    return classNamed(isObject && !name.ends_with('$') ? name + "$" : name);
}

std::string simpleClassName(std::string_view name) {
    if (!name.starts_with('['))
        return std::string(name.substr(name.rfind('.') + 1));
    constexpr std::string_view codes = "IJDFZCBS";
    constexpr std::array<std::string_view, 8> primitives{"int",     "long", "double", "float",
                                                         "boolean", "char", "byte",   "short"};
    if (codes.find(name[1]) != std::string_view::npos)
        return std::string(primitives[codes.find(name[1])]) + "[]";
    return simpleClassName(name[1] == '[' ? name.substr(1) : name.substr(2, name.size() - 3)) + "[]";
}

} // namespace

void defineClassObjects(Library& library) {
    library.reopen("scala.Any").def("getClass: Class[this.type]", "The class of this value.", classOfReceiver);
    library.type("java.lang", "final class Class[+T]", "A class, known here only by its name.")
        .def("getName: String", "The full name.", [](Call& call) -> Value { return nameOfClass(call); })
        .def("getCanonicalName: String = getName", "The full name.")
        .def("getTypeName: String = getName", "The full name.")
        .def("getSimpleName: String", "The name without its package.",
             [](Call& call) -> Value { return simpleClassName(nameOfClass(call)); })
        .def("isArray: Boolean = getName.startsWith(\"[\")", "Whether it is a class of arrays.");
    library.reopenObject("scala.Predef").def("classOf[T]: Class[T]", "The class T.", [](Call& call) {
        return classNamed(jvmNameOf(*call.site().typeArguments.at(0)));
    });
    library.package("scala.reflect").def("classTag[T]: ClassTag[T] = null", "Stands for the class of T.");
    library.alias("scala.Predef.Manifest", "scala.reflect.ClassTag");
    library.alias("scala.reflect.Manifest", "scala.reflect.ClassTag");
}

} // namespace rddlab::scala
