#include "visual/export/GifWriter.h"

#include <QIODevice>
#include <QImage>

#include <cgif.h>

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

namespace rddlab::visual {
namespace {

/// One of a GIF's 256 entries is left to the encoder, to mark the pixels that did not change.
constexpr std::size_t gifColours = 255;

int writeGifBytes(void* device, const uint8_t* bytes, size_t count) {
    const auto size = qint64(count);
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size) == size ? 0 : -1;
}

/// Our pictures are a few flat colours and their blends at the edges, so the commonest colours keep every surface
/// exact, where Qt's own reduction would dither them.
QList<QRgb> commonestColours(const QImage& image) {
    std::unordered_map<QRgb, qint64> pixels;
    for (int y = 0; y < image.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0, runEnd = 0; x < image.width(); x = runEnd) {
            while (runEnd < image.width() && line[runEnd] == line[x])
                ++runEnd;
            pixels[line[x]] += runEnd - x;
        }
    }
    std::vector<std::pair<qint64, QRgb>> ranked;
    ranked.reserve(pixels.size());
    for (const auto& [colour, count] : pixels)
        ranked.emplace_back(count, colour);
    std::sort(ranked.rbegin(), ranked.rend());
    ranked.resize(std::min(ranked.size(), gifColours));
    QList<QRgb> colours;
    for (const auto& [count, colour] : ranked)
        colours.append(colour);
    return colours;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = uint16_t(size.width());
    config.height = uint16_t(size.height());
    config.pWriteFn = writeGifBytes;
    config.pContext = &device;
    m_gif = cgif_newgif(&config);
}

GifWriter::~GifWriter() {
    finish();
}

void GifWriter::addFrame(const QImage& frame, int milliseconds) {
    if (m_gif == nullptr)
        return;
    const QImage opaque = frame.convertToFormat(QImage::Format_RGB32);
    const QImage indexed = opaque.convertToFormat(QImage::Format_Indexed8, commonestColours(opaque));
    std::vector<uint8_t> palette;
    for (const QRgb colour : indexed.colorTable())
        palette.insert(palette.end(), {uint8_t(qRed(colour)), uint8_t(qGreen(colour)), uint8_t(qBlue(colour))});
    std::vector<uint8_t> pixels;
    for (int y = 0; y < indexed.height(); ++y)
        pixels.insert(pixels.end(), indexed.constScanLine(y), indexed.constScanLine(y) + indexed.width());

    CGIF_FrameConfig config{};
    config.pLocalPalette = palette.data();
    config.numLocalPaletteEntries = uint16_t(indexed.colorCount());
    config.pImageData = pixels.data();
    config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = uint16_t(milliseconds / 10);
    // The encoder remembers a failure, and finish() reports it.
    cgif_addframe(m_gif, &config);
}

bool GifWriter::finish() {
    return m_gif != nullptr && cgif_close(std::exchange(m_gif, nullptr)) == CGIF_OK;
}

} // namespace rddlab::visual
