#pragma once

#include <QWidget>

class QButtonGroup;

namespace rddlab::app {

class Session;

/// The five operators that are built on cogroup. A click really runs that one on the inputs of the join being shown.
class JoinBar : public QWidget {
    Q_OBJECT

public:
    explicit JoinBar(Session& session, QWidget* parent = nullptr);

    /// It shows only while it is wanted and has a join to switch.
    void setWanted(bool isWanted);

private:
    void refresh();
    void switchTo(const QString& operation);

    Session& m_session;
    QButtonGroup* m_buttons;
    /// The first RDD of the shown join's scope, whose id is the same whichever operator runs.
    int m_firstRdd = -1;
    bool m_isWanted = false;
};

} // namespace rddlab::app
