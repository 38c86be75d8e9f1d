#include "app/dialogs/ExportDialog.h"

#include "app/dialogs/Prompts.h"
#include "app/document/TextFile.h"
#include "app/look/Look.h"
#include "app/run/Background.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Playback.h"
#include "app/workbench/ViewPanel.h"
#include "core/trace/TraceFile.h"
#include "visual/export/Export.h"

#include <QDir>
#include <QFormLayout>
#include <QProgressBar>

namespace rddlab::app {
namespace {

enum class ExportSpan { Step, Job, Run };

struct ExportChoice {
    std::string_view suffix;
    const char* title;
    ExportSpan usualSpan;
};

constexpr std::string_view traceSuffix = "rddtrace";
constexpr ExportChoice exportChoices[] = {
    {"png", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Picture (PNG)"), ExportSpan::Step},
    {"svg", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Drawing (SVG)"), ExportSpan::Step},
    {"pdf", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Slides with narration (PDF)"), ExportSpan::Job},
    {"gif", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Animation (GIF)"), ExportSpan::Job},
    {"html", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Web page to step through (HTML)"), ExportSpan::Run},
    {"dot", QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Lineage for Graphviz (DOT)"), ExportSpan::Step},
    {traceSuffix, QT_TRANSLATE_NOOP("rddlab::app::ExportDialog", "Trace to reopen in RDD Lab"), ExportSpan::Step}};

} // namespace

ExportDialog::ExportDialog(const Playback& playback, const QString& viewName, QWidget* parent)
    : QDialog(parent), m_replay(playback.replay()), m_frame(playback.frame()), m_grain(playback.grain()),
      m_limit(playback.lastReachable()), m_format(new ChoiceButton("format", tr("Format"))),
      m_view(new ChoiceButton("view", tr("View"))), m_steps(new ChoiceButton("steps", tr("Steps"))),
      m_note(makeParagraph({}, "muted")), m_progress(new QProgressBar), m_outcome(new Banner("outcome")),
      m_export(makeButton("export", tr("Export…"), "primary")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    resize(460, 250);
    m_frame.step = playback.step();
    for (const ExportChoice& choice : exportChoices) {
        if (choice.suffix != traceSuffix || !playback.isLimited()) {
            m_format->addChoice(tr(choice.title), int(&choice - exportChoices));
        }
    }
    for (const QString& name : visual::viewNames()) {
        m_view->addChoice(viewTitle(name), int(visual::viewNames().indexOf(name)));
    }
    m_steps->addChoice(tr("This step"), int(ExportSpan::Step));
    if (!m_replay->trace().jobs.empty()) {
        m_steps->addChoice(tr("Every step of this job"), int(ExportSpan::Job));
    }
    m_steps->addChoice(tr("Every step of the run"), int(ExportSpan::Run));
    m_format->setValue(0);
    m_view->setValue(std::max(0, int(visual::viewNames().indexOf(viewName))));
    m_steps->setValue(int(ExportSpan::Step));
    m_progress->setTextVisible(false);
    m_progress->hide();

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(14);
    form->addRow(tr("Format"), m_format);
    form->addRow(tr("View"), m_view);
    form->addRow(tr("Steps"), m_steps);
    QPushButton* close = makeButton("close", tr("Close"));
    QVBoxLayout* column = makeColumn(this, 10);
    column->setContentsMargins(18, 16, 18, 14);
    column->addLayout(form);
    column->addWidget(m_note);
    column->addWidget(m_progress);
    column->addWidget(m_outcome);
    column->addStretch();
    column->addLayout(makeRow({nullptr, close, m_export}));
    m_export->setDefault(true);

    connect(m_format, &ChoiceButton::chosen, this, [this](int format) {
        const ExportSpan span = exportChoices[format].usualSpan;
        m_steps->setValue(int(span == ExportSpan::Job && m_replay->trace().jobs.empty() ? ExportSpan::Run : span));
        showChoice();
    });
    connect(m_steps, &ChoiceButton::chosen, this, &ExportDialog::showChoice);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_export, &QPushButton::clicked, this, [this] {
        const QString stem = QFileInfo(QString::fromStdString(m_replay->trace().fileName)).completeBaseName();
        askToSave(this, tr("Export"), stem + '.' + exportChoices[m_format->value()].suffix.data(),
                  [this](const QString& path) { write(path); });
    });
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] { m_progress->setValue(m_work->stepsDone); });
    poll->start(100);
    showChoice();
}

ExportDialog::~ExportDialog() {
    m_work->isCancelled = true;
}

std::vector<trace::Step> ExportDialog::chosenSteps() const {
    const trace::Timeline& timeline = m_replay->timeline();
    std::vector<trace::Step> steps{m_frame.step};
    if (m_steps->value() == int(ExportSpan::Job)) {
        steps = visual::stepsOfJob(*m_replay, std::max(0, timeline.latestJob(m_frame.step)), m_grain);
    } else if (m_steps->value() == int(ExportSpan::Run)) {
        const std::span<const trace::Step> stops = timeline.stops(m_grain, m_frame.together);
        steps.assign(stops.begin(), stops.end());
    }
    std::erase_if(steps, [this](trace::Step step) { return step > m_limit; });
    return steps;
}

void ExportDialog::showChoice() {
    const std::string_view suffix = exportChoices[m_format->value()].suffix;
    const bool isTrace = suffix == traceSuffix;
    const auto count = std::ssize(chosenSteps());
    m_view->setEnabled(!isTrace && suffix != "dot");
    m_steps->setEnabled(!isTrace);
    m_export->setEnabled(count > 0 && count <= visual::exportStepLimit);
    if (isTrace) {
        m_note->setText(tr("The script and its whole run, with the records that it shows."));
    } else if (count > visual::exportStepLimit) {
        m_note->setText(tr("That is %L1 steps, and the limit is %L2. Step by task or by stage to get fewer.")
                            .arg(count)
                            .arg(visual::exportStepLimit));
    } else if (count > 1 && exportChoices[m_format->value()].usualSpan == ExportSpan::Step) {
        m_note->setText(tr("%L1 steps, each in a numbered file.").arg(count));
    } else {
        m_note->setText(count > 1 ? tr("%L1 steps, each as long as a step of the playback.").arg(count) : QString());
    }
}

void ExportDialog::write(const QString& path) {
    const visual::ExportRequest request{.path = path,
                                        .view = visual::viewNames().value(m_view->value()),
                                        .steps = chosenSteps(),
                                        .frame = m_frame,
                                        .dark = theme().dark};
    const bool isTrace = exportChoices[m_format->value()].suffix == traceSuffix;
    m_work->stepsDone = 0;
    m_progress->setRange(0, int(request.steps.size()));
    m_progress->show();
    m_outcome->hide();
    m_export->setEnabled(false);
    const auto work = [request, isTrace, replay = m_replay, work = m_work]() -> QString {
        if (isTrace) {
            return saveAtomically(request.path, QByteArray::fromStdString(trace::serialize(replay->trace())));
        }
        try {
            visual::exportRun(replay, request, [&](int done, int) {
                work->stepsDone = done;
                return !work->isCancelled;
            });
            return {};
        } catch (const visual::ExportError& error) {
            return QString::fromUtf8(error.what());
        }
    };
    inBackground(this, work, [this, path](const QString& error) {
        m_progress->hide();
        showChoice();
        m_outcome->say(error.isEmpty() ? Banner::Tone::Good : Banner::Tone::Bad,
                       error.isEmpty() ? tr("Exported to %1").arg(QDir::toNativeSeparators(path)) : error);
    });
}

} // namespace rddlab::app
