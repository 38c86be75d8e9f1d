#pragma once

// The parts of narration, by topic. Each takes a step whose event is of its topic.

#include "core/trace/Moment.h"

#include <QCoreApplication>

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

QString narrateDriver(const trace::Moment& moment, trace::Step step);
QString narrateScheduler(const trace::Moment& moment, trace::Step step);
QString narrateIterator(const trace::Trace& trace, const trace::Event& event);
QString narrateProduced(const trace::Replay& replay, const trace::Event& event);
QString narrateMovement(const trace::Replay& replay, trace::Step step);

/// What an action does with the records of its last RDD.
enum class ActionKind : std::uint8_t { Gathers, Counts, Folds, Visits, Saves, Samples };
ActionKind actionKindOf(const trace::Job& job);
/// False for foreach and the saves.
bool sendsResults(const trace::Job& job);

} // namespace rddlab::visual
