#pragma once

#include "app/run/Request.h"

#include <QDialog>

class QPlainTextEdit;
class QProcess;
class QProgressBar;
class QPushButton;

namespace rddlab::app {

class Banner;

/// "Check on Spark". Real Spark runs a script with all the user's rights, so this shows the script and waits for the
/// user's own click; only then does it start `rddlab verify`.
class VerifyDialog : public QDialog {
    Q_OBJECT

public:
    VerifyDialog(Request request, QWidget* parent);
    ~VerifyDialog() override;

private:
    void start();
    void finish();

    Request m_request;
    Banner* m_message;
    QPlainTextEdit* m_text;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_close;
    QProcess* m_process = nullptr;
};

} // namespace rddlab::app
