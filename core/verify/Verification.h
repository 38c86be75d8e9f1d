#pragma once

#include "core/verify/SparkShell.h"

namespace rddlab::verify {

struct Request {
    std::string source;
    std::vector<std::string> dataFolders;
    Master master;
    /// N, if the master is local[N].
    int cores = 4;
};

struct Verdict {
    /// False too when chance or an old idiom explains all that differs.
    bool differs = false;
    /// For the user; the first line is the answer.
    QStringList lines{};
    /// rddlab's errors, and its notes where they explain something.
    std::vector<Diagnostic> diagnostics{};
};

/// Runs the script in rddlab and on Spark. Before it calls anything a difference it runs both again, to see whether
/// they agree with themselves. What the script saves is not kept. Throws SparkUnavailable.
Verdict verifyOnSpark(const Request& request, SparkShell& shell);

} // namespace rddlab::verify
