#pragma once

#include "app/run/Runner.h"
#include "app/workbench/Playback.h"

namespace rddlab::app {

/// A rerun of the same script, with the same seed and clock, made to answer "what if".
struct Variation {
    std::optional<std::string> followedKey{};
    std::optional<engine::JoinSwitch> joinSwitch{};
    std::vector<engine::PlannedLoss> losses{};

    bool isEmpty() const { return !followedKey && !joinSwitch && losses.empty(); }
};

/// A script and its runs, with no widgets: when to run again, and which run the playback shows.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State {
        Current, ///< The last run was of this text.
        Pending, ///< Edited; a run follows at the next pause in typing.
        Waiting, ///< Edited or stopped, and too slow to run unasked.
        Running,
    };

    explicit Session(QObject* parent = nullptr);

    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    State state() const { return m_state; }
    /// The last run to finish. If it did not compile, the playback still shows an earlier one.
    const RunResult& result() const { return m_result; }
    /// Whether the playback shows a run of other text than the script's.
    bool isOld() const { return m_isOld; }
    /// Whether the last run took so long that edits wait for `run`.
    bool isSlow() const { return m_isSlow; }
    /// What a plain run of the script is asked with.
    const Request& request() const { return m_request; }
    QString script() const { return m_request.source; }

    /// Begins on another script, and runs it now.
    void start(const QString& script);
    /// Shows a saved trace. Its script becomes this one, kept to the trace's own folder.
    void load(const QString& tracePath);
    void edit(const QString& script);
    /// While held, as during input-method composition, edits start no run.
    void setHeld(bool isHeld);
    /// Whether advice on common misconceptions is shown beside the script.
    bool isAdvising() const { return m_isAdvising; }
    void setAdvising(bool isAdvising) { m_isAdvising = isAdvising; }
    /// With a fresh seed and no variation.
    void run();
    void stop();

    /// Relative paths are looked for in `folder`. A sandboxed script reads nothing else. Takes effect at the next run.
    void setPlace(const QString& fileName, const QString& folder, bool isSandboxed);
    void setCores(int cores);
    /// The data path, as written, for want of which the last run failed; else empty.
    QString missingInput() const;
    /// Reads `file` wherever the script writes `path`, and runs again.
    void redirect(const QString& path, const QString& file);

    /// The cores and redirects that the learner chose. Restore them before the first run.
    QVariantMap choices() const;
    void restoreChoices(const QVariantMap& choices);

    const Variation& variation() const { return m_variation; }
    /// Not while the picture is old, or a lesson holds the playback back.
    bool canVary() const {
        return m_playback.replay() && !m_isOld && m_state != State::Pending && !m_playback.isLimited();
    }
    /// Lasts until the next edit.
    void vary(const Variation& variation);

Q_SIGNALS:
    void started();
    /// `state` or `isOld` changed.
    void stateChanged();
    /// The script changed by `edit`, or otherwise.
    void scriptEdited();
    void scriptReplaced();
    void progressed(const rddlab::engine::Progress& progress);
    void printed(const QString& text);
    /// The other join does not fit these inputs, and nothing has changed.
    void joinRefused(const rddlab::Diagnostic& reason);
    /// The playback has been updated by now.
    void finished(const rddlab::app::RunResult& result);

private:
    void launch();
    void accept(const RunResult& result);
    bool isOtherScriptShown() const;
    void setState(State state);

    Playback m_playback;
    Runner m_runner;
    Request m_request;
    Variation m_variation;
    /// That of the last run to finish.
    Variation m_shownVariation;
    RunResult m_result;
    State m_state = State::Current;
    QTimer m_pause;
    QTimer m_ageing;
    QElapsedTimer m_clock;
    bool m_isOld = false;
    bool m_isHeld = false;
    bool m_isAdvising = true;
    bool m_isSlow = false;
    bool m_isLoading = false;
    /// Whether the playback's run is of this script, in some state of editing, and not of the one before.
    bool m_isSameScript = false;
};

} // namespace rddlab::app
