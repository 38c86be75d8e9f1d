#include "core/scala/eval/Compiler.h"

#include "core/scala/eval/Arithmetic.h"
#include "core/value/Hashing.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// The locals that an instance of a local class captured.
class Surroundings final : public Object {
public:
    Surroundings(std::vector<Value> captured, const std::vector<std::string>& names)
        : values(std::move(captured)), m_names(names) {}
    std::string_view className() const override { return "scala.AnyRef"; }
    Value copied(Copier& copier) const override {
        std::vector<Value> copies;
        return copyCaptures(values, m_names, copier, copies) ? Value(make<Surroundings>(std::move(copies), m_names))
                                                             : Value::of(*this);
    }

    std::vector<Value> values;

private:
    const std::vector<std::string>& m_names;
};

class InstanceNode final : public Node {
public:
    struct Capture {
        std::uint32_t field;
        std::vector<Operand> places;
        std::vector<std::string> names;
    };
    InstanceNode(const Compiler::Layout& layout, std::vector<Capture> captures)
        : m_layout(layout), m_captures(std::move(captures)) {}

    Value eval(Frame& frame) const override {
        Ref<Instance> instance = Instance::blank(m_layout.info);
        std::copy(m_layout.defaults.begin(), m_layout.defaults.end(), instance->slots());
        for (const Capture& capture : m_captures) {
            std::vector<Value> values;
            for (const Operand& place : capture.places)
                values.push_back(place.slot(frame));
            instance->slots()[capture.field] = make<Surroundings>(std::move(values), capture.names);
        }
        return instance;
    }

private:
    const Compiler::Layout& m_layout;
    std::vector<Capture> m_captures;
};

/// An instance whose fields are just the values given.
class ConstructNode final : public Node {
public:
    ConstructNode(const ClassInfo& info, std::vector<Operand> fields) : m_info(info), m_fields(std::move(fields)) {}
    Value eval(Frame& frame) const override {
        if (m_fields.size() == 2) {
            Value first = m_fields[0].eval(frame);
            return Instance::of(m_info, std::move(first), m_fields[1].eval(frame));
        }
        Ref<Instance> instance = Instance::blank(m_info);
        Value* slot = instance->slots();
        for (const Operand& field : m_fields)
            *slot++ = field.eval(frame);
        return instance;
    }
    void evalEach(const Lanes& lanes, Value* results) const override {
        Column<Value> column;
        if (m_fields.size() == 2) {
            m_fields[0].evalEach(lanes, results);
            m_fields[1].evalEach(lanes, column.data());
            lanes.forEach([&](std::size_t lane) {
                results[lane] = Instance::of(m_info, std::move(results[lane]), std::move(column[lane]));
            });
            return;
        }
        lanes.forEach([&](std::size_t lane) { results[lane] = Instance::blank(m_info); });
        for (std::size_t field = 0; field < m_fields.size(); ++field) {
            m_fields[field].evalEach(lanes, column.data());
            lanes.forEach(
                [&](std::size_t lane) { results[lane].tryAs<Instance>()->slots()[field] = std::move(column[lane]); });
        }
    }
    void listEach(const Lanes& lanes, Listing& results) const override {
        if (&m_info == &someClass)
            listEachOf(m_fields, lanes, results);
        else
            Node::listEach(lanes, results);
    }

private:
    const ClassInfo& m_info;
    std::vector<Operand> m_fields;
};

/// `locate(instance)` gives the field's place, or a negative number for an instance of another class.
template <typename Locate>
class FieldNode final : public Node {
public:
    FieldNode(const Term& term, Operand owner, Locate locate)
        : m_term(term), m_owner(owner), m_locate(std::move(locate)) {}
    const Value& peek(Frame& frame, Value& holder) const override { return fieldOf(m_owner.peek(frame, holder)); }
    bool canPeek() const override { return m_term.symbol == nullptr || !m_term.symbol->isMutable; }
    Value eval(Frame& frame) const override {
        Value holder;
        return peek(frame, holder);
    }
    std::int64_t whole(Frame& frame) const override {
        Value holder;
        return peek(frame, holder).asLong();
    }
    double real(Frame& frame) const override {
        Value holder;
        return peek(frame, holder).asDouble();
    }
    void evalEach(const Lanes& lanes, Value* results) const override {
        std::optional<Column<Value>> holders;
        m_owner.peekEach(lanes, holders, [&](std::size_t lane, const Value& owner) { results[lane] = fieldOf(owner); });
    }
    void bitsEach(const Lanes& lanes, std::int64_t* results) const override {
        std::optional<Column<Value>> holders;
        m_owner.peekEach(lanes, holders,
                         [&](std::size_t lane, const Value& owner) { results[lane] = fieldOf(owner).asLong(); });
    }

private:
    [[gnu::always_inline]] const Value& fieldOf(const Value& owner) const {
        const Instance* const instance = owner.tryAs<Instance>();
        const std::int32_t index = instance ? m_locate(*instance) : -1;
        if (index < 0) {
            blame(m_term.range);
            throwBadCast(owner, (m_term.symbol ? m_term.symbol->owner : m_term.classSymbol)->name.c_str());
        }
        return instance->field(static_cast<std::size_t>(index));
    }

    const Term& m_term;
    Operand m_owner;
    Locate m_locate;
};

class SetFieldNode final : public Node {
public:
    SetFieldNode(const SourceRange& range, Operand owner, Operand value, std::vector<std::int32_t> table)
        : m_range(range), m_owner(owner), m_value(value), m_table(std::move(table)) {}
    Value eval(Frame& frame) const override {
        Value holder;
        const Value& owner = m_owner.peek(frame, holder);
        Value value = m_value.eval(frame);
        const Instance* const instance = owner.tryAs<Instance>();
        const std::int32_t index = m_table[instance ? instance->info().dispatchIndex : 0];
        if (index < 0) {
            blame(m_range);
            throwBadCast(owner, nullptr);
        }
        owner.mutate<Instance>().slots()[index] = std::move(value);
        return {};
    }

private:
    const SourceRange& m_range;
    Operand m_owner;
    Operand m_value;
    std::vector<std::int32_t> m_table;
};

class InheritNode final : public Node {
public:
    InheritNode(Operand self, Operand parent) : m_self(self), m_parent(parent) {}
    Value eval(Frame& frame) const override {
        const Value parent = m_parent.eval(frame);
        std::copy_n(parent.as<Instance>().slots(), parent.as<Instance>().fieldCount(),
                    m_self.eval(frame).as<Instance>().slots());
        return {};
    }

private:
    Operand m_self;
    Operand m_parent;
};

/// A static object, made when it is first used.
class ModuleNode final : public Node {
public:
    ModuleNode(Globals& globals, std::size_t index, bool isShared, Operand blank, const Function& constructor)
        : m_globals(globals), m_index(index), m_isShared(isShared), m_blank(blank), m_constructor(constructor) {}
    const Value& peek(Frame& frame, Value&) const override {
        Value& module = m_isShared ? m_globals.shared(m_index) : m_globals[m_index];
        if (module.isUnit()) {
            if (m_isShared && threadState.parallelTask != 0)
                throw SharedStateTouched{};
            m_constructor(module = m_blank.eval(frame));
        }
        return module;
    }
    bool canPeek() const override { return true; }
    Value eval(Frame& frame) const override {
        Value unused;
        return peek(frame, unused);
    }

private:
    Globals& m_globals;
    std::size_t m_index;
    bool m_isShared;
    Operand m_blank;
    const Function& m_constructor;
};

/// Whether a constructor's body does no more than store its parameters.
bool onlyStoresParameters(const Term& body, const Routine& constructor) {
    const auto& parameters = constructor.parameters;
    if (body.form == Term::Form::SetField)
        return body.symbol->definition == nullptr &&
               std::find(parameters.begin(), parameters.end(), body.children[1]->symbol) != parameters.end() &&
               body.children[1]->form == Term::Form::Variable;
    return body.form == Term::Form::Constant ||
           (body.form == Term::Form::Block &&
            std::all_of(body.children.begin(), body.children.end(),
                        [&](const Term* child) { return onlyStoresParameters(*child, constructor); }));
}

Value hashOfOnlyField(const Value* self) {
    return hashCode(self->as<Instance>().field(0));
}

Value haveEqualOnlyField(const Value* both) {
    const Instance& self = both[0].as<Instance>();
    return isInstanceOf(both[1], self.info()) && scalaEquals(self.field(0), both[1].as<Instance>().field(0));
}

} // namespace

bool Compiler::isShared(const ClassSymbol& object) const {
    return object.isStatic && (m_program.isApplication || object.builtin);
}

void Compiler::layOutClasses() {
    for (ClassSymbol* symbol : m_program.concreteClasses) {
        const auto isCase = [](const ClassSymbol* base) { return base->isCase; };
        const auto caseClass = std::find_if(symbol->linearization.begin(), symbol->linearization.end(), isCase);
        const bool isProduct = caseClass != symbol->linearization.end();
        const auto shape = !isProduct                         ? ClassInfo::Shape::Plain
                           : symbol->module && symbol->isCase ? ClassInfo::Shape::CaseObject
                                                              : ClassInfo::Shape::CaseClass;
        Layout& layout =
            m_layouts.emplace(symbol, Layout{ClassInfo((isProduct ? *caseClass : symbol)->name, shape, {})})
                .first->second;
        ClassInfo& info = layout.info;
        info.name = symbol->name + (symbol->module ? "$" : "");
        info.dispatchIndex = static_cast<std::uint32_t>(m_layouts.size());
        info.isStatic = isShared(*symbol);
        info.isMutable = !isProduct;
        const auto isSerializable = [](const ClassSymbol* base) { return base->name == "java.io.Serializable"; };
        const bool isCaseCompanion = symbol->module && symbol->companion && symbol->companion->isCase;
        info.isSerializable =
            isCaseCompanion || std::any_of(symbol->linearization.begin(), symbol->linearization.end(), isSerializable);

        const auto addField = [&](std::string name, bool isTransient, Value initial) {
            layout.defaults.push_back(initial);
            return info.addField({std::move(name), isTransient, std::move(initial)});
        };
        const auto isRepresented = [](const ClassSymbol* base) {
            return base->builtin && base->builtin->representation;
        };
        const auto native = std::find_if(symbol->linearization.begin(), symbol->linearization.end(), isRepresented);
        if (native != symbol->linearization.end()) {
            for (const ClassInfo::Field& field : (*native)->builtin->representation->fields)
                addField(field.name, false, nullptr);
            info.isThrowable = (*native)->builtin->representation->isThrowable;
            info.isSerializable = true;
            for (const ClassSymbol* base : symbol->linearization)
                info.ancestors.push_back(base->name);
        }
        for (auto base = symbol->linearization.rbegin(); base != symbol->linearization.rend(); ++base) {
            if (isProduct && *base == *caseClass) {
                info.productBegin = info.fieldCount;
                info.productArity =
                    static_cast<std::uint32_t>((*base)->constructors.front()->clauses[0].parameters.size());
            }
            for (const Symbol* field : (*base)->fields) {
                const bool isTransient = field->isTransient || (field->isBareParameter && !m_captures.isKept(*field));
                layout.fields[field] =
                    addField(field->name, isTransient, zeroOf(field->isByName ? nullptr : field->type));
                info.isMutable = info.isMutable || field->isMutable || isTransient;
            }
            if (!m_captures.of(**base).empty())
                layout.surroundings[*base] = addField("$outer", false, nullptr);
        }
    }
    for (ClassSymbol* symbol : m_program.concreteClasses)
        fillMethods(*symbol, m_layouts.at(symbol));
}

void Compiler::fillMethods(ClassSymbol& symbol, Layout& layout) {
    ClassInfo& info = layout.info;
    for (const ClassSymbol* base : symbol.linearization) {
        for (const auto& [name, overloads] : base->members) {
            for (const Symbol* member : overloads) {
                const bool isCallable = member->form == Symbol::Form::Method || member->form == Symbol::Form::Field;
                if (isCallable && !member->isPrivate && findOverride(symbol, *member) == member)
                    info.methods.push_back({name, methodFor(*member, &layout)});
            }
        }
    }
    info.toStringMethod = info.findMethod("toString", 0);
    const auto function = std::ranges::find(symbol.linearization, ClassSymbol::Role::Function, &ClassSymbol::role);
    if (info.toStringMethod == nullptr && function != symbol.linearization.end()) {
        const auto describe = [arity = (*function)->typeParameters.size() - 1](const Value*) -> Value {
            return "<function" + std::to_string(arity) + ">";
        };
        info.toStringMethod = &m_kept.emplace_back(makeFunction(1, describe)).as<Function>();
    }
    info.hashCodeMethod = info.findMethod("hashCode", 0);
    // `def equals(that: Point)` is an overload, which Spark never calls.
    for (const ClassSymbol* base : symbol.linearization) {
        const auto named = base->members.find("equals");
        for (const Symbol* member :
             named == base->members.end() ? std::span<Symbol* const>() : std::span(named->second)) {
            const Type* const type = member->parameterCount() == 1 ? member->clauses[0].parameters[0]->type : nullptr;
            if (!info.equalsMethod && !member->builtin && member->routine &&
                (type == m_program.types.any || type == m_program.types.anyRef))
                info.equalsMethod = methodFor(*member, &layout);
        }
    }
    if (symbol.derivesFrom(m_program.types.anyVal->symbol) && info.fieldCount > 0) {
        // A value class stands for its one field, which is all that a closure takes along.
        info.isSerializable = true;
        info.hashCodeMethod = &m_kept.emplace_back(makeFunction(1, hashOfOnlyField)).as<Function>();
        info.equalsMethod = &m_kept.emplace_back(makeFunction(2, haveEqualOnlyField)).as<Function>();
    }
}

const Function* Compiler::methodFor(const Symbol& member, const Layout* layout) {
    const auto keep = [&](Ref<Function> function) { return &m_kept.emplace_back(std::move(function)).as<Function>(); };
    if (member.form == Symbol::Form::Field)
        return keep(makeFunction(
            1, [index = layout->fields.at(&member)](const Value* self) { return self->as<Instance>().field(index); }));
    const Function*& method = m_methods[&member];
    if (method)
        return method;
    const Code& code = codeFor(*member.routine);
    if (m_captures.of(*member.owner).empty())
        return method =
                   keep(makeFunction(code.arity, [&code](const Value* values) { return code.call(values, nullptr); }));
    std::vector<std::uint32_t> fields{0};
    for (const ClassSymbol* symbol : m_program.concreteClasses) {
        const auto& surroundings = m_layouts.at(symbol).surroundings;
        fields.push_back(surroundings.contains(member.owner) ? surroundings.at(member.owner) : 0);
    }
    return method = keep(makeFunction(code.arity, [&code, fields = std::move(fields)](const Value* values) {
               const Instance& self = values->as<Instance>();
               return code.call(values, self.field(fields[self.info().dispatchIndex]).as<Surroundings>().values.data());
           }));
}

std::vector<std::int32_t> Compiler::fieldTable(const Symbol& field) {
    if (field.form != Symbol::Form::Field)
        return {};
    std::vector<std::int32_t> table{-1};
    for (ClassSymbol* symbol : m_program.concreteClasses) {
        const Symbol* const target = findOverride(*symbol, field);
        if (target && target->form != Symbol::Form::Field)
            return {};
        table.push_back(target ? static_cast<std::int32_t>(m_layouts.at(symbol).fields.at(target)) : -1);
    }
    return table;
}

Operand Compiler::compileField(const Term& term, std::vector<std::int32_t> table) {
    auto locate = [table = std::move(table)](const Instance& instance) { return table[instance.info().dispatchIndex]; };
    return node<FieldNode<decltype(locate)>>(term, compile(*term.children[0]), std::move(locate));
}

Operand Compiler::compileFields(const Term& term) {
    const std::vector<Operand> children = compileAll(term.children);
    switch (term.form) {
    case Term::Form::Construct: return node<ConstructNode>(*term.classSymbol->builtin->representation, children);
    case Term::Form::Inherit: return node<InheritNode>(children[0], children[1]);
    case Term::Form::SetField: {
        std::vector<std::int32_t> table = fieldTable(*term.symbol);
        table.resize(m_layouts.size() + 1, -1);
        // Its own constructor sets a field even if a subclass overrides it.
        for (const auto& [symbol, layout] : m_layouts) {
            if (layout.fields.contains(term.symbol))
                table[layout.info.dispatchIndex] = static_cast<std::int32_t>(layout.fields.at(term.symbol));
        }
        return node<SetFieldNode>(term.range, children[0], children[1], std::move(table));
    }
    default: {
        auto locate = [info = term.classSymbol->builtin->representation, index = static_cast<std::int32_t>(term.index)](
                          const Instance& instance) { return &instance.info() == info ? index : -1; };
        return node<FieldNode<decltype(locate)>>(term, children[0], locate);
    }
    }
}

bool Compiler::isRecord(const Term& term) const {
    const Routine& constructor = *term.symbol->routine;
    return term.symbol == term.symbol->owner->constructors.front() &&
           m_layouts.at(term.symbol->owner).info.fieldCount == term.children.size() &&
           onlyStoresParameters(*constructor.body, constructor);
}

Operand Compiler::compileRecord(const Term& term) {
    return node<ConstructNode>(m_layouts.at(term.symbol->owner).info, compileAll(term.children));
}

Operand Compiler::compileInstance(ClassSymbol& symbol) {
    const Layout& layout = m_layouts.at(&symbol);
    std::vector<InstanceNode::Capture> captures;
    for (const auto& [base, field] : layout.surroundings) {
        captures.push_back({field, placesOf(m_captures.of(*base)), {}});
        for (const Symbol* local : m_captures.of(*base))
            captures.back().names.push_back(local->name);
    }
    return node<InstanceNode>(layout, std::move(captures));
}

Operand Compiler::compileModule(const Term& term) {
    ClassSymbol& object = *term.classSymbol;
    const Symbol& constructor = *object.constructors.front();
    const std::size_t index = globalIndex(*object.module);
    // An object of methods only is made now, so that no stage has to stop and make it.
    if (isShared(object) && m_layouts.at(&object).defaults.empty() && m_globals.shared(index).isUnit() &&
        onlyStoresParameters(*constructor.routine->body, *constructor.routine))
        m_globals.shared(index) = Instance::blank(m_layouts.at(&object).info);
    return node<ModuleNode>(m_globals, index, isShared(object), compileInstance(object),
                            *methodFor(constructor, nullptr));
}

} // namespace rddlab::scala
