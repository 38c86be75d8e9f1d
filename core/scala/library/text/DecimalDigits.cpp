#include "core/scala/library/text/DecimalDigits.h"

#include "core/scala/library/NativeValues.h"

#include <algorithm>

namespace rddlab::scala {

bool roundsAway(Rounding mode, bool isNegative, int againstHalf, bool isOdd) {
    switch (mode) {
    case Rounding::Up: return true;
    case Rounding::Down: return false;
    case Rounding::Ceiling: return !isNegative;
    case Rounding::Floor: return isNegative;
    case Rounding::HalfUp: return againstHalf >= 0;
    case Rounding::HalfDown: return againstHalf > 0;
    case Rounding::HalfEven: return againstHalf > 0 || (againstHalf == 0 && isOdd);
    default: throwJava("java.lang.ArithmeticException", "Rounding necessary");
    }
}

Rounding roundingOf(const Value& mode) {
    const std::int32_t ordinal = mode.isWhole() ? mode.asInt() : mode.as<NamedConstant>().ordinal();
    if (ordinal < 0 || ordinal > static_cast<int>(Rounding::Unnecessary))
        throwIllegalArgument("Invalid rounding mode");
    return static_cast<Rounding>(ordinal);
}

DecimalDigits::DecimalDigits(std::string_view text) : m_isNegative(text.starts_with('-')) {
    text.remove_prefix(m_isNegative ? 1 : 0);
    const std::size_t mark = std::min(text.find('E'), text.find('e'));
    m_digits = text.substr(0, mark);
    const std::size_t point = std::min(m_digits.find('.'), m_digits.size());
    m_digits.erase(point, 1);
    const std::size_t zeros = std::min(m_digits.find_first_not_of('0'), m_digits.size());
    m_digits.erase(0, zeros).erase(m_digits.find_last_not_of('0') + 1);
    m_point = static_cast<int>(point) - static_cast<int>(zeros);
    if (mark != std::string_view::npos)
        m_point += std::stoi(std::string(text.substr(mark + 1)));
}

void DecimalDigits::round(int places, Rounding mode) {
    const std::int64_t kept = std::int64_t{m_point} + places;
    if (m_digits.empty() || kept >= std::ssize(m_digits))
        return;
    const auto count = static_cast<std::size_t>(std::max<std::int64_t>(kept, 0));
    const int againstHalf = kept < 0 ? -1 : m_digits.compare(count, std::string::npos, "5");
    m_digits.resize(count);
    const bool goesUp = roundsAway(mode, m_isNegative, againstHalf, count > 0 && (m_digits.back() - '0') % 2 != 0);
    m_digits.erase(m_digits.find_last_not_of(goesUp ? '9' : '0') + 1);
    if (goesUp && m_digits.empty()) {
        m_digits.push_back('1');
        m_point = std::max(m_point, -places) + 1;
    } else if (goesUp) {
        ++m_digits.back();
    }
}

std::string DecimalDigits::wholePart() const {
    std::string whole = m_digits;
    whole.resize(static_cast<std::size_t>(m_digits.empty() ? 0 : std::max(m_point, 0)), '0');
    return whole;
}

std::string DecimalDigits::fractionPart(int places) const {
    std::string fraction(static_cast<std::size_t>(places), '0');
    for (int i = std::max(m_point, 0); i < std::ssize(m_digits) && i - m_point < places; ++i)
        fraction[static_cast<std::size_t>(i - m_point)] = m_digits[static_cast<std::size_t>(i)];
    return fraction;
}

std::string groupedDigits(std::string_view digits, std::size_t size) {
    std::string grouped;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && size > 0 && (digits.size() - i) % size == 0)
            grouped += ',';
        grouped += digits[i];
    }
    return grouped;
}

} // namespace rddlab::scala
