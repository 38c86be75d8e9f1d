#include "core/scala/library/text/PatternSyntax.h"

#include "core/base/Phrase.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace rddlab::scala {

namespace {

/// Java's names for sets of characters, each with what stands for it inside a PCRE2 class.
constexpr std::array<std::pair<std::string_view, std::string_view>, 31> characterSetNames{{
    {"Lower", "[:lower:]"},
    {"Upper", "[:upper:]"},
    {"ASCII", "[:ascii:]"},
    {"Alpha", "[:alpha:]"},
    {"Digit", "[:digit:]"},
    {"Alnum", "[:alnum:]"},
    {"Punct", "[:punct:]"},
    {"Graph", "[:graph:]"},
    {"Print", "[:print:]"},
    {"Blank", "[:blank:]"},
    {"Cntrl", "[:cntrl:]"},
    {"XDigit", "[:xdigit:]"},
    {"Space", "[:space:]"},
    {"javaLowerCase", "\\p{Ll}"},
    {"javaUpperCase", "\\p{Lu}"},
    {"javaWhitespace", "\\p{Xsp}"},
    {"javaDigit", "\\p{Nd}"},
    {"javaLetter", "\\p{L}"},
    {"javaLetterOrDigit", "\\p{L}\\p{Nd}"},
    {"IsLetter", "\\p{L}"},
    {"IsAlpha", "\\p{Alphabetic}"},
    {"IsDigit", "\\p{Nd}"},
    {"IsPunct", "\\p{P}"},
    {"IsPunctuation", "\\p{P}"},
    {"IsControl", "\\p{Cc}"},
    {"IsHan", "\\p{sc=Han}"},
    {"InBasicLatin", "[:ascii:]"},
    {"InCombiningDiacriticalMarks", "\\x{300}-\\x{36f}"},
    {"InCJKUnifiedIdeographs", "\\x{4e00}-\\x{9fff}"},
    {"InCJK_UNIFIED_IDEOGRAPHS", "\\x{4e00}-\\x{9fff}"},
    {"InCJK_Unified_Ideographs", "\\x{4e00}-\\x{9fff}"},
}};

class PatternTranslator {
public:
    explicit PatternTranslator(std::string_view pattern) : m_pattern(pattern) {}

    std::string translateAll() {
        std::string out;
        int depth = 0;
        bool canRepeat = false;
        while (!atEnd()) {
            const char c = m_pattern[m_offset++];
            if ((c == '*' || c == '+' || c == '?') && !canRepeat)
                fail(std::string("Dangling meta character '") + c + "'", -1);
            if (c == '{' && (atEnd() || !isAsciiDigit(m_pattern[m_offset])))
                fail("Illegal repetition", 0);
            if (c == ')' && --depth < 0)
                fail("Unmatched closing ')'", -2);
            canRepeat = c != '(' && c != '|';
            if (c == '(') {
                ++depth;
                out += groupOpening();
            } else {
                out += c == '[' ? characterClass() : c == '\\' ? escapeOutsideClass() : std::string(1, c);
            }
        }
        if (depth > 0)
            fail("Unclosed group", 0);
        return out;
    }

private:
    bool atEnd() const { return m_offset >= m_pattern.size(); }
    bool skip(std::string_view text) {
        const bool isThere = m_pattern.substr(m_offset).starts_with(text);
        m_offset += isThere ? text.size() : 0;
        return isThere;
    }
    std::string_view takeUntil(std::string_view end) {
        const std::string_view taken = m_pattern.substr(m_offset, m_pattern.find(end, m_offset) - m_offset);
        m_offset += taken.size();
        skip(end);
        return taken;
    }
    [[noreturn]] void fail(std::string_view description, std::ptrdiff_t distance) const {
        throwPatternSyntax(description, m_pattern, static_cast<std::ptrdiff_t>(m_offset) + distance);
    }

    /// Drops the flags that PCRE2 lacks or reads differently. Java's U makes the classes Unicode's.
    std::string groupOpening() {
        if (!skip("?"))
            return "(";
        std::string opening = "(?";
        for (; !atEnd() && (isAsciiLetter(m_pattern[m_offset]) || m_pattern[m_offset] == '-'); ++m_offset) {
            if (std::string_view("Uud").find(m_pattern[m_offset]) == std::string_view::npos)
                opening += m_pattern[m_offset];
        }
        return opening;
    }

    std::string escapeOutsideClass() {
        // Java 17 counts every letter as part of a word here, though not in \w.
        const std::string word = R"([\pL\p{Nd}_])";
        const auto boundary = [&] { return "(?<=" + word + ")(?!" + word + ")|(?<!" + word + ")(?=" + word + "))"; };
        if (skip("b"))
            return "(?:" + boundary();
        if (skip("B"))
            return "(?!" + boundary();
        if (skip("p"))
            return '[' + namedSet() + ']';
        return skip("P") ? "[^" + namedSet() + "]" : plainEscape();
    }

    std::string namedSet() {
        const std::string_view name = skip("{") ? takeUntil("}") : m_pattern.substr(m_offset++, 1);
        m_offset = std::min(m_offset, m_pattern.size());
        for (const auto& [javaName, members] : characterSetNames) {
            if (javaName == name)
                return std::string(members);
        }
        return "\\p{" + std::string(name.substr(name.starts_with("Is") ? 2 : 0)) + "}";
    }

    std::int32_t unicodeEscape() {
        const std::optional<Value> code = tryParseNumber(m_pattern.substr(m_offset, 4), Kind::Int, 16);
        if (!code || m_offset + 4 > m_pattern.size())
            fail("Illegal Unicode escape sequence", 0);
        m_offset += 4;
        return code->asInt();
    }

    std::string plainEscape() {
        if (atEnd())
            fail("Unexpected internal error", 0);
        if (skip("Q"))
            return "\\Q" + std::string(takeUntil("\\E")) + "\\E";
        if (skip("u")) {
            std::int32_t code = unicodeEscape();
            if (code >= 0xD800 && code < 0xDC00 && skip("\\u"))
                code = 0x10000 + ((code - 0xD800) << 10) + (unicodeEscape() - 0xDC00);
            return "\\x{" + textInRadix(static_cast<std::uint32_t>(code), 16) + "}";
        }
        if (skip("x{"))
            return "\\x{" + std::string(takeUntil("}")) + "}";
        if (std::string_view("CEFIJKLMOTUYgijlmoqy").find(m_pattern[m_offset]) != std::string_view::npos)
            fail("Illegal/unsupported escape sequence", 0);
        return {'\\', m_pattern[m_offset++]};
    }

    /// The members of a class up to its end or to `&&`, as something that matches one character.
    std::string classUnion(bool isFirst) {
        std::string members;
        std::string others;
        bool followsSet = false;
        for (;; isFirst = false) {
            if (atEnd())
                fail("Unclosed character class", -1);
            const std::string_view rest = m_pattern.substr(m_offset);
            if ((rest[0] == ']' && !isFirst) || rest.starts_with("&&"))
                break;
            const bool wasAfterSet = std::exchange(followsSet, true);
            if (skip("[")) {
                others.append("|").append(characterClass());
            } else if (skip("\\P")) {
                others += "|[^" + namedSet() + "]";
            } else if (skip("\\p")) {
                members += namedSet();
            } else if (skip("\\")) {
                members += plainEscape();
                followsSet = std::string_view("dDsSwWhHvV").find(rest[1]) != std::string_view::npos;
            } else {
                const bool isPlainHyphen = rest[0] == '-' && wasAfterSet;
                if (isPlainHyphen || std::string_view("]^:.=").find(rest[0]) != std::string_view::npos)
                    members += '\\';
                members += m_pattern[m_offset++];
                followsSet = false;
            }
        }
        if (others.empty())
            return members.empty() ? "(?s:.)" : '[' + members + ']';
        return "(?:" + (members.empty() ? others.substr(1) : '[' + members + ']' + others) + ")";
    }

    /// Java's classes nest and intersect; PCRE2's do not, so those become alternatives and lookaheads.
    std::string characterClass() {
        checkStack();
        const bool isNegated = skip("^");
        std::string matcher = classUnion(true);
        while (skip("&&"))
            matcher = "(?:(?=" + matcher + ")" + classUnion(false) + ")";
        skip("]");
        if (!isNegated)
            return matcher;
        return matcher.starts_with('[') ? matcher.insert(1, "^") : "(?:(?!" + matcher + ")(?s:.))";
    }

    std::string_view m_pattern;
    std::size_t m_offset = 0;
};

} // namespace

std::string toPcreSyntax(std::string_view javaPattern) {
    return PatternTranslator(javaPattern).translateAll();
}

void throwPatternSyntax(std::string_view description, std::string_view pattern, std::ptrdiff_t offset) {
    std::string message(description);
    const std::size_t index = unitCount(pattern.substr(0, static_cast<std::size_t>(offset)));
    if (offset >= 0)
        message += " near index " + std::to_string(index);
    message.append("\n").append(fromUtf8(pattern));
    if (offset >= 0 && offset < std::ssize(pattern))
        message.append("\n").append(index, ' ').append("^");
    throwJava("java.util.regex.PatternSyntaxException", message,
              translate("Library", "This text is read as a regular expression. To mean a symbol itself, put two "
                                   "backslashes before it."));
}

} // namespace rddlab::scala
