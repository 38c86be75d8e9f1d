#pragma once

#include <QSize>

class QImage;
class QIODevice;
struct st_gif;

namespace rddlab::visual {

/// Streams frames of one size into a looping GIF, so memory does not grow with their number.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void addFrame(const QImage& frame, int milliseconds);
    /// Writes what is left. False if any frame could not be encoded or written.
    bool finish();

private:
    st_gif* m_gif = nullptr;
};

} // namespace rddlab::visual
