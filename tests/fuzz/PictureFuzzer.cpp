#include "core/trace/Advice.h"
#include "core/trace/TraceFile.h"
#include "tests/fuzz/Fuzzer.h"
#include "visual/View.h"
#include "visual/narration/Narration.h"

#include <QGuiApplication>
#include <QRandomGenerator>

using namespace rddlab;

namespace {

void startApplication() {
    static int argc = 0;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Never destroyed, as libFuzzer may exit from any thread.
    [[maybe_unused]] static const auto* const application = new QGuiApplication(argc, nullptr);
}

void showSomeSteps(const trace::ReplayPtr& replay, QRandomGenerator& random) {
    const auto recordCount = static_cast<int>(replay->trace().records.size());
    for (const QString& name : visual::viewNames()) {
        const std::unique_ptr<visual::View> view = visual::makeView(name, replay);
        const trace::Step last = replay->timeline().lastStep();
        for (const trace::Step step : {random.bounded(last + 1), last}) {
            visual::Frame frame{
                .step = step, .fraction = random.bounded(2) == 0 ? 0.5 : 1, .together = random.bounded(4) == 0};
            const trace::Moment moment(*replay, step, frame.together);
            if (recordCount > 0) {
                frame.selection = {visual::Subject::Kind::Record, random.bounded(recordCount)};
                visual::explainRecord(moment, frame.selection.id);
            }
            visual::narrate(moment);
            view->draw(frame);
        }
    }
}

} // namespace

/// Whatever trace the reader accepts, the window must be able to show.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    startApplication();
    try {
        const auto replay = std::make_shared<const trace::Replay>(trace::deserialize({data, size}));
        QRandomGenerator random(static_cast<quint32>(size));
        trace::adviceFor(*replay);
        showSomeSteps(replay, random);
    } catch (const trace::TraceFileError&) {
        // Refusing is the right answer to most inputs.
    }
    return 0;
}
