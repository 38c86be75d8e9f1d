#pragma once

#include "core/base/Diagnostic.h"
#include "core/scala/syntax/Tree.h"

#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

struct Token {
    enum class Kind {
        Identifier,
        Operator,    ///< A name made of symbols, such as `+` or `::`.
        Backquoted,  ///< `text` is the name without its quotes.
        Keyword,     ///< A reserved word, `true`, `false` and `null` included.
        Punctuation, ///< Brackets, `, ; . _` and the reserved operators `: = => <- <: >: <% # @`.
        Number,
        String, ///< A String, Char or Symbol literal.
        /// An interpolated string is a Prefix (`s`), a Part before each embedded name or block, and a LastPart.
        /// The ranges of the parts take in the quotes and dollar signs.
        StringPrefix,
        StringPart,
        StringLastPart,
        Comment,
        Invalid, ///< Not Scala; a diagnostic says why.
        End,
    };

    Kind kind = Kind::End;
    SourceRange range{};
    /// The spelling, for names, keywords, punctuation and numbers.
    std::string text{};
    /// The value, for numbers, strings and their parts.
    Literal literal{};
};

/// A transcript's answer such as `res7: Int = 3`, by whose name later lines may refer to the value.
struct ShellResult {
    int line = 0;
    std::string name;
};

struct LexedScript {
    std::vector<Token> tokens; ///< In order, ending with an End.
    std::vector<Diagnostic> diagnostics;
    std::vector<ShellResult> shellResults;
};

/// Splits any bytes into tokens, and goes on after a mistake, so that an editor can highlight with it.
/// A spark-shell transcript's prompts and answers come back as comments.
LexedScript tokenize(std::string_view source);

} // namespace rddlab::scala::syntax
