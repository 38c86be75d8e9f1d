#include "core/scala/syntax/OtherLanguages.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala::syntax {

namespace {

/// Tokens in a row. "NAME" stands for any identifier, "^" for the start of a line and "$" for its end.
using Telltale = std::vector<std::string_view>;

bool startsLine(const std::vector<Token>& tokens, std::size_t index) {
    return index == 0 || tokens[index].kind == Token::Kind::End ||
           tokens[index].range.begin.line > tokens[index - 1].range.end.line;
}

bool isTelltaleAt(const std::vector<Token>& tokens, std::size_t index, const Telltale& telltale) {
    return std::all_of(telltale.begin(), telltale.end(), [&](std::string_view part) {
        if (part == "^" || part == "$")
            return startsLine(tokens, index);
        const Token& token = tokens[index];
        index = std::min(index + 1, tokens.size() - 1);
        return part == "NAME" ? token.kind == Token::Kind::Identifier : token.text == part;
    });
}

const Token* findTelltale(const std::vector<Token>& tokens, const std::vector<Telltale>& telltales) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (std::any_of(telltales.begin(), telltales.end(),
                        [&](const Telltale& each) { return isTelltaleAt(tokens, i, each); }))
            return &tokens[i];
    }
    return nullptr;
}

} // namespace

std::optional<Diagnostic> recogniseOtherLanguage(const std::vector<Token>& tokens) {
    const std::vector<Telltale> python{{"from", "pyspark"},
                                       {"import", "pyspark"},
                                       {"lambda", "NAME", ":"},
                                       {"lambda", "NAME", ","},
                                       {"parallelize", "(", "["},
                                       {"^", "NAME", "=", "["},
                                       {"^", ">>>"},
                                       {"^", "for", "NAME", "in"},
                                       {"__name__"},
                                       {"def", "NAME", "(", "NAME", ")", ":", "$"}};
    if (const Token* sign = findTelltale(tokens, python))
        return Diagnostic{
            Severity::Unsupported, sign->range,
            translate("Syntax", "This looks like Python (PySpark), and rddlab runs only Scala."),
            translate(
                "Syntax",
                "The operators have the same names. Write val before a new name, Seq(1, 2) for [1, 2], and x => x + 1 for lambda x: x + 1.")};
    const std::vector<Telltale> java{{"public", "class"},
                                     {"public", "static"},
                                     {"public", "final"},
                                     {"JavaRDD", "<"},
                                     {"JavaPairRDD", "<"},
                                     {"^", "JavaSparkContext", "NAME"},
                                     {"^", "SparkConf", "NAME", "="},
                                     {"^", "List", "<", "NAME"}};
    if (const Token* sign = findTelltale(tokens, java))
        return Diagnostic{Severity::Unsupported, sign->range,
                          translate("Syntax", "This looks like Java, and rddlab runs only Scala."),
                          translate("Syntax", "Most courses give each example in Scala too.")};
    const std::vector<Telltale> scala3{{"@", "main"},
                                       {"^", "given", "NAME"},
                                       {"^", "enum", "NAME"},
                                       {"^", "extension", "("},
                                       {"(", "using", "NAME"},
                                       {"object", "NAME", ":", "$"},
                                       {"class", "NAME", ":", "$"},
                                       {"trait", "NAME", ":", "$"},
                                       {"match", "$", "case"},
                                       {"then", "$"},
                                       {"then", "NAME"}};
    if (const Token* sign = findTelltale(tokens, scala3))
        return Diagnostic{
            Severity::Unsupported, sign->range,
            translate("Syntax", "This looks like Scala 3. Spark and rddlab use Scala 2."),
            translate("Syntax", "Put braces around bodies and cases, and parentheses around conditions.")};
    return std::nullopt;
}

} // namespace rddlab::scala::syntax
