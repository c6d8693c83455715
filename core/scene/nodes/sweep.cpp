#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/nodes/sweep_sections.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 6> profileNames{"Road",  "Ribbon", "Tube",
                                                       "Rails", "Wall",   "Custom"};
constexpr std::array profileLabels{CAMBER_TR("Property", "Road"), CAMBER_TR("Property", "Ribbon"),
                                   CAMBER_TR("Property", "Tube"), CAMBER_TR("Property", "Rails"),
                                   CAMBER_TR("Property", "Wall"), CAMBER_TR("Property", "Custom")};
constexpr std::array<std::string_view, 5> patternNames{"Auto", "Plain", "Lanes", "EdgeLines",
                                                       "Stripes"};
constexpr std::array patternLabels{
    CAMBER_TR("Property", "As the profile"), CAMBER_TR("Property", "Plain"),
    CAMBER_TR("Property", "Two lanes"), CAMBER_TR("Property", "Edge lines"),
    CAMBER_TR("Property", "Stripes")};

SurfacePattern patternOf(const Sweep& sweep)
{
    if (!sweep.texture.empty())
        return SurfacePattern::Plain;
    if (sweep.pattern == SweepPattern::Auto)
        return sweep.profile == SweepProfile::Road ? SurfacePattern::Lanes : SurfacePattern::Plain;
    return static_cast<SurfacePattern>(static_cast<int>(sweep.pattern) - 1);
}

/// Unless it is set, one that keeps a picture's proportions where it spans the width.
double textureLengthOf(const Sweep& sweep, const Picture* file, bool flat)
{
    const double width = sweep.size().x();
    if (sweep.textureLength > 0)
        return sweep.textureLength;
    if (sweep.profile > SweepProfile::Ribbon)
        return patternOf(sweep) == SurfacePattern::Stripes ? 4 : 1;
    if (file)
        return width
               * (flat ? double(file->width()) / file->height()
                       : double(file->height()) / file->width());
    return width
           * (patternOf(sweep) == SurfacePattern::Stripes ? 3
              : patternOf(sweep) == SurfacePattern::Lanes ? 1.25
                                                          : 1);
}

/// The stretches of a sweep's bridges, and each also a lap later and earlier, for a closed path's
/// seam.
std::vector<std::pair<double, double>> bridgesOn(const BuildSite& site)
{
    std::vector<std::pair<double, double>> gaps;
    for (const BuildSite::Part& part : site.below) {
        if (!part.isChild || !part.node->as<Bridge>())
            continue;
        Course gap;
        gap.setRange(site.baked, part.node->along()->from, part.node->along()->to);
        for (const int laps : {-1, 0, 1})
            gaps.emplace_back(gap.from + laps * site.baked.length(),
                              gap.to + laps * site.baked.length());
    }
    return gaps;
}

/// Meshes the junctions that a road shows, and adds their beds.
void addJunctions(const GeometrySource& source, const std::vector<SweepMaterial>& materials,
                  Geometry& geometry)
{
    const Sweep& sweep = *source.node.as<Sweep>();
    const Transform toNode =
        toJunctionSpace(source.site->toWorld, source.node.dimension()).inverse();
    const auto before = std::exchange(geometry.junctions, {});
    const bool looksTheSame =
        !geometry.swept.empty() && geometry.swept.front().settings.materials == materials;
    for (const RoadOpening& opening : source.site->openings) {
        if (opening.road != source.node.id || !opening.shownAt)
            continue;
        geometry.junctions[opening.revision] =
            looksTheSame && before.contains(opening.revision)
                ? before.at(opening.revision)
                : std::make_shared<const Mesh>(opening.surface->mesh(materials, toNode));
        const auto isUnder = [&](const auto& bridge) {
            return *opening.shownAt >= bridge.first && *opening.shownAt <= bridge.second;
        };
        if (!sweep.grade || std::ranges::any_of(bridgesOn(*source.site), isUnder))
            continue;
        for (const std::vector<RoadBed::Section>& sections : opening.surface->beds()) {
            RoadBed& bed = geometry.roadBeds.emplace_back(
                RoadBed{sections, sweep.shoulder, std::tan(sweep.slope)});
            for (RoadBed::Section& section : bed.sections)
                section = {toNode * section.left, toNode * section.right};
        }
    }
}

/// The runs of a sweep's edges that are neither on a bridge nor upside down.
void addRoadBeds(const BuildSite& site, const Sweep& sweep, const SweptMesh& swept,
                 Geometry& geometry)
{
    const std::vector<std::pair<double, double>> gaps = bridgesOn(site);
    std::vector<double> cuts;
    for (const auto& [from, to] : gaps)
        cuts.insert(cuts.end(), {from, to});
    std::ranges::sort(cuts);
    const std::vector<SweptMesh::Edges> edges = swept.edges();
    bool running = false;
    for (std::size_t i = 1; i < edges.size(); ++i) {
        const SweptMesh::Edges& a = edges[i - 1];
        const SweptMesh::Edges& b = edges[i];
        if (!a.continues || !(b.offset > a.offset)) {
            running = running && a.left.isApprox(b.left);
            continue;
        }
        const auto at = [&](double offset) {
            const double t = (offset - a.offset) / (b.offset - a.offset);
            return RoadBed::Section{a.left + (b.left - a.left) * t,
                                    a.right + (b.right - a.right) * t};
        };
        for (double from = a.offset; from < b.offset;) {
            const auto cut = std::ranges::upper_bound(cuts, from);
            const double to = cut == cuts.end() ? b.offset : std::min(*cut, b.offset);
            const bool graded =
                a.facesUp && b.facesUp && std::ranges::none_of(gaps, [&](const auto& gap) {
                    return from >= gap.first && from < gap.second;
                });
            if (graded && !running)
                geometry.roadBeds.push_back({{at(from)}, sweep.shoulder, std::tan(sweep.slope)});
            if (graded)
                geometry.roadBeds.back().sections.push_back(at(to));
            running = graded;
            from = to;
        }
    }
}

/// A textured 2D strip. A picture from a file lies along it from left to right.
void addStripCanvas(const SweepMaterial& material, bool fromFile, Geometry& geometry)
{
    const Eigen::Vector2f size(material.texture->width(), material.texture->height());
    Canvas::Stamp stamp{
        .picture = material.texture, .source = {Eigen::Vector2f::Zero(), size}, .repeats = true};
    for (const auto& [mesh, toGroup, solid, vMapping] : geometry.meshes.front().mesh->instances()) {
        for (const Mesh::Triangle& triangle : mesh->triangles()) {
            for (const std::uint32_t index : triangle) {
                const Mesh::Vertex& vertex = mesh->vertices()[index];
                const Eigen::Vector2f uv(
                    vertex.uv[0], float(vertex.uv[1] * vMapping[0] + std::fmod(vMapping[1], 1)));
                stamp.corners.push_back({{vertex.position[0], vertex.position[1]},
                                         size.cwiseProduct(fromFile ? uv.reverse().eval() : uv),
                                         material.color});
                stamp.bounds.extend(stamp.corners.back().position);
            }
        }
    }
    geometry.canvas.push_back(
        {std::make_shared<const Canvas>(Canvas{{std::move(stamp)}, {{Eigen::Vector2f::Zero()}}}), 0,
         1});
}

void sweepGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Sweep& sweep = *source.node.as<Sweep>();
    const bool flat = source.node.dimension() == 2;
    geometry.isBuilt = true;
    geometry.isGround = !flat;
    if (!source.site) {
        geometry.junctions.clear();
        return geometry.swept.clear();
    }
    const std::shared_ptr<const Picture>& file = source.asset.picture;
    const SweepMaterial own{rgbaOf(sweep.color), file ? file : patternPicture(patternOf(sweep))};
    SweepSettings settings{.materials = {own},
                           .textureLength = textureLengthOf(sweep, file.get(), flat)};
    std::vector<std::pair<const Curve3D*, Transform>> outlines;
    for (const BuildSite::Part& part : source.site->below) {
        if (part.isChild && part.geometry->material)
            settings.materials.push_back(*part.geometry->material);
        if (part.isChild && part.node->type == NodeType::Path2D)
            outlines.emplace_back(part.curve, part.toNode);
    }
    if (sweep.profile == SweepProfile::Road && settings.materials.size() == 1)
        settings.materials.push_back({{150, 148, 142, sweep.color.alpha}});

    SweepShape& shape = settings.shape;
    shape.tolerance = sweep.tolerance;
    shape.section = sweep.profile == SweepProfile::Custom
                        ? customSection(sweep, outlines, settings.textureLength)
                        : builtInSection(sweep, settings.textureLength);
    const double width =
        sweep.size().x() > 0 ? sweep.size().x() : shape.section.bounds().sizes().x();
    if (sweep.pointWidths && width > 0)
        shape.scaleByWidth = Vec2(1, sweep.profile == SweepProfile::Tube ? 1 : 0) / width;
    std::vector<SweepSettings> sides;
    for (const auto& [course, left] : coursesOf(source, sweep.banked)) {
        sides.push_back(settings);
        sides.back().shape.course = course;
        if (left)
            sides.back().shape.section = shape.section.mirrored();
    }
    addJunctions(source, settings.materials, geometry);
    addSwept(*source.site, std::move(sides), geometry);

    for (const SweptMesh& side : geometry.swept) {
        if (sweep.grade)
            addRoadBeds(*source.site, sweep, side, geometry);
    }
    geometry.color = sweep.color;
    if (flat && !own.texture)
        geometry.sheet = Geometry::Sheet::Strip;
    else if (flat && !geometry.meshes.empty())
        addStripCanvas(own, file != nullptr, geometry);
}

void materialGeometry(const GeometrySource& source, Geometry& geometry)
{
    geometry.material = {rgbaOf(source.node.as<ExtraMaterial>()->color), source.asset.picture};
}

template <class Data>
Property colorProperty()
{
    return {"color", CAMBER_TR("Property", "Colour"),
            CAMBER_TR("Property", "Its colour, which also tints a pattern or a texture."),
            field<&Data::color>()};
}

template <class Data>
Property textureProperty()
{
    return {"texture", CAMBER_TR("Property", "Texture"),
            CAMBER_TR("Property", "A picture that repeats along it."), field<&Data::texture>()};
}

template <class Data>
AssetKey textureAsset(const Node& node)
{
    return {AssetKind::Picture, node.as<Data>()->texture};
}

bool isGraded(const Node& node)
{
    return node.as<Sweep>()->grade;
}

PropertyTable solidSweepProperties()
{
    return {
        Property("height", CAMBER_TR("Property", "Height"),
                 CAMBER_TR("Property", "A wall's height, a road's thickness or a rail's diameter. "
                                       "0 is the profile's usual one."),
                 field<&Sweep::height>())
            .in(Unit::Length, nonNegative)
            .when([](const Node& node) {
                return node.as<Sweep>()->profile != SweepProfile::Ribbon
                       && node.as<Sweep>()->profile != SweepProfile::Tube;
            }),
        Property("pointWidths", CAMBER_TR("Property", "Point widths"),
                 CAMBER_TR("Property",
                           "Takes its width from the path's points, which then have knobs for it."),
                 field<&Sweep::pointWidths>()),
        Property("banked", CAMBER_TR("Property", "Banked"),
                 CAMBER_TR("Property", "Leans with the path's tilt. Otherwise it stays upright."),
                 field<&Sweep::banked>()),
        Property(
            "grade", CAMBER_TR("Property", "Grade terrain"),
            CAMBER_TR(
                "Property",
                "Cuts and fills the terrain to meet its edges. The heightmap file is not changed."),
            field<&Sweep::grade>()),
        Property("shoulder", CAMBER_TR("Property", "Shoulder"),
                 CAMBER_TR("Property", "The width of the level ground beside each edge."),
                 field<&Sweep::shoulder>())
            .in(Unit::Length, {0, 1000})
            .when(isGraded),
        Property("slope", CAMBER_TR("Property", "Earth slope"),
                 CAMBER_TR("Property", "How steep its cuttings and embankments are."),
                 field<&Sweep::slope>())
            .in(Unit::Angle, {radians(1), radians(89)})
            .when(isGraded)};
}

} // namespace

NodeTypeInfo sweepType(int dimension)
{
    PropertyTable table;
    const auto add = [&](const PropertyTable& rows) {
        table.insert(table.end(), rows.begin(), rows.end());
    };
    if (dimension == 3) {
        add({Property("profile", CAMBER_TR("Property", "Profile"),
                      CAMBER_TR("Property",
                                "Its cross-section. A custom one is drawn as 2D paths below it."),
                      field<&Sweep::profile>())
                 .oneOf(profileNames, profileLabels)});
    }
    add({Property("width", CAMBER_TR("Property", "Width"),
                  CAMBER_TR("Property", "From side to side: a tube's diameter, or the gauge of "
                                        "rails. 0 is the profile's usual one."),
                  field<&Sweep::width>())
             .in(Unit::Length, nonNegative)
             .when([](const Node& node) { return !node.as<Sweep>()->pointWidths; })});
    add(dimension == 3 ? solidSweepProperties() : PropertyTable());
    add({Property(
             "kerbRadius", CAMBER_TR("Property", "Kerb radius"),
             CAMBER_TR("Property",
                       "How round the corners are where it meets other roads. 0 suits its width."),
             field<&Sweep::kerbRadius>())
             .in(Unit::Length, nonNegative)
             .when([](const Node& node) { return node.as<Sweep>()->isRoad(node.dimension()); })});
    add({colorProperty<Sweep>(),
         Property("pattern", CAMBER_TR("Property", "Pattern"),
                  CAMBER_TR("Property", "Markings that need no texture file."),
                  field<&Sweep::pattern>())
             .oneOf(patternNames, patternLabels)
             .when([](const Node& node) { return node.as<Sweep>()->texture.empty(); }),
         textureProperty<Sweep>(),
         Property("textureLength", CAMBER_TR("Property", "Repeat length"),
                  CAMBER_TR("Property", "The distance after which the pattern or texture repeats. "
                                        "0 chooses one that suits it."),
                  field<&Sweep::textureLength>())
             .in(Unit::Length, nonNegative)});
    add(stretchProperties());
    add(besideProperties(dimension));
    add({Property("tolerance", CAMBER_TR("Property", "Tolerance"),
                  CAMBER_TR(
                      "Property",
                      "How far the mesh may be from the true surface. More gives fewer triangles."),
                  field<&Sweep::tolerance>())
             .in(Unit::Length, {.min = 1e-12})});
    const Sweep strip{.profile = SweepProfile::Ribbon, .width = 32, .tolerance = 0.1};
    return {.label = CAMBER_TR("NodeType", "Sweep"),
            .description = dimension == 3
                               ? CAMBER_TR("NodeType",
                                           "A road, a pipe, rails or a wall along its parent path.")
                               : CAMBER_TR("NodeType", "A textured strip along its parent path."),
            .icon = "road",
            .iconColor = Color::rgb(0x8fd0a8),
            .defaults = {.data = dimension == 3 ? Sweep() : strip},
            .properties = table,
            .asset = textureAsset<Sweep>,
            .geometry = whereDrawn(sweepGeometry),
            .stage = NodeTypeInfo::Stage::AfterChildren};
}

NodeTypeInfo materialType(int /*dimension*/)
{
    return {.label = CAMBER_TR("NodeType", "Material"),
            .description = CAMBER_TR("NodeType", "One more material for its parent sweep: for a "
                                                 "road's sides, or a custom profile's edges."),
            .icon = "color",
            .iconColor = Color::rgb(0x8fd0a8),
            .properties = {colorProperty<ExtraMaterial>(), textureProperty<ExtraMaterial>()},
            .asset = textureAsset<ExtraMaterial>,
            .geometry = whereDrawn(materialGeometry)};
}

NodeTypeInfo bridgeType(int /*dimension*/)
{
    return {.label = CAMBER_TR("NodeType", "Bridge or Tunnel"),
            .description = CAMBER_TR(
                "NodeType", "A stretch where its parent sweep leaves the terrain as it is."),
            .icon = "bridge",
            .iconColor = Color::rgb(0x8fd0a8),
            .properties = stretchProperties()};
}

} // namespace camber
