#pragma once

#include <QJsonObject>

namespace rddlab::trace {
struct Trace;
}

namespace rddlab::app {

/// What `run --report` writes; docs/command-line.md describes the fields.
QJsonObject reportOf(const trace::Trace& trace);

} // namespace rddlab::app
