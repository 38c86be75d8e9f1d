#include "core/lesson/Fields.h"

#include <QCoreApplication>
#include <QMap>

#include <yaml-cpp/yaml.h>

namespace rddlab::lesson {
namespace {

constexpr int lessonFormatVersion = 1;
/// Aliases could otherwise make a small file stand for a huge one.
constexpr std::size_t maxListLength = 100;

int lineOfNode(const YAML::Node& node) {
    return node.Mark().line + 1;
}

QString scalarOf(const YAML::Node& node) {
    if (!node.IsScalar()) {
        throw LessonError{lineOfNode(node),
                          QCoreApplication::translate(
                              "Lesson", "Text is needed here. Put it in quotes if it has brackets or a colon.")};
    }
    return QString::fromStdString(node.Scalar());
}

void checkListLength(const YAML::Node& list) {
    if (list.size() > maxListLength) {
        throw LessonError{
            lineOfNode(list),
            QCoreApplication::translate("Lesson", "This list is too long: the limit is %1 items.").arg(maxListLength)};
    }
}

} // namespace

Fields Fields::ofFile(const QByteArray& yaml, const QStringList& keys) {
    try {
        const YAML::Node root = YAML::Load(yaml.toStdString());
        // A newer file may have keys that are unknown here, so its version is the first thing to report.
        if (root.IsMap() && root["version"] && scalarOf(root["version"]).toInt() != lessonFormatVersion) {
            throw LessonError{lineOfNode(root["version"]),
                              QCoreApplication::translate("Lesson", "This RDD Lab reads lessons of version %1 only.")
                                  .arg(lessonFormatVersion)};
        }
        const Fields fields(root, keys + QStringList{"version"});
        fields.required("version");
        return fields;
    } catch (const YAML::Exception& error) {
        throw LessonError{error.mark.line + 1,
                          QCoreApplication::translate("Lesson", "This is not valid YAML: %1.").arg(error.msg.c_str())};
    }
}

Fields::Fields(const YAML::Node& node, const QStringList& keys) : m_node(node) {
    if (!node.IsMap()) {
        throw LessonError{line(), QCoreApplication::translate(
                                      "Lesson", "Lines of the form \"key: value\" are needed here, with the keys: %1.")
                                      .arg(keys.join(", "))};
    }
    QStringList seen;
    for (const auto& entry : node) {
        const QString key = scalarOf(entry.first);
        if (!keys.contains(key)) {
            throw LessonError{
                lineOfNode(entry.first),
                QCoreApplication::translate("Lesson", "\"%1\" is not one of: %2.").arg(key, keys.join(", "))};
        }
        if (seen.contains(key)) {
            throw LessonError{lineOfNode(entry.first),
                              QCoreApplication::translate("Lesson", "\"%1\" is there twice.").arg(key)};
        }
        seen.append(key);
    }
}

int Fields::line() const {
    return lineOfNode(m_node);
}

int Fields::lineOf(const char* key) const {
    return has(key) ? lineOfNode(m_node[key]) : line();
}

bool Fields::has(const char* key) const {
    return m_node[key] && !m_node[key].IsNull();
}

YAML::Node Fields::required(const char* key) const {
    if (!has(key)) {
        throw LessonError{line(), QCoreApplication::translate("Lesson", "\"%1\" is missing.").arg(key)};
    }
    return m_node[key];
}

QString Fields::text(const char* key) const {
    return scalarOf(required(key));
}

int Fields::number(const char* key) const {
    bool isNumber = false;
    const int value = text(key).toInt(&isNumber);
    if (!isNumber || value < 0) {
        throw LessonError{lineOf(key),
                          QCoreApplication::translate("Lesson", "\"%1\" must be a whole number, 0 or more.").arg(key)};
    }
    return value;
}

int Fields::oneOf(const char* key, const QStringList& names) const {
    const qsizetype index = names.indexOf(text(key));
    if (index < 0) {
        throw LessonError{
            lineOf(key),
            QCoreApplication::translate("Lesson", "\"%1\" is not one of: %2.").arg(text(key), names.join(", "))};
    }
    return int(index);
}

Fields Fields::mapping(const char* key, const QStringList& keys) const {
    return {required(key), keys};
}

std::vector<Fields> Fields::mappings(const char* key, const QStringList& keys) const {
    const YAML::Node list = required(key);
    if (!list.IsSequence() || list.size() == 0) {
        throw LessonError{
            lineOf(key),
            QCoreApplication::translate("Lesson", "\"%1\" must be a list, with a dash before each item.").arg(key)};
    }
    checkListLength(list);
    std::vector<Fields> items;
    for (const YAML::Node& item : list) {
        items.push_back({item, keys});
    }
    return items;
}

QMap<QString, QString> Fields::textsByKey(const char* key, const QString& fallbackKey) const {
    const YAML::Node node = required(key);
    if (!node.IsMap()) {
        return {{fallbackKey, scalarOf(node)}};
    }
    checkListLength(node);
    QMap<QString, QString> texts;
    for (const auto& entry : node) {
        texts[scalarOf(entry.first)] = scalarOf(entry.second);
    }
    return texts;
}

bool Fields::flag(const char* key) const {
    return has(key) && oneOf(key, {"false", "true"}) == 1;
}

QStringList Fields::texts(const char* key) const {
    if (!has(key) || !m_node[key].IsSequence()) {
        return has(key) ? QStringList{text(key)} : QStringList();
    }
    checkListLength(m_node[key]);
    QStringList items;
    for (const YAML::Node& item : m_node[key]) {
        items.append(scalarOf(item));
    }
    return items;
}

} // namespace rddlab::lesson
