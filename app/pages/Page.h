#pragma once

#include <QVariantMap>
#include <QWidget>

namespace rddlab::app {

class Session;

/// One of the main window's pages. To change language the window takes each page's `state`, deletes the page, makes a
/// new one and calls `restore`; so a page needs no retranslating.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// For the middle of the top bar.
    virtual QString title() const = 0;
    /// The scripts on show, which local[N] applies to. Export and Check on Spark take the first. May be empty.
    virtual QList<Session*> sessions() = 0;
    /// One of visual::viewNames(), for Export to begin with.
    virtual QString viewName() const { return "flow"; }
    /// Offers the page a path from the command line or a drop, or the id of a lesson. True if it took it.
    virtual bool open(const QString&) { return false; }
    /// Called when the window closes. False if work would be lost.
    virtual bool flush() { return true; }

    virtual QVariantMap state() const = 0;
    virtual void restore(const QVariantMap& state) = 0;

Q_SIGNALS:
    /// `title` or `sessions` changed.
    void changed();
    /// Asks the window to offer this to every page's `open`.
    void openRequested(const QString& pathOrLesson);
};

} // namespace rddlab::app
