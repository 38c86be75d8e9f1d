#pragma once

#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

enum class PracticeTopic : std::uint8_t { Keys, Joins, Stages };

/// A lesson of one question on random data, in the user's language. Like any other, it is answered by its run.
Lesson practiceQuestion(PracticeTopic topic, quint32 seed);

} // namespace rddlab::lesson
