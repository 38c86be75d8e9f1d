#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/check/Spelling.h"

#include <algorithm>
#include <cctype>

namespace rddlab::scala {

namespace {

[[noreturn]] void failMisspelt(SourceRange range, std::string message, const std::string& meant) {
    throw CompileError{
        {Severity::Error, range, std::move(message), translate("Checker", "Did you mean `%1`?").with(meant), meant}};
}

[[noreturn]] void refuseLibrary(SourceRange range, const std::string& name) {
    throw CompileError{
        {Severity::Unsupported, range, translate("Checker", "rddlab does not have `%1`.").with(name),
         translate(
             "Checker",
             "It runs Spark's RDD API and the common parts of the Scala and Java libraries. For the rest, run the same file on Spark.")}};
}

/// The branch or last statement that gives `value` its wrong type.
const Term* culpritIn(const Term* value, const std::function<bool(const Term*)>& isWrong) {
    std::vector<const Term*> results;
    if (value->form == Term::Form::Block || value->form == Term::Form::Statement)
        results = {value->children.back()};
    else if (value->form == Term::Form::If)
        results = {value->children[1], value->children[2]};
    for (const Case& option : value->cases)
        results.push_back(option.body);
    const auto wrong = std::find_if(results.begin(), results.end(), isWrong);
    return wrong != results.end() && (*wrong)->range.isKnown() ? culpritIn(*wrong, isWrong) : value;
}

} // namespace

void Checker::refuseIfUnsupported(const std::string& qualifiedName, SourceRange range) {
    for (std::string_view name = qualifiedName;; name = name.substr(0, name.rfind('.'))) {
        if (const auto known = m_library.unsupportedNames().find(name); known != m_library.unsupportedNames().end()) {
            const std::string feature = translate("Help", std::string(known->second).c_str());
            throw CompileError{
                {Severity::Unsupported, range,
                 translate("Checker", "rddlab does not support %1, which `%2` belongs to.")
                     .with(feature, qualifiedName.substr(qualifiedName.rfind('.') + 1)),
                 translate("Checker", "Nothing is wrong with your code: run the same file on Spark for this part.")}};
        }
        if (name.find('.') == std::string_view::npos || findBuiltinModule(name.substr(0, name.rfind('.'))) ||
            findBuiltinClass(name.substr(0, name.rfind('.'))))
            return;
    }
}

/// Refuses a name that an import by name brings from something that rddlab lacks.
void Checker::refuseIfForeign(const std::string& name, SourceRange range, Scope* scope) {
    for (; scope != nullptr; scope = scope->outer) {
        for (Import& import : scope->imports) {
            const std::optional<std::string> original = importedAs(import, name);
            if (!original || import.progress == Symbol::Progress::Underway)
                continue;
            const Term* const source = importSource(import, scope);
            std::string qualified =
                source ? std::string(source->type->className()) : syntax::joinedPath(import.definition->path);
            const auto isByName = [&](const syntax::ImportSelector& selector) { return selector.alias == name; };
            const bool isNamed = import.definition && std::any_of(import.definition->selectors.begin(),
                                                                  import.definition->selectors.end(), isByName);
            if (source || isNamed)
                refuseIfUnsupported(qualified.append(".").append(*original), range);
            const bool existsOtherwise = source && source->type->symbol &&
                                         (findTypeMember(*source->type->symbol, *original) ||
                                          !findMembers(source->type, *original, scope).empty());
            if (isNamed && source && !existsOtherwise)
                failNoMember({.name = *original, .nameRange = range, .receiver = import.source}, scope);
            if (isNamed && !source)
                refuseLibrary(range, qualified);
        }
    }
}

/// A class that is not found may be one that a wildcard import would bring on Spark.
void Checker::refuseIfMaybeImported(const std::string& name, SourceRange range, Scope* scope) {
    std::string packages;
    for (; scope != nullptr; scope = scope->outer) {
        for (const Import& import : scope->imports) {
            const ClassSymbol* const source =
                import.definition && import.source ? import.source->type->symbol : nullptr;
            if (source && source->form == ClassSymbol::Form::Package && importedAs(import, name))
                packages.append(packages.empty() ? "`" : ", `").append(source->name).append("`");
        }
    }
    if (!packages.empty() && std::isupper(static_cast<unsigned char>(name[0])) != 0)
        throw CompileError{
            {Severity::Unsupported, range,
             translate("Checker", "`%1` is not defined here, or is a part of %2 that rddlab does not have.")
                 .with(name, packages),
             translate("Checker", "Check the spelling, and that it is defined above this line.")}};
}

void Checker::stayQuietIfOrphan(ClassSymbol* symbol) {
    const auto isOrphan = [&](const ClassSymbol* base) { return m_orphans.contains(base); };
    if (symbol && std::ranges::any_of(symbol->linearization, isOrphan))
        throw CompileError{};
}

void Checker::failNotFound(const std::string& name, bool isType, SourceRange range, Scope* scope) {
    for (const Scope* level = scope; level != nullptr; level = level->outer) {
        if (level->enclosingClass == nullptr)
            continue;
        stayQuietIfOrphan(level->enclosingClass);
        for (const ClassSymbol* base : level->enclosingClass->linearization) {
            if (base->builtin)
                refuseIfUnsupported(base->name + "." + name, range);
        }
    }
    const std::string message = isType ? translate("Checker", "There is no type called `%1` here.").with(name)
                                       : translate("Checker", "Nothing called `%1` is defined here.").with(name);
    if (!isType && findType(name, scope))
        fail(range, message, translate("Checker", "`%1` is a class. Write `new %1(...)` to make one.").with(name));
    for (const BuiltinType& builtin : m_library.types()) {
        if (builtin.name.ends_with("." + name) && (!isType || builtin.form == BuiltinType::Form::Class))
            fail(range, message, translate("Checker", "Add `import %1` above.").with(builtin.name));
    }
    if (m_packageNames.contains("scala.collection." + name))
        fail(range, message, translate("Checker", "Add `import %1` above.").with("scala.collection." + name));
    for (const auto& unsupported : m_library.unsupportedNames()) {
        if (std::isupper(static_cast<unsigned char>(name[0])) != 0 && unsupported.first.ends_with("." + name))
            refuseIfUnsupported(std::string(unsupported.first), range);
    }
    if (const std::optional<std::string> meant = closestName(name, visibleNames(scope)))
        failMisspelt(range, message, *meant);
    for (const Scope* level = scope; level != nullptr; level = level->outer) {
        for (const Import& import : level->imports) {
            if (import.source != nullptr || import.progress != Symbol::Progress::Done || !importedAs(import, name))
                continue;
            const std::string qualified = syntax::joinedPath(import.definition->path) + "." + name;
            refuseIfUnsupported(qualified, range);
            refuseLibrary(range, qualified);
        }
    }
    refuseIfMaybeImported(name, range, scope);
    if (name == "com" || name == "javax" || name == "breeze")
        refuseLibrary(range, name + ".*");
    fail(range, message,
         name == "sc" ? translate("Checker", "A program makes its own: `val sc = new SparkContext(conf)`.")
                      : translate("Checker", "Check the spelling, and that it is defined above this line."));
}

void Checker::failNoMember(const Callee& callee, Scope* scope) {
    const std::string& name = callee.name;
    const SourceRange range = callee.nameRange.isKnown() ? callee.nameRange : callee.range;
    const Type* const type = m_types.upperClass(callee.receiver->type);
    const std::string text = callee.receiver->type->text();
    if (type->form != Type::Form::Class)
        fail(range, translate("Checker", "No class has a member called `%1`.").with(name));
    ClassSymbol& owner = type->symbol->completed();
    stayQuietIfOrphan(&owner);
    for (const ClassSymbol* base : owner.linearization) {
        refuseIfUnsupported(base->name + "." + name, range);
        const auto hidden = base->members.find(name);
        if (hidden != base->members.end() && !hidden->second.empty() && hidden->second[0]->isPrivate)
            fail(range, translate("Checker", "`%1` is private to `%2`.").with(name, base->simpleName),
                 hidden->second[0]->isBareParameter
                     ? translate("Checker", "Write `val` before the class's parameter to make it a field.").with()
                     : "");
    }
    const bool isRdd = type->className() == rddClassName;
    const bool isRddOperation = !isRdd && !findMembers(m_types.erased(builtinClass(rddClassName)), name, scope).empty();
    for (ClassSymbol* extension : extensionsDeclaring(name)) {
        const Type* const extended = extendedType(*extension);
        if (extended->symbol == nullptr || !m_types.viewedBaseType(type, extended->symbol))
            continue;
        const bool needsPairs =
            hasRole(&extended->argument(0), ClassSymbol::Role::Tuple) && extended->argument(0).arguments.size() == 2;
        fail(
            range,
            translate("Checker", "`%1` needs %2, and this is `%3`.")
                .with(name, std::string(translate("Help", std::string(extension->builtin->help.view()).c_str())), text),
            needsPairs
                ? translate("Checker", "First make each element a (key, value) pair, as in `.map(x => (x, 1))`.").with()
                : "");
    }
    if (name == "apply")
        fail(range, translate("Checker", "This is a `%1`, which takes no arguments.").with(text),
             translate("Checker", "Remove the parentheses after it, or check for a missing dot or comma."));
    if (name == "update")
        fail(range, translate("Checker", "The elements of a `%1` cannot be changed.").with(text),
             translate("Checker", "Use an Array or a mutable collection, or make a new one."));

    const std::string message = translate("Checker", "`%1` has no member called `%2`.").with(text, name);
    if (owner.role == ClassSymbol::Role::Tuple && name.starts_with('_'))
        fail(range, message,
             translate("Checker", "Its parts are `_1` to `_%1`. Reach into a nested tuple with `._2._1`.")
                 .with(type->arguments.size()));
    const bool isCollection = m_types.conforms(type, iterableOnceType(m_types.unknown()));
    if (isCollection && !findMembers(seqType(m_types.unknown()), name, scope).empty())
        fail(range, message, translate("Checker", "`%1` is for sequences. Call `toSeq` first.").with(name));
    if (isRddOperation && isCollection)
        fail(range, message,
             translate("Checker",
                       "`%1` is for RDDs, and this is a local collection. `sc.parallelize` makes an RDD of one.")
                 .with(name));
    if (isRdd && !findMembers(seqType(m_types.unknown()), name, scope).empty())
        fail(range, message,
             name == "size" || name == "length"
                 ? translate("Checker", "An RDD is counted by `count()`.").with()
                 : translate("Checker",
                             "`%1` is for local collections. `collect()` brings an RDD's elements to the driver.")
                       .with(name));
    if (const std::optional<std::string> meant = closestName(name, memberNames(type)))
        failMisspelt(range, message, *meant);
    const bool isPartlyCovered = owner.form == ClassSymbol::Form::Object
                                     ? owner.needsImport || owner.name.starts_with("java.")
                                     : owner.needsImport && owner.name.starts_with("java.");
    if (owner.form == ClassSymbol::Form::Package || (owner.builtin && isPartlyCovered))
        refuseLibrary(range, owner.name + "." + name);
    const bool isVague = type == m_types.any || type == m_types.anyVal || type == m_types.anyRef;
    const Type* const option = m_types.baseType(type, builtinClass("scala.Option"));
    fail(
        range, message,
        isVague
            ? translate(
                  "Checker",
                  "Values of different types were mixed on the way here, as in `getOrElse(0)` on a Double. Make them agree, or `match` on the type.")
                  .with()
        : option
            ? translate("Checker", "An Option may be empty. Take the value out with `getOrElse` or `match`.").with()
            : "");
}

void Checker::failMismatch(const Term* found, const Type* wanted, const Callee* callee) {
    const Term* function = found;
    while (function->form == Term::Form::Block)
        function = function->children.back();
    const auto parts = functionParts(wanted);
    const bool isResult = function->form == Term::Form::Lambda && parts &&
                          parts->size() == function->type->arguments.size() &&
                          !m_types.conforms(function->type->arguments.back(), parts->back());
    if (isResult) {
        wanted = parts->back();
        found = function->routine->body;
    }
    found = culpritIn(found, [&](const Term* part) { return !m_types.conforms(part->type, wanted); });
    const SourceRange range = found->range.isKnown() || callee == nullptr ? found->range : callee->nameRange;
    const Type& actual = *found->type;
    if (mentionsError(&actual))
        throw CompileError{};
    stayQuietIfOrphan(actual.symbol);

    if (callee && callee->receiver && actual.className() == rddClassName && wanted->className() == rddClassName) {
        const Type& mine = callee->receiver->type->argument(0);
        const Type& theirs = actual.argument(0);
        const bool isByKey = callee->name.ends_with("oin") || callee->name == "cogroup" ||
                             callee->name == "groupWith" || callee->name == "subtractByKey";
        if (isByKey && theirs.className() == "scala.Tuple2")
            fail(range,
                 translate("Checker", "`%1` needs equal key types, but the keys are `%2` on the left and `%3` here.")
                     .with(callee->name, mine.argument(0).text(), theirs.argument(0).text()),
                 translate("Checker", "Convert one side's keys first, with `map`."));
        if (isByKey)
            fail(range,
                 translate("Checker", "`%1` needs an RDD of pairs on both sides, and this is `%2`.")
                     .with(callee->name, actual.text()),
                 translate("Checker", "First make each element a (key, value) pair, as in `.map(x => (x, 1))`."));
        if (callee->receiver->type == wanted)
            fail(range,
                 translate("Checker", "`%1` needs equal element types, but they are `%2` on the left and `%3` here.")
                     .with(callee->name, mine.text(), theirs.text()),
                 translate("Checker", "Convert one side's elements first, with `map`."));
    }
    std::string hint;
    if (hasRole(wanted, ClassSymbol::Role::IterableOnce) && isResult)
        hint = actual.className() == rddClassName
                   ? translate("Checker",
                               "An RDD cannot be used inside another RDD's function. Use `join` or `cartesian`.")
                   : translate("Checker", "Return a collection for each element, or use `map` for a single result.");
    else if (&actual == m_types.unit)
        hint = translate(
            "Checker", "Unit means no value: the last line is a definition or statement, or an `if` lacks its `else`.");
    else if (wanted == m_types.boolean)
        hint = translate("Checker", "Write a condition, such as `x > 0` or `x % 2 == 0`.");
    else if (isNumeric(wanted) && (isNumeric(&actual) || &actual == m_types.string))
        hint = translate("Checker", "Convert it with `.to%1`, or use `%2` throughout.")
                   .with(wanted->text(), actual.text());
    else if (wanted == m_types.string)
        hint = translate("Checker", "Convert it with `.toString`.");
    else if (actual.className() == "scala.Option")
        hint = translate("Checker", "An Option may be empty. Take the value out with `getOrElse` or `match`.");
    const std::string needed = hasRole(wanted, ClassSymbol::Role::IterableOnce) && !isKnown(wanted->arguments[0])
                                   ? "IterableOnce"
                                   : wanted->text();
    if (isResult && callee)
        fail(range,
             translate("Checker", "The function given to `%1` must return `%2`, but this is `%3`.")
                 .with(callee->name, needed, actual.text()),
             hint);
    fail(range, translate("Checker", "This is `%1`, but `%2` is needed here.").with(actual.text(), needed), hint);
}

void Checker::failArguments(const Callee& callee, const Candidate& candidate, const ArgumentList* given) {
    constexpr std::size_t mostShown = 4;
    const Type* const receiver = callee.receiver ? callee.receiver->type : nullptr;
    std::string forms = "`" + signatureOf(candidate, receiver) + "`";
    for (const Candidate& other : std::span(callee.candidates).first(std::min(mostShown, callee.candidates.size()))) {
        if (other.symbol != candidate.symbol)
            forms.append(", `").append(signatureOf(other, receiver)).append("`");
    }
    const std::string hint = translate("Checker", "It is called as %1.").with(forms);
    const SourceRange range = callee.nameRange.isKnown() ? callee.nameRange : callee.range;
    if (given == nullptr)
        fail(range, translate("Checker", "`%1` needs arguments in parentheses here.").with(callee.name), hint);
    for (const Argument& argument : given->arguments) {
        if (!argument.name.empty() && candidate.symbol->bodyScope &&
            !candidate.symbol->bodyScope->terms.contains(argument.name))
            fail(argument.range,
                 translate("Checker", "`%1` has no parameter called `%2`.").with(callee.name, argument.name), hint);
    }
    const bool isCollectedTwice = callee.name == "collect" && given->arguments.empty();
    fail(range,
         translate("Checker", "`%1` cannot be called with %2 argument(s).").with(callee.name, given->arguments.size()),
         isCollectedTwice
             ? translate("Checker", "This is already a local collection, so there is nothing to collect.").with()
             : hint);
}

void Checker::failNoImplicit(const Callee& callee, const Type* wanted) {
    const std::string subject = wanted->argument(0).text();
    if (mentionsError(wanted))
        throw CompileError{};
    if (wanted->symbol && wanted->symbol->simpleName == "Ordering")
        fail(
            callee.nameRange,
            translate("Checker", "`%1` must compare values of `%2`, which has no ordering.").with(callee.name, subject),
            translate("Checker",
                      "Sort by a field, make the class extend Ordered, or define an `implicit val` of Ordering."));
    if (wanted->symbol && wanted->symbol->simpleName == "Numeric")
        fail(callee.nameRange,
             translate("Checker", "`%1` needs numbers, and these are `%2`.").with(callee.name, subject),
             translate("Checker", "First pick out or convert the number, with `map`."));
    fail(callee.nameRange,
         translate("Checker", "`%1` needs an implicit `%2`, and none is in scope.").with(callee.name, wanted->text()));
}

void Checker::noteOldIdioms(const Callee& callee, ArgumentLists lists, Scope* scope) {
    if (callee.notation == Expr::Notation::Postfix) {
        const auto allows = [](const Import& import) {
            return import.definition && import.definition->path.back() == "language" &&
                   importedAs(import, "postfixOps");
        };
        while (scope != nullptr && std::none_of(scope->imports.begin(), scope->imports.end(), allows))
            scope = scope->outer;
        if (scope == nullptr)
            note(callee.range, translate("Checker", "Spark 4 rejects a method call without its dot."),
                 translate("Checker", "Write `.%1`.").with(callee.name));
    }
    if (callee.receiver->type->className() != rddClassName || lists.empty() || lists[0].arguments.size() != 1)
        return;
    const Expr* const function = functionLiteralIn(lists[0].arguments[0].syntax);
    const bool hasCases = function && function->kind == Expr::Kind::Cases;
    if (callee.notation == Expr::Notation::For && (hasCases || callee.name == "withFilter"))
        note(callee.receiver->range,
             translate("Checker", "Spark 4 rejects a `for` over an RDD that has a pattern or an `if`."),
             translate("Checker", "Write `filter` and `map`, or `foreach`, with `{ case ... }`."));
    if (callee.name == "reduceByKey" && hasCases)
        note(function->range, translate("Checker", "Spark 4 rejects `reduceByKey { case ... }`."),
             translate("Checker", "Write `reduceByKey((a, b) => ...)`."));
}

} // namespace rddlab::scala
