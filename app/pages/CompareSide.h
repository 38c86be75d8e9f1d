#pragma once

#include "app/document/Draft.h"
#include "app/pages/Comparison.h"
#include "app/workbench/Session.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace rddlab::app {

class PictureView;

/// One of the two scripts of the Compare page, with its costs, its picture and its own transport.
class CompareSide : public QWidget {
    Q_OBJECT

public:
    /// Begins on its draft, or else on the example of that name.
    CompareSide(const QString& example, const QString& caption, QWidget* parent = nullptr);
    ~CompareSide() override;

    Session& session() { return m_session; }
    /// The run of the script as it now is, if that ended well.
    const trace::Trace* finishedRun() const;
    /// One of visual::viewNames(), or "output".
    void showView(const QString& name);
    /// Marks each cost that is lower than the other side's.
    void showCosts(const trace::Trace* other);
    bool flush() { return m_draft.flush(); }

Q_SIGNALS:
    void lessonRequested(const QString& lesson);

private:
    Session m_session;
    Draft m_draft;
    PictureView* m_picture;
    QStackedWidget* m_stack;
    std::vector<std::pair<QLabel*, std::int64_t RunCosts::*>> m_figures;
};

} // namespace rddlab::app
