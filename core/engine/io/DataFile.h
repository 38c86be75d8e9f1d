#pragma once

#include <cstdint>
#include <memory>
#include <string>

class QFile;

namespace rddlab::engine {

struct DataFile {
    /// Absolute, in UTF-8.
    std::string path;
    std::int64_t size = 0;
    /// Set for a file that the script saved virtually.
    std::shared_ptr<const std::string> content{};

    bool isGzip() const { return path.ends_with(".gz"); }
};

/// Reads one file on any thread. Throws a script's IOException.
class DataReader {
public:
    /// A gzip file is unpacked at once if `unpacks`.
    explicit DataReader(const DataFile& file, bool unpacks = false);
    DataReader(DataReader&&) noexcept;
    ~DataReader();

    /// Appends up to `count` bytes from `offset` on; false if there are none.
    bool readAt(std::int64_t offset, std::size_t count, std::string& out);
    std::string readAll();

private:
    std::unique_ptr<QFile> m_file;
    std::shared_ptr<const std::string> m_content;
};

} // namespace rddlab::engine
