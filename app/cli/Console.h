#pragma once

#include "core/engine/Settings.h"

#include <QElapsedTimer>

#include <mutex>

namespace rddlab::app {

/// Passes on what a script prints. On a terminal it also keeps a line of progress below that, once a run takes long.
class Console {
public:
    Console();

    /// If the output cannot be written, as after `| head`, this ends the process.
    void print(engine::Stream stream, std::string_view text);
    void showProgress(const engine::Progress& progress);
    void finish();

private:
    void clearProgress();

    std::mutex m_mutex;
    QElapsedTimer m_clock;
    qint64 m_nextProgressTime;
    bool m_showsProgress = false;
    bool m_isAtLineStart = true;
};

} // namespace rddlab::app
