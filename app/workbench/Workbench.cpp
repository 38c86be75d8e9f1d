#include "app/workbench/Workbench.h"

#include "app/editor/CodeEditor.h"
#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "app/workbench/LineagePanel.h"
#include "app/workbench/OutputPanel.h"
#include "app/workbench/PictureView.h"
#include "app/workbench/ScriptPanel.h"
#include "app/workbench/TransportBar.h"
#include "app/workbench/ViewPanel.h"

#include <QKeyEvent>
#include <QScreen>
#include <QSplitter>

namespace rddlab::app {

Workbench::Workbench(QWidget* parent)
    : QWidget(parent), m_script(new ScriptPanel(m_session, tr("Script"), this)), m_views(new ViewPanel(m_session)),
      m_columns(makeSplitter(Qt::Horizontal)), m_left(makeSplitter(Qt::Vertical)), m_right(makeSplitter(Qt::Vertical)) {
    auto* lineage = new LineagePanel(m_session);
    m_lineage = lineage;
    arrange(new OutputPanel(m_session), new TransportBar(playback(), this));
    setFocusProxy(m_views);

    connect(lineage, &LineagePanel::clicked, this, &Workbench::clicked);
    connect(m_views, &ViewPanel::clicked, this, &Workbench::clicked);
    connect(m_views, &ViewPanel::viewChanged, this, [this](const QString& name) {
        showView(name);
        Q_EMIT viewChanged(name);
    });
    connect(pictureView(), &PictureView::recordDropped, this, &Workbench::recordDropped);
    connect(m_script, &ScriptPanel::lessonRequested, this, &Workbench::lessonRequested);
    followTheme(this, [this] {
        // Large type needs wider code, and on a small screen the lineage's room.
        if (std::exchange(m_isPresenting, isPresenting()) != isPresenting()) {
            m_columns->setSizes(isPresenting() ? QList<int>{3550, 6450} : QList<int>{3050, 6950});
            m_lineage->setFolded(isPresenting() && screen()->size().height() < 1000);
        }
    });
    int key = Qt::Key_1;
    for (const QString& name : ViewPanel::tabNames() + QStringList{"lineage"}) {
        addShortcut(this, {Qt::CTRL | Qt::Key(key++)}, [this, name] {
            showView(name);
            setFocus();
        });
    }
}

/// The panels refer to the session, so they go first.
Workbench::~Workbench() {
    delete m_columns;
}

void Workbench::arrange(Panel* output, QWidget* transport) {
    m_left->addWidget(m_script);
    m_left->addWidget(output);
    m_right->addWidget(m_lineage);
    m_right->addWidget(m_views);
    auto* right = new QWidget;
    QVBoxLayout* column = makeColumn(right, 8);
    column->addWidget(m_right, 1);
    column->addWidget(transport);
    m_columns->addWidget(m_left);
    m_columns->addWidget(right);
    m_columns->setCollapsible(0, true);
    // Larger than any screen, so that they count as shares.
    m_left->setSizes({7200, 2800});
    m_right->setSizes({3100, 6900});
    m_columns->setSizes({3050, 6950});
    QVBoxLayout* page = makeColumn(this);
    page->setContentsMargins(8, 8, 8, 8);
    page->addWidget(m_columns);
}

CodeEditor* Workbench::editor() const {
    return m_script->editor();
}

PictureView* Workbench::pictureView() const {
    return m_views->pictureView();
}

QString Workbench::viewName() const {
    return m_usualSizes.isEmpty() ? m_views->viewName() : "lineage";
}

void Workbench::showView(const QString& name) {
    if (name == "lineage" && m_usualSizes.isEmpty()) {
        m_lineage->setFolded(false);
        m_usualSizes = isVisible() ? m_right->sizes() : QList<int>{3100, 6900};
        m_right->setSizes({6200, 3800});
    } else if (name != "lineage") {
        if (!m_usualSizes.isEmpty()) {
            m_right->setSizes(std::exchange(m_usualSizes, {}));
        }
        m_views->showView(name);
    }
}

void Workbench::pointAt(const std::vector<visual::Subject>& subjects) {
    if (const auto rdd = std::ranges::find(subjects, visual::Subject::Kind::Rdd, &visual::Subject::kind);
        rdd != subjects.end()) {
        playback().select(*rdd);
    }
    pictureView()->pointAt(subjects);
}

void Workbench::pointAtLines(int first, int last) {
    editor()->setMarkedRange({{first, 1}, {last, INT_MAX}});
    editor()->reveal(first);
}

void Workbench::setRecordsDraggable(bool areDraggable) {
    pictureView()->setRecordsDraggable(areDraggable);
}

void Workbench::setSidePanel(QWidget* panel) {
    m_left->insertWidget(0, panel);
    m_columns->setSizes({3400, 6600});
}

void Workbench::setSideHeight(int height) {
    const int rest = std::max(200, 700 - height);
    m_left->setSizes({10 * height, 7 * rest, 3 * rest});
}

void Workbench::toggleSidebar() {
    m_left->setVisible(m_left->isHidden());
}

void Workbench::useDataFile(const QString& file) {
    m_script->useDataFile(file);
}

QVariantMap Workbench::state() const {
    return {{"view", m_views->viewName()},
            {"playback", m_session.playback().state()},
            {"columns", m_columns->saveState()},
            {"left", m_left->saveState()},
            {"right", m_right->saveState()}};
}

void Workbench::restore(const QVariantMap& state) {
    showView(state["view"].toString());
    playback().restore(state["playback"].toMap());
    m_columns->restoreState(state["columns"].toByteArray());
    m_left->restoreState(state["left"].toByteArray());
    m_right->restoreState(state["right"].toByteArray());
}

void Workbench::keyPressEvent(QKeyEvent* event) {
    // Escape leaves the editor, then drops the selection, and only then is the window's.
    if (event->key() == Qt::Key_Escape && editor()->hasFocus()) {
        setFocus();
    } else if (event->key() == Qt::Key_Escape && playback().selection()) {
        playback().select({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace rddlab::app
