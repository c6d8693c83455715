#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/outlines/plan_view.h"
#include "tests/formats/scratch_files.h"
#include "tests/imports/imported.h"

using namespace camber;
using namespace camber::test;

namespace {

const char* const levelAsXml =
    R"(<map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">
 <tileset><tile><objectgroup><object><polygon points="0,0 1,0 1,1"/></object></objectgroup></tile></tileset>
 <layer name="Floor"><data><chunk x="-16">1,2</chunk></data></layer>
 <group name="Cave" offsetx="100" visible="0"><objectgroup name="Routes" offsetx="10" offsety="-5">
  <object name="Bat" class="Flyer" x="1" y="2" rotation="90">
   <properties><property name="speed" type="float" value="3"/><property name="note">a
b</property></properties>
   <polyline points="0,0 8,0 8,6"/></object>
  <object x="4" y="4"><ellipse/></object>
  <object visible="0"><polygon points="0,0 3,0 3,4"/></object>
 </objectgroup></group></map>)";

const char* const levelAsJson = R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 16,
 "tilesets": [{"tiles": [{"objectgroup": {"objects": [{"polygon": [{"x": 0, "y": 0}]}]}}]}],
 "layers": [{"name": "Floor", "chunks": []},
  {"name": "Cave", "offsetx": 100, "visible": false, "layers": [
   {"name": "Routes", "offsetx": 10, "offsety": -5, "objects": [
    {"name": "Bat", "type": "Flyer", "x": 1, "y": 2, "rotation": 90,
     "properties": [{"name": "speed", "type": "float", "value": 3}, {"name": "note", "value": "a\nb"}],
     "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 0}, {"x": 8, "y": 6}]},
    {"x": 4, "y": 4, "ellipse": true},
    {"name": "", "visible": false,
     "polygon": [{"x": 0, "y": 0}, {"x": 3, "y": 0}, {"x": 3, "y": 4}]}]}]}]})";

const char* const batMetadata = R"({"speed": 3.0, "note": "a\nb", "class": "Flyer"})";

} // namespace

class TestTiled : public QObject {
    Q_OBJECT

private slots:
    void objectsLandWhereTiledShowsThem()
    {
        for (const Imported& map :
             {Imported(importTiled, levelAsXml), Imported(importTiled, levelAsJson)}) {
            VERIFY_IMPORTED(map);
            QCOMPARE(map.names(), QStringList({"Cave/Routes/Bat", "Cave/Routes/Polygon"}));
            COMPARE_NEAR(map.point(0), Vec3(111, -3, 0), 1e-12);
            COMPARE_NEAR(map.point(2), Vec3(105, 5, 0), 1e-12);
            QVERIFY(!map.curve(0).closed() && map.curve(1).closed());
            QVERIFY(!map.scene.node(*map.scene.find("Cave")).visible);
            QVERIFY(map.node(0).visible && !map.node(1).visible);
            QCOMPARE(metadataOf(map.node(0)), batMetadata);
            QVERIFY(map.warnings.isEmpty() && map.scene.find("Map/Floor"));
        }
        QVERIFY(isTiledJson((*JsonDocument::parse(levelAsJson))->root()));
        QVERIFY(!isTiledJson((*JsonDocument::parse(R"({"layers": [], "points": []})"))->root()));
    }

    void classesAndPropertiesGoBack()
    {
        const Scene scene = Imported(importTiled, levelAsXml).scene;
        for (const Imported& map : {Imported(importTiled, Written(exportTmx, scene).bytes),
                                    Imported(importTiled, Written(exportTmj, scene).bytes)}) {
            QCOMPARE(map.names(), QStringList({"Routes/Bat", "Routes/Polygon"}));
            QCOMPARE(metadataOf(map.node(0)), batMetadata);
            QVERIFY(!map.node(0).visible);
        }
    }

    void anIsometricMapIsProjected()
    {
        // Along the edges of a map of 4 by 2 tiles, whose outline is a diamond 192 by 96 pixels.
        const Imported map(importTiled, R"(<map orientation="isometric" width="4" height="2"
            tilewidth="64" tileheight="32"><objectgroup>
            <object><polygon points="0,0 128,0 128,64 0,64"/></object>
            <object x="32" rotation="90"><polyline points="0,0 32,0"/></object></objectgroup></map>)");
        VERIFY_IMPORTED(map);
        QCOMPARE(map.point(0), Vec3(64, 0, 0));
        QCOMPARE(map.point(1), Vec3(192, 64, 0));
        QCOMPARE(map.point(3), Vec3(0, 32, 0));
        COMPARE_NEAR(map.point(1, 1), Vec3(96 - 16, 16 + 32, 0), 1e-12);
    }

    void anObliqueMapIsSheared()
    {
        // Each row of 16 pixels is 8 further right, and each column of 32 is 4 further up.
        for (const Imported& map :
             {Imported(importTiled,
                       R"(<map orientation="oblique" skewx="8" skewy="-4" tilewidth="32"
                  tileheight="16"><objectgroup offsety="100"><object y="32">
                  <polyline points="0,0 64,0 64,16"/></object></objectgroup></map>)"),
              Imported(importTiled, R"({"orientation": "oblique", "skewx": 8, "skewy": -4,
                  "tilewidth": 32, "tileheight": 16, "layers": [{"offsety": 100, "objects": [{"y": 32,
                  "polyline": [{"x": 0, "y": 0}, {"x": 64, "y": 0}, {"x": 64, "y": 16}]}]}]})")}) {
            VERIFY_IMPORTED(map);
            QCOMPARE(map.point(0), Vec3(16, 132, 0));
            QCOMPARE(map.point(1), Vec3(80, 124, 0));
            QCOMPARE(map.point(2), Vec3(88, 140, 0));
        }
    }

    void listsClassesAndTypesGoBack()
    {
        const Imported xml(importTiled, R"(<map><objectgroup><object><properties>
            <property name="stops" type="list"><item type="int" value="3"/><item value="a"/>
             <item type="list"><item type="float" value="2"/></item><item type="color" value="#ff102030"/></property>
            <property name="none" type="list"/><property name="seed" type="int" value="2000000000"/>
            <property name="mood" propertytype="Mood" value="calm"/>
            <property name="door" type="class" propertytype="Door"><properties>
             <property name="keys" type="list"><item type="file" value="a.png"/></property>
             <property name="open" type="bool" value="true"/></properties></property>
            </properties><polyline points="0,0 1,0"/></object></objectgroup></map>)");
        const Imported json(importTiled, R"({"layers": [{"objects": [{"properties": [
            {"name": "stops", "type": "list", "value": [{"type": "int", "value": 3},
             {"type": "string", "value": "a"}, {"type": "list", "value": [{"type": "float", "value": 2}]},
             {"type": "color", "value": "#ff102030"}]},
            {"name": "none", "type": "list", "value": []},
            {"name": "seed", "type": "int", "value": 2000000000},
            {"name": "mood", "type": "string", "propertytype": "Mood", "value": "calm"},
            {"name": "door", "type": "class", "propertytype": "Door",
             "value": {"keys": [{"type": "file", "value": "a.png"}], "open": true}}],
            "polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 0}]}]}]})");
        const Written tmx(exportTmx, json.scene);
        const Written tmj(exportTmj, xml.scene);
        QCOMPARE(tmx.losses + tmj.losses, QString());
        VERIFY_SAYS(QString(tmx.bytes), R"(<item type="color" value="#ff102030"/>)");
        VERIFY_SAYS(QString(tmj.bytes), R"("keys": [{"type": "file", "value": "a.png"}])");
        for (const Imported& map :
             {xml, json, Imported(importTiled, tmx.bytes), Imported(importTiled, tmj.bytes)}) {
            VERIFY_IMPORTED(map);
            QCOMPARE(QString::fromStdString(metadataOf(map.node(0))),
                     R"({"stops": [3, "a", [2.0], "#ff102030"], "none": [], "seed": 2000000000, )"
                     R"("mood": "calm", "door": {"keys": ["a.png"], "open": true}, "tiledTypes": )"
                     R"({"stops": {"items": [{}, {}, {}, {"type": "color"}]}, )"
                     R"("seed": {"type": "int"}, "mood": {"propertytype": "Mood"}, )"
                     R"("door": {"type": "class", "propertytype": "Door", )"
                     R"("members": {"keys": {"items": [{"type": "file"}]}}}}})");
        }
    }

    void templatesFillInWhatIsLeftOut()
    {
        const ScratchFiles files;
        files.write("a.tx", R"(<template><object name="Guard" rotation="90">
            <polyline points="0,0 5,0"/></object></template>)");
        files.write("b.tj", R"({"object": {"polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 0}]}})");
        const Imported map(importTiled, R"(<map><objectgroup><object template="a.tx" name="" x="1"/>
            <object template="a.tx" name="Own" rotation="0"><polyline points="0,0 7,0"/></object>
            <object template="./b.tj"/><object template="gone.tx"/></objectgroup></map>)",
                           {}, files.path("level.tmx"));
        QCOMPARE(map.names(), QStringList({"Guard", "Own", "Polygon"}));
        COMPARE_NEAR(map.point(1, 0), Vec3(1, 5, 0), 1e-12);
        QCOMPARE(map.point(1, 1), Vec3(7, 0, 0));
        VERIFY_SAYS(map.warnings, "\"gone.tx\"");
    }

    void refusals()
    {
        const auto xml = [](const QByteArray& object) {
            return Imported(importTiled, "<map><objectgroup>\n" + object + "</objectgroup></map>")
                .error;
        };
        VERIFY_SAYS(xml("<object x='1,5'/>"), "2:1: \"x\" must be a number");
        VERIFY_SAYS(xml("<object><polyline points='0,0 1,5,2,5'/></object>"), "1,5,2,5");
        VERIFY_SAYS(Imported(importTiled, "<tileset/>").error, "not a Tiled map");
        VERIFY_SAYS(Imported(importTiled, "<map orientation='round'/>").error, "\"round\"");
        VERIFY_SAYS(
            Imported(importTiled, R"({"layers": [{"objects": [{"polyline": [{"x": 1}]}]}]})").error,
            "1:40: A point needs");
        VERIFY_SAYS(Imported(importTiled, R"({"layers": [{"offsetx": "four"}]})").error,
                    "must be a number");
    }
};

CAMBER_TEST(TestTiled)
#include "test_tiled.moc"
