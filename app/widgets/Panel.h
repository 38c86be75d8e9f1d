#pragma once

#include <QFrame>

class QHBoxLayout;
class QToolButton;
class QVBoxLayout;

namespace rddlab::app {

/// A card with a caption. Clicking the caption folds the card down to it.
class Panel : public QFrame {
    Q_OBJECT

public:
    /// Without a caption the panel does not fold.
    Panel(const QString& name, const QString& caption, QWidget* parent = nullptr);

    /// The row that the caption begins.
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }
    bool isFolded() const { return m_content->isHidden(); }
    void setFolded(bool isFolded);

private:
    QToolButton* m_caption = nullptr;
    QHBoxLayout* m_header;
    QWidget* m_content;
    QVBoxLayout* m_body;
    int m_openHeight = 0;
};

} // namespace rddlab::app
