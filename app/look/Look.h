#pragma once

// The application has one theme at a time. Standard widgets get it from a style sheet, which knows them by their
// "role" property (see resources/style.qss); widgets that paint themselves ask for it here.

#include "visual/picture/Theme.h"

#include <QIcon>

#include <functional>

class QObject;

namespace rddlab::app {

const visual::Theme& theme();
void setTheme(const visual::Theme& theme);

/// Calls `apply` now, and after each change of theme while `context` lives.
void followTheme(QObject* context, const std::function<void()>& apply);

inline bool isPresenting() {
    return theme().scale > 1;
}

inline QColor colorOf(visual::Ink ink) {
    return theme().color(ink);
}

/// The face at the theme's scale, for what an audience reads: code, output and narration.
QFont contentFont(visual::Face face);

/// One of resources/icons, painted in the current theme.
QIcon icon(const QString& name, visual::Ink ink = visual::Ink::Muted);

} // namespace rddlab::app
