#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/syntax/Parser.h"

#include <algorithm>
#include <cctype>
#include <iterator>

namespace rddlab::scala {

namespace {

[[noreturn]] void refuseToExtend(const ClassSymbol& parent, SourceRange range) {
    throw CompileError{{Severity::Unsupported, range,
                        translate("Checker", "rddlab cannot extend `%1`.").with(parent.simpleName),
                        translate("Checker", "Keep one in a field of your class instead.")}};
}

/// `getName` and `setName` for each `@BeanProperty var name`.
void addBeanAccessors(const syntax::Definition& owner, std::vector<syntax::Expr*>& members,
                      syntax::SyntaxArena& arena) {
    const auto add = [&](const std::string& text) {
        members.push_back(arena.make(syntax::Expr::Kind::Definition, {}));
        return members.back()->definition = syntax::parseDefinition(text, arena);
    };
    const auto addFor = [&](const std::string& name, const syntax::Modifiers& modifiers, bool isVar,
                            syntax::TypeTree* type) {
        if (!modifiers.hasAnnotation("BeanProperty"))
            return;
        const std::string capitalized =
            static_cast<char>(std::toupper(static_cast<unsigned char>(name[0]))) + name.substr(1);
        add("def `get" + capitalized + "`() = `" + name + "`");
        if (isVar)
            add("def `set" + capitalized + "`(value: Any): Unit = this.`" + name + "` = value")
                ->clauses[0]
                .parameters[0]
                .type = type;
    };
    for (const syntax::ParameterClause& clause : owner.clauses) {
        for (const syntax::Parameter& parameter : clause.parameters)
            addFor(parameter.name, parameter.modifiers, parameter.field == syntax::Parameter::Field::Var,
                   parameter.type);
    }
    for (const syntax::Expr* member : owner.members) {
        if (const syntax::Definition* const field =
                member->kind == syntax::Expr::Kind::Definition ? member->definition : nullptr)
            addFor(field->name, field->modifiers, field->kind == syntax::Definition::Kind::Var, field->type);
    }
}

} // namespace

ClassSymbol* Checker::newClass(const Definition& definition, std::string name, Scope* scope) {
    ClassSymbol* const symbol = &m_program.classes.emplace_back();
    symbol->form = definition.kind == Definition::Kind::Class   ? ClassSymbol::Form::Class
                   : definition.kind == Definition::Kind::Trait ? ClassSymbol::Form::Trait
                                                                : ClassSymbol::Form::Object;
    symbol->name = std::move(name);
    symbol->simpleName = definition.name;
    symbol->isCase = definition.modifiers.isCase;
    symbol->isFinal = definition.modifiers.isFinal;
    symbol->isAbstract = definition.modifiers.isAbstract || symbol->form == ClassSymbol::Form::Trait;
    symbol->definition = &definition;
    for (const Scope* level = scope; level != nullptr && symbol->enclosing == nullptr; level = level->outer)
        symbol->enclosing = level->enclosingClass;
    symbol->headerScope = newScope(scope);
    symbol->headerScope->method = nullptr;
    symbol->bodyScope = newScope(symbol->headerScope);
    symbol->bodyScope->enclosingClass = symbol;
    symbol->typeParameters = enterTypeParameters(definition, symbol->headerScope);
    std::vector<const Type*> arguments;
    for (const TypeParameter* parameter : symbol->typeParameters)
        arguments.push_back(&parameter->type);
    symbol->type = m_types.classType(symbol, std::move(arguments));
    symbol->self = newSymbol(Symbol::Form::Local, "this", symbol->type);
    symbol->completeHeader = [this, symbol] { completeHeader(*symbol); };
    return symbol;
}

ClassSymbol* Checker::enterClass(const Definition& definition, Scope* scope, ClassSymbol* owner) {
    const std::string prefix = owner ? owner->name + "$" : m_package.empty() ? "" : m_package + ".";
    ClassSymbol* const symbol = newClass(definition, prefix + definition.name, scope);
    m_scriptClasses.push_back(symbol);
    if (symbol->form != ClassSymbol::Form::Object) {
        scope->types[definition.name] = {.classSymbol = symbol};
    } else {
        symbol->isStatic = scope == m_top || (owner && owner->isStatic);
        const auto form = symbol->isStatic ? Symbol::Form::Module : owner ? Symbol::Form::Field : Symbol::Form::Local;
        symbol->module = newSymbol(form, definition.name, symbol->type, definition.nameRange);
        symbol->module->owner = owner;
        symbol->module->scope = scope;
        symbol->module->isImplicit = definition.modifiers.isImplicit;
        if (!symbol->isStatic)
            makeLazy(*symbol->module);
        declare(symbol->module, scope, owner);
    }
    enterClassBody(*symbol);
    if (definition.modifiers.isImplicit && symbol->form == ClassSymbol::Form::Class) {
        symbol->constructors.front()->isImplicit = true;
        declare(symbol->constructors.front(), scope, owner);
    }
    return symbol;
}

void Checker::enterCompanions(const std::vector<Entry>& entries, Scope* scope, ClassSymbol* owner) {
    std::unordered_map<std::string_view, ClassSymbol*> objects;
    for (const Entry& entry : entries) {
        if (entry.classSymbol && entry.classSymbol->module)
            objects[entry.classSymbol->simpleName] = entry.classSymbol;
    }
    for (const Entry& entry : entries) {
        ClassSymbol* const symbol = entry.classSymbol;
        if (symbol == nullptr || symbol->module)
            continue;
        ClassSymbol* object = objects[symbol->simpleName];
        if (object == nullptr && symbol->isCase && !symbol->definition->modifiers.isImplicit) {
            object = &m_program.classes.emplace_back(ClassSymbol{.form = ClassSymbol::Form::Object,
                                                                 .name = symbol->name,
                                                                 .simpleName = symbol->simpleName,
                                                                 .isStatic = true,
                                                                 .isValueless = true});
            object->linearization = {object, m_types.anyRef->symbol, m_types.any->symbol};
            object->type = m_types.classType(object);
            object->module =
                newSymbol(Symbol::Form::Module, symbol->simpleName, object->type, symbol->definition->nameRange);
            declare(object->module, scope, owner);
        }
        if (object) {
            object->companion = symbol;
            symbol->companion = object;
        }
    }
}

void Checker::enterClassBody(ClassSymbol& symbol) {
    const Definition& definition = *symbol.definition;
    if (symbol.builtin) {
        symbol.constructors = declaredMembers(symbol, "new");
        if (!symbol.constructors.empty() && !(symbol.isCase && symbol.builtin->representation))
            return;
    }
    Symbol* const primary = newSymbol(Symbol::Form::Constructor, definition.name, nullptr, definition.nameRange);
    primary->definition = &definition;
    primary->scope = symbol.headerScope;
    primary->owner = &symbol;
    primary->body = Symbol::Progress::Done;
    symbol.constructors.insert(symbol.constructors.begin(), primary);

    for (const syntax::ParameterClause& clause : definition.clauses) {
        for (const syntax::Parameter& parameter : clause.parameters) {
            Symbol* const field = newSymbol(Symbol::Form::Field, parameter.name, nullptr, parameter.nameRange);
            const bool isElement = symbol.isCase && &clause == &definition.clauses.front();
            field->owner = &symbol;
            field->body = Symbol::Progress::Done;
            field->isMutable = parameter.field == syntax::Parameter::Field::Var;
            field->isBareParameter = parameter.field == syntax::Parameter::Field::None && !isElement;
            field->isPrivate = field->isBareParameter || parameter.modifiers.isPrivate;
            field->isImplicit = clause.isImplicit;
            field->isByName = parameter.isByName;
            field->isTransient = parameter.modifiers.hasAnnotation("transient");
            field->signature = Symbol::Progress::Done;
            symbol.fields.push_back(field);
            declare(field, symbol.bodyScope, &symbol);
        }
    }
    std::vector<Expr*> members = definition.members;
    addBeanAccessors(definition, members, m_program.syntax);
    if (!members.empty())
        m_classBodies[&symbol] = enter(members, symbol.bodyScope, &symbol);
}

void Checker::completePrimaryConstructor(Symbol& constructor) {
    ClassSymbol& owner = *constructor.owner;
    if (owner.definition->clauses.empty() || owner.definition->clauses.front().isImplicit)
        constructor.clauses.emplace_back();
    enterParameters(constructor, *owner.definition);
    std::size_t index = 0;
    for (const ParameterClause& clause : constructor.clauses) {
        for (Symbol* parameter : clause.parameters) {
            if (parameter->name.starts_with("$evidence")) {
                Symbol* const field = newSymbol(Symbol::Form::Field, parameter->name, parameter->type);
                field->owner = &owner;
                field->isImplicit = field->isPrivate = true;
                owner.fields.insert(owner.fields.begin() + static_cast<std::ptrdiff_t>(index), field);
                declare(field, owner.bodyScope, &owner);
            }
            owner.fields[index++]->type = parameter->isRepeated ? seqType(parameter->type) : parameter->type;
        }
    }
}

const Type* Checker::resolveParent(const syntax::Parent& parent, ClassSymbol& child) {
    const TypeTree& tree = *parent.type;
    ClassSymbol* const named =
        tree.kind == TypeTree::Kind::Name ? resolveTypeName(tree, child.headerScope).classSymbol : nullptr;
    // The constructor's arguments would tell the type arguments that are left out.
    const Type* const type =
        named && tree.arguments.empty() ? m_types.erased(named) : resolveType(tree, child.headerScope);
    if (type->form != Type::Form::Class)
        fail(tree.range, translate("Checker", "Only a class or trait can be extended."));
    ClassSymbol& symbol = type->symbol->completed();
    if (symbol.linearization.empty())
        fail(tree.range, translate("Checker", "`%1` extends itself.").with(child.simpleName));
    // The table calls final whatever a script cannot extend; in these two packages it really is.
    if (child.builtin == nullptr && symbol.isFinal && symbol.builtin && symbol.builtin->package != "scala" &&
        symbol.builtin->package != "java.lang")
        refuseToExtend(symbol, tree.range);
    if (child.builtin == nullptr && (symbol.isFinal || symbol.primitive))
        fail(tree.range, translate("Checker", "`%1` is final, so it cannot be extended.").with(symbol.simpleName));
    return type;
}

void Checker::completeHeader(ClassSymbol& symbol) {
    const Definition& definition = *symbol.definition;
    for (const syntax::Parent& parent : definition.parents) {
        if (!guarded(symbol.headerScope, [&] { symbol.parents.push_back(resolveParent(parent, symbol)); }))
            m_orphans.insert(&symbol);
    }
    if (symbol.parents.empty() && symbol.role != ClassSymbol::Role::Any && symbol.form != ClassSymbol::Form::Package)
        symbol.parents.push_back(symbol.role == ClassSymbol::Role::AnyRef ? m_types.any : m_types.anyRef);
    // A class that names only traits such as Serializable or Comparable is still an AnyRef.
    const auto isUniversalTrait = [&](const Type* parent) {
        const ClassSymbol& base = parent->symbol->completed();
        return base.form == ClassSymbol::Form::Trait && base.parents == std::vector{m_types.any};
    };
    if (!symbol.parents.empty() && std::all_of(symbol.parents.begin(), symbol.parents.end(), isUniversalTrait))
        symbol.parents.push_back(m_types.anyRef);
    if (symbol.isCase) {
        for (const char* marker : {"scala.Product", "java.io.Serializable"})
            symbol.parents.push_back(builtinClass(marker)->type);
    }
    std::vector<ClassSymbol*> bases;
    for (const Type* parent : symbol.parents) {
        std::vector<ClassSymbol*> added = parent->symbol->completed().linearization;
        std::erase_if(added,
                      [&](ClassSymbol* base) { return std::find(bases.begin(), bases.end(), base) != bases.end(); });
        bases.insert(bases.begin(), added.begin(), added.end());
    }
    bases.insert(bases.begin(), &symbol);
    symbol.linearization = std::move(bases);
    guarded(symbol.headerScope, [&] {
        resolveBounds(definition, symbol.typeParameters, symbol.headerScope);
        if (symbol.builtin && !symbol.builtin->view.view().empty())
            symbol.view =
                resolveType(*syntax::parseType(symbol.builtin->view.view(), m_program.syntax), symbol.headerScope);
    });
}

Term* Checker::callConstructor(const Type* type, bool infersArguments, std::vector<ArgumentList> lists,
                               SourceRange range, Scope* scope, const Type* expected) {
    ClassSymbol& symbol = *type->symbol;
    Callee callee{.name = symbol.simpleName, .nameRange = range, .range = range};
    if (!infersArguments)
        callee.typeArguments = type->arguments;
    for (Symbol* constructor : symbol.constructors)
        callee.candidates.push_back({constructor});
    if (lists.empty())
        lists.push_back({.range = range});
    return call(callee, lists, scope, expected);
}

/// Turns the making of a new instance into the initializing of `self`.
Term* Checker::initialize(Term* self, Term* construction) {
    if (construction->form == Term::Form::Block) {
        construction->children.back() = initialize(self, construction->children.back());
        return construction;
    }
    if (construction->form != Term::Form::New)
        return term(Term::Form::Inherit, m_types.unit, construction->range, {self, construction});
    construction->form = Term::Form::Call;
    construction->type = m_types.unit;
    construction->children.insert(construction->children.begin(), self);
    return construction;
}

/// What runs before a class's own body: its parameters are stored, then its parents are initialized.
void Checker::checkConstruction(ClassSymbol& symbol, std::vector<Term*>& statements) {
    const Symbol& primary = *symbol.constructors.front();
    const std::vector<Symbol*>& parameters = primary.routine->parameters;
    for (std::size_t i = 1; i < parameters.size(); ++i)
        statements.push_back(
            store(*symbol.fields[i - 1], variable(parameters[i]), symbol.bodyScope, Term::Form::Define));
    if (symbol.form == ClassSymbol::Form::Trait)
        return;

    const auto isClass = [](const ClassSymbol* base) { return base->form == ClassSymbol::Form::Class; };
    const auto found = std::find_if(symbol.linearization.begin() + 1, symbol.linearization.end(), isClass);
    ClassSymbol& superclass = **found;
    const SourceRange range =
        symbol.definition->parents.empty() ? symbol.definition->nameRange : symbol.definition->parents[0].type->range;
    if (superclass.role == ClassSymbol::Role::Ordinary) {
        const bool isNative = superclass.constructors.front()->builtin != nullptr;
        if (isNative && superclass.builtin->representation == nullptr)
            refuseToExtend(superclass, range);
        std::vector<ArgumentList> lists;
        for (const std::vector<Expr*>& written : symbol.definition->parents[0].argumentLists)
            lists.push_back(argumentsOf(written, range));
        const Type* const type = m_types.baseType(symbol.type, &superclass);
        statements.push_back(initialize(
            variable(symbol.self), callConstructor(type, false, lists, range, primary.bodyScope, m_types.unknown())));
    }
    for (auto base = symbol.linearization.rbegin(); base + 1 != symbol.linearization.rend(); ++base) {
        if ((*base)->form != ClassSymbol::Form::Trait || superclass.derivesFrom(*base) ||
            (*base)->definition->members.empty())
            continue;
        checkClass(**base);
        statements.push_back(term(Term::Form::Call, m_types.unit, range, {variable(symbol.self)}));
        statements.back()->symbol = (*base)->constructors.front();
    }
}

void Checker::checkImplemented(ClassSymbol& symbol) {
    for (ClassSymbol* base : symbol.linearization) {
        if (base->builtin && base->role != ClassSymbol::Role::Ordinary)
            continue;
        // Loaded here, so that the linker can see which of the table's members the script replaces.
        for (const Builtin& builtin : builtinMembersOf(*base)) {
            if (builtin.body == nullptr)
                declaredMembers(*base, std::string(builtin.name()));
        }
        std::vector<Symbol*> abstract;
        for (const auto& named : base->members)
            std::copy_if(named.second.begin(), named.second.end(), std::back_inserter(abstract),
                         [](const Symbol* member) { return member->isAbstract; });
        for (Symbol* member : abstract) {
            const std::vector<Candidate> all = findMembers(symbol.type, member->name, symbol.bodyScope);
            if (!std::ranges::all_of(all, [](const Candidate& other) { return other.symbol->isAbstract; }))
                continue;
            completeSignature(*member);
            if (findOverride(symbol, *member) == nullptr)
                fail(symbol.definition->nameRange.isKnown() ? symbol.definition->nameRange : symbol.definition->range,
                     translate("Checker", "`%1` of `%2` is not implemented here.").with(member->name, base->simpleName),
                     translate("Checker", "Add `def %1 = ...`.").with(signatureOf({member}, symbol.type)));
        }
    }
}

void Checker::checkClass(ClassSymbol& symbol) {
    if (std::exchange(symbol.isChecked, true) || symbol.constructors.front()->builtin)
        return;
    Symbol& primary = *symbol.completed().constructors.front();
    completeSignature(primary);
    Routine* const routine = newRoutine(primary);
    if (!symbol.isAbstract)
        m_program.concreteClasses.push_back(&symbol);
    std::vector<Term*> statements;
    guarded(symbol.headerScope, [&] { checkConstruction(symbol, statements); });
    guarded(symbol.bodyScope, [&] {
        const bool isProgram = symbol.derivesFrom(builtinClass("scala.App"));
        statements.push_back(checkStatements(m_classBodies[&symbol], symbol.bodyScope, m_types.unknown(), isProgram));
        if (!symbol.isAbstract && symbol.builtin == nullptr)
            checkImplemented(symbol);
    });
    routine->body = sequence(std::move(statements), unit());
    if (symbol.module && symbol.module->lazyCache) {
        Term* const instance = term(Term::Form::New, symbol.type, symbol.definition->nameRange);
        instance->symbol = &primary;
        newRoutine(*symbol.module)->body = cached(*symbol.module, instance);
    }
}

Term* Checker::checkNew(const Expr& expr, Scope* scope, const Type* expected) {
    const TypeTree& tree = *expr.parent.type;
    ClassSymbol* const named = tree.kind == TypeTree::Kind::Name ? resolveTypeName(tree, scope).classSymbol : nullptr;
    const bool infersArguments = named && tree.arguments.empty();
    const Type* const type = infersArguments ? named->type : resolveType(tree, scope);
    if (type->form != Type::Form::Class || (type->symbol->isAbstract && !type->symbol->constructors.front()->builtin))
        fail(tree.range, translate("Checker", "`%1` is abstract, so `new` cannot make one.").with(tree.name),
             translate("Checker", "Make a class that extends it, or give the missing members in braces after it."));
    std::vector<ArgumentList> lists;
    for (const std::vector<Expr*>& written : expr.parent.argumentLists)
        lists.push_back(argumentsOf(written, expr.range));
    Term* const construction = callConstructor(type, infersArguments, std::move(lists), expr.range, scope, expected);
    const ClassSymbol* const around = type->symbol->enclosing;
    if (tree.qualifier.empty() || around == nullptr || around->isStatic ||
        !findTerm(tree.qualifier[0], tree.range, scope))
        return construction;
    Term* const outer = resolvePath(tree.qualifier, tree.range, scope);
    return outer->type->symbol->derivesFrom(around) ? withOuter(construction, outer) : construction;
}

Term* Checker::withOuter(Term* construction, Term* outer) {
    if (construction->form == Term::Form::Block) {
        construction->children.back() = withOuter(construction->children.back(), outer);
        return construction;
    }
    if (construction->form != Term::Form::New)
        return construction;
    // An instance captures the `this` that is in scope, so it is made in a function that has `this` as a parameter.
    std::vector<Symbol*> parameters{construction->symbol->owner->enclosing->self};
    std::vector<Term*> call{nullptr, outer};
    for (Term*& argument : construction->children) {
        parameters.push_back(newSymbol(Symbol::Form::Local, "", argument->type));
        call.push_back(std::exchange(argument, variable(parameters.back())));
    }
    call[0] = lambda(std::move(parameters), construction, construction->range);
    return term(Term::Form::Apply, construction->type, construction->range, std::move(call));
}

Term* Checker::checkAnonymous(const Definition& definition, SourceRange range, Scope* scope) {
    ClassSymbol* const symbol = enterClass(definition, newScope(scope), nullptr);
    symbol->name = "$anon$" + std::to_string(++m_anonymousCount);
    if (!symbol->completed().parents.empty())
        symbol->simpleName = symbol->parents.front()->text();
    checkClass(*symbol);
    Term* const instance = term(Term::Form::New, symbol->type, range);
    instance->symbol = symbol->constructors.front();
    // A var that starts as `new Ordering[Int] { ... }` is an Ordering, unless the body adds members to call.
    const auto isNew = [&](const auto& named) {
        return std::any_of(named.second.begin(), named.second.end(), [&](const Symbol* member) {
            return !member->isPrivate && findMembers(symbol->parents.front(), named.first, scope).empty();
        });
    };
    const bool addsNothing =
        symbol->parents.size() == 1 && std::none_of(symbol->members.begin(), symbol->members.end(), isNew);
    return addsNothing ? retyped(instance, symbol->parents.front()) : instance;
}

} // namespace rddlab::scala
