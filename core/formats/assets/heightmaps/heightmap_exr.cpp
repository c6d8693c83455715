#include "core/formats/assets/heightmaps/heightmap_decoders.h"

#include <QFile>

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfVersion.h>
#include <ImfXdr.h>

#include <algorithm>

namespace camber {
namespace {

class ExrStream final : public Imf::IStream {
public:
    explicit ExrStream(QFile& file)
        : Imf::IStream(qUtf8Printable(file.fileName().section('/', -1))), m_file(file)
    {
    }

    bool read(char* data, int size) override
    {
        if (m_file.read(data, size) != size)
            throw Iex::InputExc("Unexpected end of file.");
        return !m_file.atEnd();
    }

    std::uint64_t tellg() override { return m_file.pos(); }

    void seekg(std::uint64_t position) override
    {
        if (position > static_cast<std::uint64_t>(m_file.size())
            || !m_file.seek(static_cast<qint64>(position)))
            throw Iex::InputExc("Unexpected end of file.");
    }

private:
    QFile& m_file;
};

/// Opening a file sizes buffers by its header, so the header is first read alone.
Imath::Box2i exrWindow(ExrStream& stream)
{
    int version = 0;
    stream.seekg(4);
    Imf::Xdr::read<Imf::StreamIO>(stream, version);
    Imf::Header header;
    header.readFrom(stream, version);
    stream.seekg(0);
    return header.dataWindow();
}

/// Luminance or red, in any layer; failing those, the first channel that is not alpha.
std::string heightChannel(const Imf::ChannelList& channels)
{
    std::string best;
    int bestRank = -1;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        const QString name = QString::fromUtf8(channel.name());
        const QString last = name.section('.', -1);
        const int kind = last == "Y" ? 3 : last == "R" ? 2 : last == "A" ? 0 : 1;
        const int rank = 2 * kind + (last == name ? 1 : 0);
        if (rank > bestRank) {
            best = channel.name();
            bestRank = rank;
        }
    }
    return best;
}

} // namespace

Result<SampleGrid> decodeExrHeightmap(QFile& file, const HeightmapLayout& layout)
try {
    if (layout.encoding != HeightEncoding::Gray)
        return notEightBitColour();
    ExrStream stream(file);
    const Imath::Box2i window = exrWindow(stream);
    const std::int64_t columns = std::int64_t{window.max.x} - window.min.x + 1;
    const std::int64_t rows = std::int64_t{window.max.y} - window.min.y + 1;
    CAMBER_TRY(checkHeightmapSize(columns, rows));

    Imf::InputFile input(stream);
    const std::string channel = heightChannel(input.header().channels());
    std::vector<float> values;
    values.reserve(columns * rows); // So that growing, as rows arrive, never moves it.
    values.resize(columns);
    Imf::FrameBuffer buffer;
    buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, values.data(), window));
    input.setFrameBuffer(buffer);
    constexpr int band = 256;
    for (int top = 0; top < rows; top += band) {
        const int bottom = std::min(top + band, static_cast<int>(rows));
        values.resize(bottom * columns);
        input.readPixels(window.min.y + top, window.min.y + bottom - 1);
    }
    return SampleGrid{columns, rows, std::move(values)};
} catch (const std::bad_alloc&) {
    throw;
} catch (const std::exception& failure) {
    return damagedHeightmap("OpenEXR", failure.what());
}

} // namespace camber
