#include "tests/app/WindowFixture.h"

#include "app/workbench/Playback.h"
#include "app/workbench/Session.h"

#include <QAbstractScrollArea>
#include <QHelpEvent>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace rddlab;

namespace {

const QString script = "sc.parallelize(List(\"<b>x</script>&lt;'\\\"\\\\\\n\"), 1).count()";
const QString record = "\"<b>x</script>&lt;'\"\\\\n\"";

bool isTheRecord(const visual::Item& item) {
    return item.subject.kind == visual::Subject::Kind::Record;
}

QString shownBy(const QString& tooltip) {
    return QTextDocumentFragment::fromHtml(tooltip).toPlainText();
}

} // namespace

/// A record that looks like markup is shown as the text that it is.
class PlainTextWindowTest : public app::WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        openFreshWindow();
        paste(script);
        playback().goTo(playback().replay()->timeline().stepOfRecord(0));
    }

    void cleanupTestCase() { closeWindow(); }

    void inThePicturesTooltip() {
        QWidget* viewport = find<QAbstractScrollArea>("picture")->viewport();
        const QPoint place = placeInPicture(isTheRecord).center();
        QHelpEvent hover(QEvent::ToolTip, place, viewport->mapToGlobal(place));
        QCoreApplication::sendEvent(viewport, &hover);
        QCOMPARE(shownBy(QToolTip::text()), record);
        QToolTip::hideText();
    }

    void inTheNarrationAndTheNoteOnTheSelection() {
        clickInPicture(isTheRecord);
        int quoting = 0;
        for (const QLabel* label : workbench().findChildren<QLabel*>()) {
            if (!label->text().contains(record))
                continue;
            ++quoting;
            QCOMPARE(label->textFormat(), Qt::PlainText);
            QVERIFY(shownBy(label->toolTip()).contains(record));
        }
        QCOMPARE(quoting, 2);
    }
};

RDDLAB_WINDOW_TEST_MAIN(PlainTextWindowTest)
#include "PlainTextWindowTest.moc"
