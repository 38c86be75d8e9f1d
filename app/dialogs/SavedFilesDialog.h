#pragma once

#include "core/trace/Replay.h"

#include <QDialog>

namespace rddlab::app {

class Banner;

/// The part files of saveAsTextFile, which a run from the window keeps off the disk until they are asked for.
class SavedFilesDialog : public QDialog {
    Q_OBJECT

public:
    SavedFilesDialog(trace::ReplayPtr replay, QWidget* parent);

private:
    void saveFolder(const std::string& folder, const QString& into);

    trace::ReplayPtr m_replay;
    Banner* m_outcome;
};

} // namespace rddlab::app
