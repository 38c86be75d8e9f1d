#pragma once

#include <QSyntaxHighlighter>
#include <QTimer>

namespace rddlab::app {

/// Qt takes quadratic time to colour a line or to wrap it at words, so past this length neither is done.
constexpr int veryLongLine = 2000;

/// Colours a script with the real lexer's tokens. A token can depend on text far away, so the whole script is split
/// again after each edit, and only the lines whose colours changed are redone.
class Highlighter : public QSyntaxHighlighter {
public:
    explicit Highlighter(QTextDocument* document);

    void setScript(const QString& script);

protected:
    void highlightBlock(const QString& text) override;

private:
    enum class Style { Keyword, Text, Number, Comment, Type, Call };
    struct Span {
        int begin;
        int end;
        Style style;

        friend bool operator==(const Span&, const Span&) = default;
    };
    struct AppliedSpans;

    void recolor();

    QString m_script;
    std::vector<std::vector<Span>> m_lines;
    QTimer m_delay;
};

} // namespace rddlab::app
