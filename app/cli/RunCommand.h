#pragma once

#include <QStringList>

#include <optional>

namespace rddlab::app {

int runCommand(const QStringList& arguments);

/// The N of `local[N]`, with `local[*]` as the default; nothing for any other master.
std::optional<int> coresOfLocalMaster(const QString& master);
/// The same for the value of --master. Throws CallError.
int coresOption(const QString& master);

} // namespace rddlab::app
