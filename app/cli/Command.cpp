#include "app/cli/Command.h"

#include "app/cli/DiagnosticText.h"
#include "core/base/ReplaceFile.h"

#include <QDir>

namespace rddlab::app {

namespace {

void putLine(const QString& text, std::FILE* stream) {
    const QByteArray bytes = text.toUtf8() + '\n';
    std::fflush(stdout);
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
    std::fflush(stream);
}

[[noreturn]] void failToWrite(const QString& path, const QString& reason) {
    throw CallError{QCoreApplication::translate("CommandLine", "Cannot write %1: %2").arg(path, reason)};
}

} // namespace

void parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    if (!parser.parse(QStringList{"rddlab"} + arguments))
        throw CallError{QCoreApplication::translate("CommandLine", "%1 See rddlab --help.").arg(parser.errorText())};
}

QString fileArgument(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1)
        throw CallError{QCoreApplication::translate("CommandLine", "Name exactly one file. See rddlab --help.")};
    return parser.positionalArguments().front();
}

std::string readInputFile(const QString& path, qint64 limit) {
    QFile file(path);
    std::string bytes;
    if (path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)) {
        constexpr qint64 chunkSize = 1 << 16;
        while (std::ssize(bytes) <= limit) {
            const QByteArray chunk = file.read(std::min(chunkSize, limit + 1 - std::ssize(bytes)));
            if (chunk.isEmpty())
                break;
            bytes.append(chunk.begin(), chunk.end());
        }
    }
    if (file.error() != QFile::NoError)
        throw CallError{QCoreApplication::translate("CommandLine", "Cannot read %1: %2").arg(path, file.errorString())};
    return bytes;
}

void writeOutputFile(const QString& path, std::string_view bytes) {
    // A device or a pipe must be written to, not replaced.
    if (const QFileInfo present(path); present.exists() && !present.isFile()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly) || device.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
            !device.flush())
            failToWrite(path, device.errorString());
    } else if (const std::optional<QString> reason = replaceFile(path, {bytes.data(), std::ssize(bytes)})) {
        failToWrite(path, *reason);
    }
}

void checkOutputPath(const QString& output, const QString& input) {
    const QFileInfo target(output);
    if (target.exists() && target.canonicalFilePath() == QFileInfo(input).canonicalFilePath() && input != "-")
        failToWrite(output, QCoreApplication::translate("CommandLine", "it is the input file"));
    if (output.isEmpty() || target.isDir() || !target.dir().exists())
        failToWrite(output, QCoreApplication::translate("CommandLine", "it must name a file in a folder that exists"));
}

std::vector<std::string> dataFoldersFor(const QString& scriptPath) {
    std::vector<std::string> folders{QDir::currentPath().toStdString()};
    if (std::string beside = QFileInfo(scriptPath).absolutePath().toStdString(); beside != folders.front())
        folders.push_back(std::move(beside));
    return folders;
}

void printLine(const QString& text) {
    putLine(text, stdout);
}

void printErrorLine(const QString& text) {
    putLine(text, stderr);
}

void printDiagnostics(const std::vector<Diagnostic>& diagnostics, std::string_view source, const QString& fileName) {
    if (diagnostics.empty())
        return;
    const QStringList lines =
        QString::fromUtf8(source.data(), std::ssize(source)).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    for (const Diagnostic& diagnostic : diagnostics)
        printErrorLine(diagnosticText(diagnostic, lines.value(diagnostic.range.begin.line - 1), fileName));
}

} // namespace rddlab::app
