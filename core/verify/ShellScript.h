#pragma once

#include "core/base/Diagnostic.h"

#include <QStringList>

#include <vector>

namespace rddlab::verify {

/// What spark-shell is given in one go.
struct Piece {
    int firstLine = 1;
    int lastLine = 1;
    QString code{};
    /// For when Spark rejects `code`: with the usual imports, and old idioms in their modern spelling.
    QString modernCode{};
};

/// A script made ready for spark-shell: without a transcript's prompts or a web page's spaces, with its master set and
/// its sleeps cut short.
struct ShellScript {
    /// A script's top-level statements, or a program in one piece.
    std::vector<Piece> pieces;
    /// The full names of a program's objects, among which is its entry point. Empty for a script.
    QStringList objects;
    bool makesOwnContext = false;
};

struct Master {
    QString url;
    bool isLocal = true;
};

/// `notes` are rddlab's on this script. A `local[N]` in the script stays if `master` is local; any other becomes it.
ShellScript shellScriptOf(const std::string& source, const std::vector<Diagnostic>& notes, const Master& master);

} // namespace rddlab::verify
