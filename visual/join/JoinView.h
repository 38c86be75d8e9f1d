#pragma once

#include "visual/View.h"
#include "visual/join/JoinGroups.h"

#include <optional>

namespace rddlab::visual {

/// The anatomy of a join: for each key, its group on each side, the branch that the operator takes, and the rows.
class JoinView : public View {
public:
    using View::View;

    Picture draw(const Frame& frame) override;

private:
    std::optional<JoinGroups> m_groups;
};

} // namespace rddlab::visual
