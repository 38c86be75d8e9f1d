#include "core/engine/Rdd.h"
#include "core/value/Errors.h"

namespace rddlab::engine {
namespace {

class LineagePrinter {
public:
    /// Spark repeats the described RDD's level on every line.
    explicit LineagePrinter(const Rdd& root)
        : m_level(root.storageLevel().isStored() ? root.storageLevel().description() : "") {}

    std::string print(const Rdd& root) {
        const std::string bar = barUnder(root);
        addLines(root, tagOf(root) + " ", bar + " ");
        addParents(root, bar);
        m_text.pop_back();
        return std::move(m_text);
    }

private:
    static std::string tagOf(const Rdd& rdd) { return "(" + std::to_string(rdd.partitionCount()) + ")"; }
    static std::string barUnder(const Rdd& rdd) {
        const std::size_t width = tagOf(rdd).size();
        const std::size_t left = (width - 1) / 2;
        return std::string(left, ' ') + "|" + std::string(width - left, ' ');
    }

    /// The bytes that the cached values take here. Spark's estimate for the JVM is different.
    static std::string cachedSizeOf(const Rdd& rdd) {
        std::size_t bytes = 0;
        for (std::int32_t partition = 0; partition < rdd.partitionCount(); ++partition)
            bytes += rdd.block(partition) ? rdd.block(partition)->elements.size() * sizeof(Value) : 0;
        return std::to_string(bytes) + ".0 B";
    }

    void addLines(const Rdd& rdd, const std::string& firstPrefix, const std::string& cachePrefix) {
        rdd.appendTo(m_text.append(firstPrefix));
        m_text.append(" [").append(m_level).append("]\n");
        if (rdd.cachedPartitionCount() == 0)
            return;
        const bool isInMemory = rdd.storageLevel().usesMemory;
        m_text += cachePrefix + "    CachedPartitions: " + std::to_string(rdd.cachedPartitionCount()) +
                  "; MemorySize: " + (isInMemory ? cachedSizeOf(rdd) : "0.0 B") +
                  "; DiskSize: " + (isInMemory ? "0.0 B" : cachedSizeOf(rdd)) + "\n";
    }

    void addParents(const Rdd& rdd, const std::string& prefix) {
        checkStack();
        for (const Dependency& dependency : rdd.dependencies()) {
            const Rdd& parent = *dependency.parent;
            if (!dependency.shuffle) {
                addLines(parent, prefix, prefix);
                addParents(parent, prefix);
                continue;
            }
            const std::string outer = prefix.substr(0, prefix.rfind('|'));
            const std::string inner =
                outer + (&dependency == &rdd.dependencies().back() ? "  " : "| ") + barUnder(parent);
            addLines(parent, outer + "+-" + tagOf(parent) + " ", inner);
            addParents(parent, inner);
        }
    }

    std::string m_level;
    std::string m_text;
};

} // namespace

std::string debugStringOf(const Rdd& rdd) {
    return LineagePrinter(rdd).print(rdd);
}

} // namespace rddlab::engine
