#include "core/lesson/Course.h"

#include "core/lesson/Fields.h"
#include "core/lesson/Reader.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace rddlab::lesson {
namespace {

/// About thirty times the longest file of the built-in course.
constexpr qint64 maxLessonFileBytes = 256 << 10;

bool isInside(const QString& folder, const QString& path) {
    return (QFileInfo(path).canonicalFilePath() + '/').startsWith(QFileInfo(folder).canonicalFilePath() + '/');
}

/// Throws LessonError.
QByteArray readInside(const QString& folder, const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !isInside(folder, path)) {
        throw LessonError{0, QCoreApplication::translate(
                                 "Lesson", "The file is missing, or is a link that leads out of its folder.")};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw LessonError{0, file.errorString()};
    }
    if (file.size() > maxLessonFileBytes) {
        throw LessonError{0, QCoreApplication::translate("Lesson", "The file is too large: the limit is %1 kB.")
                                 .arg(maxLessonFileBytes >> 10)};
    }
    return file.readAll();
}

Lesson readLesson(Course& course, const QString& folder, const QString& id) {
    static const QRegularExpression languageFile(R"(^[a-z]{2}(_[A-Z]{2})?\.md$)");
    course.paths.append(folder);
    try {
        const auto read = [&](const QString& name) {
            course.paths.append(folder + '/' + name);
            return readInside(folder, course.paths.last());
        };
        const QByteArray yaml = read("lesson.yaml");
        QMap<QString, QByteArray> markdown;
        for (const QString& name : QDir(folder).entryList(QDir::Files).filter(languageFile)) {
            markdown[name.chopped(3)] = read(name);
        }
        Lesson lesson = parseLesson(folder, yaml, markdown);
        lesson.id = id;
        return lesson;
    } catch (const LessonError& error) {
        return {.id = id, .folder = folder, .problems = {{course.paths.last(), 0, error.message}}};
    }
}

void readChapters(Course& course, const QString& file) {
    course.paths.append(file);
    for (const Fields& fields :
         Fields::ofFile(readInside(course.folder, file), {"chapters"}).mappings("chapters", {"title", "lessons"})) {
        Chapter& chapter = course.chapters.emplace_back(Chapter{.titles = fields.textsByKey("title", {})});
        course.languages += chapter.titles.keys();
        for (const QString& name : fields.texts("lessons")) {
            const QString id = QDir::cleanPath(name);
            const QString folder = course.folder + '/' + id;
            if (!QFileInfo(folder).isDir() || !isInside(course.folder, folder)) {
                course.problems.append({file, fields.lineOf("lessons"),
                                        QCoreApplication::translate("Lesson", "The course has no folder %1.").arg(id)});
            } else if (course.find(id)) {
                course.problems.append({file, fields.lineOf("lessons"),
                                        QCoreApplication::translate("Lesson", "\"%1\" is there twice.").arg(id)});
            } else {
                chapter.lessons.push_back(readLesson(course, folder, id));
            }
        }
    }
    course.languages.removeDuplicates();
    course.languages.removeAll(QString());
}

Chapter readFolders(Course& course) {
    const QDir folder(course.folder);
    const QString name = QFileInfo(QDir::cleanPath(folder.absolutePath())).fileName();
    Chapter chapter{.titles = {{QString(), name}}};
    if (folder.exists("lesson.yaml")) {
        chapter.lessons.push_back(readLesson(course, course.folder, name));
        return chapter;
    }
    for (const QString& id : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (folder.exists(id + "/lesson.yaml")) {
            chapter.lessons.push_back(readLesson(course, folder.filePath(id), id));
        }
    }
    return chapter;
}

} // namespace

QList<const Lesson*> Course::lessons() const {
    QList<const Lesson*> all;
    for (const Chapter& chapter : chapters) {
        for (const Lesson& lesson : chapter.lessons) {
            all.append(&lesson);
        }
    }
    return all;
}

const Lesson* Course::find(const QString& id) const {
    const QList<const Lesson*> all = lessons();
    const auto found = std::ranges::find(all, id, &Lesson::id);
    return found == all.end() ? nullptr : *found;
}

Course readCourse(const QString& folder) {
    Course course{.folder = QDir::cleanPath(folder), .paths = {QDir::cleanPath(folder)}};
    const QString file = course.folder + "/course.yaml";
    try {
        if (QFileInfo::exists(file)) {
            readChapters(course, file);
        } else {
            course.chapters.push_back(readFolders(course));
        }
    } catch (const LessonError& error) {
        course.problems.append({file, error.line, error.message});
    }
    if (course.problems.isEmpty() && course.lessons().isEmpty()) {
        course.problems.append({course.folder, 0,
                                QCoreApplication::translate(
                                    "Lesson", "There is no lesson here. A lesson is a folder with a lesson.yaml.")});
    }
    return course;
}

} // namespace rddlab::lesson
