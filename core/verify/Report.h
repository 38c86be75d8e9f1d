#pragma once

#include <QJsonObject>

namespace rddlab::trace {
struct Trace;
}

namespace rddlab::verify {

/// What `run --report` writes; docs/command-line.md describes the fields.
QJsonObject reportOf(const trace::Trace& trace);

} // namespace rddlab::verify
