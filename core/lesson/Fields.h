#pragma once

#include "core/lesson/Selector.h"

#include <QStringList>

#include <yaml-cpp/node/node.h>

namespace rddlab::lesson {

/// A YAML mapping whose faults are thrown as LessonError, each with its line.
class Fields {
public:
    /// The whole of a lesson.yaml or course.yaml, whose `version` is checked. `keys` are the others that it may have.
    static Fields ofFile(const QByteArray& yaml, const QStringList& keys);

    int line() const;
    int lineOf(const char* key) const;
    bool has(const char* key) const;
    /// These need the key to be there.
    QString text(const char* key) const;
    int number(const char* key) const;
    /// The index of the value in `names`.
    int oneOf(const char* key, const QStringList& names) const;
    Fields mapping(const char* key, const QStringList& keys) const;
    std::vector<Fields> mappings(const char* key, const QStringList& keys) const;
    /// A mapping from any keys to texts. A lone text has the key `fallbackKey`.
    QMap<QString, QString> textsByKey(const char* key, const QString& fallbackKey) const;
    /// These are false or empty without the key. A lone text counts as a list of one.
    bool flag(const char* key) const;
    QStringList texts(const char* key) const;

private:
    Fields(const YAML::Node& node, const QStringList& keys);
    YAML::Node required(const char* key) const;

    YAML::Node m_node;
};

} // namespace rddlab::lesson
