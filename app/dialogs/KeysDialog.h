#pragma once

#include <QDialog>

namespace rddlab::app {

/// The list of the window's keys.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(QWidget* parent);
};

} // namespace rddlab::app
