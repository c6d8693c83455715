#include "app/cli/command.h"
#include "app/program.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/system/process.h"

#include <csignal>
#include <cstdio>
#include <new>

int main(int argc, char** argv)
{
#ifdef __MINGW32__
    // MinGW frees a thread's variables before it destroys them, and Qt's compiled patterns use one.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    if (const std::optional<int> code = camber::runAsMeshReader(argc, argv))
        return *code;
#ifdef SIGXFSZ
    // A file that passes the system's size limit is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    camber::useRawOutput();
    try {
        const int code = camber::runProgram(argc, argv);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            return camber::refuse(camber::App::tr("The output could not be written."));
        return code;
    } catch (const std::bad_alloc&) {
        return camber::refuse(camber::App::tr("There is not enough memory."));
    }
}
