#include "app/editor/Highlighter.h"

#include "app/look/Look.h"
#include "core/scala/syntax/Lexer.h"

#include <QTextDocument>

namespace rddlab::app {

/// Longer scripts are coloured at a pause in typing, not on each key.
constexpr int instantColoringLimit = 20'000;

struct Highlighter::AppliedSpans : QTextBlockUserData {
    explicit AppliedSpans(std::vector<Span> applied) : spans(std::move(applied)) {}

    std::vector<Span> spans;
};

Highlighter::Highlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Highlighter::recolor);
    followTheme(this, [this] { rehighlight(); });
}

void Highlighter::setScript(const QString& script) {
    m_script = script;
    m_delay.start(script.size() < instantColoringLimit ? 0 : 300);
}

void Highlighter::recolor() {
    using Kind = scala::syntax::Token::Kind;
    const auto styleOf = [](const scala::syntax::Token& token, bool followsDot) -> std::optional<Style> {
        switch (token.kind) {
        case Kind::Keyword: return Style::Keyword;
        case Kind::Number: return Style::Number;
        case Kind::Comment: return Style::Comment;
        case Kind::String:
        case Kind::StringPrefix:
        case Kind::StringPart:
        case Kind::StringLastPart: return Style::Text;
        case Kind::Identifier:
            if (token.text[0] >= 'A' && token.text[0] <= 'Z') {
                return Style::Type;
            }
            return followsDot && token.text[0] != '_' ? std::optional(Style::Call) : std::nullopt;
        default: return std::nullopt;
        }
    };

    m_lines.assign(document()->blockCount(), {});
    bool followsDot = false;
    for (const auto& token : scala::syntax::tokenize(m_script.toStdString()).tokens) {
        const auto& [begin, end] = token.range;
        if (const auto style = styleOf(token, followsDot); style && begin.column <= veryLongLine) {
            for (int line = std::max(begin.line, 1); line <= std::min<int>(end.line, m_lines.size()); ++line) {
                m_lines[line - 1].push_back(
                    {line == begin.line ? begin.column - 1 : 0, line == end.line ? end.column - 1 : INT_MAX, *style});
            }
        }
        followsDot = token.kind == Kind::Punctuation && token.text == ".";
    }

    QList<QTextBlock> changed;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const auto* applied = static_cast<const AppliedSpans*>(block.userData());
        if (!applied || applied->spans != m_lines[block.blockNumber()]) {
            changed.append(block);
        }
    }
    if (changed.size() > 50) {
        rehighlight();
        return;
    }
    for (const QTextBlock& block : changed) {
        rehighlightBlock(block);
    }
}

void Highlighter::highlightBlock(const QString& text) {
    static constexpr std::pair<QRgb, QRgb> lightAndDark[] = {{0x7a35d6, 0xc5a3ff}, {0x0a7d55, 0x6fd6a8},
                                                             {0xb0500a, 0xf2b077}, {0x6c768d, 0x8791a8},
                                                             {0x0b6f8f, 0x6fcbe8}, {0x2450c8, 0x94b2ff}};
    const auto line = std::size_t(currentBlock().blockNumber());
    const std::vector<Span> spans = line < m_lines.size() ? m_lines[line] : std::vector<Span>();
    for (const Span& span : spans) {
        const auto& [light, dark] = lightAndDark[int(span.style)];
        setFormat(span.begin, std::min<int>(span.end, text.size()) - span.begin, QColor(theme().dark ? dark : light));
    }
    setCurrentBlockUserData(new AppliedSpans(spans));
}

} // namespace rddlab::app
