#include "app/gallery/Gallery.h"

#include "app/Resources.h"

#include <QCoreApplication>

namespace rddlab::app {

QList<Example> galleryExamples() {
    static constexpr std::pair<const char*, const char*> groups[] = {
        {"records", QT_TRANSLATE_NOOP("Gallery", "One record at a time")},
        {"keys", QT_TRANSLATE_NOOP("Gallery", "By key")},
        {"joins", QT_TRANSLATE_NOOP("Gallery", "Joins and sets")},
        {"partitions", QT_TRANSLATE_NOOP("Gallery", "Partitions and order")},
        {"actions", QT_TRANSLATE_NOOP("Gallery", "Actions")},
        {"numbers", QT_TRANSLATE_NOOP("Gallery", "Statistics")},
        {"sources", QT_TRANSLATE_NOOP("Gallery", "Sources and files")},
        {"sharing", QT_TRANSLATE_NOOP("Gallery", "Caching and shared variables")}};
    QList<Example> examples;
    for (const auto& [file, title] : groups) {
        const QString text = bundled(QString("gallery/%1.scala").arg(file));
        for (const QString& section : text.split("//# ", Qt::SkipEmptyParts)) {
            examples.append({QCoreApplication::translate("Gallery", title), section.section('\n', 0, 0),
                             section.section('\n', 1).trimmed() + '\n'});
        }
    }
    return examples;
}

} // namespace rddlab::app
