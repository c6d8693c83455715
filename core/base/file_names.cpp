#include "core/base/file_names.h"

#include "core/base/ascii.h"

#include <algorithm>

namespace camber {
namespace {

/// "//host/share", or nothing. "/??/" is the Windows kernel's way to name one.
std::string_view shareOf(std::string_view name)
{
    if (!name.starts_with("//") && !name.starts_with("/?\?/"))
        return {};
    const std::size_t host = std::min(name.find('/', 2), name.size());
    return name.substr(0, name.find('/', host + 1));
}

/// A share, a drive such as "C:", a scheme such as "res:/", Qt's resources ":", or nothing.
std::string_view volumeOf(std::string_view name)
{
    const std::size_t slash = name.find('/');
    if (slash == 0 || slash == std::string_view::npos || name[slash - 1] != ':')
        return shareOf(name);
    return name.substr(0, slash <= 2                             ? slash
                          : name.substr(slash).starts_with("//") ? slash + 1
                                                                 : 0);
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string utf8FromPath(const std::filesystem::path& path)
{
    // Not the generic form, in which a share loses one of its two slashes.
    const std::u8string own = path.u8string();
    std::string text(own.begin(), own.end());
    std::ranges::replace(text, char(std::filesystem::path::preferred_separator), '/');
    return text;
}

std::string folderOfFile(const std::string& file)
{
    return utf8FromPath(pathFromUtf8(file).parent_path());
}

bool isOnOtherShare(std::string_view name, std::string_view folder)
{
    const std::string_view share = shareOf(name);
    return !share.empty() && lowerAscii(share) != lowerAscii(shareOf(folder));
}

std::string resolveFileName(std::string name, const std::string& folder)
{
    std::ranges::replace(name, '\\', '/');
    if (isOnOtherShare(name, folder))
        return name.insert(0, otherShareMark);
    if (name.empty() || folder.empty() || !volumeOf(name).empty())
        return name;
    // The volume is kept apart, so that ".." cannot leave it.
    const std::size_t volume = volumeOf(folder).size();
    if (!name.starts_with('/'))
        name = folder.substr(volume) + (folder.ends_with('/') ? "" : "/") + name;
    return folder.substr(0, volume) + utf8FromPath(pathFromUtf8(name).lexically_normal());
}

std::string relativeFileName(const std::string& name, const std::string& folder)
{
    if (name.starts_with(std::string(otherShareMark) + '/'))
        return name.substr(otherShareMark.size());
    const std::string_view volume = volumeOf(name);
    if (folder.empty() || lowerAscii(volume) != lowerAscii(volumeOf(folder)))
        return name;
    const std::filesystem::path relative =
        pathFromUtf8(name.substr(volume.size()))
            .lexically_relative(pathFromUtf8(folder.substr(volume.size()) + '/'));
    return relative.empty() ? name : utf8FromPath(relative);
}

} // namespace camber
