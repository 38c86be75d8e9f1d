#pragma once

// Questions that do not block: each shows a dialog and returns, and calls back unless the user cancels.

#include <QList>
#include <QString>

#include <functional>

class QWidget;

namespace rddlab::app {

using PathUse = std::function<void(const QString&)>;

void askToOpen(QWidget* parent, const QString& title, const QString& filter, const PathUse& use);
void askForFolder(QWidget* parent, const QString& title, const PathUse& use);
/// The suffix of `suggestion` is added to a name that has none.
void askToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathUse& use);

struct Answer {
    QString name;
    QString text;
    std::function<void()> action;
};

/// Cancel is always offered, and is the default.
void askToChoose(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers);

} // namespace rddlab::app
