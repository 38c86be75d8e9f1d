#pragma once

#include "core/engine/Rdd.h"

namespace rddlab::engine {

/// What an action does with each partition, and with what comes back.
struct JobBody {
    /// For the learner to read.
    std::string function{};
    /// Runs in a task. What it returns is sent to the driver.
    std::function<std::vector<Value>(const Computation&, Iterator&)> task;
    /// Runs on the driver for each partition, in the order in which Spark would finish them one at a time. May be
    /// empty.
    std::function<void(std::int32_t partition, std::vector<Value>)> merge{};
};

/// Cuts the lineage into stages at its shuffles, runs those whose output is missing, and then the action's own.
void runJob(const RddPtr& rdd, const std::vector<std::int32_t>& partitions, const JobBody& body);
/// On every partition.
void runJob(const RddPtr& rdd, const JobBody& body);

/// `from` up to, not including, `until`.
std::vector<std::int32_t> partitionsBetween(std::int32_t from, std::int32_t until);

} // namespace rddlab::engine
