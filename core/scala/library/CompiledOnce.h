#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

namespace rddlab::scala {

/// What `compile(text)` gives, made at most once by each thread as long as a script uses no great number of texts.
/// The reference lasts until the next call from the same place.
template <typename Compile>
const auto& compiledOnce(std::string_view text, Compile compile) {
    struct Entry {
        std::string text;
        std::invoke_result_t<Compile, std::string_view> compiled;
    };
    constexpr std::size_t capacity = 256;
    thread_local std::unordered_map<std::string_view, std::unique_ptr<Entry>> entries;
    if (const auto known = entries.find(text); known != entries.end())
        return known->second->compiled;
    if (entries.size() == capacity)
        entries.clear();
    auto entry = std::make_unique<Entry>(Entry{std::string(text), compile(text)});
    const std::string_view key = entry->text;
    return entries.emplace(key, std::move(entry)).first->second->compiled;
}

} // namespace rddlab::scala
