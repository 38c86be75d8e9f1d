#include "core/scala/check/Checker.h"

#include "core/scala/types/Inference.h"

#include <algorithm>
#include <iterator>

namespace rddlab::scala {

namespace {

constexpr int deepestImplicit = 8;

void collectClasses(const Type* type, std::vector<ClassSymbol*>& classes) {
    if (type->form != Type::Form::Class)
        return;
    for (ClassSymbol* base : type->symbol->completed().linearization) {
        if (std::find(classes.begin(), classes.end(), base) == classes.end())
            classes.push_back(base);
    }
    for (const Type* argument : type->arguments)
        collectClasses(argument, classes);
}

/// A val counts from the end of its definition on, as does a method whose type is yet to be inferred.
bool isEligibleAt(const Symbol& symbol, SourceRange use) {
    if (symbol.builtin || symbol.definition == nullptr || symbol.form == Symbol::Form::Constructor)
        return true;
    const bool isUnderway = symbol.body == Symbol::Progress::Underway;
    const bool comesLater = use.begin < symbol.range.begin;
    if (symbol.form == Symbol::Form::Method && symbol.lazyCache == nullptr)
        return symbol.definition->type != nullptr || !isUnderway;
    return !isUnderway && (symbol.owner != nullptr || !comesLater);
}

} // namespace

void Checker::addImplicitsOf(std::vector<Callee>& found, Term* source, const Import* import, SourceRange range) {
    if (source->type->form != Type::Form::Class)
        return;
    const std::size_t first = found.size();
    for (ClassSymbol* base : source->type->symbol->completed().linearization) {
        std::vector<Symbol*> symbols = base->bodyScope ? base->bodyScope->implicits : std::vector<Symbol*>();
        for (const Builtin& builtin : builtinMembersOf(*base)) {
            if (!builtin.isImplicit())
                continue;
            const std::vector<Symbol*>& named = declaredMembers(*base, std::string(builtin.name()));
            std::copy_if(named.begin(), named.end(), std::back_inserter(symbols),
                         [&](const Symbol* symbol) { return symbol->builtin == &builtin; });
        }
        for (Symbol* symbol : symbols) {
            if (import == nullptr || importedAs(*import, symbol->name))
                found.push_back({symbol->name,
                                 range,
                                 range,
                                 source,
                                 {{symbol, TypeSystem::bindingsOf(m_types.baseType(source->type, base))}}});
        }
    }
    // The more specific one wins, and one without type parameters is that.
    std::stable_partition(found.begin() + static_cast<std::ptrdiff_t>(first), found.end(), [](const Callee& callee) {
        const Definition* const definition = callee.candidates[0].symbol->definition;
        return definition == nullptr || definition->typeParameters.empty();
    });
}

std::vector<Callee> Checker::implicitsFor(const Type* related, SourceRange range, Scope* scope) {
    std::vector<Callee> found;
    for (Scope* level = scope; level != nullptr; level = level->outer) {
        if (level->enclosingClass)
            addImplicitsOf(found, thisOf(level->enclosingClass, scope), nullptr, range);
        for (auto symbol = level->implicits.rbegin(); !level->enclosingClass && symbol != level->implicits.rend();
             ++symbol)
            found.push_back({(*symbol)->name, range, range, nullptr, {{*symbol}}});
        for (auto import = level->imports.rbegin(); import != level->imports.rend(); ++import) {
            if (Term* const source = importSource(*import, level))
                addImplicitsOf(found, source, &*import, range);
        }
    }
    std::vector<ClassSymbol*> classes;
    collectClasses(related, classes);
    // The script's own companions come before the table's general rules.
    std::stable_partition(classes.begin(), classes.end(),
                          [](const ClassSymbol* symbol) { return symbol->builtin == nullptr; });
    for (const ClassSymbol* symbol : classes) {
        Symbol* const module = symbol->builtin     ? findBuiltinModule(symbol->name)
                               : symbol->companion ? symbol->companion->module
                                                   : nullptr;
        if (module == nullptr || (module->owner && module->lazyCache))
            continue;
        addImplicitsOf(found, callCandidate({.name = module->name}, {module}, {}, scope, m_types.unknown()), nullptr,
                       range);
    }
    std::erase_if(found, [&](const Callee& callee) { return !isEligibleAt(*callee.candidates[0].symbol, range); });
    return found;
}

Term* Checker::findImplicit(const Type* wanted, SourceRange range, Scope* scope) {
    if (wanted->form != Type::Form::Class || wanted->className() == "scala.reflect.ClassTag")
        return wanted->form == Type::Form::Parameter ? nullptr : constant(nullptr, wanted);
    if (wanted->arguments.size() == 1 && (!isKnown(wanted->arguments[0]) || wanted->arguments[0] == m_types.nothing)) {
        const Symbol* const companion = wanted->symbol->builtin ? findBuiltinModule(wanted->symbol->name) : nullptr;
        if (companion && !findMembers(companion->type, "dynamic", scope).empty())
            return retyped(select(moduleTerm(companion->type->symbol), "dynamic", {}, {}, scope), wanted);
    }
    if (m_implicitDepth >= deepestImplicit)
        return nullptr;
    ++m_implicitDepth;
    Term* result = nullptr;
    for (const Callee& callee : implicitsFor(wanted, range, scope)) {
        const Candidate& candidate = callee.candidates[0];
        try {
            const Type* const declared = typeOf(*candidate.symbol);
            Inference trial(m_types, candidate.symbol->typeParameters, candidate.bindings);
            if (requiredLists(*candidate.symbol) > 0 || !isKnown(declared) ||
                !trial.require(trial.open(declared), wanted) || !trial.solve())
                continue;
            result = callCandidate(callee, candidate, {}, scope, wanted);
            result->range = {};
            break;
        } catch (const CompileError&) {
            // Its own implicit arguments are missing, so it does not apply.
        }
    }
    --m_implicitDepth;
    if (result == nullptr && hasRole(wanted, ClassSymbol::Role::Function) && wanted->arguments.size() == 2) {
        Symbol* const parameter = newSymbol(Symbol::Form::Local, "$argument", wanted->arguments[0]);
        if (Term* const converted = convert(variable(parameter, range), wanted->arguments[1], scope))
            result = lambda({parameter}, converted, {});
    }
    return result;
}

Term* Checker::findConversion(Term* value, const Type* related, const std::function<bool(const Type*)>& isUseful,
                              Scope* scope) {
    if (m_implicitDepth >= deepestImplicit || value->type == m_types.null || value->type == m_types.nothing)
        return nullptr;
    ++m_implicitDepth;
    Term* result = nullptr;
    for (const Callee& callee : implicitsFor(related, value->range, scope)) {
        const Candidate& candidate = callee.candidates[0];
        const Symbol& symbol = *candidate.symbol;
        try {
            completeSignature(*candidate.symbol);
            const bool isMethod = requiredLists(symbol) == 1 && symbol.clauses[0].parameters.size() == 1;
            if (!isMethod && !(symbol.type && hasRole(symbol.type, ClassSymbol::Role::Function) &&
                               symbol.type->arguments.size() == 2))
                continue;
            Inference trial(m_types, symbol.typeParameters, candidate.bindings);
            if (!trial.require(value->type, trial.open(isMethod ? symbol.clauses[0].parameters[0]->type
                                                                : symbol.type->arguments[0])) ||
                !trial.solve() ||
                !isUseful(trial.solved(trial.open(isMethod ? typeOf(*candidate.symbol) : symbol.type->arguments[1]))))
                continue;
            ArgumentList list{{{.term = value, .range = value->range}}, value->range};
            result = callCandidate(callee, candidate, {&list, 1}, scope, m_types.unknown());
            break;
        } catch (const CompileError&) {
            // A conversion that does not check does not apply.
        }
    }
    --m_implicitDepth;
    return result;
}

} // namespace rddlab::scala
