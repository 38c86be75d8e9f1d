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

void Compiler::compileRoutine(const Routine& routine, Code& code) {
    m_unit = {.routine = &routine, .code = &code};
    std::ptrdiff_t index = 0;
    for (const Symbol* captured :
         &routine == m_program.main ? std::span<const Symbol* const>() : std::span(m_captures.of(routine)))
        m_unit.places[captured] = {Frame::Captures, index++};
    index = 0;
    for (const Symbol* parameter : routine.parameters)
        m_unit.places[parameter] = {Frame::Arguments, index++};
    code.purity = purityOf(*routine.body);
    if (isFormula(*routine.body) && routine.returnKey == nullptr)
        code.body = formulaNode(code.formula.emplace(compileFormula(*routine.body)));
    else
        code.body = withJumpTargets(compile(*routine.body, Position::Tail));

    if (const Term& body = *routine.body;
        code.arity == 2 && routine.method == nullptr && body.form == Term::Form::Native &&
        body.children[0]->form == Term::Form::Variable && body.children[0]->symbol == routine.parameters[0])
        code.updatingBody = compileNative(body, true);
    code.isLeaf = code.formula && code.formula->isLeaf() && (code.ownedLocals | code.lentLocals) == 0;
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
