#include "visual/cluster/DriverPanel.h"

#include "visual/RecordChips.h"
#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <map>

namespace rddlab::visual {
namespace {

class DriverArtist {
    Q_DECLARE_TR_FUNCTIONS(DriverArtist)

public:
    DriverArtist(Picture& picture, const QRectF& room, const trace::Moment& moment, const ClusterHistory& history)
        : m_picture(picture), m_room(room), m_moment(moment), m_trace(moment.trace()), m_history(history) {}

    void draw() {
        line(tr("Driver"), Face::Title, Ink::Text);
        const trace::JobId job = m_moment.job();
        line(job == trace::none ? tr("Runs the script. No job yet.") : LineageWords::ofJob(m_trace, job), Face::Body,
             Ink::Muted);
        if (const trace::StageId stage = m_moment.stage(); stage != trace::none && m_trace.stages[stage].job == job)
            drawTasks(stage);
        drawResult(job);

        QStringList broadcasts;
        for (const trace::Event* created : m_history.eventsSoFar(m_moment, trace::EventKind::BroadcastCreated)) {
            const trace::Broadcast& broadcast = m_trace.broadcasts[created->subject];
            broadcasts.append(broadcastName(broadcast) + QLatin1String(" = ") + oneLine(broadcast.value));
        }
        drawValues(tr("broadcasts"), broadcasts);

        std::map<trace::Id, const trace::AccumulatorUpdate*> latest;
        for (const trace::Event* merged : m_history.eventsSoFar(m_moment, trace::EventKind::AccumulatorMerged))
            latest[m_trace.accumulatorUpdates[merged->subject].accumulator] =
                &m_trace.accumulatorUpdates[merged->subject];
        QStringList accumulators;
        for (const auto& [accumulator, update] : latest) {
            const QString name = oneLine(m_trace.accumulators[accumulator].name);
            accumulators.append(name.isEmpty() ? oneLine(update->total)
                                               : name + QLatin1String(" = ") + oneLine(update->total));
        }
        drawValues(tr("accumulators, as last merged"), accumulators);
    }

private:
    void line(const QString& text, Face face, Ink ink) {
        const qreal height = lineHeight(face) + 3;
        m_picture.add(label({m_room.topLeft(), QSizeF(m_room.width(), height)}, text, face, ink));
        m_room.adjust(0, height, 0, 0);
    }

    /// Returns false if there is no room for the heading and a line below it.
    bool section(const QString& heading, Ink ink = Ink::Muted) {
        if (m_room.height() < 8 + 17 + chipHeight)
            return false;
        m_room.adjust(0, 8, 0, 0);
        line(heading, Face::Caption, ink);
        return true;
    }

    void chips(ChipList list, int lines, const std::function<Item(std::size_t)>& chipAt) {
        const QSizeF size(m_room.width(), std::min(m_room.height(), lines * (chipHeight + chipGap)));
        m_room.adjust(0, addChips(m_picture, {m_room.topLeft(), size}, list, chipAt), 0, 0);
    }

    void drawTasks(trace::StageId stage) {
        constexpr std::ptrdiff_t page = 8;
        if (!section(LineageWords::ofStageWithState(m_moment, stage), LineageWords::stateOf(m_moment, stage).ink))
            return;
        const std::vector<trace::TaskId>& tasks = m_trace.stages[stage].tasks;
        const auto ended = std::count_if(tasks.begin(), tasks.end(), [this](trace::TaskId task) {
            return m_moment.taskPhase(task) == trace::Phase::Ended;
        });
        const auto first =
            std::size_t(std::max<std::ptrdiff_t>(0, std::min(ended, std::ssize(tasks) - 1)) / page * page);
        chips({.count = tasks.size() - first}, 3, [&](std::size_t index) {
            const trace::TaskId task = tasks[first + index];
            const trace::Phase phase = m_moment.taskPhase(task);
            const bool hasFailed = phase == trace::Phase::Ended && m_trace.tasks[task].status == trace::Status::Failed;
            Item chip = looseChip(partitionName(m_trace.tasks[task].partition), -1,
                                  phase == trace::Phase::Waiting ? ChipLook::Passed : ChipLook::Held);
            if (phase == trace::Phase::Running || hasFailed) {
                chip.fill = chip.stroke = hasFailed ? Ink::Bad : Ink::Accent;
                chip.ink = Ink::OnAccent;
            }
            return chip.about({Subject::Kind::Task, task},
                              tr("The task for partition %1").arg(m_trace.tasks[task].partition));
        });
    }

    void drawResult(trace::JobId job) {
        if (job == trace::none)
            return;
        if (m_moment.jobPhase(job) == trace::Phase::Ended && !m_trace.jobs[job].result.empty()) {
            if (!section(tr("result")))
                return;
            const QSizeF size(m_room.width(), std::min(m_room.height(), 3 * lineHeight(Face::Code)));
            m_room.setTop(
                m_picture.add(paragraph({m_room.topLeft(), size}, oneLine(m_trace.jobs[job].result), Face::Code))
                    .rect.bottom());
            return;
        }
        const std::vector<const trace::Event*> merged = m_history.eventsSoFar(m_moment, trace::EventKind::ResultMerged);
        if (!merged.empty() && merged.back()->subject != trace::none && merged.back()->number != trace::none &&
            m_trace.stages[m_trace.tasks[merged.back()->number].stage].job == job)
            drawValues(tr("merged so far"), {oneLine(m_trace.texts[merged.back()->subject])});
    }

    void drawValues(const QString& heading, const QStringList& values) {
        if (!values.isEmpty() && section(heading))
            chips({.count = std::size_t(values.size()), .keepsLast = true}, 3,
                  [&](std::size_t index) { return looseChip(values[qsizetype(index)]); });
    }

    Picture& m_picture;
    /// What is still free.
    QRectF m_room;
    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const ClusterHistory& m_history;
};

} // namespace

void addDriverPanel(Picture& picture, const QRectF& rect, const trace::Moment& moment, const ClusterHistory& history) {
    picture.add(panel(rect));
    DriverArtist(picture, rect.adjusted(12, 6, -12, -8), moment, history).draw();
}

} // namespace rddlab::visual
