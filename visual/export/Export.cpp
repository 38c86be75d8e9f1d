#include "visual/export/Export.h"

#include "core/base/ReplaceFile.h"
#include "visual/export/GifWriter.h"
#include "visual/export/HtmlPage.h"
#include "visual/export/SvgMarkup.h"
#include "visual/lineage/LineageDot.h"
#include "visual/picture/Text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>

namespace rddlab::visual {
namespace {

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(const trace::ReplayPtr& replay, const ExportRequest& request, const ExportProgress& progress)
        : m_replay(replay), m_request(request), m_progress(progress), m_view(makeView(request.view, replay)),
          m_count(int(request.steps.size())) {}

    bool run() {
        switch (checkedFormat()) {
        case ExportFormat::Png: return writeEach(&Exporter::png);
        case ExportFormat::Svg: return writeEach(&Exporter::svg);
        case ExportFormat::Dot: return writeEach(&Exporter::dot);
        case ExportFormat::Pdf: return writeOne(&Exporter::writePdf);
        case ExportFormat::Gif: return writeOne(&Exporter::writeGif);
        default: return writeOne(&Exporter::writeHtml);
        }
    }

private:
    /// The frames of movement in a whole GIF or page. A long run gets fewer for each step, and at last none.
    static constexpr int movingFrames = 900;
    static constexpr int mostFramesInStep = 8;
    static constexpr int frameMilliseconds = 50;
    static constexpr int restMilliseconds = 900;
    static constexpr int lastRestMilliseconds = 3000;

    ExportFormat checkedFormat() const {
        const std::optional<ExportFormat> format = exportFormatOf(m_request.path);
        if (!format)
            throw ExportError(tr("The file's name must end in .png, .svg, .pdf, .gif, .html or .dot."));
        if (!m_view)
            throw ExportError(tr("There is no view named %1. The views are: %2.")
                                  .arg(m_request.view, viewNames().join(QLatin1String(", "))));
        if (m_count == 0)
            throw ExportError(tr("There are no steps to export."));
        if (m_count > exportStepLimit)
            throw ExportError(
                tr("That would be %1 steps, and an export holds at most %2. Choose one job, or step by task or stage.")
                    .arg(countText(m_count), countText(exportStepLimit)));
        return *format;
    }

    bool proceeds(int done) const { return !m_progress || m_progress(done, m_count); }

    SlideDeck deck(SlideKind kind) const {
        const QString title = m_request.title.isEmpty() ? oneLine(m_replay->trace().fileName) : m_request.title;
        return {m_replay, *m_view,        m_request.frame, title.isEmpty() ? QStringLiteral("RDD Lab") : title,
                kind,     m_request.steps};
    }

    /// `write` returns false to leave the file as it was.
    static bool save(const QString& path, const std::function<bool(QIODevice&)>& write) {
        QBuffer bytes;
        bytes.open(QIODevice::WriteOnly);
        if (!write(bytes))
            return false;
        if (const std::optional<QString> reason = replaceFile(path, bytes.data()))
            throw ExportError(tr("Cannot write %1: %2").arg(path, *reason));
        return true;
    }

    bool writeOne(bool (Exporter::*write)(QIODevice&) const) const {
        return save(m_request.path, [&](QIODevice& file) { return (this->*write)(file) && proceeds(m_count); });
    }

    bool writeEach(QByteArray (Exporter::*bytesOf)(int) const) const {
        const qsizetype dot = m_request.path.lastIndexOf(u'.');
        const qsizetype digits = std::max<qsizetype>(3, QString::number(m_count).size());
        for (int index = 0; index < m_count; ++index) {
            const QString number =
                m_count == 1 ? QString() : u'-' + QString::number(index).rightJustified(digits, u'0');
            const auto write = [&](QIODevice& file) {
                file.write((this->*bytesOf)(index));
                return proceeds(index + 1);
            };
            if (!save(QString(m_request.path).insert(dot, number), write))
                return false;
        }
        return true;
    }

    QByteArray png(int index) const {
        constexpr qreal mostDoubledPixels = 4e6;
        const Slide slide = deck(SlideKind::Still).slide(index);
        const bool isDoubled = slide.page.size.width() * slide.page.size.height() <= mostDoubledPixels;
        QBuffer buffer;
        if (!toImage(slide, m_request.dark, isDoubled ? 2 : 1).save(&buffer, "PNG"))
            throw ExportError(tr("The picture could not be encoded."));
        return buffer.data();
    }

    QByteArray svg(int index) const {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
               svgPieces(deck(SlideKind::Still).slide(index), m_request.dark).join(QString()).toUtf8();
    }

    QByteArray dot(int index) const { return lineageDot({*m_replay, m_request.steps[index]}).toUtf8(); }

    bool writePdf(QIODevice& file) const {
        constexpr int pixelsPerInch = 96;
        SlideDeck slides = deck(SlideKind::Lecture);
        QPdfWriter pdf(&file);
        pdf.setTitle(slides.title());
        pdf.setCreator(QStringLiteral("RDD Lab"));
        pdf.setResolution(pixelsPerInch);
        pdf.setPageLayout(
            {QPageSize(slides.slide(0).page.size / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        QPainter painter(&pdf);
        for (int index = 0; index < m_count; ++index) {
            if (!proceeds(index))
                return false;
            if (index > 0)
                pdf.newPage();
            paint(painter, slides.slide(index), m_request.dark);
        }
        return true;
    }

    /// The frames of a step: those in which something has moved, then the one at rest.
    std::vector<Slide> framesOf(SlideDeck& slides, int index) const {
        const int count = index == 0 ? 1 : std::clamp(movingFrames / m_count, 1, mostFramesInStep);
        std::vector<Slide> frames;
        for (int frame = 1; frame <= count; ++frame) {
            Slide slide = slides.slide(index, qreal(frame) / count);
            if (frames.empty() || slide.view != frames.back().view)
                frames.push_back(std::move(slide));
        }
        return frames;
    }

    bool writeGif(QIODevice& file) const {
        SlideDeck slides = deck(SlideKind::Animation);
        GifWriter gif(file, slides.slide(0).page.size.toSize());
        for (int index = 0; index < m_count; ++index) {
            if (!proceeds(index))
                return false;
            const std::vector<Slide> frames = framesOf(slides, index);
            const int rest = index + 1 == m_count ? lastRestMilliseconds : restMilliseconds;
            for (const Slide& frame : frames)
                gif.addFrame(toImage(frame, m_request.dark, 1), &frame == &frames.back() ? rest : frameMilliseconds);
        }
        if (!gif.finish())
            throw ExportError(tr("Cannot write %1: %2").arg(m_request.path, file.errorString()));
        return true;
    }

    bool writeHtml(QIODevice& file) const {
        SlideDeck slides = deck(SlideKind::Lecture);
        HtmlPage page(slides.title(), m_request.dark);
        for (int index = 0; index < m_count; ++index) {
            if (!proceeds(index))
                return false;
            page.addStep(framesOf(slides, index));
        }
        file.write(page.toUtf8());
        return true;
    }

    const trace::ReplayPtr& m_replay;
    const ExportRequest& m_request;
    const ExportProgress& m_progress;
    std::unique_ptr<View> m_view;
    int m_count;
};

} // namespace

std::optional<ExportFormat> exportFormatOf(const QString& path) {
    static const QStringList suffixes{"png", "svg", "pdf", "gif", "html", "dot"};
    const qsizetype found = suffixes.indexOf(QFileInfo(path).suffix().toLower());
    return found < 0 ? std::nullopt : std::optional(ExportFormat(found));
}

std::vector<trace::Step> stepsOfJob(const trace::Replay& replay, trace::JobId job, trace::Grain grain) {
    const trace::Timeline& timeline = replay.timeline();
    const trace::Step after = job > 0 ? timeline.jobSpan(job - 1).end : -1;
    const trace::Step last =
        job + 1 < std::ssize(replay.trace().jobs) ? timeline.jobSpan(job).end : timeline.lastStep();
    const std::span<const trace::Step> stops = timeline.stops(grain);
    const auto first = std::upper_bound(stops.begin(), stops.end(), after);
    return {first, std::upper_bound(first, stops.end(), last)};
}

bool exportRun(const trace::ReplayPtr& replay, const ExportRequest& request, const ExportProgress& progress) {
    return Exporter(replay, request, progress).run();
}

} // namespace rddlab::visual
