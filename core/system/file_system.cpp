#include "core/system/file_system.h"

#ifdef _WIN32
#include <windows.h>

#include <algorithm>
#endif

namespace camber {

std::filesystem::path spelledAsOnDisk(const std::filesystem::path& name)
{
#ifdef _WIN32
    std::wstring text = name.native();
    if (text.find_first_of(L"*?<>\"") != std::wstring::npos) // The search would expand these.
        return name;
    for (std::size_t slash = text.find(L'/', 2); slash != std::wstring::npos;
         slash = text.find(L'/', slash + 1)) {
        const std::size_t end = std::min(text.find(L'/', slash + 1), text.size());
        WIN32_FIND_DATAW found;
        HANDLE search = FindFirstFileW(text.substr(0, end).c_str(), &found);
        if (search == INVALID_HANDLE_VALUE)
            continue;
        FindClose(search);
        text.replace(slash + 1, end - slash - 1, found.cFileName);
    }
    return text;
#else
    return name;
#endif
}

bool isHeldOpen([[maybe_unused]] const std::filesystem::path& file)
{
#ifdef _WIN32
    HANDLE alone = CreateFileW(file.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (alone == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(alone);
#endif
    return false;
}

bool openAsText([[maybe_unused]] const std::filesystem::path& file)
{
#ifdef _WIN32
    const std::filesystem::path name = std::filesystem::path(file).make_preferred();
    SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                              .fMask = SEE_MASK_CLASSNAME | SEE_MASK_FLAG_NO_UI,
                              .lpFile = name.c_str(),
                              .nShow = SW_SHOWNORMAL,
                              .lpClass = L".txt"};
    return ShellExecuteExW(&request);
#else
    return false;
#endif
}

} // namespace camber
