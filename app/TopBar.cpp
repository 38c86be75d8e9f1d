#include "app/TopBar.h"

#include "app/widgets/Controls.h"

#include <QButtonGroup>
#include <QMenu>

namespace rddlab::app {

TopBar::TopBar(QWidget* parent)
    : QFrame(parent), m_tabs(new QButtonGroup(this)), m_tabRow(makeRow({})),
      m_title(new ShortLabel("muted", Qt::AlignHCenter)),
      m_cores(new ChoiceButton("cores",
                               tr("How many cores Spark has: the default number of partitions, and of tasks at once"))),
      m_verify(makeButton("verify", tr("Check on Spark"))), m_export(makeButton("export", tr("Export"))),
      m_menu(new QMenu(this)) {
    setRole(this, "bar");
    m_title->setObjectName("title");
    for (const int cores : {1, 2, 3, 4, 6, 8, 16}) {
        m_cores->addChoice(QString("local[%1]").arg(cores), cores);
    }
    QPushButton* gallery = makeButton("gallery", tr("Examples"));
    QPushButton* language = makeButton("language", "EN / 中文");
    language->setAccessibleName(tr("Switch between English and Chinese"));
    // Its Chinese letters would make it taller than its neighbours.
    language->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    QToolButton* more = makeIconButton("menu", tr("Files, theme and help (F10)"));
    more->setFixedSize(28, 28);
    more->setMenu(m_menu);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setShortcut(Qt::Key_F10);

    QHBoxLayout* row = makeRow({makeLabel("RDD Lab", "brand")}, 16);
    row->setContentsMargins(16, 6, 10, 7);
    row->addLayout(m_tabRow);
    row->addLayout(makeRow({m_title, gallery, m_cores, m_verify, m_export, language, more}), 1);
    setLayout(row);

    connect(m_cores, &ChoiceButton::chosen, this, &TopBar::coresChosen);
    connect(gallery, &QPushButton::clicked, this, &TopBar::galleryRequested);
    connect(m_verify, &QPushButton::clicked, this, &TopBar::verifyRequested);
    connect(m_export, &QPushButton::clicked, this, &TopBar::exportRequested);
    connect(language, &QPushButton::clicked, this, &TopBar::otherLanguageRequested);
}

void TopBar::addPage(const QString& name, const QString& title) {
    QPushButton* tab = makeButton(name + "PageTab", title);
    tab->setCheckable(true);
    tab->setShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + m_tabRow->count()));
    m_tabs->addButton(tab);
    m_tabRow->addWidget(tab);
    connect(tab, &QPushButton::clicked, this, [this, name] { Q_EMIT pageChosen(name); });
}

void TopBar::showPage(const QString& name, const QString& title) {
    findChild<QPushButton*>(name + "PageTab")->setChecked(true);
    m_title->setText(title);
}

void TopBar::showScript(bool hasScript, bool hasRun, int cores) {
    for (QPushButton* button : {static_cast<QPushButton*>(m_cores), m_verify, m_export}) {
        button->setVisible(hasScript);
    }
    m_export->setEnabled(hasRun);
    m_cores->setValue(cores);
    m_cores->setText(QString("local[%1] ▾").arg(cores));
}

} // namespace rddlab::app
