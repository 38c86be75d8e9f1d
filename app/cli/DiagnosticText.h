#pragma once

#include "core/base/Diagnostic.h"

#include <QString>

namespace rddlab::app {

/// For a terminal: `file:line:column: error: message`, the source line with the place underlined, and the hint.
QString diagnosticText(const Diagnostic& diagnostic, QString sourceLine, const QString& fileName);

} // namespace rddlab::app
