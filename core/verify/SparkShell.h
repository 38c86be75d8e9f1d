#pragma once

#include "core/verify/Recording.h"
#include "core/verify/ShellScript.h"

#include <QTemporaryDir>

#include <atomic>

namespace rddlab::verify {

/// Spark is missing, or did not get as far as the script. The text is for the user.
struct SparkUnavailable {
    QString message;
};

struct SparkRun {
    Recording recording;
    QString version;
    /// The compiler's message or the exception, if it failed.
    QString complaint;
    std::optional<std::size_t> failedPiece;
    /// Those that Spark accepted only in their modern spelling.
    std::vector<std::size_t> modernisedPieces;
    std::optional<int> parallelism;
};

struct ShellSettings {
    Master master;
    /// Locally, of the shell's context and of one that the script makes.
    int shellCores = 4;
    int ownCores = 4;
    QString workingFolder;
};

/// The real spark-shell, from SPARK_HOME or else PATH.
class SparkShell {
public:
    /// Throws SparkUnavailable.
    SparkShell();

    /// Throws SparkUnavailable.
    SparkRun run(const ShellScript& script, const ShellSettings& settings);
    /// Ends Spark and removes its files. May be called from any thread, just before the process ends.
    void abandon();

private:
    void prepare(const ShellScript& script, const ShellSettings& settings) const;
    void put(const QString& name, const QString& text) const;
    QStringList arguments(const ShellSettings& settings) const;

    QString m_program;
    QTemporaryDir m_folder;
    std::atomic<qint64> m_process = 0;
};

} // namespace rddlab::verify
