#include "core/engine/io/DataFile.h"

#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <QFile>

#include <zlib.h>

#include <algorithm>

namespace rddlab::engine {
namespace {

constexpr std::size_t readingStep = std::size_t{1} << 20U;

std::string gunzipped(const std::string& path) {
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
    std::string bytes;
    int count = file && gzdirect(file.get()) == 0 ? 1 : -1;
    while (count > 0) {
        const std::size_t size = bytes.size();
        bytes.resize(size + readingStep);
        count = gzread(file.get(), bytes.data() + size, readingStep);
        bytes.resize(size + std::max(count, 0));
    }
    int status = Z_OK;
    if (count == 0)
        gzerror(file.get(), &status);
    if (count < 0 || status != Z_OK)
        throwJava("java.io.IOException", "not a complete gzip file: " + fromUtf8(path));
    return bytes;
}

} // namespace

DataReader::DataReader(const DataFile& file, bool unpacks) : m_content(file.content) {
    if (m_content)
        return;
    if (unpacks && file.isGzip()) {
        m_content = std::make_shared<std::string>(gunzipped(file.path));
        return;
    }
    m_file = std::make_unique<QFile>(QString::fromStdString(file.path));
    if (!m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throwJava("java.io.FileNotFoundException",
                  fromUtf8(file.path + " (" + m_file->errorString().toStdString() + ")"));
}

DataReader::DataReader(DataReader&&) noexcept = default;
DataReader::~DataReader() = default;

bool DataReader::readAt(std::int64_t offset, std::size_t count, std::string& out) {
    const std::size_t before = out.size();
    if (m_content) {
        out.append(*m_content, std::min<std::size_t>(offset, m_content->size()), count);
        return out.size() > before;
    }
    out.resize(before + count);
    const qint64 read = m_file->seek(offset) ? m_file->read(out.data() + before, static_cast<qint64>(count)) : -1;
    if (read < 0)
        throwJava("java.io.IOException", fromUtf8(m_file->errorString().toStdString()));
    out.resize(before + read);
    return read > 0;
}

std::string DataReader::readAll() {
    return m_content ? *m_content : m_file->readAll().toStdString();
}

} // namespace rddlab::engine
