#include "core/scala/library/Library.h"

#include <algorithm>
#include <cctype>
#include <forward_list>

namespace rddlab::scala {

namespace {

constexpr std::string_view implicitModifier = "implicit ";

/// The identifier or operator at the start of `text`.
std::string_view leadingName(std::string_view text) {
    if (text.starts_with('`'))
        return text.substr(1, text.find('`', 1) - 1);
    const auto isLetter = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$';
    };
    std::size_t end = 0;
    while (end < text.size() && isLetter(text[end]))
        ++end;
    if (end == 0 || text[end - 1] == '_')
        end = text.find_first_not_of("!#%&*+-/:<=>?@\\^|~", end);
    return text.substr(0, end);
}

} // namespace

TableText::TableText(const std::string& built) {
    static std::forward_list<std::string> kept;
    m_literal = kept.emplace_front(built).c_str();
}

std::string_view Builtin::name() const {
    return leadingName(signature.view().substr(isImplicit() ? implicitModifier.size() : 0));
}

bool Builtin::isImplicit() const {
    return signature.view().starts_with(implicitModifier);
}

std::string Builtin::definition() const {
    return std::string(signature.view()).insert(isImplicit() ? implicitModifier.size() : 0, "def ");
}

bool BuiltinType::declares(std::string_view memberName) const {
    return std::ranges::any_of(members, [&](const Builtin& member) { return member.name() == memberName; });
}

BuiltinType& BuiltinType::def(TableText signature, TableText memberHelp, Native body) {
    members.push_back({signature, memberHelp, body});
    return *this;
}

BuiltinType& BuiltinType::constructor(const std::string& parameters, TableText memberHelp, Native body) {
    return def("`new`" + parameters, memberHelp, body);
}

BuiltinType& BuiltinType::representedBy(const ClassInfo& info) {
    representation = &info;
    return *this;
}

BuiltinType& BuiltinType::buildsInto(TableText same, std::vector<TableText> others) {
    sameCollection = same;
    otherCollections = std::move(others);
    return *this;
}

BuiltinType& BuiltinType::viewedAs(TableText type, Native convert) {
    view = type;
    viewConversion = convert;
    return *this;
}

BuiltinType& Library::entry(BuiltinType::Form form, std::string_view qualifiedName) {
    if (const auto known = m_byName.find({form, qualifiedName}); known != m_byName.end())
        return *known->second;
    BuiltinType& type = m_types.emplace_back();
    type.form = form;
    type.name = qualifiedName;
    type.package =
        form == BuiltinType::Form::Package ? qualifiedName : qualifiedName.substr(0, qualifiedName.rfind('.'));
    m_byName.emplace(std::pair{form, std::string_view(type.name)}, &type);
    return type;
}

BuiltinType& Library::type(TableText package, TableText declaration, TableText help) {
    std::string_view rest = declaration.view();
    std::string_view word;
    do {
        word = rest.substr(0, rest.find(' '));
        rest = rest.substr(word.size() + 1);
    } while (word != "class" && word != "trait" && word != "object");
    const auto form = word == "object" ? BuiltinType::Form::Object : BuiltinType::Form::Class;
    BuiltinType& type = entry(form, std::string(package.view()).append(".").append(leadingName(rest)));
    type.declaration = declaration;
    type.help = help;
    return type;
}

BuiltinType& Library::reopen(std::string_view qualifiedName) {
    return entry(BuiltinType::Form::Class, qualifiedName);
}

BuiltinType& Library::reopenObject(std::string_view qualifiedName) {
    return entry(BuiltinType::Form::Object, qualifiedName);
}

BuiltinType& Library::package(std::string_view name) {
    return entry(BuiltinType::Form::Package, name);
}

BuiltinType& Library::extension(TableText typeParameters, TableText receiver, TableText needs) {
    BuiltinType& type = m_types.emplace_back();
    type.form = BuiltinType::Form::Extension;
    type.name = receiver.view();
    type.declaration = std::string("trait Extension").append(typeParameters.view());
    type.help = needs;
    return type;
}

void Library::alias(TableText name, TableText target) {
    m_aliases.emplace(name.view(), target.view());
}

void Library::unsupported(TableText qualifiedName, TableText feature) {
    m_unsupported.emplace(qualifiedName.view(), feature.view());
}

const BuiltinType* Library::find(BuiltinType::Form form, std::string_view qualifiedName) const {
    const auto known = m_byName.find({form, qualifiedName});
    return known == m_byName.end() ? nullptr : known->second;
}

} // namespace rddlab::scala
