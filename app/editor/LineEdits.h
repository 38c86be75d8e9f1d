#pragma once

class QTextCursor;

/// Edits of whole lines, each one step of undo. They apply to every line that the cursor's selection touches.
namespace rddlab::app {

void indentLines(const QTextCursor& cursor);
void outdentLines(const QTextCursor& cursor);
void toggleComments(const QTextCursor& cursor);
/// Starts a new line, indented as this one is, or deeper after an opening bracket or an arrow.
void breakLine(QTextCursor cursor);

} // namespace rddlab::app
