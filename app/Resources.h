#pragma once

#include <QFile>

namespace rddlab::app {

/// A file of resources/, which is built into the program.
inline QByteArray bundled(const QString& path) {
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace rddlab::app
