#pragma once

// The parts of narration, by topic. Each takes a step whose event is of its topic.

#include "core/trace/Moment.h"

#include <QString>

namespace rddlab::visual {

QString narrateDriver(const trace::Moment& moment, trace::Step step);
QString narrateScheduler(const trace::Moment& moment, trace::Step step);
QString narrateIterator(const trace::Trace& trace, const trace::Event& event);
QString narrateProduced(const trace::Replay& replay, const trace::Event& event);
QString narrateMovement(const trace::Replay& replay, trace::Step step);

} // namespace rddlab::visual
