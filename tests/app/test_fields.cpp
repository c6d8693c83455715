#include "app/common/typed_number.h"
#include "app/exchange/export_dialog.h"
#include "tests/app/window_fixture.h"

#include <QComboBox>
#include <QLineEdit>

namespace camber {

using namespace test;

/// What is typed into the Inspector and the Export dialog.
class TestFields : public QObject, private WindowFixture {
    Q_OBJECT

private slots:
    void init()
    {
        openWindow();
        m_box->write(
            "a.camber.json",
            sceneText(R"({"type": "Path2D", "name": "P", "metadata": {"id": 7, "tags": ["a"]},
            "points": [{}, {"position": [100, 0]}, {"position": [100, 80]}, {"position": [250, 80]}],
            "markers": [{"name": "A", "at": 0.5, "wait": 1}, {"name": "B", "at": 1.5, "wait": 2}, {"name": "C", "at": 2.5}]},
            {"type": "Shape2D", "name": "One", "properties": {"position": [10, 200]}},
            {"type": "Shape2D", "name": "Two", "properties": {"position": [90, 200]}})")
                .c_str());
        QCOMPARE(steps("open a.camber.json"), "");
    }
    void cleanup() { m_session.reset(); }

    void arithmetic()
    {
        for (const auto& [text, value] : {std::pair("2*80", 160.0),
                                          {"+=5", 15.0},
                                          {"-= 2,5 m", 7.5},
                                          {"*=3", 30.0},
                                          {"/=4", 2.5},
                                          {"-5", -5.0},
                                          {"+5", 5.0},
                                          {"2 + 3*4", 14.0},
                                          {"(2 m+3 m)*-2", -10.0},
                                          {"8/2/2", 2.0},
                                          {"1-2-3", -4.0},
                                          {"1e-1*2", 0.2},
                                          {"１２", 12.0}})
            QCOMPARE(parseNumber(text, "m")->appliedTo(10), value);
        for (const char* text : {"2*", "(1", "1)", "1/0", "/=0", "1 2", "+=", "m", "1.2.3"})
            QVERIFY2(!parseNumber(text, "m"), text);
        QVERIFY(!parseNumber(QString(100'000, '(')));
    }

    void aChangeAppliesToEachSelectedNode()
    {
        QCOMPARE(steps(R"(select One Two
            click widget position
            type +=5
            key Return
            expect One position 15,200
            expect Two position 95,200
            click widget position
            type 2*8o
            key Return
            expect-editor steps 1)"),
                 "");
        // What is no number stays, to be mended.
        QCOMPARE(qobject_cast<QLineEdit*>(m_session->window().focusWidget())->text(), "2*8o");
        QCOMPARE(steps("key Backspace\ntype 0\nkey Return\nexpect One position.x 160\nexpect Two "
                       "position.x 160"),
                 "");
    }

    void aClickInATableKeepsTheRows()
    {
        QCOMPARE(steps(R"(select-points 1 2
            click cell points 1 Y
            expect-editor selected-points 1,2
            type +=5
            key Return
            expect P point.1.position 100,5
            expect P point.2.position 100,85
            click widget cornerRadius
            type 12
            key Return
            expect P roundedCorners 2
            expect P point.3.radius 12
            click cell markers 0 Wait
            click cell markers 1 Wait with Ctrl
            click cell markers 0 Wait
            type *=2
            key Return
            expect P marker.0.wait 2
            expect P marker.1.wait 4
            expect P marker.2.wait 0
            expect-editor steps 3)"),
                 "");
    }

    void customPropertiesAreTyped()
    {
        QCOMPARE(steps(R"(click cell metadata 0 Value
            type +=1
            key Return
            click widget addProperty
            type boss
            key Tab
            type 007
            key Return
            select-points 0 2
            click widget addPointProperty
            type gate
            key Return
            double-click cell pointMetadata 0 Type
            click widget Boolean
            expect P point.2.metadata.gate false
            expect P point.1.metadata.gate ""
            set P point.2.metadata.gate true
            save b.camber.json)"),
                 "");
        const QByteArray saved = m_box->read("b.camber.json");
        QVERIFY2(saved.contains(R"({"id": 8, "tags": ["a"], "boss": "007"})")
                     && saved.contains(R"("metadata": {"gate": true})"),
                 saved.constData());
        QCOMPARE(steps(R"(click cell metadata 0 Name
            type boss
            key Return
            expect P metadata.id 8
            click widget removeProperty
            expect P metadata.id ""
            expect P metadata.boss contains 007)"),
                 "");
    }

    void exportOffersWhatSuitsAndRemembers()
    {
        QCOMPARE(steps("action file.export"), "");
        auto* formats = m_session->front().findChild<QComboBox*>("format");
        QCOMPARE(formats->currentData(), "json");
        QVERIFY(formats->findData("png") < 0 && formats->findData("svg") >= 0);
        formats->setCurrentIndex(formats->findData("csv"));
        QCOMPARE(steps("click widget step\ntype 5*5\nkey Return\nreopen\naction file.export"), "");
        const ExportTarget again = static_cast<ExportDialog&>(m_session->front()).target();
        QVERIFY(again.format == "csv" && again.options.at("step") == "25"
                && !m_box->read("a.csv").isEmpty());
    }
};

CAMBER_TEST(TestFields)

} // namespace camber

#include "test_fields.moc"
