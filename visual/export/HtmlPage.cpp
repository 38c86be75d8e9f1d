#include "visual/export/HtmlPage.h"

#include "visual/export/SvgMarkup.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace rddlab::visual {
namespace {

constexpr const char* htmlStyle = R"(
html, body { height: 100%; margin: 0; }
body { display: flex; flex-direction: column; background: var(--paper); color: var(--text); font: 15px Inter, sans-serif; }
main { flex: 1; min-height: 0; }
svg { display: block; width: 100%; height: 100%; }
nav { display: flex; gap: 8px; align-items: center; padding: 8px 20px 14px; }
button, select { font: inherit; color: inherit; background: none; border: 1px solid var(--line); border-radius: 7px; padding: 6px 14px; }
option { background: var(--paper); }
button:disabled { opacity: 0.4; }
#play { min-width: 6em; background: var(--accent); border-color: var(--accent); color: var(--paper); }
#position { flex: 1; min-width: 0; accent-color: var(--accent); }
#narration { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
)";

constexpr const char* htmlScript = R"(
const byId = id => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
let previous = [];
const steps = data.steps.map(frames => frames.map(frame =>
  previous = frame.flatMap(run => Array.isArray(run) ? previous.slice(run[0], run[0] + run[1]) : run)));
const last = steps.length - 1;
let at = 0, playing = false, timer;

function showFrame(frame) {
  const frames = steps[at], speed = byId('speed').value;
  byId('slide').innerHTML = frames[frame].map(piece => data.pieces[piece]).join('');
  if (frame + 1 < frames.length) timer = setTimeout(showFrame, 50 / speed, frame + 1);
  else if (playing) timer = setTimeout(go, 1100 / speed, at + 1, true);
}

function go(step, keepPlaying = false) {
  clearTimeout(timer);
  const target = Math.max(0, Math.min(last, step)), moves = target === at + 1;
  at = target;
  playing = keepPlaying && at < last;
  byId('position').value = at;
  byId('back').disabled = at === 0;
  byId('next').disabled = at === last;
  byId('play').textContent = playing ? data.pause : data.play;
  byId('narration').innerHTML = data.narration[at];
  showFrame(moves ? 0 : steps[at].length - 1);
}

const toggle = () => playing ? go(at) : go(at === last ? 0 : at + 1, true);
const back = () => go(at - 1), next = () => go(at + 1);
const keys = { ArrowLeft: back, PageUp: back, ArrowRight: next, PageDown: next, ' ': toggle, Home: () => go(0), End: () => go(last) };
byId('back').onclick = back;
byId('next').onclick = next;
byId('play').onclick = toggle;
byId('position').max = last;
byId('position').oninput = event => go(Number(event.target.value));
document.onkeydown = event => {
  if (!keys[event.key] || event.altKey || event.target.matches('select') || (event.key === ' ' && event.target.matches('button'))) return;
  event.preventDefault();
  keys[event.key]();
};
window.onhashchange = () => go(parseInt(location.hash.slice(1)) || 0);
window.onhashchange();
)";

constexpr const char* htmlControls = R"(<main id="slide"></main>
<p id="narration" aria-live="polite"></p>
<nav>
<button id="back">%1</button><button id="play"></button><button id="next">%2</button>
<input id="position" type="range" min="0" value="0" aria-label="%3">
<select id="speed" aria-label="%4"><option value="0.5">0.5×<option value="1" selected>1×<option value="2">2×<option value="4">4×</select>
</nav>)";

constexpr const char* htmlDocument = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
:root { %2 }%3</style>
</head>
<body>
%4
<script id="data" type="application/json">%5</script>
<script>%6</script>
</body>
</html>
)";

} // namespace

void HtmlPage::addStep(const std::vector<Slide>& frames) {
    QJsonArray encoded;
    for (const Slide& frame : frames)
        encoded.append(encode(frame));
    m_steps.append(encoded);
    m_narration.append(markupText(frames.back().narration));
}

/// A number is a piece; [start, length] is a run of the previous frame's pieces.
QJsonArray HtmlPage::encode(const Slide& frame) {
    std::vector<int> pieces;
    for (const QString& piece : svgPieces(frame, m_dark)) {
        if (!m_numbers.contains(piece)) {
            m_numbers.insert(piece, int(m_pieces.size()));
            m_pieces.append(piece);
        }
        pieces.push_back(m_numbers.value(piece));
    }
    QHash<int, int> placeBefore;
    for (int place = int(m_previous.size()) - 1; place >= 0; --place)
        placeBefore.insert(m_previous[place], place);

    QJsonArray runs;
    for (auto next = pieces.begin(); next != pieces.end();) {
        const int start = placeBefore.value(*next, int(m_previous.size()));
        const auto length =
            std::mismatch(next, pieces.end(), m_previous.begin() + start, m_previous.end()).first - next;
        runs.append(length > 1 ? QJsonValue(QJsonArray{start, int(length)}) : QJsonValue(*next));
        next += std::max<std::ptrdiff_t>(length, 1);
    }
    m_previous = std::move(pieces);
    return runs;
}

QByteArray HtmlPage::toUtf8() const {
    const QJsonObject data{{"pieces", m_pieces},
                           {"steps", m_steps},
                           {"narration", m_narration},
                           {"play", QCoreApplication::translate("Export", "Play")},
                           {"pause", QCoreApplication::translate("Export", "Pause")}};
    // Only these can end a script element, or change how its end is found.
    const QString json = QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))
                             .replace(QLatin1String("</"), QLatin1String("<\\/"))
                             .replace(QLatin1String("<!"), QLatin1String("\\u003c!"));
    const Theme theme{.dark = m_dark};
    const QString colours = QStringLiteral("--paper: %1; --text: %2; --line: %3; --accent: %4;")
                                .arg(theme.color(Ink::Paper).name(), theme.color(Ink::Text).name(),
                                     theme.color(Ink::Border).name(), theme.color(Ink::Accent).name());
    const QString controls = QString::fromUtf8(htmlControls)
                                 .arg(markupText(QCoreApplication::translate("Export", "Back")),
                                      markupText(QCoreApplication::translate("Export", "Next")),
                                      markupText(QCoreApplication::translate("Export", "Step")),
                                      markupText(QCoreApplication::translate("Export", "Speed")));
    return QString::fromUtf8(htmlDocument)
        .arg(markupText(m_title), colours, QString::fromUtf8(htmlStyle), controls, json, QString::fromUtf8(htmlScript))
        .toUtf8();
}

} // namespace rddlab::visual
