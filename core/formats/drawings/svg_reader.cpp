#include "core/base/ascii.h"
#include "core/formats/common/decoding.h"
#include "core/formats/drawings/svg.h"
#include "core/formats/drawings/svg_follower.h"
#include "core/formats/drawings/svg_placement.h"
#include "core/formats/drawings/svg_shapes.h"
#include "core/formats/outlines/scene_builder.h"
#include "core/scene/nodes/node_types.h"

#include <list>

namespace camber {
namespace {

/// Gathers the box around an element, in place of adding its shapes to the scene.
struct SvgGauge {
    bool stroked = false;
    Box box;
};

/// What an element takes from those around it.
struct SvgContext {
    /// To the drawing's space, or to that of the follower that carries it.
    Transform toRoot = Transform::Identity();
    NodeId carrier = NodeId::Root;
    SvgMeasures measures;
    const SvgStyle* style = nullptr;
    ImportGroup* group = nullptr;
    SvgGauge* gauge = nullptr;
    bool visible = true;
    bool displayed = true; ///< Neither it nor anything around it has "display: none".
    std::string_view stroke;
    double strokeWidth = 1;
};

/// Moves its points, and marks those that are smooth, so that editing keeps them so.
SvgOutline placedOutline(SvgOutline outline, const Transform& toRoot)
{
    for (CurvePoint3D& point : outline.points) {
        point.position = toRoot * point.position;
        point.in = toRoot.linear() * point.in;
        point.out = toRoot.linear() * point.out;
        if (point.in.normalized().dot(point.out.normalized()) < -0.999999)
            point.mode = HandleMode::Aligned;
    }
    return outline;
}

Result<Node> svgPathNode(SvgOutline outline, const Transform& toRoot)
{
    outline = placedOutline(std::move(outline), toRoot);
    return makePathNode(2, outline.points, outline.closed);
}

class SvgReader {
public:
    SvgReader(const XmlElement& root, std::int64_t textSize)
        : m_root(root), m_document(root), m_sheet(m_document), m_work(16 * textSize + (64 << 20)),
          m_undrawn(m_document.shapes().begin(), m_document.shapes().end())
    {
    }

    Result<LoadedScene> read()
    {
        if (m_document.tagOf(m_root) != "svg") {
            return Error{{CAMBER_TR("Formats", "This is not an SVG drawing: it starts with <%1>."),
                          m_root.name},
                         m_root.place};
        }
        CAMBER_TRY(visit(m_root, {}, nullptr));
        // As in a browser, one fault does not spoil a drawing, unless nothing else is there.
        if (!m_faults.empty() && m_soundShapes == 0)
            return m_faults.front();
        sayWhatWasSkipped();
        m_builder.fitBakeIntervals();
        return m_builder.finish();
    }

private:
    static Error tooMuchWork(const XmlElement& element)
    {
        return {CAMBER_TR("Formats", "The drawing's <use> elements, style rules or motions expand "
                                     "too far."),
                element.place};
    }

    /// Leaves the element out, and carries on.
    Result<> fault(const XmlElement& element, Message message)
    {
        if (m_faulty.insert(&element).second && m_faults.size() < 20)
            m_faults.push_back({std::move(message), element.place});
        return {};
    }

    /// `user` is the <use> that refers to the element, if that is how it was reached.
    Result<> visit(const XmlElement& element, SvgContext context, const XmlElement* user)
    {
        m_work -= 64 + std::ssize(element.children);
        for (const auto& [name, value] : element.attributes)
            m_work -= std::ssize(name) + std::ssize(value);
        if (m_work < 0 || std::ssize(m_trail) >= limits::nesting)
            return tooMuchWork(element);
        const std::string_view tag = m_document.tagOf(element);
        const bool readable = !svgShapeName(tag).empty() || tag == "svg" || tag == "g" || tag == "a"
                              || tag == "switch" || tag == "use" || (tag == "symbol" && user);
        if (!readable)
            noteSkipped(tag);
        // Text and pictures are not read, but may move, and take up room.
        if (!readable && tag != "text" && tag != "image" && tag != "foreignObject")
            return {};
        m_undrawn.erase(&element);
        const SvgStyle style = m_sheet.styleOf(element, context.style, m_work);
        const SvgStyle* userStyle = user ? context.style : nullptr;
        inherit(style, context);
        // The root's transform lies outside its user units.
        const Result<SvgPlacement> placement =
            &element == &m_root ? SvgPlacement()
                                : svgPlacementOf(style, context.measures, [&](bool stroked) {
                                      return boundsOf(element, context, userStyle, stroked);
                                  });
        if (m_work < 0)
            return tooMuchWork(element);
        if (!placement)
            return readable ? fault(element, placement.error().message) : Result<>();
        std::list<ImportGroup> carriers;
        CAMBER_TRY(place(element, *placement, context, carriers));
        return visitContent(element, context, userStyle);
    }

    /// `context` is the element's own. `userStyle` is that of the <use> that refers to it, if any.
    Result<> visitContent(const XmlElement& element, SvgContext context, const SvgStyle* userStyle)
    {
        const std::string_view tag = m_document.tagOf(element);
        if (tag == "text" || tag == "image" || tag == "foreignObject") {
            m_measuredText = m_measuredText || (context.gauge && tag == "text");
            return context.gauge && tag != "text" ? addShape(element, "rect", context) : Result<>();
        }
        if (!svgShapeName(tag).empty() || tag == "use") {
            for (const XmlElement& child : element.children)
                noteSkipped(m_document.tagOf(child));
            if (tag != "use")
                return addShape(element, tag, context);
        }
        ImportGroup group{context.group, &element == &m_root ? "" : m_document.nameOf(element),
                          (*context.style)["display"] != "none"};
        m_work -= std::ssize(group.name);
        context.group = &group;
        if (tag == "svg" || tag == "symbol") {
            if (std::optional<Message> wrong = enterViewport(element, userStyle, context))
                return fault(element, std::move(*wrong));
        }
        m_trail.push_back(&element);
        Result<> result =
            tag == "use" ? visitUse(element, context) : visitChildren(element, context);
        m_trail.pop_back();
        return result;
    }

    Box boundsOf(const XmlElement& element, SvgContext context, const SvgStyle* userStyle,
                 bool stroked)
    {
        // Kept, since measuring a group measures each group within it again.
        if (const auto known = m_bounds.find(&element); known != m_bounds.end())
            return known->second;
        SvgGauge gauge{stroked};
        context.gauge = &gauge;
        context.toRoot.setIdentity();
        context.displayed = true;
        // Any error comes again when the element itself is read.
        std::ignore = visitContent(element, context, userStyle);
        return m_bounds[&element] = gauge.box;
    }

    Result<> visitChildren(const XmlElement& element, const SvgContext& context)
    {
        const bool chooses = m_document.tagOf(element) == "switch";
        for (const XmlElement& child : element.children) {
            const std::string_view tag = m_document.tagOf(child);
            if (chooses
                && (tag.empty() || tag == "title" || tag == "desc" || tag == "foreignObject"
                    || child.find("requiredExtensions")
                    || child.find("systemLanguage").value_or("en").find("en") == std::string::npos))
                continue;
            if (Result<> result = visit(child, context, nullptr); !result || chooses)
                return result;
        }
        return {};
    }

    Result<> visitUse(const XmlElement& use, SvgContext context)
    {
        const std::string_view link = trimmed(use.getPrefixed("href"));
        const XmlElement* target = m_document.linked(link);
        if (!target) {
            return fault(use, {CAMBER_TR("Formats", "This <use> refers to %1, which is not in the "
                                                    "file."),
                               NameList::excerpt(link)});
        }
        if (std::ranges::find(m_trail, target) != m_trail.end())
            return fault(use, CAMBER_TR("Formats", "This <use> refers to itself."));
        SvgLengths lengths(*context.style, context.measures);
        context.toRoot = context.toRoot * shiftBy(lengths.pair("x", "y"));
        return lengths.fault() ? fault(use, *lengths.fault()) : visit(*target, context, &use);
    }

    void inherit(const SvgStyle& style, SvgContext& context)
    {
        context.style = &style;
        context.displayed = context.displayed && style["display"] != "none";
        if (const std::string_view visibility = style["visibility"]; !visibility.empty())
            context.visible = visibility != "hidden" && visibility != "collapse";
        if (const std::string_view stroke = style["stroke"]; !stroke.empty())
            context.stroke = stroke;
        for (const char* name : {"clip-path", "mask"})
            m_clipped = m_clipped || (!style[name].empty() && style[name] != "none");
        SvgMeasures& measures = context.measures;
        const SvgMeasures ofFont{Vec2::Constant(measures.fontSize), measures.fontSize};
        measures.fontSize = ofFont.length(style["font-size"], SvgMeasures::Axis::Across)
                                .value_or(measures.fontSize);
        context.strokeWidth = measures.length(style["stroke-width"], SvgMeasures::Axis::Diagonal)
                                  .value_or(context.strokeWidth);
    }

    /// Takes `context` into the element's own space. If a motion moves it, that is on a follower,
    /// whose group is kept in `carriers`.
    Result<> place(const XmlElement& element, const SvgPlacement& placement, SvgContext& context,
                   std::list<ImportGroup>& carriers)
    {
        const SvgMeasures measures = context.measures;
        const SvgMotionSource source{m_document, m_sheet, measures, m_work};
        const auto follow = [&](const XmlElement& cause, const Result<SvgMotion>& motion,
                                SvgContext& moved) -> Result<> {
            if (m_work < 0)
                return tooMuchWork(cause);
            if (!motion)
                return fault(cause, motion.error().message);
            if (motion->begin > 0 && std::isinf(motion->cycles))
                m_builder.warn(
                    {CAMBER_TR("Formats", "A loop has no delay before its first repeat, so this "
                                          "one is already moving in its first %1 s."),
                     motion->begin},
                    cause.place);
            if (motion->remark && ++m_remarks <= 20)
                m_builder.warn(*motion->remark, cause.place);
            const Result<NodeId> id = addMotion(element, *motion, moved);
            if (!id || m_work < 0)
                return id ? tooMuchWork(cause) : Error{id.error().message, cause.place};
            moved.carrier = *id;
            moved.group = &carriers.emplace_back(ImportGroup{.id = *id});
            return {};
        };
        const SvgContext unmoved = context;
        for (const XmlElement* motion : m_document.motionsOf(element)) {
            if (context.gauge)
                break;
            // A later one gets a follower beside the first, unless it adds to it.
            SvgContext beside = unmoved;
            const bool carries = carriers.empty() || motion->get("additive") == "sum";
            CAMBER_TRY(
                follow(*motion, readAnimateMotion(*motion, source), carries ? context : beside));
        }
        context.toRoot = context.toRoot * placement.outer;
        if (const NodeId earlier = context.carrier;
            !context.gauge && hasOffsetPath(*context.style)) {
            CAMBER_TRY(follow(element, readOffsetPath(*context.style, source), context));
            if (context.carrier != earlier)
                context.toRoot = context.toRoot * shiftBy(-placement.anchor);
        }
        context.toRoot = context.toRoot * placement.inner;
        return {};
    }

    /// The path that a shape already is, having been drawn or followed in the same place.
    std::optional<NodeId> pathOfShape(const XmlElement* shape, const SvgContext& context) const
    {
        const auto known = m_paths.find({shape, context.carrier});
        if (known == m_paths.end() || !known->second.second.isApprox(context.toRoot))
            return std::nullopt;
        return known->second.first;
    }

    /// Returns the follower, and makes `context.toRoot` lead to its space.
    Result<NodeId> addMotion(const XmlElement& element, const SvgMotion& motion,
                             SvgContext& context)
    {
        CAMBER_TRY_SET(Node path, svgPathNode(motion.route.outline(), context.toRoot));
        SvgFollower follower =
            svgFollowerOf(motion, path.as<Path>()->curve, context.toRoot, m_work);
        const std::string name = m_document.nameOf(element);
        std::string pathName = motion.source ? m_document.nameOf(*motion.source) : "";
        if (pathName.empty())
            pathName = (name.empty() ? "Motion" : name) + "Path";
        m_work -= std::ssize(name) + std::ssize(pathName);
        const std::optional<NodeId> known = pathOfShape(motion.source, context);
        // Without their types' names, they take those that are given to the builder.
        path.name.clear();
        follower.node.name.clear();
        CAMBER_TRY_SET(const NodeId pathId,
                       known ? *known : m_builder.add(context.group, std::move(path), pathName));
        m_undrawn.erase(motion.source);
        if (motion.source && !motion.route.hasJumps() && context.displayed) {
            m_paths.insert({{motion.source, context.carrier}, {pathId, context.toRoot}});
            if (!known)
                m_followed.insert(pathId);
        }
        ImportGroup onPath{.id = pathId};
        follower.node.visible = context.displayed;
        CAMBER_TRY_SET(const NodeId id, m_builder.add(&onPath, std::move(follower.node),
                                                      name.empty() ? "Follower" : name));
        if (follower.animation) {
            Node node = typeInfo(NodeType::Animation).defaults;
            follower.animation->tracks.front().node = m_builder.pathOf(id);
            node.name.clear();
            node.data = std::move(*follower.animation);
            CAMBER_TRY(m_builder.add(nullptr, std::move(node), name + "Animation"));
        }
        context.toRoot = follower.carried;
        ++m_soundShapes;
        return id;
    }

    std::optional<Message> enterViewport(const XmlElement& element, const SvgStyle* userStyle,
                                         SvgContext& context) const
    {
        const std::optional<SvgViewBox> box = SvgViewBox::parse(element.get("viewBox"));
        SvgLengths lengths(*context.style, context.measures);
        Vec2 size = context.measures.viewport;
        // A page's style often gives the root a share of a window, whose size is not known.
        if (&element == &m_root) {
            using Axis = SvgMeasures::Axis;
            size = {context.measures.length(element.get("width"), Axis::Across).value_or(NAN),
                    context.measures.length(element.get("height"), Axis::Down).value_or(NAN)};
        }
        size = lengths.pair("width", "height", size);
        if (&element != &m_root) {
            SvgLengths given(userStyle ? *userStyle : *context.style, context.measures);
            size = given.pair("width", "height", size);
            context.toRoot = context.toRoot * shiftBy(lengths.pair("x", "y"));
            if (lengths.fault() || given.fault())
                return lengths.fault() ? lengths.fault() : given.fault();
            if (!box && !trimmed(element.get("viewBox")).empty())
                return unreadableSvgValue("viewBox", element.get("viewBox"));
            if (box && size.allFinite()) {
                context.toRoot =
                    context.toRoot * box->fittedInto(size, element.get("preserveAspectRatio"));
            }
        }
        context.measures.viewport = box ? box->size : size;
        return std::nullopt;
    }

    static void measure(const SvgOutlines& outlines, const SvgContext& context)
    {
        const bool stroked =
            context.gauge->stroked && !context.stroke.empty() && context.stroke != "none";
        const Vec3 margin = context.toRoot.linear().rowwise().norm().cwiseProduct(Vec3(1, 1, 0))
                            * (stroked ? context.strokeWidth / 2 : 0);
        for (const SvgOutline& outline : outlines.subpaths) {
            const Box box = svgBoundsOf(placedOutline(outline, context.toRoot));
            context.gauge->box.extend(Box(box.min() - margin, box.max() + margin));
        }
    }

    Result<> addShape(const XmlElement& element, std::string_view tag, const SvgContext& context)
    {
        SvgLengths lengths(*context.style, context.measures);
        SvgOutlines outlines = svgShape(tag, lengths);
        if (context.gauge) {
            if (context.displayed && !lengths.fault())
                measure(outlines, context);
            return {};
        }
        if (lengths.fault())
            return fault(element, *lengths.fault());
        const std::size_t count = outlines.subpaths.size();
        const std::string name = m_document.nameOf(element);
        m_work -= std::ssize(name) * static_cast<std::int64_t>(count);
        for (std::size_t i = 0; i < count && m_work >= 0; ++i) {
            Result<Node> node = svgPathNode(std::move(outlines.subpaths[i]), context.toRoot);
            if (!node)
                return Error{node.error().message, element.place};
            node->name = count > 1 && !name.empty() ? name + '#' + std::to_string(i + 1) : name;
            node->visible = (*context.style)["display"] != "none" && context.visible;
            Color& color = node->as<Path>()->color;
            color = colorOfStroke(context.stroke).value_or(color);
            // A shape that is also a motion's route becomes one path.
            if (const std::optional<NodeId> known = pathOfShape(&element, context);
                known && m_followed.erase(*known) > 0) {
                m_builder.node(*known).as<Path>()->color = color;
                break;
            }
            const Result<NodeId> id =
                m_builder.add(context.group, std::move(*node), svgShapeName(tag));
            if (!id)
                return Error{id.error().message, element.place};
            if (count == 1 && context.displayed && context.visible && element.find("id"))
                m_paths.insert({{&element, context.carrier}, {*id, context.toRoot}});
        }
        if (m_work < 0)
            return Error{tooManyPoints(), element.place};
        if (outlines.unread) {
            return fault(element, {CAMBER_TR("Formats", "This <%1> cannot be read from %2 on."),
                                   tag, NameList::excerpt(*outlines.unread)});
        }
        ++(count > 0 ? m_soundShapes : m_emptyShapes);
        return {};
    }

    void noteSkipped(std::string_view tag)
    {
        static const std::unordered_set<std::string_view> unseen{
            "",        "defs",  "symbol", "clipPath", "mask",           "marker",
            "pattern", "title", "desc",   "metadata", "linearGradient", "radialGradient",
            "filter",  "style", "script", "view",     "font",           "animateMotion"};
        if (!unseen.contains(tag))
            m_skipped.add(tag);
    }

    void sayWhatWasSkipped()
    {
        for (Error& wrong : m_faults)
            m_builder.warn(std::move(wrong.message), wrong.place);
        const auto sayCount = [&](Text text, std::size_t count) {
            if (count > 0)
                m_builder.warn({text, count});
        };
        sayCount(CAMBER_TR("Formats", "More elements that cannot be read: %1."),
                 m_faulty.size() - m_faults.size());
        sayCount(CAMBER_TR("Formats", "Shapes skipped for having no outline: %1."), m_emptyShapes);
        sayCount(CAMBER_TR("Formats", "Shapes skipped because the drawing does not show them, such "
                                      "as definitions, clips and markers: %1."),
                 m_undrawn.size());
        m_builder.warnOf(m_skipped, CAMBER_TR("Formats", "Skipped these kinds of element: %1."));
        if (m_clipped)
            m_builder.warn(
                CAMBER_TR("Formats", "Clips and masks are ignored, so paths are whole."));
        if (m_measuredText) {
            m_builder.warn(CAMBER_TR("Formats", "A \"transform-box\" is measured without the text "
                                                "in it. Convert the text to paths."));
        }
        if (!m_sheet.missedRule().empty()) {
            m_builder.warn({CAMBER_TR("Formats", "The style rule for %1 is ignored, although it "
                                                 "moves or hides something."),
                            NameList::excerpt(m_sheet.missedRule())});
        }
        if (m_builder.empty())
            m_builder.warn(CAMBER_TR("Formats", "The drawing shows no paths or shapes."));
    }

    const XmlElement& m_root;
    SvgDocument m_document;
    SvgStyleSheet m_sheet;
    std::int64_t m_work; ///< Roughly the bytes that may yet be read, which <use> reads again.
    std::unordered_map<const XmlElement*, Box> m_bounds;
    /// The shapes that a motion may follow, by what carries them, with their paths and places.
    std::map<std::pair<const XmlElement*, NodeId>, std::pair<NodeId, Transform>> m_paths;
    std::unordered_set<NodeId> m_followed; ///< Those of these paths that have not been drawn yet.
    std::vector<const XmlElement*> m_trail;
    SceneBuilder m_builder;

    std::vector<Error> m_faults;
    std::unordered_set<const XmlElement*> m_faulty;
    std::unordered_set<const XmlElement*> m_undrawn;
    NameList m_skipped;
    std::size_t m_soundShapes = 0;
    std::size_t m_emptyShapes = 0;
    int m_remarks = 0;
    bool m_clipped = false;
    bool m_measuredText = false;
};

} // namespace

Result<LoadedScene> importSvg(const ImportSource& source)
{
    CAMBER_TRY_SET(const std::string bytes, gunzipped(source.bytes));
    CAMBER_TRY_SET(const XmlElement root, parseXml(bytes));
    return SvgReader(root, std::ssize(bytes)).read();
}

} // namespace camber
