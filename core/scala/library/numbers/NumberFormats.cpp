#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/numbers/BigNumbers.h"
#include "core/scala/library/text/Strings.h"

#include <algorithm>
#include <cmath>

namespace rddlab::scala {

namespace {

/// java.text.DecimalFormat in an English locale.
class DecimalFormat final : public CopiedIntoTasks<DecimalFormat> {
public:
    explicit DecimalFormat(std::string_view pattern) {
        const std::size_t split = pattern.find(';');
        const std::string_view digits = readAffixes(pattern.substr(0, split), m_positive);
        m_negative = {"-" + m_positive.prefix, m_positive.suffix};
        if (split != std::string_view::npos)
            readAffixes(pattern.substr(split + 1), m_negative);
        const std::string_view mantissa = digits.substr(0, digits.find('E'));
        const std::string_view whole = mantissa.substr(0, mantissa.find('.'));
        const std::string_view fraction = mantissa.substr(std::min(whole.size() + 1, mantissa.size()));
        m_exponentDigits = mantissa.size() < digits.size() ? static_cast<int>(digits.size() - mantissa.size() - 1) : 0;
        leastWhole = static_cast<int>(std::count(whole.begin(), whole.end(), '0'));
        leastFraction = static_cast<int>(std::count(fraction.begin(), fraction.end(), '0'));
        mostFraction = static_cast<int>(fraction.size());
        if (leastWhole + leastFraction == 0 && whole.size() < mantissa.size())
            (whole.empty() ? leastFraction : leastWhole) = 1;
        if (const std::size_t comma = whole.rfind(','); comma != std::string_view::npos)
            m_groupSize = whole.size() - comma - 1;
    }

    std::string_view className() const override { return "java.text.DecimalFormat"; }

    std::string format(const Value& number) const {
        if (!number.isNumber() && !isBigInt(number) && !isBigDecimal(number))
            throwIllegalArgument("Cannot format given Object as a Number");
        const Value scaled = number.isReal() ? Value(number.asDouble() * (m_isPercent ? 100 : 1)) : number;
        if (scaled.isReal() && std::isnan(scaled.asDouble()))
            return "NaN";
        const std::string text = toString(scaled);
        const Affixes& affixes = text.starts_with('-') ? m_negative : m_positive;
        return affixes.prefix + (text.ends_with("Infinity") ? "∞" : digitsOf(scaled, DecimalDigits(text))) +
               affixes.suffix;
    }

    int leastWhole = 0;
    int leastFraction = 0;
    int mostFraction = 0;
    bool isGrouping = true;
    Rounding rounding = Rounding::HalfEven;

private:
    struct Affixes {
        std::string prefix;
        std::string suffix;
    };

    /// Gives the part between them.
    std::string_view readAffixes(std::string_view pattern, Affixes& affixes) {
        affixes = {};
        std::string_view digits;
        bool isQuoted = false;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (!isQuoted && digits.empty() && std::string_view("#0,.").find(pattern[i]) != std::string_view::npos) {
                digits = pattern.substr(i, pattern.find_first_not_of("#0,.E", i) - i);
                i += digits.size() - 1;
            } else if (pattern[i] == '\'') {
                isQuoted = !isQuoted;
            } else {
                m_isPercent = m_isPercent || (pattern[i] == '%' && !isQuoted);
                (digits.empty() ? affixes.prefix : affixes.suffix) += pattern[i];
            }
        }
        return digits;
    }

    std::string digitsOf(const Value& number, DecimalDigits digits) const {
        digits.shiftPoint(m_isPercent && !number.isReal() ? 2 : 0);
        const auto exponentOf = [&] {
            return m_exponentDigits > 0 ? digits.exponent() + 1 - std::max(leastWhole, 1) : 0;
        };
        const int places = mostFraction - exponentOf();
        // What prints as a tie is seldom one in binary, and Java goes by the binary value.
        if (number.isReal() && digits.isTieAt(places))
            digits = DecimalDigits(toString(exactBigDecimal(number.asDouble(), DecimalFlavour::Java)));
        digits.round(places, rounding);
        const int exponent = exponentOf();
        digits.shiftPoint(-exponent);
        const auto padded = [](const std::string& text, int width) {
            return repeatedText("0", width - std::ssize(text)) + text;
        };
        std::string fraction = digits.fractionPart(mostFraction);
        fraction.resize(std::max(fraction.find_last_not_of('0') + 1, static_cast<std::size_t>(leastFraction)), '0');
        std::string text = groupedDigits(padded(digits.wholePart(), std::max(leastWhole, fraction.empty() ? 1 : 0)),
                                         isGrouping ? m_groupSize : 0);
        text.append(fraction.empty() ? "" : ".").append(fraction);
        if (m_exponentDigits > 0)
            text.append(exponent < 0 ? "E-" : "E").append(padded(std::to_string(std::abs(exponent)), m_exponentDigits));
        return text;
    }

    Affixes m_positive;
    Affixes m_negative;
    std::size_t m_groupSize = 0;
    int m_exponentDigits = 0;
    bool m_isPercent = false;
};

int digitsArgument(const Call& call) {
    constexpr int javasLimit = 340;
    return std::clamp(call[0].asInt(), 0, javasLimit);
}

} // namespace

void defineNumberFormats(Library& library) {
    library.type("java.text", "abstract class NumberFormat extends Serializable", "Turns numbers into text.")
        .def("format(number: Any): String", "The text of a number.",
             [](Call& call) -> Value { return call.self().as<DecimalFormat>().format(call[0]); })
        .def(
            R"(parse(text: String): Number = "-?[0-9,]*[0-9](\\.[0-9]+)?".r.findPrefixOf(text).map(_.replace(",", "").toDouble).map(x => )"
            R"((if (x.isWhole) x.toLong: Any else x: Any).asInstanceOf[Dynamic]).getOrElse(throw new ParseException("Unparseable number: \"" + text + "\"")))",
            "The number at the start of a text.")
        .def("setMaximumFractionDigits(n: Int): Unit", "Sets the most decimals to show.",
             [](Call& call) -> Value {
                 auto& format = call.self().mutate<DecimalFormat>();
                 format.mostFraction = digitsArgument(call);
                 format.leastFraction = std::min(format.leastFraction, format.mostFraction);
                 return {};
             })
        .def("setMinimumFractionDigits(n: Int): Unit", "Sets the fewest decimals to show.",
             [](Call& call) -> Value {
                 auto& format = call.self().mutate<DecimalFormat>();
                 format.leastFraction = digitsArgument(call);
                 format.mostFraction = std::max(format.leastFraction, format.mostFraction);
                 return {};
             })
        .def("setMinimumIntegerDigits(n: Int): Unit", "Sets the fewest digits before the point.",
             [](Call& call) -> Value {
                 call.self().mutate<DecimalFormat>().leastWhole = digitsArgument(call);
                 return {};
             })
        .def("setGroupingUsed(on: Boolean): Unit", "Turns the commas on or off.",
             [](Call& call) -> Value {
                 call.self().mutate<DecimalFormat>().isGrouping = call[0].asBoolean();
                 return {};
             })
        .def("setRoundingMode(mode: RoundingMode): Unit", "Sets how to round; at first HALF_EVEN.",
             [](Call& call) -> Value {
                 call.self().mutate<DecimalFormat>().rounding = roundingOf(call[0]);
                 return {};
             });
    library
        .type("java.text", "class DecimalFormat extends NumberFormat",
              "Turns numbers into text by a pattern such as #,##0.00.")
        .constructor("(pattern: String = \"#,##0.###\")", "Makes one.",
                     [](Call& call) -> Value { return make<DecimalFormat>(call[0].text()); });
    library.type("java.text", "object NumberFormat", "The usual English formats.")
        .def("getInstance(locale: Locale = null): NumberFormat = new DecimalFormat()",
             "With commas and up to three decimals.")
        .def("getNumberInstance(locale: Locale = null): NumberFormat = new DecimalFormat()",
             "With commas and up to three decimals.")
        .def(R"(getIntegerInstance(locale: Locale = null): NumberFormat = new DecimalFormat("#,##0"))",
             "With commas and no decimals.")
        .def(R"(getPercentInstance(locale: Locale = null): NumberFormat = new DecimalFormat("#,##0%"))",
             "As a percentage.")
        .def(R"(getCurrencyInstance(locale: Locale = null): NumberFormat = new DecimalFormat("$#,##0.00"))",
             "In dollars.");
}

} // namespace rddlab::scala
