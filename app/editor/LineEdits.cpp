#include "app/editor/LineEdits.h"

#include <QTextBlock>
#include <QTextCursor>

namespace rddlab::app {
namespace {

constexpr auto oneIndent = "  ";

int indentOf(const QString& line) {
    return int(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin());
}

QList<QTextBlock> touchedLines(const QTextCursor& cursor) {
    const int last = cursor.hasSelection() ? cursor.selectionEnd() - 1 : cursor.position();
    QList<QTextBlock> lines;
    for (QTextBlock line = cursor.document()->findBlock(cursor.selectionStart());
         line.isValid() && line.position() <= last; line = line.next()) {
        lines.append(line);
    }
    return lines;
}

struct LineChange {
    int column = 0;
    int removed = 0;
    QString inserted{};
};

void changeLines(QTextCursor cursor, const std::function<LineChange(const QString&)>& changeFor) {
    const QList<QTextBlock> lines = touchedLines(cursor);
    cursor.beginEditBlock();
    for (const QTextBlock& line : lines) {
        const LineChange change = changeFor(line.text());
        cursor.setPosition(line.position() + change.column);
        cursor.setPosition(cursor.position() + change.removed, QTextCursor::KeepAnchor);
        cursor.insertText(change.inserted);
    }
    cursor.endEditBlock();
}

} // namespace

void indentLines(const QTextCursor& cursor) {
    changeLines(cursor, [](const QString&) { return LineChange{.inserted = oneIndent}; });
}

void outdentLines(const QTextCursor& cursor) {
    changeLines(cursor, [](const QString& line) { return LineChange{.removed = std::min(2, indentOf(line))}; });
}

void toggleComments(const QTextCursor& cursor) {
    const bool areComments = std::ranges::all_of(touchedLines(cursor), [](const QTextBlock& line) {
        const QString code = line.text().trimmed();
        return code.isEmpty() || code.startsWith("//");
    });
    changeLines(cursor, [&](const QString& line) -> LineChange {
        const int column = indentOf(line);
        if (column == line.size()) {
            return {};
        }
        return areComments ? LineChange{column, line.mid(column).startsWith("// ") ? 3 : 2}
                           : LineChange{column, 0, "// "};
    });
}

void breakLine(QTextCursor cursor) {
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString code = before.trimmed();
    const bool opens = code.endsWith('{') || code.endsWith('(') || code.endsWith("=>");
    cursor.insertText('\n' + before.left(indentOf(before)) + (opens ? oneIndent : ""));
}

} // namespace rddlab::app
