#pragma once

#include <QList>
#include <QString>

namespace rddlab::app {

struct Example {
    /// In the user's language.
    QString group;
    /// The operator that it shows.
    QString name;
    QString script;
};

/// The examples in resources/gallery, where each file is a group and a line `//# name` begins an example. They hold no
/// prose: an operator's help comes from the built-in table, in the user's language.
QList<Example> galleryExamples();

} // namespace rddlab::app
