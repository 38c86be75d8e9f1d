#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace rddlab::app {

class CodeEditor;

/// Find and replace for one editor. Hidden until Ctrl+F.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor* editor, QWidget* parent = nullptr);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Direction { Here, Next, Previous };

    void find(Direction direction);
    void replaceAll();
    void dismiss();

    CodeEditor* m_editor;
    QLineEdit* m_search;
    QLineEdit* m_replacement;
    QLabel* m_count;
};

} // namespace rddlab::app
