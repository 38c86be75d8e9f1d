#include "app/cli/DiagnosticText.h"

#include <QCoreApplication>

#include <algorithm>

namespace rddlab::app {

namespace {

/// Of a longer line, only this many characters on each side of the place are shown.
constexpr qsizetype excerptReach = 100;

int terminalCellsOf(char32_t c) {
    if (QChar::isMark(c) || QChar::category(c) == QChar::Other_Format)
        return 0;
    const bool isWide = (c >= 0x1100 && c <= 0x115F) || (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) ||
                        (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFE30 && c <= 0xFE6F) || (c >= 0xFF00 && c <= 0xFF60) ||
                        (c >= 0xFFE0 && c <= 0xFFE6) || (c >= 0x1F300 && c <= 0x1FAFF) || c >= 0x20000;
    return isWide ? 2 : 1;
}

qsizetype terminalWidthOf(const QString& text) {
    qsizetype width = 0;
    for (const char32_t c : text.toUcs4())
        width += terminalCellsOf(c);
    return width;
}

/// A script's own text must not steer the terminal.
QString withoutControls(QString text) {
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c != '\n' && c.category() == QChar::Other_Control; }, ' ');
    return text;
}

QString underlinedExcerpt(SourceRange range, QString line) {
    if (range.begin.line == 1 && line.startsWith(QChar::ByteOrderMark))
        line.remove(0, 1);
    const qsizetype begin = std::clamp<qsizetype>(range.begin.column - 1, 0, line.size());
    const qsizetype end = range.end.line == range.begin.line ? range.end.column - 1 : line.size();
    const QString before =
        begin > excerptReach ? "..." + line.mid(begin - excerptReach, excerptReach) : line.left(begin);
    const QString rest = line.mid(begin, excerptReach);
    const QString number = QString::number(range.begin.line).rightJustified(5);
    const qsizetype underlined = terminalWidthOf(rest.left(std::max<qsizetype>(end - begin, 0)));
    return number + " | " + before + rest + (line.size() > begin + excerptReach ? "...\n" : "\n") +
           QString(number.size(), ' ') + " | " + QString(terminalWidthOf(before), ' ') +
           QString(std::max<qsizetype>(underlined, 1), '^');
}

QString headline(Severity severity) {
    switch (severity) {
    case Severity::Error: return QCoreApplication::translate("CommandLine", "%1: error: %2");
    case Severity::Unsupported: return QCoreApplication::translate("CommandLine", "%1: unsupported: %2");
    case Severity::Note: break;
    }
    return QCoreApplication::translate("CommandLine", "%1: note: %2");
}

} // namespace

QString diagnosticText(const Diagnostic& diagnostic, QString sourceLine, const QString& fileName) {
    const SourceRange range = diagnostic.range;
    const QString place =
        range.isKnown() ? fileName + QString(":%1:%2").arg(range.begin.line).arg(range.begin.column) : fileName;
    QString text = headline(diagnostic.severity).arg(place, QString::fromStdString(diagnostic.message));
    if (range.isKnown())
        text += '\n' + underlinedExcerpt(range, std::move(sourceLine));
    if (!diagnostic.hint.empty())
        text += "\n  " +
                QCoreApplication::translate("CommandLine", "hint: %1").arg(QString::fromStdString(diagnostic.hint));
    return withoutControls(text);
}

} // namespace rddlab::app
