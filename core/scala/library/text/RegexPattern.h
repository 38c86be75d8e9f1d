#pragma once

#include "core/value/Value.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Java's regular expressions, run by PCRE2 on a string's own bytes.

struct pcre2_real_code_8;

namespace rddlab::scala {

/// A compiled expression, which is also the value of a java.util.regex.Pattern.
class RegexPattern final : public Object {
public:
    /// Pattern's own numbers.
    enum Flag : std::int32_t {
        CaseInsensitive = 2,
        Comments = 4,
        Multiline = 8,
        Literal = 16,
        DotAll = 32,
        UnicodeClasses = 256
    };

    /// Throws PatternSyntaxException.
    RegexPattern(std::string_view source, std::int32_t flags);
    RegexPattern(const RegexPattern&) = delete;
    ~RegexPattern() override;

    static Ref<RegexPattern> cached(std::string_view source);

    const std::string& source() const { return m_source; }
    std::int32_t groupCount() const { return m_groupCount; }
    /// Throws IllegalArgumentException.
    std::int32_t groupNamed(std::string_view name) const;

    std::string_view className() const override;
    void appendTo(std::string& out) const override { out += m_source; }

private:
    friend class PatternSearch;

    std::string m_source;
    pcre2_real_code_8* m_anywhere = nullptr;
    /// Anchored at both ends. PCRE2's just-in-time compiler must know that beforehand.
    pcre2_real_code_8* m_whole = nullptr;
    std::int32_t m_groupCount = 0;
};

/// One pattern going through one string, and its latest match.
class PatternSearch {
public:
    PatternSearch(Ref<RegexPattern> pattern, const Value& characters);

    const Ref<RegexPattern>& pattern() const { return m_pattern; }
    const Value& input() const { return m_input; }

    /// Moves to the next match.
    bool find();
    bool matchesWhole();
    bool matchesPrefix();
    /// Forgets the match; the next `find` starts at this index.
    void restartAt(std::int32_t index);

    // Of the latest match; they throw without one. A group that took no part is null, and starts and ends at -1.
    Value group(std::int32_t number) const;
    std::int32_t start(std::int32_t number) const;
    std::int32_t end(std::int32_t number) const;

    /// Appends the text between the previous replacement and this match, then `replacement` with its `$1` filled in.
    void appendReplacement(std::string& out, std::string_view replacement);
    void appendTail(std::string& out) const { out += m_input.text().substr(m_appended); }
    Value replaceAll(std::string_view replacement);
    Value replaceFirst(std::string_view replacement);
    Value split(std::int32_t limit);

private:
    struct Span {
        std::size_t begin;
        std::size_t end;
    };

    bool run(const pcre2_real_code_8* code, std::size_t from, std::uint32_t options);
    Span span(std::int32_t number) const;
    std::string_view subject() const { return m_pairs.empty() ? m_input.text() : m_utf8; }
    std::size_t inputOffset(std::size_t subjectOffset) const;

    Ref<RegexPattern> m_pattern;
    Value m_input;
    /// CESU-8 is UTF-8 but for surrogates. Only with those is the input converted, noting where each now ends.
    std::string m_utf8;
    struct Shift {
        std::size_t subjectOffset;
        std::size_t inputOffset;
    };
    std::vector<Shift> m_pairs;
    std::vector<Span> m_groups;
    bool m_hasMatch = false;
    /// In the subject.
    std::size_t m_next = 0;
    std::size_t m_appended = 0;
};

/// String.split, which needs no pattern for a plain separator.
Value splitString(const Value& string, std::string_view separator, std::int32_t limit);

} // namespace rddlab::scala
