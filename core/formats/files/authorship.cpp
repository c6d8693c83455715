#include "core/formats/files/authorship.h"

#include "core/base/text_file.h"
#include "core/formats/files/atomic_file.h"
#include "core/formats/files/format_table.h"
#include "core/formats/files/scene_files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace camber {
namespace {

/// Programs spell a file their own way when they save it, so its spelling says who saved it last.
struct Spelling {
    const char* start;
    /// What Camber never writes in such a file, in case someone has added it in a text editor.
    const char* foreign = nullptr;
};

constexpr std::array<Spelling, 6> ownSpellings{{
    {R"(\{\s*"format": "camber-baked")"},
    {"node,distance,time,x,y,"},
    {"# (Meshes|Materials|River ribbons) from Camber"},
    {R"(<\?xml [^>]*"UTF-8"\?>\s*<svg xmlns="[^"]*" xmlns:inkscape="[^"]*" width=)",
     R"(<(?![/?]|(svg|g|path)\b))"},
    {R"(<\?xml [^>]*>\s*<map version="[^"]*" orientation=)",
     R"(<(?![/?]|(map|objectgroup|object|poly\w+|propert\w+|item)\b)|<object [^>]*/>)"},
    {R"(\{"type": "map", "version": )", R"("tilelayer"|"imagelayer"|"gid"|"firstgid")"},
}};

bool isSpelledByCamber(const QString& file, std::string_view bytes)
{
    if (hasSuffix(file, {"glb", "gltf"})) {
        return bytes.find(R"("generator":"Camber")") != std::string_view::npos
               || bytes.find(R"("generator": "Camber")") != std::string_view::npos;
    }
    const QString head = QString::fromLatin1(bytes.substr(0, 512));
    const auto exportedAs = [&](const Format& each) {
        return each.level && each.level->isExport(bytes);
    };
    return std::ranges::any_of(formats(), exportedAs)
           || std::ranges::any_of(ownSpellings, [&](const Spelling& own) {
                  return head.contains(QRegularExpression(QString('^') + own.start))
                         && !(own.foreign
                              && QString::fromLatin1(bytes).contains(
                                  QRegularExpression(own.foreign)));
              });
}

bool holdsMoreThanPaths(const QString& file, const std::string& bytes)
{
    if (hasSuffix(file, {"tscn", "tres", "escn", "scn", "res", "tmx", "tmj", "ldtk", "ldtkl", "svg",
                         "svgz", "glb", "gltf", "obj", "fbx"}))
        return true;
    const Result<const Format*> format = formatToRead(file, bytes);
    return format && (*format)->level;
}

QByteArray checksumOf(const QString& file)
{
    QFile contents(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return contents.open(QIODevice::ReadOnly) && hash.addData(&contents) ? hash.result().toHex()
                                                                         : "?";
}

/// The file that holds the checksum of what Camber last wrote to `file`.
QString recordOf(const QString& file)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/Camber/Camber/exported/"
           + QCryptographicHash::hash(realFileName(file).toUtf8(), QCryptographicHash::Sha256)
                 .toHex();
}

std::string bytesOrNothing(const QString& file)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()));
    return bytes ? std::move(*bytes) : "";
}

} // namespace

Author authorOf(const QString& file)
{
    if (const QFileInfo info(file); !info.isFile() || info.size() == 0)
        return Author::Camber;
    const std::string bytes = bytesOrNothing(file);
    if (isSpelledByCamber(file, bytes))
        return Author::Camber;
    if (const std::string record = bytesOrNothing(recordOf(file));
        !record.empty() && record == checksumOf(file).toStdString())
        return Author::Camber;
    return holdsMoreThanPaths(file, bytes) ? Author::OtherWithMore : Author::Other;
}

void rememberWritten(const QString& file)
{
    if (authorOf(file) == Author::Camber)
        return;
    // Without the record, the user is only asked again.
    const QString record = recordOf(file);
    QDir().mkpath(QFileInfo(record).path());
    std::ignore = writeAtomically(record, checksumOf(file).toStdString());
}

} // namespace camber
