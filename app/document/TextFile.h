#pragma once

#include <QByteArray>
#include <QString>

namespace rddlab::app {

/// A script's text, or a sentence that says why there is none.
struct LoadedScript {
    QString text{};
    QString error{};
};

LoadedScript loadScript(const QString& path);

/// Writes the whole file or leaves the old one as it was. Returns a sentence on failure, else nothing.
[[nodiscard]] QString saveAtomically(const QString& path, const QByteArray& bytes);

} // namespace rddlab::app
