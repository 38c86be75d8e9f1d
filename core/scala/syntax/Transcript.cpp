#include "core/scala/syntax/Transcript.h"

#include "core/scala/syntax/Characters.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace rddlab::scala::syntax {

namespace {

using Line = std::u16string_view;

constexpr Line shellPrompt = u"scala>";

Line withoutIndent(Line line) {
    while (!line.empty() && isBlank(line.front()))
        line.remove_prefix(1);
    return line;
}

Line leadingName(Line line) {
    return {line.begin(), std::find_if_not(line.begin(), line.end(), isNamePart)};
}

bool hasPrompt(Line line) {
    return withoutIndent(line).starts_with(shellPrompt);
}

bool isBannerLine(Line line) {
    return line.starts_with(u"Welcome to") || line.starts_with(u"Spark context ") || line.starts_with(u"Type :help") ||
           (line.find(u"spark-shell") != Line::npos && (line.starts_with(u'$') || line.starts_with(u'[')));
}

bool isPasteCommand(Line code) {
    return code.starts_with(u":pa");
}

std::vector<Line> splitLines(Line source) {
    std::vector<Line> lines;
    while (!source.empty()) {
        std::size_t end = std::min(source.find_first_of(u"\r\n"), source.size());
        lines.push_back(source.substr(0, end));
        end += source.substr(end).starts_with(u"\r\n");
        source.remove_prefix(std::min(end + 1, source.size()));
    }
    return lines;
}

/// Follows code line by line, closely enough to tell whether the next line must continue it.
class OpenCode {
public:
    void read(Line code) {
        for (std::size_t i = 0; i < code.size(); ++i) {
            const Line rest = code.substr(i);
            if (!m_closer.empty()) {
                if (rest.starts_with(m_closer)) {
                    i += m_closer.size() - 1;
                    m_closer = {};
                }
            } else if (rest.starts_with(u"//")) {
                break;
            } else if (rest.starts_with(u"\"\"\"") || rest.starts_with(u"/*")) {
                m_closer = rest.front() == '"' ? u"\"\"\"" : u"*/";
                i += m_closer.size() - 1;
            } else if (!isBlank(code[i])) {
                i += skippedLiteral(rest);
                m_last = rest.front();
                m_depth += Line(u"([{").find(m_last) != Line::npos;
                m_depth -= Line(u")]}").find(m_last) != Line::npos;
            }
        }
    }

    bool isInText() const { return !m_closer.empty(); }
    bool isUnfinished() const { return isInText() || m_depth > 0 || m_last == '.' || m_last == '='; }

private:
    static std::size_t skippedLiteral(Line rest) {
        if (rest.front() == '\'')
            return rest.size() > 2 && rest[2] == '\'' ? 2 : 0;
        if (rest.front() != '"')
            return 0;
        std::size_t end = 1;
        while (end < rest.size() && rest[end] != '"')
            end += rest[end] == '\\' ? 2 : 1;
        return end;
    }

    Line m_closer;
    int m_depth = 0;
    char16_t m_last = 0;
};

class TranscriptReader {
public:
    explicit TranscriptReader(std::u16string& source) : m_source(source) {}

    std::vector<ShellResult> read() {
        const std::vector<Line> lines = splitLines(m_source);
        auto line = lines.begin();
        const auto firstPrompt = std::find_if(lines.begin(), lines.end(), hasPrompt);
        if (firstPrompt != lines.end() && std::any_of(lines.begin(), firstPrompt, isBannerLine)) {
            for (; line != firstPrompt; ++line)
                hide(*line);
        }
        for (; line != lines.end(); ++line)
            readLine(*line, static_cast<int>(line - lines.begin()) + 1);
        return std::move(m_results);
    }

private:
    void readLine(Line line, int number) {
        const Line text = withoutIndent(line);
        if (text.empty())
            return;
        if (hasPrompt(line) && !m_open.isInText()) {
            readPrompted(text);
        } else if (m_isPlainCode) {
            if (!m_open.isUnfinished() && (isPasteCommand(text) || text == u":quit" || text == u":q"))
                hide(text);
            else
                keep(text);
            m_isPlainCode = !(m_isPasting && text.starts_with(u"// Exiting paste mode"));
        } else if (m_followsCode && text.starts_with(u'|')) {
            hide(line.substr(0, line.size() - text.size() + std::min<std::size_t>(2, text.find_first_not_of(u' ', 1))));
            keep(text.substr(1));
        } else if ((m_followsCode && (m_open.isUnfinished() || text.starts_with(u'.'))) || isAddedCode(line)) {
            keep(text);
        } else {
            noteResult(text.starts_with(u"val ") ? text.substr(4) : text, number);
            hide(text);
            m_followsCode = false;
        }
    }

    void noteResult(Line answer, int number) {
        constexpr Line prefix = u"res";
        const Line name = leadingName(answer);
        if (name.size() > prefix.size() && name.starts_with(prefix) &&
            std::all_of(name.begin() + prefix.size(), name.end(), isDecimalDigit) &&
            answer.substr(name.size()).starts_with(u':'))
            m_results.push_back({number, utf8Of(name)});
    }

    void readPrompted(Line text) {
        const Line code = withoutIndent(text.substr(shellPrompt.size()));
        m_open = {};
        m_isPasting = m_isPlainCode = isPasteCommand(code);
        const bool isCommand = code.starts_with(u':');
        hide(isCommand ? text : text.substr(0, shellPrompt.size()));
        keep(isCommand ? Line() : code);
    }

    /// Learners go on typing below a transcript. The shell's own answers to a `val` always state a type.
    bool isAddedCode(Line line) const {
        const Line name = leadingName(line);
        const Line rest = line.substr(name.size());
        if (name == u"val" || name == u"var") {
            const Line declared = withoutIndent(rest);
            return withoutIndent(declared.substr(leadingName(declared).size())).starts_with(u'=');
        }
        if (name == u"println")
            return rest.starts_with(u'(');
        return rest.size() > 1 && rest[0] == '.' && isNameStart(rest[1]) && m_names.contains(name);
    }

    void keep(Line code) {
        m_open.read(code);
        m_followsCode = true;
        if (code.starts_with(u"val ") || code.starts_with(u"var "))
            m_names.insert(leadingName(withoutIndent(code.substr(3))));
    }

    void hide(Line part) {
        std::fill_n(m_source.begin() + (part.data() - m_source.data()), part.size(), hiddenCharacter);
    }

    std::u16string& m_source;
    OpenCode m_open;
    std::vector<ShellResult> m_results;
    std::unordered_set<Line> m_names{u"sc"};
    bool m_isPlainCode = true; ///< Before the first prompt, and in paste mode.
    bool m_isPasting = false;
    bool m_followsCode = false;
};

} // namespace

std::vector<ShellResult> hideShellText(std::u16string& source) {
    const auto holds = [&](Line text) { return source.find(text) != std::u16string::npos; };
    if (holds(shellPrompt) || holds(u":pa") || holds(u":q"))
        return TranscriptReader(source).read();
    return {};
}

} // namespace rddlab::scala::syntax
