#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <camber/camber.h>
#include <camber/player.h>

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

using OwnedScene = std::unique_ptr<camber_scene, decltype(&camber_scene_free)>;

OwnedScene loadedInC(const QByteArray& text, camber_error* error = nullptr)
{
    return {camber_scene_load(text.data(), text.size(), error), camber_scene_free};
}

} // namespace

class TestCLibrary : public QObject {
    Q_OBJECT

    const QByteArray m_text = contentsOf(sourceFile("tests/data/motion.camber.json"));

private slots:
    void itGivesWhatThePlayerDoes()
    {
        const OwnedScene owned = loadedInC(m_text);
        camber_scene* scene = owned.get();
        ScenePlayer player = ScenePlayer::fromText(m_text.toStdString());
        camber_scene_advance(scene, 9.3);
        player.advance(9.3);
        for (int node = 1; node <= camber_scene_node_count(scene); ++node) {
            Transform3D transform;
            camber_scene_transform(scene, node, transform.data());
            QVERIFY(transform.matrix() == player.transform(node).matrix());
        }
        camber_event event;
        int count = 0;
        for (; camber_scene_event(scene, count, &event); ++count) {
            QCOMPARE(event.name, player.events()[count].name);
            QCOMPARE(event.type == CAMBER_MARKER, *event.name != 0);
        }
        QVERIFY(count > 5 && count == std::ssize(player.events()));

        const int eye = camber_scene_find(scene, "Rig/Rail/Cart/Eye");
        std::array<double, 4> out{};
        QVERIFY(camber_scene_field_of_view(scene, eye, &out[0])
                && camber_scene_channel(scene, eye, "fov", &out[1]));
        QVERIFY(out[0] == player.fieldOfView(eye) && out[1] == out[0]);
        const Vec3 place(1, 2, 3);
        const int beat = camber_scene_find(scene, "Beat");
        QVERIFY(camber_scene_closest(scene, beat, place.data(), out.data()));
        QVERIFY(Vec3(out.data()) == player.closest(beat, place)->position
                && out[3] == player.closest(beat, place)->offset);
        const Vec3 onBeat = player.closest(beat, place)->position;
        const Vec3 further = player.closest(beat, Vec3(-5, 0, 9))->position;
        camber_leg leg{};
        const int legs =
            camber_scene_route(scene, onBeat.data(), further.data(), out.data(), &leg, 1);
        const NetworkRoute route = player.route(onBeat, further).value();
        QVERIFY(legs == std::ssize(route.legs) && out[0] == route.length && leg.node == beat
                && leg.to == route.legs.at(0).to);
    }

    void badIdsAndNullPointersAreHarmless()
    {
        const OwnedScene owned = loadedInC(m_text);
        std::array<double, 12> out{};
        for (camber_scene* scene : {owned.get(), static_cast<camber_scene*>(nullptr)}) {
            for (const int id : {-1, 0, 999, INT_MIN, INT_MAX}) {
                camber_scene_transform(scene, id, out.data());
                QVERIFY((out == std::array<double, 12>{1, 0, 0, 0, 1, 0, 0, 0, 1}));
                QVERIFY(!camber_scene_channel(scene, id, "fov", out.data())
                        && !camber_scene_field_of_view(scene, id, out.data())
                        && !camber_scene_closest(scene, id, out.data(), out.data())
                        && !camber_scene_get(scene, id, "speed", out.data())
                        && !camber_scene_set(scene, id, "speed", 1)
                        && !camber_scene_set_position(scene, id, out.data())
                        && !camber_scene_remove(scene, id) && !*camber_scene_name(scene, id)
                        && !*camber_scene_metadata(scene, id));
                QVERIFY(camber_scene_spawn(scene, id) == -1
                        && camber_scene_parent(scene, id) == -1);
            }
            camber_scene_transform(scene, 1, nullptr);
            camber_scene_transforms(scene, nullptr, 1, out.data());
            for (const double seconds : {-1.0, double(NAN)}) {
                camber_scene_advance(scene, seconds);
                camber_scene_seek(scene, seconds);
            }
            QCOMPARE(camber_scene_time(scene), 0);
            QVERIFY(camber_scene_find(scene, nullptr) == -1
                    && camber_scene_find(scene, "Rig/..") == -1
                    && !camber_scene_event(scene, 0, nullptr)
                    && !camber_scene_get(scene, 3, nullptr, out.data())
                    && !camber_scene_get(scene, 3, "speed", nullptr)
                    && !camber_scene_set(scene, 3, nullptr, 1)
                    && !camber_scene_channel(scene, 3, nullptr, out.data())
                    && !camber_scene_closest(scene, 2, nullptr, out.data())
                    && camber_scene_route(scene, nullptr, out.data(), nullptr, nullptr, 9) == -1
                    && !camber_scene_set_position(scene, 1, nullptr));
        }
        QVERIFY(!camber_scene_load(nullptr, 5, nullptr));
    }

    void aDamagedSceneGivesAnError()
    {
        camber_error error;
        QVERIFY(!loadedInC("{\"format\": \"camber\",\n \"nodes\": 7}", &error));
        QCOMPARE(error.line, 2);
        QVERIFY2(QString(error.message).contains("nodes"), error.message);

        std::mt19937 random(3);
        for (int round = 0; round < 300; ++round) {
            QByteArray text = m_text;
            text[random() % text.size()] = "-9e,\"{0"[random() % 7];
            const OwnedScene scene = loadedInC(text, &error);
            QCOMPARE(!scene, error.message[0] != 0);
            camber_scene_advance(scene.get(), 0.2);
        }
    }
};

CAMBER_TEST(TestCLibrary)
#include "test_c_library.moc"
