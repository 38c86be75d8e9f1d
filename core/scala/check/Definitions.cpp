#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/value/Instance.h"

namespace rddlab::scala {

namespace {

using Progress = Symbol::Progress;

void collectVariables(const syntax::Pattern& pattern, std::vector<const syntax::Pattern*>& variables) {
    if (pattern.kind == syntax::Pattern::Kind::Bind)
        variables.push_back(&pattern);
    for (const syntax::Pattern* child : pattern.children)
        collectVariables(*child, variables);
}

bool isPatternDefinition(const syntax::Definition& definition) {
    return definition.kind == syntax::Definition::Kind::PatternVal ||
           definition.kind == syntax::Definition::Kind::PatternVar;
}

} // namespace

std::vector<syntax::Expr*> Checker::withoutLazyPatterns(std::span<Expr* const> statements) {
    syntax::SyntaxArena& arena = m_program.syntax;
    std::vector<Expr*> plain;
    for (Expr* statement : statements) {
        const Definition* const written = statement->kind == Expr::Kind::Definition ? statement->definition : nullptr;
        if (written == nullptr || !isPatternDefinition(*written) || !written->modifiers.isLazy) {
            plain.push_back(statement);
            continue;
        }
        const auto make = [&](Expr::Kind kind, std::string name = {}, Expr* target = nullptr) {
            Expr* const made = arena.make(kind, written->range);
            made->name = std::move(name);
            made->target = target;
            return made;
        };
        const auto define = [&](const std::string& name, SourceRange nameRange, Expr* value) {
            Definition* const lazy = arena.make(Definition::Kind::Val, written->range);
            lazy->name = name;
            lazy->nameRange = nameRange;
            lazy->modifiers = written->modifiers;
            lazy->value = value;
            plain.emplace_back(make(Expr::Kind::Definition))->definition = lazy;
            return lazy;
        };
        Expr* input = written->value;
        if (written->type) {
            input = make(Expr::Kind::Typed, {}, input);
            input->types = {written->type};
        }
        // A tuple has two parts or more, so it starts with a pair of Units.
        Expr* const parts = make(Expr::Kind::Tuple);
        parts->arguments.assign(2, make(Expr::Kind::Literal));
        Expr* const matching = make(Expr::Kind::Match, {}, input);
        matching->cases = {{.range = written->range, .pattern = written->pattern, .body = parts}};
        const SourcePosition place = written->range.begin;
        const std::string whole = "$parts" + std::to_string(place.line) + "_" + std::to_string(place.column);
        define(whole, {}, matching)->modifiers.isImplicit = false;
        std::vector<const syntax::Pattern*> variables;
        collectVariables(*written->pattern, variables);
        for (const syntax::Pattern* bound : variables) {
            parts->arguments.push_back(make(Expr::Kind::Name, bound->name));
            define(bound->name, bound->nameRange,
                   make(Expr::Kind::Select, std::string("_").append(std::to_string(parts->arguments.size())),
                        make(Expr::Kind::Name, whole)));
        }
    }
    return plain;
}

std::vector<Checker::Entry> Checker::enter(std::span<Expr* const> statements, Scope* scope, ClassSymbol* owner) {
    std::vector<Entry> entries;
    for (const Expr* statement : withoutLazyPatterns(statements)) {
        Entry& entry = entries.emplace_back(Entry{statement});
        if (statement->kind != Expr::Kind::Definition)
            continue;
        const Definition& definition = *statement->definition;
        switch (definition.kind) {
        case Definition::Kind::Val:
        case Definition::Kind::Var:
            entry.symbols = {enterValue(definition, definition.name, definition.nameRange, scope, owner)};
            break;
        case Definition::Kind::PatternVal:
        case Definition::Kind::PatternVar: {
            std::vector<const syntax::Pattern*> variables;
            collectVariables(*definition.pattern, variables);
            for (const syntax::Pattern* bound : variables)
                entry.symbols.push_back(enterValue(definition, bound->name, bound->nameRange, scope, owner));
            if (variables.empty())
                entry.symbols.push_back(enterValue(definition, "", definition.range, newScope(scope), nullptr));
            for (Symbol* symbol : entry.symbols)
                symbol->siblings = entry.symbols;
            break;
        }
        case Definition::Kind::Def:
            entry.symbols = {enterMethod(definition, scope, owner)};
            declare(entry.symbols[0], scope, owner);
            break;
        case Definition::Kind::Constructor:
            if (owner && owner->form == ClassSymbol::Form::Class) {
                entry.symbols = {enterMethod(definition, scope, owner)};
                entry.symbols[0]->form = Symbol::Form::Constructor;
                owner->constructors.push_back(entry.symbols[0]);
            }
            break;
        case Definition::Kind::Class:
        case Definition::Kind::Trait:
        case Definition::Kind::Object: entry.classSymbol = enterClass(definition, scope, owner); break;
        case Definition::Kind::TypeAlias: scope->types[definition.name] = {.alias = &definition, .scope = scope}; break;
        case Definition::Kind::Import: scope->imports.push_back({&definition}); break;
        case Definition::Kind::Package:
            m_package.append(m_package.empty() ? "" : ".").append(syntax::joinedPath(definition.path));
            break;
        }
    }
    enterCompanions(entries, scope, owner);
    return entries;
}

Symbol* Checker::enterValue(const Definition& definition, const std::string& name, SourceRange range, Scope* scope,
                            ClassSymbol* owner) {
    const auto form = owner ? Symbol::Form::Field : scope == m_top ? Symbol::Form::Global : Symbol::Form::Local;
    Symbol* const symbol = newSymbol(form, name, nullptr, range);
    symbol->definition = &definition;
    symbol->scope = scope;
    symbol->owner = owner;
    symbol->isMutable = definition.kind == Definition::Kind::Var || definition.kind == Definition::Kind::PatternVar;
    symbol->isImplicit = definition.modifiers.isImplicit;
    symbol->isPrivate = definition.modifiers.isPrivate;
    symbol->isAbstract = definition.value == nullptr && !definition.hasDefaultValue;
    symbol->isTransient = definition.modifiers.hasAnnotation("transient");
    if (definition.modifiers.isLazy)
        makeLazy(*symbol);
    else if (owner && !symbol->isAbstract)
        owner->fields.push_back(symbol);
    declare(symbol, scope, owner);
    return symbol;
}

void Checker::makeLazy(Symbol& symbol) {
    symbol.lazyCache = newSymbol(symbol.form, symbol.name + "$lazy", m_types.anyRef);
    symbol.lazyCache->isMutable = true;
    symbol.lazyCache->isPrivate = true;
    symbol.lazyCache->isTransient = symbol.isTransient;
    symbol.lazyCache->owner = symbol.owner;
    if (symbol.owner) {
        symbol.owner->fields.push_back(symbol.lazyCache);
        symbol.owner->members[symbol.lazyCache->name] = {symbol.lazyCache};
    }
    symbol.form = Symbol::Form::Method;
}

Symbol* Checker::enterMethod(const Definition& definition, Scope* scope, ClassSymbol* owner) {
    Symbol* const symbol = newSymbol(Symbol::Form::Method, definition.name, nullptr, definition.nameRange);
    symbol->definition = &definition;
    symbol->scope = scope;
    symbol->owner = owner;
    symbol->isImplicit = definition.modifiers.isImplicit;
    symbol->isPrivate = definition.modifiers.isPrivate;
    symbol->isAbstract = definition.value == nullptr;
    return symbol;
}

void Checker::declare(Symbol* symbol, Scope* scope, ClassSymbol* owner) {
    std::vector<Symbol*>& known = owner ? owner->members[symbol->name] : scope->terms[symbol->name];
    const auto isOverloadable = [](const Symbol* other) {
        return other->form == Symbol::Form::Method && !other->lazyCache;
    };
    if (scope == m_top && !m_program.isApplication) {
        std::erase_if(scope->implicits, [&](const Symbol* other) { return other->name == symbol->name; });
        known.clear();
    } else if (!known.empty() && !isOverloadable(symbol) && !isOverloadable(known.front()) &&
               !symbol->name.starts_with('$')) {
        guarded(scope, [&] {
            fail(symbol->range, translate("Checker", "`%1` is already defined here.").with(symbol->name),
                 translate("Checker", "Choose another name. Only the top level of a script may define a name again."));
        });
        known.clear();
    }
    known.push_back(symbol);
    if (symbol->isImplicit)
        scope->implicits.push_back(symbol);
}

void Checker::enterParameters(Symbol& method, const Definition& definition) {
    Scope* const scope = method.bodyScope;
    const auto add = [&](Symbol* parameter) {
        method.clauses.back().parameters.push_back(parameter);
        scope->terms[parameter->name] = {parameter};
        parameter->isImplicit = method.clauses.back().isImplicit;
        if (parameter->isImplicit)
            scope->implicits.push_back(parameter);
    };
    for (const syntax::ParameterClause& clause : definition.clauses) {
        method.clauses.push_back({.isImplicit = clause.isImplicit});
        for (const syntax::Parameter& written : clause.parameters) {
            const Type* type = m_types.error();
            guarded(scope, [&] { type = written.type ? resolveType(*written.type, scope) : m_types.unknown(); });
            Symbol* const parameter = newSymbol(Symbol::Form::Local, written.name, type, written.nameRange);
            parameter->isByName = written.isByName;
            parameter->isRepeated = written.isRepeated;
            parameter->defaultValue = written.defaultValue;
            add(parameter);
        }
    }
    const auto addEvidence = [&](const Type* type) {
        if (method.clauses.empty() || !method.clauses.back().isImplicit)
            method.clauses.push_back({.isImplicit = true});
        add(newSymbol(Symbol::Form::Local, "$evidence" + std::to_string(method.parameterCount()), type));
    };
    for (std::size_t i = 0; i < definition.typeParameters.size(); ++i) {
        const Type* const bounded = &method.typeParameters[i]->type;
        for (const TypeTree* bound : definition.typeParameters[i].contextBounds) {
            // Types are known without being passed.
            if (bound->name == "ClassTag" || bound->name == "Manifest" || bound->name == "TypeTag")
                continue;
            ClassSymbol* const typeClass = resolveTypeName(*bound, scope).classSymbol;
            if (typeClass == nullptr || typeClass->typeParameters.size() != 1)
                fail(bound->range, translate("Checker", "A context bound must be a class with one type parameter."));
            addEvidence(m_types.classType(typeClass, {bounded}));
        }
        for (const TypeTree* bound : definition.typeParameters[i].viewBounds)
            addEvidence(functionType({bounded}, resolveType(*bound, scope)));
    }
}

void Checker::completeSignature(Symbol& symbol) {
    if (symbol.signature != Progress::NotStarted)
        return;
    symbol.signature = Progress::Underway;
    const Definition& definition = *symbol.definition;
    const bool isSound = guarded(symbol.scope, [&] {
        if (symbol.form == Symbol::Form::Constructor || symbol.form == Symbol::Form::Method) {
            symbol.bodyScope = newScope(symbol.scope);
            symbol.bodyScope->method = symbol.form == Symbol::Form::Method && !symbol.lazyCache ? &symbol : nullptr;
        }
        if (symbol.form == Symbol::Form::Constructor) {
            symbol.typeParameters = symbol.owner->completed().typeParameters;
            symbol.type = symbol.owner->type;
            if (&definition == symbol.owner->definition)
                return completePrimaryConstructor(symbol);
        } else if (symbol.form == Symbol::Form::Method) {
            symbol.typeParameters = enterTypeParameters(definition, symbol.bodyScope);
            resolveBounds(definition, symbol.typeParameters, symbol.bodyScope);
        }
        if (symbol.bodyScope)
            enterParameters(symbol, definition);
        if (definition.type && !isPatternDefinition(definition) && symbol.type == nullptr)
            symbol.type = resolveType(*definition.type, symbol.bodyScope ? symbol.bodyScope : symbol.scope);
        else if (symbol.isAbstract && symbol.type == nullptr)
            symbol.type = m_types.unit;
    });
    if (!isSound) {
        symbol.type = m_types.error();
        symbol.body = Progress::Done;
    }
    symbol.signature = Progress::Done;
}

/// The result type of the member that `symbol` overrides, or unknown.
const Type* Checker::inheritedType(const Symbol& symbol) {
    if (symbol.owner == nullptr)
        return m_types.unknown();
    for (ClassSymbol* base : std::span(symbol.owner->completed().linearization).subspan(1)) {
        for (Symbol* inherited : declaredMembers(*base, symbol.name)) {
            completeSignature(*inherited);
            if (inherited->type && inherited->typeParameters.empty() &&
                inherited->parameterCount() == symbol.parameterCount()) {
                const Substitution bindings = TypeSystem::bindingsOf(m_types.baseType(symbol.owner->type, base));
                return forReceiver(m_types.substitute(inherited->type, bindings), nullptr);
            }
        }
    }
    return m_types.unknown();
}

const Type* Checker::typeOf(Symbol& symbol) {
    // A class parameter's field gets its type with the constructor's signature.
    completeSignature(symbol.definition || symbol.type ? symbol : *symbol.owner->constructors.front());
    if (symbol.type == nullptr)
        checkBody(symbol);
    if (symbol.type)
        return symbol.type;
    if (const Type* const inherited = inheritedType(symbol); isKnown(inherited))
        return inherited;
    if (symbol.form == Symbol::Form::Method && !symbol.lazyCache)
        fail(symbol.range,
             translate("Checker", "`%1` calls itself, so its result type must be written.").with(symbol.name),
             translate("Checker", "Put the type before the `=`, as in `def %1(n: Int): Int = ...`.").with(symbol.name));
    fail(symbol.range, translate("Checker", "`%1` is used in its own definition.").with(symbol.name),
         translate("Checker", "Give the new value another name, or make it a `var` and assign to it."));
}

Routine* Checker::newRoutine(Symbol& method) {
    method.routine = &m_program.routines.emplace_back(Routine{.method = &method});
    if (method.owner)
        method.routine->parameters.push_back(method.owner->self);
    for (const ParameterClause& clause : method.clauses)
        method.routine->parameters.insert(method.routine->parameters.end(), clause.parameters.begin(),
                                          clause.parameters.end());
    return method.routine;
}

Term* Checker::checkRightSide(Symbol& symbol, Scope* scope) {
    const Expr& value = *symbol.definition->value;
    const Symbol* const outer = std::exchange(m_defining, &symbol);
    Term* const result = symbol.type ? checkAs(value, scope, forReceiver(symbol.type, nullptr))
                                     : check(value, scope, inheritedType(symbol));
    m_defining = outer;
    if (symbol.type == nullptr)
        symbol.type = result->type;
    return result;
}

Term* Checker::store(Symbol& symbol, Term* value, Scope* scope, Term::Form form) {
    const bool isField = symbol.form == Symbol::Form::Field;
    Term* const made =
        isField ? term(Term::Form::SetField, m_types.unit, symbol.range, {thisOf(symbol.owner, scope), value})
                : term(form, m_types.unit, symbol.range, {value});
    made->symbol = &symbol;
    const bool mayBeTraced = !isKnown(value->type) || isSparkName(value->type->className());
    if (!mayBeTraced || m_isInTable || symbol.name.starts_with('$'))
        return made;
    Term* const named = term(Term::Form::Named, value->type, symbol.range, {value});
    named->symbol = &symbol;
    made->children.back() = named;
    return made;
}

Term* Checker::cached(Symbol& lazy, Term* value) {
    Symbol& cache = *lazy.lazyCache;
    const auto read = [&] {
        const Callee callee{.receiver = cache.owner ? thisOf(cache.owner, lazy.scope) : nullptr};
        return reference(callee, cache, m_types.anyRef, {}, lazy.scope);
    };
    ClassSymbol* const some = builtinClass("scala.Some");
    Term* const isEmpty =
        operationTerm(Operator::Equal, Kind::Object, m_types.boolean, read(), constant(nullptr, m_types.null), {});
    Term* const fill = store(cache, construct(m_types.erased(some), {value}, {}), lazy.scope, Term::Form::Assign);
    Term* const content = term(Term::Form::Element, value->type, {}, {read()});
    content->classSymbol = some;
    return sequence({conditional(isEmpty, fill, unit(), m_types.unit)}, content);
}

void Checker::checkPatternDefinition(Symbol& symbol) {
    const Definition& definition = *symbol.definition;
    for (Symbol* sibling : symbol.siblings)
        sibling->body = Progress::Underway;
    const Type* input = definition.type ? resolveType(*definition.type, symbol.scope) : nullptr;
    Term* const value = input ? checkAs(*definition.value, symbol.scope, input)
                              : check(*definition.value, symbol.scope, m_types.unknown());
    input = input ? input : value->type;
    Scope* const bound = newScope(symbol.scope);
    Pattern* const pattern = checkPattern(*definition.pattern, input, bound);
    std::vector<Term*> stores;
    for (Symbol* sibling : symbol.siblings) {
        Term* const part = sibling->name.empty() ? unit() : variable(bound->terms.at(sibling->name).front());
        sibling->type = part->type;
        stores.push_back(store(*sibling, part, symbol.scope, Term::Form::Define));
    }
    symbol.siblings.front()->initialization =
        match(value, {{pattern, nullptr, sequence(stores, unit())}}, definition.range, symbol.scope, m_types.unit);
}

void Checker::checkBody(Symbol& symbol) {
    completeSignature(symbol);
    if (symbol.body != Progress::NotStarted)
        return;
    symbol.body = Progress::Underway;
    const Definition& definition = *symbol.definition;
    const bool isSound = guarded(symbol.bodyScope ? symbol.bodyScope : symbol.scope, [&] {
        if (isPatternDefinition(definition))
            return checkPatternDefinition(symbol);
        if (definition.value == nullptr) {
            if (symbol.owner == nullptr && !definition.hasDefaultValue)
                fail(definition.range, translate("Checker", "`%1` needs `=` and a value.").with(symbol.name));
            if (symbol.owner == nullptr)
                symbol.initialization =
                    store(symbol, cast(constant(nullptr, m_types.null), symbol.type), symbol.scope, Term::Form::Define);
        } else if (symbol.form == Symbol::Form::Constructor) {
            newRoutine(symbol)->body = checkAs(*definition.value, symbol.bodyScope, m_types.unit);
        } else if (symbol.form == Symbol::Form::Method) {
            Routine* const routine = newRoutine(symbol);
            Term* const value = checkRightSide(symbol, symbol.bodyScope);
            routine->body = symbol.lazyCache ? cached(symbol, value) : value;
        } else {
            symbol.initialization =
                store(symbol, checkRightSide(symbol, symbol.scope), symbol.scope, Term::Form::Define);
        }
    });
    for (Symbol* defined : symbol.siblings.empty() ? std::vector{&symbol} : symbol.siblings) {
        defined->body = Progress::Done;
        if (!isSound && defined->type == nullptr)
            defined->type = m_types.error();
        if (defined->type)
            noteUse(defined->name, defined->range, {defined}, nullptr);
    }
}

/// Null for a definition that does nothing where it stands.
Term* Checker::checkEntry(const Entry& entry, Scope* scope) {
    if (entry.classSymbol)
        checkClass(*entry.classSymbol);
    for (Import& import : scope->imports) {
        if (import.definition == entry.statement->definition)
            checkImport(import, scope);
    }
    if (entry.symbols.empty())
        return nullptr;
    checkBody(*entry.symbols.front());
    return entry.symbols.front()->initialization;
}

Term* Checker::checkStatements(const std::vector<Entry>& entries, Scope* scope, const Type* expected, bool marksAll) {
    std::vector<Term*> statements;
    for (const Entry& entry : entries) {
        const Symbol* const defined = entry.classSymbol       ? entry.classSymbol->module
                                      : entry.symbols.empty() ? nullptr
                                                              : entry.symbols[0];
        if (defined && defined->lazyCache && defined->owner == nullptr)
            statements.push_back(
                store(*defined->lazyCache, constant(nullptr, m_types.null), scope, Term::Form::Define));
    }
    Term* result = nullptr;
    for (const Entry& entry : entries) {
        const bool isDefinition = entry.statement->kind == Expr::Kind::Definition;
        const bool isResult = &entry == &entries.back() && !isDefinition;
        const int visibleCalls = m_visibleCalls;
        Term* made = constant({}, m_types.error());
        guarded(scope, [&] {
            made = isDefinition ? checkEntry(entry, scope)
                                : check(*entry.statement, scope, isResult ? expected : m_types.unknown());
        });
        if (made && !m_isInTable && (marksAll || visibleCalls != m_visibleCalls))
            made = term(Term::Form::Statement, made->type, entry.statement->range, {made});
        if (isResult)
            result = made;
        else if (made)
            statements.push_back(made);
    }
    return sequence(std::move(statements), result ? result : unit());
}

} // namespace rddlab::scala
