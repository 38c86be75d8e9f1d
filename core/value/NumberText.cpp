#include "core/value/Text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace rddlab {

namespace {

template <typename Real>
void appendReal(std::string& out, Real number) {
    if (!std::isfinite(number)) {
        out += std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
        return;
    }
    const double size = std::abs(number);
    const bool isPlain = size == 0 || (size >= 1e-3 && size < 1e7);
    std::array<char, 40> buffer{};
    const auto format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string_view text(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), number, format).ptr);
    const std::string_view mantissa = text.substr(0, text.find('e'));
    out += mantissa;
    if (mantissa.find('.') == std::string_view::npos)
        out += ".0";
    if (!isPlain)
        out.append("E").append(std::to_string(std::stoi(std::string(text.substr(mantissa.size() + 1)))));
}

} // namespace

void appendDouble(std::string& out, double number) {
    appendReal(out, number);
}

void appendFloat(std::string& out, float number) {
    appendReal(out, number);
}

} // namespace rddlab
