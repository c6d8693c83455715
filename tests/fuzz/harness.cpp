#include "tests/fuzz/harness.h"

#include "core/base/text_file.h"
#include "core/curve/api/curve_tools.h"

#include <camber/load.h>

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <cctype>

namespace camber::fuzz {
namespace {

constexpr std::int64_t lightSamples = 30'000;

bool isPlainName(std::string_view name)
{
    return !name.empty() && name.size() < 40 && name.front() != '.'
           && std::ranges::all_of(
               name,
               [](unsigned char c) {
                   return c < 128 && (std::isalnum(c) != 0 || c == '.' || c == '_');
               });
}

/// With few enough samples that even the largest curves bake quickly.
Scene coarsened(const Scene& scene)
{
    Scene coarse = scene;
    scene.forEach([&](const Node& node) {
        if (Path* path = coarse.node(node.id).as<Path>()) {
            for (int round = 0; round < 20 && estimateSampleCount(coarse.curveOf(node.id)) > 200;
                 ++round)
                path->curve.setBakeInterval(path->curve.bakeInterval() * 16);
        }
    });
    return coarse;
}

void checkBakes(const Scene& scene)
{
    SceneCache cache;
    cache.update(scene, {});
    scene.forEach([&](const Node& node) {
        require(cache.toWorld(node.id).matrix().allFinite(), "a node's place is finite");
        if (!node.as<Path>())
            return;
        const BakedCurve3D& baked = cache.baked(node.id);
        require(std::isfinite(baked.length()), "a length is finite");
        for (const double part : {0.0, 0.37, 1.0}) {
            const Pose3D pose = baked.sampleWithRotation(part * baked.length());
            require(pose.position.allFinite() && pose.basis.allFinite(), "a pose is finite");
        }
    });
}

} // namespace

void require(bool holds, std::string_view promise)
{
    if (!holds)
        throw Broken(std::string(promise));
}

void requireSame(std::string_view actual, std::string_view expected, std::string_view promise)
{
    if (actual == expected)
        return;
    const auto same = std::ranges::mismatch(actual, expected).in1 - actual.begin();
    const std::size_t start = actual.substr(0, same).rfind('\n') + 1;
    const auto line = [&](std::string_view text) {
        return std::string(text.substr(start, text.find('\n', start) - start));
    };
    throw Broken(std::string(promise) + ":\n" + line(actual) + "\ninstead of\n" + line(expected));
}

Bundle::Bundle(std::string_view bytes) : m_boundary(pathFromUtf8(folder()))
{
    constexpr std::string_view divider = "\n@@@ ";
    std::size_t end = bytes.find(divider);
    m_main = bytes.substr(0, end);
    while (end != std::string_view::npos) {
        bytes.remove_prefix(end + divider.size());
        end = bytes.find(divider);
        const std::string_view part = bytes.substr(0, end);
        const std::string_view name = part.substr(0, part.find('\n'));
        if (isPlainName(name))
            write(name, part.substr(std::min(name.size() + 1, part.size())));
    }
}

Bundle::~Bundle()
{
    for (const QString& written : m_written)
        QFile::remove(written);
}

std::string Bundle::folder()
{
    static const QTemporaryDir scratch;
    static const std::string name = QDir(scratch.path()).canonicalPath().toStdString();
    require(scratch.isValid(), "there is a temporary folder");
    return name;
}

std::string Bundle::file(std::string_view name)
{
    return folder().append("/").append(name);
}

QString Bundle::write(std::string_view name, std::string_view bytes)
{
    QFile output(m_written.emplace_back(QString::fromStdString(file(name))));
    require(output.open(QIODevice::WriteOnly)
                && output.write(QByteArrayView(bytes).toByteArray()) == std::ssize(bytes),
            "a temporary file can be written");
    return m_written.back();
}

bool isLight(const Scene& scene)
{
    std::int64_t samples = 0;
    scene.forEach([&](const Node& node) {
        if (node.as<Path>())
            samples += estimateSampleCount(scene.curveOf(node.id));
    });
    return samples <= lightSamples;
}

void checkScene(const Scene& scene)
{
    const std::string folder = Bundle::folder();
    const std::string saved = sceneToText(scene, folder);
    const LoadedScene again = accepted(sceneFromText(saved, folder), "a saved scene opens");
    requireSame(sceneToText(again.scene, folder), saved, "saving again gives the same bytes");

    const Scene coarse = coarsened(scene);
    checkBakes(coarse);
    if (const LoadedPaths paths = loadPathsFromText(sceneToText(coarse)); paths.error)
        throw Broken("a game reads a saved scene: " + paths.error->text());
}

std::optional<Scene> checkImport(Importer read, const ImportSource& source)
{
    Result<LoadedScene> loaded = read(source);
    if (!loaded)
        require(!loaded.error().message.english().empty(), "a refusal gives its cause");
    if (!loaded || !loaded->scene.checkLimits())
        return std::nullopt;
    checkScene(loaded->scene);
    return std::move(loaded->scene);
}

std::string sourceBytes(const QString& file)
{
    return accepted(readFileBytes(pathFromUtf8(file.toStdString())), file.toStdString());
}

} // namespace camber::fuzz
