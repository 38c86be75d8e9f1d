#pragma once

#include <QColor>
#include <QFont>

#include <cstdint>

namespace rddlab::visual {

/// A colour by its meaning. Pictures name inks; only painting turns them into colours, so one picture serves each
/// theme.
enum class Ink : std::uint8_t {
    None,
    Window,      ///< Behind the panels.
    Paper,       ///< A panel, and the background of every picture.
    Surface,     ///< A box on paper.
    Border,      ///< Quiet outlines and links.
    Line,        ///< Outlines and links that must be seen.
    Text,        ///< Also the outline of what is selected.
    Muted,       ///< Captions.
    Faint,       ///< What is gone, or has not happened yet.
    Accent,      ///< What is running now.
    AccentSoft,  ///< The fill behind Accent.
    AccentMid,   ///< Bars.
    OnAccent,    ///< Text on Accent.
    Shuffle,     ///< Orange, which means nothing else.
    ShuffleSoft, ///< The fill behind Shuffle.
    ShuffleMid,  ///< Shuffle outlines and bands.
    Good,        ///< True, and cached.
    GoodSoft,
    Bad, ///< Failed, and lost.
    BadSoft,
    Key,     ///< The colour of the item's key; grey without one.
    KeySoft, ///< The fill behind Key.
};

enum class Face : std::uint8_t {
    Body,
    Strong,
    Title,
    Small,
    Caption, ///< Small and bold: "P0".
    Large,   ///< Narration, and the message of an empty view.
    Code,    ///< Records and source text.
    CodeStrong,
    CodeSmall,
    CodeLarge,
};

/// The font at scale 1, sized in pixels and unhinted, so that text is equally wide on every device and at every scale.
const QFont& fontOf(Face face);

struct Theme {
    bool dark = false;
    /// Pictures are laid out for the panel's size divided by this, and painted magnified by it.
    qreal scale = 1;

    static constexpr qreal presenterScale = 1.45;

    /// `key` is a key's number in the trace, or -1; it matters to Ink::Key and Ink::KeySoft only.
    QColor color(Ink ink, int key = -1) const;

    friend bool operator==(const Theme&, const Theme&) = default;
};

} // namespace rddlab::visual
