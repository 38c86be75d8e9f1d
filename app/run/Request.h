#pragma once

#include "core/base/SourceRange.h"
#include "core/engine/Settings.h"

#include <QString>

namespace rddlab::app {

/// What the window asks of a worker.
struct Request {
    enum class Kind : std::uint8_t { Run, Hover, Complete };

    Kind kind = Kind::Run;
    QString source{};
    QString fileName = "script.scala";
    /// A worker always traces records and saves virtually; the callbacks stay behind.
    engine::Settings settings{};
    /// Where to hover or complete.
    SourcePosition position{};
    QString language{};
};

/// Both ends are the same program, so this form is not a stored one and has no version.
QByteArray encode(Request request);
Request decodeRequest(const QByteArray& bytes);

} // namespace rddlab::app
