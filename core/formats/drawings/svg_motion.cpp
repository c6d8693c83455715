#include "core/formats/drawings/svg_motion.h"

#include "core/base/ascii.h"
#include "core/formats/outlines/scene_builder.h"

#include <cmath>

namespace camber {
namespace {

Error unreadableMotion(std::string_view name, std::string_view value)
{
    return {{CAMBER_TR("Formats", "This motion cannot be followed, since its \"%1\" is %2."), name,
             NameList::excerpt(value)}};
}

std::vector<std::string_view> itemsOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> items;
    while (!text.empty() && std::ssize(items) <= limits::points) {
        if (const std::string_view item = takeUntil(text, separators); !item.empty())
            items.push_back(item);
    }
    return items;
}

/// Nothing unless the whole text is numbers between `least` and `most`.
std::optional<std::vector<double>> numbersIn(std::string_view text, double least, double most)
{
    std::vector<double> numbers;
    for (NumberScanner scanner(text); !scanner.atEnd(); scanner.take(',') || scanner.take(';')) {
        numbers.push_back(scanner.number().value_or(NAN));
        if (!(numbers.back() >= least && numbers.back() <= most)
            || std::ssize(numbers) > 4 * limits::points)
            return std::nullopt;
    }
    return numbers;
}

/// From "2", "2s", "150ms" or "01:30".
std::optional<double> secondsIn(std::string_view text)
{
    static const std::map<std::string_view, double> units{
        {"", 1}, {"s", 1}, {"ms", 0.001}, {"min", 60}, {"h", 3600}};
    NumberScanner scanner(text);
    double value = scanner.number().value_or(NAN);
    while (scanner.take(':'))
        value = 60 * value + scanner.number().value_or(NAN);
    const auto unit = units.find(scanner.word());
    if (unit == units.end() || !scanner.atEnd() || !(std::abs(value * unit->second) < 1e6))
        return std::nullopt;
    return value * unit->second;
}

/// Gives a motion its route and a steady trip along it. `name` and `value` are what gave the route.
Result<SvgMotion> motionAlong(const SvgOutlines& outlines, std::string_view name,
                              std::string_view value, const SvgMotionSource& source)
{
    if (outlines.subpaths.empty() || outlines.unread)
        return unreadableMotion(name, outlines.unread.value_or(value));
    CAMBER_TRY_SET(SvgRoute route, SvgRoute::join(outlines.subpaths));
    source.work -= 2000 + 20 * std::ssize(route.distances());
    const double length = route.length();
    return SvgMotion{.route = std::move(route), .keys = {{0, 0}, {1, length}}};
}

/// The shape's own transform has no effect on the route.
Result<SvgMotion> motionAlongShape(std::string_view name, std::string_view link,
                                   const SvgMotionSource& source)
{
    const XmlElement* shape = source.document.linked(link);
    if (!shape || svgShapeName(source.document.tagOf(*shape)).empty())
        return unreadableMotion(name, link);
    const SvgStyle style = source.sheet.styleOf(*shape, nullptr, source.work);
    source.work -= std::ssize(style["d"]) + std::ssize(style["points"]);
    SvgLengths lengths(style, source.measures);
    Result<SvgMotion> motion =
        motionAlong(svgShape(source.document.tagOf(*shape), lengths), name, link, source);
    if (motion)
        motion->source = shape;
    return motion;
}

Result<SvgMotion> routeOfAnimateMotion(const XmlElement& element, const SvgMotionSource& source)
{
    for (const XmlElement& child : element.children) {
        if (source.document.tagOf(child) == "mpath")
            return motionAlongShape("mpath", child.getPrefixed("href"), source);
    }
    if (const std::optional<std::string_view> data = element.find("path"))
        return motionAlong(svgPathData(*data), "path", *data, source);

    const char* name = element.find("values") ? "values" : element.find("to") ? "to" : "by";
    std::vector<std::string_view> pairs = itemsOf(element.get(name), ";");
    if (!element.find("values"))
        pairs.insert(pairs.begin(), element.find("from").value_or("0,0"));
    SvgOutline outline;
    for (std::string_view pair : pairs) {
        using Axis = SvgMeasures::Axis;
        const auto x = source.measures.length(takeUntil(pair, ", \t\r\n"), Axis::Across);
        const auto y = source.measures.length(pair.substr(pair.find(',') + 1), Axis::Down);
        if (!x || !y || pairs.size() < 2)
            return unreadableMotion(name, element.get(name));
        outline.points.push_back({.position = {*x, *y, 0}});
    }
    if (outline.points.empty())
        return unreadableMotion(name, element.get(name));
    if (name == std::string_view("by"))
        outline.points.back().position += outline.points.front().position;
    return motionAlong({{outline}}, name, element.get(name), source);
}

Result<> readMotionKeys(const XmlElement& element, SvgMotion& motion)
{
    const std::string_view mode = trimmed(element.find("calcMode").value_or("paced"));
    const auto points = numbersIn(element.get("keyPoints"), 0, 1);
    const auto times = numbersIn(element.get("keyTimes"), 0, 1);
    const auto splines = numbersIn(element.get("keySplines"), 0, 1);
    if (!points)
        return unreadableMotion("keyPoints", element.get("keyPoints"));
    if (mode == "paced" && points->empty())
        return {};
    // Without key points there is a key at each point of the route, or else at its two ends.
    std::vector<double> distances = motion.route.distances();
    if (!points->empty()) {
        distances = *points;
        for (double& distance : distances)
            distance *= motion.route.length();
    } else if (times && times->size() == 2) {
        distances = {0, motion.route.length()};
    } else if (motion.route.hasJumps()) {
        distances.erase(std::unique(distances.begin(), distances.end()), distances.end());
    }
    const std::size_t count = distances.size();
    if (!times || !std::ranges::is_sorted(*times) || (!times->empty() && times->size() != count))
        return unreadableMotion("keyTimes", element.get("keyTimes"));
    if (mode == "spline" && (!splines || splines->size() != 4 * (count - 1)))
        return unreadableMotion("keySplines", element.get("keySplines"));
    motion.keys.clear();
    const double steps = std::max(1.0, static_cast<double>(count) - (mode == "discrete" ? 0 : 1));
    for (std::size_t i = 0; i < count; ++i) {
        motion.keys.push_back(
            {times->empty() ? static_cast<double>(i) / steps : (*times)[i], distances[i]});
        if (mode == "discrete")
            motion.keys.back().easing.reset();
        else if (mode == "spline" && i + 1 < count)
            std::copy_n(&(*splines)[4 * i], 4, motion.keys.back().easing->begin());
    }
    return {};
}

Result<> readMotionTiming(const XmlElement& element, SvgMotion& motion)
{
    // NaN where one is not given.
    std::map<std::string_view, double> given;
    for (const char* name : {"dur", "repeatCount", "repeatDur"}) {
        const std::string_view text = trimmed(element.get(name));
        given[name] = text == "indefinite" ? HUGE_VAL : secondsIn(text).value_or(NAN);
        if (!text.empty() && !(given[name] > 0))
            return unreadableMotion(name, text);
    }
    motion.duration = std::isfinite(given["dur"]) ? given["dur"] : 0;
    std::optional<double> begin;
    for (const std::string_view item : itemsOf(element.find("begin").value_or("0"), ";")) {
        const std::optional<double> time = secondsIn(item);
        if (!time || begin) {
            motion.remark = {CAMBER_TR("Formats", "Only the first time in \"begin\" starts a "
                                                  "follower, or else 0. This has no effect: %1."),
                             NameList::excerpt(item)};
        }
        begin = begin ? begin : time;
    }
    motion.begin = begin.value_or(0);
    if (motion.duration == 0)
        return {};
    const double repeats = std::fmin(given["repeatCount"], given["repeatDur"] / motion.duration);
    const double untilEnd = secondsIn(element.get("end")).value_or(HUGE_VAL) - motion.begin;
    motion.cycles = std::clamp(untilEnd / motion.duration, 0.0, std::isnan(repeats) ? 1 : repeats);
    if (element.get("accumulate") == "sum" && motion.cycles > 1)
        motion.remark = CAMBER_TR("Formats", "A follower starts each repeat from the start of its "
                                             "path, whatever \"accumulate\" says.");
    return {};
}

/// False if the text is not a CSS easing that Camber knows.
bool readCssEasing(std::string_view text, SvgMotion::Key& key)
{
    static const std::map<std::string_view, std::array<double, 4>> named{
        {"linear", {0, 0, 1, 1}},
        {"ease", {0.25, 0.1, 0.25, 1}},
        {"ease-in", {0.42, 0, 1, 1}},
        {"ease-out", {0, 0, 0.58, 1}},
        {"ease-in-out", {0.42, 0, 0.58, 1}}};
    const auto numbers = numbersIn(argumentOf(text, "cubic-bezier").value_or("?"), -100, 100);
    if (named.contains(text))
        key.easing = named.at(text);
    else if (text == "step-end")
        key.easing.reset();
    else if (numbers && numbers->size() == 4)
        std::ranges::copy(*numbers, key.easing.emplace().begin());
    else
        return false;
    return true;
}

/// The words of the animation that sets "offset-distance", from the shorthand and then from the
/// properties that it stands for. Its duration and delay go to `times`, under those properties'
/// names.
std::vector<std::string_view> offsetAnimationOf(const SvgStyle& style, const SvgStyleSheet& sheet,
                                                std::map<std::string_view, double>& times)
{
    const auto shorthands = itemsOf(style["animation"], ",");
    const auto names = itemsOf(style["animation-name"], ",");
    for (std::size_t i = 0; i < std::max(shorthands.size(), names.size()); ++i) {
        std::vector<std::string_view> words;
        if (i < shorthands.size())
            words = itemsOf(shorthands[i], cssBlanks);
        if (i < names.size())
            words.push_back(names[i]);
        if (std::ranges::all_of(words, [&](auto word) { return sheet.keyframes(word).empty(); }))
            continue;
        for (const std::string_view word : words) {
            if (const auto time = secondsIn(word); time && word.ends_with('s'))
                times.emplace(times.empty() ? "animation-duration" : "animation-delay", *time);
        }
        for (const char* name : {"animation-duration", "animation-delay", "animation-direction",
                                 "animation-iteration-count", "animation-timing-function"}) {
            if (const auto list = itemsOf(style[name], ","); !list.empty()) {
                words.push_back(list[i % list.size()]);
                times[name] = secondsIn(words.back()).value_or(0);
            }
        }
        return words;
    }
    return {};
}

/// `motion` has one key, at the distance that it has when it is not animated.
Result<> readOffsetAnimation(const SvgStyle& style, const SvgMotionSource& source,
                             const SvgMeasures& ofRoute, SvgMotion& motion)
{
    std::map<std::string_view, double> times;
    std::span<const SvgStyleSheet::Keyframe> frames;
    SvgMotion::Key plain = motion.keys.front();
    readCssEasing("ease", plain);
    for (const std::string_view word : offsetAnimationOf(style, source.sheet, times)) {
        if (!source.sheet.keyframes(word).empty()) {
            frames = source.sheet.keyframes(word);
        } else if (word == "normal" || word == "reverse" || word.starts_with("alternate")) {
            motion.reversed = word.ends_with("reverse");
            motion.alternates = word.starts_with("alternate");
        } else if (const auto count = numbersIn(word, 0, HUGE_VAL); count || word == "infinite") {
            motion.cycles = count ? count->front() : HUGE_VAL;
        } else if (!readCssEasing(word, plain)
                   && (word.ends_with(')') || word.starts_with("step-"))) {
            readCssEasing("linear", plain);
            motion.remark = {CAMBER_TR("Formats", "The easing %1 is played as a steady speed."),
                             NameList::excerpt(word)};
        }
    }
    if (frames.empty())
        return {};
    source.work -= 20 * std::ssize(frames);
    motion.duration = std::max(0.0, times["animation-duration"]);
    motion.begin = times["animation-delay"];
    motion.keys.assign(frames.front().time > 0 ? 1 : 0, plain);
    for (const auto& [time, text, easing] : frames) {
        const std::optional<double> distance = ofRoute.length(text, SvgMeasures::Axis::Across);
        if (!distance)
            return unreadableMotion("offset-distance", text);
        motion.keys.push_back({time, *distance, plain.easing});
        readCssEasing(easing, motion.keys.back());
    }
    if (frames.back().time < 1)
        motion.keys.push_back({1, plain.distance});
    return {};
}

} // namespace

Result<SvgRoute> SvgRoute::join(const std::vector<SvgOutline>& subpaths)
{
    SvgRoute route;
    std::vector<CurvePoint3D>& points = route.m_outline.points;
    route.m_outline.closed = subpaths.size() == 1 && subpaths.front().closed;
    for (const SvgOutline& subpath : subpaths) {
        const std::size_t first = points.size();
        points.insert(points.end(), subpath.points.begin(), subpath.points.end());
        if (subpath.closed && !route.m_outline.closed) {
            points.push_back({.position = points[first].position, .in = points[first].in});
            points[first].in.setZero();
        }
        if (first > 0)
            route.m_jumps.push_back(static_cast<int>(first) - 1);
    }
    CAMBER_TRY_SET(Node node, makePathNode(2, points, route.m_outline.closed));
    const Curve3D& curve = node.as<Path>()->curve;
    route.m_baked = coarseBake(curve);
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const double step = route.m_baked.pointOffset(i + 1) - route.m_baked.pointOffset(i);
        route.m_distances.push_back(route.m_distances.back()
                                    + (std::ranges::binary_search(route.m_jumps, i) ? 0 : step));
    }
    return route;
}

double SvgRoute::parameterAt(double distance) const
{
    if (m_outline.closed && length() > 0 && (distance < 0 || distance > length() * (1 + 1e-9)))
        distance -= length() * std::floor(distance / length());
    distance = std::clamp(distance, 0.0, length());
    const auto point = std::ranges::upper_bound(m_distances, distance) - 1;
    const auto index = static_cast<int>(point - m_distances.begin());
    return m_baked.parameterAtOffset(m_baked.pointOffset(index) + distance - *point);
}

Result<SvgMotion> readAnimateMotion(const XmlElement& element, const SvgMotionSource& source)
{
    for (const auto& [name, value] : element.attributes)
        source.work -= std::ssize(value);
    CAMBER_TRY_SET(SvgMotion motion, routeOfAnimateMotion(element, source));
    CAMBER_TRY(readMotionKeys(element, motion));
    CAMBER_TRY(readMotionTiming(element, motion));
    const std::string_view rotate = trimmed(element.find("rotate").value_or("0"));
    motion.turns = rotate == "auto" || rotate == "auto-reverse";
    const std::optional<double> angle = svgAngle(rotate == "auto" ? "0"
                                                 : motion.turns   ? "180"
                                                                  : rotate);
    if (!angle)
        return unreadableMotion("rotate", rotate);
    motion.angle = *angle;
    return motion;
}

bool hasOffsetPath(const SvgStyle& style)
{
    const std::string_view path = style[style["offset-path"].empty() ? "offset" : "offset-path"];
    return !path.empty() && path != "none";
}

Result<SvgMotion> readOffsetPath(const SvgStyle& style, const SvgMotionSource& source)
{
    // The shorthand gives the path first, and then a distance and a rotation.
    std::string_view shorthand = style["offset"];
    std::string_view path = takeUntil(shorthand, cssBlanks);
    path = style["offset-path"].empty() ? path : style["offset-path"];
    const std::optional<std::string_view> link = argumentOf(path, "url");
    CAMBER_TRY_SET(SvgMotion motion,
                   link ? motionAlongShape("offset-path", *link, source)
                        : motionAlong(svgPathData(argumentOf(path, "path").value_or("")),
                                      "offset-path", path, source));

    const SvgMeasures ofRoute{Vec2::Constant(motion.route.length()), source.measures.fontSize};
    motion.keys.resize(1);
    std::vector<std::string_view> rotation;
    for (const std::string_view word : itemsOf(takeUntil(shorthand, "/"), cssBlanks)) {
        if (const std::optional<double> distance = ofRoute.length(word, SvgMeasures::Axis::Across))
            motion.keys.front().distance = *distance;
        else
            rotation.push_back(word);
    }
    if (const std::string_view text = style["offset-distance"]; !text.empty()) {
        const std::optional<double> distance = ofRoute.length(text, SvgMeasures::Axis::Across);
        if (!distance)
            return unreadableMotion("offset-distance", text);
        motion.keys.front().distance = *distance;
    }
    if (!style["offset-rotate"].empty())
        rotation = itemsOf(style["offset-rotate"], cssBlanks);
    motion.turns = rotation.empty();
    for (const std::string_view word : rotation) {
        const bool turns = word == "auto" || word == "reverse";
        const std::optional<double> angle = svgAngle(word == "auto" ? "0" : turns ? "180" : word);
        if (!angle)
            return unreadableMotion("offset-rotate", word);
        motion.turns = motion.turns || turns;
        motion.angle += *angle;
    }
    CAMBER_TRY(readOffsetAnimation(style, source, ofRoute, motion));
    return motion;
}

} // namespace camber
