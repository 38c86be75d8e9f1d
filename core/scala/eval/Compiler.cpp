#include "core/scala/eval/Compiler.h"

#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::scala {

Compiler::Compiler(Program& program, engine::Environment& environment, bool echoes)
    : m_program(program), m_environment(environment), m_echoes(echoes), m_captures(program) {}

void Compiler::run(const std::vector<std::string>& arguments) {
    for (CallSite& site : m_program.sites)
        site.environment = &m_environment;
    layOutClasses();
    const Code& main = codeFor(*m_program.main);
    while (!m_pending.empty()) {
        const Routine& routine = *m_pending.back();
        m_pending.pop_back();
        compileRoutine(routine, m_code.at(&routine));
    }
    std::vector<Value> strings;
    for (const std::string& argument : arguments)
        strings.emplace_back(fromUtf8(argument));
    m_globals.shared(globalIndex(*m_program.arguments)) = makeArray(std::move(strings), ElementClass::string());
    main.call(nullptr, nullptr);
}

Code& Compiler::codeFor(const Routine& routine) {
    const auto [entry, isNew] = m_code.try_emplace(&routine);
    Code& code = entry->second;
    if (!isNew)
        return code;
    m_pending.push_back(&routine);
    code.arity = routine.parameters.size();
    code.globals = &m_globals;
    for (const Symbol* captured : m_captures.of(routine))
        code.captureNames.push_back(captured->name);
    for (const Symbol* global : m_captures.globalsOf(routine)) {
        if (routine.method == nullptr && (global->form == Symbol::Form::Global || !isShared(*global->type->symbol)))
            code.globalsUsed.push_back(globalIndex(*global));
    }
    return code;
}

namespace {

bool cannotFail(const Term& operation) {
    if (operation.operation != Operator::Divide && operation.operation != Operator::Remainder)
        return operation.operands != Kind::Object;
    const Term* divisor = operation.children[1];
    if (operation.operands == Kind::Long && divisor->form == Term::Form::Convert)
        divisor = divisor->children[0];
    return operation.operands == Kind::Double ||
           (operation.operands != Kind::Object && divisor->form == Term::Form::Constant &&
            std::abs(divisor->constant.toDouble()) >= 1);
}

/// Such as `List(x, x + 1)`.
bool listsItsArguments(const Term& call) {
    constexpr std::array<std::string_view, 4> makers{"List", "Seq", "Vector", "Array"};
    const Symbol* const method = call.symbol;
    return method != nullptr && method->name == "apply" && method->owner != nullptr && call.index == 0 &&
           method->owner->form == ClassSymbol::Form::Object &&
           std::find(makers.begin(), makers.end(), method->owner->simpleName) != makers.end() &&
           call.children[0]->children.empty();
}

bool isPureIn(const Routine& routine, const Term& term) {
    const auto arePureFrom = [&](std::ptrdiff_t first) {
        return std::all_of(term.children.begin() + first, term.children.end(),
                           [&](const Term* child) { return isPureIn(routine, *child); });
    };
    switch (term.form) {
    case Term::Form::Constant: return !term.constant.isNull();
    case Term::Form::Variable:
        return std::count(routine.parameters.begin(), routine.parameters.end(), term.symbol) > 0 ||
               (!term.symbol->isMutable && isNumeric(term.type));
    case Term::Form::Member:
        return term.symbol->form == Symbol::Form::Field && !term.symbol->isMutable && !term.symbol->isAbstract &&
               arePureFrom(0);
    case Term::Form::Operation: return cannotFail(term) && arePureFrom(0);
    case Term::Form::Native: return listsItsArguments(term) && arePureFrom(1);
    case Term::Form::Convert:
    case Term::Form::Element:
    case Term::Form::Construct:
    case Term::Form::Block:
    case Term::Form::If: return arePureFrom(0);
    default: return false;
    }
}

} // namespace

void Compiler::compileRoutine(const Routine& routine, Code& code) {
    m_unit = {.routine = &routine, .code = &code};
    std::ptrdiff_t index = 0;
    for (const Symbol* captured :
         &routine == m_program.main ? std::span<const Symbol* const>() : std::span(m_captures.of(routine)))
        m_unit.places[captured] = {Frame::Captures, index++};
    index = 0;
    for (const Symbol* parameter : routine.parameters)
        m_unit.places[parameter] = {Frame::Arguments, index++};
    code.isPure = isPureIn(routine, *routine.body);
    if (isFormula(*routine.body) && routine.returnKey == nullptr)
        code.formula = compileFormula(*routine.body);
    else
        code.body = withJumpTargets(compile(*routine.body, Position::Tail));
    if (code.isPure && routine.body->form == Term::Form::Native)
        code.listed = compileLeaves(std::span(routine.body->children).subspan(1));
    code.isLeaf = code.formula && code.formula->isLeaf() && (code.ownedLocals | code.lentLocals) == 0;
}

std::vector<Formula> Compiler::compileLeaves(std::span<Term* const> terms) {
    std::vector<Formula> leaves;
    for (const Term* term : terms) {
        const std::optional<Kind> kind = primitiveOf(term->type);
        if (kind != Kind::Int && kind != Kind::Long)
            return {};
        leaves.push_back(compileFormula(*term));
        if (!leaves.back().isLeaf())
            return {};
    }
    return leaves;
}

Operand Compiler::constant(Value value) {
    // Uncounted, so that threads do not contend for the count.
    if (const Object* const object = value.tryAs<Object>()) {
        m_kept.push_back(std::move(value));
        value = Value::uncounted(*object);
    }
    return Operand::at(m_constants.emplace_back(std::move(value)));
}

std::vector<Operand> Compiler::compileAll(std::span<Term* const> terms) {
    std::vector<Operand> operands;
    operands.reserve(terms.size());
    for (const Term* term : terms)
        operands.push_back(compile(*term));
    return operands;
}

Operand Compiler::compile(const Term& term, Position position) {
    using Form = Term::Form;
    switch (term.form) {
    case Form::Constant: return constant(term.constant);
    case Form::Variable: return compileVariable(term);
    case Form::Define:
    case Form::Assign: return compileStore(term);
    case Form::Lambda: return compileLambda(term);
    case Form::Module: return compileModule(term);
    case Form::Element:
    case Form::SetField:
    case Form::Construct:
    case Form::Inherit: return compileFields(term);
    case Form::Member:
    case Form::Native:
    case Form::View:
    case Form::Call:
    case Form::Apply:
    case Form::New:
    case Form::Pack: return compileCall(term, position);
    case Form::Operation: return compileOperation(term);
    case Form::Convert: return compileConversion(term);
    case Form::Concat: return compileConcat(term);
    case Form::Test:
    case Form::Cast: return compileTypeTest(term);
    case Form::Shell:
    case Form::Statement:
    case Form::Named:
    case Form::Echo: return compileTracing(term, position);
    default: return compileControl(term, position);
    }
}

} // namespace rddlab::scala
