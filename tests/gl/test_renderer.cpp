#include "core/ground/carve.h"
#include "core/ground/primitives.h"
#include "tests/gl/offscreen_view.h"
#include "tests/ground/ground_samples.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/suite.h"
#include "viewport/gl/overlay_batch.h"
#include "viewport/gl/render_view.h"

#include <QOpenGLPaintDevice>
#include <QPainter>

using namespace camber;
using namespace camber::test;

namespace {

const Vec2 viewSize(320, 200);
constexpr Color magenta = Color::rgb(0xff00ff);

/// Black wherever nothing is drawn.
RenderStyle blackStyle()
{
    return {.skyTop = {},
            .skyHorizon = {},
            .skyBottom = {},
            .canvas = {},
            .grid = RenderStyle::Grid::None};
}

/// World units are pixels, with Y down.
ViewCamera flatView()
{
    ViewCamera camera = lookingAt({160, 100, 0}, {160, 100, -50}, viewSize, -Vec3::UnitY());
    camera.orthoHeight = viewSize.y();
    return camera;
}

QRgb pixelAt(const QImage& image, const ViewCamera& camera, const Vec3& world)
{
    const Vec2 at = *camera.project(world) * image.height() / camera.size.y();
    return image.pixel(static_cast<int>(at.x()), static_cast<int>(at.y()));
}

int largestDifference(const QImage& a, const QImage& b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.bits()[i] - b.bits()[i]));
    return largest;
}

/// Something of everything.
struct Diorama {
    std::shared_ptr<const HeightField> field =
        fieldOf(150, 150, [](int x, int z) { return std::sin(x * 0.08) * std::cos(z * 0.05); });
    TerrainShape shape{{100, 100}, 5, 6};
    Ground ground;
    DrawList list;
    ViewCamera camera;

    explicit Diorama(const Vec3& at = Vec3::Zero())
        : camera(lookingAt(at, at + Vec3(40, 50, 80), viewSize))
    {
        const Transform place(Eigen::Translation3d{at});
        ground.addTerrain(field, shape, place, 1);
        ground.addMesh(floorsAt({2}), Transform(place).scale(8.0), noClip, 2);
        list.solids.push_back({primitiveMesh(Primitive::Sphere),
                               Transform(place).translate(Vec3(20, 15, 0)).scale(9.0), magenta});
        list.triangles.push_back(
            {at + Vec3(0, 7, 0), at + Vec3(0, 7, 40), at + Vec3(-40, 7, 0), magenta.withAlpha(90)});
        list.lines.push_back(
            {at + Vec3(-50, 8, 9), at + Vec3(50, 8, 30), magenta, 3, Occlusion::Faint});
        list.markers.push_back({at + Vec3(0, 20, 0), DrawList::Glyph::Dot, 12, magenta});
    }
};

} // namespace

class TestRenderer : public QObject {
    Q_OBJECT

    std::unique_ptr<OffscreenView> m_view;

    QImage picture(const ViewCamera& camera, const Ground& ground, const DrawList& list,
                   const RenderStyle& style = blackStyle(), double pixelRatio = 1)
    {
        m_view->draw(camera, ground, list, style, pixelRatio);
        return m_view->image();
    }

private slots:
    void aShadowFallsWhereTheSunIsHidden()
    {
        OffscreenView view;
        DrawList list;
        const auto addBox = [&](const Vec3& centre, const Vec3& size) {
            list.solids.push_back({primitiveMesh(Primitive::Cuboid),
                                   Transform(Eigen::Translation3d{centre}).scale(size),
                                   Color::rgb(0xffffff)});
        };
        addBox({0, -0.5, 0}, {60, 1, 60});
        addBox({0, 6, 0}, {3, 3, 3});
        const ViewCamera camera = lookingAt({4, 0, 0}, {4, 30, 20}, viewSize);
        RenderStyle style = blackStyle();
        view.draw(camera, {}, list, style);
        const QImage plain = view.image();
        style.shades = true;
        view.draw(camera, {}, list, style);
        const QImage shaded = view.image();
        const Vec3 shadow = Vec3(0, 6, 0) - sunDirection() * 6 / sunDirection().y();
        QVERIFY(qGray(pixelAt(shaded, camera, shadow))
                < 0.7 * qGray(pixelAt(plain, camera, shadow)));
        for (const Vec3& lit : {Vec3(shadow + Vec3(0, 0, 5)), Vec3(-10, 0, 3), Vec3(0, 7.5, 0)})
            QCOMPARE(pixelAt(shaded, camera, lit), pixelAt(plain, camera, lit));

        // It stays while nothing changes, and goes with the solid that cast it.
        style.shades = false;
        view.draw(camera, {}, list, style);
        QCOMPARE(view.image(), shaded);
        list.solids.back().toWorld.translation().x() -= 1;
        view.draw(camera, {}, list, style);
        QCOMPARE(pixelAt(view.image(), camera, shadow), pixelAt(plain, camera, shadow));
    }

    void pixelArtStaysSharp()
    {
        OffscreenView view;
        DrawList list;
        list.images.push_back(
            {std::make_shared<Picture>(2, 1, std::vector<Rgba>{{255, 0, 0, 255}, {0, 0, 255, 255}}),
             Transform(Eigen::Translation3d(160, 100, 0)).scale(100.0)});
        view.draw(flatView(), {}, list, blackStyle());
        QCOMPARE(view.image().pixel(158, 100), qRgb(255, 0, 0));
        QCOMPARE(view.image().pixel(161, 100), qRgb(0, 0, 255));
    }

    void initTestCase()
    {
        QVERIFY(Renderer::create().error().message.english().find("OpenGL 3.3")
                != std::string::npos);
        m_view = std::make_unique<OffscreenView>();
    }
    void cleanup() { QCOMPARE(m_view->gl().glGetError(), GLenum{GL_NO_ERROR}); }
    void cleanupTestCase() { m_view.reset(); }

    void paleLinesStandOutFromALightSky()
    {
        RenderStyle style = RenderStyle::light();
        style.grid = RenderStyle::Grid::None;
        const ViewCamera camera = lookingAt({0, 0, 0}, {0, 0, 10}, viewSize);
        for (const Color color : {Color::rgb(0x84b9fb), Color::rgb(0xe3e9f2)}) {
            DrawList list;
            list.lines.push_back({{-3, 0, 0}, {3, 0, 0}, color, 3});
            m_view->draw(camera, {}, list, style);
            const QImage image = m_view->image();
            QCOMPARE_GT(qGray(image.pixel(160, 90)) - qGray(image.pixel(160, 100)), 100);
            m_view->draw(camera, {}, list, blackStyle());
            QCOMPARE(m_view->image().pixel(160, 100), qRgb(color.red, color.green, color.blue));
        }
    }

    void groundIsDrawnWhereRaysHitIt()
    {
        Diorama scene;
        scene.camera = lookingAt({0, 0, 0}, {20, 90, 30}, viewSize);
        Ground ground = groundOf(
            fieldOf(60, 60,
                    [](int x, int z) { return x / 10 == 2 && z / 10 == 2 ? NAN : 0.01 * x; }),
            {{400, 400}, 9, 0});
        for (const double orthoHeight : {0.0, 150.0}) {
            scene.camera.orthoHeight = orthoHeight;
            const QImage image = picture(scene.camera, ground, {});
            int misses = 0;
            for (int i = 0; i < 320 * 200; i += 7) {
                const auto [y, x] = std::div(i, 320);
                const auto hits = [&](double dx, double dy) {
                    return ground.raycast(scene.camera.rayThrough({x + dx, y + dy})).has_value();
                };
                const int around = hits(-1, -1) + hits(2, -1) + hits(-1, 2) + hits(2, 2);
                if (around % 4 == 0)
                    QCOMPARE(qGreen(image.pixel(x, y)) > 20, around == 4);
                misses += around == 0 ? 1 : 0;
            }
            QVERIFY(misses > 100);
        }
    }

    void linesAndGlyphsCoverTheirTrueArea()
    {
        const auto inkOf = [&](const DrawList& list, double ratio) {
            const QImage image = picture(flatView(), {}, list, blackStyle(), ratio);
            Vec3 sum = Vec3::Zero();
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    sum += Vec3(x + 0.5, y + 0.5, ratio) * (qRed(image.pixel(x, y)) / 255.0);
            }
            return Vec3(sum.x() / sum.z(), sum.y() / sum.z(), sum.z() / std::pow(ratio, 3));
        };
        using enum DrawList::Glyph;
        constexpr double pi = std::numbers::pi;
        for (const double ratio : {1, 2}) {
            COMPARE_NEAR(inkOf({.lines = {{{40, 30, 0}, {100, 110, 0}, magenta, 4}}}, ratio),
                         Vec3(70, 70, 400 + 4 * pi), 2);
            for (const auto& [glyph, area] :
                 {std::pair(Square, 400.0), {Diamond, 200}, {Dot, 100 * pi}, {Ring, 36 * pi}}) {
                const Vec3 ink = inkOf({.markers = {{{90, 60, 0}, glyph, 20, magenta}}}, ratio);
                COMPARE_NEAR(ink.head<2>(), Vec2(90, 60), 0.05);
                COMPARE_NEAR(ink.z(), area, 0.03 * area);
            }
            // An arrow's weight is behind its centre.
            const DrawList::Marker down{{90, 60, 0},      Arrow, 20, magenta, {0, 0, 0, 0},
                                        Occlusion::OnTop, {0, 1}};
            QVERIFY(inkOf({.markers = {down}}, ratio).y() < 59);
        }
    }

    void translucentJointsAreBlendedOnce()
    {
        for (const int sides : {3, 40, 3000}) {
            const auto corner = [sides](int i) {
                const double angle = radians(360.0 * (i % sides) / sides);
                return Vec3(160 + 80 * std::cos(angle), 100 + 80 * std::sin(angle), 0);
            };
            DrawList list;
            for (int i = 0; i < sides; ++i)
                list.lines.push_back({corner(i), corner(i + 1), magenta.withAlpha(100), 6});
            const QImage image = picture(flatView(), {}, list);
            QCOMPARE(largestDifference(
                         image.convertToFormat(QImage::Format_RGB888),
                         picture(flatView(), {}, {}).convertToFormat(QImage::Format_RGB888)),
                     100);
            for (int i = 0; i < sides; ++i)
                QCOMPARE(qRed(pixelAt(image, flatView(), corner(i))), 100);
        }
    }

    void aCrowdOfRepeatsIsDrawnOnce()
    {
        // Translucent, so that each one drawn would show. The last of a pile stays on top.
        const Color green = Color::rgb(0x00ff00);
        const DrawList once{.lines = {{{40, 30, 0}, {100, 110, 0}, magenta.withAlpha(100), 4},
                                      {{41, 30, 0}, {101, 110, 0}, magenta.withAlpha(100), 4}},
                            .markers = {{{200, 60, 0}, DrawList::Glyph::Dot, 20, green},
                                        {{200, 60, 0}, DrawList::Glyph::Dot, 20, magenta}}};
        DrawList crowd{.markers = {once.markers.back()}};
        for (std::size_t i = 0; i < OverlayBatch::crowd; ++i) {
            crowd.lines.push_back(once.lines[i % 2]);
            crowd.markers.push_back(once.markers[i % 2]);
        }
        QCOMPARE(largestDifference(picture(flatView(), {}, crowd), picture(flatView(), {}, once)),
                 0);
    }

    void occlusionHidesDimsOrShows()
    {
        const Ground ground = groundOf(flatField(2), {{100, 100}, 1, 0});
        const ViewCamera camera = lookingAt({0, 0, 0}, {0, 30, 30}, viewSize);
        const Vec3 under(0, -3, 0);
        const Vec3 side(9, 0, 0);
        const int bare = qBlue(pixelAt(picture(camera, ground, {}), camera, under));
        for (const Occlusion mode : {Occlusion::Hidden, Occlusion::Faint, Occlusion::OnTop}) {
            for (const DrawList& list :
                 {DrawList{.lines = {{under - side, under + side, magenta, 5, mode}}},
                  DrawList{.markers = {{under, DrawList::Glyph::Dot, 9, magenta, {}, mode}}},
                  DrawList{.triangles = {{{-9, -3, 5}, {9, -3, 5}, {0, -3, -9}, magenta, mode}}}}) {
                const int blue = qBlue(pixelAt(picture(camera, ground, list), camera, under));
                QCOMPARE(blue == bare, mode == Occlusion::Hidden);
                QCOMPARE(blue == 255, mode == Occlusion::OnTop);
            }
        }
    }

    void aLineOnTheGroundIsWholeFromAnyAngle()
    {
        const Ground ground = groundOf(flatField(300), {{2000, 2000}, 1, 0});
        // It starts behind the eye.
        const DrawList list{.lines = {{{-20, 0, 400}, {30, 0, -900}, magenta, 4}}};
        for (const double height : {0.5, 5.0, 300.0}) {
            const ViewCamera camera = lookingAt({0, 0, 0}, {1, height, 100}, viewSize);
            const QImage alone = picture(camera, {}, list);
            const QImage onGround = picture(camera, ground, list);
            int solid = 0;
            for (int i = 0; i < 320 * 200; ++i) {
                if (alone.pixel(i % 320, i / 320) == 0xffff00ff) {
                    QCOMPARE(onGround.pixel(i % 320, i / 320), 0xffff00ff);
                    ++solid;
                }
            }
            QVERIFY(solid > 200);
        }
    }

    void aSceneFarFromTheOriginLooksTheSame()
    {
        const Diorama home;
        const Diorama away(Vec3(2e5, 1000, -2e5));
        QVERIFY(largestDifference(picture(home.camera, home.ground, home.list),
                                  picture(away.camera, away.ground, away.list))
                <= 1);
    }

    /// After each change, a renderer that remembers everything must agree with a new one.
    void aPictureNeverDependsOnThoseBefore()
    {
        Diorama scene;
        RenderStyle style = RenderStyle::dark();
        const auto river = [&](double z) {
            const RiverBed bed{{{{-40, 2, z}, 9, 3}, {{10, 2, z}, 9, 3}}, false, 4};
            scene.ground = groundOf(
                carve(scene.field, scene.shape, Transform::Identity(), {&bed, 1}), scene.shape);
        };
        const std::vector<std::function<void()>> changes = {
            [&] { scene.list.solids[0].toWorld.translation().x() -= 5; },
            [&] { river(-30); },
            [&] { river(30); },
            [&] { scene.ground = groundOf(scene.field, {{100, 100}, 15, 0}); },
            [&] { scene.camera.pose.position.x() += 3; },
            [&] { scene.camera.fov /= 2; },
            [&] { style = RenderStyle::light(); },
            [&] { scene.ground.clear(); }};
        QImage before = picture(scene.camera, scene.ground, scene.list, style);
        for (const auto& change : changes) {
            change();
            const QImage after = picture(scene.camera, scene.ground, scene.list, style);
            QVERIFY(after != before);
            OffscreenView fresh;
            fresh.draw(scene.camera, scene.ground, scene.list, style);
            QCOMPARE(largestDifference(after, fresh.image()), 0);
            before = after;
        }
    }

    void anInsetKeepsToItsRectangleBetweenPainters()
    {
        const Diorama scene;
        const QImage alone = picture(scene.camera, scene.ground, scene.list, RenderStyle::light());
        const QRect inset(37, 11, 320, 200);
        m_view->bind({400, 300});
        QOpenGLPaintDevice device(400, 300);
        QPainter painter(&device);
        painter.fillRect(0, 0, 400, 300, Qt::red);
        painter.setClipRegion(QRegion(0, 0, 30, 30, QRegion::Ellipse));
        painter.fillRect(0, 0, 400, 300, Qt::red);
        painter.end();
        m_view->renderer().render(scene.camera, scene.ground, scene.list, RenderStyle::light(),
                                  inset, 300);
        QPainter(&device).fillRect(0, 280, 400, 20, Qt::green);

        QImage expected(400, 300, alone.format());
        expected.fill(Qt::red);
        QPainter(&expected).drawImage(inset, alone);
        QPainter(&expected).fillRect(0, 280, 400, 20, Qt::green);
        QVERIFY(largestDifference(m_view->image(), expected) <= 1);
    }

    void gridShowsItsAxesAndRoundNumbers()
    {
        RenderStyle style = blackStyle();
        style.grid = RenderStyle::Grid::Screen2D;
        ViewCamera camera = flatView();
        camera.pose.position -= Vec3(20.5, 20.5, 0);
        const QImage image = picture(camera, {}, {}, style);
        const auto at = [&](double x, double y) { return pixelAt(image, camera, {x, y, 0}); };
        QVERIFY(qRed(at(55, 0)) > 1.5 * qGreen(at(55, 0)));
        QVERIFY(qGreen(at(0, 55)) > 1.3 * qRed(at(0, 55)));
        QVERIFY(qGray(at(200, 55)) > qGray(at(210, 55)));
        QVERIFY(qGray(at(210, 55)) > 0);
        QCOMPARE(qGray(at(215, 55)), 0);
    }

    void groundCoversAGridThatIsLevelWithIt()
    {
        RenderStyle style = blackStyle();
        style.grid = RenderStyle::Grid::Ground;
        ViewCamera camera = lookingAt({0, 0, 0}, {9, 20, 14}, viewSize);
        for (const double orthoHeight : {0, 30}) {
            camera.orthoHeight = orthoHeight;
            for (const double offset : {0, -2}) {
                const Ground ground = groundOf(flatField(9), {{200, 200}, 1, offset});
                QCOMPARE(picture(camera, ground, {}, style) == picture(camera, ground, {}),
                         offset == 0);
            }
        }
    }

    void imagesAndTexturesHaveTheirFirstRowAtTheTop()
    {
        std::vector<Rgba> pixels(64, {0, 0, 255, 255});
        std::fill_n(pixels.begin(), 32, Rgba{255, 0, 0, 255});
        const auto halves = std::make_shared<const Picture>(8, 8, pixels);
        Transform place = Transform::Identity();
        place.translate(Vec3(100, 100, 0)).scale(80.0);
        const QImage flat = picture(flatView(), {}, {.images = {{halves, place, 0.2}}});
        QCOMPARE(flat.pixel(100, 70), qRgb(51, 0, 0));
        QCOMPARE(flat.pixel(100, 130), qRgb(0, 0, 51));
        QCOMPARE(flat.pixel(145, 130), qRgb(0, 0, 0));

        // The upper floor is untextured, and shows only while it is not above the clip height.
        const auto floors =
            floorsAt({0, 1}, {{0, 2, {255, 255, 255, 255}, halves}, {2, 2, {0, 255, 0, 255}}});
        const ViewCamera camera = lookingAt({0, 0, 0}, {0, 5, 0}, viewSize, -Vec3::UnitZ());
        for (const double clip : {1.0, 0.5, 0.0}) {
            Ground ground;
            ground.addMesh(floors, Transform::Identity(), clip, 1);
            const QImage image = picture(camera, ground, {});
            QCOMPARE(qGreen(pixelAt(image, camera, {0, 0, 0.5})) > 100, clip == 1);
            QCOMPARE(qRed(pixelAt(image, camera, {0, 0, -0.5})) > 100, clip != 1);
            QCOMPARE(qBlue(pixelAt(image, camera, {0, 0, 0.5})) > 100, clip != 1);
        }
    }

    void aPictureWiderThanOpenGlAllowsIsReduced()
    {
        GLint largest = 0;
        m_view->gl().glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        const auto strip = std::make_shared<const Picture>(
            largest + 1, 1, std::vector<Rgba>(largest + 1, {9, 99, 199, 255}));
        const DrawList list{.images = {{strip, Transform(Eigen::Scaling(99.0))}}};
        QCOMPARE(picture(flatView(), {}, list).pixel(9, 9), qRgb(9, 99, 199));
    }

    void whatIsDegenerateIsLeftOut()
    {
        const Vec3 nowhere = Vec3::Constant(NAN);
        DrawList list{.lines = {{nowhere, Vec3::Zero(), magenta}},
                      .markers = {{.position = nowhere, .fill = magenta}}};
        list.solids.push_back(
            {primitiveMesh(Primitive::Cylinder), Transform(Eigen::Scaling(0.0)), magenta});
        const ViewCamera camera = lookingAt({0, 0, 0}, {3, 4, 5}, viewSize);
        QCOMPARE(picture(camera, groundOf(flatField(70), {{0, 0}, 0, 0}), list),
                 picture(camera, {}, {}));
    }

    void redrawingAllocatesNothing()
    {
        const Diorama scene;
        ViewCamera moved = scene.camera;
        moved.pose.position.x() += 1;
        std::size_t before = 0;
        for (int round = 0; round < 3; ++round) {
            before = heapUse().allocations;
            for (const ViewCamera& camera : {scene.camera, scene.camera, moved})
                m_view->draw(camera, scene.ground, scene.list, RenderStyle::dark());
        }
        QCOMPARE(heapUse().allocations, before);
    }
};

CAMBER_TEST(TestRenderer)
#include "test_renderer.moc"
