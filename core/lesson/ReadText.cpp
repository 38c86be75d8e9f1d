// Cuts a lesson's Markdown at its headings. What lies between them stays Markdown, for the window to render.

#include "core/lesson/Reader.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace rddlab::lesson {
namespace {

struct Section {
    int level = 0;
    int line = 0;
    QString heading{};
    QStringList lines{};

    QString text() const { return lines.join('\n').trimmed(); }
};

/// The first is whatever comes before any heading.
QList<Section> sectionsOf(QString markdown) {
    static const QRegularExpression heading("^(#{1,3}) (.*)$");
    QList<Section> sections(1);
    bool isInCode = false;
    int number = 0;
    for (const QString& line : markdown.remove('\r').remove(QChar::ByteOrderMark).split('\n')) {
        ++number;
        isInCode = isInCode != (line.startsWith("```") || line.startsWith("~~~"));
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch() && !isInCode) {
            sections.append({int(match.capturedLength(1)), number, match.captured(2).trimmed()});
        } else {
            sections.last().lines.append(line);
        }
    }
    return sections;
}

QStringList itemsOf(const Section& section) {
    QStringList items;
    int number = section.line;
    for (const QString& line : section.lines) {
        ++number;
        if (line.startsWith("- ")) {
            items.append(line.mid(2));
        } else if (!items.isEmpty()) {
            items.last() += '\n' + (line.startsWith("  ") ? line.mid(2) : line);
        } else if (!line.trimmed().isEmpty()) {
            throw LessonError{
                number, QCoreApplication::translate("Lesson", "\"%1\" must be a list, with a dash before each item.")
                            .arg(section.heading)};
        }
    }
    std::ranges::transform(items, items.begin(), [](const QString& item) { return item.trimmed(); });
    return items;
}

/// Items of the form "`key`: text". One without a key gets the empty one.
QMap<QString, QString> keyedItemsOf(const Section& section) {
    static const QRegularExpression keyed("^`([^`]+)`[:：]");
    QMap<QString, QString> items;
    for (const QString& item : itemsOf(section)) {
        const QRegularExpressionMatch match = keyed.match(item);
        if (items.contains(match.captured(1))) {
            throw LessonError{section.line,
                              QCoreApplication::translate(
                                  "Lesson", "Each item under \"%1\" needs a key of its own, as in \"- `3`: text\".")
                                  .arg(section.heading)};
        }
        items[match.captured(1)] = item.mid(match.capturedLength()).trimmed();
    }
    return items;
}

void addPart(StepText& step, const Section& part) {
    if (part.heading == "Question") {
        step.question = part.text();
    } else if (part.heading == "Options") {
        step.options = keyedItemsOf(part);
    } else if (part.heading == "Hints") {
        step.hints = itemsOf(part);
    } else if (part.heading == "Wrong") {
        step.wrong = keyedItemsOf(part);
    } else if (part.heading == "Reveal") {
        step.reveal = part.text();
    } else {
        throw LessonError{part.line, QCoreApplication::translate("Lesson", "\"%1\" is not one of: %2.")
                                         .arg(part.heading, "Question, Options, Hints, Wrong, Reveal")};
    }
}

} // namespace

LessonText parseText(const QString& markdown) {
    static const QRegularExpression stepHeading(R"(^(.+) \{#([^\s{}]+)\}$)");
    const QList<Section> sections = sectionsOf(markdown);
    if (sections.size() < 2 || sections[1].level != 1 || !sections[0].text().isEmpty()) {
        throw LessonError{1,
                          QCoreApplication::translate("Lesson", "The file must begin with \"# The lesson's title\".")};
    }
    LessonText text{.title = sections[1].heading, .summary = sections[1].text()};
    QString id;
    for (const Section& section : sections.mid(2)) {
        if (section.level == 3 && !id.isEmpty()) {
            addPart(text.steps[id], section);
            continue;
        }
        const QRegularExpressionMatch match = stepHeading.match(section.heading);
        if (section.level != 2 || !match.hasMatch()) {
            throw LessonError{
                section.line,
                QCoreApplication::translate(
                    "Lesson", "A step begins with \"## Title {#id}\", where id is the one in lesson.yaml.")};
        }
        id = match.captured(2);
        if (text.steps.contains(id)) {
            throw LessonError{section.line, QCoreApplication::translate("Lesson", "\"%1\" is there twice.").arg(id)};
        }
        text.steps[id] = {.line = section.line, .title = match.captured(1), .body = section.text()};
    }
    return text;
}

} // namespace rddlab::lesson
