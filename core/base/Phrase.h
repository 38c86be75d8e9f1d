#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace rddlab {

/// A translated sentence in UTF-8, for the layers that keep Qt's headers out:
/// `translate("Engine", "%1 of %2").with(a, b)`.
class Phrase {
public:
    explicit Phrase(std::string text) : m_text(std::move(text)) {}

    /// Fills %1 to %9 in one pass, so that a user's own "%2" stays text.
    template <typename... Parts>
    std::string with(const Parts&... parts) const {
        return filled({textOf(parts)...});
    }
    operator std::string() const { return m_text; }

private:
    static std::string textOf(std::string_view text) { return std::string(text); }
    static std::string textOf(std::integral auto number) { return std::to_string(number); }
    std::string filled(std::initializer_list<std::string> parts) const;

    std::string m_text;
};

/// Named as Qt's function is, so that lupdate finds the calls. Give it two literals.
Phrase translate(const char* context, const char* text);

} // namespace rddlab
