#include "core/engine/io/FileSystem.h"

#include "core/base/Phrase.h"
#include "core/engine/io/Glob.h"
#include "core/engine/tracing/Recorder.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <set>

namespace rddlab::engine {
namespace {

QString qtPath(std::string_view path) {
    return QString::fromUtf8(path.data(), static_cast<qsizetype>(path.size()));
}

std::string_view fileNameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

bool isHiddenFromHadoop(std::string_view path) {
    return fileNameOf(path).starts_with('_') || fileNameOf(path).starts_with('.');
}

std::string_view withoutFileScheme(std::string_view path) {
    for (const std::string_view scheme : {"file://", "file:"}) {
        if (path.starts_with(scheme))
            return path.substr(scheme.size());
    }
    return path;
}

bool isRemote(std::string_view path) {
    return withoutFileScheme(path).find("://") != std::string_view::npos;
}

/// A drive letter, on a system that has none.
bool isForeignWindowsPath(std::string_view path) {
    static const QRegularExpression drive(QStringLiteral(R"(^/?[A-Za-z]:[/\\])"));
    return QDir::separator() == u'/' && drive.match(qtPath(withoutFileScheme(path))).hasMatch();
}

std::string hintToSupply(std::string_view path) {
    return translate(
               "Engine",
               "Put the data beside the script and write only its name, as in \"%1\", or drop the file on the window.")
        .with(fileNameOf(path).empty() ? "data.txt" : fileNameOf(path));
}

[[noreturn]] void throwMissingInput(std::string_view written, const std::string& absolute) {
    if (isRemote(written)) {
        throwUnsupported(translate("Engine", "RDD Lab has no cluster or network, so it cannot reach %1.").with(written),
                         hintToSupply(written));
    }
    const std::string message = fromUtf8(isGlob(written) ? "Input Pattern file:" + absolute + " matches 0 files"
                                                         : "Input path does not exist: file:" + absolute);
    throw Thrown{
        .exception = makeThrowable("org.apache.hadoop.mapred.InvalidInputException", message,
                                   makeThrowable("java.io.IOException", message)),
        .explanation =
            isForeignWindowsPath(written)
                ? translate("Engine", "%1 is a Windows path, and this computer has no such file.").with(written)
                : translate("Engine", "There is no file at %1.").with(written),
        .hint = hintToSupply(written)};
}

std::string partName(std::size_t index) {
    return "part-" + QStringLiteral("%1").arg(index, 5, 10, QLatin1Char('0')).toStdString();
}

/// Fills a hidden folder beside `folder`, and then renames it.
void writeFolder(const QString& folder, const std::vector<std::pair<std::string, std::string>>& files) {
    const auto check = [&](bool hasWorked, const QString& reason) {
        if (!hasWorked)
            throwJava("java.io.IOException",
                      fromUtf8(("Cannot write file:" + folder + " (" + reason + ")").toStdString()));
    };
    const QDir parent = QFileInfo(folder).dir();
    check(parent.mkpath(QStringLiteral(".")), QStringLiteral("Mkdirs failed"));
    const QTemporaryDir holder(parent.filePath(QStringLiteral(".saving-XXXXXX")));
    const QString staged = holder.filePath(QStringLiteral("output"));
    check(holder.isValid() && parent.mkdir(staged), holder.errorString());
    for (const auto& [name, content] : files) {
        QFile file(staged + u'/' + qtPath(name));
        const auto size = static_cast<qint64>(content.size());
        const bool isWritten =
            file.open(QIODevice::WriteOnly) && file.write(content.data(), size) == size && file.flush();
        check(isWritten, file.error() == QFile::NoError ? qt_error_string() : file.errorString());
    }
    check(QDir().rename(staged, folder), QStringLiteral("rename failed"));
}

} // namespace

std::vector<std::string> FileSystem::candidatesFor(std::string_view path) const {
    if (const auto redirect = m_settings.redirects.find(std::string(path)); redirect != m_settings.redirects.end())
        return {QFileInfo(qtPath(redirect->second)).absoluteFilePath().toStdString()};
    std::vector<std::string> candidates;
    for (const std::string& folder :
         m_settings.dataFolders.empty() ? std::vector<std::string>{"."} : m_settings.dataFolders)
        candidates.push_back(
            QDir::cleanPath(QDir(qtPath(folder)).absoluteFilePath(qtPath(withoutFileScheme(path)))).toStdString());
    return candidates;
}

/// Links are followed first, so that none leads out of the sandbox.
bool FileSystem::isAllowed(const std::string& path) const {
    if (!m_settings.isSandboxed)
        return true;
    const QString real = QFileInfo(qtPath(path)).canonicalFilePath() + u'/';
    const auto holds = [&](const std::string& root) {
        const QString realRoot = QFileInfo(qtPath(root)).canonicalFilePath();
        return !realRoot.isEmpty() && real.startsWith(realRoot + u'/');
    };
    return std::any_of(m_settings.dataFolders.begin(), m_settings.dataFolders.end(), holds) ||
           std::any_of(m_settings.redirects.begin(), m_settings.redirects.end(),
                       [&](const auto& redirect) { return holds(redirect.second); });
}

bool FileSystem::savesVirtually() const {
    return m_settings.hasVirtualSaves || m_settings.isSandboxed;
}

FileSystem::Entry FileSystem::entryAt(const std::string& path) const {
    if (m_virtualFiles.contains(path))
        return Entry::File;
    if (const auto inside = m_virtualFiles.lower_bound(path + '/');
        inside != m_virtualFiles.end() && inside->first.starts_with(path + '/'))
        return Entry::Folder;
    const QFileInfo info(qtPath(path));
    if (!info.exists() || !isAllowed(path))
        return Entry::Missing;
    return info.isDir() ? Entry::Folder : info.isFile() ? Entry::File : Entry::Missing;
}

DataFile FileSystem::fileAt(const std::string& path) const {
    if (const auto saved = m_virtualFiles.find(path); saved != m_virtualFiles.end())
        return {path, std::ssize(*saved->second), saved->second};
    return {path, QFileInfo(qtPath(path)).size()};
}

/// A folder that was saved virtually hides one on the disk, which an earlier run may have left.
std::vector<std::string> FileSystem::namesIn(const std::string& folder) const {
    std::set<std::string> names;
    const std::string prefix = folder + '/';
    for (auto saved = m_virtualFiles.lower_bound(prefix);
         saved != m_virtualFiles.end() && saved->first.starts_with(prefix); ++saved)
        names.insert(saved->first.substr(prefix.size(), saved->first.find('/', prefix.size()) - prefix.size()));
    if (isAllowed(prefix) && !m_virtualFiles.contains(prefix + "_SUCCESS")) {
        for (const QString& name : QDir(qtPath(prefix)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
            names.insert(name.toStdString());
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> FileSystem::expandGlob(const std::string& pattern) const {
    if (entryAt(pattern) != Entry::Missing)
        return {pattern};
    const std::size_t slash = pattern.rfind('/');
    if (!isGlob(pattern) || slash == std::string::npos)
        return {};
    const QRegularExpression lastPart = expressionOfGlob(qtPath(pattern.substr(slash + 1)));
    std::vector<std::string> matches;
    for (const std::string& folder : slash == 0 ? std::vector<std::string>{""} : expandGlob(pattern.substr(0, slash))) {
        for (const std::string& name : namesIn(folder)) {
            if (lastPart.isValid() && lastPart.match(qtPath(name)).hasMatch() &&
                entryAt(folder + '/' + name) != Entry::Missing)
                matches.push_back(folder + '/' + name);
        }
    }
    return matches;
}

std::optional<DataFile> FileSystem::find(std::string_view path) const {
    for (const std::string& candidate : candidatesFor(path)) {
        if (entryAt(candidate) == Entry::File)
            return fileAt(candidate);
    }
    return std::nullopt;
}

bool FileSystem::exists(std::string_view path) const {
    const std::vector<std::string> candidates = candidatesFor(path);
    return std::any_of(candidates.begin(), candidates.end(),
                       [&](const std::string& candidate) { return entryAt(candidate) != Entry::Missing; });
}

std::vector<std::string> FileSystem::matchesOf(const std::string& path) {
    if (path.empty())
        throwJava("java.lang.IllegalArgumentException", "Can not create a Path from an empty string");
    const std::vector<std::string> candidates = candidatesFor(path);
    for (const std::string& candidate : candidates) {
        std::vector<std::string> matches = expandGlob(candidate);
        std::erase_if(matches, isHiddenFromHadoop);
        if (!matches.empty())
            return matches;
    }
    m_recorder.trace().inputs.push_back({.written = path});
    throwMissingInput(path, candidates.front());
}

std::vector<DataFile> FileSystem::listInput(std::string_view paths) {
    std::vector<DataFile> files;
    const auto add = [&](const std::string& written, const std::string& path) {
        files.push_back(fileAt(path));
        if (!files.back().content) {
            m_recorder.trace().inputs.push_back(
                {written, path, files.back().size, QFileInfo(qtPath(path)).lastModified().toMSecsSinceEpoch()});
        }
    };
    const bool isRedirected = m_settings.redirects.contains(std::string(paths));
    for (const std::string& written : isRedirected ? std::vector{std::string(paths)} : splitPathList(paths)) {
        for (const std::string& match : matchesOf(written)) {
            if (entryAt(match) == Entry::File) {
                add(written, match);
                continue;
            }
            for (const std::string& name : namesIn(match)) {
                const std::string path = match + '/' + name;
                const Entry entry = isHiddenFromHadoop(name) ? Entry::Missing : entryAt(path);
                if (entry == Entry::Folder) {
                    throwJava(
                        "java.io.IOException",
                        fromUtf8("Path: " + path + " is a directory, which is not supported by the record reader"),
                        translate("Engine", "To read the files in subfolders, write \"%1/*\".").with(written));
                }
                if (entry == Entry::File)
                    add(written, path);
            }
        }
    }
    return files;
}

void FileSystem::requireNewFolder(std::string_view folder) const {
    const std::string path = candidatesFor(folder).front();
    if (!savesVirtually() && (isRemote(folder) || isForeignWindowsPath(folder))) {
        throwUnsupported(translate("Engine", "RDD Lab cannot save to %1, which is not on this computer.").with(folder),
                         translate("Engine", "Write a plain folder name, such as \"output\"."));
    }
    if (savesVirtually() ? m_virtualFiles.contains(path + "/_SUCCESS") : QFileInfo::exists(qtPath(path))) {
        throwJava("org.apache.hadoop.mapred.FileAlreadyExistsException",
                  fromUtf8("Output directory file:" + path + " already exists"),
                  translate("Engine", "Spark never overwrites. Choose another folder, or delete this one first."));
    }
}

void FileSystem::save(std::string_view folder, std::vector<std::string> parts) {
    // A window shows the files from the trace, and must be able to hold them.
    constexpr std::size_t mostTracedBytes = std::size_t{64} << 20U;
    const std::string path = candidatesFor(folder).front();
    std::vector<std::pair<std::string, std::string>> files;
    for (std::string& part : parts)
        files.emplace_back(partName(files.size()), std::move(part));
    files.emplace_back("_SUCCESS", "");
    if (!savesVirtually())
        writeFolder(qtPath(path), files);
    trace::Trace& trace = m_recorder.trace();
    for (auto& [name, content] : files) {
        if (m_recorder.isDetailed()) {
            const std::size_t share = mostTracedBytes / files.size();
            trace.savedFiles.push_back(
                {lastIdOf(trace.jobs), std::string(folder), name, content.substr(0, share), content.size() > share});
            m_recorder.emit({.kind = trace::EventKind::FileSaved, .subject = lastIdOf(trace.savedFiles)});
        }
        if (savesVirtually())
            m_virtualFiles[path + '/' + name] = std::make_shared<std::string>(std::move(content));
    }
}

} // namespace rddlab::engine
