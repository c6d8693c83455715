#pragma once

// Writes heightmap files from their specifications, without the libraries that read them.
#include <QByteArray>
#include <QDataStream>
#include <QList>

#include <functional>
#include <map>

namespace camber::test {

using SampleSource = std::function<double(int column, int row, int channel)>;

struct PngLayout {
    int columns = 13;
    int rows = 11;
    int bits = 8;
    int colourType = 0; ///< With 3, palette entry i is the grey 255 - i.
    bool interlaced = false;
};

/// Carries a gamma, which a reader must ignore. With no `source` it has no pixels.
QByteArray pngFile(const PngLayout& layout, const SampleSource& source);

struct TiffLayout {
    int columns = 21;
    int rows = 18;
    int bits = 16;
    int format = 1; ///< 1 unsigned, 2 signed, 3 float.
    int channels = 1;
    bool tiled = false;
    QDataStream::ByteOrder order = QDataStream::LittleEndian;
    QByteArray noData; ///< At least four characters, if any.
    int leftOut = -1;  ///< The tile or strip that a sparse file lacks.
    // More tags, by number. A text has at least four characters.
    std::map<int, QList<int>> shorts;
    std::map<int, QList<double>> doubles;
    std::map<int, QByteArray> texts;
};

QByteArray tiffFile(const TiffLayout& layout, const SampleSource& source);

/// Uncompressed floats, in a data window that starts at (-3, 5). `channels` is sorted.
QByteArray exrFile(int columns, int rows, const QList<QByteArray>& channels,
                   const SampleSource& source);

/// Little-endian unless told otherwise, and with floats in single precision.
class ByteWriter {
public:
    explicit ByteWriter(QDataStream::ByteOrder order = QDataStream::LittleEndian)
    {
        m_stream.setByteOrder(order);
        m_stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    }

    template <class... Numbers>
    ByteWriter& put(Numbers... numbers)
    {
        (m_stream << ... << numbers);
        return *this;
    }

    ByteWriter& raw(const QByteArray& bytes)
    {
        m_stream.writeRawData(bytes.constData(), static_cast<int>(bytes.size()));
        return *this;
    }

    [[nodiscard]] QByteArray bytes() const { return m_bytes; }
    [[nodiscard]] quint32 size() const { return static_cast<quint32>(m_bytes.size()); }

private:
    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODeviceBase::WriteOnly};
};

} // namespace camber::test
