#include "app/Language.h"
#include "core/scala/Analysis.h"
#include "core/scala/check/Check.h"
#include "core/scala/library/Library.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace rddlab;

namespace {

QSet<QString> placesIn(const QString& text) {
    QSet<QString> places;
    for (const QRegularExpressionMatch& match : QRegularExpression("%L?[1-9]").globalMatch(text))
        places << match.captured();
    return places;
}

bool isChinese(const std::string& text) {
    return QString::fromStdString(text).contains(QRegularExpression("\\p{Han}"));
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        app::installLanguage("zh_CN");
        for (const char* name : {"rddlab_zh_CN.ts", "help_zh_CN.ts"}) {
            QFile file(QStringLiteral(RDDLAB_SOURCE_DIR "/resources/translations/") + name);
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            for (QXmlStreamReader reader(&file); !reader.atEnd(); reader.readNext()) {
                if (reader.isStartElement() && reader.name() == u"source")
                    source = reader.readElementText();
                else if (reader.isStartElement() && reader.name() == u"translation")
                    m_translations.insert(source, reader.readElementText());
            }
        }
    }

    void translationsKeepTheirPlaces() {
        QVERIFY(m_translations.size() > 1000);
        for (const auto& [source, translation] : m_translations.asKeyValueRange())
            QVERIFY2(!translation.isEmpty() && placesIn(source) == placesIn(translation), qPrintable(source));
    }

    void allHelpIsTranslated() {
        QStringList missing;
        const auto expect = [&](std::string_view help) {
            if (const QString text = QString::fromUtf8(help.data(), std::ssize(help));
                !text.isEmpty() && !m_translations.contains(text))
                missing << text;
        };
        for (const scala::BuiltinType& type : scala::Library::standard().types()) {
            expect(type.help.view());
            for (const scala::Builtin& member : type.members)
                expect(member.help.view());
        }
        for (const auto& unsupported : scala::Library::standard().unsupportedNames())
            expect(unsupported.second);
        QVERIFY2(missing.isEmpty(), qPrintable("help_zh_CN.ts lacks:\n" + missing.join('\n')));
    }

    void diagnosticsAndHelpComeInChinese() {
        const std::string source = "sc.parallelize(1 to 3).reduceByKey(_ + _)";
        const Diagnostic mistake = scala::checkScript(source).diagnostics.at(0);
        QCOMPARE(QString::fromStdString(mistake.message),
                 QStringLiteral("`reduceByKey` 需要键值对 RDD，而这里是 `RDD[Int]`。"));
        QVERIFY(isChinese(mistake.hint));
        QVERIFY(isChinese(scala::hoverAt(source, {1, 6}).value().info.help));
    }

private:
    QMap<QString, QString> m_translations;
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "TranslationTest.moc"
