#pragma once

#include "app/widgets/Panel.h"
#include "visual/picture/Picture.h"

class QButtonGroup;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace rddlab::visual {
class PartitionsWidget;
}

namespace rddlab::app {

class Banner;
class JoinBar;
class PictureView;
class Session;

/// The name of one of visual::viewNames(), as the user reads it.
QString viewTitle(const QString& name);

/// The large panel: a tab for each view, and the controls that belong to it.
class ViewPanel : public Panel {
    Q_OBJECT

public:
    explicit ViewPanel(Session& session, QWidget* parent = nullptr);

    /// The views that have a tab, in order.
    static QStringList tabNames();
    QString viewName() const { return m_viewName; }
    /// A name without a tab is ignored.
    void showView(const QString& name);
    PictureView* pictureView() const { return m_picture; }

Q_SIGNALS:
    void viewChanged(const QString& name);
    void clicked(rddlab::visual::Subject subject);

private:
    void addTools();
    void showSummary();
    void loseExecutor(int executor);

    Session& m_session;
    QString m_viewName;
    QButtonGroup* m_tabs;
    QStackedWidget* m_stack;
    PictureView* m_picture;
    visual::PartitionsWidget* m_partitions;
    JoinBar* m_joinBar;
    Banner* m_notice;
    QLabel* m_summary;
    QPushButton* m_lose;
    QPushButton* m_unfold;
    QWidget* m_zoomTools;
    bool m_isAwaitingLoss = false;
};

} // namespace rddlab::app
