#include "app/widgets/Panel.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"

#include <QSplitter>

namespace rddlab::app {

Panel::Panel(const QString& name, const QString& caption, QWidget* parent)
    : QFrame(parent), m_header(makeRow({})), m_content(new QWidget), m_body(makeColumn(m_content)) {
    setObjectName(name);
    setAccessibleName(caption);
    setRole(this, "card");
    QVBoxLayout* column = makeColumn(this, 4);
    column->setContentsMargins(10, 7, 10, 7);
    column->addLayout(m_header);
    column->addWidget(m_content, 1);
    if (!caption.isEmpty()) {
        m_caption = makeIconButton("down", tr("Fold or unfold %1").arg(caption));
        m_caption->setObjectName(name + "Caption");
        m_caption->setText(caption.toUpper());
        m_caption->setIconSize({14, 14});
        m_caption->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setRole(m_caption, "caption");
        m_header->addWidget(m_caption);
        connect(m_caption, &QToolButton::clicked, this, [this] { setFolded(!isFolded()); });
    }
}

void Panel::setFolded(bool isFolded) {
    if (isFolded == this->isFolded()) {
        return;
    }
    if (isFolded) {
        m_openHeight = isVisible() ? height() : 0;
    }
    m_content->setHidden(isFolded);
    m_caption->setIcon(icon(isFolded ? "right" : "down"));
    layout()->activate();
    const int foldedHeight = minimumSizeHint().height();
    setMaximumHeight(isFolded ? foldedHeight : QWIDGETSIZE_MAX);

    // The splitter's largest other panel takes the room, or gives it back.
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget()); splitter && isVisible()) {
        QList<int> sizes = splitter->sizes();
        const int index = splitter->indexOf(this);
        const int wanted = isFolded ? foldedHeight : std::max(m_openHeight, 160);
        const int growth = wanted - std::exchange(sizes[index], -1);
        *std::ranges::max_element(sizes) -= growth;
        sizes[index] = wanted;
        splitter->setSizes(sizes);
    }
}

} // namespace rddlab::app
