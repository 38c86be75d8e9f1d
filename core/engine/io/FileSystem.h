#pragma once

#include "core/engine/io/DataFile.h"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace rddlab::engine {

class Recorder;
struct Settings;

/// The files that a script can see: the disk, as far as the settings allow, and what it has saved virtually. Paths are
/// UTF-8, as the script wrote them.
class FileSystem {
public:
    FileSystem(const Settings& settings, Recorder& recorder) : m_settings(settings), m_recorder(recorder) {}

    // On any thread.
    std::optional<DataFile> find(std::string_view path) const;
    bool exists(std::string_view path) const;

    /// Hadoop's reading of a comma-separated list of files, folders and globs. Throws if a part matches nothing.
    std::vector<DataFile> listInput(std::string_view paths);

    /// Throws if saving there would overwrite something.
    void requireNewFolder(std::string_view folder) const;
    /// Writes `part-00000` and so on, and `_SUCCESS`. The folder appears whole or not at all.
    void save(std::string_view folder, std::vector<std::string> parts);

private:
    enum class Entry : std::uint8_t { Missing, File, Folder };

    /// The absolute paths that `path` may mean, best first.
    std::vector<std::string> candidatesFor(std::string_view path) const;
    bool isAllowed(const std::string& path) const;
    bool savesVirtually() const;
    Entry entryAt(const std::string& path) const;
    DataFile fileAt(const std::string& path) const;
    /// Sorted.
    std::vector<std::string> namesIn(const std::string& folder) const;
    std::vector<std::string> expandGlob(const std::string& pattern) const;
    std::vector<std::string> matchesOf(const std::string& path);

    const Settings& m_settings;
    Recorder& m_recorder;
    std::map<std::string, std::shared_ptr<const std::string>> m_virtualFiles;
};

} // namespace rddlab::engine
