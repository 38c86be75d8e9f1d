#include "core/scala/types/Type.h"

#include "core/scala/types/ClassSymbol.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// A few lines of script can double a type's size again and again.
constexpr std::size_t longestTypeText = 2000;

void appendTypeText(std::string& out, const Type& type, bool isQualified) {
    if (type.form != Type::Form::Class || out.size() > longestTypeText) {
        out += type.form == Type::Form::Parameter ? type.parameter->name : "?";
        return;
    }
    const auto appendList = [&](std::size_t count, const char* open, const char* close) {
        out += open;
        for (std::size_t i = 0; i < count; ++i)
            appendTypeText(out.append(i == 0 ? "" : ", "), *type.arguments[i], isQualified);
        out += close;
    };
    const ClassSymbol& symbol = *type.symbol;
    const std::size_t count = type.arguments.size();
    if (symbol.role == ClassSymbol::Role::Tuple && count > 1)
        return appendList(count, "(", ")");
    if (symbol.role == ClassSymbol::Role::Function) {
        const ClassSymbol* const first = type.arguments[0]->symbol;
        const bool isBare = count == 2 && (first == nullptr || (first->role != ClassSymbol::Role::Tuple &&
                                                                first->role != ClassSymbol::Role::Function));
        appendList(count - 1, isBare ? "" : "(", isBare ? " => " : ") => ");
        return appendTypeText(out, *type.arguments.back(), isQualified);
    }
    const std::string& name = symbol.simpleName;
    const bool hasImmutableNamesake =
        symbol.name.starts_with("scala.collection.mutable.") && (name == "Map" || name == "Set" || name == "Seq");
    if (isQualified && symbol.needsImport)
        out += symbol.name;
    else
        out += hasImmutableNamesake ? "mutable." + name : name;
    if (symbol.form == ClassSymbol::Form::Object)
        out += ".type";
    if (count > 0)
        appendList(count, "[", "]");
}

} // namespace

std::string_view Type::className() const {
    return form == Form::Class ? std::string_view(symbol->name) : std::string_view();
}

const Type& Type::argument(std::size_t position) const {
    static const Type unknown;
    return position < arguments.size() ? *arguments[position] : unknown;
}

std::string Type::text() const {
    std::string out;
    appendTypeText(out, *this, false);
    return out;
}

std::string qualifiedText(const Type& type) {
    std::string out;
    appendTypeText(out, type, true);
    return out;
}

bool ClassSymbol::derivesFrom(const ClassSymbol* ancestor) {
    const std::vector<ClassSymbol*>& bases = completed().linearization;
    return ancestor == this || std::find(bases.begin(), bases.end(), ancestor) != bases.end();
}

} // namespace rddlab::scala
