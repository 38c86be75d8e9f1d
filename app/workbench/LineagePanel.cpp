#include "app/workbench/LineagePanel.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Session.h"
#include "visual/lineage/LineageWidget.h"

namespace rddlab::app {

LineagePanel::LineagePanel(Session& session, QWidget* parent) : Panel("lineagePanel", tr("Lineage"), parent) {
    using visual::LineageWidget;
    auto* lineage = new LineageWidget;
    lineage->setMinimumHeight(60);

    auto* summary = new ShortLabel("small", Qt::AlignRight);
    QToolButton* zoomOut = makeIconButton("minus", tr("Zoom the lineage out"));
    QToolButton* zoomIn = makeIconButton("plus", tr("Zoom the lineage in"));
    QToolButton* fit = makeIconButton("fit", tr("Show the whole lineage"));
    header()->addWidget(summary, 1);
    header()->addLayout(makeRow({zoomOut, zoomIn, fit}, 0));
    body()->addWidget(lineage);

    Playback& playback = session.playback();
    // Nothing in the lineage moves within a step.
    const auto showFrame = [lineage, &playback] {
        visual::Frame frame = playback.frame();
        frame.step = playback.step();
        frame.fraction = 1;
        lineage->setFrame(frame);
    };
    connect(&playback, &Playback::replayChanged, lineage,
            [lineage, &playback] { lineage->setReplay(playback.replay()); });
    connect(&playback, &Playback::stepChanged, lineage, showFrame);
    connect(&playback, &Playback::selectionChanged, lineage, showFrame);
    const auto showAge = [lineage, &session] {
        QColor veil = colorOf(visual::Ink::Paper);
        veil.setAlphaF(0.55F);
        lineage->setForegroundBrush(session.isOld() ? QBrush(veil) : QBrush());
    };
    connect(&session, &Session::stateChanged, lineage, showAge);
    connect(lineage, &LineageWidget::selected, &playback, &Playback::select);
    connect(lineage, &LineageWidget::selected, this, &LineagePanel::clicked);
    connect(lineage, &LineageWidget::summaryChanged, summary, &QLabel::setText);
    connect(zoomOut, &QToolButton::clicked, lineage, &LineageWidget::zoomOut);
    connect(zoomIn, &QToolButton::clicked, lineage, &LineageWidget::zoomIn);
    connect(fit, &QToolButton::clicked, lineage, &LineageWidget::fit);
    followTheme(lineage, [lineage, showAge] {
        lineage->setTheme(theme());
        showAge();
    });
}

} // namespace rddlab::app
