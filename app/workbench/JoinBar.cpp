#include "app/workbench/JoinBar.h"

#include "app/widgets/Controls.h"
#include "app/workbench/Session.h"
#include "visual/join/JoinQuery.h"

#include <QButtonGroup>

namespace rddlab::app {

JoinBar::JoinBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_buttons(new QButtonGroup(this)) {
    setLayout(makeRow({makeLabel(tr("Same inputs, with"), "muted")}, 5));
    for (const QString operation : {"join", "leftOuterJoin", "rightOuterJoin", "fullOuterJoin", "intersection"}) {
        QPushButton* button = makeButton(operation, operation);
        button->setCheckable(true);
        m_buttons->addButton(button);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, operation] { switchTo(operation); });
    }
    static_cast<QBoxLayout*>(layout())->addStretch();
    connect(&session, &Session::stateChanged, this, &JoinBar::refresh);
    connect(&session.playback(), &Playback::stepChanged, this, &JoinBar::refresh);
    connect(&session.playback(), &Playback::selectionChanged, this, &JoinBar::refresh);
    hide();
}

void JoinBar::setWanted(bool isWanted) {
    m_isWanted = isWanted;
    refresh();
}

void JoinBar::refresh() {
    const Playback& playback = m_session.playback();
    const auto join = m_isWanted && playback.replay() && !playback.isConcealing()
                          ? visual::shownJoin(playback.moment(), playback.selection())
                          : std::nullopt;
    const trace::Scope* scope = join ? &playback.replay()->trace().scopes[join->scope] : nullptr;
    const auto& switched = m_session.variation().joinSwitch;
    auto* current = findChild<QPushButton*>(QString::fromStdString(switched ? switched->operation
                                                                   : scope  ? scope->call
                                                                            : "none"));
    setVisible(current && m_isWanted);
    setEnabled(m_session.canVary());
    if (current) {
        current->setChecked(true);
        m_firstRdd = switched ? switched->rdd : scope->rdds.front();
    }
}

void JoinBar::switchTo(const QString& operation) {
    // The rows are what there is to compare.
    m_session.playback().aimAtEnd();
    m_session.vary({m_session.variation().followedKey, engine::JoinSwitch{m_firstRdd, operation.toStdString()}});
}

} // namespace rddlab::app
