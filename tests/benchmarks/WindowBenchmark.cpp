#include "tests/app/WindowFixture.h"

#include <QDateTime>
#include <QRandomGenerator>

#include <cstdio>

using namespace rddlab;

namespace {

const QString classroomScript =
    QStringLiteral(R"(val orders = sc.parallelize(List(("ann", 30), ("bob", 12), ("ann", %1)), 2)
val cities = sc.parallelize(List(("ann", "Oslo"), ("eve", "Pune")), 2)
orders.filter(_._2 > 0).leftOuterJoin(cities, 3).foreach(println))");

const QString largeJoinScript = QStringLiteral(R"(val left = sc.parallelize(0 until 1000000, 4).map(i => (i, i % 100))
val right = sc.parallelize(0 until 1000000, 4).map(i => (i * 2, i % 13))
println(left.join(right).count()))");

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> times, std::size_t rank) {
    std::sort(times.begin(), times.end());
    return times[(times.size() - 1) * rank / 100];
}

void report(const QString& what, double milliseconds) {
    std::printf("%-66s %8.1f ms\n", qPrintable(what), milliseconds);
}

} // namespace

/// Times the real window, with real workers. Every figure includes painting the whole window.
class WindowBenchmark : public app::WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void start() {
        openFreshWindow();
        window().repaint();
        if (const qint64 launch = qEnvironmentVariable("RDDLAB_LAUNCHED_AT").toLongLong()) {
            report("Launch to the first script run and drawn",
                   static_cast<double>(QDateTime::currentMSecsSinceEpoch() - launch));
        }
        window().resize(1920, 1080);
    }

    void rerun() {
        std::vector<double> times(20);
        std::generate(times.begin(), times.end(),
                      [&, edit = 0]() mutable { return show(classroomScript.arg(++edit)); });
        report("Rerun to new picture, classroom script, median", percentile(times, 50));
    }

    void animate() {
        show(
            "sc.parallelize(1 to 170, 4).map(i => (i % 40, i)).partitionBy(new org.apache.spark.HashPartitioner(4)).count()");
        playback().goTo(playback().lastReachable() * 4 / 5);
        std::vector<double> times(300);
        for (double& time : times) {
            time = millisecondsOf([&] {
                playback().stepForward();
                window().repaint();
            });
        }
        report("Frame with 500 records or more, 1920x1080, 99th percentile", percentile(times, 99));
    }

    void largeJoin() {
        QElapsedTimer sinceTick;
        QTimer ticks;
        qint64 longestBlock = 0;
        connect(&ticks, &QTimer::timeout, this, [&] {
            if (sinceTick.isValid() && session().state() == app::Session::State::Running)
                longestBlock = std::max(longestBlock, sinceTick.elapsed());
            sinceTick.start();
        });
        ticks.start(1);
        std::vector<double> times(5);
        for (double& time : times) {
            sinceTick.invalidate();
            time = show(largeJoinScript);
            longestBlock = std::max(longestBlock, sinceTick.elapsed());
        }
        report("Million-record join from the window, with its trace, median", percentile(times, 50));
        report("  longest time for which the window did not answer", static_cast<double>(longestBlock));
        timeSeeking();
    }

    void longTrace() {
        show(
            "for (_ <- 1 to 40) sc.parallelize(1 to 400, 4).map(i => (i % 50, i)).filter(_._2 > 3).reduceByKey(_ + _).count()");
        timeSeeking();
    }

    void millionEvents() {
        show(
            "val data = sc.parallelize(1 to 40, 4).map(i => (i % 5, i)); for (_ <- 1 to 20000) data.reduceByKey(_ + _).count()");
        timeSeeking();
    }

    void stop() {
        session().start("var kept = List(0); while (true) kept ::= 1");
        QTest::qWait(1000);
        report("Stop of a runaway script, to the repainted window", millisecondsOf([&] {
                   session().stop();
                   window().repaint();
               }));
    }

    void longLineage() {
        report("Lineage of 1,000 RDDs: run, laid out and drawn",
               show(R"(var rdd = sc.parallelize(1 to 4).map(i => (i, i))
for (i <- 1 to 998) rdd = if (i % 50 == 0) rdd.groupByKey().mapValues(_.sum) else rdd.map(_.swap)
println(rdd.count()))"));
        closeWindow();
    }

private:
    /// From the start of a run to its picture.
    double show(const QString& script) {
        // As long as a pause in typing, in which the next worker starts.
        QTest::qWait(300);
        return millisecondsOf([&] {
            QEventLoop loop;
            connect(&session(), &app::Session::finished, &loop, &QEventLoop::quit);
            session().start(script);
            loop.exec();
            window().repaint();
        });
    }

    void timeSeeking() {
        QRandomGenerator random(1);
        std::vector<double> times(100);
        for (double& time : times) {
            time = millisecondsOf([&] {
                playback().goTo(random.bounded(playback().lastReachable()));
                window().repaint();
            });
        }
        report(QString("Seek and draw in a trace of %1 events, 99th percentile").arg(run().events.size()),
               percentile(times, 99));
    }
};

RDDLAB_WINDOW_TEST_MAIN(WindowBenchmark)
#include "WindowBenchmark.moc"
