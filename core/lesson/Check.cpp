#include "core/lesson/Check.h"

#include "core/lesson/Goal.h"
#include "core/lesson/Queries.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>

namespace rddlab::lesson {
namespace {

/// Named as a teacher would look for them.
QStringList partsOf(const StepText& text) {
    QStringList parts;
    if (!text.question.isEmpty()) {
        parts.append("### Question");
    }
    if (!text.reveal.isEmpty()) {
        parts.append("### Reveal");
    }
    for (qsizetype hint = 1; hint <= text.hints.size(); ++hint) {
        parts.append(QString("### Hints (%1)").arg(hint));
    }
    for (const QString& option : text.options.keys()) {
        parts.append(QString("### Options `%1`").arg(option));
    }
    for (const QString& topic : text.wrong.keys()) {
        parts.append(topic.isEmpty() ? "### Wrong" : QString("### Wrong `%1`").arg(topic));
    }
    return parts;
}

class LessonCheck {
public:
    LessonCheck(const Lesson& lesson, const RunScript& run) : m_lesson(lesson), m_run(run) {}

    QList<Problem> problemsIn(const QStringList& languages) {
        for (const QString& language : languages) {
            if (!m_lesson.texts.contains(language)) {
                report(m_lesson.stepsFile(), 1,
                       QCoreApplication::translate("Lesson", "A translation is missing: %1").arg(language + ".md"));
            }
        }
        for (const LessonText& text : m_lesson.texts) {
            checkText(text);
        }
        for (const Step& step : m_lesson.steps) {
            try {
                play(step);
            } catch (const LessonError& error) {
                report(m_lesson.stepsFile(), error.line > 0 ? error.line : step.scriptLine, error.message);
            }
        }
        return m_problems;
    }

private:
    /// Steps share scripts and moments, and so their faults.
    void report(const QString& file, int line, const QString& message) {
        const Problem problem{file, line, message};
        if (std::ranges::count(m_problems, problem.text(), &Problem::text) == 0) {
            m_problems.append(problem);
        }
    }

    void checkText(const LessonText& text) {
        for (const auto& [id, stepText] : text.steps.asKeyValueRange()) {
            if (std::ranges::count(m_lesson.steps, id, &Step::id) == 0) {
                report(text.file, stepText.line,
                       QCoreApplication::translate("Lesson", "lesson.yaml has no step \"%1\".").arg(id));
            }
        }
        for (const Step& step : m_lesson.steps) {
            if (text.steps.contains(step.id)) {
                checkStepText(step, text.steps[step.id], text.file);
            } else {
                report(text.file, 1,
                       QCoreApplication::translate("Lesson", "A translation is missing: %1")
                           .arg("## … {#" + step.id + '}'));
            }
        }
    }

    void checkStepText(const Step& step, const StepText& text, const QString& file) {
        const QStringList parts = partsOf(text);
        for (const LessonText& other : m_lesson.texts) {
            for (const QString& part : partsOf(other.steps.value(step.id))) {
                if (!parts.contains(part)) {
                    report(file, text.line,
                           QCoreApplication::translate("Lesson", "A translation is missing: %1").arg(part));
                }
            }
        }
        if (step.question && text.question.isEmpty()) {
            report(file, text.line, QCoreApplication::translate("Lesson", "\"%1\" is missing.").arg("### Question"));
        }
        const QStringList options = step.question ? step.question->options : QStringList();
        for (const QString& key : text.options.keys() + (options.isEmpty() ? QStringList() : text.wrong.keys())) {
            if (!key.isEmpty() && !options.contains(key)) {
                report(file, text.line,
                       QCoreApplication::translate("Lesson", "\"%1\" is not one of: %2.").arg(key, options.join(", ")));
            }
        }
    }

    const trace::Trace& traceOf(const ScriptRun& wanted) {
        // A script that never ends is waited for once, however many steps share it.
        if (m_lastUnfinished && m_lastUnfinished->first == wanted) {
            throw LessonError(m_lastUnfinished->second);
        }
        const auto known = std::ranges::find(m_runs, wanted, &decltype(m_runs)::value_type::first);
        try {
            return (known != m_runs.end() ? *known : m_runs.emplace_back(wanted, m_run(wanted))).second->trace();
        } catch (const LessonError& error) {
            m_lastUnfinished = {wanted, error};
            throw;
        }
    }

    const trace::Trace& runOf(const Step& step) {
        const trace::Trace& run = traceOf({step.script});
        if (run.outcome != trace::Outcome::Ok && !step.scriptFails) {
            // The script begins on the line after its key; a starter's has the given data in front.
            const Diagnostic failure = failureOf(run);
            const int givenLines = step.goal ? int(step.goal->given.count('\n')) + 2 : 0;
            throw LessonError{
                step.scriptLine + std::max(failure.range.begin.line - givenLines, 0),
                QCoreApplication::translate("Lesson", "The script fails: %1").arg(failure.message.c_str())};
        }
        if (run.outcome == trace::Outcome::Ok && step.scriptFails) {
            throw LessonError{
                step.scriptLine,
                QCoreApplication::translate("Lesson", "The step says that this script fails, but it runs to its end.")};
        }
        return step.loss ? traceOf({step.script, std::pair{step.loss->executor, taskAfter(run, *step.loss)}}) : run;
    }

    void play(const Step& step) {
        const trace::Trace& run = runOf(step);
        const trace::Step at = stepOf(run, step.at);
        if (step.play && stepOf(run, *step.play) < at) {
            throw LessonError{step.play->line,
                              QCoreApplication::translate("Lesson", "\"%1\" comes before \"%2\", where the step opens.")
                                  .arg(step.play->text, step.at.text)};
        }
        for (const Selector& pointer : step.pointers) {
            targetsOf(run, pointer);
        }
        if (step.lastLine > step.script.trimmed().count('\n') + 1) {
            throw LessonError{step.line,
                              QCoreApplication::translate("Lesson", "The script has no line %1.").arg(step.lastLine)};
        }
        if (step.question) {
            checkAnswer(step, solve(*step.question, run));
        }
        if (step.goal) {
            checkGoal(step);
        }
    }

    void checkAnswer(const Step& step, const AnswerKey& key) {
        for (const LessonText& text : m_lesson.texts) {
            const StepText stepText = text.steps.value(step.id);
            if (key.records.isEmpty() && stepText.wrong.contains(key.values.first())) {
                report(
                    text.file, stepText.line,
                    QCoreApplication::translate("Lesson", "\"%1\" is explained as wrong, but it is the run's answer.")
                        .arg(key.values.first()));
            }
        }
    }

    Verdict verdictOn(const Goal& goal, const QString& script) {
        for (const Trial& trial : trialsFor(goal, script)) {
            if (Verdict verdict = judgeTrial(goal, trial, traceOf({trial.attempt}), traceOf({trial.solution}));
                !verdict.isRight) {
                return verdict;
            }
        }
        return {.isRight = true};
    }

    void checkGoal(const Step& step) {
        const Goal& goal = *step.goal;
        if (const Verdict verdict = verdictOn(goal, goal.solution); !verdict.isRight) {
            throw LessonError{goal.line, QCoreApplication::translate("Lesson", "The solution fails its goal. %1")
                                             .arg(verdict.finding.simplified())};
        }
        if (verdictOn(goal, step.script).isRight) {
            throw LessonError{step.scriptLine,
                              QCoreApplication::translate("Lesson", "The starter already passes the goal.")};
        }
        const Goal outputOnly{.isOrdered = goal.isOrdered};
        if (std::ranges::all_of(trialsFor(goal, goal.solution), [&](const Trial& trial) {
                return judgeTrial(outputOnly, trial, traceOf({goal.solution}), traceOf({trial.solution})).isRight;
            })) {
            throw LessonError{
                goal.line,
                QCoreApplication::translate(
                    "Lesson", "The solution prints the same on the other data, so printing the answer would pass.")};
        }
    }

    const Lesson& m_lesson;
    const RunScript& m_run;
    std::vector<std::pair<ScriptRun, trace::ReplayPtr>> m_runs;
    std::optional<std::pair<ScriptRun, LessonError>> m_lastUnfinished;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> checkLesson(const Lesson& lesson, const QStringList& languages, const RunScript& run) {
    return lesson.problems.isEmpty() ? LessonCheck(lesson, run).problemsIn(languages) : lesson.problems;
}

} // namespace rddlab::lesson
