#include "app/document/TextFile.h"

#include "core/base/ReplaceFile.h"
#include "core/scala/syntax/Parser.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

#include <QStringDecoder>

namespace rddlab::app {

constexpr qint64 maxScriptBytes = scala::syntax::maxScriptBytes;

LoadedScript loadScript(const QString& path) {
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.error =
                    QCoreApplication::translate("Document", "Could not open %1: %2").arg(name, file.errorString())};
    }
    const QByteArray bytes = file.read(maxScriptBytes + 1);
    if (bytes.size() > maxScriptBytes) {
        return {.error = QCoreApplication::translate("Document", "%1 is too large for the editor: the limit is %2 MB.")
                             .arg(name, QString::number(maxScriptBytes >> 20))};
    }
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        return {.error =
                    QCoreApplication::translate("Document", "%1 is not UTF-8 text; it may be in GBK. Save it as "
                                                            "UTF-8 in the editor it came from, then open it again.")
                        .arg(name)};
    }
    return {.text = text.replace("\r\n", "\n")};
}

QString saveAtomically(const QString& path, const QByteArray& bytes) {
    const std::optional<QString> reason = replaceFile(path, bytes);
    return reason ? QCoreApplication::translate("Document", "Could not save %1: %2")
                        .arg(QDir::toNativeSeparators(path), *reason)
                  : QString();
}

} // namespace rddlab::app
