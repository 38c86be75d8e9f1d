#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/Parser.h"
#include "core/value/Instance.h"

#include <stdexcept>

namespace rddlab::scala {

namespace {

ClassSymbol::Role roleOf(std::string_view name) {
    using Role = ClassSymbol::Role;
    static const std::map<std::string_view, Role> roles{
        {"scala.Any", Role::Any},        {"scala.AnyRef", Role::AnyRef},
        {"scala.AnyVal", Role::AnyVal},  {"scala.Nothing", Role::Nothing},
        {"scala.Null", Role::Null},      {"java.io.Serializable", Role::Marker},
        {"scala.Product", Role::Marker}, {"scala.collection.IterableOnce", Role::IterableOnce},
    };
    if (const auto known = roles.find(name); known != roles.end())
        return known->second;
    if (name.back() < '0' || name.back() > '9')
        return Role::Ordinary;
    return name.starts_with("scala.Tuple")      ? Role::Tuple
           : name.starts_with("scala.Function") ? Role::Function
                                                : Role::Ordinary;
}

std::optional<Kind> primitiveKindOf(std::string_view name) {
    static const std::map<std::string_view, Kind> kinds{
        {"scala.Unit", Kind::Unit}, {"scala.Boolean", Kind::Boolean}, {"scala.Char", Kind::Char},
        {"scala.Byte", Kind::Byte}, {"scala.Short", Kind::Short},     {"scala.Int", Kind::Int},
        {"scala.Long", Kind::Long}, {"scala.Float", Kind::Float},     {"scala.Double", Kind::Double},
    };
    const auto known = kinds.find(name);
    return known == kinds.end() ? std::nullopt : std::optional(known->second);
}

} // namespace

void Checker::loadBasics() {
    const auto addPackage = [&](std::string_view name) {
        while (!name.empty() && m_packageNames.insert(name).second)
            name = name.substr(0, name.rfind('.') == std::string_view::npos ? 0 : name.rfind('.'));
    };
    for (const BuiltinType& builtin : m_library.types())
        addPackage(builtin.package);
    for (const auto* names : {&m_library.aliases(), &m_library.unsupportedNames()}) {
        for (const auto& entry : *names)
            addPackage(entry.first.substr(0, entry.first.rfind('.')));
    }

    m_root = newScope(nullptr);
    m_tableScope = newScope(m_root);
    m_tableScope->types["Dynamic"].type = m_types.unknown();
    const auto marker = [&](const char* name, ClassSymbol::Role role) {
        ClassSymbol& symbol =
            m_program.classes.emplace_back(ClassSymbol{.role = role, .name = name, .simpleName = name});
        symbol.linearization = {&symbol};
        m_tableScope->types[name].classSymbol = &symbol;
        return &symbol;
    };
    marker("C", ClassSymbol::Role::SameCollection);
    marker("CC", ClassSymbol::Role::OtherCollection)
        ->typeParameters.push_back(&m_program.typeParameters.emplace_back(TypeParameter{"B", Variance::Covariant}));
    m_receiverMarker = m_types.classType(marker("this.type", ClassSymbol::Role::Receiver));

    const auto load = [&](std::string_view name) { return builtinClass(name)->type; };
    m_types.any = load("scala.Any");
    m_types.anyRef = load("scala.AnyRef");
    m_types.anyVal = load("scala.AnyVal");
    m_types.nothing = load("scala.Nothing");
    m_types.null = load("scala.Null");
    m_types.unit = load("scala.Unit");
    m_types.boolean = load("scala.Boolean");
    m_types.character = load("scala.Char");
    m_types.int32 = load("scala.Int");
    m_types.int64 = load("scala.Long");
    m_types.float32 = load("scala.Float");
    m_types.float64 = load("scala.Double");
    m_types.string = load("java.lang.String");
    for (const char* name : {"java.lang", "scala", "scala.Predef"}) {
        if (const Symbol* const module = findBuiltinModule(name))
            m_root->imports.push_back({.source = moduleTerm(module->type->symbol), .progress = Symbol::Progress::Done});
    }
}

ClassSymbol* Checker::loadBuiltin(const BuiltinType& builtin) {
    if (const auto known = m_builtins.find(&builtin); known != m_builtins.end())
        return known->second;
    const std::string simpleName = builtin.name.substr(builtin.name.rfind('.') + 1);
    std::string declaration(builtin.declaration.view());
    if (declaration.empty())
        declaration = (builtin.form == BuiltinType::Form::Class ? "trait `" : "object `") + simpleName + "`";
    Scope* const scope = newScope(m_tableScope);
    scope->tablePackage = builtin.package;

    ClassSymbol* const symbol = newClass(*syntax::parseDefinition(declaration, m_program.syntax), builtin.name, scope);
    m_builtins.emplace(&builtin, symbol);
    symbol->builtin = &builtin;
    if (builtin.form == BuiltinType::Form::Class) {
        symbol->role = roleOf(builtin.name);
        symbol->primitive = primitiveKindOf(builtin.name);
    }
    const bool isAliased = withoutAlias("scala." + simpleName) == builtin.name ||
                           withoutAlias("scala.Predef." + simpleName) == builtin.name;
    symbol->needsImport = !isAliased && builtin.package != "scala" && builtin.package != "java.lang";
    if (symbol->form == ClassSymbol::Form::Object) {
        symbol->isStatic = true;
        symbol->isValueless = symbol->definition->members.empty();
        symbol->module = newSymbol(Symbol::Form::Module, simpleName, symbol->type);
        symbol->companion = findBuiltinClass(builtin.name);
    }
    if (builtin.form == BuiltinType::Form::Package)
        symbol->form = ClassSymbol::Form::Package;
    enterClassBody(*symbol);
    return symbol;
}

std::string_view Checker::withoutAlias(std::string_view name) const {
    const auto alias = m_library.aliases().find(name);
    return alias == m_library.aliases().end() ? name : withoutAlias(alias->second);
}

ClassSymbol* Checker::findBuiltinClass(std::string_view name) {
    const BuiltinType* builtin = m_library.find(BuiltinType::Form::Class, name);
    if (builtin == nullptr)
        builtin = m_library.find(BuiltinType::Form::Class, withoutAlias(name));
    return builtin ? loadBuiltin(*builtin) : nullptr;
}

ClassSymbol* Checker::builtinClass(std::string_view name) {
    ClassSymbol* const symbol = findBuiltinClass(name);
    if (symbol == nullptr)
        throw std::logic_error("the built-in table lacks " + std::string(name));
    return symbol;
}

Symbol* Checker::findBuiltinModule(std::string_view name) {
    // java.lang.Long is an object of its own, though as a type it is an alias.
    for (const std::string_view spelling : {name, withoutAlias(name)}) {
        for (const auto form : {BuiltinType::Form::Object, BuiltinType::Form::Package}) {
            if (const BuiltinType* const builtin = m_library.find(form, spelling))
                return loadBuiltin(*builtin)->module;
        }
    }
    name = withoutAlias(name);
    ClassSymbol* const caseClass = findBuiltinClass(name);
    if (caseClass ? !caseClass->isCase && !m_packageNames.contains(name) : !m_packageNames.contains(name))
        return nullptr;
    ClassSymbol*& symbol = m_packages[std::string(name)];
    if (symbol == nullptr) {
        symbol = &m_program.classes.emplace_back(ClassSymbol{
            .form = caseClass ? ClassSymbol::Form::Object : ClassSymbol::Form::Package,
            .name = std::string(name),
            .simpleName = std::string(name.substr(name.rfind('.') + 1)),
            .companion = caseClass,
            .isStatic = true,
            .isValueless = true,
        });
        symbol->linearization = {symbol};
        symbol->type = m_types.classType(symbol);
        symbol->module = newSymbol(Symbol::Form::Module, symbol->simpleName, symbol->type);
    }
    return symbol->module;
}

const std::vector<Symbol*>& Checker::declaredMembers(ClassSymbol& owner, const std::string& name) {
    static const std::vector<Symbol*> none;
    if (owner.builtin == nullptr) {
        const auto known = owner.members.find(name);
        return known == owner.members.end() ? none : known->second;
    }
    const auto [entry, isNew] = owner.members.try_emplace(name);
    std::vector<Symbol*>& members = entry->second;
    if (!isNew)
        return members;
    for (const Builtin& builtin : owner.builtin->members) {
        if (builtin.name() != name)
            continue;
        Symbol* const symbol =
            enterMethod(*syntax::parseDefinition(builtin.definition(), m_program.syntax), owner.bodyScope, &owner);
        symbol->builtin = &builtin;
        symbol->isAbstract = symbol->isAbstract && builtin.body == nullptr;
        if (name == "new")
            symbol->form = Symbol::Form::Constructor;
        members.push_back(symbol);
    }
    return members;
}

const Type* Checker::tupleType(std::vector<const Type*> elements, SourceRange range) {
    if (elements.size() > largestTuple)
        fail(range, translate("Checker", "A tuple holds at most 22 values."),
             translate("Checker", "Use a case class."));
    ClassSymbol* const symbol = builtinClass("scala.Tuple" + std::to_string(elements.size()));
    return m_types.classType(symbol, std::move(elements));
}

const Type* Checker::functionType(std::vector<const Type*> parameters, const Type* result, SourceRange range) {
    if (parameters.size() > largestTuple)
        fail(range, translate("Checker", "A function takes at most 22 parameters."));
    ClassSymbol* const symbol = builtinClass("scala.Function" + std::to_string(parameters.size()));
    parameters.push_back(result);
    return m_types.classType(symbol, std::move(parameters));
}

const Type* Checker::seqType(const Type* element) {
    return m_types.classType(builtinClass("scala.collection.immutable.Seq"), {element});
}

const Type* Checker::iterableOnceType(const Type* element) {
    return m_types.classType(builtinClass("scala.collection.IterableOnce"), {element});
}

const Type* Checker::elementTypeOf(const Type* type) {
    const Type* const iterable = m_types.viewedBaseType(type, builtinClass("scala.collection.IterableOnce"));
    return iterable ? iterable->arguments[0] : nullptr;
}

const Type* Checker::throwableType() {
    return builtinClass("java.lang.Throwable")->type;
}

void Checker::prepareTypeTest(ClassSymbol* tested) {
    if (tested->builtin == nullptr || tested->primitive || m_program.builtinSubclasses.contains(tested))
        return;
    std::unordered_set<std::string_view> names{tested->name};
    const bool hasNoSubclass = tested->isFinal || tested->isCase || tested->role == ClassSymbol::Role::Any ||
                               tested->role == ClassSymbol::Role::AnyRef;
    for (const BuiltinType& builtin : m_library.types()) {
        if (!hasNoSubclass && builtin.form == BuiltinType::Form::Class && loadBuiltin(builtin)->derivesFrom(tested))
            names.insert(builtin.name);
    }
    m_program.builtinSubclasses.emplace(tested, std::move(names));
}

void Checker::checkTable() {
    for (const BuiltinType& builtin : m_library.types()) {
        const auto attempt = [&](std::string_view what, const std::function<void()>& work) {
            const std::size_t before = m_diagnostics.size();
            try {
                guarded(loadBuiltin(builtin)->bodyScope, work);
            } catch (const std::logic_error& error) {
                m_diagnostics.push_back({.message = error.what()});
            }
            for (Diagnostic& found : std::span(m_diagnostics).subspan(before))
                found.message.append("  <- ").append(builtin.name).append(" ").append(what);
        };
        attempt(builtin.declaration.view(), [&] {
            ClassSymbol& symbol = loadBuiltin(builtin)->completed();
            if (builtin.form == BuiltinType::Form::Extension)
                extendedType(symbol);
            else if (!symbol.definition->members.empty())
                checkClass(symbol);
        });
        for (const Builtin& member : builtin.members) {
            attempt(member.signature.view(), [&] {
                for (Symbol* symbol : declaredMembers(*loadBuiltin(builtin), std::string(member.name())))
                    checkBody(*symbol);
            });
        }
    }
}

} // namespace rddlab::scala
