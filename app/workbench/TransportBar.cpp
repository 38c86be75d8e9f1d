#include "app/workbench/TransportBar.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Playback.h"
#include "app/workbench/TimelineBar.h"
#include "visual/narration/Narration.h"

#include <QInputDialog>
#include <QKeyEvent>
#include <QShortcut>

namespace rddlab::app {

using trace::Grain;
using visual::Ink;

TransportBar::TransportBar(Playback& playback, QWidget* keyScope, bool isNarrow)
    : m_playback(playback), m_narration(makeParagraph({})),
      m_start(makeIconButton("restart", tr("To the start (Home)"))),
      m_back(makeIconButton("back", tr("Step back (←)"))), m_play(makeIconButton("play", tr("Play or pause (Space)"))),
      m_forward(makeIconButton("forward", tr("Step forward (→)"))),
      m_grain(new ChoiceButton("grain", tr("How far one step goes ([ and ])"))),
      m_speed(new ChoiceButton("speed", tr("Speed (, and .)"))), m_together(makeButton("together", tr("Together"))),
      m_counter(makeButton("counter", {}, "quiet")) {
    setObjectName("transport");
    setRole(this, "card");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_narration->setObjectName("narration");
    m_narration->setAlignment(Qt::AlignVCenter);
    m_back->setIcon(icon("back", Ink::Text));
    m_forward->setIcon(icon("forward", Ink::Text));
    for (QToolButton* button : {m_start, m_back, m_forward}) {
        button->setFixedSize(30, 30);
    }
    setRole(m_play, "play");
    m_play->setFixedSize(38, 38);
    m_grain->addChoice(tr("by call"), int(Grain::Call));
    m_grain->addChoice(tr("by record"), int(Grain::Record));
    m_grain->addChoice(tr("by task"), int(Grain::Task));
    m_grain->addChoice(tr("by stage"), int(Grain::Stage));
    m_grain->addChoice(tr("by job"), int(Grain::Job));
    for (const int percent : {25, 50, 100, 200, 400, 800, 1600}) {
        m_speed->addChoice(QString::number(percent / 100.0) + "×", percent);
    }
    m_together->setCheckable(true);
    m_together->setToolTip(tr("Play a stage's tasks at the same time, as many as local[N] has cores (T)"));
    m_counter->setToolTip(tr("Go to a step (Ctrl+G)"));

    QVBoxLayout* column = makeColumn(this, 0);
    column->setContentsMargins(12, 4, 10, 4);
    column->addWidget(m_narration);
    QHBoxLayout* row = makeRow({m_start, m_back, m_play, m_forward, m_grain, m_speed, m_together}, 5);
    column->addLayout(row);
    row->addSpacing(4);
    if (isNarrow) {
        row->addStretch();
        column->addWidget(new TimelineBar(playback));
    } else {
        row->addWidget(new TimelineBar(playback), 1);
    }
    row->addWidget(m_counter);

    connect(m_start, &QToolButton::clicked, this, [this] { m_playback.goTo(0); });
    connect(m_back, &QToolButton::clicked, &playback, &Playback::stepBack);
    connect(m_play, &QToolButton::clicked, this, &TransportBar::togglePlay);
    connect(m_forward, &QToolButton::clicked, &playback, &Playback::stepForward);
    connect(m_grain, &ChoiceButton::chosen, this, [this](int grain) { m_playback.setGrain(Grain(grain)); });
    connect(m_speed, &ChoiceButton::chosen, this, [this](int percent) { m_playback.setSpeed(percent / 100.0); });
    connect(m_together, &QPushButton::clicked, &playback, &Playback::setTogether);
    connect(m_counter, &QPushButton::clicked, this, &TransportBar::askForStep);
    // After a click on a control, the keys should step and not type.
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        connect(button, &QAbstractButton::pressed, this, [keyScope, button] {
            if (!button->hasFocus()) {
                keyScope->setFocus();
            }
        });
    }
    connect(&playback, &Playback::stepChanged, this, &TransportBar::showStep);
    connect(&playback, &Playback::modeChanged, this, &TransportBar::showMode);
    followTheme(this, [this, isNarrow] {
        m_narration->setFont(contentFont(isNarrow ? visual::Face::Body : visual::Face::Large));
        // Always two lines high, so that the picture does not jump from sentence to sentence.
        m_narration->setFixedHeight(2 * m_narration->fontMetrics().lineSpacing() + 4);
    });
    addShortcuts(keyScope);
    showMode();
}

/// Plain keys arrive here only if the focused widget had no use for them. The shortcuts work while typing too.
void TransportBar::addShortcuts(QWidget* keyScope) {
    keyScope->installEventFilter(this);
    addShortcut(keyScope, {Qt::ALT | Qt::Key_Right}, [this] { m_playback.stepForward(); });
    addShortcut(keyScope, {Qt::ALT | Qt::Key_Left}, [this] { m_playback.stepBack(); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_P}, [this] { togglePlay(); });
    addShortcut(keyScope, {Qt::CTRL | Qt::Key_G}, [this] { askForStep(); });
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_PageDown}) {
        QShortcut* clicker = addShortcut(keyScope, {key}, [this, key] { handleKey(key); });
        followTheme(clicker, [clicker] { clicker->setEnabled(isPresenting()); });
    }
}

bool TransportBar::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent*>(event)->key());
}

bool TransportBar::handleKey(int key) {
    switch (key) {
    case Qt::Key_Space: togglePlay(); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown: m_playback.stepForward(); break;
    case Qt::Key_Left:
    case Qt::Key_PageUp: m_playback.stepBack(); break;
    case Qt::Key_Home: m_playback.goTo(0); break;
    case Qt::Key_End: m_playback.goTo(m_playback.lastReachable()); break;
    case Qt::Key_BracketLeft: m_grain->chooseNeighbour(-1); break;
    case Qt::Key_BracketRight: m_grain->chooseNeighbour(1); break;
    case Qt::Key_Comma: m_speed->chooseNeighbour(-1); break;
    case Qt::Key_Period: m_speed->chooseNeighbour(1); break;
    case Qt::Key_T: m_together->click(); break;
    default: return false;
    }
    return true;
}

void TransportBar::togglePlay() {
    m_playback.isPlaying() ? m_playback.pause() : m_playback.play();
}

static int stopsUpTo(const Playback& playback, trace::Step step) {
    const std::span<const trace::Step> stops = playback.stops();
    return std::max(0, int(std::ranges::upper_bound(stops, step) - stops.begin()) - 1);
}

void TransportBar::askForStep() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to a step"));
    dialog->setLabelText(tr("Step:"));
    dialog->setIntRange(0, stopsUpTo(m_playback, m_playback.lastReachable()));
    dialog->setIntValue(stopsUpTo(m_playback, m_playback.step()));
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int index) {
        if (index < std::ssize(m_playback.stops())) {
            m_playback.goTo(m_playback.stops()[index]);
        }
    });
    dialog->open();
}

void TransportBar::showStep() {
    const bool hasRun = m_playback.replay() != nullptr;
    const QString sentence = hasRun ? visual::narrate(m_playback.moment()) : QString();
    m_narration->setText(sentence);
    m_narration->setToolTip(plainToolTip(sentence));
    const int index = stopsUpTo(m_playback, m_playback.step());
    const int count = stopsUpTo(m_playback, trace::never);
    const QString counter = tr("step %L1 of %L2");
    m_counter->setText(m_playback.isConcealing() ? tr("step %L1").arg(index) : counter.arg(index).arg(count));
    // As wide as it will ever be, so that the timeline holds still under the pointer.
    const QString widest = counter.arg(count).arg(count).replace(QRegularExpression("\\d"), "0");
    m_counter->setFixedWidth(m_counter->fontMetrics().horizontalAdvance(widest) + 18);
    m_counter->setEnabled(hasRun);
    m_start->setEnabled(m_playback.step() > 0);
    m_back->setEnabled(m_playback.step() > 0);
    m_play->setEnabled(m_playback.lastReachable() > 0);
    m_forward->setEnabled(m_playback.step() < m_playback.lastReachable());
}

void TransportBar::showMode() {
    m_play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play", Ink::OnAccent));
    m_grain->setValue(int(m_playback.grain()));
    m_speed->setValue(qRound(m_playback.speed() * 100));
    m_together->setChecked(m_playback.isTogether());
    showStep();
}

} // namespace rddlab::app
