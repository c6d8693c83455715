#include "core/formats/assets/models/mesh_reader.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    if (const std::optional<int> code = camber::runAsMeshReader(argc, argv))
        return *code;
    const QCoreApplication application(argc, argv);
    return camber::test::runSuite(argc, argv);
}
