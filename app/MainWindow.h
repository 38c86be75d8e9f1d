#pragma once

#include <QMainWindow>
#include <QVariantMap>

class QMenu;
class QStackedWidget;

namespace rddlab::app {

class Page;
class PlaygroundPage;
class Session;
class TopBar;
class Workbench;

/// The top bar over one page at a time. A page is made when it is first needed.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// A script, a trace, or a lesson by folder or id. False if no page takes it.
    bool open(const QString& pathOrLesson);
    void showPage(const QString& name);
    Page* currentPage() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct PageKind {
        QString name;
        QString title;
        Page* (*make)();
    };

    static QList<PageKind> pageKinds();
    void build(const QString& pageName);
    void fillMenu(QMenu* menu);
    Page* page(const QString& name);
    PlaygroundPage* playground();
    Workbench* visibleWorkbench() const;
    Session* frontSession() const;
    void refresh();
    void showGallery();
    void showExport();
    bool flushPages() const;
    void askToSwitchLanguage();
    void switchLanguage();
    void setPresenting(bool isPresenting);

    TopBar* m_topBar = nullptr;
    QStackedWidget* m_pages = nullptr;
    /// What pages were like before a change of language, by name.
    QMap<QString, QVariantMap> m_pageStates;
    bool m_isLossAccepted = false;
};

} // namespace rddlab::app
