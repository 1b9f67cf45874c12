// For libFuzzer. SILT_PARSER names the parser, whose seeds go into the folder that is named last.

#include "core/io/error.h"
#include "core/io/files.h"
#include "tests/support/files.h"
#include "tests/support/parsers.h"

#include <QDir>
#include <QLoggingCategory>

using namespace silt;

namespace {

const test::Parser &chosenParser()
{
    static const std::vector<test::Parser> all = test::parsers();
    static const auto chosen =
        std::ranges::find(all, qEnvironmentVariable("SILT_PARSER"), &test::Parser::name);
    if (chosen == all.end())
        qFatal("SILT_PARSER names no parser.");
    return *chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false");
    if (const QDir corpus((*argv)[*argc - 1]); corpus.exists()) {
        for (const QByteArray &seed : chosenParser().seeds())
            test::writeFile(corpus.filePath(fingerprintOf(seed)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    try {
        chosenParser().feed(QByteArray(bytes, static_cast<qsizetype>(size)));
    } catch (const Error &) {
        return 0;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
