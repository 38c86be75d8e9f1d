#pragma once

#include <QStringList>

namespace rddlab::app {

int exportCommand(const QStringList& arguments);

} // namespace rddlab::app
