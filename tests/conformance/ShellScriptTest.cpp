#include "core/verify/ShellScript.h"

#include <QTest>

namespace rddlab::test {

class ShellScriptTest : public QObject {
    Q_OBJECT

    static QStringList piecesOf(const std::string& source, const verify::Master& master = {"local[4]"}) {
        QStringList codes;
        for (const verify::Piece& piece : verify::shellScriptOf(source, {}, master).pieces)
            codes << piece.code;
        return codes;
    }

private Q_SLOTS:
    void cutsBetweenStatementsButNotCompanions() {
        QCOMPARE(piecesOf("val a = r\n  // why\n  .map(f); b\n{ c }\n\nclass A\nobject A\n(1)"),
                 (QStringList{"val a = r\n.map(f); b\n{ c }", "class A\nobject A", "(1)"}));
    }

    void cleansATranscript() {
        QCOMPARE(piecesOf("scala>\u00A0val a = s\"${1} b\"\r\nval a: String = 1 b\r\n\r\nscala> f(a,\r\n     | 'c')"),
                 (QStringList{"val a = s\"${1} b\"", "f(a,\n'c')"}));
    }

    void neverLetsAScriptChooseACluster() {
        const std::string source = "c.setMaster(\"spark://node:7077\"); new SparkContext(\"local[2]\", \"yarn\")";
        QCOMPARE(piecesOf(source).front(), "c.setMaster(\"local[4]\"); new SparkContext(\"local[2]\", \"yarn\")");
        QCOMPARE(piecesOf(source, {"yarn", false}).front(),
                 "c.setMaster(\"yarn\"); new SparkContext(\"yarn\", \"yarn\")");
    }

    void keepsAProgramWholeAndModernisesIt() {
        const verify::ShellScript script = verify::shellScriptOf(
            "package a.b\nobject Main extends App { sc.parallelize(Array((1, 2))) }", {}, {"local"});
        QCOMPARE(script.objects, QStringList{"a.b.Main"});
        QCOMPARE(script.pieces.size(), 1U);
        QVERIFY(script.pieces.front().modernCode.startsWith("package a.b\nimport "));
        QVERIFY(script.pieces.front().modernCode.contains("parallelize(Seq((1, 2)))"));
    }
};

} // namespace rddlab::test

QTEST_APPLESS_MAIN(rddlab::test::ShellScriptTest)
#include "ShellScriptTest.moc"
