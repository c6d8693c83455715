#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/heightmaps/heightmap_decoders.h"
#include "core/formats/assets/heightmaps/heightmap_reader.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Calls `visit` with indexes below `count`: all of them, or some thousands spread over the whole.
template <class Visit>
void visitSome(std::int64_t count, const Visit& visit)
{
    constexpr std::int64_t most = 8192;
    // A prime stride falls on other columns in each row.
    constexpr std::int64_t stride = 2'654'435'761;
    for (std::int64_t i = 0; i < std::min(count, most); ++i)
        visit(count <= most ? i : i * stride % count);
}

/// A RAW file's samples, read in one byte order.
struct RawSamples {
    const uchar* bytes = nullptr;
    std::int64_t count = 0;
    int sampleBytes = 2;
    ByteOrder order = ByteOrder::LittleEndian;

    [[nodiscard]] double operator[](std::int64_t index) const
    {
        const uchar* at = bytes + index * sampleBytes;
        const bool big = order == ByteOrder::BigEndian;
        if (sampleBytes == 2)
            return big ? qFromBigEndian<quint16>(at) : qFromLittleEndian<quint16>(at);
        return big ? qFromBigEndian<float>(at) : qFromLittleEndian<float>(at);
    }

    /// The mean difference between samples that are `gap` apart. With `columns`, a pair that
    /// straddles the end of a row is left out.
    [[nodiscard]] double meanStep(std::int64_t gap, std::int64_t columns = 0) const
    {
        double sum = 0;
        int pairs = 0;
        visitSome(count - gap, [&](std::int64_t i) {
            const double step = std::abs((*this)[i + gap] - (*this)[i]);
            if (step < 1e30 && (columns == 0 || i % columns + gap < columns)) {
                sum += step;
                ++pairs;
            }
        });
        return sum / std::max(pairs, 1);
    }

    /// The mean difference between neighbours. `columns` is 0 if it is not known.
    [[nodiscard]] double roughness(std::int64_t columns) const
    {
        return columns > 0 ? (meanStep(1, columns) + meanStep(columns)) / 2 : meanStep(1);
    }

    [[nodiscard]] double standardDeviation() const
    {
        double sum = 0;
        double squares = 0;
        int taken = 0;
        visitSome(count, [&](std::int64_t i) {
            sum += (*this)[i];
            squares += (*this)[i] * (*this)[i];
            ++taken;
        });
        return std::sqrt(std::max(0.0, squares / taken - std::pow(sum / taken, 2)));
    }

    /// How many floats are too large or too small to be heights.
    [[nodiscard]] int wildValues() const
    {
        int wild = 0;
        visitSome(count, [&](std::int64_t i) {
            const double size = std::abs((*this)[i]);
            wild += size > 1e7 || (size > 0 && size < 1e-12) ? 1 : 0;
        });
        return wild;
    }
};

/// Swapping the bytes of ground makes noise: its neighbours differ as much as any two samples do.
void guessByteOrder(const RawSamples& little, std::int64_t columns, HeightmapGuess& guess)
{
    RawSamples big = little;
    big.order = ByteOrder::BigEndian;
    bool isBig = false;
    bool sure = true;
    if (little.sampleBytes == 4) {
        isBig = 2 * big.wildValues() < little.wildValues();
    } else if (const double littleStep = little.roughness(columns); littleStep > 0) {
        const double bigStep = big.roughness(columns);
        // These are about 1.1 for noise. They are the same if a byte is unused, as in 8-bit data.
        const double littleNoise = littleStep / std::max(little.standardDeviation(), 1.0);
        const double bigNoise = bigStep / std::max(big.standardDeviation(), 1.0);
        const bool few = little.count < 64;
        isBig = bigNoise < 0.9 * littleNoise && bigStep * (few ? 8 : 2) < littleStep;
        sure = few || (isBig ? bigNoise : littleNoise) < 0.8;
        if (!few && (littleStep == 256 * bigStep || bigStep == 256 * littleStep)) {
            // Both orders give the same shape. A constant low byte is padding, so it is a round
            // one.
            const auto isPadding = [](uchar byte) {
                return byte == 0 || byte == 128 || byte == 255;
            };
            isBig = bigStep < littleStep && !isPadding(little.bytes[0]);
            if (isPadding(little.bytes[bigStep < littleStep ? 0 : 1])) {
                guess.notes.emplace_back(CAMBER_TR(
                    "Formats", "Only 8 of its bits vary, so it has the same shape in either byte "
                               "order. It is read as little-endian."));
            }
        }
    }
    guess.layout.byteOrder = isBig ? ByteOrder::BigEndian : ByteOrder::LittleEndian;
    if (!sure) {
        guess.doubts.emplace_back(
            CAMBER_TR("Formats", "It looks like noise in either byte order. Check its Byte order, "
                                 "and that its samples have 16 bits."));
    }
    if (isBig)
        guess.notes.emplace_back(CAMBER_TR("Formats", "Read as big-endian, which is smoother."));
}

/// At the right width, each sample is like the one below it. `side` is 0 if the samples do not make
/// a square. If they do, as 40 × 90 of them would, another width has to be far smoother.
void guessWidth(const RawSamples& samples, std::int64_t side, HeightmapGuess& guess)
{
    constexpr int longestShape = 16;
    std::vector<std::pair<double, int>> widths;
    for (int columns = 2; columns <= imageSideLimit; ++columns) {
        const std::int64_t rows = samples.count / columns;
        if (rows * columns == samples.count && checkHeightmapSize(columns, rows)
            && columns <= longestShape * rows && rows <= longestShape * columns)
            widths.emplace_back(samples.meanStep(columns), columns);
    }
    std::ranges::sort(widths);
    if (side > 0 && (widths.empty() || widths[0].first >= 0.3 * samples.meanStep(side)))
        return;
    const int likeliest = widths.empty() ? 2 : widths.front().second;
    if (side == 0)
        guess.likelyColumns = likeliest;
    // A file that is cut short has widths too, but all of them are rough.
    if (widths.size() > 1 && widths[0].first < 0.7 * widths[1].first
        && widths[0].first < 4 * samples.meanStep(1)) {
        guess.layout.rawColumns = guess.likelyColumns = likeliest;
        guess.doubts.emplace_back(
            CAMBER_TR("Formats", "It is not square. Read as %1 samples wide, which is smoothest. "
                                 "To overrule that, set RAW columns or use --columns."),
            guess.likelyColumns);
    }
}

void guessRawLayout(QFile& file, int sampleBytes, HeightmapGuess& guess)
{
    guess.kind = HeightmapGuess::Kind::Raw;
    RawSamples samples{file.map(0, file.size()), file.size() / sampleBytes, sampleBytes};
    if (!samples.bytes || file.size() % sampleBytes != 0
        || samples.count > std::int64_t{imageSideLimit} * imageSideLimit)
        return;
    const std::int64_t columns =
        guess.layout.rawColumns > 0 ? guess.layout.rawColumns : squareSide(samples.count);
    guessByteOrder(samples, columns, guess);
    samples.order = guess.layout.byteOrder;
    if (guess.layout.rawColumns == 0)
        guessWidth(samples, columns, guess);
}

/// What tells a picture of grey levels from one whose colours are the digits of a height.
struct ColourCensus {
    int leastRed = 255;
    int mostRed = 0;
    bool grey = true;
    bool onlyRedVaries = true;
    /// Over the neighbours whose red differs: how much all three digits do, and how much red alone.
    double wholeChange = 0;
    double redChange = 0;

    explicit ColourCensus(const SampleGrid& grid)
    {
        const auto& pixels = std::get<std::vector<float>>(grid.values);
        const auto width = static_cast<std::size_t>(grid.columns);
        int first = -1;
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            // Black is what many tools leave where there is no data.
            if (!(pixels[i] > 0))
                continue;
            const int colour = static_cast<int>(pixels[i]);
            const int red = colour >> 16;
            first = first < 0 ? colour : first;
            leastRed = std::min(leastRed, red);
            mostRed = std::max(mostRed, red);
            grey = grey && std::abs((colour >> 8 & 255) - red) <= 2
                   && std::abs((colour & 255) - red) <= 2;
            onlyRedVaries = onlyRedVaries && (colour & 0xffff) == (first & 0xffff);
            for (const float before :
                 {i % width > 0 ? pixels[i - 1] : 0.0F, i >= width ? pixels[i - width] : 0.0F}) {
                if (before > 0 && static_cast<int>(before) >> 16 != red) {
                    wholeChange += std::abs(pixels[i] - before);
                    redChange += 65536.0 * std::abs((static_cast<int>(before) >> 16) - red);
                }
            }
        }
        onlyRedVaries = onlyRedVaries && mostRed - leastRed > 2;
    }
};

void guessEncoding(const SampleGrid& colours, HeightmapGuess& guess)
{
    guess.kind = HeightmapGuess::Kind::Colour;
    const ColourCensus census(colours);
    if (census.grey || census.onlyRedVaries)
        return;
    // The Earth's ground is a red of 0 to 2 in Terrain-RGB, and of 85 to 163 in Terrarium. Sea
    // level is 1 and 128. Where red steps, green wraps round, so the whole changes by less.
    const bool wraps = census.wholeChange <= 0.8 * census.redChange;
    bool sure = true;
    if (census.mostRed <= 2) {
        guess.layout.encoding = HeightEncoding::TerrainRgb;
        guess.notes.emplace_back(CAMBER_TR("Formats", "Its colours are read as Terrain-RGB."));
        sure = census.mostRed > 0;
    } else if (census.leastRed >= 85 && census.mostRed <= 163) {
        const bool nearLand = census.leastRed >= 126;
        if (wraps || nearLand) {
            guess.layout.encoding = HeightEncoding::Terrarium;
            guess.notes.emplace_back(CAMBER_TR("Formats", "Its colours are read as Terrarium."));
        }
        sure = wraps && (nearLand || census.redChange > 0);
    }
    if (guess.layout.encoding == HeightEncoding::Gray)
        guess.notes.emplace_back(
            CAMBER_TR("Formats", "It has colours. Its red gives the heights."));
    if (!sure) {
        guess.doubts.emplace_back(CAMBER_TR(
            "Formats", "Its colours can be read in more than one way. Check its Encoding."));
    }
}

} // namespace

HeightmapGuess guessHeightmap(const QString& file, int rawColumns)
{
    const Result<HeightmapGuess> guessed = readAsset(file, [&](QFile& opened) {
        HeightmapGuess guess;
        if (const int sampleBytes = rawSampleBytes(opened); sampleBytes > 0) {
            guess.layout.rawColumns = rawColumns;
            guessRawLayout(opened, sampleBytes, guess);
            return Result<HeightmapGuess>(guess);
        }
        if (const auto colours = decodeHeightmap(opened, {.encoding = HeightEncoding::TerrainRgb}))
            guessEncoding(*colours, guess);
        const HeightmapTags tags = readHeightmapTags(file);
        guess.layout.orientation = tags.orientation;
        guess.layout.inverted = tags.inverted;
        guess.turn = tags.turn;
        return Result<HeightmapGuess>(guess);
    });
    return guessed ? *guessed : HeightmapGuess();
}

} // namespace camber
