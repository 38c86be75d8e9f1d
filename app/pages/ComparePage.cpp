#include "app/pages/ComparePage.h"

#include "app/pages/CompareSide.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/ViewPanel.h"

#include <QApplication>
#include <QButtonGroup>

namespace rddlab::app {

ComparePage::ComparePage(QWidget* parent)
    : Page(parent), m_sides{new CompareSide("groupByKey", tr("Script A")),
                            new CompareSide("reduceByKey", tr("Script B"))},
      m_verdict(new Banner("verdict")) {
    auto* tabs = new QButtonGroup(this);
    QHBoxLayout* top = makeRow({});
    for (const QString& name : visual::viewNames() + QStringList{"output"}) {
        QPushButton* tab = makeButton(name + "Tab", name == "output" ? tr("Output") : viewTitle(name));
        tab->setCheckable(true);
        tabs->addButton(tab);
        top->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, name] { showView(name); });
    }
    top->addWidget(m_verdict, 1);
    QHBoxLayout* sides = makeRow({}, 8);
    for (CompareSide* side : m_sides) {
        sides->addWidget(side, 1);
        connect(&side->session(), &Session::stateChanged, this, &ComparePage::judge);
        connect(side, &CompareSide::lessonRequested, this, &Page::openRequested);
    }
    QVBoxLayout* column = makeColumn(this, 8);
    column->setContentsMargins(8, 8, 8, 8);
    column->addLayout(top);
    column->addLayout(sides, 1);
    setFocusProxy(m_sides[0]);
    // The side with the focus is the one that the top bar acts on.
    connect(qApp, &QApplication::focusChanged, this, &Page::changed, Qt::QueuedConnection);
    judge();
}

QList<Session*> ComparePage::sessions() {
    const bool isRightFirst = m_sides[1]->isAncestorOf(focusWidget());
    return {&m_sides[isRightFirst]->session(), &m_sides[!isRightFirst]->session()};
}

bool ComparePage::flush() {
    return std::ranges::count_if(m_sides, &CompareSide::flush) == std::ssize(m_sides);
}

QVariantMap ComparePage::state() const {
    return {{"view", m_viewName},
            {"left", m_sides[0]->session().playback().state()},
            {"right", m_sides[1]->session().playback().state()}};
}

void ComparePage::restore(const QVariantMap& state) {
    showView(state.value("view", "flow").toString());
    m_sides[0]->session().playback().restore(state["left"].toMap());
    m_sides[1]->session().playback().restore(state["right"].toMap());
}

void ComparePage::showView(const QString& name) {
    m_viewName = name;
    if (auto* tab = findChild<QPushButton*>(name + "Tab")) {
        tab->setChecked(true);
    }
    for (CompareSide* side : m_sides) {
        side->showView(name);
    }
}

void ComparePage::judge() {
    using Tone = Banner::Tone;
    const trace::Trace* left = m_sides[0]->finishedRun();
    const trace::Trace* right = m_sides[1]->finishedRun();
    m_sides[0]->showCosts(right);
    m_sides[1]->showCosts(left);
    if (!left || !right) {
        m_verdict->say(Tone::Note, tr("The results are compared once both scripts have run to their end."));
        return;
    }
    switch (const ResultComparison comparison = compareResults(*left, *right); comparison.likeness) {
    case Likeness::Equal: m_verdict->say(Tone::Good, tr("The results are equal.")); break;
    case Likeness::EqualAsFarAsKept:
        m_verdict->say(Tone::Note, tr("The results begin alike, and are too long to be compared whole."));
        break;
    case Likeness::Reordered:
        m_verdict->say(Tone::Good, tr("The results are the same lines, in a different order."));
        break;
    case Likeness::Different:
        m_verdict->say(Tone::Bad, tr("The results differ, first at line %L1.").arg(comparison.line));
        break;
    case Likeness::NoResult:
        m_verdict->say(Tone::Note, tr("There are no results to compare. Print one in each script."));
        break;
    }
}

} // namespace rddlab::app
