#pragma once

#include "core/verify/SparkShell.h"

namespace rddlab::verify {

/// Reads what Harness.scala wrote and spark-shell printed. Nothing if the script was never reached.
std::optional<SparkRun> readJournal(const QString& journal, const QString& shellOutput, int exitStatus);

} // namespace rddlab::verify
