#pragma once

#include "core/engine/io/DataFile.h"

#include <optional>
#include <string_view>

namespace rddlab::engine {

/// The bytes of a file from `begin` up to `end`. As in Hadoop, it owns each line whose first byte is after `begin` and
/// not after `end`, and a file's first split also owns its first line.
struct FileSplit {
    DataFile file;
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

/// LF, CR and CRLF each end a line.
class LineReader {
public:
    explicit LineReader(const FileSplit& split);

    struct Line {
        std::int64_t offset;
        /// Lasts until the next call.
        std::string_view bytes;
    };
    std::optional<Line> next();

private:
    std::optional<std::string_view> readLine();
    bool readMore();

    DataReader m_reader;
    std::int64_t m_end;
    std::string m_buffer;
    /// Where in the file the buffer starts, and where in the buffer the next line does.
    std::int64_t m_bufferOffset;
    std::size_t m_position = 0;
    std::size_t m_readSize;
    bool m_hasCarriageReturn = false;
};

} // namespace rddlab::engine
