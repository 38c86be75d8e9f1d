#pragma once

#include "core/base/Diagnostic.h"
#include "core/scala/Analysis.h"
#include "core/scala/check/Callee.h"
#include "core/scala/check/Scope.h"
#include "core/scala/typed/Program.h"

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Turns the syntax tree into the typed tree. Checking is bidirectional: `check` is guided by an expected type but does
// not insist on it, and `adapt` does. A mistake is thrown as a CompileError and caught at its statement, after which
// whatever depends on it has the Error type and stays quiet. Each group of methods below has a file of its own.

namespace rddlab::scala {

class Inference;

/// With an empty message: the consequence of a mistake that is already reported.
struct CompileError {
    Diagnostic diagnostic;
};
[[noreturn]] void fail(SourceRange range, std::string message, std::string hint = {});

/// Empty for a class of the script.
inline std::span<const Builtin> builtinMembersOf(const ClassSymbol& symbol) {
    return symbol.builtin ? std::span(symbol.builtin->members) : std::span<const Builtin>();
}

/// A name that ends in this is being typed in an editor.
inline constexpr std::string_view completionMarker = "$complete";

class Checker {
public:
    explicit Checker(Program& program);

    void checkProgram(const std::vector<syntax::Expr*>& statements);
    void checkTable();
    std::vector<Diagnostic>& diagnostics() { return m_diagnostics; }

    /// Makes checking remember what is at `position`, for `hover`.
    void watch(SourcePosition position) { m_watched = position; }
    const std::optional<Hover>& hover() const { return m_hover; }
    const std::vector<NameInfo>& completions() const { return m_completions; }

private:
    using Expr = syntax::Expr;
    using Definition = syntax::Definition;
    using TypeTree = syntax::TypeTree;
    /// A statement, with what it defines.
    struct Entry {
        const Expr* statement;
        std::vector<Symbol*> symbols{};
        ClassSymbol* classSymbol = nullptr;
    };
    class CallBuilder;

    // ---- Checker.cpp: making terms and symbols, and reporting.
    Term* term(Term::Form form, const Type* type, SourceRange range, std::vector<Term*> children = {});
    Term* constant(Value value, const Type* type, SourceRange range = {});
    Term* unit() { return constant({}, m_types.unit); }
    Term* variable(Symbol* symbol, SourceRange range = {});
    Term* retyped(Term* original, const Type* type);
    Term* sequence(std::vector<Term*> statements, Term* result);
    Term* conditional(Term* condition, Term* whenTrue, Term* whenFalse, const Type* type);
    Term* nativeCall(Native body, const Type* type, SourceRange range, std::vector<Term*> selfAndArguments);
    /// Adds a statement that evaluates `value`, and returns a term that reads it.
    Term* hoist(Term* value, std::vector<Term*>& statements);
    Symbol* newSymbol(Symbol::Form form, std::string name, const Type* type = nullptr, SourceRange range = {});
    Scope* newScope(Scope* outer);
    Pattern* newPattern(Pattern made) { return &m_program.patterns.emplace_back(std::move(made)); }
    /// Runs `work` on code that stands in `scope`. False if it found a mistake, which is then recorded.
    bool guarded(const Scope* scope, const std::function<void()>& work);
    void note(SourceRange range, std::string message, std::string hint = {});

    // ---- Table.cpp: classes and members from the built-in table.
    void loadBasics();
    ClassSymbol* loadBuiltin(const BuiltinType& builtin);
    ClassSymbol* builtinClass(std::string_view name);
    ClassSymbol* findBuiltinClass(std::string_view name);
    Symbol* findBuiltinModule(std::string_view name);
    std::string_view withoutAlias(std::string_view name) const;
    const std::vector<Symbol*>& declaredMembers(ClassSymbol& owner, const std::string& name);
    const Type* tupleType(std::vector<const Type*> elements, SourceRange range = {});
    const Type* functionType(std::vector<const Type*> parameters, const Type* result, SourceRange range = {});
    const Type* seqType(const Type* element);
    const Type* iterableOnceType(const Type* element);
    /// What a collection, Array, String or Option holds; null for anything else.
    const Type* elementTypeOf(const Type* type);
    const Type* throwableType();
    void prepareTypeTest(ClassSymbol* tested);

    // ---- CollectionTypes.cpp: what the methods of a collection build.
    /// Gives `C`, `CC` and `this.type` their meaning for this receiver.
    const Type* forReceiver(const Type* type, const Type* receiver);
    const Type* otherCollection(const Type* receiver, const Type* element);
    const Type* collectionTemplate(ClassSymbol& owner, std::string_view text, std::vector<TypeParameter*>& free);
    ClassSymbol* collectionClassOf(const Type* receiver);

    // ---- Names.cpp: scopes and imports.
    std::optional<Callee> findTerm(const std::string& name, SourceRange range, Scope* scope);
    Callee resolveTerm(const std::string& name, SourceRange range, Scope* scope);
    std::optional<Callee> findInTable(const std::string& name, SourceRange range, const std::string& package);
    Term* resolvePath(std::span<const std::string> path, SourceRange range, Scope* scope);
    Term* importSource(Import& import, Scope* scope);
    static std::optional<std::string> importedAs(const Import& import, const std::string& name);
    void checkImport(Import& import, Scope* scope);
    Term* thisOf(ClassSymbol* owner, Scope* scope, SourceRange range = {});
    Term* moduleTerm(ClassSymbol* object, SourceRange range = {});
    ClassSymbol* enclosingClass(const std::string& name, SourceRange range, Scope* scope);

    // ---- TypeTrees.cpp: written types.
    const Type* resolveType(const TypeTree& tree, Scope* scope);
    TypeBinding* findType(const std::string& name, Scope* scope);
    TypeBinding* findTypeMember(ClassSymbol& owner, const std::string& name);
    TypeBinding* findTableType(std::string_view qualifiedName);
    TypeBinding& resolveTypeName(const TypeTree& tree, Scope* scope);
    const Type* applyType(TypeBinding& binding, const TypeTree& tree, Scope* scope);
    TypeParameter& declareTypeParameter(const std::string& name, Scope* scope);
    std::vector<TypeParameter*> enterTypeParameters(const Definition& definition, Scope* scope);
    void resolveBounds(const Definition& definition, const std::vector<TypeParameter*>& parameters, Scope* scope);

    // ---- Members.cpp: what a name means after a dot.
    std::vector<Candidate> findMembers(const Type* receiver, const std::string& name, Scope* scope);
    void addMembers(std::vector<Candidate>& found, const Type* type, const std::string& name, int rank, Scope* scope);
    void addExtensions(std::vector<Candidate>& found, const Type* receiver, const std::string& name);
    void addStaticMembers(std::vector<Candidate>& found, ClassSymbol& owner, const std::string& name);
    void addUnlessOverridden(std::vector<Candidate>& found, Candidate candidate);
    std::vector<ClassSymbol*> extensionsDeclaring(const std::string& name);
    const Type* extendedType(ClassSymbol& extension);
    /// `callee` has all but its candidates.
    Term* callMember(Callee callee, ArgumentLists lists, Scope* scope, const Type* expected);
    Term* select(Term* receiver, const std::string& name, std::vector<Term*> arguments, SourceRange range,
                 Scope* scope);

    // ---- Definitions.cpp: vals, vars and defs.
    std::vector<Entry> enter(std::span<Expr* const> statements, Scope* scope, ClassSymbol* owner);
    /// `lazy val (a, b) = e` as one lazy val for the match and one for each name; any other statement as it is.
    std::vector<Expr*> withoutLazyPatterns(std::span<Expr* const> statements);
    Symbol* enterValue(const Definition& definition, const std::string& name, SourceRange range, Scope* scope,
                       ClassSymbol* owner);
    Symbol* enterMethod(const Definition& definition, Scope* scope, ClassSymbol* owner);
    void makeLazy(Symbol& symbol);
    void declare(Symbol* symbol, Scope* scope, ClassSymbol* owner);
    void completeSignature(Symbol& symbol);
    void enterParameters(Symbol& method, const Definition& definition);
    const Type* typeOf(Symbol& symbol);
    const Type* inheritedType(const Symbol& symbol);
    void checkBody(Symbol& symbol);
    Term* checkRightSide(Symbol& symbol, Scope* scope);
    Term* cached(Symbol& lazy, Term* value);
    void checkPatternDefinition(Symbol& symbol);
    Term* store(Symbol& symbol, Term* value, Scope* scope, Term::Form form);
    Term* checkEntry(const Entry& entry, Scope* scope);
    Term* checkStatements(const std::vector<Entry>& entries, Scope* scope, const Type* expected, bool marksAll = false);
    Routine* newRoutine(Symbol& method);

    // ---- Classes.cpp: classes, traits and objects.
    ClassSymbol* newClass(const Definition& definition, std::string name, Scope* scope);
    ClassSymbol* enterClass(const Definition& definition, Scope* scope, ClassSymbol* owner);
    void enterCompanions(const std::vector<Entry>& entries, Scope* scope, ClassSymbol* owner);
    void enterClassBody(ClassSymbol& symbol);
    void completeHeader(ClassSymbol& symbol);
    const Type* resolveParent(const syntax::Parent& parent, ClassSymbol& child);
    void completePrimaryConstructor(Symbol& constructor);
    void checkClass(ClassSymbol& symbol);
    void checkConstruction(ClassSymbol& symbol, std::vector<Term*>& statements);
    Term* callConstructor(const Type* type, bool infersArguments, std::vector<ArgumentList> lists, SourceRange range,
                          Scope* scope, const Type* expected);
    Term* initialize(Term* self, Term* construction);
    void checkImplemented(ClassSymbol& symbol);
    Term* checkNew(const Expr& expr, Scope* scope, const Type* expected);
    /// Makes `construction`, of an inner class, take `outer` for the instance around it.
    Term* withOuter(Term* construction, Term* outer);
    Term* checkAnonymous(const Definition& definition, SourceRange range, Scope* scope);

    // ---- Expressions.cpp
    Term* check(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkAs(const Expr& expr, Scope* scope, const Type* wanted);
    Term* checkForm(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkLiteral(const syntax::Literal& literal, SourceRange range);
    Term* newBuiltin(std::string_view className, const std::vector<std::string>& texts, SourceRange range);
    Term* checkInterpolation(const Expr& expr, Scope* scope);
    Term* checkTuple(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkIf(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkTry(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkReturn(const Expr& expr, Scope* scope);
    /// The type of a choice among `branches`, which are converted to it.
    const Type* unify(const std::vector<Term**>& branches, const Type* expected, Scope* scope);

    // ---- Assignments.cpp
    Term* checkAssignment(const Expr& target, const Expr& value, SourceRange range, Scope* scope);
    Term* assignMember(Callee callee, const Expr& value, SourceRange range, Scope* scope);
    /// Whether `x += e` means `x = x + e`, for this `x`.
    bool isCompoundAssignment(const Expr& select, const Term& receiver, Scope* scope);
    Term* checkCompoundAssignment(const Expr& call, Scope* scope);

    // ---- Conversions.cpp
    /// The term as a `wanted`, or null.
    Term* convert(Term* value, const Type* wanted, Scope* scope);
    Term* adapt(Term* value, const Type* wanted, Scope* scope);
    Term* convertNumber(Term* value, const Type* wanted);
    Term* cast(Term* value, const Type* wanted);
    Term* typeTest(Term* value, const Type* tested);
    static bool narrowsTo(const Term* value, const Type* wanted);

    // ---- Calls.cpp: from a name and argument lists to a call.
    Term* checkCall(const Expr& expr, Scope* scope, const Type* expected);
    static ArgumentList argumentsOf(const std::vector<Expr*>& written, SourceRange range);
    Term* call(Callee& callee, ArgumentLists lists, Scope* scope, const Type* expected);
    Term* callWithoutArguments(Callee& callee, Scope* scope, const Type* expected);
    Term* applyRest(Term* value, ArgumentLists lists, Scope* scope, const Type* expected);
    Term* reference(const Callee& callee, Symbol& symbol, const Type* type, SourceRange range, Scope* scope);

    // ---- CallBuilder.cpp: type arguments, and the arguments of one chosen method.
    Term* callCandidate(const Callee& callee, const Candidate& chosen, ArgumentLists lists, Scope* scope,
                        const Type* expected);

    // ---- Overloads.cpp
    std::vector<Candidate> fittingShape(const Callee& callee, ArgumentLists lists);
    bool fitsShape(const Candidate& candidate, ArgumentLists lists, bool isOverloaded);
    bool isDeferred(const Argument& argument, Scope* scope);
    void precheckArguments(const std::vector<Candidate>& candidates, ArgumentList& list, Scope* scope);
    bool isApplicable(const Callee& callee, const Candidate& candidate, const ArgumentList& list);
    bool isAsSpecific(const Candidate& a, const Candidate& b, const ArgumentList& list);
    /// The candidates that apply, the most specific first.
    std::vector<Candidate> rankOverloads(const Callee& callee, const std::vector<Candidate>& fitting,
                                         ArgumentList& list, Scope* scope);
    const Type* parameterTypeFor(const Candidate& candidate, const ArgumentList& list, std::size_t argument);
    bool tupleArguments(ArgumentList& list, Scope* scope);

    // ---- Operators.cpp: what the evaluator does itself.
    /// Null unless the call is one of those. It takes the lists that it uses off `lists`.
    Term* checkIntrinsic(const Callee& callee, ArgumentLists& lists, Scope* scope, const Type* expected);
    /// `xs.to(Set)` and `head #:: tail`, which are calls on a companion.
    Term* checkCompanionCall(const Callee& callee, ArgumentList& list, Scope* scope, const Type* expected);
    Term* checkUnary(const Callee& callee);
    Term* checkBinary(const Callee& callee, Argument& right, SourceRange range, Scope* scope, const Type* expected);
    Term* arithmetic(Operator operation, Term* left, Term* right, SourceRange range);
    Term* operationTerm(Operator operation, Kind operands, const Type* type, Term* left, Term* right,
                        SourceRange range);
    Term* concatenate(std::vector<Term*> parts, SourceRange range);
    Term* checked(Argument& argument, Scope* scope, const Type* expected);

    // ---- Functions.cpp
    /// The parameter types, then the result type, if `type` is a function type.
    std::optional<std::vector<const Type*>> functionParts(const Type* type);
    Term* checkFunction(const Expr& expr, Scope* scope, const Type* expected);
    Term* checkCasesFunction(const Expr& expr, Scope* scope, const Type* expected);
    /// The one abstract method of a trait that a function literal can implement, or null.
    Symbol* singleAbstractMethod(const Type* type);
    Term* checkAsSingleMethod(const Expr& function, Scope* scope, const Type* expected);
    Term* lambda(std::vector<Symbol*> parameters, Term* body, SourceRange range);
    Term* unapplyFunction(ClassSymbol& caseClass, SourceRange range, Scope* scope);
    /// The arguments of `f(a) _` run once, when the function is made.
    void hoistGivenArguments(const Symbol& method, const Inference& declared, ArgumentLists lists,
                             std::vector<Term*>& statements, Scope* scope);
    Term* etaExpand(Callee callee, ArgumentLists lists, Scope* scope, const Type* expected);
    Term* construct(const Type* type, std::vector<Term*> fields, SourceRange range);

    // ---- Patterns.cpp
    std::vector<Case> checkCases(const std::vector<syntax::CaseClause>& clauses, const Type* input, Scope* scope,
                                 const Type* expected);
    Term* match(Term* input, std::vector<Case> cases, SourceRange range, Scope* scope, const Type* expected);
    /// Declares its variables in `scope`, and narrows `input` to what a matching value is.
    Pattern* checkPattern(const syntax::Pattern& pattern, const Type*& input, Scope* scope);
    Pattern* checkExtractor(const syntax::Pattern& pattern, const Type*& input, Scope* scope);
    Pattern* checkCaseClass(const syntax::Pattern& pattern, ClassSymbol& caseClass, const Type*& input, Scope* scope);
    Pattern* checkElements(const syntax::Pattern& pattern, std::size_t first, const Type* sequence, Scope* scope);
    const Type* narrow(const Type* input, ClassSymbol& tested, SourceRange range);
    Pattern* testPattern(const Type* tested);
    Pattern* bindPattern(Symbol* symbol, Pattern* inner);

    // ---- Implicits.cpp
    Term* findImplicit(const Type* wanted, SourceRange range, Scope* scope);
    /// `value` through an implicit conversion whose result passes `isUseful`, or null.
    Term* findConversion(Term* value, const Type* related, const std::function<bool(const Type*)>& isUseful,
                         Scope* scope);
    std::vector<Callee> implicitsFor(const Type* related, SourceRange range, Scope* scope);
    void addImplicitsOf(std::vector<Callee>& found, Term* source, const Import* import, SourceRange range);

    // ---- Gradual.cpp: choices that wait for run time.
    Term* callOnUnknown(const Callee& callee, ArgumentLists lists, Scope* scope);
    Term* callAbstractBuiltin(Term* virtualCall, Scope* scope);
    Term* chooseOverloadLate(const Callee& callee, const std::vector<Candidate>& ranked, ArgumentLists lists,
                             Scope* scope);
    std::vector<const Type*> typesDeclaring(const std::string& name);
    void hoistArguments(ArgumentLists lists, const std::vector<Candidate>& candidates, std::vector<Term*>& statements,
                        Scope* scope);
    Term* firstThatApplies(const std::vector<std::pair<Term*, Term*>>& choices, Term* otherwise);

    // ---- Messages.cpp: mistakes in a learner's words.
    [[noreturn]] void failNotFound(const std::string& name, bool isType, SourceRange range, Scope* scope);
    [[noreturn]] void failNoMember(const Callee& callee, Scope* scope);
    [[noreturn]] void failMismatch(const Term* found, const Type* wanted, const Callee* callee = nullptr);
    [[noreturn]] void failArguments(const Callee& callee, const Candidate& candidate, const ArgumentList* given);
    [[noreturn]] void failNoImplicit(const Callee& callee, const Type* wanted);
    void refuseIfUnsupported(const std::string& qualifiedName, SourceRange range);
    void refuseIfMaybeImported(const std::string& name, SourceRange range, Scope* scope);
    /// Ends the statement without a message if `symbol` lacks members because a parent was refused.
    void stayQuietIfOrphan(ClassSymbol* symbol);
    void refuseIfForeign(const std::string& name, SourceRange range, Scope* scope);
    void noteOldIdioms(const Callee& callee, ArgumentLists lists, Scope* scope);

    // ---- Editing.cpp: hover and completion.
    std::vector<std::string> memberNames(const Type* type);
    std::vector<std::string> visibleNames(Scope* scope);
    std::string signatureOf(const Candidate& candidate, const Type* receiver);
    NameInfo describe(const std::string& name, const Candidate& candidate, const Type* receiver);
    void noteUse(const std::string& name, SourceRange range, const Candidate& candidate, const Type* receiver);
    [[noreturn]] void complete(const Term* receiver, Scope* scope);

    // ---- TopLevel.cpp
    void enterPredefined(bool hasShell);
    void addEcho(const Entry& entry, Term* statement, std::vector<Term*>& statements);
    void checkTopLevelGroup(std::span<Expr* const> group, std::vector<Term*>& statements);
    Term* callEntryPoint();

    Program& m_program;
    TypeSystem& m_types;
    const Library& m_library;
    std::vector<Diagnostic> m_diagnostics;
    std::deque<Scope> m_scopes;
    /// The default imports, and the script's top level inside them.
    Scope* m_root = nullptr;
    Scope* m_top = nullptr;
    /// Top-level classes and methods that are yet to come, for a name that means nothing else.
    std::unordered_map<std::string, std::span<Expr* const>> m_ahead;
    std::unordered_map<const Expr*, std::vector<Entry>> m_enteredGroups;
    std::string m_package;
    int m_resultCount = 0;
    bool m_callsMain = false;

    std::unordered_map<const BuiltinType*, ClassSymbol*> m_builtins;
    std::unordered_set<std::string_view> m_packageNames;
    std::unordered_map<std::string, ClassSymbol*> m_packages;
    std::unordered_map<const ClassSymbol*, TypeBinding> m_classBindings;
    std::unordered_map<std::string, std::vector<ClassSymbol*>> m_extensions;
    std::unordered_map<const ClassSymbol*, std::vector<Entry>> m_classBodies;
    std::vector<ClassSymbol*> m_scriptClasses;
    std::unordered_set<const ClassSymbol*> m_orphans;
    Scope* m_tableScope = nullptr;
    const Type* m_receiverMarker = nullptr;

    bool m_isInTable = false;
    int m_implicitDepth = 0;
    std::set<const Symbol*> m_defaultsUnderway;

    /// Rises at each call of Spark or `print`, so that a statement can tell whether the trace should mark it.
    int m_visibleCalls = 0;
    /// The val being defined, which names an Enumeration's `Value`.
    const Symbol* m_defining = nullptr;
    int m_anonymousCount = 0;

    std::optional<SourcePosition> m_watched;
    std::optional<Hover> m_hover;
    std::vector<NameInfo> m_completions;
};

} // namespace rddlab::scala
