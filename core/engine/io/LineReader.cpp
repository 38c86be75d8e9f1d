#include "core/engine/io/LineReader.h"

#include <algorithm>
#include <limits>

namespace rddlab::engine {
namespace {

constexpr std::int64_t smallestRead = std::int64_t{4} << 10U;
/// Small enough to stay in the processor's cache until it has been parsed.
constexpr std::int64_t largestRead = std::int64_t{64} << 10U;

} // namespace

LineReader::LineReader(const FileSplit& split)
    : m_reader(split.file, true), m_end(split.file.isGzip() ? std::numeric_limits<std::int64_t>::max() : split.end),
      m_bufferOffset(split.begin), m_readSize(std::clamp(m_end - split.begin, smallestRead, largestRead)) {
    if (split.begin > 0)
        readLine();
}

std::optional<LineReader::Line> LineReader::next() {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::int64_t offset = m_bufferOffset + static_cast<std::int64_t>(m_position);
    std::optional<std::string_view> bytes = offset <= m_end ? readLine() : std::nullopt;
    if (bytes && offset == 0 && bytes->starts_with(byteOrderMark)) {
        bytes->remove_prefix(byteOrderMark.size());
        if (m_position == byteOrderMark.size())
            return std::nullopt;
    }
    return bytes ? std::optional(Line{offset, *bytes}) : std::nullopt;
}

std::optional<std::string_view> LineReader::readLine() {
    bool hasMore = true;
    for (std::size_t searched = 0;; hasMore = readMore()) {
        const std::string_view rest = std::string_view(m_buffer).substr(m_position);
        const std::size_t end = m_hasCarriageReturn ? rest.find_first_of("\r\n", searched) : rest.find('\n', searched);
        // A CR at the very end of the buffer may be the first half of a CRLF.
        if (end != std::string_view::npos && (end + 1 < rest.size() || !hasMore)) {
            m_position += end + (rest.substr(end, 2) == "\r\n" ? 2 : 1);
            return rest.substr(0, end);
        }
        if (!hasMore) {
            m_position += rest.size();
            return rest.empty() ? std::nullopt : std::optional(rest);
        }
        searched = std::min(end, rest.size());
    }
}

bool LineReader::readMore() {
    m_buffer.erase(0, m_position);
    m_bufferOffset += static_cast<std::int64_t>(m_position);
    m_position = 0;
    const std::size_t kept = m_buffer.size();
    const bool hasRead = m_reader.readAt(m_bufferOffset + static_cast<std::int64_t>(kept), m_readSize, m_buffer);
    m_hasCarriageReturn = m_hasCarriageReturn || m_buffer.find('\r', kept) != std::string::npos;
    return hasRead;
}

} // namespace rddlab::engine
