#include "core/scala/check/Spelling.h"

#include <algorithm>
#include <string_view>

namespace rddlab::scala {

namespace {

/// Edits between two names; a swap of neighbours is one, and a change of case half of one. Counted in halves.
std::size_t spellingDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = 2 * (i + j);
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : (a[i - 1] ^ b[j - 1]) == ('a' ^ 'A') ? 1 : 2;
            cost[i][j] = std::min({cost[i - 1][j] + 2, cost[i][j - 1] + 2, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 2);
        }
    }
    return cost[a.size()][b.size()];
}

/// A change of case in a very short name, one edit in a short one, and two in a long one.
std::size_t toleratedDistance(std::size_t length) {
    return length < 3 ? 1 : length < 7 ? 2 : 4;
}

} // namespace

std::optional<std::string> closestName(const std::string& written, const std::vector<std::string>& names) {
    constexpr std::size_t mostEdits = 2;
    // The distance takes the square of the length to find.
    constexpr std::size_t longestCompared = 99;
    std::size_t best = toleratedDistance(written.size()) + 1;
    std::optional<std::string> closest;
    for (const std::string& name : names) {
        const bool isNear = name.size() + mostEdits >= written.size() && name.size() <= written.size() + mostEdits;
        if (!isNear || name.size() > longestCompared || name == written)
            continue;
        if (const std::size_t distance = spellingDistance(written, name); distance < best) {
            best = distance;
            closest = name;
        }
    }
    return closest;
}

} // namespace rddlab::scala
