#pragma once

// A script with everything that shows its run: editor and output on the left; lineage, views and transport on the
// right. The playground is one, and a lesson drives another:
//
//     session().setPlace("lesson.scala", folder, /*isSandboxed=*/true);
//     session().start(script);                   // Session::finished follows, and again after each edit
//     showView("join");
//     playback().playTo(step);                   // or goTo; Playback::arrived follows
//     playback().setLimit(step, /*conceal=*/true);
//
// To run a script without showing it, give a Runner a copy of session().request() with another source.

#include "app/workbench/Session.h"

#include <QVariantMap>
#include <QWidget>

class QSplitter;

namespace rddlab::app {

class CodeEditor;
class Panel;
class PictureView;
class ScriptPanel;
class ViewPanel;

class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(QWidget* parent = nullptr);
    ~Workbench() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_session.playback(); }
    CodeEditor* editor() const;
    PictureView* pictureView() const;

    QString viewName() const;
    /// One of visual::viewNames(). "lineage" gives the lineage panel most of the room, until another view is shown.
    void showView(const QString& name);

    /// Rings records, partitions or RDDs in the picture, and selects the first RDD among them. Empty points at nothing.
    void pointAt(const std::vector<visual::Subject>& subjects);
    /// Shades lines of the script; 0 for none.
    void pointAtLines(int first, int last);
    /// Lets the learner drag records in the picture. A drop changes nothing, and is told by `recordDropped`.
    void setRecordsDraggable(bool areDraggable);

    /// Takes a widget, such as a lesson's card, into the left column above the editor. Call it once.
    void setSidePanel(QWidget* panel);
    /// Its share of a column 700 pixels high.
    void setSideHeight(int height);
    /// Hides or shows the whole left column.
    void toggleSidebar();
    void useDataFile(const QString& file);

    /// The view, the position and the panels, so that a new workbench can take over from this one.
    QVariantMap state() const;
    /// Call it after starting the script.
    void restore(const QVariantMap& state);

Q_SIGNALS:
    void viewChanged(const QString& name);
    /// Something was clicked in a picture, a table or the lineage.
    void clicked(rddlab::visual::Subject subject);
    /// `target` is the partition under the pointer if there is one, else whatever is there.
    void recordDropped(rddlab::trace::RecordId record, rddlab::visual::Subject target);
    /// The user followed a piece of advice to its lesson.
    void lessonRequested(const QString& lesson);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange(Panel* output, QWidget* transport);

    Session m_session;
    ScriptPanel* m_script;
    Panel* m_lineage;
    ViewPanel* m_views;
    QSplitter* m_columns;
    QSplitter* m_left;
    QSplitter* m_right;
    /// The sizes to come back to while the lineage is enlarged.
    QList<int> m_usualSizes;
    bool m_isPresenting = false;
};

} // namespace rddlab::app
