#include "visual/cluster/ClusterView.h"

#include "visual/RecordChips.h"
#include "visual/cluster/ClusterTraffic.h"
#include "visual/cluster/DriverPanel.h"
#include "visual/narration/Names.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <span>

namespace rddlab::visual {
namespace {

class ClusterArtist {
    Q_DECLARE_TR_FUNCTIONS(ClusterArtist)

public:
    ClusterArtist(const trace::Moment& moment, const Frame& frame, const Highlight& highlight,
                  const ClusterHistory& history)
        : m_moment(moment), m_trace(moment.trace()), m_frame(frame), m_history(history),
          m_chips(moment.replay(), highlight), m_executors(std::clamp(m_trace.executors, 1, mostExecutors)) {
        const trace::Timeline& timeline = moment.replay().timeline();
        for (const trace::Step step : moment.current())
            m_events.push_back(timeline.eventAt(step));
        m_wave = timeline.waveAt(moment.step());
        if (!m_wave && !m_events.empty() && m_events.front()->task != trace::none)
            m_wave = timeline.waveAt(moment.step() - 1);
    }

    Picture draw() {
        const qreal width = std::max(m_frame.size.width(), 800.0);
        const qreal height =
            std::floor(std::clamp((m_frame.size.height() - 2 * margin + gap) / m_executors - gap, 126.0, 250.0));
        m_picture.size = {width, 2 * margin + m_executors * (height + gap) - gap};
        m_places.driver = {margin, margin, std::floor(std::clamp(width * 0.22, 200.0, 280.0)),
                           m_picture.size.height() - 2 * margin};
        addDriverPanel(m_picture, m_places.driver, m_moment, m_history);
        const qreal left = m_places.driver.right() + 44;
        for (std::int32_t executor = 0; executor < m_executors; ++executor)
            drawExecutor(executor, {left, margin + executor * (height + gap), width - margin - left, height});
        addTraffic(m_picture, m_places, m_moment, m_frame.fraction, m_history, m_chips);
        m_picture.summary =
            tr("An imagined cluster · executors: %1 · cores: %2").arg(m_trace.executors).arg(m_trace.cores);
        return std::move(m_picture);
    }

private:
    static constexpr qreal margin = 8;
    static constexpr qreal gap = 10;
    /// Between the tasks and the files, where records travel.
    static constexpr qreal storeGap = 48;
    static constexpr int mostExecutors = 64;

    void drawExecutor(std::int32_t executor, const QRectF& rect) {
        const auto isItsLoss = [&](const trace::Event* event) {
            return event->kind == trace::EventKind::ExecutorLost && m_trace.losses[event->subject].executor == executor;
        };
        const std::vector<const trace::Event*> losses = m_history.eventsSoFar(m_moment, trace::EventKind::ExecutorLost);
        const bool isJustLost = std::any_of(m_events.begin(), m_events.end(), isItsLoss);
        const QPointF from(m_places.driver.right(), rect.center().y());
        const QPointF to(rect.left(), rect.center().y());
        m_picture.add(curve({from, from, to, to}, Ink::Border, 1.5));
        Item& box = m_picture.add(panel(rect, isJustLost ? PanelLook::Failed : PanelLook::Plain))
                        .about({Subject::Kind::Executor, executor});
        if (box.subject == m_frame.selection)
            light(box);
        if (isJustLost)
            m_picture.focus = rect;

        const QRectF room = rect.adjusted(12, 6, -12, -8);
        const qreal taskWidth = std::floor(room.width() * 0.44);
        const QRectF button = drawLoseButton(executor, {room.left() + taskWidth, room.top() + 1});
        const qreal storeWidth = std::floor((room.width() - taskWidth - storeGap - gap) / 2);
        const QRectF name =
            m_picture.add(label({room.topLeft(), QSizeF(taskWidth, 22)}, tr("Executor %1").arg(executor), Face::Title))
                .rect;
        if (std::any_of(losses.begin(), losses.end(), isItsLoss))
            m_picture.add(label({name.right() + 8, room.top(), button.left() - name.right() - 12, 22},
                                isJustLost ? tr("lost, with all it held") : tr("replaces the lost one"), Face::Caption,
                                Ink::Bad));
        drawCores(executor, {room.left(), room.top() + 27, taskWidth, room.height() - 27});

        std::vector<const Holding*> memory = m_history.holdings(m_moment, executor);
        std::vector<const Holding*> disk = memory;
        std::erase_if(memory, [](const Holding* holding) { return holding->kind == Holding::Kind::ShuffleFile; });
        std::erase_if(disk, [](const Holding* holding) { return holding->kind != Holding::Kind::ShuffleFile; });
        const QRectF store(room.left() + taskWidth + storeGap, room.top(), storeWidth, room.height());
        drawStore(store, tr("shuffle files, on disk"), disk);
        drawStore(store.translated(storeWidth + gap, 0), tr("cache and broadcasts"), memory);
    }

    QRectF drawLoseButton(std::int32_t executor, QPointF topRight) {
        const QString lose = tr("Lose it");
        const qreal width = textWidth(lose, Face::Caption) + 18;
        const QRectF button(topRight.x() - width, topRight.y(), width, 20);
        m_picture.add({.role = Role::Box,
                       .rect = button,
                       .text = lose,
                       .face = Face::Caption,
                       .align = Qt::AlignHCenter,
                       .ink = Ink::Bad,
                       .fill = Ink::Paper,
                       .stroke = Ink::Border,
                       .radius = 5,
                       .subject = {Subject::Kind::Control, executor},
                       .tooltip = tr("Lose this executor before the next task, and watch what is computed again.")});
        return button;
    }

    /// The tasks of a wave each have a core, since they would run at the same time.
    void drawCores(std::int32_t executor, const QRectF& room) {
        std::vector<trace::TaskId> tasks = m_wave ? m_wave->tasks : std::vector<trace::TaskId>();
        std::erase_if(tasks, [&](trace::TaskId task) { return m_trace.tasks[task].executor != executor; });
        const int own = std::max(1, (m_trace.cores + m_executors - 1 - executor) / m_executors);
        const int rows = std::min(std::max(own, int(tasks.size())), std::max(2, int(room.height() / 34)));
        // With more tasks than rows, those that have ended make way.
        while (std::ssize(tasks) > rows && m_moment.taskPhase(tasks[1]) != trace::Phase::Waiting &&
               m_moment.taskPhase(tasks.front()) == trace::Phase::Ended)
            tasks.erase(tasks.begin());
        const qreal height = std::floor(std::min(84.0, (room.height() + 4) / rows - 4));
        for (int row = 0; row < rows; ++row) {
            const QRectF rect(room.left(), room.top() + row * (height + 4), room.width(), height);
            if (row < std::ssize(tasks)) {
                drawTask(tasks[row], rect);
            } else {
                m_picture.add(panel(rect, PanelLook::Absent));
                m_picture.add(label(rect, tr("idle core"), Face::Small, Ink::Faint, Qt::AlignHCenter));
            }
        }
    }

    /// The user's functions that the driver serializes and sends with the task.
    QString closureOf(const trace::Task& task) const {
        constexpr qsizetype listedFunctions = 8;
        const trace::Stage& stage = m_trace.stages[task.stage];
        QStringList functions;
        const auto add = [&](const std::string& function) {
            if (!function.empty() && functions.size() < listedFunctions &&
                m_trace.source.find(function) != std::string::npos)
                functions.append(codeLine(function));
        };
        for (const trace::RddId rdd :
             std::span(stage.rdds).last(std::min<std::size_t>(stage.rdds.size(), 2 * listedFunctions)))
            add(m_trace.rdds[rdd].function);
        if (stage.shuffle == trace::none)
            add(m_trace.jobs[stage.job].function);
        else if (m_trace.shuffles[stage.shuffle].combinesOnMapSide)
            add(m_trace.rdds[m_trace.shuffles[stage.shuffle].child].function);
        return functions.isEmpty() ? tr("only Spark's own code")
                                   : tr("closure: %1").arg(functions.join(QLatin1String("; ")));
    }

    void drawTask(trace::TaskId id, const QRectF& rect) {
        const trace::Task& task = m_trace.tasks[id];
        const trace::Phase phase = m_moment.taskPhase(id);
        const bool hasFailed = phase == trace::Phase::Ended && task.status == trace::Status::Failed;
        const bool isRunning = phase == trace::Phase::Running;
        Item& box = m_picture.add(panel(rect, hasFailed   ? PanelLook::Failed
                                              : isRunning ? PanelLook::Active
                                                          : PanelLook::Plain));
        box.fill = hasFailed ? box.fill : Ink::Paper;
        if (box.about({Subject::Kind::Task, id}, closureOf(task)).subject == m_frame.selection)
            light(box);
        m_places.tasks[id] = rect;
        if (isRunning)
            m_picture.focus = rect;

        const QString state = hasFailed                      ? tr("failed")
                              : isRunning                    ? tr("running")
                              : phase == trace::Phase::Ended ? tr("done")
                                                             : tr("runs in the same wave");
        const qreal headWidth = phase == trace::Phase::Waiting ? rect.width() - 16 : rect.width() / 2 - 8;
        const QRectF head(rect.left() + 8, rect.top() + 4, headWidth, chipHeight);
        m_picture.add(label(head, tr("Task P%1 · %2").arg(task.partition).arg(state), Face::Strong,
                            isRunning ? Ink::Accent : Ink::Muted));
        if (phase == trace::Phase::Waiting || rect.height() < 42)
            return;
        QString text = closureOf(task);
        Ink ink = Ink::Muted;
        for (const trace::Event* changed : m_history.eventsSoFar(m_moment, trace::EventKind::CapturedChanged)) {
            if (changed->task == id) {
                text = tr("changed its own copy of %1").arg(oneLine(m_trace.texts[changed->subject]));
                ink = Ink::Bad;
            }
        }
        m_picture.add(paragraph({head.left(), head.bottom() + 1, rect.width() - 16, rect.bottom() - head.bottom() - 2},
                                text, Face::CodeSmall, ink));
    }

    Item chipOf(const Holding& holding) const {
        const trace::Task& task = m_trace.tasks[holding.task];
        const bool isLost = m_moment.has(holding.lost);
        const bool isFile = holding.kind == Holding::Kind::ShuffleFile;
        const bool isUnfinished = isFile && m_moment.taskPhase(holding.task) != trace::Phase::Ended;
        const ChipLook look = isLost ? ChipLook::Dropped : isUnfinished ? ChipLook::Passed : ChipLook::Held;
        if (holding.kind == Holding::Kind::Broadcast) {
            const trace::Broadcast& broadcast = m_trace.broadcasts[holding.owner];
            return looseChip(broadcastName(broadcast), -1, look)
                .about({}, tr("One copy for all of this executor's tasks: %1").arg(oneLine(broadcast.value)));
        }
        const trace::RddId rdd = isFile ? m_trace.shuffles[holding.owner].parent : holding.owner;
        const QString name = uniqueRddName(m_trace, rdd);
        Item chip = looseChip(elided(name, Face::Code, 120) + u' ' + partitionName(holding.partition), -1, look);
        chip.stroke = isLost ? Ink::Bad : isFile ? Ink::Shuffle : Ink::Good;
        if (look == ChipLook::Held)
            chip.fill = isFile ? Ink::ShuffleSoft : Ink::GoodSoft;
        const QString partition = QString::number(holding.partition);
        chip.about({Subject::Kind::Partition, rdd, holding.partition},
                   isLost         ? tr("Lost. The lineage says how to compute it again if it is needed.")
                   : isUnfinished ? tr("The task is still writing this file.")
                   : isFile       ? tr("The shuffle output of partition %1 of %2. Records: %3")
                                  .arg(partition, name, countText(task.shuffleWritten))
                            : tr("Partition %1 of %2, cached.").arg(partition, name));
        return chip.subject == m_frame.selection ? light(chip) : chip;
    }

    void drawStore(const QRectF& room, const QString& heading, const std::vector<const Holding*>& held) {
        m_picture.add(label({room.topLeft(), QSizeF(room.width(), 22)}, heading, Face::Caption, Ink::Muted));
        const QRectF body = room.adjusted(0, 27, 0, 0);
        if (held.empty())
            m_picture.add(
                label({body.topLeft(), QSizeF(body.width(), chipHeight)}, tr("nothing"), Face::Small, Ink::Faint));
        const auto before = std::ssize(m_picture.items);
        addChips(m_picture, body, {.count = held.size(), .keepsLast = true, .isColumn = true},
                 [&](std::size_t index) { return chipOf(*held[index]); });
        // The newest are shown, after the number that stands for the others.
        auto item = std::ssize(m_picture.items);
        for (auto holding = held.rbegin(); holding != held.rend() && item > before; ++holding) {
            m_places.holdings[*holding] = m_picture.items[item - 1].rect;
            if (m_picture.items[item - 1].role == Role::Chip && item - 1 > before)
                --item;
        }
    }

    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const Frame& m_frame;
    const ClusterHistory& m_history;
    RecordChips m_chips;
    std::int32_t m_executors;
    std::vector<const trace::Event*> m_events;
    const trace::Wave* m_wave = nullptr;
    ClusterPlaces m_places;
    Picture m_picture;
};

} // namespace

Picture ClusterView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    return ClusterArtist(moment, frame, highlightOf(frame), m_history).draw();
}

} // namespace rddlab::visual
