#pragma once

#include "app/gallery/Gallery.h"
#include "app/workbench/Session.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace rddlab::app {

class CodeEditor;

/// A small example for every operator, with its help and its picture.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    explicit GalleryDialog(QWidget* parent);
    ~GalleryDialog() override;

Q_SIGNALS:
    void chosen(const QString& script);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches(const QString& search);
    const Example* current() const;
    void preview();
    void askForHelp(const Example& example);
    void choose();

    const QList<Example> m_examples = galleryExamples();
    Session m_session;
    QPointer<QObject> m_helpCall;
    QListWidget* m_list;
    QLabel* m_name;
    QLabel* m_help;
    CodeEditor* m_code;
};

} // namespace rddlab::app
