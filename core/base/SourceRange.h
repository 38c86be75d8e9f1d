#pragma once

#include <cstdint>

namespace rddlab {

/// A place in a script as an editor counts it: both from 1, columns in UTF-16 units. Line 0 means nowhere.
struct SourcePosition {
    std::int32_t line = 0;
    std::int32_t column = 0;

    friend bool operator==(const SourcePosition&, const SourcePosition&) = default;
    friend bool operator<(const SourcePosition& a, const SourcePosition& b) {
        return a.line != b.line ? a.line < b.line : a.column < b.column;
    }
};

/// From `begin` up to, not including, `end`.
struct SourceRange {
    SourcePosition begin;
    SourcePosition end;

    bool isKnown() const { return begin.line > 0; }
    bool contains(SourcePosition position) const { return !(position < begin) && position < end; }
    friend bool operator==(const SourceRange&, const SourceRange&) = default;
};

} // namespace rddlab
