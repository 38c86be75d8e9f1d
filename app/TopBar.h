#pragma once

#include <QFrame>

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace rddlab::app {

class ChoiceButton;

/// The pages' tabs, the title, and what applies to any page.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(QWidget* parent = nullptr);

    void addPage(const QString& name, const QString& title);
    void showPage(const QString& name, const QString& title);
    void showScript(bool hasScript, bool hasRun, int cores);
    QMenu* menu() const { return m_menu; }

Q_SIGNALS:
    void pageChosen(const QString& name);
    void coresChosen(int cores);
    void galleryRequested();
    void verifyRequested();
    void exportRequested();
    void otherLanguageRequested();

private:
    QButtonGroup* m_tabs;
    QHBoxLayout* m_tabRow;
    QLabel* m_title;
    ChoiceButton* m_cores;
    QPushButton* m_verify;
    QPushButton* m_export;
    QMenu* m_menu;
};

} // namespace rddlab::app
