// Plays the recorded Spark cases through the timeline, the narration and every view.

#include "tests/visual/Runs.h"
#include "visual/narration/Narration.h"

#include <QDir>
#include <QTest>

#include <span>

using namespace rddlab;
using namespace rddlab::trace;

namespace {

const QDir caseFolder(QStringLiteral(RDDLAB_SOURCE_DIR "/tests/conformance/cases"));

ReplayPtr replayOfCase(const QString& name) {
    QFile file(caseFolder.filePath(name + QLatin1String(".scala")));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no case %s", qPrintable(name));
    // A small budget keeps the long cases quick, and puts sampled runs to the test too.
    return tests::replayOfAny(file.readAll().toStdString(),
                              {.eventBudget = 20'000, .dataFolders = {caseFolder.path().toStdString()}});
}

std::vector<Step> someStops(const Timeline& timeline, std::size_t count, bool together) {
    const std::span<const Step> stops = timeline.stops(Grain::Record, together);
    std::vector<Step> chosen;
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(stops[(stops.size() - 1) * (index + 1) / count]);
    return chosen;
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCasePlaysToItsEnd_data() {
        QTest::addColumn<QString>("name");
        for (const QFileInfo& file : caseFolder.entryInfoList({QStringLiteral("*.scala")}))
            QTest::newRow(qPrintable(file.completeBaseName())) << file.completeBaseName();
    }

    void everyCasePlaysToItsEnd() {
        QFETCH(QString, name);
        const ReplayPtr replay = replayOfCase(name);
        const Timeline& timeline = replay->timeline();
        for (Step step = 0; step <= timeline.lastStep(); ++step)
            QVERIFY2(visual::narrate({*replay, step}).endsWith(u'.') ||
                         timeline.eventAt(step)->kind == EventKind::HasNextCalled,
                     qPrintable(visual::narrate({*replay, step})));
        const auto flow = visual::makeView(QStringLiteral("flow"), replay);
        for (const Step step : timeline.stops(Grain::Job))
            QCOMPARE(tests::flawOf(flow->draw({.step = step})), QString());
        QCOMPARE(timeline.stops(Grain::Record, true).back(), timeline.lastStep());
    }

    void aLineageIsLaidOutTheSameEveryTime() {
        const ReplayPtr replay = replayOfCase(QStringLiteral("random-0280"));
        const auto first = visual::makeView(QStringLiteral("lineage"), replay);
        const auto second = visual::makeView(QStringLiteral("lineage"), replay);
        for (const Step step : replay->timeline().stops(Grain::Job))
            QVERIFY2(first->draw({.step = step}) == second->draw({.step = step}), qPrintable(QString::number(step)));
    }

    void framesAreTidyAndRepeatable_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"action-aggregate-sum-and-count",
                                 "action-take-scans-more-partitions",
                                 "action-treereduce-adds-a-stage",
                                 "bykey-combinebykey-call-trace",
                                 "bykey-groupbykey-versus-reducebykey",
                                 "bykey-maps-with-hundreds-of-keys",
                                 "bykey-sortbykey-samples-first",
                                 "core-copartitioned-join-has-no-shuffle",
                                 "core-full-outer-join-three-cases",
                                 "core-intersection-removes-duplicates",
                                 "core-join-chinese-and-emoji-keys",
                                 "core-join-two-hundred-keys",
                                 "core-joins-with-an-empty-side",
                                 "core-split-empty-strings",
                                 "core-word-count",
                                 "error-division-by-zero",
                                 "file-join-two-csv-files",
                                 "job-estimate-pi",
                                 "job-page-rank",
                                 "job-tf-idf",
                                 "join-cartesian-partition-grid",
                                 "join-cogroup-four-ways",
                                 "join-subtractbykey-ignores-values",
                                 "join-union-appends-partitions",
                                 "join-zip-pairs-by-position",
                                 "lineage-cache-above-a-shuffle",
                                 "lineage-loop-grows-the-chain",
                                 "partition-coalesce-after-a-shuffle",
                                 "partition-emptyrdd-has-no-partitions",
                                 "vars-accumulator-around-a-shuffle"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void framesAreTidyAndRepeatable() {
        QFETCH(QString, name);
        const ReplayPtr replay = replayOfCase(name);
        QVERIFY(replay->trace().outcome != Outcome::CompileError);
        const visual::Subject selection{visual::Subject::Kind::Record, RecordId(replay->trace().records.size()) - 1};
        std::vector<visual::Frame> frames;
        for (const Step step : someStops(replay->timeline(), 11, false))
            frames.push_back({.step = step, .size = {950, 330}});
        for (const Step step : someStops(replay->timeline(), 5, true))
            frames.push_back({.step = step, .selection = selection, .together = true});
        for (const Step step : someStops(replay->timeline(), 3, false))
            frames.push_back({.step = step, .conceal = true});

        for (const QString& viewName : visual::viewNames()) {
            const auto view = visual::makeView(viewName, replay);
            const auto where = [&](const visual::Frame& frame) {
                return QStringLiteral("%1 at step %2: ").arg(viewName).arg(frame.step);
            };
            std::vector<visual::Picture> forward;
            for (const visual::Frame& frame : frames) {
                const QString flaw = tests::flawOf(forward.emplace_back(view->draw(frame)));
                QVERIFY2(flaw.isEmpty(), qPrintable(where(frame) + flaw));
            }
            for (auto index = std::ssize(frames) - 1; index >= 0; --index)
                QVERIFY2(view->draw(frames[index]) == forward[index],
                         qPrintable(where(frames[index]) + "differs on the way back"));
        }
    }
};

QTEST_MAIN(PlaybackTest)
#include "PlaybackTest.moc"
