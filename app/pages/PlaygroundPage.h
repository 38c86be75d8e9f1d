#pragma once

#include "app/document/Document.h"
#include "app/pages/Page.h"

namespace rddlab::app {

class Banner;
class Workbench;

/// A workbench on the user's own script, with its file.
class PlaygroundPage : public Page {
    Q_OBJECT

public:
    explicit PlaygroundPage(QWidget* parent = nullptr);

    QString title() const override;
    QList<Session*> sessions() override;
    QString viewName() const override;
    /// A script or a saved trace.
    bool open(const QString& path) override;
    bool flush() override { return m_document.flushDraft(); }
    QVariantMap state() const override;
    void restore(const QVariantMap& state) override;

    /// Each of these first asks about unsaved changes.
    void startOver(const QString& script);
    void askToOpen();

    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

private:
    void afterAsking(const std::function<void()>& replace);
    void load(const QString& path);
    void write(const QString& path, const std::function<void()>& then);
    void runDocument();
    void placeSession();
    void report(const QString& error);
    void reportConflict();

    Document m_document;
    Workbench* m_workbench;
    Banner* m_banner;
    /// While the script is that of a saved trace, which keeps it to the trace's folder.
    QString m_tracePath;
};

} // namespace rddlab::app
