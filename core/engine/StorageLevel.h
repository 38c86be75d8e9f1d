#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rddlab::engine {

/// Where Spark would keep an RDD. Here every level keeps it in memory, in one copy.
struct StorageLevel {
    bool usesDisk = false;
    bool usesMemory = false;
    bool usesOffHeap = false;
    bool isDeserialized = false;
    int replication = 1;

    struct Named;
    static std::span<const Named> all();
    static StorageLevel memoryOnly() { return {.usesMemory = true, .isDeserialized = true}; }

    bool isStored() const { return usesDisk || usesMemory; }
    /// "MEMORY_ONLY", or the description if it has no name.
    std::string name() const;
    std::string description() const;
    std::string text() const;

    friend bool operator==(const StorageLevel&, const StorageLevel&) = default;
};

struct StorageLevel::Named {
    std::string_view name;
    StorageLevel level;
};

} // namespace rddlab::engine
