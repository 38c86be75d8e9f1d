#include "app/lessons/MarkdownLabel.h"

#include "app/dialogs/Prompts.h"
#include "app/look/Look.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

namespace rddlab::app {
namespace {

void loadMarkdown(QTextDocument& document, const QString& markdown) {
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                                       QTextDocument::MarkdownNoHTML);
}

void styleBlock(const QTextBlock& block) {
    QTextBlockFormat format = block.blockFormat();
    const auto isCode = [](const QTextBlock& each) {
        return each.isValid() && each.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    const bool isJoinedToPrevious =
        (isCode(block) && isCode(block.previous())) || (block.textList() && block.previous().textList());
    format.setTopMargin(block.blockNumber() == 0 || isJoinedToPrevious ? 0 : 7);
    format.setBottomMargin(0);
    format.setLineHeight(isCode(block) ? 100 : 110, QTextBlockFormat::ProportionalHeight);
    format.setNonBreakableLines(false);
    if (isCode(block)) {
        format.setBackground(colorOf(visual::Ink::Window));
    }
    QTextCursor(block).setBlockFormat(format);

    const QFont font = contentFont(visual::Face::Code);
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        if (range.format.isImageFormat()) {
            cursor.insertText(QString(range.length, ' '), {});
        } else if (isCode(block) || range.format.fontFixedPitch()) {
            QTextCharFormat code;
            code.setFontFamilies(font.families());
            code.setProperty(QTextFormat::FontPixelSize, font.pixelSize());
            code.setFontWeight(range.format.fontWeight());
            code.setBackground(colorOf(visual::Ink::Window));
            cursor.setCharFormat(code);
        }
    }
}

} // namespace

MarkdownLabel::MarkdownLabel(const QString& name, bool isStrong) : m_isStrong(isStrong) {
    setObjectName(name);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        // A lesson may come from anyone, and a link's words need not tell where it leads.
        if (const QUrl url(link); url.scheme() == "https" || url.scheme() == "http") {
            askToChoose(window(), QCoreApplication::translate("MarkdownLabel", "Open this address in your browser?"),
                        url.toEncoded(), {{"open", QCoreApplication::translate("MarkdownLabel", "Open"), [url] {
                                               QDesktopServices::openUrl(url);
                                           }}});
        }
    });
    followTheme(this, [this] { showText(); });
    hide();
}

void MarkdownLabel::setMarkdown(const QString& markdown) {
    m_markdown = markdown;
    showText();
    setVisible(!markdown.isEmpty());
}

void MarkdownLabel::showText() {
    QTextDocument document;
    document.setDefaultFont(readingFont(m_isStrong ? visual::Face::Strong : visual::Face::Body));
    document.setIndentWidth(20);
    loadMarkdown(document, m_markdown);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
    }
    setText(document.toHtml());
    setAccessibleName(document.toPlainText());
}

QFont readingFont(visual::Face face) {
    QFont font = contentFont(face);
    font.setPixelSize(font.pixelSize() + 1);
    return font;
}

QString markdownAsPlainText(const QString& markdown) {
    QTextDocument document;
    loadMarkdown(document, markdown);
    return document.toPlainText();
}

} // namespace rddlab::app
