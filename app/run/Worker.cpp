// The worker's side of a WorkerCall, which describes the conversation.

#include "app/Entry.h"
#include "app/Language.h"
#include "app/run/Request.h"
#include "core/base/StopMessage.h"
#include "core/engine/Environment.h"
#include "core/scala/Analysis.h"
#include "core/scala/Script.h"
#include "core/trace/TraceFile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <future>
#include <iostream>
#include <thread>

namespace rddlab::app {
namespace {

/// Stops a flood; the trace keeps far less than this anyway.
constexpr std::int64_t workerOutputLimit = std::int64_t(256) << 20;
/// Enough of the output to show while a run goes on, or after it was stopped.
constexpr std::size_t liveOutputBytes = 32 << 10;
constexpr int progressIntervalMs = 50;

void writeAll(std::FILE* stream, std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
}

void sendNews(const QJsonObject& news) {
    writeAll(stderr, QJsonDocument(news).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

std::string tracedRun(const Request& request, engine::Settings settings) {
    settings.detail = engine::TraceDetail::Records;
    settings.hasVirtualSaves = true;
    settings.outputLimit = workerOutputLimit;
    const std::string source = request.source.toStdString();
    engine::Environment environment(std::move(settings), source, request.fileName.toStdString());
    scala::runScript(source, environment);
    return trace::serialize(environment.takeTrace());
}

engine::Settings withNews(engine::Settings settings) {
    settings.output = [room = liveOutputBytes](engine::Stream, std::string_view text) mutable {
        if (text = text.substr(0, room); !text.empty()) {
            room -= text.size();
            sendNews({{"output", QString::fromUtf8(text.data(), qsizetype(text.size()))}});
        }
    };
    settings.progress = [last = QElapsedTimer()](const engine::Progress& progress) mutable {
        if (!last.isValid() || last.hasExpired(progressIntervalMs)) {
            last.start();
            sendNews({{"progress", QJsonArray{progress.job, progress.stage, progress.tasksDone, progress.taskCount}}});
        }
    };
    return settings;
}

std::string namesAsJson(const std::vector<scala::NameInfo>& names) {
    QJsonArray list;
    for (const auto& [name, signature, help] : names) {
        list.append(QJsonArray{name.c_str(), signature.c_str(), help.c_str()});
    }
    return QJsonDocument(list).toJson(QJsonDocument::Compact).toStdString();
}

std::string answerTo(const Request& request) {
    if (request.kind == Request::Kind::Run) {
        return tracedRun(request, withNews(request.settings));
    }
    const std::string source = request.source.toStdString();
    if (request.kind == Request::Kind::Complete) {
        return namesAsJson(scala::completionsAt(source, request.position));
    }
    const std::optional<scala::Hover> hover = scala::hoverAt(source, request.position);
    return namesAsJson(hover ? std::vector{hover->info} : std::vector<scala::NameInfo>());
}

/// The input ends when the window does, however it does.
[[noreturn]] void listenToWindow(std::promise<Request> request) {
    if (std::string line; std::getline(std::cin, line) && !std::cin.eof()) {
        request.set_value(decodeRequest(QByteArray::fromBase64(QByteArray::fromStdString(line))));
        std::cin.get();
    }
    std::_Exit(0);
}

} // namespace

int runWorker(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::int64_t memoryLimit = platform::defaultMemoryLimit();
    platform::guardProcess(memoryLimit, [memoryLimit](platform::StopReason reason) {
        const Diagnostic why = stopMessage(reason, memoryLimit);
        sendNews({{"stopped", QString::fromStdString(why.message + '\n' + why.hint).trimmed()}});
    });
    std::promise<Request> promise;
    std::future<Request> asked = promise.get_future();
    std::thread(listenToWindow, std::move(promise)).detach();

    // While the window has nothing to ask, build the tables that any script needs.
    tracedRun({.source = "sc.parallelize(Seq(1)).map(x => (x, x)).count()"}, {});

    const Request request = asked.get();
    installLanguage(request.language);
    writeAll(stdout, answerTo(request));
    // Taking a large run apart would only delay its picture.
    std::_Exit(0);
}

} // namespace rddlab::app
