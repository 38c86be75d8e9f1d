#include "app/workbench/OutputView.h"

#include "app/look/Look.h"

#include <QCoreApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace rddlab::app {

using visual::Ink;

/// Laying out more than this for each step would slow scrubbing.
constexpr int maxOutputLinesShown = 500;
constexpr std::size_t maxOutputLineBytes = 2000;

static QString whyOutputIsEmpty(const Playback& playback, bool hasLinesToCome) {
    if (!playback.replay()) {
        return {};
    }
    if (hasLinesToCome || playback.isConcealing()) {
        return QCoreApplication::translate("OutputView", "Nothing is printed yet.");
    }
    return playback.replay()->trace().outcome == trace::Outcome::Ok
               ? QCoreApplication::translate("OutputView", "This run prints nothing.")
               : QCoreApplication::translate("OutputView", "Nothing was printed before the error.");
}

OutputView::OutputView(Playback& playback, QWidget* parent) : QPlainTextEdit(parent), m_playback(playback) {
    setObjectName("output");
    setAccessibleName(tr("Output"));
    setFrameShape(QFrame::NoFrame);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setMinimumHeight(36);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(&playback, &Playback::replayChanged, this, &OutputView::collectLines);
    connect(&playback, &Playback::stepChanged, this, &OutputView::showLines);
    connect(&playback, &Playback::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    followTheme(this, [this] {
        setFont(contentFont(visual::Face::Code));
        viewport()->setFont(contentFont(visual::Face::Body));
        forgetShown();
        showLines();
    });
}

QString OutputView::textSoFar() const {
    std::string text;
    for (const Line& line : std::span(m_lines).first(m_end)) {
        text.append(*line.text).push_back('\n');
    }
    return QString::fromStdString(text);
}

void OutputView::showLive(const QString& text) {
    forgetShown();
    setPlainText(text);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    Q_EMIT linesChanged();
}

void OutputView::forgetShown() {
    m_begin = m_end = 0;
    clear();
}

void OutputView::collectLines() {
    forgetShown();
    m_lines.clear();
    if (!m_playback.replay()) {
        return;
    }
    static const QRegularExpression unnamedValue("^(val )?res\\d+:");
    const trace::Trace& run = m_playback.replay()->trace();
    trace::Step step = 0;
    for (const trace::Event& event : run.events) {
        ++step;
        if (event.kind == trace::EventKind::Printed) {
            m_lines.push_back({step, &run.output[event.subject].text, event.subject});
        } else if (event.kind == trace::EventKind::Echoed) {
            const std::string& echo = run.echoes[event.subject].text;
            if (unnamedValue.match(QString::fromStdString(echo.substr(0, 20))).hasMatch()) {
                m_lines.push_back({step, &echo, trace::none});
            }
        }
    }
}

void OutputView::showLines() {
    const int end = int(std::ranges::upper_bound(m_lines, m_playback.step(), {}, &Line::step) - m_lines.begin());
    const int begin = std::max(0, end - maxOutputLinesShown);
    if (m_end == 0 || end < m_end || begin != m_begin) {
        forgetShown();
        m_begin = m_end = begin;
    }
    if (m_end < end) {
        QTextCursor cursor(document());
        cursor.movePosition(QTextCursor::End);
        cursor.beginEditBlock();
        for (; m_end < end; ++m_end) {
            const Line& line = m_lines[m_end];
            const bool isEcho = line.output == trace::none;
            QTextCharFormat format;
            format.setForeground(colorOf(isEcho                                                     ? Ink::Muted
                                         : m_playback.replay()->trace().output[line.output].isError ? Ink::Bad
                                                                                                    : Ink::Text));
            // One line of the run stays one block, whatever it holds.
            static const QRegularExpression breaks("[\\r\\n\\x{2029}\\x{fdd0}\\x{fdd1}]");
            const QString text = QString::fromStdString(line.text->substr(0, maxOutputLineBytes))
                                     .replace(breaks, QChar(QChar::LineSeparator));
            cursor.insertText((m_end > begin ? "\n" : "") + text + (line.text->size() > maxOutputLineBytes ? "…" : ""),
                              format);
        }
        cursor.endEditBlock();
        moveCursor(QTextCursor::End);
    }
    setPlaceholderText(whyOutputIsEmpty(m_playback, !m_lines.empty()));
    Q_EMIT linesChanged();
}

void OutputView::paintLine(QPainter& painter, const QTextBlock& block, const Line& line) {
    const trace::Trace& run = m_playback.replay()->trace();
    const trace::OutputLine& printed = run.output[line.output];
    QRectF rect = blockBoundingGeometry(block).translated(contentOffset());
    rect.setSize({qreal(viewport()->width()), block.layout()->boundingRect().height()});
    if (m_playback.selection() == visual::Subject{visual::Subject::Kind::Output, line.output} ||
        m_playback.highlight().has(printed.record)) {
        painter.fillRect(rect, colorOf(Ink::AccentSoft));
        painter.fillRect(QRectF(0, rect.top(), 2, rect.height()), colorOf(Ink::Accent));
    }
    if (printed.task != trace::none) {
        const trace::Task& task = run.tasks[printed.task];
        const QString origin = tr("stage %1, partition %2").arg(run.stages[task.stage].number).arg(task.partition);
        if (block.layout()->maximumWidth() + painter.fontMetrics().horizontalAdvance(origin) + 20 < rect.width()) {
            painter.drawText(rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, origin);
        }
    }
}

void OutputView::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.setFont(visual::fontOf(visual::Face::Small));
        painter.setPen(colorOf(Ink::Muted));
        for (QTextBlock block = firstVisibleBlock();
             block.isValid() && block.blockNumber() < linesShown() &&
             blockBoundingGeometry(block).top() + contentOffset().y() < height();
             block = block.next()) {
            if (const Line& line = m_lines[m_begin + block.blockNumber()]; line.output != trace::none) {
                paintLine(painter, block, line);
            }
        }
    }
    QPlainTextEdit::paintEvent(event);
}

/// Other keys are the transport's.
void OutputView::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers() & Qt::ControlModifier || event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        QPlainTextEdit::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void OutputView::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    const int index = m_begin + cursorForPosition(event->pos()).blockNumber();
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && index < m_end &&
        m_lines[index].output != trace::none) {
        const visual::Subject line{visual::Subject::Kind::Output, m_lines[index].output};
        m_playback.select(line == m_playback.selection() ? visual::Subject() : line);
    }
}

} // namespace rddlab::app
