#include "core/formats/drawings/gzip.h"
#include "core/formats/drawings/svg.h"
#include "core/formats/drawings/svg_shapes.h"
#include "core/formats/drawings/svg_style.h"
#include "core/formats/outlines/scene_builder.h"
#include "core/load/ascii.h"

#include <QColor>

namespace camber {
namespace {

/// What an element takes from those around it.
struct SvgContext {
    Transform toRoot = Transform::Identity();
    SvgMeasures measures;
    ImportGroup* group = nullptr;
    bool visible = true;
    std::string_view stroke;
};

/// A name, hex digits, or "rgb(255, 50%, 0)", which Qt does not read.
QColor svgColor(std::string_view text)
{
    SvgScanner scanner(text);
    const std::string_view function = scanner.word();
    if ((function != "rgb" && function != "rgba") || !scanner.take('('))
        return QColor::fromString(QLatin1String(QByteArrayView(text)));
    std::array<int, 3> parts{};
    for (int& part : parts) {
        const std::optional<double> number = scanner.number();
        if (!number)
            return {};
        part = qRound(std::clamp(scanner.take('%') ? *number * 255 / 100 : *number, 0.0, 255.0));
        scanner.take(',');
    }
    return {parts[0], parts[1], parts[2]};
}

/// Blacks, whites and greys are ink, and would vanish against one theme or the other.
std::optional<Color> colorOfStroke(std::string_view stroke)
{
    const QColor color = svgColor(stroke);
    // Qt would take the alpha of eight digits from the wrong end.
    if (!color.isValid() || (stroke.size() == 9 && stroke[0] == '#') || color.value() < 96
        || color.hsvSaturation() < 32)
        return std::nullopt;
    return Color::rgb(color.rgb());
}

/// Moves a point, and marks it as smooth if it is, so that editing keeps it so.
void placeSvgPoint(CurvePoint3D& point, const Transform& toRoot)
{
    point.position = toRoot * point.position;
    point.in = toRoot.linear() * point.in;
    point.out = toRoot.linear() * point.out;
    if (point.in.normalized().dot(point.out.normalized()) < -0.999999)
        point.mode = HandleMode::Aligned;
}

class SvgReader {
public:
    SvgReader(const XmlElement& root, std::int64_t textSize)
        : m_root(root), m_prefix(root.name.substr(0, root.name.rfind(':') + 1)),
          m_work(16 * textSize + (64 << 20))
    {
    }

    Result<LoadedScene> read()
    {
        if (tagOf(m_root) != "svg") {
            return Error{{CAMBER_TR("Formats", "This is not an SVG drawing: it starts with <%1>."),
                          m_root.name},
                         m_root.place};
        }
        index(m_root);
        if (const Result<> result = visit(m_root, {}, nullptr); !result)
            return result.error();
        // As in a browser, one fault does not spoil a drawing, unless nothing else is there.
        if (!m_faults.empty() && m_soundShapes == 0)
            return m_faults.front();
        sayWhatWasSkipped();
        m_builder.fitBakeIntervals();
        return m_builder.finish();
    }

private:
    /// Empty for an element of another vocabulary.
    [[nodiscard]] std::string_view tagOf(const XmlElement& element) const
    {
        const std::string_view name = element.name;
        const std::string_view prefix = name.substr(0, name.rfind(':') + 1);
        return prefix.empty() || prefix == m_prefix || prefix == "svg:" ? name.substr(prefix.size())
                                                                        : std::string_view();
    }

    [[nodiscard]] std::string nameOf(const XmlElement& element) const
    {
        // Editors put the name that the artist typed beside an id that had to be made legal.
        for (const std::string_view name : {element.getPrefixed("label"), element.get("data-name"),
                                            element.get("serif:id"), element.get("id")}) {
            if (!name.empty())
                return std::string(name);
        }
        if (!element.children.empty() && tagOf(element.children.front()) == "title")
            return std::string(trimmed(element.children.front().text));
        return {};
    }

    void index(const XmlElement& element)
    {
        if (const std::string_view id = element.get("id"); !id.empty())
            m_byId.emplace(id, &element);
        if (tagOf(element) == "style")
            m_sheet.add(element.text);
        if (!svgShapeName(tagOf(element)).empty())
            m_undrawn.insert(&element);
        for (const XmlElement& child : element.children)
            index(child);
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
        if (m_work < 0 || std::ssize(m_trail) >= limits::nesting) {
            return Error{CAMBER_TR("Formats", "The drawing's <use> elements expand too far."),
                         element.place};
        }
        const std::string_view tag = tagOf(element);
        const bool isShape = !svgShapeName(tag).empty();
        const bool isViewport = tag == "svg" || (tag == "symbol" && user);
        if (!isShape && !isViewport && tag != "g" && tag != "a" && tag != "switch"
            && tag != "use") {
            noteSkipped(tag);
            return {};
        }
        m_undrawn.erase(&element);
        const SvgStyle style = m_sheet.styleOf(element, tag);
        if (std::optional<Message> wrong = applyStyle(style, &element == &m_root, context))
            return fault(element, std::move(*wrong));
        const bool shown = style[SvgProperty::Display] != "none";
        if (isShape)
            return addShape(element, context, shown);

        ImportGroup group{context.group, &element == &m_root ? "" : nameOf(element), shown};
        m_work -= std::ssize(group.name);
        context.group = &group;
        if (isViewport) {
            if (std::optional<Message> wrong = enterViewport(element, user, context))
                return fault(element, std::move(*wrong));
        }
        m_trail.push_back(&element);
        Result<> result =
            tag == "use" ? visitUse(element, context) : visitChildren(element, context);
        m_trail.pop_back();
        return result;
    }

    Result<> visitChildren(const XmlElement& element, const SvgContext& context)
    {
        const bool chooses = tagOf(element) == "switch";
        for (const XmlElement& child : element.children) {
            const std::string_view tag = tagOf(child);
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
        const auto target = link.starts_with('#') ? m_byId.find(link.substr(1)) : m_byId.end();
        if (target == m_byId.end()) {
            return fault(use, {CAMBER_TR("Formats", "This <use> refers to %1, which is not in the "
                                                    "file."),
                               NameList::excerpt(link)});
        }
        if (std::ranges::find(m_trail, target->second) != m_trail.end())
            return fault(use, CAMBER_TR("Formats", "This <use> refers to itself."));
        SvgLengths lengths(use, context.measures);
        context.toRoot = context.toRoot * shiftBy(lengths.pair("x", "y"));
        return lengths.fault() ? fault(use, *lengths.fault())
                               : visit(*target->second, context, &use);
    }

    std::optional<Message> applyStyle(const SvgStyle& style, bool isRoot, SvgContext& context)
    {
        using enum SvgProperty;
        for (const std::string_view value : style.values)
            m_work -= std::ssize(value);
        const auto given = [&](SvgProperty key) {
            return !style[key].empty() && style[key] != "inherit";
        };
        if (given(Visibility))
            context.visible = style[Visibility] != "hidden" && style[Visibility] != "collapse";
        if (given(Stroke))
            context.stroke = style[Stroke];
        for (const SvgProperty key : {ClipPath, Mask})
            m_clipped = m_clipped || (given(key) && style[key] != "none");
        SvgMeasures& measures = context.measures;
        const SvgMeasures ofFont{Vec2::Constant(measures.fontSize), measures.fontSize};
        measures.fontSize =
            ofFont.length(style[FontSize], SvgMeasures::Axis::Across).value_or(measures.fontSize);
        // The root's transform lies outside its user units.
        if (isRoot || !given(Placement))
            return std::nullopt;

        const std::optional<Transform> transform = measures.transform(style[Placement]);
        if (!transform)
            return unreadableSvgValue("transform", style[Placement]);
        if (given(TransformBox) && style[TransformBox] != "view-box"
            && !transform->linear().isIdentity())
            return unreadableSvgValue("transform-box", style[TransformBox]);
        const std::optional<Vec2> origin =
            measures.origin(given(TransformOrigin) ? style[TransformOrigin] : "0 0");
        if (!origin)
            return unreadableSvgValue("transform-origin", style[TransformOrigin]);
        context.toRoot = context.toRoot * shiftBy(*origin) * *transform * shiftBy(-*origin);
        return std::nullopt;
    }

    std::optional<Message> enterViewport(const XmlElement& element, const XmlElement* user,
                                         SvgContext& context) const
    {
        const std::optional<SvgViewBox> box = SvgViewBox::parse(element.get("viewBox"));
        SvgLengths lengths(element, context.measures);
        Vec2 size = lengths.pair("width", "height", context.measures.viewport);
        if (&element != &m_root) {
            SvgLengths given(user ? *user : element, context.measures);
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

    Result<> addShape(const XmlElement& element, const SvgContext& context, bool shown)
    {
        const std::string_view tag = tagOf(element);
        SvgLengths lengths(element, context.measures);
        SvgOutlines outlines = svgShape(element, tag, lengths);
        if (lengths.fault())
            return fault(element, *lengths.fault());
        const std::size_t count = outlines.subpaths.size();
        const std::string name = nameOf(element);
        m_work -= std::ssize(name) * static_cast<std::int64_t>(count);
        for (std::size_t i = 0; i < count && m_work >= 0; ++i) {
            SvgOutline& outline = outlines.subpaths[i];
            for (CurvePoint3D& point : outline.points)
                placeSvgPoint(point, context.toRoot);
            Result<Node> node = makePathNode(2, outline.points, outline.closed);
            if (!node)
                return Error{node.error().message, element.place};
            node->name = count > 1 && !name.empty() ? name + '#' + std::to_string(i + 1) : name;
            node->visible = shown && context.visible;
            Color& color = node->as<Path>()->color;
            color = colorOfStroke(context.stroke).value_or(color);
            const Result<NodeId> id =
                m_builder.add(context.group, std::move(*node), svgShapeName(tag));
            if (!id)
                return Error{id.error().message, element.place};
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
            "",       "defs", "symbol",   "clipPath",       "mask",           "marker", "pattern",
            "title",  "desc", "metadata", "linearGradient", "radialGradient", "filter", "style",
            "script", "view", "font"};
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
        if (!m_skipped.empty()) {
            m_builder.warn(
                {CAMBER_TR("Formats", "Skipped these kinds of element: %1."), m_skipped.text()});
        }
        if (m_clipped)
            m_builder.warn(
                CAMBER_TR("Formats", "Clips and masks are ignored, so paths are whole."));
        if (!m_sheet.missedSelector().empty()) {
            m_builder.warn({CAMBER_TR("Formats", "The style rule for %1 is ignored, although it "
                                                 "moves or hides something."),
                            NameList::excerpt(m_sheet.missedSelector())});
        }
        if (m_builder.empty())
            m_builder.warn(CAMBER_TR("Formats", "The drawing shows no paths or shapes."));
    }

    const XmlElement& m_root;
    std::string m_prefix;
    std::int64_t m_work; ///< Roughly the bytes that may yet be read, which <use> reads again.
    SvgStyleSheet m_sheet;
    std::unordered_map<std::string_view, const XmlElement*> m_byId;
    std::vector<const XmlElement*> m_trail;
    SceneBuilder m_builder;

    std::vector<Error> m_faults;
    std::unordered_set<const XmlElement*> m_faulty;
    std::unordered_set<const XmlElement*> m_undrawn;
    NameList m_skipped;
    std::size_t m_soundShapes = 0;
    std::size_t m_emptyShapes = 0;
    bool m_clipped = false;
};

} // namespace

Result<LoadedScene> importSvg(const ImportSource& source)
{
    Result<std::string> bytes = gunzipped(source.bytes);
    if (!bytes)
        return bytes.error();
    const std::int64_t size = std::ssize(*bytes);
    const Result<XmlElement> root = parseXml(std::move(*bytes));
    if (!root)
        return root.error();
    return SvgReader(*root, size).read();
}

} // namespace camber
