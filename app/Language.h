#pragma once

#include <QString>

namespace rddlab::app {

/// Languages are named "en" and "zh_CN". This is the one that the system's settings ask for.
QString systemLanguage();

QString currentLanguage();

/// Makes every later `tr` answer in `language`. Needs an application object.
void installLanguage(const QString& language);

} // namespace rddlab::app
