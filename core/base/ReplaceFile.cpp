#include "core/base/ReplaceFile.h"

#include <QSaveFile>

namespace rddlab {

std::optional<QString> replaceFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    // Qt 6.4 commits even if its own last flush fails, which on a full disk would empty the file.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
        file.commit())
        return std::nullopt;
    // Qt gives no reason for a write that got part of the way.
    return file.error() == QFileDevice::NoError ? qt_error_string() : file.errorString();
}

} // namespace rddlab
