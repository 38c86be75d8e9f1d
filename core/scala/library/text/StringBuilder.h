#pragma once

#include "core/scala/library/NativeValues.h"
#include "core/scala/library/text/Strings.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace rddlab::scala {

/// Scala's StringBuilder, and Java's StringBuilder and StringBuffer.
class StringBuilder final : public CopiedIntoTasks<StringBuilder> {
public:
    /// `className` must be a literal.
    explicit StringBuilder(std::string_view className) : m_className(className) {}

    IndexedText content() const { return {m_text, m_isAscii}; }
    void append(std::string_view text);
    /// Both indices may lie past the end.
    void replace(std::int32_t from, std::int32_t until, std::string_view text);

    std::string_view className() const override { return m_className; }
    void appendTo(std::string& out) const override { out += m_text; }
    bool equals(const Value& other) const override;
    Ref<Iterator> iterator() const override;

private:
    std::string_view m_className;
    std::string m_text;
    bool m_isAscii = true;
};

} // namespace rddlab::scala
