#include "core/lesson/Fields.h"
#include "core/lesson/Reader.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace rddlab::lesson {
namespace {

/// Each is one more run of the learner's script and of the solution, at each check.
constexpr int maxOtherData = 8;

std::vector<Fact> factsIn(const Fields& fields, const char* key) {
    std::vector<Fact> facts;
    for (const QString& text : fields.texts(key)) {
        facts.push_back(parseFact(text, fields.lineOf(key)));
    }
    return facts;
}

QString afterGiven(const QString& given, const QString& code) {
    return given + "\n\n" + code;
}

void readGoal(const Fields& fields, Step& step) {
    const QString given = fields.text("given").trimmed();
    Goal goal{.given = given,
              .otherData = fields.texts("other"),
              .solution = afterGiven(given, fields.text("solution")),
              .isOrdered = fields.flag("ordered"),
              .uses = fields.texts("uses"),
              .avoids = fields.texts("avoids"),
              .atMost = factsIn(fields, "at most"),
              .same = factsIn(fields, "same"),
              .line = fields.lineOf("solution")};
    if (goal.otherData.isEmpty() || goal.otherData.size() > maxOtherData || goal.given.isEmpty()) {
        throw LessonError{
            fields.line(),
            QCoreApplication::translate(
                "Lesson", "A goal needs its data under \"given\", and 1 to %1 other versions of it under \"other\".")
                .arg(maxOtherData)};
    }
    step.script = afterGiven(goal.given, fields.text("starter"));
    step.scriptLine = fields.lineOf("starter");
    step.goal = std::move(goal);
}

Question readChoice(const Fields& fields) {
    Question question{.options = fields.texts("options")};
    if (question.options.removeDuplicates() > 0 || question.options.size() < 2) {
        throw LessonError{fields.lineOf("options"),
                          QCoreApplication::translate("Lesson", "\"options\" needs two or more items, all different.")};
    }
    if (fields.has("correct")) {
        question.correct = question.options[fields.oneOf("correct", question.options)];
    } else {
        question.fact = parseFact(fields.text("choose"), fields.lineOf("choose"));
    }
    return question;
}

std::optional<Question> readQuestion(const Fields& fields) {
    const auto asking = [&](Question::Kind kind, const char* key) {
        return Question{.kind = kind, .fact = parseFact(fields.text(key), fields.lineOf(key))};
    };
    const QList<const char*> tasks{"choose", "correct", "number", "click", "drag", "goal"};
    if (std::ranges::count_if(tasks, [&](const char* key) { return fields.has(key); }) > 1) {
        throw LessonError{fields.line(), QCoreApplication::translate("Lesson", "A step has only one of: %1.")
                                             .arg("choose, correct, number, click, drag, goal")};
    }
    if (fields.has("choose") || fields.has("correct") || fields.has("options")) {
        return readChoice(fields);
    }
    if (fields.has("number")) {
        return asking(Question::Kind::Number, "number");
    }
    if (fields.has("click")) {
        Question question = asking(Question::Kind::Click, "click");
        if (question.fact->what.noun != Noun::Partition && question.fact->what.noun != Noun::LargestPartition) {
            throw LessonError{
                fields.lineOf("click"),
                QCoreApplication::translate("Lesson", "\"%1\" does not have the form: %2")
                    .arg(question.fact->text, "partition of RDD with key KEY | largest partition of RDD")};
        }
        return question;
    }
    if (fields.has("drag")) {
        Question question = asking(Question::Kind::Drag, "drag");
        question.target = fields.text("to");
        return question;
    }
    return std::nullopt;
}

void readPointers(const Fields& fields, Step& step) {
    static const QRegularExpression lines(R"(^lines? ([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?$)");
    for (const QString& text : fields.texts("point")) {
        if (const QRegularExpressionMatch match = lines.match(text); match.hasMatch()) {
            step.firstLine = match.captured(1).toInt();
            step.lastLine = std::max(step.firstLine, match.captured(2).toInt());
            continue;
        }
        const Selector pointer = parseSelector(text, fields.lineOf("point"));
        const bool isEvent = pointer.noun == Noun::Event && (pointer.event == trace::EventKind::Produced ||
                                                             pointer.event == trace::EventKind::RddCreated);
        if (pointer.rdd.isEmpty() || (!isEvent && pointer.noun != Noun::Partition)) {
            throw LessonError{
                pointer.line,
                QCoreApplication::translate("Lesson", "\"%1\" does not have the form: %2")
                    .arg(text, "line N | lines N-M | rdd of RDD | partition of RDD ... | records of RDD ...")};
        }
        step.pointers.push_back(pointer);
    }
}

/// A step without a script of its own goes on from where the one before it ended.
Step carriedOver(const Fields& fields, const Step* previous) {
    Step step;
    if (previous) {
        step.view = previous->view;
    }
    if (fields.has("goal")) {
        if (fields.has("script")) {
            throw LessonError{fields.lineOf("script"),
                              QCoreApplication::translate("Lesson", "A step has only one of: %1.").arg("script, goal")};
        }
        readGoal(fields.mapping(
                     "goal", {"given", "starter", "solution", "other", "ordered", "uses", "avoids", "at most", "same"}),
                 step);
        step.at = parseMoment("end", fields.line());
    } else if (fields.has("script") || !previous) {
        step.script = fields.text("script");
        step.scriptLine = fields.lineOf("script");
        step.at = parseMoment("first job", fields.line());
    } else {
        step.script = previous->script;
        step.scriptLine = previous->scriptLine;
        step.scriptFails = previous->scriptFails;
        step.loss = previous->loss;
        step.at = previous->play.value_or(previous->at);
    }
    return step;
}

Step readStep(const Fields& fields, const Step* previous) {
    static const QStringList views{"flow", "lineage", "pipeline", "partitions", "join", "cluster"};
    Step step = carriedOver(fields, previous);
    step.id = fields.text("id");
    step.line = fields.line();
    step.scriptFails = step.scriptFails || fields.flag("fails");
    if (fields.has("view")) {
        step.view = views[fields.oneOf("view", views)];
    }
    if (fields.has("by")) {
        step.grain = trace::Grain(fields.oneOf("by", {"call", "record", "task", "stage", "job"}));
    }
    if (fields.has("lose")) {
        const Fields loss = fields.mapping("lose", {"executor", "at"});
        step.loss = Loss{loss.number("executor"), parseMoment(loss.text("at"), loss.lineOf("at"))};
    }
    if (fields.has("at")) {
        step.at = parseMoment(fields.text("at"), fields.lineOf("at"));
    }
    step.question = readQuestion(fields);
    if (fields.has("play") || step.question) {
        step.play = parseMoment(fields.has("play") ? fields.text("play") : "end", fields.lineOf("play"));
    }
    readPointers(fields, step);
    return step;
}

} // namespace

std::vector<Step> parseSteps(const QByteArray& yaml) {
    const QStringList keys{"id",     "script",  "fails",   "lose",   "view",  "by",   "at", "play", "point",
                           "choose", "options", "correct", "number", "click", "drag", "to", "goal"};
    std::vector<Step> steps;
    for (const Fields& fields : Fields::ofFile(yaml, {"steps"}).mappings("steps", keys)) {
        Step step = readStep(fields, steps.empty() ? nullptr : &steps.back());
        if (std::ranges::count(steps, step.id, &Step::id) > 0) {
            throw LessonError{step.line, QCoreApplication::translate("Lesson", "\"%1\" is there twice.").arg(step.id)};
        }
        steps.push_back(std::move(step));
    }
    return steps;
}

Lesson parseLesson(const QString& folder, const QByteArray& yaml, const QMap<QString, QByteArray>& markdown) {
    Lesson lesson{.folder = folder};
    try {
        lesson.steps = parseSteps(yaml);
    } catch (const LessonError& error) {
        lesson.problems.append({lesson.stepsFile(), error.line, error.message});
    }
    for (const auto& [language, bytes] : markdown.asKeyValueRange()) {
        const QString file = folder + '/' + language + ".md";
        try {
            lesson.texts[language] = parseText(QString::fromUtf8(bytes));
            lesson.texts[language].file = file;
        } catch (const LessonError& error) {
            lesson.problems.append({file, error.line, error.message});
        }
    }
    if (lesson.problems.isEmpty()) {
        for (const Step& step : lesson.steps) {
            if (lesson.textOf(step, "en").line == 0) {
                lesson.problems.append(
                    {lesson.stepsFile(), step.line,
                     QCoreApplication::translate(
                         "Lesson",
                         "This step has no text. Add \"## Title {#%1}\" to en.md, or to the file of your language.")
                         .arg(step.id)});
            }
        }
    }
    return lesson;
}

} // namespace rddlab::lesson
