#pragma once

#include "app/widgets/Banner.h"
#include "core/base/Diagnostic.h"

#include <set>

namespace rddlab::app {

class CodeEditor;
class Session;

/// Tells what the last run found, one thing at a time: errors first, then notes and advice. It underlines them all in
/// the editor, and offers what would mend each.
class ProblemBanner : public Banner {
    Q_OBJECT

public:
    ProblemBanner(Session& session, CodeEditor* editor);

Q_SIGNALS:
    void lessonRequested(const QString& lesson);

private:
    struct Problem {
        Diagnostic diagnostic;
        QString lesson{};
    };

    void collect();
    void present(std::size_t index);
    void offerRemedies(const Problem& problem);
    void askForFile(const QString& path);

    Session& m_session;
    CodeEditor* m_editor;
    std::vector<Problem> m_problems;
    std::set<std::string> m_dismissed;
    bool m_wasConcealing = false;
};

} // namespace rddlab::app
