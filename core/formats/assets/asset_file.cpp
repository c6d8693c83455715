#include "core/formats/assets/asset_file.h"

namespace camber {

Result<> openAsset(QFile& file)
{
    const QFileInfo info(file);
    if (!info.exists())
        return Error{CAMBER_TR("Formats", "The file does not exist.")};
    // Opening a pipe or a device could block for ever.
    if (!info.isFile())
        return Error{CAMBER_TR("Formats", "This is a folder or a device, not a file.")};
    if (!file.open(QIODevice::ReadOnly)) {
        return Error{{CAMBER_TR("Formats", "The file cannot be opened: %1."),
                      file.errorString().toStdString()}};
    }
    if (file.size() == 0)
        return Error{CAMBER_TR("Formats", "The file is empty.")};
    if (file.peek(64).startsWith("version https://git-lfs")) {
        return Error{CAMBER_TR("Formats", "This is a Git LFS pointer, not the file itself. Run "
                                          "\"git lfs pull\" to fetch it.")};
    }
    return {};
}

Result<> checkImageSize(std::int64_t width, std::int64_t height)
{
    if (width <= imageSideLimit && height <= imageSideLimit)
        return {};
    return Error{{CAMBER_TR("Formats", "The image is %1 by %2 pixels; the limit is %3 a side."),
                  width, height, imageSideLimit}};
}

std::string listSuffixes(const QStringList& suffixes)
{
    return ("." + suffixes.join(", .")).toStdString();
}

} // namespace camber
