#include "app/workbench/InfoStrip.h"

#include "app/look/Look.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Session.h"
#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"
#include "visual/narration/Narration.h"
#include "visual/picture/Drawing.h"

#include <QInputDialog>

namespace rddlab::app {

using visual::Subject;

static QList<qint64> inputFingerprints(const trace::Trace& run) {
    QList<qint64> prints;
    for (const trace::InputFile& input : run.inputs) {
        prints << input.size << input.modified;
    }
    return prints;
}

InfoStrip::InfoStrip(Session& session, QWidget* parent)
    : QFrame(parent), m_session(session), m_text(makeParagraph({})), m_follow(makeButton("followKey", {}, "quiet")),
      m_plain(makeButton("plainRun", tr("Back to the script's own run"), "quiet")) {
    setRole(this, "inset");
    m_text->setObjectName("info");
    m_text->setAlignment(Qt::AlignVCenter);
    m_follow->setToolTip(tr("Run again, keeping every step of the records with one key"));
    QHBoxLayout* row = makeRow({m_text, m_follow, m_plain});
    row->setStretch(0, 1);
    row->setContentsMargins(9, 0, 5, 0);
    setLayout(row);

    connect(m_follow, &QPushButton::clicked, this, [this] {
        const auto follow = [this](const std::string& key) {
            Variation variation = m_session.variation();
            variation.followedKey = key;
            m_session.vary(variation);
        };
        if (const auto key = selectedKey()) {
            follow(*key);
            return;
        }
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Follow a key"));
        dialog->setLabelText(tr("The key, as println shows it:"));
        connect(dialog, &QInputDialog::textValueSelected, this,
                [follow](const QString& key) { follow(key.toStdString()); });
        dialog->open();
    });
    connect(m_plain, &QPushButton::clicked, this, [this] { m_session.vary({}); });
    connect(&session.playback(), &Playback::replayChanged, this, [this] {
        if (m_session.playback().replay() && m_session.variation().isEmpty()) {
            m_plainInputs = inputFingerprints(m_session.playback().replay()->trace());
        }
    });
    connect(&session, &Session::stateChanged, this, &InfoStrip::refresh);
    connect(&session.playback(), &Playback::stepChanged, this, &InfoStrip::refresh);
    connect(&session.playback(), &Playback::selectionChanged, this, &InfoStrip::refresh);
    followTheme(this, [this] {
        m_text->setFont(contentFont(visual::Face::Body));
        m_text->setFixedHeight(2 * m_text->fontMetrics().lineSpacing() + 2);
        refresh();
    });
}

std::optional<std::string> InfoStrip::selectedKey() const {
    const Playback& playback = m_session.playback();
    const trace::RecordId record = playback.highlight().record();
    const trace::Id key = playback.selection().kind == Subject::Kind::Key ? playback.selection().id
                          : record != trace::none                         ? playback.replay()->keyOf(record)
                                                                          : trace::none;
    return key == trace::none ? std::nullopt : std::optional(std::string(playback.replay()->keys()[key]));
}

QString InfoStrip::aboutRdd(int rdd) const {
    using visual::LineageWords;
    const trace::Trace& run = m_session.playback().replay()->trace();
    const QString type = LineageWords::ofType(run, rdd);
    QStringList facts{visual::rddName(run, rdd) + (type.isEmpty() ? "" : ": " + type), LineageWords::ofClass(run, rdd),
                      LineageWords::ofPartitioning(run, rdd)};
    facts.removeAll(QString());
    return facts.join(" · ");
}

QString InfoStrip::aboutSelection() const {
    const Playback& playback = m_session.playback();
    const Subject selection = playback.selection();
    const trace::Moment moment = playback.moment();
    if (const trace::RecordId record = playback.highlight().record(); record != trace::none) {
        return visual::explainRecord(moment, record);
    }
    switch (selection.kind) {
    case Subject::Kind::Output: return tr("This line cannot be traced to one record.");
    case Subject::Kind::Key: return tr("Every record with the key %1 is lit.").arg(visual::oneLine(*selectedKey()));
    case Subject::Kind::Rdd:
    case Subject::Kind::Partition: return playback.isConcealing() ? QString() : aboutRdd(selection.id);
    default: return {};
    }
}

QString InfoStrip::aboutRun() const {
    const Variation& variation = m_session.variation();
    const trace::Trace& run = m_session.playback().replay()->trace();
    QStringList sentences;
    // A run that ends at its join may have read fewer files.
    const QList<qint64> inputs = inputFingerprints(run);
    if (inputs != m_plainInputs.mid(0, inputs.size())) {
        sentences.append(tr("The data is not what the script's own run read."));
    }
    if (variation.joinSwitch) {
        sentences.append(tr("This run uses %1 in place of the script's own operator, and ends there.")
                             .arg(QString::fromStdString(variation.joinSwitch->operation)));
    }
    if (!run.losses.empty()) {
        sentences.append(tr("Executors lost in this run: %1.").arg(run.losses.size()));
    }
    if (!run.sampling.followedKey.empty()) {
        sentences.append(tr("Only records with the key %1 are shown. Counts are exact.")
                             .arg(visual::oneLine(run.sampling.followedKey)));
    } else if (run.sampling.isSampled) {
        sentences.append(tr("A large run: only the first records of each partition are shown. Counts are exact."));
    }
    return sentences.join(' ');
}

void InfoStrip::refresh() {
    const Playback& playback = m_session.playback();
    QStringList lines = playback.replay() ? QStringList{aboutSelection(), aboutRun()} : QStringList();
    lines.removeAll(QString());
    setVisible(playback.replay() != nullptr);
    const QString hint = tr("Click a record or a line of output to see where it came from and where it goes.");
    m_text->setText(lines.isEmpty() ? hint : lines.join(' '));
    m_text->setToolTip(plainToolTip(lines.join('\n')));
    if (m_text->property("role") != (lines.isEmpty() ? "muted" : "")) {
        setRole(m_text, lines.isEmpty() ? "muted" : "");
    }
    const bool isSampled = playback.replay() && playback.replay()->trace().sampling.isSampled;
    m_follow->setVisible(isSampled && m_session.canVary());
    m_follow->setText(isSampled && selectedKey() ? tr("Follow this key") : tr("Follow a key…"));
    m_plain->setVisible(!m_session.variation().isEmpty());
}

} // namespace rddlab::app
