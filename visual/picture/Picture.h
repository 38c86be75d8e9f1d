#pragma once

// A view turns a moment of a trace into a Picture: a plain list of boxes, chips, labels and curves, back to front, in
// pixels at scale 1. The window, every export, hit testing and the tests read that one list, so they cannot disagree.

#include "visual/picture/Theme.h"

#include <QList>
#include <QRectF>
#include <QString>

#include <vector>

namespace rddlab::visual {

/// What an item stands for, and so what a click on it selects.
struct Subject {
    enum class Kind : std::uint8_t {
        None,
        Record,
        Key, ///< `id` is the key's number in the trace.
        Rdd,
        Partition, ///< `id` is the RDD and `index` the partition.
        Scope,
        Job,
        Stage,
        Task,
        Executor,
        Output,  ///< A line that the script printed.
        Control, ///< A button drawn by a view, which gives `id` and `index` their meaning.
    };
    Kind kind = Kind::None;
    int id = -1;
    int index = -1;

    explicit operator bool() const { return kind != Kind::None; }
    friend bool operator==(const Subject&, const Subject&) = default;
};

enum class Role : std::uint8_t {
    Box,   ///< A rounded rectangle behind other items.
    Chip,  ///< A rounded rectangle with text. At rest no chip or label overlaps another.
    Label, ///< Text alone.
    Curve, ///< Cubic segments: `points` holds the start, then three points for each. With a fill it is closed.
};

struct Item {
    Role role = Role::Label;
    QRectF rect{};
    /// Plain text that fits `rect`; lines are parted by '\n'.
    QString text{};
    Face face = Face::Body;
    Qt::Alignment align = Qt::AlignLeft;
    Ink ink = Ink::Text;
    Ink fill = Ink::None;
    Ink stroke = Ink::None;
    /// Chooses the colour of Ink::Key and Ink::KeySoft.
    int key = -1;
    qreal strokeWidth = 1;
    qreal radius = 0;
    qreal opacity = 1;
    bool dashed = false;
    bool struck = false;
    /// An arrowhead at a curve's end.
    bool arrow = false;
    QList<QPointF> points{};
    Subject subject{};
    /// Plain text: escape it before handing it to anything that reads markup.
    QString tooltip{};

    Item& about(Subject what, QString tip = {}) {
        subject = what;
        tooltip = std::move(tip);
        return *this;
    }
    friend bool operator==(const Item&, const Item&) = default;
};

struct Picture {
    /// May exceed the size that was asked for; the panel then scrolls to keep `focus` in sight.
    QSizeF size{};
    /// Where the current step happens; null when nowhere.
    QRectF focus{};
    std::vector<Item> items{};
    /// A few words for the panel's corner, such as "8 records shuffled".
    QString summary{};

    /// The reference lasts until the next item is added.
    Item& add(Item item) { return items.emplace_back(std::move(item)); }
    /// The topmost box, chip or label at `point` that has a subject or a tooltip; null without one.
    const Item* itemAt(QPointF point) const;

    friend bool operator==(const Picture&, const Picture&) = default;
};

} // namespace rddlab::visual
