#include "app/workbench/ViewPanel.h"

#include "app/look/Look.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/InfoStrip.h"
#include "app/workbench/JoinBar.h"
#include "app/workbench/PictureView.h"
#include "app/workbench/Session.h"
#include "visual/partitions/PartitionsWidget.h"

#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>

namespace rddlab::app {

using visual::Subject;

QString viewTitle(const QString& name) {
    const QMap<QString, QString> titles{
        {"flow", ViewPanel::tr("Flow")},         {"lineage", ViewPanel::tr("Lineage")},
        {"pipeline", ViewPanel::tr("Pipeline")}, {"partitions", ViewPanel::tr("Partitions")},
        {"join", ViewPanel::tr("Join")},         {"cluster", ViewPanel::tr("Cluster")}};
    return titles.value(name, name);
}

QStringList ViewPanel::tabNames() {
    QStringList names = visual::viewNames();
    names.removeAll("lineage");
    return names;
}

ViewPanel::ViewPanel(Session& session, QWidget* parent)
    : Panel("viewPanel", {}, parent), m_session(session), m_tabs(new QButtonGroup(this)), m_stack(new QStackedWidget),
      m_picture(new PictureView(session, "flow")), m_partitions(new visual::PartitionsWidget),
      m_joinBar(new JoinBar(session)), m_notice(new Banner("viewNotice")),
      m_summary(new ShortLabel("small", Qt::AlignRight)),
      m_lose(makeButton("loseExecutor", tr("Lose an executor") + " ▾", "quiet")),
      m_unfold(makeButton("unfold", tr("Every RDD"), "quiet")), m_zoomTools(new QWidget) {
    for (const QString& name : tabNames()) {
        QPushButton* tab = makeButton(name + "Tab", viewTitle(name));
        tab->setCheckable(true);
        tab->setToolTip(QString("Ctrl+%1").arg(m_tabs->buttons().size() + 1));
        m_tabs->addButton(tab, int(m_tabs->buttons().size()));
        header()->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, name] { showView(name); });
    }
    m_summary->setObjectName("summary");
    addTools();
    m_picture->offerLosses();
    m_stack->addWidget(m_picture);
    m_stack->addWidget(m_partitions);
    m_stack->setMinimumHeight(80);
    body()->setSpacing(4);
    body()->addWidget(m_joinBar);
    body()->addWidget(m_notice);
    body()->addWidget(m_stack, 1);
    body()->addWidget(new InfoStrip(session));

    Playback& playback = session.playback();
    connect(&playback, &Playback::replayChanged, this,
            [this, &playback] { m_partitions->setReplay(playback.replay()); });
    connect(&playback, &Playback::frameChanged, this, [this, &playback] { m_partitions->setFrame(playback.frame()); });
    connect(&playback, &Playback::stepChanged, m_notice, &QWidget::hide);
    connect(m_partitions, &visual::PartitionsWidget::selected, &playback, &Playback::select);
    connect(m_partitions, &visual::PartitionsWidget::selected, this, &ViewPanel::clicked);
    connect(m_picture, &PictureView::redrawn, this, &ViewPanel::showSummary);
    connect(m_picture, &PictureView::clicked, this, [this](Subject subject) {
        if (subject.kind == Subject::Kind::Control && m_viewName == "cluster") {
            loseExecutor(subject.id);
        }
        Q_EMIT clicked(subject);
    });
    connect(&session, &Session::stateChanged, this, &ViewPanel::showSummary);
    connect(&session, &Session::joinRefused, this, [this](const Diagnostic& reason) {
        m_notice->say(Banner::Tone::Note, QString::fromStdString(reason.message), QString::fromStdString(reason.hint));
        m_notice->offerToDismiss();
    });
    connect(&session, &Session::finished, this, [this, &playback](const RunResult& result) {
        if (std::exchange(m_isAwaitingLoss, false) && result.replay && result.replay == playback.replay()) {
            const std::vector<trace::Event>& events = result.replay->trace().events;
            const auto loss =
                std::ranges::find(events.rbegin(), events.rend(), trace::EventKind::ExecutorLost, &trace::Event::kind);
            playback.goTo(loss == events.rend() ? playback.step() : trace::Step(events.rend() - loss));
        }
    });
    followTheme(this, [this] { m_partitions->setTheme(theme()); });
    showView("flow");
}

void ViewPanel::addTools() {
    QToolButton* zoomOut = makeIconButton("minus", tr("Zoom out (-)"));
    QToolButton* zoomIn = makeIconButton("plus", tr("Zoom in (+)"));
    QToolButton* fit = makeIconButton("fit", tr("Show the whole picture, or go back (0)"));
    m_zoomTools->setLayout(makeRow({zoomOut, zoomIn, fit}, 0));
    m_unfold->setCheckable(true);
    m_unfold->setToolTip(tr("Also show the RDDs that an operator makes inside itself"));
    m_lose->setMenu(new QMenu(m_lose));
    header()->addLayout(makeRow({m_summary, m_lose, m_unfold, m_zoomTools}), 1);

    connect(zoomOut, &QToolButton::clicked, this, [this] { m_picture->zoomBy(1 / PictureView::zoomStep); });
    connect(zoomIn, &QToolButton::clicked, this, [this] { m_picture->zoomBy(PictureView::zoomStep); });
    connect(fit, &QToolButton::clicked, m_picture, &PictureView::toggleFit);
    connect(m_unfold, &QPushButton::toggled, m_picture, &PictureView::setUnfolded);
    connect(m_lose->menu(), &QMenu::aboutToShow, this, [this] {
        m_lose->menu()->clear();
        const trace::ReplayPtr& replay = m_session.playback().replay();
        for (int executor = 0; replay && executor < std::min(replay->trace().executors, 64); ++executor) {
            m_lose->menu()->addAction(tr("Executor %1").arg(executor), this,
                                      [this, executor] { loseExecutor(executor); });
        }
    });
}

void ViewPanel::showView(const QString& name) {
    QAbstractButton* tab = m_tabs->button(int(tabNames().indexOf(name)));
    if (!tab || name == m_viewName) {
        return;
    }
    m_viewName = name;
    tab->setChecked(true);
    const bool isPicture = name != "partitions";
    m_joinBar->setWanted(name == "join");
    m_lose->setVisible(name == "cluster");
    m_unfold->setVisible(name == "flow");
    m_zoomTools->setVisible(isPicture);
    m_notice->hide();
    if (isPicture) {
        m_picture->setViewName(name);
    }
    m_stack->setCurrentIndex(isPicture ? 0 : 1);
    setFocusProxy(m_stack->currentWidget());
    showSummary();
    Q_EMIT viewChanged(name);
}

void ViewPanel::showSummary() {
    const char* role = m_session.isOld() ? "warning" : "small";
    if (m_summary->property("role") != role) {
        setRole(m_summary, role);
    }
    m_summary->setText(m_session.isOld()              ? tr("Old picture: the script has changed")
                       : m_stack->currentIndex() == 0 ? m_picture->picture().summary
                                                      : QString());
    m_lose->setEnabled(m_session.canVary());
}

void ViewPanel::loseExecutor(int executor) {
    const Playback& playback = m_session.playback();
    if (!m_session.canVary()) {
        return;
    }
    const trace::TaskId next = playback.replay()->timeline().latestTask(playback.step()) + 1;
    if (next >= std::ssize(playback.replay()->trace().tasks)) {
        m_notice->say(
            Banner::Tone::Note,
            tr("No task is left to run, so nothing would need recomputing. Step back to before a task, then lose the executor."));
        return;
    }
    Variation variation = m_session.variation();
    std::erase_if(variation.losses, [&](const engine::PlannedLoss& loss) {
        return loss.beforeTask > next || (loss.beforeTask == next && loss.executor == executor);
    });
    variation.losses.push_back({executor, next});
    m_isAwaitingLoss = true;
    m_session.vary(variation);
}

} // namespace rddlab::app
