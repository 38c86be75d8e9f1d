#pragma once

// A lesson as plain data; docs/writing-lessons.md describes its files. What a lesson does (scripts, moments, questions
// and goals) is written once, in lesson.yaml. What it says is written once per language, in Markdown.

#include "core/lesson/Selector.h"

#include <QMap>
#include <QStringList>

namespace rddlab::lesson {

/// A fault in a lesson's files, in the user's language. Line 0 means the whole file.
struct Problem {
    QString file{};
    int line = 0;
    QString message{};

    /// "file:line: message".
    QString text() const;
};

struct Question {
    enum class Kind : std::uint8_t { Choose, Number, Click, Drag };

    Kind kind = Kind::Choose;
    /// What the run is asked for the right answer; for Drag, the records to place. Absent if `correct` is given.
    std::optional<Fact> fact{};
    QStringList options{};
    QString correct{};
    /// Drag only: the RDD whose partitions receive the records.
    QString target{};
};

/// The learner's script must print what the solution prints, on the given data and on each set of other data.
struct Goal {
    /// The lines that the starter and the solution begin with, and what stands in for them in further runs.
    QString given{};
    QStringList otherData{};
    QString solution{};
    bool isOrdered = false;
    /// Calls, such as "cogroup".
    QStringList uses{};
    QStringList avoids{};
    /// Each is compared with the solution's run on the same data.
    std::vector<Fact> atMost{};
    std::vector<Fact> same{};
    int line = 0;
};

struct Loss {
    int executor = 0;
    /// A moment of the undisturbed run. The executor is lost before the first task from then on.
    Selector moment{};
};

struct Step {
    QString id{};
    int line = 0;
    QString script{};
    /// Where the script is written, which may be in an earlier step.
    int scriptLine = 0;
    bool scriptFails = false;
    std::optional<Loss> loss{};
    QString view = "flow";
    trace::Grain grain = trace::Grain::Record;
    /// Where the step opens, and where it plays to: at once, or when its question has been answered.
    Selector at{};
    std::optional<Selector> play{};
    std::vector<Selector> pointers{};
    /// Lines of the script to shade; 0 for none.
    int firstLine = 0;
    int lastLine = 0;
    std::optional<Question> question{};
    std::optional<Goal> goal{};
};

/// All but the title is Markdown.
struct StepText {
    int line = 0;
    QString title{};
    QString body{};
    QString question{};
    QString reveal{};
    QStringList hints{};
    /// By option; one without an entry is shown as it is.
    QMap<QString, QString> options{};
    /// By wrong answer or broken rule. The entry with the empty key serves all others.
    QMap<QString, QString> wrong{};
};

struct LessonText {
    QString file{};
    QString title{};
    QString summary{};
    QMap<QString, StepText> steps{};
};

struct Lesson {
    /// Its folder's path inside the course: "joins/cogroup".
    QString id{};
    QString folder{};
    std::vector<Step> steps{};
    /// By language: "en", "zh_CN".
    QMap<QString, LessonText> texts{};
    /// A lesson with problems cannot be played.
    QList<Problem> problems{};

    QString stepsFile() const { return folder + "/lesson.yaml"; }
    LessonText textIn(const QString& language) const;
    /// A step that is not translated yet comes in another language.
    StepText textOf(const Step& step, const QString& language) const;
};

/// The entry for `language`, else the English one, else the first.
template <typename Text>
Text inLanguage(const QMap<QString, Text>& texts, const QString& language) {
    return texts.value(language, texts.value("en", texts.isEmpty() ? Text() : texts.first()));
}

} // namespace rddlab::lesson
