#include "app/run/Request.h"

#include <QDataStream>
#include <QIODevice>

namespace rddlab::app {
namespace {

/// Writes or reads, as its stream was opened, so that the fields are listed once.
class RequestCodec {
public:
    explicit RequestCodec(QDataStream& stream) : m_stream(stream) {}

    void transfer(Request& request) {
        engine::Settings& settings = request.settings;
        all(request.kind, request.source, request.fileName, request.position.line, request.position.column,
            request.language, settings.cores, settings.executors, settings.eventBudget, settings.followedKey,
            settings.losses, settings.joinSwitch, settings.seed, settings.clock, settings.dataFolders,
            settings.redirects, settings.isSandboxed);
    }

private:
    void all(auto&... fields) { (transfer(fields), ...); }

    void transfer(auto& plain) { plain = through(plain); }
    /// The value as written, or the one that was read in its place.
    template <typename Wire>
    Wire through(Wire wire) {
        m_stream.device()->isWritable() ? m_stream << wire : m_stream >> wire;
        return wire;
    }
    void transfer(std::int64_t& number) { number = through<qint64>(number); }
    void transfer(std::string& text) { text = through(QByteArray::fromStdString(text)).toStdString(); }
    void transfer(engine::PlannedLoss& loss) { all(loss.executor, loss.beforeTask); }
    void transfer(engine::JoinSwitch& join) { all(join.rdd, join.operation); }
    void transfer(std::map<std::string, std::string>& map) {
        std::vector<std::pair<std::string, std::string>> entries(map.begin(), map.end());
        entries.resize(through<qint32>(entries.size()));
        for (auto& [key, value] : entries) {
            all(key, value);
        }
        map = {entries.begin(), entries.end()};
    }
    template <typename Item>
    void transfer(std::vector<Item>& items) {
        items.resize(through<qint32>(items.size()));
        for (Item& item : items) {
            transfer(item);
        }
    }
    template <typename Item>
    void transfer(std::optional<Item>& item) {
        if (through(item.has_value())) {
            transfer(item ? *item : item.emplace());
        }
    }

    QDataStream& m_stream;
};

} // namespace

QByteArray encode(Request request) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    RequestCodec(stream).transfer(request);
    return bytes;
}

Request decodeRequest(const QByteArray& bytes) {
    Request request;
    QDataStream stream(bytes);
    RequestCodec(stream).transfer(request);
    return request;
}

} // namespace rddlab::app
