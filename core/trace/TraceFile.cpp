#include "core/trace/TraceFile.h"

#include "core/base/Phrase.h"
#include "core/trace/Validation.h"

#include <algorithm>
#include <concepts>
#include <type_traits>
#include <utility>

namespace rddlab::trace {
namespace {

constexpr std::string_view fileMagic = "\x89RDDLAB trace\n";
constexpr std::int32_t fileVersion = 2;

template <typename T, typename Plain>
concept FormOf = std::same_as<std::remove_const_t<T>, Plain>;

// Each structure's fields are listed once, in file order, for the writer and the reader alike.

void fields(auto& io, FormOf<SourceRange> auto& x) {
    io(x.begin.line, x.begin.column, x.end.line, x.end.column);
}
void fields(auto& io, FormOf<Diagnostic> auto& x) {
    io(x.severity, x.range, x.message, x.hint, x.replacement);
}
void fields(auto& io, FormOf<Scope> auto& x) {
    io(x.call, x.range, x.rdds);
}
void fields(auto& io, FormOf<Partitioner> auto& x) {
    io(x.kind, x.text, x.bounds, x.isDescending);
}
void fields(auto& io, FormOf<Dependency> auto& x) {
    io(x.parent, x.shuffle, x.reason, x.parentPartitions);
    if (io.version >= 2)
        io(x.firstReader);
}
void fields(auto& io, FormOf<Shuffle> auto& x) {
    io(x.parent, x.child, x.side, x.combinesOnMapSide, x.sortsByKey);
}
void fields(auto& io, FormOf<Rdd> auto& x) {
    io(x.kind, x.className, x.operation, x.scope, x.variable, x.name, x.elementType, x.function, x.partitionCount,
       x.partitioner, x.dependencies, x.storageLevel, x.checkpoint, x.recordCounts);
}
void fields(auto& io, FormOf<Job> auto& x) {
    io(x.action, x.range, x.function, x.rdd, x.stages, x.status, x.result);
}
void fields(auto& io, FormOf<Stage> auto& x) {
    io(x.number, x.attempt, x.job, x.rdds, x.lastRdd, x.shuffle, x.parents, x.tasks, x.status);
}
void fields(auto& io, FormOf<PartitionCount> auto& x) {
    io(x.rdd, x.partition, x.records, x.isFromCache, x.isExhausted);
}
void fields(auto& io, FormOf<BlockCount> auto& x) {
    io(x.shuffle, x.partition, x.records);
}
void fields(auto& io, FormOf<Task> auto& x) {
    io(x.stage, x.partition, x.executor, x.status, x.counts, x.written, x.fetched, x.shuffleRead, x.shuffleWritten,
       x.largestKey, x.largestGroup, x.isComplete);
}
void fields(auto& io, FormOf<Record> auto& x) {
    io(x.text, x.key, x.value, x.isPair, x.isString, x.keyHash, x.role, x.rdd, x.partition, x.position, x.task,
       x.parents, x.sources, x.members, x.groupSizes);
}
void fields(auto& io, FormOf<Event> auto& x) {
    io(x.kind, x.task, x.rdd, x.record, x.subject, x.number);
}
void fields(auto& io, FormOf<OutputLine> auto& x) {
    io(x.text, x.isError, x.task, x.record);
}
void fields(auto& io, FormOf<Echo> auto& x) {
    io(x.range, x.text);
}
void fields(auto& io, FormOf<SavedFile> auto& x) {
    io(x.job, x.folder, x.name, x.content, x.isCut);
}
void fields(auto& io, FormOf<Broadcast> auto& x) {
    io(x.number, x.variable, x.value, x.range);
}
void fields(auto& io, FormOf<Accumulator> auto& x) {
    io(x.name, x.range);
}
void fields(auto& io, FormOf<AccumulatorUpdate> auto& x) {
    io(x.accumulator, x.part, x.total);
}
void fields(auto& io, FormOf<BlockId> auto& x) {
    io(x.owner, x.partition);
}
void fields(auto& io, FormOf<ExecutorLoss> auto& x) {
    io(x.executor, x.cachedBlocks, x.mapOutputs);
}
void fields(auto& io, FormOf<InputFile> auto& x) {
    io(x.written, x.path, x.size, x.modified);
}
void fields(auto& io, FormOf<Sampling> auto& x) {
    io(x.isSampled, x.followedKey, x.areStatementsCut, x.isOutputCut);
}
void fields(auto& io, FormOf<Trace> auto& x) {
    io(x.source, x.fileName, x.outcome, x.exceptionClass, x.diagnostics, x.seed, x.clock, x.inputs, x.cores,
       x.executors, x.sampling);
    io(x.scopes, x.rdds, x.shuffles, x.jobs, x.stages, x.tasks, x.records, x.events);
    io(x.statements, x.texts, x.output, x.echoes, x.savedFiles, x.broadcasts, x.accumulators, x.accumulatorUpdates,
       x.losses);
}

template <typename T>
concept StoredAsNumber = std::integral<T> || std::is_enum_v<T>;

class TraceWriter {
public:
    void operator()(const auto&... parts) { (write(parts), ...); }

    static constexpr std::int32_t version = fileVersion;
    std::string bytes{fileMagic};

private:
    template <typename T>
    void write(const T& part) {
        if constexpr (StoredAsNumber<T>) {
            const auto number = static_cast<std::int64_t>(part);
            auto rest = (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
            for (; rest >= 0x80; rest >>= 7)
                bytes.push_back(static_cast<char>(rest | 0x80));
            bytes.push_back(static_cast<char>(rest));
        } else {
            fields(*this, part);
        }
    }
    void write(const std::string& text) {
        write(text.size());
        bytes += text;
    }
    void write(const std::optional<std::string>& text) {
        write(text.has_value());
        if (text)
            write(*text);
    }
    template <typename T>
    void write(const std::vector<T>& items) {
        write(items.size());
        for (const T& item : items)
            write(item);
    }
};

class TraceReader {
public:
    explicit TraceReader(std::string_view bytes) : m_rest(bytes) {}

    void operator()(auto&... parts) { (read(parts), ...); }
    bool isAtEnd() const { return m_rest.empty(); }

    std::int32_t version = 0;

private:
    std::int64_t number() {
        std::uint64_t bits = 0;
        for (int shift = 0;; shift += 7) {
            requireIntact(!m_rest.empty() && shift < 64);
            const auto byte = static_cast<std::uint8_t>(m_rest.front());
            m_rest.remove_prefix(1);
            bits |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if (byte < 0x80)
                return static_cast<std::int64_t>((bits >> 1) ^ (0 - (bits & 1)));
        }
    }
    /// Every item takes at least a byte, which bounds a true length.
    std::size_t length() {
        const std::int64_t count = number();
        requireIntact(count >= 0 && std::cmp_less_equal(count, m_rest.size()));
        return static_cast<std::size_t>(count);
    }

    template <typename T>
    void read(T& part) {
        if constexpr (StoredAsNumber<T>) {
            const std::int64_t stored = number();
            part = static_cast<T>(stored);
            requireIntact(static_cast<std::int64_t>(part) == stored);
        } else {
            fields(*this, part);
        }
    }
    void read(std::string& text) {
        const std::size_t size = length();
        text = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
    }
    void read(std::optional<std::string>& text) {
        if (number() != 0)
            read(text.emplace());
    }
    template <typename T>
    void read(std::vector<T>& items) {
        const std::size_t count = length();
        // A false count must not reserve much more memory than the file itself takes.
        items.reserve(std::min(count, 4 * m_rest.size() / sizeof(T) + 1));
        for (std::size_t index = 0; index < count; ++index)
            read(items.emplace_back());
    }

    std::string_view m_rest;
};

} // namespace

std::string serialize(const Trace& trace) {
    TraceWriter writer;
    writer(fileVersion, trace);
    return std::move(writer.bytes);
}

bool looksLikeTrace(std::string_view bytes) {
    return bytes.starts_with(fileMagic);
}

Trace deserialize(std::string_view bytes) {
    if (!looksLikeTrace(bytes))
        throw TraceFileError(translate("TraceFile", "This file is not an RDD Lab trace."));
    TraceReader reader(bytes.substr(fileMagic.size()));
    reader(reader.version);
    if (reader.version < 1 || reader.version > fileVersion) {
        throw TraceFileError(
            translate("TraceFile", "This trace has format version %1, and this RDD Lab reads version %2.")
                .with(reader.version, fileVersion));
    }
    Trace trace;
    reader(trace);
    requireIntact(reader.isAtEnd());
    validate(trace);
    return trace;
}

} // namespace rddlab::trace
