#include "app/pages/PlaygroundPage.h"

#include "app/Resources.h"
#include "app/dialogs/Prompts.h"
#include "app/widgets/Banner.h"
#include "app/widgets/Controls.h"
#include "app/workbench/Workbench.h"

#include <QDir>
#include <QSettings>

namespace rddlab::app {

constexpr auto lastFileKey = "playground/lastFile";
constexpr auto lastTraceKey = "playground/lastTrace";

PlaygroundPage::PlaygroundPage(QWidget* parent)
    : Page(parent), m_document(bundled("examples/join.scala")), m_workbench(new Workbench),
      m_banner(new Banner("fileNotice")) {
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(m_banner);
    column->addWidget(m_workbench, 1);
    setFocusProxy(m_workbench);

    Session& session = m_workbench->session();
    connect(&session, &Session::scriptEdited, this, [this, &session] { m_document.edit(session.script()); });
    connect(&session, &Session::scriptReplaced, this, [this, &session] {
        if (!m_tracePath.isEmpty() && (session.script() != m_document.text() || !m_document.path().isEmpty())) {
            const QSignalBlocker blocker(m_document);
            m_document.startOver(session.script());
        }
    });
    connect(&m_document, &Document::replaced, this, &PlaygroundPage::runDocument);
    connect(&m_document, &Document::statusChanged, this, &Page::changed);
    connect(&m_document, &Document::conflicted, this, &PlaygroundPage::reportConflict);
    connect(&m_document, &Document::draftFailed, this, [this](const QString& error) {
        report(tr("Your changes are not being kept as a draft, so save them yourself. %1").arg(error));
    });
    connect(m_workbench, &Workbench::lessonRequested, this, &Page::openRequested);
}

QString PlaygroundPage::title() const {
    const QString path = m_tracePath.isEmpty() ? m_document.path() : m_tracePath;
    const QString name = path.isEmpty() ? tr("Untitled script") : QFileInfo(path).fileName();
    return m_document.isModified() ? tr("%1 (edited)").arg(name) : name;
}

QList<Session*> PlaygroundPage::sessions() {
    return {&m_workbench->session()};
}

QString PlaygroundPage::viewName() const {
    return m_workbench->viewName();
}

bool PlaygroundPage::open(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    // Before the page is seen there is nothing to ask about: a recovered draft stays for the next start.
    window()->isVisible() ? afterAsking([this, path] { load(path); }) : load(path);
    return true;
}

void PlaygroundPage::load(const QString& path) {
    if (isTraceFile(path)) {
        m_tracePath = path;
        QSettings().setValue(lastTraceKey, path);
        m_workbench->session().load(path);
        Q_EMIT changed();
    } else {
        report(m_document.open(path));
    }
}

QVariantMap PlaygroundPage::state() const {
    QVariantMap state = m_workbench->state();
    state.insert({{"path", m_document.path()},
                  {"text", m_document.text()},
                  {"trace", m_tracePath},
                  {"choices", m_workbench->session().choices()}});
    return state;
}

void PlaygroundPage::restore(const QVariantMap& state) {
    m_workbench->session().restoreChoices(state["choices"].toMap());
    // At start-up a draft without a file comes first, since nothing else would bring it back.
    const QString lastFile = m_document.isModified() ? QString() : QSettings().value(lastFileKey).toString();
    const QString path = state.value("path", lastFile).toString();
    const QString text = state.value("text", m_document.text()).toString();
    const QString trace = state.value("trace", QSettings().value(lastTraceKey)).toString();
    if (!trace.isEmpty() && m_document.isModified() && text == m_document.text()) {
        // An edit does not make someone else's script the user's own.
        m_tracePath = trace;
        m_workbench->session().setPlace(QFileInfo(trace).fileName(), QFileInfo(trace).absolutePath(), true);
        m_workbench->session().start(text);
    } else if (isTraceFile(trace)) {
        load(trace);
    } else if (path.isEmpty() || !m_document.open(path).isEmpty()) {
        text == m_document.text() ? runDocument() : m_document.startOver(text);
    }
    m_workbench->restore(state);
}

void PlaygroundPage::startOver(const QString& script) {
    afterAsking([this, script] { m_document.startOver(script); });
}

void PlaygroundPage::askToOpen() {
    app::askToOpen(this, tr("Open a script or a trace"),
                   tr("Scripts and traces (*.scala *.sc *.txt *.rddtrace);;All files (*)"),
                   [this](const QString& path) { open(path); });
}

void PlaygroundPage::afterAsking(const std::function<void()>& replace) {
    if (!m_document.isModified()) {
        replace();
        return;
    }
    const auto discard = [this, replace] {
        m_document.discardChanges();
        replace();
    };
    askToChoose(this, tr("Save the changes to this script?"), tr("They will be lost if you do not."),
                {{"discard", tr("Don't save"), discard}, {"save", tr("Save"), [this, replace] { save(replace); }}});
}

void PlaygroundPage::save(const std::function<void()>& then) {
    if (m_document.path().isEmpty()) {
        saveAs(then);
    } else if (m_document.isChangedOutside()) {
        askToChoose(this, tr("Replace the changes that another program made?"),
                    tr("%1 has changed since it was opened here.").arg(QDir::toNativeSeparators(m_document.path())),
                    {{"saveAs", tr("Save as…"), [this, then] { saveAs(then); }},
                     {"replace", tr("Replace"), [this, then] { write(m_document.path(), then); }}});
    } else {
        write(m_document.path(), then);
    }
}

void PlaygroundPage::saveAs(const std::function<void()>& then) {
    askToSave(this, tr("Save the script"), m_document.path().isEmpty() ? "script.scala" : m_document.path(),
              [this, then](const QString& path) { write(path, then); });
}

void PlaygroundPage::write(const QString& path, const std::function<void()>& then) {
    const QString error = m_document.saveAs(path);
    report(error);
    if (error.isEmpty()) {
        placeSession();
        if (then) {
            then();
        }
    }
}

void PlaygroundPage::placeSession() {
    m_tracePath.clear();
    const QFileInfo file(m_document.path().isEmpty() ? "script.scala" : m_document.path());
    m_workbench->session().setPlace(file.fileName(), file.absolutePath(), false);
    QSettings().setValue(lastFileKey, m_document.path());
    QSettings().remove(lastTraceKey);
    Q_EMIT changed();
}

void PlaygroundPage::runDocument() {
    m_banner->hide();
    placeSession();
    m_workbench->session().start(m_document.text());
}

void PlaygroundPage::report(const QString& error) {
    if (error.isEmpty()) {
        m_banner->hide();
    } else {
        m_banner->say(Banner::Tone::Bad, error);
        m_banner->offerToDismiss();
    }
}

void PlaygroundPage::reportConflict() {
    const QString name = QFileInfo(m_document.path()).fileName();
    if (QFileInfo::exists(m_document.path())) {
        m_banner->say(Banner::Tone::Note,
                      tr("Another program has changed %1. The editor still has your version.").arg(name));
        m_banner->offer("reload", tr("Load theirs and drop my changes"), [this] { report(m_document.reload()); });
    } else {
        m_banner->say(Banner::Tone::Note, tr("%1 has been moved or deleted. Save to write it again.").arg(name));
    }
    m_banner->offerToDismiss();
}

} // namespace rddlab::app
