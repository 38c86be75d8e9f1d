#include "app/workbench/Session.h"

#include <QDir>

namespace rddlab::app {

constexpr int typingPauseMs = 350;
/// A rerun that is over sooner replaces the picture without first paling it.
constexpr int ageingMs = 250;
/// After a longer run than this, edits wait for Run.
constexpr qint64 slowRunMs = 1000;

/// Whether an edit left so little of the text that this is another script, as after a paste.
static bool isRewritten(const QString& before, const QString& after) {
    const auto sameStart =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const auto sameEnd =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return 4 * (sameStart + sameEnd) < std::min(before.size(), after.size()) || before.isEmpty();
}

Session::Session(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Session::launch);
    m_ageing.setSingleShot(true);
    m_ageing.setInterval(ageingMs);
    connect(this, &Session::started, &m_ageing, qOverload<>(&QTimer::start));
    connect(&m_ageing, &QTimer::timeout, this, [this] {
        if (m_state == State::Running && !m_isOld && isOtherScriptShown()) {
            m_isOld = true;
            Q_EMIT stateChanged();
        }
    });
    connect(&m_runner, &Runner::progressed, this, &Session::progressed);
    connect(&m_runner, &Runner::printed, this, &Session::printed);
    connect(&m_runner, &Runner::finished, this, &Session::accept);
}

void Session::start(const QString& script) {
    m_request.source = script;
    m_isSameScript = false;
    m_isOld = m_playback.replay() != nullptr;
    m_playback.forgetPosition();
    Q_EMIT scriptReplaced();
    run();
}

void Session::load(const QString& tracePath) {
    const QFileInfo file(tracePath);
    setPlace(file.fileName(), file.absolutePath(), true);
    m_pause.stop();
    m_variation = {};
    m_isSameScript = false;
    m_isLoading = true;
    m_playback.forgetPosition();
    m_clock.start();
    m_runner.load(tracePath);
    Q_EMIT started();
    setState(State::Running);
}

void Session::edit(const QString& script) {
    if (script == m_request.source) {
        return;
    }
    m_variation = {.followedKey = m_variation.followedKey};
    if (isRewritten(std::exchange(m_request.source, script), script)) {
        // It opens at its first job; but someone who was looking at results goes on seeing results.
        m_variation = {};
        m_isSlow = false;
        if (m_playback.step() < m_playback.lastReachable()) {
            m_playback.forgetPosition();
        }
    }
    m_isSlow = m_isSlow || (m_runner.isRunning() && m_clock.hasExpired(slowRunMs));
    m_runner.stop();
    m_playback.pause();
    if (m_isSlow) {
        m_isOld = isOtherScriptShown();
    } else if (!m_isHeld) {
        m_pause.start();
    }
    setState(m_isSlow ? State::Waiting : State::Pending);
    Q_EMIT scriptEdited();
}

void Session::setHeld(bool isHeld) {
    m_isHeld = isHeld;
    if (isHeld) {
        m_pause.stop();
    } else if (m_state == State::Pending) {
        m_pause.start();
    }
}

void Session::run() {
    m_request.settings.seed.reset();
    m_variation = {};
    launch();
}

void Session::stop() {
    if (m_runner.isRunning()) {
        m_runner.stop();
        m_isSlow = true;
        m_variation = m_shownVariation;
        m_isOld = isOtherScriptShown();
        setState(State::Waiting);
    }
}

void Session::setPlace(const QString& fileName, const QString& folder, bool isSandboxed) {
    m_request.fileName = fileName;
    engine::Settings& settings = m_request.settings;
    settings.dataFolders = {folder.toStdString()};
    if (!isSandboxed) {
        settings.dataFolders.insert(settings.dataFolders.begin(), QDir::currentPath().toStdString());
    }
    settings.isSandboxed = isSandboxed;
    if (isSandboxed) {
        settings.redirects.clear();
    }
}

void Session::setCores(int cores) {
    if (std::exchange(m_request.settings.cores, cores) != cores && (m_playback.replay() || m_runner.isRunning())) {
        m_variation = {.followedKey = m_variation.followedKey};
        launch();
    }
}

QString Session::missingInput() const {
    if (!m_result.replay || m_result.isOk()) {
        return {};
    }
    const std::vector<trace::InputFile>& inputs = m_result.replay->trace().inputs;
    return inputs.empty() || !inputs.back().path.empty() ? QString() : QString::fromStdString(inputs.back().written);
}

void Session::redirect(const QString& path, const QString& file) {
    m_request.settings.redirects[path.toStdString()] = file.toStdString();
    run();
}

QVariantMap Session::choices() const {
    QVariantMap redirects;
    for (const auto& [path, file] : m_request.settings.redirects) {
        redirects[QString::fromStdString(path)] = QString::fromStdString(file);
    }
    return {{"cores", m_request.settings.cores}, {"redirects", redirects}};
}

void Session::restoreChoices(const QVariantMap& choices) {
    m_request.settings.cores = choices.value("cores", m_request.settings.cores).toInt();
    const QVariantMap redirects = choices["redirects"].toMap();
    for (const auto& [path, file] : redirects.asKeyValueRange()) {
        m_request.settings.redirects[path.toStdString()] = file.toString().toStdString();
    }
}

void Session::vary(const Variation& variation) {
    m_variation = variation;
    launch();
}

void Session::launch() {
    m_pause.stop();
    m_isLoading = false;
    Request request = m_request;
    request.settings.followedKey = m_variation.followedKey;
    request.settings.joinSwitch = m_variation.joinSwitch;
    request.settings.losses = m_variation.losses;
    if (!m_variation.isEmpty() && m_playback.replay()) {
        request.settings.clock = m_playback.replay()->trace().clock;
    }
    m_clock.start();
    m_runner.run(request);
    Q_EMIT started();
    setState(State::Running);
}

void Session::accept(const RunResult& result) {
    if (m_variation.joinSwitch && result.replay && !result.isOk()) {
        const trace::Trace& run = result.replay->trace();
        if (std::ssize(run.rdds) <= m_variation.joinSwitch->rdd && !run.diagnostics.empty()) {
            m_variation = m_shownVariation;
            setState(State::Current);
            Q_EMIT joinRefused(run.diagnostics.back());
            return;
        }
    }
    m_shownVariation = m_variation;
    m_result = result;
    m_isSlow = result.milliseconds > slowRunMs;
    if (std::exchange(m_isLoading, false) && result.replay) {
        m_request.source = QString::fromStdString(result.replay->trace().source);
        m_request.settings.cores = result.replay->trace().cores;
        Q_EMIT scriptReplaced();
    }
    const bool hasPicture = result.replay && result.replay->trace().outcome != trace::Outcome::CompileError;
    m_isOld = !hasPicture && m_isSameScript;
    if (hasPicture) {
        // Random data holds still while the learner types.
        m_request.settings.seed = result.replay->trace().seed;
        m_isSameScript = true;
        m_playback.setReplay(result.replay);
    } else if (!m_isSameScript) {
        m_playback.setReplay(nullptr);
    }
    setState(State::Current);
    Q_EMIT finished(result);
}

bool Session::isOtherScriptShown() const {
    return m_playback.replay() && m_playback.replay()->trace().source != m_request.source.toStdString();
}

void Session::setState(State state) {
    m_state = state;
    Q_EMIT stateChanged();
}

} // namespace rddlab::app
