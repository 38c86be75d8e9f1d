#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace rddlab {

/// Writes the whole file, or leaves the old one as it was and gives the system's reason.
[[nodiscard]] std::optional<QString> replaceFile(const QString& path, QByteArrayView bytes);

} // namespace rddlab
