#include "visual/export/Export.h"
#include "tests/visual/Runs.h"
#include "visual/export/Slide.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <graphviz/cgraph.h>

#include <utility>

using namespace rddlab;
using namespace rddlab::tests;
using namespace rddlab::visual;

namespace {

const char* const markupScript =
    "val `a\"\\&lt;` = sc.parallelize(List(\"<b>x</b>\", \"</script><!--\", \"'\\\"\\\\\", \"a\\nb\\u0001\", \"%1 &amp;\"), 1)\n"
    "`a\"\\&lt;`.collect()";
const QStringList markupChips{"\"<b>x</b>\"", "\"</script><!--\"", "\"'\"\\\"", QString::fromUtf8("\"a\\nb\uFFFD\""),
                              "\"%1 &amp;\""};

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Tooltips included. Empty if the markup is not well formed.
QStringList svgTextsOf(const QByteArray& svg) {
    QXmlStreamReader reader(svg);
    QStringList texts;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement &&
            (reader.name() == u"text" || reader.name() == u"title"))
            texts.append(reader.readElementText());
    }
    return reader.hasError() ? QStringList() : texts;
}

/// The last frame of a page, put together as its script does.
QByteArray lastFrameOf(const QByteArray& html) {
    const QByteArray opening = "type=\"application/json\">";
    const qsizetype begin = html.indexOf(opening) + opening.size();
    const QJsonObject data =
        QJsonDocument::fromJson(html.sliced(begin, html.indexOf("</script", begin) - begin)).object();
    const QJsonArray pieces = data["pieces"].toArray();
    QStringList frame;
    for (const auto& step : data["steps"].toArray()) {
        for (const auto& runs : step.toArray()) {
            const QStringList previous = std::exchange(frame, {});
            for (const auto& run : runs.toArray())
                frame += run.isArray() ? previous.mid(run[0].toInt(), run[1].toInt())
                                       : QStringList{pieces[run.toInt()].toString()};
        }
    }
    return frame.join(QString()).toUtf8();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    const trace::ReplayPtr m_join = replayOf(joinScript);
    const trace::ReplayPtr m_markup = replayOf(markupScript);
    const std::vector<trace::Step> m_stages = stepsOfJob(*m_join, 0, trace::Grain::Stage);
    QTemporaryDir m_folder;

    QString exported(const trace::ReplayPtr& replay, const QString& name, const QString& view,
                     std::vector<trace::Step> steps) {
        const QString path = m_folder.filePath(name);
        exportRun(replay, {.path = path, .view = view, .steps = std::move(steps)});
        return path;
    }

private Q_SLOTS:
    void everyViewIsAPngAndAnSvg() {
        for (const QString& view : viewNames()) {
            const QImage image(exported(m_join, view + ".png", view, {m_stages.back()}));
            QVERIFY2(image.width() > 1000 && !image.allGray(), qPrintable(view));
            const QString svg = exported(m_join, view + ".SVG", view, {m_stages.back()});
            QCOMPARE(QSvgRenderer(svg).defaultSize() * 2, image.size());
            QVERIFY2(svgTextsOf(contentOf(svg)).contains("test.scala"), qPrintable(view));
        }
    }

    void numbersTheFilesOfSeveralSteps() {
        exported(m_join, "slide.svg", "lineage", m_stages);
        QCOMPARE(QDir(m_folder.path()).entryList({"slide*"}).size(), std::ssize(m_stages));
        QVERIFY(QFile::exists(m_folder.filePath("slide-000.svg")));
    }

    void pdfHasAPageForEachStep() {
        const QByteArray pdf = contentOf(exported(m_join, "slides.pdf", "join", m_stages));
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        QCOMPARE(pdf.count("/Type /Page\n"), std::ssize(m_stages));
    }

    void gifShowsMovementAndKeepsItsColours() {
        const trace::Step produced = stepOf(*m_join, trace::EventKind::Produced);
        QImageReader reader(exported(m_join, "moving.gif", "pipeline", {produced - 1, produced}));
        QVERIFY(reader.imageCount() > 2);
        QCOMPARE(reader.read().pixelColor(2, 2), Theme().color(Ink::Paper));
    }

    void pageHoldsEveryStepAndNeedsNothingElse() {
        const QByteArray html =
            contentOf(exported(m_join, "page.html", "join", stepsOfJob(*m_join, 0, trace::Grain::Record)));
        QVERIFY(!html.contains("src=") && !html.contains("href="));
        const QStringList texts = svgTextsOf(lastFrameOf(html));
        QVERIFY(texts.contains("(cy,(7,None))"));
        QVERIFY(texts.contains("report.foreach(println)"));
    }

    void recordsStayText() {
        const std::vector<trace::Step> last{m_markup->timeline().lastStep()};
        const QByteArray html = contentOf(exported(m_markup, "markup.html", "partitions", last));
        QCOMPARE(html.count("</script"), 2);
        QVERIFY(!html.contains("<b>") && !html.contains("<!--"));
        for (const QByteArray& svg :
             {contentOf(exported(m_markup, "markup.svg", "partitions", last)), lastFrameOf(html)}) {
            for (const QString& chip : markupChips)
                QVERIFY2(svgTextsOf(svg).contains(chip), qPrintable(chip));
        }
    }

    void recordsStayTextInEveryView() {
        const trace::ReplayPtr replay = replayOf(markupJoinScript);
        const trace::Step step = replay->timeline().stepOfRecord(trace::RecordId(replay->trace().records.size()) - 1);
        for (const QString& view : viewNames()) {
            const QString expected = view == "lineage" ? "<i>&amp; = join" : markupRow;
            const QByteArray html = contentOf(exported(replay, "row.html", view, {step}));
            QCOMPARE(html.count("</script"), 2);
            QVERIFY2(svgTextsOf(lastFrameOf(html)).contains(expected), qPrintable(view));
            QVERIFY2(svgTextsOf(contentOf(exported(replay, "row.svg", view, {step}))).contains(expected),
                     qPrintable(view));
        }
    }

    /// Qt cannot read a PDF, so its page is painted on another vector device.
    void recordsStayTextOnAPdfPage() {
        const trace::ReplayPtr replay = replayOf(markupJoinScript);
        const auto view = makeView("partitions", replay);
        const std::vector steps{replay->timeline().lastStep()};
        QBuffer page;
        QSvgGenerator device;
        device.setOutputDevice(&page);
        QPainter painter(&device);
        paint(painter, SlideDeck(replay, *view, {}, "<b>title", SlideKind::Lecture, steps).slide(0), false);
        painter.end();
        const QStringList texts = svgTextsOf(page.data());
        QVERIFY(texts.contains(markupRow) && texts.contains("<b>title") && texts.contains("`<i>&amp;`.count()"));
    }

    void graphvizReadsTheDot() {
        const QByteArray dot =
            contentOf(exported(m_markup, "markup.dot", "lineage", {m_markup->timeline().lastStep()}));
        Agraph_t* const graph = agmemread(dot.constData());
        QVERIFY(graph);
        QCOMPARE(agnnodes(graph), 1);
        const QByteArray label = agget(agfstnode(graph), QByteArray("label").data());
        agclose(graph);
        QVERIFY2(label.startsWith("a\"\\\\&amp;lt; = parallelize\\n"), label.constData());
    }

    void cancellingKeepsTheOldFile() {
        const QString path = exported(m_join, "kept.pdf", "lineage", {m_stages.back()});
        const QByteArray before = contentOf(path);
        const QStringList files = QDir(m_folder.path()).entryList();
        QVERIFY(!exportRun(m_join, {.path = path, .view = "lineage", .steps = m_stages},
                           [](int done, int) { return done < 2; }));
        QCOMPARE(contentOf(path), before);
        QCOMPARE(QDir(m_folder.path()).entryList(), files);
    }

    void refusesWhatItCannotWrite() {
        QVERIFY_THROWS_EXCEPTION(ExportError, exported(m_join, "picture.bmp", "join", {0}));
        QVERIFY_THROWS_EXCEPTION(ExportError, exported(m_join, "picture.png", "nothing", {0}));
        QVERIFY_THROWS_EXCEPTION(ExportError, exported(m_join, "missing/picture.png", "join", {0}));
        QVERIFY_THROWS_EXCEPTION(ExportError,
                                 exported(m_join, "long.gif", "join", std::vector(exportStepLimit + 1, 0)));
        QVERIFY(!QFile::exists(m_folder.filePath("long.gif")));
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
