#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

QString Problem::text() const {
    return line > 0 ? QString("%1:%2: %3").arg(file, QString::number(line), message) : file + ": " + message;
}

LessonText Lesson::textIn(const QString& language) const {
    LessonText text = inLanguage(texts, language);
    if (text.title.isEmpty()) {
        text.title = id;
    }
    return text;
}

StepText Lesson::textOf(const Step& step, const QString& language) const {
    QMap<QString, StepText> written;
    for (const auto& [name, text] : texts.asKeyValueRange()) {
        if (text.steps.contains(step.id)) {
            written[name] = text.steps[step.id];
        }
    }
    return inLanguage(written, language);
}

} // namespace rddlab::lesson
