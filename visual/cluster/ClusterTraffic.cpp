#include "visual/cluster/ClusterTraffic.h"

#include "visual/narration/Names.h"

#include <QCoreApplication>

namespace rddlab::visual {
namespace {

class TrafficArtist {
    Q_DECLARE_TR_FUNCTIONS(ClusterArtist)

public:
    TrafficArtist(Picture& picture, const ClusterPlaces& places, const trace::Moment& moment, qreal fraction,
                  const ClusterHistory& history, const RecordChips& chips)
        : m_picture(picture), m_places(places), m_moment(moment), m_trace(moment.trace()), m_fraction(fraction),
          m_history(history), m_chips(chips) {}

    void draw(const trace::Event& event) {
        using Kind = trace::EventKind;
        const trace::Task& task = m_trace.tasks[event.task];
        const QRectF card = m_places.tasks.at(event.task);
        const QRectF hand(card.center().x(), card.top() + 4, card.width() / 2, chipHeight);
        const QRectF driver(m_places.driver.left(), hand.top(), m_places.driver.width(), chipHeight);
        const QRectF door(card.left(), hand.top(), card.width(), chipHeight);
        const trace::Event* fetch = event.kind == Kind::Fetched ? &event : fetchBefore(event);
        if (event.record != trace::none && (!fetch || m_fraction >= 1)) {
            Item record =
                placed(m_chips.of(event.record, event.kind == Kind::Dropped ? ChipLook::Dropped : ChipLook::Held),
                       hand.topLeft(), hand.width() - 6);
            record.rect.moveRight(hand.right() - 6);
            m_picture.add(std::move(record));
        }
        if (fetch) {
            send(rectOf(Holding::Kind::ShuffleFile, fetch->subject, fetch->number), door, m_chips.of(fetch->record),
                 Ink::Shuffle);
            return;
        }
        const QString block = partitionName(event.number);
        switch (event.kind) {
        case Kind::TaskStarted: send(driver, door, looseChip(tr("task and closure")), Ink::Accent); break;
        case Kind::TaskEnded:
            send(door, driver,
                 looseChip(task.status == trace::Status::Failed                ? tr("error")
                           : m_trace.stages[task.stage].shuffle == trace::none ? tr("result")
                                                                               : tr("block sizes")),
                 Ink::Accent);
            break;
        case Kind::ShuffleWritten:
            send(door, rectOf(Holding::Kind::ShuffleFile, event.subject, task.partition), m_chips.of(event.record),
                 Ink::Shuffle);
            break;
        case Kind::CachePut:
            send(door, rectOf(Holding::Kind::CachedBlock, event.rdd, event.number), looseChip(block), Ink::Good);
            break;
        case Kind::CacheHit:
            send(rectOf(Holding::Kind::CachedBlock, event.rdd, event.number), door, looseChip(block), Ink::Good);
            break;
        case Kind::BroadcastRead: {
            const Holding* copy = m_history.find(m_moment, Holding::Kind::Broadcast, event.subject, task.executor);
            const QRectF held = rectOf(Holding::Kind::Broadcast, event.subject, task.executor);
            send(copy && copy->task == event.task ? driver : held, door,
                 looseChip(broadcastName(m_trace.broadcasts[event.subject])), Ink::Line);
            break;
        }
        case Kind::AccumulatorMerged:
            send(door, driver, looseChip(u'+' + oneLine(m_trace.accumulatorUpdates[event.subject].part)), Ink::Line);
            break;
        default: break;
        }
    }

private:
    /// Where a holding is drawn; null if it is not.
    QRectF rectOf(Holding::Kind kind, trace::Id owner, std::int32_t partition) const {
        const auto found = m_places.holdings.find(m_history.find(m_moment, kind, owner, partition));
        return found == m_places.holdings.end() ? QRectF() : found->second;
    }

    /// An arrow from side to side, and `cargo` on its way along it. At rest the cargo has arrived and is not drawn.
    void send(const QRectF& from, const QRectF& to, Item cargo, Ink ink) {
        if (from.isNull() || to.isNull())
            return;
        const bool goesRight = from.center().x() < to.center().x();
        const QPointF start(goesRight ? from.right() : from.left(), from.center().y());
        const QPointF end(goesRight ? to.left() : to.right(), to.center().y());
        m_picture.add(link(start, end, ink, 2)).arrow = true;
        if (m_fraction >= 1)
            return;
        cargo = placed(std::move(cargo), {}, 180);
        cargo.rect.moveCenter(alongLink(start, end, eased(m_fraction)));
        m_picture.add(std::move(cargo));
    }

    /// The Fetched event that one step shows together with the grouping or combining of its record; else null.
    const trace::Event* fetchBefore(const trace::Event& event) const {
        const trace::Event* before = m_moment.replay().timeline().eventAt(trace::Step(&event - m_trace.events.data()));
        const bool takesIn = event.kind == trace::EventKind::Grouped || event.kind == trace::EventKind::Combined;
        return takesIn && before && before->kind == trace::EventKind::Fetched ? before : nullptr;
    }

    Picture& m_picture;
    const ClusterPlaces& m_places;
    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    qreal m_fraction;
    const ClusterHistory& m_history;
    const RecordChips& m_chips;
};

} // namespace

void addTraffic(Picture& picture, const ClusterPlaces& places, const trace::Moment& moment, qreal fraction,
                const ClusterHistory& history, const RecordChips& chips) {
    TrafficArtist artist(picture, places, moment, fraction, history, chips);
    for (const trace::Step step : moment.current()) {
        if (const trace::Event& event = *moment.replay().timeline().eventAt(step); places.tasks.contains(event.task))
            artist.draw(event);
    }
}

} // namespace rddlab::visual
