#include "core/sim/physics/bounds_tree.h"
#include "tests/support/suite.h"

#include <random>

namespace camber::test {

class TestBoundsTree : public QObject {
    Q_OBJECT

private slots:
    void theTreeFindsWhatAScanFinds()
    {
        std::mt19937 random(7);
        const auto anyBox = [&] {
            const auto number = [&](unsigned most) { return double(random() % most); };
            const Vec3 corner{number(100), number(10), number(100)};
            return random() % 10 == 0 ? Box() : Box(corner, Vec3(corner.array() + number(15)));
        };
        BoundsTree tree;
        for (const int count : {0, 1, 2, 7, 100}) {
            tree.reset(count);
            std::vector<Box> boxes(count);
            for (int round = 0; round < 1500; ++round) {
                if (count > 0) {
                    const auto moved = static_cast<int>(random() % count);
                    tree.set(moved, boxes[moved] = anyBox());
                }
                const Box box = anyBox();
                std::vector<int> scanned;
                for (int i = 0; i < count; ++i) {
                    if (boxes[i].intersects(box))
                        scanned.push_back(i);
                }
                std::vector<int> found;
                tree.find(box, found);
                QCOMPARE(found, scanned);
            }
        }
    }
};

CAMBER_TEST(TestBoundsTree)

} // namespace camber::test

#include "test_bounds_tree.moc"
