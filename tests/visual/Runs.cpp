#include "tests/visual/Runs.h"

#include "core/engine/Environment.h"
#include "core/scala/Script.h"

#include <QTextDocumentFragment>

#include <algorithm>
#include <memory>
#include <optional>

namespace rddlab::tests {

const char* const joinScript = R"(val orders = sc.parallelize(List(
  ("ann", 30), ("bob", 12), ("cy", 7),
  ("ann", 5), ("dee", 0), ("bob", 9)), 2)
val cities = sc.parallelize(List(("ann", "Oslo"), ("bob", "Lima"), ("eve", "Pune")), 2)
val paid = orders.filter(_._2 > 0)
val report = paid.leftOuterJoin(cities, 3)
report.foreach(println)
)";

const char* const markupJoinScript = R"(val left = sc.parallelize(List(("<b>", "</script>")), 1)
val `<i>&amp;` = left.join(sc.parallelize(List(("<b>", "&lt;'\"\\\n")), 1))
`<i>&amp;`.count()
)";
const char* const markupRow = R"row((<b>,(</script>,&lt;'"\\n)))row";

trace::ReplayPtr replayOfAny(const std::string& source, engine::Settings settings) {
    settings.detail = engine::TraceDetail::Records;
    settings.hasVirtualSaves = true;
    engine::Environment environment(std::move(settings), source, "test.scala");
    scala::runScript(source, environment);
    return std::make_shared<const trace::Replay>(environment.takeTrace());
}

trace::ReplayPtr replayOf(const std::string& source, engine::Settings settings) {
    trace::ReplayPtr replay = replayOfAny(source, std::move(settings));
    if (replay->trace().outcome == trace::Outcome::CompileError)
        qFatal("The script does not compile: %s", replay->trace().diagnostics.front().message.c_str());
    return replay;
}

trace::Step stepOf(const trace::Replay& replay, trace::EventKind kind, int occurrence, trace::RddId rdd) {
    trace::Step step = 0;
    for (const trace::Event& event : replay.trace().events) {
        ++step;
        if (event.kind == kind && (rdd == trace::none || event.rdd == rdd) && occurrence-- == 0)
            return step;
    }
    qFatal("The run has no such event");
}

trace::RecordId recordOf(const trace::Replay& replay, const std::string& text) {
    const std::vector<trace::Record>& records = replay.trace().records;
    const auto found = std::find_if(records.rbegin(), records.rend(),
                                    [&](const trace::Record& record) { return record.text == text; });
    if (found == records.rend())
        qFatal("The run has no record %s", text.c_str());
    return trace::RecordId(records.rend() - found - 1);
}

QStringList textsOf(const visual::Picture& picture, std::optional<visual::Role> role) {
    QStringList texts;
    for (const visual::Item& item : picture.items) {
        if (!item.text.isEmpty() && item.role == role.value_or(item.role))
            texts.append(item.text);
    }
    return texts;
}

QString shownBy(const QString& tooltip) {
    return QTextDocumentFragment::fromHtml(tooltip).toPlainText();
}

QString flawOf(const visual::Picture& picture) {
    constexpr qreal slack = 0.6;
    std::vector<const visual::Item*> written;
    for (const visual::Item& item : picture.items) {
        if (!item.text.isEmpty() && item.opacity > 0)
            written.push_back(&item);
    }
    std::sort(written.begin(), written.end(),
              [](const auto* a, const auto* b) { return a->rect.top() < b->rect.top(); });
    for (auto item = written.begin(); item != written.end(); ++item) {
        const QRectF rect = (*item)->rect.adjusted(slack, slack, -slack, -slack);
        if (!QRectF({}, picture.size).contains(rect))
            return QStringLiteral("%1 leaves the picture").arg((*item)->text);
        for (auto other = item + 1; other != written.end() && (*other)->rect.top() < rect.bottom(); ++other) {
            if (rect.intersects((*other)->rect))
                return QStringLiteral("%1 overlaps %2").arg((*item)->text, (*other)->text);
        }
    }
    return {};
}

} // namespace rddlab::tests
