#pragma once

#include <QCoreApplication>

#include <string_view>

namespace rddlab::visual {

/// The test that an operator's function makes of one key's groups, and how many rows it then gives.
struct JoinBranch {
    Q_DECLARE_TR_FUNCTIONS(JoinArtist)

public:
    /// `left` and `right` are the sizes of the groups.
    static JoinBranch of(std::string_view call, std::int64_t left, std::int64_t right);

    QString text;
    std::int64_t rows = 0;
};

} // namespace rddlab::visual
