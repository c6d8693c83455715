#include "core/formats/levels/godot/text/binary_resource.h"
#include "core/base/input_limits.h"
#include "core/formats/common/decoding.h"
#include "core/formats/levels/godot/text/binary_values.h"
#include "core/formats/levels/godot/text/variant_text.h"

namespace camber::godot {
namespace {

constexpr std::uint32_t newestBinaryFormat = 6;

Error damagedBinary(std::size_t offset)
{
    return {
        {CAMBER_TR("Godot", "This binary file is damaged or cut short, near byte %1."), offset}};
}

Error binaryTooLarge()
{
    return {
        {CAMBER_TR(
             "Godot",
             "Unpacked and spelled as text, this binary file is larger than the limit of %1 MiB."),
         limits::textBytes >> 20}};
}

/// What is in a compressed file: blocks of one size, each packed by itself.
Result<std::string> unpackBlocks(std::string_view bytes)
{
    enum Method : std::uint32_t { Deflate = 1, Zstandard, Gzip };
    BinaryValues in(bytes);
    in.take(4);
    const std::uint32_t method = in.word();
    const std::size_t blockSize = in.word();
    const std::size_t total = in.word();
    if (total > limits::textBytes)
        return binaryTooLarge();
    if (in.fault() || blockSize == 0 || total / blockSize > bytes.size() / 4)
        return damagedBinary(8);
    if (method < Deflate || method > Gzip)
        return Error{CAMBER_TR("Godot", "This binary file is compressed in a way that Camber does "
                                        "not read. Save it again in Godot.")};
    std::vector<std::uint32_t> sizes(total / blockSize + 1);
    std::ranges::generate(sizes, [&] { return in.word(); });
    std::string whole;
    for (std::size_t i = 0; whole.size() < total; ++i) {
        const std::string_view packed = in.take(sizes[i]);
        const auto block = in.fault() ? std::nullopt
                                      : unpacked(packed, std::min(blockSize, total - whole.size()),
                                                 method == Zstandard);
        if (!block)
            return damagedBinary(in.fault().value_or(packed.data() - bytes.data()));
        whole += *block;
    }
    return whole;
}

std::string uidText(std::uint64_t id)
{
    constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxy012345678";
    std::string text;
    for (; id > 0; id /= digits.size())
        text.insert(text.begin(), digits[id % digits.size()]);
    return "uid://" + text;
}

std::string propertyStart(const std::string& key)
{
    const bool plain = !key.empty() && key.find_first_of("=\"[];< \t\r\n") == std::string::npos;
    return (plain ? key : quote(key)) + " = ";
}

/// Appends the nodes of a scene, which its "_bundled" has as tables and a list of indices.
Result<> appendNodes(std::string& text, std::string_view bundle)
{
    constexpr std::int64_t none = 0x7FFF'FFFF;
    constexpr std::int64_t flag = 1 << 30; // A parent is a path; an instance is a placeholder.
    const std::vector<std::string_view> names = elementsOf(memberOf(bundle, "names"));
    const std::vector<std::string_view> values = elementsOf(memberOf(bundle, "variants"));
    const std::vector<std::string_view> outerPaths = elementsOf(memberOf(bundle, "node_paths"));
    const std::vector<double> list =
        toNumbers(memberOf(bundle, "nodes")).value_or(std::vector<double>());
    const std::optional<double> base = toNumber(memberOf(bundle, "base_scene"));
    std::vector<std::string> paths;
    std::size_t at = 0;
    bool whole = true;
    const auto next = [&] {
        whole = whole && at < list.size() && std::abs(list[at]) <= none;
        return whole ? static_cast<std::int64_t>(list[at++]) : 0;
    };
    const auto entry = [&](const auto& table, std::int64_t index) {
        whole = whole && index >= 0 && index < std::ssize(table);
        return whole ? std::string(table[index]) : "";
    };
    for (std::int64_t pathBytes = 0; whole && at < list.size();) {
        const std::int64_t parent = next();
        next(); // Its owner.
        const std::int64_t type = next();
        const std::string name = entry(names, next() % (1 << 18));
        std::int64_t instance = next();
        text += "[node name=" + name + (type == none ? "" : " type=" + entry(names, type));
        if (paths.empty()) {
            paths.emplace_back(".");
            instance = base ? static_cast<std::int64_t>(std::clamp(*base, 0.0, 1e9)) : instance;
        } else {
            const std::string above =
                parent & flag ? idIn(entry(outerPaths, parent % flag), "NodePath").value_or(".")
                              : entry(paths, parent);
            text += " parent=" + quote(above);
            pathBytes +=
                std::ssize(paths.emplace_back((above == "." ? "" : above + '/') + toId(name)));
        }
        if (instance >= 0)
            text += (instance & flag ? " instance_placeholder=" : " instance=")
                    + entry(values, instance % flag);
        text += "]\n";
        for (std::int64_t left = next(); whole && left > 0 && std::ssize(text) <= limits::textBytes;
             --left) {
            text += propertyStart(toId(entry(names, next() % flag)));
            text += entry(values, next()) + '\n';
        }
        for (std::int64_t groups = next(); whole && groups > 0; --groups)
            next();
        if (std::ssize(text) + pathBytes > limits::textBytes)
            return binaryTooLarge();
    }
    return whole ? Result<>()
                 : Error{CAMBER_TR("Godot", "The list of nodes in this binary scene is damaged.")};
}

/// Appends the file's own resources, of which the last is the main one.
Result<> appendResources(std::string& text, BinaryValues& in, bool isScene, bool byIndex)
{
    std::vector<std::pair<std::string, std::uint64_t>> resources(in.count(12));
    for (auto& [path, offset] : resources) {
        path = in.string();
        offset = in.number<std::uint64_t>();
    }
    std::string bundle;
    for (std::size_t i = 0; i < resources.size() && !in.fault(); ++i) {
        const auto& [path, offset] = resources[i];
        const bool main = i + 1 == resources.size();
        in.seek(offset);
        const std::string type = in.string();
        const std::string id =
            byIndex ? std::to_string(i) : path.substr(path.find_last_of("/:") + 1);
        text += !main     ? "[sub_resource type=" + quote(type) + " id=" + quote(id) + "]\n"
                : isScene ? ""
                          : "[resource]\n";
        for (std::uint32_t left = in.count(8); left > 0 && !in.fault(); --left) {
            const std::string key = in.name();
            std::string unused;
            in.appendValue(!main || !isScene   ? text.append(propertyStart(key))
                           : key == "_bundled" ? bundle
                                               : unused);
            text += '\n';
        }
    }
    if (std::ssize(text) + std::ssize(bundle) > limits::textBytes)
        return binaryTooLarge();
    if (in.fault())
        return damagedBinary(*in.fault());
    for (std::size_t i = 0; i < in.unlisted.size(); ++i)
        text += "[ext_resource path=" + quote(in.unlisted[i]) + " id=\"path" + std::to_string(i)
                + "\"]\n";
    return appendNodes(text, bundle);
}

} // namespace

Result<std::string> textOfBinaryResource(std::string_view bytes)
{
    enum Flag : std::uint32_t { NamedIds = 1, Uids = 2, Doubles = 4, ScriptClass = 8 };
    const bool compressed = bytes.starts_with("RSCC");
    CAMBER_TRY_SET(const std::string plain, compressed ? unpackBlocks(bytes) : std::string());
    BinaryValues in(compressed ? std::string_view(plain) : bytes);
    in.take(compressed ? 0 : 4);
    if (in.word() != 0) // Big-endian, which no platform of Godot's is.
        in.fail();
    in.word();
    const std::uint32_t engine = in.word();
    in.word();
    const std::uint32_t format = in.word();
    if (!in.fault() && (engine < 3 || format < 3 || format > newestBinaryFormat)) {
        return Error{{CAMBER_TR("Godot", "The binary file has format %1. Camber reads formats 3 to "
                                         "%2, which Godot 3 and 4 write."),
                      format, newestBinaryFormat}};
    }
    const std::string type = in.string();
    in.take(8);
    const std::uint32_t flags = in.word();
    in.take(8); // Its own uid.
    if (flags & ScriptClass)
        in.string();
    in.take(44); // Reserved.
    in.doubles = (flags & Doubles) != 0;
    for (std::uint32_t left = in.count(4); left > 0; --left)
        in.names.push_back(in.string());

    const bool isScene = type == "PackedScene";
    std::string text = (isScene ? "[gd_scene" : "[gd_resource type=" + quote(type))
                       + (engine == 3 ? " format=2]\n" : " format=4]\n");
    for (std::uint32_t i = 0, count = in.count(8);
         i < count && std::ssize(text) <= limits::textBytes; ++i) {
        text += "[ext_resource type=" + quote(in.string());
        text += " path=" + quote(in.string());
        if (const std::int64_t uid = flags & Uids ? in.number<std::int64_t>() : -1; uid > 0)
            text += " uid=" + quote(uidText(uid));
        text += " id=\"" + std::to_string(i) + "\"]\n";
    }
    CAMBER_TRY(appendResources(text, in, isScene, (flags & NamedIds) != 0));
    return text;
}

} // namespace camber::godot
