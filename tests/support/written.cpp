#include "tests/support/written.h"

#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/files.h"

#include <QTemporaryDir>

namespace silt::test {

Scene sceneOf(const QByteArray &kind, const QByteArray &keys)
{
    const QTemporaryDir folder;
    QByteArray text =
        "{'format': 'silt-scene', 'version': 1, 'kind': '" + kind + "', " + keys + '}';
    writeFile(folder.filePath("scene.json"), text.replace('\'', '"'));
    return loadScene(folder.path(), allKinds());
}

} // namespace silt::test
