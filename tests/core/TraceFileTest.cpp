#include "core/trace/TraceFile.h"
#include "tests/core/TracedRun.h"

#include <QTest>

using namespace rddlab;

namespace {

std::string sampleBytes(const QString& name = "join-1") {
    QFile file(QFINDTESTDATA("samples/" + name + ".rddtrace"));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

bool isRefused(const std::string& bytes) {
    try {
        trace::deserialize(bytes);
        return false;
    } catch (const trace::TraceFileError&) {
        return true;
    }
}

} // namespace

class TraceFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void version1StillOpens() {
        const trace::Trace sample = trace::deserialize(sampleBytes());
        QCOMPARE(test::driverOutputOf(sample), "(ann,(30,Some(Oslo)))\n(bob,(12,None))\n");
        QCOMPARE(sample.rdds.at(2).className, "CoGroupedRDD");
    }

    void aUnionOpensAlikeFromBothVersions() {
        for (const char* name : {"union-1", "union-2"}) {
            const trace::Trace sample = trace::deserialize(sampleBytes(name));
            const trace::Dependency& second = sample.rdds.at(2).dependencies.at(1);
            QVERIFY(second.partitionsReadBy(1).empty());
            QCOMPARE(second.partitionsReadBy(3), std::vector{1});
        }
    }

    void whatIsWrittenIsRead() {
        const trace::Trace written = test::tracedRun(trace::deserialize(sampleBytes()).source);
        const trace::Trace read = trace::deserialize(trace::serialize(written));
        QVERIFY(!read.events.empty() && read.events == written.events);
        QVERIFY(trace::serialize(read) == trace::serialize(written));
    }

    void everyShortenedFileIsRefused() {
        const std::string bytes = sampleBytes();
        QVERIFY(!isRefused(bytes));
        for (std::size_t size = 0; size < bytes.size(); size += 7)
            QVERIFY(isRefused(bytes.substr(0, size)));
        QVERIFY(isRefused(bytes + '\0'));
    }

    void aNewerVersionIsRefused() {
        std::string bytes = sampleBytes();
        bytes.at(bytes.find('\n') + 1) += 20;
        QVERIFY(isRefused(bytes));
    }

    void idsThatLeadNowhereAreRefused() {
        using Damage = void (*)(trace::Trace&);
        for (const Damage damage : std::initializer_list<Damage>{
                 [](trace::Trace& t) { t.records.pop_back(); },
                 [](trace::Trace& t) { t.tasks.pop_back(); },
                 [](trace::Trace& t) { t.texts.clear(); },
                 [](trace::Trace& t) { t.records[0].parents = {0}; },
                 [](trace::Trace& t) { t.rdds[0].dependencies = {{.parent = 2}}; },
                 [](trace::Trace& t) { t.rdds[0].partitionCount = 1'000'000'000; },
                 [](trace::Trace& t) { t.tasks[0].partition = 99; },
                 [](trace::Trace& t) { t.stages[0].parents = {0}; },
                 [](trace::Trace& t) { t.events[0].kind = static_cast<trace::EventKind>(200); },
             }) {
            trace::Trace sample = trace::deserialize(sampleBytes());
            damage(sample);
            QVERIFY(isRefused(trace::serialize(sample)));
        }
    }
};

QTEST_GUILESS_MAIN(TraceFileTest)
#include "TraceFileTest.moc"
