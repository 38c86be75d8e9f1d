#pragma once

// Every export goes through exportRun, from the window and from the command line. It needs a QGuiApplication for its
// fonts but no display, and may run on any thread.

#include "visual/View.h"

#include <functional>
#include <optional>
#include <stdexcept>

namespace rddlab::visual {

enum class ExportFormat : std::uint8_t { Png, Svg, Pdf, Gif, Html, Dot };

/// By the file's suffix, in any case.
std::optional<ExportFormat> exportFormatOf(const QString& path);

/// More than anyone steps through, and still written within a minute or so.
inline constexpr int exportStepLimit = 2000;

struct ExportRequest {
    /// Its suffix decides the format. Several steps as PNG, SVG or DOT become NAME-000.png, NAME-001.png and so on.
    QString path{};
    /// One of viewNames(). DOT is always the lineage.
    QString view = QStringLiteral("flow");
    /// Ascending: one step, or Timeline::stops, or stepsOfJob.
    std::vector<trace::Step> steps{};
    /// The selection, and how the view is set. Its step, fraction and size are the export's to choose.
    Frame frame{};
    bool dark = false;
    /// The script's file name if empty.
    QString title{};
};

/// Says in the user's language why nothing was written.
class ExportError : public std::runtime_error {
public:
    explicit ExportError(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// Told how many steps are done, and of how many. Returning false cancels.
using ExportProgress = std::function<bool(int done, int total)>;

/// The stops of one job, with the building of lineage that leads up to it. The last job's run on to the end.
std::vector<trace::Step> stepsOfJob(const trace::Replay& replay, trace::JobId job, trace::Grain grain);

/// A file appears whole or not at all. Returns false if cancelled. Throws ExportError.
bool exportRun(const trace::ReplayPtr& replay, const ExportRequest& request, const ExportProgress& progress = {});

} // namespace rddlab::visual
