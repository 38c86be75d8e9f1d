#include "app/pages/CompareSide.h"

#include "app/Resources.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/OutputView.h"
#include "app/workbench/PictureView.h"
#include "app/workbench/ScriptPanel.h"
#include "app/workbench/TransportBar.h"
#include "visual/picture/Drawing.h"

#include <QDir>
#include <QSplitter>
#include <QStackedWidget>

namespace rddlab::app {

CompareSide::CompareSide(const QString& example, const QString& caption, QWidget* parent)
    : QWidget(parent), m_draft("compare:" + example), m_picture(new PictureView(m_session, "flow")),
      m_stack(new QStackedWidget) {
    setObjectName(example);
    setFocusProxy(m_picture);
    auto* script = new ScriptPanel(m_session, caption, this);
    auto* results = new Panel("results", {});
    for (const auto& [name, text, cost] : {std::tuple{"stages", tr("stages"), &RunCosts::stages},
                                           {"tasks", tr("tasks"), &RunCosts::tasks},
                                           {"shuffled", tr("records shuffled"), &RunCosts::shuffled},
                                           {"recomputed", tr("recomputed"), &RunCosts::recomputed}}) {
        QLabel* figure = makeLabel({}, "title");
        figure->setObjectName(name);
        figure->setAccessibleDescription(text);
        results->header()->addLayout(makeRow({figure, makeLabel(text, "muted"), nullptr}, 5));
        m_figures.emplace_back(figure, cost);
    }
    m_stack->addWidget(m_picture);
    m_stack->addWidget(new OutputView(m_session.playback()));
    results->body()->addWidget(m_stack);
    QSplitter* rows = makeSplitter(Qt::Vertical);
    rows->addWidget(script);
    rows->addWidget(results);
    rows->setSizes({3600, 6400});
    QVBoxLayout* column = makeColumn(this, 8);
    auto* notice = new Banner("draftNotice");
    column->addWidget(notice);
    column->addWidget(rows, 1);
    column->addWidget(new TransportBar(m_session.playback(), this, true));

    connect(script, &ScriptPanel::lessonRequested, this, &CompareSide::lessonRequested);
    connect(&m_session, &Session::scriptEdited, this, [this] { m_draft.keep(m_session.script()); });
    connect(&m_draft, &Draft::failed, notice, [notice](const QString& error) {
        notice->say(Banner::Tone::Bad, tr("Your changes to the script are not being kept."), error);
        notice->offerToDismiss();
    });
    m_session.setPlace("script.scala", QDir::currentPath(), false);
    m_session.start(m_draft.recovered().value_or(bundled("examples/" + example + ".scala")));
    m_session.playback().aimAtEnd();
}

/// The panels refer to the session, so they go first.
CompareSide::~CompareSide() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

const trace::Trace* CompareSide::finishedRun() const {
    return m_session.result().isOk() && !m_session.isOld() ? &m_session.result().replay->trace() : nullptr;
}

void CompareSide::showView(const QString& name) {
    const bool isPicture = name != "output";
    if (isPicture) {
        m_picture->setViewName(name);
    }
    m_stack->setCurrentIndex(isPicture ? 0 : 1);
    setFocusProxy(m_stack->currentWidget());
}

void CompareSide::showCosts(const trace::Trace* other) {
    const trace::Trace* run = finishedRun();
    const RunCosts ours = run ? costsOf(*run) : RunCosts();
    const RunCosts theirs = run && other ? costsOf(*other) : ours;
    for (const auto& [figure, cost] : m_figures) {
        const bool isLower = ours.*cost < theirs.*cost;
        figure->setText(run ? (isLower ? "↓ " : "") + visual::countText(ours.*cost) : "–");
        setRole(figure, isLower ? "better" : "title");
    }
}

} // namespace rddlab::app
