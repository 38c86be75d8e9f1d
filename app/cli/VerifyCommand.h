#pragma once

#include <QStringList>

namespace rddlab::app {

int verifyCommand(const QStringList& arguments);

} // namespace rddlab::app
