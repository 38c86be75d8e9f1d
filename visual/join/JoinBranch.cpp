#include "visual/join/JoinBranch.h"

#include "visual/picture/Text.h"

namespace rddlab::visual {

JoinBranch JoinBranch::of(std::string_view call, std::int64_t left, std::int64_t right) {
    const QString product = QStringLiteral("%1 × %2").arg(countText(left), countText(right));
    if (call == "intersection")
        return left == 0    ? JoinBranch{tr("left is empty: drop")}
               : right == 0 ? JoinBranch{tr("right is empty: drop")}
                            : JoinBranch{tr("both present: keep it once"), 1};
    if (call != "join" && !call.ends_with("OuterJoin"))
        return {tr("one row holds the groups"), 1};
    if (right == 0)
        return call == "leftOuterJoin" || call == "fullOuterJoin"
                   ? JoinBranch{tr("right is empty: pad with None"), left}
                   : JoinBranch{tr("right is empty: %1 pairs").arg(product)};
    if (left == 0)
        return call == "rightOuterJoin" || call == "fullOuterJoin"
                   ? JoinBranch{tr("left is empty: pad with None"), right}
                   : JoinBranch{tr("left is empty: %1 pairs").arg(product)};
    return {tr("both present: %1 pairs").arg(product), left * right};
}

} // namespace rddlab::visual
