#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace rddlab::app {

class Session;

/// The lines under a picture: what the selection is and where it came from, and how the run shown differs from a plain,
/// complete one. Its height never changes, so that a click does not move the picture.
class InfoStrip : public QFrame {
    Q_OBJECT

public:
    explicit InfoStrip(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    QString aboutSelection() const;
    QString aboutRdd(int rdd) const;
    QString aboutRun() const;
    std::optional<std::string> selectedKey() const;

    Session& m_session;
    /// The sizes and times of the data files that the last plain run read.
    QList<qint64> m_plainInputs;
    QLabel* m_text;
    QPushButton* m_follow;
    QPushButton* m_plain;
};

} // namespace rddlab::app
