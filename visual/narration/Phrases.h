#pragma once

// The pieces that sentences are made of.

#include "core/trace/Trace.h"

#include <QCoreApplication>

#include <string_view>

namespace rddlab::visual {

/// The translation context of all narration.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)
};

/// Text from a trace, cut so that a sentence that quotes it stays short.
QString brief(const QString& text);
QString brief(std::string_view text);
QString briefRecord(const trace::Trace& trace, trace::RecordId record);
QString briefKey(const trace::Trace& trace, trace::RecordId record);
/// An RDD in a sentence: its variable, or else "the map RDD".
QString rddPhrase(const trace::Trace& trace, trace::RddId rdd);
/// "no records", "1 record", "1,200 records".
QString recordsText(qint64 count);

} // namespace rddlab::visual
