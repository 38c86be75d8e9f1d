#pragma once

// One rule for each misconception. A false alarm teaches a learner to ignore advice, so each rule asks for evidence in
// the run, and stays silent where the code may well mean what it does.

#include "core/trace/Advice.h"

#include <QString>

namespace rddlab::trace {

using AdviceList = std::vector<Advice>;

void adviseOnLaziness(const Replay& replay, AdviceList& advice);
void adviseOnSpentIterators(const Replay& replay, AdviceList& advice);
void adviseOnClosures(const Replay& replay, AdviceList& advice);
void adviseOnAccumulators(const Replay& replay, AdviceList& advice);
void adviseOnZeros(const Replay& replay, AdviceList& advice);
void adviseOnCaching(const Replay& replay, AdviceList& advice);

void adviseOnGrouping(const Replay& replay, AdviceList& advice);
void adviseOnLostPartitioners(const Replay& replay, AdviceList& advice);
void adviseOnJoinProducts(const Replay& replay, AdviceList& advice);
void adviseOnSkew(const Replay& replay, AdviceList& advice);

/// The call that made an RDD; an empty scope if there is none.
const Scope& scopeOf(const Trace& trace, RddId rdd);
/// Whether a Perl-style pattern matches anywhere in some source text.
bool mentions(const std::string& code, const char* pattern);

} // namespace rddlab::trace
