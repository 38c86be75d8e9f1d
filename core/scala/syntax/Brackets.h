#pragma once

#include "core/scala/syntax/Lexer.h"

#include <vector>

namespace rddlab::scala::syntax {

bool isOpeningBracket(const Token& token);
bool isClosingBracket(const Token& token);

/// At the index of each opening bracket, that of its partner. Throws a SyntaxMistake at the likeliest culprit.
std::vector<std::size_t> matchBrackets(const std::vector<Token>& tokens);

} // namespace rddlab::scala::syntax
