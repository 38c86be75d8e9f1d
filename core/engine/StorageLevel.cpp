#include "core/engine/StorageLevel.h"

#include <array>

namespace rddlab::engine {

std::span<const StorageLevel::Named> StorageLevel::all() {
    static constexpr std::array<Named, 13> levels{{
        {"NONE", {false, false, false, false, 1}},
        {"DISK_ONLY", {true, false, false, false, 1}},
        {"DISK_ONLY_2", {true, false, false, false, 2}},
        {"DISK_ONLY_3", {true, false, false, false, 3}},
        {"MEMORY_ONLY", {false, true, false, true, 1}},
        {"MEMORY_ONLY_2", {false, true, false, true, 2}},
        {"MEMORY_ONLY_SER", {false, true, false, false, 1}},
        {"MEMORY_ONLY_SER_2", {false, true, false, false, 2}},
        {"MEMORY_AND_DISK", {true, true, false, true, 1}},
        {"MEMORY_AND_DISK_2", {true, true, false, true, 2}},
        {"MEMORY_AND_DISK_SER", {true, true, false, false, 1}},
        {"MEMORY_AND_DISK_SER_2", {true, true, false, false, 2}},
        {"OFF_HEAP", {true, true, true, false, 1}},
    }};
    return levels;
}

std::string StorageLevel::name() const {
    for (const Named& named : all()) {
        if (named.level == *this)
            return std::string(named.name);
    }
    return description();
}

std::string StorageLevel::description() const {
    std::string result = usesDisk ? "Disk " : "";
    if (usesMemory)
        result += usesOffHeap ? "Memory (off heap) " : "Memory ";
    result += isDeserialized ? "Deserialized " : "Serialized ";
    return result + std::to_string(replication) + "x Replicated";
}

std::string StorageLevel::text() const {
    std::string result = "StorageLevel(";
    result.append(usesDisk ? "disk, " : "").append(usesMemory ? "memory, " : "");
    result.append(usesOffHeap ? "offheap, " : "").append(isDeserialized ? "deserialized, " : "");
    return result + std::to_string(replication) + " replicas)";
}

} // namespace rddlab::engine
