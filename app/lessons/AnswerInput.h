#pragma once

#include "core/lesson/Judge.h"

#include <QWidget>

namespace rddlab::app {

/// Where the learner gives the answer to one question. Values have the form of lesson::AnswerKey's.
class AnswerInput : public QWidget {
    Q_OBJECT

public:
    /// Empty until the answer is whole.
    virtual QStringList answer() const = 0;
    /// Shows the right answer, and takes no more input.
    virtual void settle(const QStringList& values) = 0;
    /// The learner has picked a partition in the picture, by a click or else by dropping `record` on it.
    virtual void offerPartition(int /*partition*/, const QString& /*record*/) {}

Q_SIGNALS:
    void changed();
    void submitted();
};

AnswerInput* makeAnswerInput(const lesson::Question& question, const lesson::AnswerKey& key,
                             const lesson::StepText& text);

} // namespace rddlab::app
