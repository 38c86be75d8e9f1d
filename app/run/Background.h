#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace rddlab::app {

/// Calls `work` on another thread, then `done` with its result on the GUI thread, unless `context` has died meanwhile.
template <typename Work, typename Done>
void inBackground(QObject* context, Work work, Done done) {
    using Result = std::invoke_result_t<Work>;
    const auto promise = std::make_shared<QPromise<Result>>();
    auto* watcher = new QFutureWatcher<Result>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
}

} // namespace rddlab::app
