#pragma once

#include <QRegularExpression>

#include <string>
#include <string_view>
#include <vector>

// Hadoop's patterns for paths: `*`, `?`, `[a-c]` and `{a,b}`.

namespace rddlab::engine {

bool isGlob(std::string_view path);
/// At the commas outside braces.
std::vector<std::string> splitPathList(std::string_view list);
/// Matches a whole file name. Not valid if the glob is malformed.
QRegularExpression expressionOfGlob(const QString& glob);

} // namespace rddlab::engine
