#include "app/widgets/Banner.h"

#include "app/widgets/Controls.h"

#include <QTimer>

namespace rddlab::app {

Banner::Banner(const QString& name, QWidget* parent)
    : QFrame(parent), m_message(makeParagraph({})), m_detail(makeParagraph({}, "muted")), m_buttons(makeRow({}, 2)) {
    setObjectName(name);
    QVBoxLayout* texts = makeColumn(nullptr, 3);
    texts->addWidget(m_message);
    texts->addWidget(m_detail);
    auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, this);
    layout->setContentsMargins(10, 6, 8, 6);
    layout->setSpacing(3);
    layout->addLayout(texts, 1);
    layout->addLayout(m_buttons);
    layout->setAlignment(m_buttons, Qt::AlignRight);
    hide();
}

/// The buttons stand beside the message where there is room, and else below it.
void Banner::resizeEvent(QResizeEvent*) {
    static_cast<QBoxLayout*>(layout())->setDirection(width() > 600 ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    keepRoomForText();
}

/// A splitter knows nothing of wrapped text, and would cut it off.
void Banner::keepRoomForText() {
    QTimer::singleShot(0, this, [this] { setMinimumHeight(isVisible() ? layout()->totalHeightForWidth(width()) : 0); });
}

void Banner::say(Tone tone, const QString& message, const QString& detail) {
    setRole(this, tone == Tone::Bad ? "bad" : tone == Tone::Good ? "good" : "note");
    m_message->setText(message);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    setAccessibleName(message);
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        // The button may be the one whose click led here.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    show();
    keepRoomForText();
}

void Banner::offer(const QString& name, const QString& text, const std::function<void()>& action) {
    QPushButton* button = makeButton(name, text, "quiet");
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button);
    button->show();
}

void Banner::offerToDismiss() {
    offer("dismiss", tr("Dismiss"), [this] { hide(); });
}

QString Banner::text() const {
    return isHidden() ? QString() : (m_message->text() + '\n' + m_detail->text()).trimmed();
}

} // namespace rddlab::app
