#include "core/scene/values/conventions.h"
#include "core/sim/physics/engine.h"

#include <box2d/box2d.h>

#include <array>

namespace camber {
namespace {

constexpr double pixels = metreIn(2);
/// Box2D rests polygons this far from each one's outline, so they are made that much smaller.
constexpr double polygonSkin = (b2_polygonRadius - b2_linearSlop / 2) * pixels;

b2Vec2 toMetres(const Vec3& vector)
{
    return {static_cast<float>(vector.x() / pixels), static_cast<float>(vector.y() / pixels)};
}

Vec3 toPixels(const b2Vec2& vector)
{
    return {vector.x * pixels, vector.y * pixels, 0};
}

struct Box2dBody final : EngineBody {
    ~Box2dBody() override { clear(); }

    void clear()
    {
        if (body)
            body->GetWorld()->DestroyBody(body);
        body = nullptr;
    }

    const Solid* solid = nullptr;
    b2Body* body = nullptr;
    Vec3 centre = Vec3::Zero(); ///< Of mass, in the solid's frame. The body's origin is there.
};

Box2dBody& box2dBodyOf(Solid& solid)
{
    return static_cast<Box2dBody&>(*solid.engineBody);
}

/// Gives a body the fixtures of its pieces.
class Fixtures {
public:
    explicit Fixtures(const Box2dBody& own) : m_own(own) {}

    void add(const Piece& piece)
    {
        const Convex& convex = piece.convex;
        m_centre = convex.centre - m_own.centre;
        const Vec3 half = piece.half.cwiseMax(Engine::thinnest / 2 * pixels);
        if (!piece.regular) {
            addOutline(piece);
        } else if (piece.kind == ShapeKind::Cuboid) {
            addRectangle(piece.turn, half.x() - polygonSkin, half.y() - polygonSkin);
        } else {
            const Vec3 shaft = convex.axes.col(1);
            addCircle(shaft, half.x());
            if (shaft.norm() > 0.1) {
                addCircle(-shaft, half.x());
                addRectangle(piece.turn, half.x() - polygonSkin, shaft.norm());
            }
        }
    }

    void addTriangle(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        m_centre.setZero();
        if (const double turn = (b - a).cross(c - a).z(); std::abs(turn) > 0.1)
            addPolygon(turn > 0 ? std::array{a, b, c} : std::array{a, c, b});
    }

private:
    void addShape(const b2Shape& shape)
    {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = static_cast<float>(m_own.solid->settings.friction);
        fixture.restitution = static_cast<float>(m_own.solid->settings.bounce);
        m_own.body->CreateFixture(&fixture);
    }

    void addCircle(const Vec3& centre, double radius)
    {
        b2CircleShape circle;
        circle.m_p = toMetres(m_centre + centre);
        circle.m_radius = static_cast<float>(radius / pixels);
        addShape(circle);
    }

    void addRectangle(const Mat3& turn, double halfWidth, double halfHeight)
    {
        constexpr double least = Engine::thinnest / 2 * pixels;
        const Vec3 x = std::max(halfWidth, least) * turn.col(0);
        const Vec3 y = std::max(halfHeight, least) * Vec3(-turn(1, 0), turn(0, 0), 0);
        addPolygon(std::array<Vec3, 4>{x + y, y - x, -x - y, x - y});
    }

    /// Not through b2PolygonShape::Set, which asserts on what is small or thin.
    void addPolygon(std::span<const Vec3> corners)
    {
        b2PolygonShape polygon;
        Vec3 sum = Vec3::Zero();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3 edge = (corners[(i + 1) % corners.size()] - corners[i]).normalized();
            polygon.m_vertices[i] = toMetres(m_centre + corners[i]);
            polygon.m_normals[i] = {static_cast<float>(edge.y()), static_cast<float>(-edge.x())};
            sum += corners[i];
        }
        polygon.m_count = static_cast<int>(corners.size());
        polygon.m_centroid = toMetres(m_centre + sum / polygon.m_count);
        addShape(polygon);
    }

    /// Anything squashed or sheared becomes a fan of polygons.
    void addOutline(const Piece& piece)
    {
        std::array<Vec3, 36> rim;
        std::size_t count = 0;
        const Mat3 form = piece.convex.axes + piece.convex.round;
        if (std::abs(form.topLeftCorner<2, 2>().determinant()) < 0.1 * form.norm() + 1e-6) {
            const Vec3 longer = form.col(form.col(0).norm() > form.col(1).norm() ? 0 : 1);
            const Mat3 along = basisFromRotation({0, 0, std::atan2(longer.y(), longer.x())});
            return addRectangle(along, along.col(0).dot(piece.convex.support(along.col(0))), 0);
        }
        // Normals that are even around the unsquashed shape find every corner of a thin one.
        const double sign = form.topLeftCorner<2, 2>().determinant() < 0 ? -1 : 1;
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const double angle = radians(10 * (double(i) + 0.5));
            const Vec3 tangent = form * Vec3(std::cos(angle), sign * std::sin(angle), 0);
            const Vec3 normal = Vec3(tangent.y(), -tangent.x(), 0).normalized();
            const Vec3 point = piece.convex.support(normal);
            if (count == 0
                || std::min((point - rim[count - 1]).norm(), (point - rim[0]).norm()) > 0.01)
                rim[count++] = point;
        }
        for (std::size_t first = 1; first + 1 < count; first += b2_maxPolygonVertices - 2) {
            std::array<Vec3, b2_maxPolygonVertices> fan;
            const std::size_t taken = std::min(fan.size() - 1, count - first);
            fan[0] = rim[0];
            std::ranges::copy(std::span(rim).subspan(first, taken), fan.begin() + 1);
            addPolygon(std::span(fan).first(taken + 1));
        }
    }

    const Box2dBody& m_own;
    Vec3 m_centre = Vec3::Zero();
};

class Box2dEngine final : public Engine, private b2ContactListener {
public:
    Box2dEngine() { m_world.SetContactListener(this); }

    void build(Solid& solid, bool dynamic) override
    {
        if (!solid.engineBody)
            solid.engineBody = std::make_unique<Box2dBody>();
        Box2dBody& own = box2dBodyOf(solid);
        own.clear();
        own.solid = &solid;
        own.centre.setZero();
        double bulk = 0;
        double spread = 0; // The mean square distance of its mass from the centre.
        if (dynamic) {
            for (const Piece& piece : solid.pieces) {
                bulk += bulkOf(piece, 2);
                own.centre += bulkOf(piece, 2) * piece.convex.centre;
            }
            own.centre /= bulk;
            for (const Piece& piece : solid.pieces) {
                spread += bulkOf(piece, 2) / bulk
                          * (piece.half.squaredNorm() / (piece.kind == ShapeKind::Cuboid ? 3 : 4)
                             + (piece.convex.centre - own.centre).squaredNorm());
            }
        }

        b2BodyDef definition;
        definition.type = dynamic                             ? b2_dynamicBody
                          : solid.role == Solid::Role::Static ? b2_staticBody
                                                              : b2_kinematicBody;
        definition.position = toMetres(solid.frame * own.centre);
        definition.angle = angleOf(solid.frame);
        definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&solid);
        own.body = m_world.CreateBody(&definition);
        Fixtures fixtures(own);
        for (const Piece& piece : solid.pieces)
            fixtures.add(piece);
        const Transform stretch = solid.stretchToFrame();
        solid.surface.visit(
            stretch, solid.surface.bounds(stretch),
            [&](const Vec3& a, const Vec3& b, const Vec3& c) { fixtures.addTriangle(a, b, c); });
        if (dynamic) {
            const double mass = std::clamp(solid.settings.mass, 1e-6, 1e9);
            const double inertia = mass * std::max(spread, 1.0) / (pixels * pixels);
            const b2MassData data{static_cast<float>(mass), {0, 0}, static_cast<float>(inertia)};
            own.body->SetMassData(&data);
        }
    }

    void put(Solid& solid, const Drive& drive) override
    {
        const Box2dBody& own = box2dBodyOf(solid);
        own.body->SetTransform(toMetres(drive.start * own.centre), angleOf(drive.start));
        own.body->SetLinearVelocity(toMetres(drive.velocity));
        own.body->SetAngularVelocity(static_cast<float>(drive.spin.z()));
        own.body->SetAwake(true);
    }

    void wake(Solid& solid) override { box2dBodyOf(solid).body->SetAwake(true); }

    void step(double seconds) override { m_world.Step(static_cast<float>(seconds), 8, 3); }

    bool fetch(Solid& solid) override
    {
        const Box2dBody& own = box2dBodyOf(solid);
        if (!own.body->IsAwake())
            return false;
        solid.frame.linear() = basisFromRotation({0, 0, own.body->GetAngle()});
        solid.frame.translation() =
            toPixels(own.body->GetPosition()) - solid.frame.linear() * own.centre;
        solid.velocity = toPixels(own.body->GetLinearVelocity());
        solid.spin = {0, 0, own.body->GetAngularVelocity()};
        return true;
    }

private:
    static float angleOf(const Transform& frame)
    {
        return static_cast<float>(std::atan2(frame(1, 0), frame(0, 0)));
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override
    {
        const auto solidAt = [](b2Fixture* fixture) -> const Solid& {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps pointers as integers.
            return *reinterpret_cast<const Solid*>(fixture->GetBody()->GetUserData().pointer);
        };
        contact->SetEnabled(
            collide(solidAt(contact->GetFixtureA()), solidAt(contact->GetFixtureB())));
    }

    b2World m_world{b2Vec2(0, static_cast<float>(Body::gravity2D / pixels))};
};

} // namespace

std::unique_ptr<Engine> makeBox2dEngine()
{
    return std::make_unique<Box2dEngine>();
}

} // namespace camber
