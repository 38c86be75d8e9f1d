#pragma once

#include "core/trace/Moment.h"
#include "visual/picture/Picture.h"

#include <QCoreApplication>

namespace rddlab::visual {

/// What is known of one RDD's partitions at a moment, for the picture and the tables alike.
class PartitionFacts {
    Q_DECLARE_TR_FUNCTIONS(PartitionFacts)

public:
    PartitionFacts() = default;
    PartitionFacts(const trace::Moment& moment, trace::RddId rdd);

    /// The selected RDD; else the last one of the stage in hand, or a newer one; `none` before there is any.
    static trace::RddId rddToShow(const trace::Moment& moment, Subject selection);

    trace::RddId rdd() const { return m_rdd; }
    const std::vector<trace::PartitionState>& partitions() const { return m_partitions; }
    std::int64_t total() const { return m_total; }
    /// A partition's size against the largest, from 0 to 1.
    qreal share(std::size_t partition) const;
    bool isRunning(std::size_t partition) const { return m_running[partition]; }

    /// "computing", "cached", "not computed" and so on.
    QString stateText(std::size_t partition) const;
    /// A sentence on what the records shown are, or on why there are none.
    const QString& notice() const { return m_notice; }

private:
    QString noticeAt(const trace::Moment& moment) const;

    trace::RddId m_rdd = trace::none;
    std::vector<trace::PartitionState> m_partitions;
    std::vector<bool> m_running;
    std::int64_t m_total = 0;
    std::int64_t m_largest = 0;
    QString m_notice = PartitionFacts::tr("No RDD exists yet.");
};

} // namespace rddlab::visual
