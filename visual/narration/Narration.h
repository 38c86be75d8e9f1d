#pragma once

#include "core/trace/Moment.h"

#include <QString>

namespace rddlab::visual {

/// Says in plain text, in the user's language, what has just happened. It tells nothing of later steps.
QString narrate(const trace::Moment& moment);

/// Says where a record came from and, if it has been dropped by now, where and why.
QString explainRecord(const trace::Moment& moment, trace::RecordId record);

/// The sum behind a ShuffleWritten event: `"bob".hashCode = 97717, and 97717 mod 3 = 1 → partition 1`.
QString explainPlacement(const trace::Trace& trace, const trace::Event& written);

} // namespace rddlab::visual
