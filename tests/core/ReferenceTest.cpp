#include "core/scala/library/Library.h"

#include <QFile>
#include <QMap>
#include <QTest>

// docs/reference.md is written from the built-in table. With RDDLAB_UPDATE_REFERENCE set, this test rewrites it.

namespace {

using rddlab::scala::Builtin;
using rddlab::scala::BuiltinType;
using rddlab::scala::Library;

constexpr const char* introduction = R"(# Library reference

What a script can use: Spark's API with its signatures, and Scala's and Java's libraries by name. A class also has the
members of the classes that it extends. In the editor, hover over any name for its signature and help.

This page is generated from the built-in table. After changing the table, run
`RDDLAB_UPDATE_REFERENCE=1 build-debug/tests/bin/ReferenceTest`.
)";

QString textOf(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString asCode(const QString& text) {
    return '`' + text + '`';
}

/// Without a body in Scala, which starts at the first equals sign or brace outside all brackets.
QString headerOf(std::string_view definition) {
    int depth = 0;
    for (std::size_t i = 0; i < definition.size(); ++i) {
        depth += static_cast<int>(definition[i] == '(') - static_cast<int>(definition[i] == ')');
        if (depth == 0 && (definition.substr(i).starts_with(" = ") || definition.substr(i).starts_with(" {")))
            definition = definition.substr(0, i);
    }
    return textOf(definition).remove('`');
}

bool isSparks(const BuiltinType& type) {
    return type.name.starts_with("org.apache.spark") || type.name.starts_with("RDD[");
}

QString titleOf(const BuiltinType& type) {
    if (type.form == BuiltinType::Form::Extension)
        return asCode(textOf(type.name));
    if (type.form == BuiltinType::Form::Package)
        return asCode("package " + textOf(type.name));
    const QString name = textOf(type.name).section('.', -1);
    return asCode(type.declaration.view().empty() ? "object " + name
                                                  : headerOf(type.declaration.view()).remove("final "));
}

QString helpOf(const BuiltinType& type) {
    const QString help = textOf(type.help.view());
    return type.form == BuiltinType::Form::Extension ? "Only for " + help + '.' : help;
}

QString detailedEntry(const BuiltinType& type) {
    QString entry = "\n### " + titleOf(type) + "\n\n" + helpOf(type) + "\n\n";
    for (const Builtin& member : type.members)
        entry += "- " + asCode(headerOf(member.signature.view())) + ' ' + textOf(member.help.view()) + '\n';
    return entry;
}

QString briefEntry(const BuiltinType& type) {
    QStringList names;
    for (const Builtin& member : type.members)
        names += textOf(member.name());
    names.removeDuplicates();
    names.removeAll("dynamic");
    const QString members = names.isEmpty() ? "" : asCode(names.join(' '));
    return ("- " + titleOf(type) + ' ' + helpOf(type) + ' ' + members).simplified() + '\n';
}

/// Tuples and functions of more than three are like the shorter ones.
bool repeatsAnother(const BuiltinType& type) {
    return textOf(type.name).remove("scala.Tuple").remove("scala.Function").toInt() > 3;
}

QString referencePage(const Library& library) {
    QString spark;
    QMap<QString, QString> packages;
    for (const BuiltinType& type : library.types()) {
        const bool isException = type.representation != nullptr && type.help.view().empty();
        if (isSparks(type) && !type.members.empty() && !isException)
            spark += detailedEntry(type);
        else if (!repeatsAnother(type))
            packages[type.form == BuiltinType::Form::Extension ? "Receivers of one shape" : textOf(type.package)] +=
                briefEntry(type);
    }
    QString page = introduction + ("\n## Spark\n" + spark) + "\n## All other classes, by package\n";
    for (const auto& [package, entries] : packages.asKeyValueRange())
        page += "\n### " + package + "\n\n" + entries;

    QMap<QString, QStringList> unsupported;
    for (const auto& [name, feature] : library.unsupportedNames())
        unsupported[textOf(feature)] += textOf(name);
    page += "\n## Not supported\n\nImporting these is harmless; using one gives a message that says so.\n\n";
    for (const auto& [feature, names] : unsupported.asKeyValueRange())
        page += "- " + feature + ": " + asCode(names.join(' ')) + '\n';
    return page.replace("\n\n\n\n", "\n\n").replace("\n\n\n", "\n\n");
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pageIsCurrent() {
        const QByteArray page = referencePage(Library::standard()).toUtf8();
        QFile file(RDDLAB_SOURCE_DIR "/docs/reference.md");
        if (qEnvironmentVariableIsSet("RDDLAB_UPDATE_REFERENCE")) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            QCOMPARE(file.write(page), page.size());
            file.close();
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY2(file.readAll() == page, "Run this test with RDDLAB_UPDATE_REFERENCE=1 to rewrite docs/reference.md");
    }
};

QTEST_APPLESS_MAIN(ReferenceTest)
#include "ReferenceTest.moc"
