#include "core/ground/hills.h"
#include "tests/ground/ground_samples.h"
#include "tests/support/suite.h"

#include <bit>

using namespace camber;
using namespace camber::test;

class TestHeightField : public QObject {
    Q_OBJECT

private slots:
    void valuesAndRangesMatchTheInput_data()
    {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("rows");
        QTest::newRow("one cell") << 2 << 2;
        QTest::newRow("one tile") << 65 << 65;
        QTest::newRow("a cell more") << 66 << 64;
        QTest::newRow("a strip") << 300 << 3;
        QTest::newRow("uneven") << 131 << 200;
    }

    void valuesAndRangesMatchTheInput()
    {
        QFETCH(int, columns);
        QFETCH(int, rows);
        UniformRandom dice;
        std::vector<std::uint16_t> values(columns * rows);
        for (std::uint16_t& value : values)
            value = static_cast<std::uint16_t>(dice(0, 65536));
        const HeightField field(columns, rows, values, 65535);
        QCOMPARE(field.storedMin(), std::ranges::min(values));
        QCOMPARE(field.storedMax(), std::ranges::max(values));
        for (int i = 0; i < columns * rows; ++i)
            QCOMPARE(field.sample(i % columns, i / columns), values[i] / 65535.0);

        for (int level = 0; level <= field.topLevel(); ++level) {
            const int side = HeightField::blockCells << level;
            for (int top = 0; top < rows - 1; top += side) {
                for (int left = 0; left < columns - 1; left += side) {
                    HeightRange scanned;
                    for (int z = top; z <= std::min(top + side, rows - 1); ++z) {
                        for (int x = left; x <= std::min(left + side, columns - 1); ++x)
                            scanned.extend(values[z * columns + x]);
                    }
                    const HeightRange range = field.range(level, left / side, top / side);
                    QCOMPARE(range.low, scanned.low);
                    QCOMPARE(range.high, scanned.high);
                }
            }
        }
    }

    void valuesThatAreNotFiniteAreNoData()
    {
        const std::vector<float> values = {NAN, 3, -INFINITY, -2, INFINITY, 1};
        const HeightField field(3, 2, values);
        QCOMPARE(field.storedMin(), -2);
        QCOMPARE(field.storedMax(), 3);
        QVERIFY(std::isnan(field.stored(1, 1)));
        QVERIFY(!flatField(2, NAN)->hasData());
    }

    void hillsSpanZeroToOneAroundAValley()
    {
        const auto hills = generateHills(1);
        QCOMPARE(hills->columns(), 513);
        QCOMPARE(hills->storedMin(), 0);
        QCOMPARE(hills->storedMax(), 1);
        for (int row = 0; row < 513; ++row)
            QVERIFY(hills->stored(256, row) < 0.25);
    }

    /// Saved scenes store only the seed. If this fails, their paths no longer fit their ground.
    void hillsNeverChange()
    {
        const auto digest = [](std::uint32_t seed) {
            const auto hills = generateHills(seed);
            std::uint32_t hash = 2166136261U;
            for (int i = 0; i < 513 * 513; ++i)
                hash = (hash ^ std::bit_cast<std::uint32_t>(hills->stored(i % 513, i / 513)))
                       * 16777619U;
            return hash;
        };
        QCOMPARE(QString("%1 %2").arg(digest(1)).arg(digest(0xffffffff)), "3085665458 4241104440");
    }
};

CAMBER_TEST(TestHeightField)
#include "test_height_field.moc"
