#include "app/look/Look.h"

#include "app/Resources.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPointer>
#include <QSvgRenderer>

namespace rddlab::app {
namespace {

using visual::Ink;

struct Follower {
    QPointer<QObject> context;
    std::function<void()> apply;
};

struct LookState {
    visual::Theme theme;
    std::vector<Follower> followers;
};

LookState& lookState() {
    static LookState state;
    return state;
}

/// Messages quote code, where "=>" must not turn into an arrow.
QFont withoutLigatures(visual::Face face) {
    QFont font = visual::fontOf(face);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QString themedStyleSheet() {
    static constexpr std::pair<const char*, Ink> names[] = {{"window", Ink::Window},
                                                            {"paper", Ink::Paper},
                                                            {"surface", Ink::Surface},
                                                            {"border", Ink::Border},
                                                            {"line", Ink::Line},
                                                            {"text", Ink::Text},
                                                            {"muted", Ink::Muted},
                                                            {"faint", Ink::Faint},
                                                            {"accentSoft", Ink::AccentSoft},
                                                            {"accentMid", Ink::AccentMid},
                                                            {"accent", Ink::Accent},
                                                            {"onAccent", Ink::OnAccent},
                                                            {"goodSoft", Ink::GoodSoft},
                                                            {"good", Ink::Good},
                                                            {"badSoft", Ink::BadSoft},
                                                            {"bad", Ink::Bad}};
    QString sheet = bundled("style.qss");
    for (const auto& [name, ink] : names) {
        sheet.replace(QString("@") + name, colorOf(ink).name());
    }
    return sheet;
}

QPalette themedPalette() {
    QPalette palette(colorOf(Ink::Paper), colorOf(Ink::Paper));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colorOf(Ink::Text));
        palette.setColor(QPalette::Disabled, role, colorOf(Ink::Faint));
    }
    palette.setColor(QPalette::Base, colorOf(Ink::Paper));
    palette.setColor(QPalette::AlternateBase, colorOf(Ink::Surface));
    palette.setColor(QPalette::ToolTipBase, colorOf(Ink::Paper));
    palette.setColor(QPalette::PlaceholderText, colorOf(Ink::Faint));
    palette.setColor(QPalette::Highlight, colorOf(Ink::AccentMid));
    palette.setColor(QPalette::Link, colorOf(Ink::Accent));
    return palette;
}

class InkedIconEngine final : public QIconEngine {
public:
    InkedIconEngine(QByteArray svg, Ink ink) : m_svg(std::move(svg)), m_ink(ink) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QColor color = colorOf(mode == QIcon::Disabled ? Ink::Border : m_ink);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }
    QIconEngine* clone() const override { return new InkedIconEngine(m_svg, m_ink); }

private:
    QByteArray m_svg;
    Ink m_ink;
};

} // namespace

const visual::Theme& theme() {
    return lookState().theme;
}

void setTheme(const visual::Theme& theme) {
    lookState().theme = theme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(withoutLigatures(visual::Face::Body));
    }
    QApplication::setPalette(themedPalette());
    qApp->setStyleSheet(themedStyleSheet());
    for (const Follower& follower : std::vector(lookState().followers)) {
        if (follower.context) {
            follower.apply();
        }
    }
}

void followTheme(QObject* context, const std::function<void()>& apply) {
    std::erase_if(lookState().followers, [](const Follower& follower) { return follower.context.isNull(); });
    lookState().followers.push_back({context, apply});
    apply();
}

QFont contentFont(visual::Face face) {
    QFont font = withoutLigatures(face);
    font.setPixelSize(qRound(font.pixelSize() * theme().scale));
    return font;
}

QIcon icon(const QString& name, Ink ink) {
    return QIcon(new InkedIconEngine(bundled("icons/" + name + ".svg"), ink));
}

} // namespace rddlab::app
