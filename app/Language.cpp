#include "app/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rddlab::app {

constexpr auto languageProperty = "language";

QString systemLanguage() {
    return QLocale::system().uiLanguages().value(0).startsWith("zh") ? "zh_CN" : "en";
}

QString currentLanguage() {
    const QString language = QCoreApplication::instance()->property(languageProperty).toString();
    return language.isEmpty() ? "en" : language;
}

void installLanguage(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    application->setProperty(languageProperty, language);
    for (const QString& catalogue : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language,
                                     ":/translations/rddlab_" + language}) {
        auto* translator = new QTranslator(application);
        if (translator->load(catalogue)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace rddlab::app
