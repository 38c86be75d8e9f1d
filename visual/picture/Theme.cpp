#include "visual/picture/Theme.h"

#include <array>

namespace rddlab::visual {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

Shades shadesOf(Ink ink) {
    switch (ink) {
    case Ink::Window: return {0xf3f4f8, 0x12151c};
    case Ink::Paper: return {0xffffff, 0x1a1e27};
    case Ink::Surface: return {0xf8f9fc, 0x212632};
    case Ink::Border: return {0xdce0e9, 0x363d4d};
    case Ink::Line: return {0x9aa3b5, 0x6b758a};
    case Ink::Text: return {0x1b2130, 0xe9ecf3};
    case Ink::Muted: return {0x5d6780, 0xa3acc0};
    case Ink::Faint: return {0x8c95a8, 0x78829a};
    case Ink::Accent: return {0x2d5be3, 0x7ea2ff};
    case Ink::AccentSoft: return {0xebf0ff, 0x232e4d};
    case Ink::AccentMid: return {0x9db3f5, 0x42599b};
    case Ink::OnAccent: return {0xffffff, 0x0e1424};
    case Ink::Shuffle: return {0xcf4508, 0xff9254};
    case Ink::ShuffleSoft: return {0xfff7f1, 0x30251f};
    case Ink::ShuffleMid: return {0xf5bd9c, 0x80502f};
    case Ink::Good: return {0x087f5b, 0x4fd1a1};
    case Ink::GoodSoft: return {0xe9f8f1, 0x1b322c};
    case Ink::Bad: return {0xc2203d, 0xff7d90};
    case Ink::BadSoft: return {0xfdeef0, 0x3a2028};
    default: return {0x76819a, 0x8f9ab3};
    }
}

// After Okabe and Ito's palette for colour-blind readers, less its vermilion, which is too near the shuffle's orange.
constexpr std::array<Shades, 8> keyShades{{{0x0072b2, 0x56a8e8},
                                           {0xb98300, 0xe6b23c},
                                           {0x009469, 0x3cc79c},
                                           {0xbb5794, 0xe08fc0},
                                           {0x5b46c4, 0xa494f5},
                                           {0x1aa3bd, 0x6fdcee},
                                           {0x7f8c12, 0xc4d152},
                                           {0x84573c, 0xc49c82}}};

QColor blended(const QColor& base, const QColor& tint, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

QFont makeFont(const char* family, int pixels, QFont::Weight weight) {
    QFont font;
    font.setFamilies({QString::fromLatin1(family), QStringLiteral("Noto Sans CJK SC")});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont makeCodeFont(int pixels, QFont::Weight weight) {
    QFont font = makeFont("JetBrains Mono", pixels, weight);
    font.setStyleHint(QFont::Monospace);
    // Without shaping there are no ligatures: "=>" stays the two characters that the learner typed.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace

const QFont& fontOf(Face face) {
    static const std::array fonts{makeFont("Inter", 13, QFont::Normal),   makeFont("Inter", 13, QFont::DemiBold),
                                  makeFont("Inter", 15, QFont::DemiBold), makeFont("Inter", 11, QFont::Normal),
                                  makeFont("Inter", 11, QFont::DemiBold), makeFont("Inter", 16, QFont::Normal),
                                  makeCodeFont(13, QFont::Normal),        makeCodeFont(13, QFont::Bold),
                                  makeCodeFont(11, QFont::Normal),        makeCodeFont(16, QFont::Normal)};
    return fonts[static_cast<std::size_t>(face)];
}

QColor Theme::color(Ink ink, int key) const {
    if (ink == Ink::None)
        return Qt::transparent;
    if (ink == Ink::KeySoft)
        return blended(color(Ink::Paper), color(Ink::Key, key), dark ? 0.24F : key < 0 ? 0.13F : 0.18F);
    const Shades shades =
        ink == Ink::Key && key >= 0 ? keyShades[static_cast<std::size_t>(key) % keyShades.size()] : shadesOf(ink);
    return QColor(dark ? shades.dark : shades.light);
}

} // namespace rddlab::visual
