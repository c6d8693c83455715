#include "tests/analysis/samples.h"
#include "tests/tools/desk.h"
#include "viewport/tools/editing/path_study.h"

namespace camber {

class TestStudy : public QObject {
    Q_OBJECT

    static std::string climb()
    {
        return test::pathNode(test::corners("0,0,0 10,4,0"), "", test::followerNode())
            .toStdString();
    }

private slots:
    void colorsFromOneEndOfTheScaleToTheOther()
    {
        test::Desk desk(climb());
        PathStudy& study = desk.view.study();
        study.setColoring(Quantity::Height);
        const ColorScale scale = study.colorScale().value();
        COMPARE_NEAR(scale.range.low, 0.0, 1e-9);
        COMPARE_NEAR(scale.range.high, 4.0, 1e-9);
        int colored = 0;
        for (const DrawList::Line& line : desk.view.frame().list.lines) {
            if (line.width == 5.5F) {
                ++colored;
                COMPARE_NEAR(double(line.color.red),
                             double(scale.colorAt((line.from + line.to).y() / 8).red), 3);
            }
        }
        QCOMPARE_GT(colored, 20);
        study.setColoring(Quantity::Speed);
        QVERIFY(!study.colorScale());
        QVERIFY(!desk.document.modified());
    }

    void hoverMarksThePathOfASelectedFollower()
    {
        test::Desk desk(climb());
        desk.document.select({{desk.node("F").id}});
        PathStudy& study = desk.view.study();
        study.setPlotted(true);
        desk.view.move(desk.at({7.5, 3, 0}) + Vec2(0, 0.5), {});
        COMPARE_NEAR(study.profile().sampleWhere(&ProfileSample::at, study.mark().value()).height,
                     3.0, 0.03);
        desk.view.move(desk.at({7.5, 0, 0}), {});
        QVERIFY(!study.mark());

        study.setMark(0.5);
        QVERIFY(std::ranges::any_of(desk.view.frame().nearCursor.markers, [](const auto& marker) {
            return (marker.position - Vec3(5, 2, 0)).norm() < 1e-6;
        }));
    }

    void followsADragAndADeletion()
    {
        test::Desk desk(climb());
        PathStudy& study = desk.view.study();
        study.setColoring(Quantity::Slope);
        study.setShowsComb(true);
        desk.press(desk.atPoint(1));
        desk.moveTo(desk.at({10, 6, 0}));
        COMPARE_NEAR(study.profile().samples.back().height, 6.0, 1e-6);
        desk.release();
        study.setMark(0.5);
        Edit edit(desk.document, "Delete");
        edit.remove(desk.node("P").id);
        edit.commit();
        QVERIFY(study.profile().samples.empty() && !study.mark());
        QVERIFY(desk.view.frame().list.lines.empty());
    }
};

CAMBER_TEST(TestStudy)

} // namespace camber

#include "test_study.moc"
