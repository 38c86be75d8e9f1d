#pragma once

// One run's world: everything outside its own values that a script can touch, and all that it tells the trace.
// A front end makes one, runs the script against it, and takes the trace. The first group of methods may be called from
// any task on any thread: what a task does is held back and merged in partition order, so runs are repeatable.

#include "core/base/Diagnostic.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace rddlab {
class Value;
namespace trace {
struct Trace;
enum class Outcome : std::uint8_t;
} // namespace trace
} // namespace rddlab

namespace rddlab::engine {

class Context;
class FileSystem;
class Recorder;
struct Settings;
enum class Stream : std::uint8_t;

/// Thrown through the script, which cannot catch it, to end a run early with nothing wrong (see JoinSwitch).
struct RunEnded {};

class Environment {
public:
    /// `source` and `fileName` are for the trace and for call sites.
    Environment(Settings settings, std::string source, std::string fileName);
    ~Environment();
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;

    // ---- For the library. Strings are CESU-8, as in values.

    /// No line feed is added.
    void print(std::string_view text);
    void printError(std::string_view text);
    /// The next line of standard input; nothing at its end, or if the run has none.
    std::optional<std::string> readLine();

    /// Nanoseconds since 1970: the run's starting clock, plus the time that has passed or been slept.
    std::int64_t now();
    /// Only advances the clock.
    void sleep(std::int64_t milliseconds);
    /// For a generator that the script did not seed. Follows from the run's seed, in parallel tasks too.
    std::int64_t freshSeed();

    /// A file's bytes, found as the settings say; nothing if it is missing or outside the sandbox.
    std::optional<std::string> readFile(std::string_view path);
    bool fileExists(std::string_view path);

    /// Tells the learner something and goes on. Repeats of a note are dropped.
    void note(Diagnostic diagnostic);
    /// A task assigned to its own copy of a captured variable. Cheap when the run is not traced.
    void capturedChanged(std::string_view variable);

    // ---- For the evaluator, on the driver; ignored inside a task. Texts are UTF-8.

    /// Whether the next three are of any use, so that a caller can save preparing their texts.
    bool isTracing() const;
    void statementReached(SourceRange range);
    /// A val or var was bound. Only RDDs, broadcasts and accumulators matter. `typeText` is like "RDD[(String, Int)]".
    void valueNamed(std::string_view name, const Value& value, std::string_view typeText);
    void echoed(SourceRange range, std::string text);
    /// Once per error; `exceptionClass` is empty unless the outcome is a runtime error.
    void failed(Diagnostic diagnostic, trace::Outcome outcome, std::string exceptionClass);

    /// What spark-shell calls `sc` and `spark`, made on first use.
    Value shellContext();
    Value shellSession();

    /// Lets go of every value of the script, such as cached records. Call it while the script's classes still exist.
    void releaseValues();
    /// Call it once, last.
    trace::Trace takeTrace();

    // ---- For the engine and Spark's API.

    /// Straight to the output sink, in UTF-8.
    void write(Stream stream, std::string_view text);
    const Settings& settings() const;
    Recorder& recorder();
    FileSystem& files();
    /// The scheduler, caches and RDD ids that every SparkContext of this run shares.
    Context& context();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace rddlab::engine
