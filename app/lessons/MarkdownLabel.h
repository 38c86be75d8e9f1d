#pragma once

#include "visual/picture/Theme.h"

#include <QLabel>

namespace rddlab::app {

/// Wrapped Markdown in the theme's fonts. Lessons come from other people, so HTML stays text and no image is loaded.
class MarkdownLabel : public QLabel {
    Q_OBJECT

public:
    explicit MarkdownLabel(const QString& name, bool isStrong = false);

    /// Empty text hides the label.
    void setMarkdown(const QString& markdown);

private:
    void showText();

    QString m_markdown;
    bool m_isStrong;
};

/// A little larger than the face is elsewhere, since a lesson is read at length.
QFont readingFont(visual::Face face);

/// For places that show no formatting, such as a button.
QString markdownAsPlainText(const QString& markdown);

} // namespace rddlab::app
