#pragma once

// What the subcommands share. A subcommand is a function from its arguments (those after its name) to an exit status,
// and a row in the table in app/main.cpp.

#include "core/base/Diagnostic.h"

#include <QCommandLineParser>
#include <QStringList>

#include <string_view>

namespace rddlab::app {

inline constexpr int exitFine = 0;
/// The script failed, or a check found a difference.
inline constexpr int exitFailed = 1;
inline constexpr int exitWrongCall = 2;

/// A wrong call, or a file that cannot be read or written. It is printed, and the exit status is `exitWrongCall`.
struct CallError {
    QString message;
};

/// Parses with the options already added to `parser`. Throws CallError.
void parseArguments(QCommandLineParser& parser, const QStringList& arguments);
/// The only positional argument. Throws CallError.
QString fileArgument(const QCommandLineParser& parser);

/// "-" is standard input. Reads at most one byte past `limit`. Throws CallError.
std::string readInputFile(const QString& path, qint64 limit);
/// Replaces the file whole or not at all. Throws CallError.
void writeOutputFile(const QString& path, std::string_view bytes);
/// Throws CallError if `output` is the file `input`, or cannot be created; so a long run is not wasted.
void checkOutputPath(const QString& output, const QString& input);
/// The working directory, then the script's folder.
std::vector<std::string> dataFoldersFor(const QString& scriptPath);

void printLine(const QString& text);
void printErrorLine(const QString& text);
/// On standard error.
void printDiagnostics(const std::vector<Diagnostic>& diagnostics, std::string_view source, const QString& fileName);

} // namespace rddlab::app
