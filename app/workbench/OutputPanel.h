#pragma once

#include "app/widgets/Panel.h"

class QLabel;
class QPushButton;

namespace rddlab::app {

class OutputView;
class Session;

/// The output, how much of it is still to come, and the way to the files that the script saved.
class OutputPanel : public Panel {
    Q_OBJECT

public:
    explicit OutputPanel(Session& session, QWidget* parent = nullptr);

private:
    void showCounts();

    Session& m_session;
    OutputView* m_view;
    QLabel* m_note;
    QPushButton* m_toCome;
    QPushButton* m_files;
    QPushButton* m_copy;
    QString m_live;
};

} // namespace rddlab::app
