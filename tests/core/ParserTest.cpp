#include "core/scala/syntax/Parser.h"
#include "core/scala/syntax/Lexer.h"
#include "tests/core/SyntaxText.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

namespace rddlab::test {

class ParserTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("expected");
    }

    static void row(const QByteArray& source, const char* expected) {
        QTest::newRow(source.left(60).toPercentEncoding(" (){}[],:=>&+*;").constData()) << source << QString(expected);
    }

    static QList<QByteArray> recordedPrograms() {
        QList<QByteArray> programs;
        for (const QFileInfo& entry :
             QDir(RDDLAB_SOURCE_DIR "/tests/conformance/cases").entryInfoList({"scala-*.scala"})) {
            QFile file(entry.filePath());
            file.open(QIODevice::ReadOnly);
            programs << file.readAll();
        }
        return programs;
    }

private Q_SLOTS:
    void parses_data() {
        addColumns();
        row("1 + 2 * 3 < 4 && !a || b", "1.+(2.*(3)).<(4).&&(a.unary_!).||(b)");
        row("x += a max b", "x.+=(a.max(b))");
        row("a :: 2 :: Nil", "{val $1 = a; Nil.::(2).::($1)}");
        row("m += (1, 2); m += ((1, 2))", "m.+=(1, 2); m.+=((1, 2))");
        row("-1.abs; - x.abs; 2 -1", "-1.abs; x.abs.unary_-; 2.-(1)");
        row("f(-2147483648, 0xFFFFFFFF, 1_000L, .5, 1e3f, 2d, 1.toString)",
            "f(-2147483648, -1, 1000L, 0.5d, 1000f, 2d, 1.toString)");
        row("f('a', '\\n', '\\'', \"\\u4e2d\\001\".length, 'k)", "f(char97, char10, char39, <中\001>.length, 'k)");
        row("\"\"\"a\\d\r\n\"b\"\"\"\"", "<a\\d\n\"b\">");
        row("s\"$a.b ${f(s\"$c\")}$$\\t\"; raw\"\\t\"", "s<|.b |$\t>(a, f(s<|>(c))); raw<\\t>()");
        row("r.reduce(_ + _).map(f(_, 1)).map(g(_ * 2))",
            "r.reduce([$1, $2 => $1.+($2)]).map([$3 => f($3, 1)]).map(g([$4 => $4.*(2)]))");
        row("val f = (_: Int) + 1; g((_, 1))", "val f = [$1: Int => $1.+(1)]; g([$2 => ($2, 1)])");
        row("r.map { x: Int => val y = x\n y }", "r.map([x: Int => {val y = x; y}])");
        row("r\n  .map(f)\n  // why\n\n  .count()", "r.map(f).count()");
        row("r.\nmap(f,\n)", "r.map(f)");
        row("r count\nprintln(1)", "r.count; println(1)");
        row("a union\n  b", "a.union(b)");
        row("f(n = 1, xs: _*); g _; h { n = 1 }", "f(n = 1, xs: _*); g _; h({n = 1})");
        row("if (a) b; else if (c)\n d\nelse e", "if (a) b else if (c) d else e");
        row("do { i += 1 }\nwhile (i < 3)", "do i.+=(1) while (i.<(3))");
        row("try a catch { case e: E => b } finally c", "try a catch {case e @ _: E => b} finally c");
        row("for (x <- xs if p; (k, v) <- m) yield k",
            "xs.withFilter([x => p]).flatMap([x => m.map({case (k, v) => k})])");
        row("for (Some(x) <- xs) f(x)",
            "xs.withFilter({case Some(x) => true case _ => false}).foreach({case Some(x) => f(x)})");
        row("for { x <- xs\n y = x\n} yield y", "xs.map([x => {val y = x; (x, y)}]).map({case (x, y) => y})");
        row("x match { case h :: i :: Nil | List(_, r @ _*) => 1\n case `a` | 名 | A.b | -1 if p =>\n }",
            "x match {case ::(h, ::(i, `Nil`)) | List(_, r @ _*) => 1 case `a` | `名` | `A.b` | -1 if p => {}}");
        row("val (a, B) = p; var 名, c = 0; var d: T = _", "val (a, `B`) = p; var 名 = 0; var c = 0; var d: T = _");
        row("def main(args: Array[String])\n{ f }", "def main(args: Array[String]): Unit = f");
        row("def f[T <: A : O](a: => T, b: Int*)(implicit g: (A, B) => C => D = h): this.type",
            "def f[T <: A: O](a: => T, b: Int*)(implicit g: Function[A, B, Function[C, D]] = h): this.type");
        row("case class A(x: Int) extends B(x) with C { self => @transient lazy val y = 1\n def this() = this(0) }",
            "case class A(x: Int) extends B(x), C {@transient val y = 1, def this() = this(0)}");
        row("new A[_](1).f; new B { def g = 1 }", "new A[_](1).f; new class $anon$1 extends B {def g = 1}");
        row("package a.b\nimport c.d._, e.{f => g, h}", "package a.b; import c.d.{_ as _}; import e.{f as g, h as h}");
        row("\uFEFFval\u00A0a\u200Bb\u3000=\t1 /* /* x */ */\r\nab", "val ab = 1; ab");
        row("Welcome to\nscala> val r = f(1,\n     | 2)\nval r: Int = 3\n\nscala> r.g\n(a,1)\nr.h",
            "val r = f(1, 2); r.g; r.h");
        row("scala> :paste\n// Entering paste mode\na\n  .b\n// Exiting paste mode, now interpreting.\nres0: Int = 1",
            "val res0 = a.b");
        row("scala> a\r\n\r\nval res7: Int = 1\r\nscala> res7 + 1", "val res7 = a; res7.+(1)");
        row("val s = \"\"\"\nscala> 1\"\"\"", "val s = <\nscala> 1>");
    }

    void parses() {
        QFETCH(QByteArray, source);
        QTEST(parsedText(source), "expected");
    }

    void explainsMistakes_data() {
        addColumns();
        row("r.map { x => (x, 1 }", "1:14 This ( is never closed.");
        row("object A {\n  def f = {\n    1\n\n  def g = 2\n}", "2:11 This { is never closed.");
        row("f(1))", "1:5 This ) has nothing to close.");
        row("f(\"a)\ng(1)", "1:3 This string is never closed.");
        row("s.split(\"\\s+\")", "1:10 A backslash");
        row("f('ab')", "1:3 Single quotes");
        row("f(“a，b”)", "1:3 “ (U+201C) is a curly quote");
        row("f(\"a”)", "1:5 ” (U+201D) is a curly quote");
        row("f(1，2)", "1:4 ， (U+FF0C)");
        row("1\n// \xD6\xD0\xCE\xC4", "2:4 This script is not UTF-8");
        row("val n = 3000000000", "1:9 This number is too large for an Int.");
        row("val type = 1", "1:5 'type' is a reserved word");
        row("r.map(case (k, v) => k)", "1:7 A function that starts with case needs braces.");
        row("r.map((k, (a, b)) => k)", "1:11 A function's parameter cannot be a tuple");
        row("r.map(x => x[0])", "1:14 Scala expects a type");
        row("def f(x) = x", "1:7 The parameter x needs a type.");
        row("scala> val x =", "1:14 Scala expects a value after this.");
        row("r.map(lambda x: x + 1)", "1:7 unsupported This looks like Python");
        row("public class A { public static void main(String[] a) {} }", "1:1 unsupported This looks like Java");
        row("object A:\n  val x = 1", "1:1 unsupported This looks like Scala 3");
        row(QByteArray(5000, '(') + QByteArray(5000, ')'), "1:201 unsupported This code is nested more than 200");
        row("a" + QByteArray(".b").repeated(20000), "1:20004 unsupported This chain");
        row(QByteArray(3 << 20, ' '), "0:0 unsupported This script is larger");
    }

    void explainsMistakes() {
        QFETCH(QByteArray, source);
        QFETCH(QString, expected);
        QCOMPARE(parsedText(source).left(expected.size()), expected);
    }

    void offersToMendEachStrayCharacter() {
        scala::syntax::SyntaxArena arena;
        QStringList replacements;
        for (const Diagnostic& each : scala::syntax::parseScript("f（“a，b”，1）", arena).diagnostics)
            replacements << QString::fromStdString(each.replacement.value_or(""));
        QCOMPARE(replacements, (QStringList{"(", "\"a，b\"", ",", ")"}));
    }

    void readsLongScriptsAndChains() {
        scala::syntax::SyntaxArena arena;
        const QByteArray source =
            QByteArray("a.b(1)\n").repeated(12000) + "r" + QByteArray(".map(_ + 1)").repeated(5000);
        QCOMPARE(scala::syntax::parseScript(source.toStdString(), arena).statements.size(), 12001U);
    }

    void readsSignatures() {
        scala::syntax::SyntaxArena arena;
        QCOMPARE(scala::syntax::parseDefinition("def +:[B >: A](x: B): List[B]", arena)->name, "+:");
        QCOMPARE(scala::syntax::parseType("Map[K, V]", arena)->arguments.size(), 2U);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, scala::syntax::parseType("Map[", arena));
    }

    void placesEveryMistakeInDamagedPrograms() {
        QRandomGenerator random(1);
        const QList<QByteArray> programs = recordedPrograms();
        QVERIFY(!programs.empty());
        for (const QByteArray& program : programs) {
            for (int round = 0; round < 10; ++round) {
                const QByteArray damaged =
                    QByteArray(program).remove(random.bounded(program.size()), 1 + random.bounded(8));
                scala::syntax::SyntaxArena arena;
                for (const Diagnostic& each : scala::syntax::parseScript(damaged.toStdString(), arena).diagnostics)
                    QVERIFY2(each.range.isKnown() && each.range.begin.line <= damaged.count('\n') + 1, damaged);
            }
        }
    }
};

} // namespace rddlab::test

QTEST_APPLESS_MAIN(rddlab::test::ParserTest)
#include "ParserTest.moc"
