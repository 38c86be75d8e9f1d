#include "core/scala/library/text/RegexPattern.h"

#include "core/scala/library/CompiledOnce.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/text/PatternSyntax.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>
#include <limits>

namespace rddlab::scala {

namespace {

template <typename T>
using PcreOwner = std::unique_ptr<T, void (*)(T*)>;

constexpr std::size_t firstStackBytes = std::size_t{32} << 10U;
constexpr std::size_t mostStackBytes = std::size_t{8} << 20U;
constexpr std::uint32_t usualGroups = 16;

/// What matching needs on each thread.
struct MatchingSpace {
    MatchingSpace() {
        pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
        pcre2_set_match_limit(context.get(), std::numeric_limits<std::uint32_t>::max());
    }

    PcreOwner<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
    PcreOwner<pcre2_jit_stack> stack{pcre2_jit_stack_create(firstStackBytes, mostStackBytes, nullptr),
                                     pcre2_jit_stack_free};
    PcreOwner<pcre2_match_data> data{pcre2_match_data_create(usualGroups, nullptr), pcre2_match_data_free};
};

PCRE2_SPTR pcreBytes(const char* bytes) {
    return reinterpret_cast<PCRE2_SPTR>(bytes);
}

pcre2_code* compilePcre(const std::string& translated, std::uint32_t options, std::string_view original) {
    const PcreOwner<pcre2_compile_context> context{pcre2_compile_context_create(nullptr), pcre2_compile_context_free};
    pcre2_set_newline(context.get(), PCRE2_NEWLINE_ANYCRLF);
    pcre2_set_compile_extra_options(context.get(),
                                    (options & PCRE2_LITERAL) != 0 ? 0 : PCRE2_EXTRA_ALLOW_SURROGATE_ESCAPES);
    int error = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code* const code =
        pcre2_compile(pcreBytes(translated.data()), translated.size(), options, &error, &offset, context.get());
    if (code == nullptr) {
        std::array<PCRE2_UCHAR, 256> description{};
        pcre2_get_error_message(error, description.data(), description.size());
        throwPatternSyntax(reinterpret_cast<const char*>(description.data()), original, -1);
    }
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    return code;
}

bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool isRegexSymbol(char c) {
    switch (c) {
    case '.':
    case '$':
    case '|':
    case '(':
    case ')':
    case '[':
    case '{':
    case '^':
    case '?':
    case '*':
    case '+':
    case '\\': return true;
    default: return false;
    }
}

} // namespace

RegexPattern::RegexPattern(std::string_view source, std::int32_t flags) : m_source(source) {
    const std::string utf8 = toUtf8(source);
    const auto option = [&](Flag flag, std::uint32_t bit) { return (flags & flag) != 0 ? bit : 0; };
    std::uint32_t options = PCRE2_UTF | option(CaseInsensitive, PCRE2_CASELESS) | option(Literal, PCRE2_LITERAL);
    if ((flags & Literal) == 0)
        options |= option(Comments, PCRE2_EXTENDED_MORE) | option(Multiline, PCRE2_MULTILINE) |
                   option(DotAll, PCRE2_DOTALL) | option(UnicodeClasses, PCRE2_UCP) |
                   (source.starts_with("(?U)") ? PCRE2_UCP : 0);
    const std::string translated = (flags & Literal) != 0 ? utf8 : toPcreSyntax(utf8);
    m_anywhere = compilePcre(translated, options, utf8);
    m_whole = compilePcre(translated, options | PCRE2_ANCHORED | PCRE2_ENDANCHORED, utf8);
    pcre2_pattern_info(m_anywhere, PCRE2_INFO_CAPTURECOUNT, &m_groupCount);
}

RegexPattern::~RegexPattern() {
    pcre2_code_free(m_anywhere);
    pcre2_code_free(m_whole);
}

Ref<RegexPattern> RegexPattern::cached(std::string_view source) {
    return compiledOnce(source, [](std::string_view text) { return make<RegexPattern>(text, 0); });
}

std::int32_t RegexPattern::groupNamed(std::string_view name) const {
    const std::string terminated(name);
    const int number = pcre2_substring_number_from_name(m_anywhere, pcreBytes(terminated.c_str()));
    if (number < 0)
        throwIllegalArgument("No group with name <" + terminated + ">");
    return number;
}

std::string_view RegexPattern::className() const {
    return "java.util.regex.Pattern";
}

PatternSearch::PatternSearch(Ref<RegexPattern> pattern, const Value& characters)
    : m_pattern(std::move(pattern)), m_input(stringOf(characters)) {
    const std::string_view text = m_input.text();
    if (m_input.isAscii())
        return;
    std::size_t done = 0;
    for (std::size_t lead = 0; (lead = text.find('\xED', lead)) != std::string_view::npos;) {
        const std::size_t begin = lead;
        const char16_t unit = readUnit(text, lead);
        if (unit < 0xD800)
            continue;
        if (std::size_t after = lead; unit < 0xDC00 && lead < text.size() && readUnit(text, after) >> 10U == 0x37)
            lead = after;
        m_utf8.append(text.substr(done, begin - done)).append(toUtf8(text.substr(begin, lead - begin)));
        done = lead;
        m_pairs.push_back({m_utf8.size(), done});
    }
    if (!m_pairs.empty())
        m_utf8 += text.substr(done);
}

std::size_t PatternSearch::inputOffset(std::size_t subjectOffset) const {
    if (m_pairs.empty() || subjectOffset == PCRE2_UNSET || subjectOffset < m_pairs[0].subjectOffset)
        return subjectOffset;
    const auto isBefore = [&](const Shift& shift) { return shift.subjectOffset <= subjectOffset; };
    const Shift& last = *(std::partition_point(m_pairs.begin(), m_pairs.end(), isBefore) - 1);
    return last.inputOffset + (subjectOffset - last.subjectOffset);
}

bool PatternSearch::run(const pcre2_code* code, std::size_t from, std::uint32_t options) {
    thread_local MatchingSpace space;
    const auto count = static_cast<std::uint32_t>(m_pattern->groupCount() + 1);
    if (count > pcre2_get_ovector_count(space.data.get()))
        space.data.reset(pcre2_match_data_create(count, nullptr));
    const std::string_view text = subject();
    const int result = from > text.size()
                           ? PCRE2_ERROR_NOMATCH
                           : pcre2_match(code, pcreBytes(text.data()), text.size(), from, options | PCRE2_NO_UTF_CHECK,
                                         space.data.get(), space.context.get());
    if (result < PCRE2_ERROR_NOMATCH)
        throwJava("java.lang.StackOverflowError", nullptr);
    m_hasMatch = result >= 0;
    if (!m_hasMatch)
        return false;
    const PCRE2_SIZE* const offsets = pcre2_get_ovector_pointer(space.data.get());
    m_groups.resize(count);
    for (std::size_t i = 0; i < count; ++i)
        m_groups[i] = {inputOffset(offsets[2 * i]), inputOffset(offsets[2 * i + 1])};
    // After an empty match, Java goes on one character later.
    m_next = offsets[1] + (offsets[0] == offsets[1] ? 1 : 0);
    while (m_next < text.size() && isContinuationByte(text[m_next]))
        ++m_next;
    return true;
}

bool PatternSearch::find() {
    return run(m_pattern->m_anywhere, m_next, 0);
}

bool PatternSearch::matchesWhole() {
    return run(m_pattern->m_whole, 0, 0);
}

bool PatternSearch::matchesPrefix() {
    return run(m_pattern->m_anywhere, 0, PCRE2_ANCHORED);
}

void PatternSearch::restartAt(std::int32_t index) {
    const std::string_view text = subject();
    const std::size_t wanted = IndexedText(m_input).offsetOf(index);
    m_next = 0;
    while (m_next < text.size() && (inputOffset(m_next) < wanted || isContinuationByte(text[m_next])))
        ++m_next;
    m_hasMatch = false;
    m_appended = 0;
}

PatternSearch::Span PatternSearch::span(std::int32_t number) const {
    if (!m_hasMatch)
        throwJava("java.lang.IllegalStateException", "No match found");
    if (number < 0 || number > m_pattern->groupCount())
        throwJava("java.lang.IndexOutOfBoundsException", "No group " + std::to_string(number));
    return m_groups[static_cast<std::size_t>(number)];
}

Value PatternSearch::group(std::int32_t number) const {
    const auto [begin, until] = span(number);
    return begin == PCRE2_UNSET ? Value(nullptr) : Value(m_input.text().substr(begin, until - begin));
}

std::int32_t PatternSearch::start(std::int32_t number) const {
    return span(number).begin == PCRE2_UNSET ? -1 : IndexedText(m_input).indexAt(span(number).begin);
}

std::int32_t PatternSearch::end(std::int32_t number) const {
    return span(number).begin == PCRE2_UNSET ? -1 : IndexedText(m_input).indexAt(span(number).end);
}

void PatternSearch::appendReplacement(std::string& out, std::string_view replacement) {
    out += m_input.text().substr(m_appended, span(0).begin - m_appended);
    m_appended = span(0).end;
    for (std::size_t i = 0; i < replacement.size();) {
        const char c = replacement[i++];
        if (c != '$' && c != '\\') {
            out += c;
            continue;
        }
        if (i == replacement.size())
            throwIllegalArgument(c == '$' ? "Illegal group reference: group index is missing"
                                          : "character to be escaped is missing");
        if (c == '\\') {
            out += replacement[i++];
            continue;
        }
        std::int32_t number = 0;
        if (const std::size_t close = replacement.find('}', i);
            replacement[i] == '{' && close != std::string_view::npos) {
            number = m_pattern->groupNamed(replacement.substr(i + 1, close - i - 1));
            i = close + 1;
        } else if (isAsciiDigit(replacement[i])) {
            do {
                number = number * 10 + (replacement[i++] - '0');
            } while (i < replacement.size() && isAsciiDigit(replacement[i]) &&
                     number * 10 + (replacement[i] - '0') <= m_pattern->groupCount());
        } else {
            throwIllegalArgument("Illegal group reference");
        }
        if (const Value text = group(number); !text.isNull())
            out += text.text();
    }
}

Value PatternSearch::replaceAll(std::string_view replacement) {
    if (!find())
        return m_input;
    std::string out;
    do {
        appendReplacement(out, replacement);
    } while (find());
    appendTail(out);
    return out;
}

Value PatternSearch::replaceFirst(std::string_view replacement) {
    std::string out;
    if (find())
        appendReplacement(out, replacement);
    appendTail(out);
    return out;
}

Value PatternSearch::split(std::int32_t limit) {
    constexpr std::size_t usualFields = 12;
    const std::string_view text = m_input.text();
    Ref<Sequence> fields = Sequence::withRoom(CollectionKind::Array, usualFields, ElementClass::string());
    std::size_t done = 0;
    while ((limit <= 0 || fields->size() + 1 < static_cast<std::size_t>(limit)) && find()) {
        if (m_groups[0].end == 0)
            continue;
        fields->append(text.substr(done, m_groups[0].begin - done));
        done = m_groups[0].end;
    }
    return withLastField(std::move(fields), text.substr(done), limit);
}

Value splitString(const Value& string, std::string_view separator, std::int32_t limit) {
    if (!separator.empty() && std::none_of(separator.begin(), separator.end(), isRegexSymbol))
        return splitAtLiteral(string, separator, limit);
    if (separator.size() == 2 && separator[0] == '\\' && isRegexSymbol(separator[1]))
        return splitAtLiteral(string, separator.substr(1), limit);
    if (separator == "\\t")
        return splitAtLiteral(string, "\t", limit);
    return PatternSearch(RegexPattern::cached(separator), string).split(limit);
}

} // namespace rddlab::scala
